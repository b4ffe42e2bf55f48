"""A range typed in two columns, from and to, perhaps with a column of dashes between them."""

from itertools import pairwise

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice


def read(grid: Grid) -> list[Draft]:
    if len(grid.head) < 3 or len(grid.rows) < 3:
        return []
    second = 2 if all(not text or label_ranges(text) == () for text in grid.column(1)) else 1
    pairs = [(low, high or low) for low, high in zip(grid.column(0), grid.column(second), strict=True)]
    if second + 1 == len(grid.head) or not all(low.isdecimal() and high.isdecimal() for low, high in pairs):
        return []
    ends = [found for low, high in pairs if (found := ends_of([f"{low}-{high}"]))]
    joined = sum(after[0] == before[1] + 1 for before, after in pairwise(ends))
    if joined < 0.7 * (len(pairs) - 1) or all(low == high for low, high in ends[:-1]):
        return []
    entries = [
        Entry(
            low if low == high else f"{low}-{high}", row.cells[second + 1 :], row.node.line, row.cells[0].node
        )
        for (low, high), row in zip(pairs, grid.rows, strict=True)
    ]
    heads = [cell.text for cell in grid.head]
    header = next(filter(header_dice, heads[: second + 1]), heads[0])
    return [Draft(entries, header, tuple(heads[second + 1 :]), line=grid.line)]
