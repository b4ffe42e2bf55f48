"""A table with no column of numbers. Any table can be read so, and is rolled if a die counts its rows."""

import re

from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.naming_dice import header_dice

_NO_FIGURES = re.compile(r"[IVX]*|.*\.(?:png|svg|jpe?g|gif|webp)", re.I)
"""A blank, a Roman numeral, or a picture of a die."""


def read(grid: Grid) -> list[Draft]:
    columns = tuple(grid.headers)
    has_die_column = (
        len(columns) > 1 and bool(header_dice(columns[0])) and all(map(_NO_FIGURES.fullmatch, grid.column(0)))
    )
    start = 1 if has_die_column else 0
    entries = [
        Entry("", row.cells[start:], row.node.line, row.cells[0].node if has_die_column else None)
        for row in grid.rows
    ]
    header = columns[0] if has_die_column or len(columns) == 1 else ""
    return [Draft(entries, header, columns[start:], Numbering.NONE, line=grid.line)]
