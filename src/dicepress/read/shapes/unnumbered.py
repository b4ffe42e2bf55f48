"""Rows with no numbers. They are rolled only where a die of just that many faces, or the author, says so."""

from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.grid import Grid


def read(grid: Grid) -> list[Draft]:
    entries = [Entry("", row.cells, row.node.line) for row in grid.rows]
    columns = tuple(cell.text for cell in grid.head)
    header = columns[0] if len(columns) == 1 else ""
    return [Draft(entries, header, columns, Keys.NONE, line=grid.line)]
