"""Numbers along a row, with their results below. A long one may wrap into further pairs of rows."""

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Cell, Grid
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice


def read(grid: Grid) -> list[Draft]:
    rows = [(row.node.line, row.cells) for row in grid.rows]
    if any(cell.text for cell in grid.head):
        rows.insert(0, (grid.line, grid.head))
    if len(rows) < 2:
        return []
    corner = rows[0][1][0].text
    start = 0 if label_ranges(corner) else 1
    if not _counts_up(rows[0][1][start:]):
        return []
    wrapped = len(rows) % 2 == 0 and all(_counts_up(cells[start:], 1) for _, cells in rows[::2])
    if not wrapped and any(label_ranges(cells[0].text) for _, cells in rows[1:]):
        return []
    if len(rows) > 2 and not wrapped and start and not header_dice(corner):
        return []
    bands = [rows[index : index + 2] for index in range(0, len(rows), 2)] if wrapped else [rows]
    entries = [
        Entry(label.text, [cells[index] for _, cells in band[1:]], band[0][0], label.node)
        for band in bands
        for index, label in enumerate(band[0][1])
        if index >= start and label.text
    ]
    columns = tuple(cells[0].text for _, cells in bands[0][1:]) if start else ()
    return [Draft(entries, corner if start else "", columns, line=grid.line)]


def _counts_up(cells: list[Cell], fewest: int = 2) -> bool:
    ends = [ends_of([cell.text]) for cell in cells if cell.text]
    lows = [pair[0] for pair in ends if pair]
    return len(lows) == len(ends) >= fewest and lows == sorted(lows) and len(set(lows)) >= min(2, len(lows))
