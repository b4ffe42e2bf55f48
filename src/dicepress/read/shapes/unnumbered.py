"""Tables with no column of numbers. Each cell may start with its own, or a die may count the rows."""

import re

from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of
from dicepress.read.shapes.lists import labelled
from dicepress.read.shapes.naming_dice import header_dice

_NO_FIGURES = re.compile(r"[IVX]*|.*\.(?:png|svg|jpe?g|gif|webp)", re.I)
"""A blank, a Roman numeral, or a picture of a die."""


def read(grid: Grid) -> list[Draft]:
    if entries := _numbered_cells(grid):
        header = next((cell.text for cell in grid.head if header_dice(cell.text)), "")
        return [Draft(entries, header, line=grid.line)]
    columns = tuple(cell.text for cell in grid.head)
    keyed = (
        len(columns) > 1 and bool(header_dice(columns[0])) and all(map(_NO_FIGURES.fullmatch, grid.column(0)))
    )
    entries = [
        Entry("", row.cells[keyed:], row.node.line, row.cells[0].node if keyed else None) for row in grid.rows
    ]
    header = columns[0] if keyed or len(columns) == 1 else ""
    return [Draft(entries, header, columns[keyed:], Keys.NONE, line=grid.line)]


def _numbered_cells(grid: Grid) -> list[Entry]:
    """`1. Ada | 4. Dov`: one list, set in columns."""
    entries: dict[tuple[int, int] | None, Entry] = {}
    for cell in (cell for row in grid.rows for cell in row.cells if cell.node and cell.text):
        entry = labelled(cell.node) if cell.node else None
        if (
            not entry
            or not entry.results[0].text
            or entries.setdefault(ends_of([entry.label]), entry) is not entry
        ):
            return []
    return [entries[ends] for ends in sorted(filter(None, entries))] if len(entries) > 3 else []
