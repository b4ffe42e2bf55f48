"""One interface to tables and record lists: rows of named cells, each row with a weight."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from dicepress.dice import DiceError
from dicepress.model import record
from dicepress.model.facts import Fact
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.model.text import NO_TEXT
from dicepress.read.slots import parse_text
from dicepress.roll.chances import row_chances
from dicepress.roll.facts import claims_of
from dicepress.roll.lookup import Lookup
from dicepress.slots import Expr
from dicepress.slots.columns import field_keys
from dicepress.values.value import Value, joined, list_of, value_of

BETWEEN_CELLS = " – "
_WEIGHT_OF_ALL = 1_000_000


class Cell(NamedTuple):
    key: str
    content: Expr
    """A `text`, or a `list` of them."""
    secret: bool = False
    refers_to: str = ""


class RowSet:
    def __init__(self, item: Table | RecordSet, declared: Mapping[str, Fact]) -> None:
        self.item = item
        typed = enumerate(row.facts for row in item.rows)
        self.claims = {row: claims_of(facts, declared) for row, facts in typed if facts}
        """For each row that has facts."""
        self.keys = field_keys(item)
        self.lookup = Lookup(item) if isinstance(item, Table) else None
        self._candidates: dict[int, Value] = {}

    def cells(self, row: int) -> list[Cell]:
        item = self.item
        if isinstance(item, Table):
            texts = [*item.rows[row].cells, *[""] * len(self.keys)]
            return [Cell(key, parse_text(text)) for key, text in zip(self.keys, texts, strict=False)]
        values = item.rows[row].values
        return [
            Cell(
                key, _content(values.get(f.name, () if f.type == "list" else NO_TEXT)), f.secret, f.refers_to
            )
            for key, f in zip(self.keys, item.fields, strict=True)
        ]

    def assemble(self, cells: dict[str, Value]) -> Value:
        """Joins rolled cells. A row's text is all of them, and a record's is its first field."""
        values = list(cells.values())
        if self.lookup and len(values) == 1 and (values[0].fields or values[0].items is not None):
            return replace(values[0], fields={**cells, **values[0].fields})
        if self.lookup:
            values = [cell for key, cell in cells.items() if key != "plural" or len(cells) == 1]
        wording = joined(values if self.lookup else values[:1], BETWEEN_CELLS.join)
        secret = bool(values) and all(value.secret for value in (values if self.lookup else values[:1]))
        return Value(wording.text, wording.open_text, fields=cells, secret=secret, source=self.item.id)

    def unrolled(self, row: int, read: Callable[[Expr], Value]) -> Value:
        """A row whose texts are given by `read`, and not rolled."""
        cells = {}
        for cell in self.cells(row):
            content = cell.content
            value = list_of(map(read, content.parts)) if content.kind == "list" else read(content)
            cells[cell.key] = referring_to(value, cell.refers_to).as_secret(cell.secret)
        return self.assemble(cells).as_secret(self.item.rows[row].secret)

    def candidate(self, row: int) -> Value:
        """A row as a condition sees it: without its slots."""
        if row not in self._candidates:
            self._candidates[row] = self.unrolled(row, _without_slots)
        return self._candidates[row]

    def named(self, name: str) -> int | None:
        """The index of the first row whose text, or whose first cell, is `name`."""
        return self._names.get(name.lower())

    @cached_property
    def _names(self) -> dict[str, int]:
        names: dict[str, int] = {}
        for row in range(len(self.item.rows)):
            candidate = self.candidate(row)
            for value in (candidate, *list(candidate.fields.values())[:1]):
                names.setdefault(value.plain.lower(), row)
        names.pop("", None)
        return names

    @cached_property
    def weights(self) -> list[int]:
        if isinstance(self.item, RecordSet):
            return [row.weight for row in self.item.rows]
        try:
            return [ceil(chance * _WEIGHT_OF_ALL) for chance in row_chances(self.item)]
        except DiceError:
            return [1 if row.ranges else 0 for row in self.item.rows]

    @cached_property
    def running_weights(self) -> list[int]:
        return list(accumulate(self.weights))

    def rolls_more(self, row: int) -> bool:
        return any(expr.kind == "more" for cell in self.cells(row) for expr in cell.content.walk())


def referring_to(value: Value, id_: str) -> Value:
    """Marks the value as the name of a record in the list `id_`, so that its fields can be read."""
    if not id_:
        return value
    if value.items is None:
        return replace(value, source=id_)
    return replace(value, items=tuple(replace(item, source=id_) for item in value.items))


def _content(value: record.Value) -> Expr:
    if isinstance(value, tuple):
        return Expr("list", "", tuple(map(parse_text, value)))
    return parse_text(("yes" if value else "no") if isinstance(value, bool) else value_of(value).text)


def _without_slots(text: Expr) -> Value:
    return value_of("".join(part.text for part in text.parts if part.kind == "words"))
