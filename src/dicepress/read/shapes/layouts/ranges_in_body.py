"""Ranges in the body and results in the header: each row is a table of its own."""

from collections import Counter

from dicepress.read.shapes.die_fit import divides_a_die
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import Cell, Grid, Line
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice

_SHARE_ENDING_ALIKE = 0.8


def read(grid: Grid) -> list[Draft]:
    head, rows = grid.head, grid.rows
    if len(head) < 3 or not rows:
        return []
    columns = tuple(filter(None, grid.headers[1:]))
    # One word may span the results' own header, which is then the first row.
    if len(columns) == 1 and all(cell.text for cell in rows[0].cells[1:]):
        head, rows = rows[0].cells, rows[1:]
    else:
        columns = ()
    if not all(cell.text for cell in head[1:]) or not _are_rolls(rows, corner=head[0].text):
        return []
    return [_draft(row, head, columns) for row in rows]


def _are_rolls(rows: list[Line], corner: str) -> bool:
    """Whether every row has numbers, and most divide a die among the results."""
    labels = [[cell.text for cell in row.cells[1:]] for row in rows]
    if not all(any(map(label_ranges, row)) for row in labels):
        return False
    if sum(map(divides_a_die, labels)) * 2 <= len(rows):
        return False
    # With no die in the corner, rows that end at unlike numbers are distances or ages.
    tops = Counter(ends[1] for row in labels if (ends := ends_of(row)))
    return bool(header_dice(corner)) or max(tops.values(), default=0) >= _SHARE_ENDING_ALIKE * len(rows)


def _draft(row: Line, head: list[Cell], columns: tuple[str, ...]) -> Draft:
    entries = [
        Entry(cell.text, [result], row.node.line, cell.node)
        for cell, result in zip(row.cells[1:], head[1:], strict=True)
        if label_ranges(cell.text)
    ]
    name = row.cells[0].text
    if label_ranges(name):
        name = f"{head[0].text} {name}".strip()
    return Draft(entries, "", columns, Numbering.PROVEN, name=name, line=row.node.line)
