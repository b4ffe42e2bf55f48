"""Gives a run of stat blocks the values to sort and filter by, which a table shows in its cells."""

import json

from dicepress.model.document import Node
from dicepress.model.record import RecordSet, Value
from dicepress.model.text import NO_TEXT, Text
from dicepress.site.interface_words import Words

_LONGEST_SORTED_VALUE = 24
"""A longer value is a description, which nobody sorts by."""


def with_values(listing: Node, found: RecordSet, words: Words) -> Node:
    def key(value: Value) -> str | float:
        if isinstance(value, bool):
            return words["yes" if value else "no"]
        if isinstance(value, (int, float)):
            return value
        text = Text.joined(", ", value) if isinstance(value, tuple) else value
        return "" if "${" in text else text.plain

    name = found.fields[0].name
    rows = found.rows
    fields = [
        field
        for field in found.fields[1:]
        if not field.withheld
        and all(len(str(row.values.get(field.name, ""))) <= _LONGEST_SORTED_VALUE for row in rows)
    ]
    named = {key(row.values.get(name, NO_TEXT)): row.values for row in rows}

    def with_own_values(block: Node) -> Node:
        own = named.get(block.attrs.get("data-name", ""), {})
        values = [block.attrs.get("data-name", ""), *(key(own.get(field.name, NO_TEXT)) for field in fields)]
        return block.having({"data-values": json.dumps(values, ensure_ascii=False)})

    labels = json.dumps([field.label for field in (found.fields[0], *fields)], ensure_ascii=False)
    return listing.holding(*map(with_own_values, listing.nodes())).having({"data-labels": labels})
