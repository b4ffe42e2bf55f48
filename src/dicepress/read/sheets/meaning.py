"""What a sheet holds: its header, its column of rolls, and whether it is a table or records."""

import re
from collections import Counter
from dataclasses import replace

from dicepress.dice import is_dice
from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.faces import COMMON_SIDES, notation
from dicepress.read.ranges import parse_ranges
from dicepress.read.records import read_records
from dicepress.read.records.fields import infer_type, is_type
from dicepress.read.sheets.dates import range_behind, turned_to_date
from dicepress.read.sheets.grid import Grid, Line
from dicepress.read.tables.numbering import DraftRow, number_rows, read_dice
from dicepress.read.values import (
    duplicate_key,
    flag_of,
    key_name,
    parse_whole,
    shorten,
    title_from,
    weight_of,
)

_ROLL_HEADERS = ("roll", "rolls", "die", "dice", "range")
_KEY_HEADERS = ("level", "lvl", "tier", "rank", "id", "year", "day", "score", "step", "hd", "cr")
_RESULT_HEADERS = ("result", "results", "text", "name", "entry", "item", "outcome", "description")
_BOUNDS = (("min", "max"), ("from", "to"), ("low", "high"))
_TYPED = re.compile(r"(.+?)\s*[:(]\s*([A-Za-z ]+?)\)?")
_WORD = re.compile(r"[^\s():,]+")
_MOST_TITLES = 10


def interpret(id: str, grid: Grid, path: str, problems: list[Diagnostic]) -> Table | RecordSet:
    return _Sheet(id, grid, path, problems).read()


def _dice_in(text: str) -> str:
    """The dice in a header or a title, such as `Roll (2d6)`."""
    words = [text, *_WORD.findall(text)] if len(text) < 200 else []
    return next((notation(word) for word in words if is_dice(notation(word))), "")


