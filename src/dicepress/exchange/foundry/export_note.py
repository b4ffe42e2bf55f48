"""The note in an exported table's flags, from which an import restores the table as it was typed.

The note holds a digest of what Foundry shows, and is ignored once the table has been edited there. The source
is one JSON string, since JavaScript would move a key such as "3" ahead of "1-2".
"""

import hashlib
import json
from html import unescape
from typing import Any

from dicepress.exchange.foundry.documents import RollTable

FLAG = "dicepress"


def digest(table: RollTable) -> str:
    results = sorted((row.range or (0, 0), row.name, _plain(row.html), row.link) for row in table.results)
    shown = json.dumps([table.name, _plain(table.description), table.formula, results])
    return hashlib.sha256(shown.encode()).hexdigest()[:16]


def _plain(html: str) -> str:
    """The text without the spellings of tags and entities, which Foundry's server changes by itself."""
    return unescape(html.replace(" />", ">"))


def note(table: RollTable) -> dict[str, Any]:
    """The table's note, or an empty one if it has none."""
    found = table.flags.get(FLAG)
    if not isinstance(found, dict) or not isinstance(found.get("id"), str):
        return {}
    try:
        return found | {"source": json.loads(found["source"])}
    except (KeyError, TypeError, ValueError):
        return found | {"source": None}


def untouched(table: RollTable) -> bool:
    return note(table).get("digest") == digest(table)
