"""Reads a table's rows, in any of the ways that YAML lets them be typed."""

import re
from dataclasses import replace

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.facts import FACTS
from dicepress.read.facts import read_row_facts
from dicepress.read.ranges import parse_ranges
from dicepress.read.secret_keys import has_mistyped_secret, read_secret
from dicepress.read.tables.numbering import DraftRow
from dicepress.read.values import (
    TRUTHS,
    duplicate_key,
    is_empty,
    key_name,
    keys_of,
    shorten,
    text_of,
    title_from,
    weight_of,
)

ROW_KEYS = ("text", "weight", "roll", "secret")
_NUMERIC = re.compile(r"[-+−]?[\d.,]+ ?%?")


class RowReader:
    def __init__(
        self,
        columns: tuple[str, ...],
        two_dice: bool,
        overlaps: bool,
        uses_facts: bool,
        problems: list[Diagnostic],
    ) -> None:
        self.columns, self.two_dice, self.overlaps, self.problems = columns, two_dice, overlaps, problems
        self.width = len(columns)
        self.keys = (*ROW_KEYS, FACTS) if uses_facts else ROW_KEYS

    def read(self, rows: Items | Entries) -> list[DraftRow]:
        listed = self._listed(rows)
        if not self.columns:
            self._infer_columns([data for _, data in listed])
        drafts = [self._row(label, data, nested=False) for label, data in listed]
        for draft in drafts:
            if draft.secret:
                draft.nested = [replace(row, secret=True) for row in draft.nested]
        return drafts

    def _listed(self, rows: Items | Entries) -> list[tuple[Scalar | None, Data]]:
        """Each row's numbers, if any, and the rest of it. A list may hold rows such as `- 1-3: text`."""
        if isinstance(rows, Items):
            pairs = [
                item.entries[0] for item in rows.items if isinstance(item, Entries) and len(item.entries) == 1
            ]
            if len(pairs) < len(rows.items) or not _are_rolls([key.text for key, _ in pairs]):
                return [(None, item) for item in rows.items]
            rows = Entries(tuple(pairs), rows.span)
        seen: dict[str, Scalar] = {}
        for key, _ in rows.entries:
            if seen.setdefault(key.text, key) is not key and not self.overlaps and key.text not in "-–—":
                self.problems.append(duplicate_key(key, seen[key.text]))
        return list(rows.entries)

    def _infer_columns(self, rows: list[Data]) -> None:
        """Rows that are all lists of one length, or all mappings of the same names, are columns."""
        if all(isinstance(row, Items) for row in rows) and not self.two_dice:
            widths = {len(row.items) for row in rows if isinstance(row, Items)}
            self.width = max(widths, default=0)
        elif rows and all(isinstance(row, Entries) for row in rows):
            names = [
                [key.text for key, _ in row.entries if key_name(key.text) not in self.keys[1:]]
                for row in rows
                if isinstance(row, Entries)
            ]
            alike = all(len(each) > 1 and each[0] == names[0][0] for each in names)
            if alike and not any(key_name(name) == "text" or _is_roll(name) for name in names[0]):
                self.columns = tuple(map(title_from, names[0]))
                self.width = len(self.columns)

    def _row(self, label: Scalar | None, data: Data, nested: bool) -> DraftRow:
        row = DraftRow((), (label or data).span, label.text.strip() if label else None)
        if not nested and self._holds_rows(data) and not isinstance(data, Scalar):
            row.nested = [self._row(key, value, nested=True) for key, value in self._listed(data)]
        elif isinstance(data, Entries) and not self._is_sentence(data):
            self._read_keys(row, data)
        else:
            row.cells = self._cells(data)
        return row

    def _holds_rows(self, data: Data) -> bool:
        if isinstance(data, Items):
            deeper = all(not isinstance(item, Scalar) for item in data.items)
            return self.two_dice and (self.width < 2 or deeper) and not data.typed.startswith("[[")
        if not isinstance(data, Entries) or not data.entries or (data.typed and not self.two_dice):
            return False
        known = {key_name(column) for column in self.columns}
        return all(_is_roll(key.text) and key_name(key.text) not in known for key, _ in data.entries)

    def _is_sentence(self, data: Entries) -> bool:
        """`Trap: a pit` and `Secret: a door` are text, though YAML reads each as a key and a value."""
        if not data.typed or len(data.entries) > 1:
            return False
        if not data.entries:
            return True
        key, value = data.entries[0]
        name, text = key_name(key.text), value.text if isinstance(value, Scalar) else ""
        if name == "text" or name in map(key_name, self.columns):
            return False
        if key.text == FACTS and FACTS in self.keys:
            return False
        return not (key.text.islower() and name in ROW_KEYS and (text in TRUTHS or _NUMERIC.fullmatch(text)))

    def _read_keys(self, row: DraftRow, data: Entries) -> None:
        """A column's name wins over a key of ours, so a price list may have a column called Weight."""
        names = {key_name(column) for column in self.columns}
        own = [key for key in self.keys if key not in names]
        opening = self._opening(data)
        if opening:
            data = Entries(data.entries[1:], data.span)
        known, before = [*own, *self.columns], len(self.problems)
        given = keys_of(data, "a row", known, self.problems)
        if (cells := self._named_cells(given)) is None and not opening and len(self.problems) == before:
            self.problems.append(error("missing-key", "this row has no text", data.span, 'add "text: ..."'))
        row.cells = cells or (opening, *[""] * (self.width - 1))
        if "weight" in own and "weight" in given:
            row.weight = weight_of(given["weight"], self.problems)
        if "roll" in own and not is_empty(given.get("roll")):
            row.label = text_of(given["roll"], "roll", self.problems)
        if FACTS in own:
            row.facts = read_row_facts(given.get(FACTS), self.problems)
        row.secret = (
            read_secret(data, known, self.problems) if "secret" in own else has_mistyped_secret(data, known)
        )

    def _named_cells(self, given: dict[str, Data]) -> tuple[str, ...] | None:
        """The cells given by the names of their columns, or under `text`. None if there are neither."""
        if any(column in given for column in self.columns):
            cells = [given.get(column) for column in self.columns]
            return tuple((cell and text_of(cell, "text", self.problems)) or "" for cell in cells)
        return self._cells(given["text"]) if "text" in given else None

    def _opening(self, data: Entries) -> str:
        """A first line such as `Trap: a pit`, with keys such as `weight` below it."""
        if self.columns or not data.entries or data.get("text") is not None:
            return ""
        key, value = data.entries[0]
        sentence = not key.text.islower() and key_name(key.text) not in self.keys
        return f"{key.text}: {value.text}" if sentence and isinstance(value, Scalar) else ""

    def _cells(self, data: Data) -> tuple[str, ...]:
        listed = isinstance(data, Items) and (self.width > 1 or not data.typed)
        items = data.items if listed and isinstance(data, Items) else (data,)
        cells = [text_of(item, "text", self.problems) or "" for item in items]
        width = max(self.width, 1)
        if len(cells) > width:
            self.problems.append(_too_many(cells, width, data.span))
            cells[width - 1 :] = [", ".join(cells[width - 1 :])]
        return (*cells, *[""] * (width - len(cells)))


def _is_roll(text: str) -> bool:
    return any(map(str.isdigit, text)) and bool(parse_ranges(text, ""))


def _are_rolls(texts: list[str]) -> bool:
    """A dash numbers a row that cannot be rolled."""
    return any(map(_is_roll, texts)) and all(_is_roll(text) or parse_ranges(text) == () for text in texts)


def _too_many(cells: list[str], width: int, span: Span) -> Diagnostic:
    return error(
        "extra-cells",
        f"this row has {len(cells)} cells, and the table has {width} column{'s' * (width > 1)}",
        span,
        'put quotes round a cell that holds a comma, or name another column in "columns:"',
        detail=f'There is no column for "{shorten(cells[width])}".',
    )