def _is_roll(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and bool(parse_ranges(cell, "") or range_behind(cell, 1))


class _Sheet:
    def __init__(self, id: str, grid: Grid, path: str, problems: list[Diagnostic]) -> None:
        self.id, self.path, self.problems, self.delimiter = id, path, problems, grid.delimiter
        lines = grid.lines
        wide = sum(len(line.filled()) > 1 for line in lines) * 3 > len(lines)
        top = next(
            (n for n, line in enumerate(lines[:_MOST_TITLES]) if self._opens(line, lines[n + 1 :][:1])), 0
        )
        top = top if wide else int(len(lines) > 2 and self._names_column(lines[1].cell(0)))
        self.titles = [" ".join(line.filled()) for line in lines[:top]]
        self.span = Span(path, lines[top].number)
        headed = len(lines) > top + 1 or wide
        headed = headed and (not _is_roll(lines[top].cell(0)) if wide else self._heads_list(lines[top:]))
        self.header = list(lines[top].cells) if headed else []
        self.body = [line for line in lines[top + headed :] if not wide or list(line.cells) != self.header]
        widths = Counter(len(line.cells) for line in self.body)
        self.width = max(len(self.header), max(widths, key=lambda width: (widths[width], -width), default=1))
        if not self.delimiter:
            self.width = max([self.width, *widths])

    @staticmethod
    def _opens(line: Line, following: list[Line]) -> bool:
        """A title has one cell, or fewer than half as many as the line below."""
        count = len(line.filled())
        if count == 1:
            return line.cell(0) == "" or (is_dice(notation(line.cell(0))) and _is_roll(following[0].cell(0)))
        return not (
            following and not _is_roll(following[0].cell(0)) and 2 * count <= len(following[0].filled())
        )

    def _names_column(self, cell: str) -> bool:
        name, own = key_name(cell), key_name(self.id.rpartition("/")[2])
        return name in _RESULT_HEADERS or name.rstrip("s") == own.rstrip("s") or is_dice(notation(cell))

    def _heads_list(self, lines: list[Line]) -> bool:
        """In a single column nothing tells a header from a row, so only a likely one is taken as such."""
        first = lines[0].cell(0)
        if self._names_column(first) and not (is_dice(first) and is_dice(lines[1].cell(0))):
            return True
        if len(lines) - 1 in COMMON_SIDES[3:] and len(lines) not in COMMON_SIDES:
            message = f'"{shorten(first)}" is read as a row, and may be a header'
            hints = 'if it is a header, change it to "Result"', 'if it is a row, put a line "Result" above it'
            self.problems.append(warning("sheet-header", message, Span(self.path, lines[0].number), *hints))
        return False

    def read(self) -> Table | RecordSet:
        self.body = [self._fitted(line) for line in self.body]
        self.header += [""] * (self.width - len(self.header))
        self._join_bounds()
        names = [key_name(cell) for cell in self.header]
        typed = any((found := _TYPED.fullmatch(cell)) and is_type(found[2]) for cell in self.header)
        rolls = None if typed else self._roll_column(names)
        results = [name for name in names if name not in ("weight", "secret")]
        if typed or (rolls is None and len(results) > 1 and any(names)):
            return self._records()
        return self._table(rolls, names)

    def _fitted(self, line: Line) -> Line:
        """Cells past the last column are most likely the rest of it, parted at a comma."""
        if len(line.cells) <= self.width:
            return line
        message = f"this row has {len(line.cells)} cells, and the sheet has {self.width} columns"
        detail = f'"{shorten(line.filled()[-1])}" is read as part of the last column.'
        hint = f'put quotes round a cell that holds "{self.delimiter}", or give the column a header'
        self.problems.append(
            warning("extra-cells", message, Span(self.path, line.number), hint, detail=detail)
        )
        rest = f"{self.delimiter.strip()} ".join(filter(None, line.cells[self.width - 1 :]))
        return Line(line.number, (*line.cells[: self.width - 1], rest))

    def _join_bounds(self) -> None:
        """Columns `From` and `To` are one column of rolls."""
        if self.width > 2 and (key_name(self.header[0]), key_name(self.header[1])) in _BOUNDS:
            self.header[:2] = ["roll"]
            self.body = [Line(n, ("-".join(filter(None, cells[:2])), *cells[2:])) for n, cells in self.body]
            self.width -= 1

    def _roll_column(self, names: list[str]) -> int | None:
        if self.width < 2:
            return None
        sample = self.body[:200]
        numbered = [
            2 * sum(_is_roll(line.cell(n)) for line in sample) > len(sample) for n in range(self.width)
        ]
        for column, name in enumerate(names):
            if (numbered[column] or not sample) and (name in _ROLL_HEADERS or _dice_in(self.header[column])):
                return column
        if not numbered[0]:
            return 0 if is_dice(notation(self.header[0])) else None
        numbers = [parse_whole(line.cell(0)) for line in sample]
        counting = None in numbers or numbers == sorted(set(numbers) - {None}, key=lambda n: n or 0)
        return 0 if (counting or not any(names)) and names[0] not in (*_KEY_HEADERS, "weight") else None

    def _special(self, names: list[str], name: str, rolls: int | None) -> int | None:
        """The column of weights or of secrets. Under a die, Weight is a result like any other."""
        if name not in names or self.width < 2 or (name == "weight" and rolls is not None):
            return None
        column = names.index(name)
        cells = [line.cell(column) for line in self.body if line.cell(column)]
        flags = sum(flag_of(Scalar(cell, self.span), name, []) is not None for cell in cells)
        return column if name == "weight" or 2 * flags >= len(cells) else None

    def _table(self, rolls: int | None, names: list[str]) -> Table:
        weights, secrets = (self._special(names, name, rolls) for name in ("weight", "secret"))
        results = [column for column in range(self.width) if column not in (rolls, weights, secrets)]
        named = [self.header[0 if rolls is None else rolls], *self.titles]
        stated = next(filter(None, map(_dice_in, named)), "")
        drafts = []
        for line in self.body:
            span = Span(self.path, line.number)
            draft = DraftRow(
                tuple(map(line.cell, results)), span, None if rolls is None else line.cell(rolls)
            )
            if weights is not None:
                draft.weight = weight_of(Scalar(line.cell(weights), span), self.problems)
            if secrets is not None and line.cell(secrets):
                draft.secret = flag_of(Scalar(line.cell(secrets), span), "secret", self.problems) is not False
            drafts.append(draft)
        if not drafts:
            message = f'the table "{self.id}" has a header and no rows'
            self.problems.append(error("missing-key", message, self.span, "add its rows below the header"))
        columns = tuple(self.header[column] for column in results)
        table = Table(
            id=self.id,
            title=self._title(),
            span=self.span,
            dice=read_dice(Scalar(stated, self.span), self.problems),
            rows=(),
            columns=columns if any(columns) and not is_dice(notation(columns[0])) else (),
            origin="sheet",
            description=" ".join(self.titles[1:]),
        )
        table = number_rows(table, self._undated(drafts), self.problems)
        return table if table.dice else replace(table, dice="d1")

    def _title(self) -> str:
        return self.titles[0].lstrip("# ") if self.titles else title_from(self.id)

    def _undated(self, drafts: list[DraftRow]) -> list[DraftRow]:
        """Reports each date and goes on with the range behind it, so that no gap is reported as well."""
        next_roll = 1
        for draft in (draft for draft in drafts if draft.label):
            label = draft.label or ""
            if pair := range_behind(label, next_roll):
                draft.label = "-".join(map(str, pair))
                self.problems.append(turned_to_date(label, draft.label, draft.span))
            elif label.endswith((".0", ",0")):
                draft.label = label[:-2]
            last = re.search(r"\d{1,9}$", draft.label or "")
            next_roll = int(last[0]) + 1 if last else next_roll
        return drafts

    def _records(self) -> RecordSet:
        """Hands the sheet to the reader of YAML records, with each column's type declared."""
        fields: list[tuple[Scalar, Data]] = []
        rows = [
            Items(tuple(Scalar(line.cell(n), span) for n in range(self.width)), span)
            for line in self.body
            for span in [Span(self.path, line.number)]
        ]
        keys: list[Scalar] = []
        for column, cell in enumerate(self.header):
            found = _TYPED.fullmatch(cell)
            name, kind = (found[1], found[2]) if found and is_type(found[2]) else (cell, "")
            key = Scalar(name or f"column-{column + 1}", self.span)
            if earlier := next((each for each in keys if key_name(each.text) == key_name(key.text)), None):
                self.problems.append(duplicate_key(key, earlier))
                key = Scalar(f"column-{column + 1}", self.span)
            keys.append(key)
            values = [
                row.items[column] for row, line in zip(rows, self.body, strict=True) if line.cell(column)
            ]
            kind = kind or infer_type(values) + " optional" * (len(values) < len(rows))
            fields.append((key, Scalar(kind, self.span)))
        entries = (
            (Scalar("title", self.span), Scalar(self._title(), self.span)),
            (Scalar("fields", self.span), Entries(tuple(fields), self.span)),
            (Scalar("rows", self.span), Items(tuple(rows), self.span)),
        )
        return read_records(Scalar(self.id, self.span), Entries(entries, self.span), self.problems)
