"""Numbers along a row, with their results below. A long table may wrap into further pairs of rows."""

from typing import NamedTuple

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Cell, Grid
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice


class _Row(NamedTuple):
    line: int | None
    cells: list[Cell]


def read(grid: Grid) -> list[Draft]:
    rows = [_Row(row.node.line, row.cells) for row in grid.rows]
    if any(grid.headers):
        rows.insert(0, _Row(grid.line, grid.head))
    if len(rows) < 2:
        return []
    corner = rows[0].cells[0].text
    start = 0 if label_ranges(corner) else 1  # The first column may hold the rows' names.
    bands = _bands(rows, start)
    if not bands:
        return []
    entries = [entry for band in bands for entry in _entries(band, start)]
    columns = tuple(row.cells[0].text for row in bands[0][1:]) if start else ()
    return [Draft(entries, corner if start else "", columns, line=grid.line)]


def _bands(rows: list[_Row], start: int) -> list[list[_Row]]:
    """Each row of numbers with the rows of results below it, or nothing if the table has another layout."""
    if not _counts_up(rows[0].cells[start:]):
        return []
    if len(rows) % 2 == 0 and all(_counts_up(row.cells[start:], fewest=1) for row in rows[::2]):
        return [rows[index : index + 2] for index in range(0, len(rows), 2)]
    if any(label_ranges(row.cells[0].text) for row in rows[1:]):
        return []
    if len(rows) > 2 and start and not header_dice(rows[0].cells[0].text):
        return []
    return [rows]


def _entries(band: list[_Row], start: int) -> list[Entry]:
    numbers, *results = band
    return [
        Entry(label.text, [row.cells[index] for row in results], numbers.line, label.node)
        for index, label in enumerate(numbers.cells)
        if index >= start and label.text
    ]


def _counts_up(cells: list[Cell], fewest: int = 2) -> bool:
    ends = [ends_of([cell.text]) for cell in cells if cell.text]
    lows = [pair[0] for pair in ends if pair]
    return len(lows) == len(ends) >= fewest and lows == sorted(lows) and len(set(lows)) >= min(2, len(lows))
