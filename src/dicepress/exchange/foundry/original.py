"""The note that an exported table carries in its flags, so that it comes home as it was typed.

The note holds a digest of what Foundry shows. Once the table is edited there, the note is passed over.
"""

import hashlib
import json
from typing import Any

from dicepress.exchange.foundry.documents import RollTable

FLAG = "dicepress"


def digest(table: RollTable) -> str:
    results = sorted((row.range or (0, 0), row.name, row.html, row.link) for row in table.results)
    shown = json.dumps([table.name, table.description, table.formula, results])
    return hashlib.sha256(shown.encode()).hexdigest()[:16]


def note(table: RollTable) -> dict[str, Any]:
    """The table's note, or an empty one if it has none."""
    found = table.flags.get(FLAG)
    return found if isinstance(found, dict) and isinstance(found.get("id"), str) else {}


def untouched(table: RollTable) -> bool:
    return note(table).get("digest") == digest(table)
