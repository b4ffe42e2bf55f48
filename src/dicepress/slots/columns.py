"""A table's columns and a record's fields as slots see them: their keys and their texts."""

import re
from collections.abc import Iterator

from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.slots.tree import name_key


def field_keys(item: Table | RecordSet) -> tuple[str, ...]:
    """`**Price (gp)**` is `price-gp`. A column with no header of its own goes by its number."""
    if isinstance(item, RecordSet):
        return tuple(name_key(field.name) for field in item.fields)
    width = max((len(row.cells) for row in item.rows), default=0)
    keys: dict[str, None] = {}
    for index in range(max(width, len(item.columns))):
        header = item.columns[index] if index < len(item.columns) else ""
        key = name_key(re.sub(r"['’]|<[^>]*>|([!-/:-@\[-`{-~])", lambda m: " " if m[1] else "", header))
        keys[key if key and key not in keys else str(index + 1)] = None
    return tuple(keys)


def row_texts(item: Table | RecordSet, row: int) -> Iterator[tuple[str, str, bool]]:
    """Each text in a row, as: its field's key (empty in a table), the text, and whether it is secret."""
    if isinstance(item, Table):
        yield from (("", cell, False) for cell in item.rows[row].cells)
        return
    for declared in item.fields:
        value = item.rows[row].values.get(declared.name, "")
        texts = value if isinstance(value, tuple) else (value if isinstance(value, str) else "",)
        yield from ((name_key(declared.name), text, declared.secret) for text in texts or ("",))
