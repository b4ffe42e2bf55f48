"""A range typed in two columns, from and to, perhaps with a column of dashes between them."""

from itertools import pairwise

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice

_SHARE_CONSECUTIVE = 0.7


def read(grid: Grid) -> list[Draft]:
    if len(grid.head) < 3 or len(grid.rows) < 3:
        return []
    to_column = 2 if all(not text or label_ranges(text) == () for text in grid.column(1)) else 1
    results = to_column + 1
    pairs = [(low, high or low) for low, high in zip(grid.column(0), grid.column(to_column), strict=True)]
    if results == len(grid.head) or not _are_consecutive_ranges(pairs):
        return []
    entries = [
        Entry(low if low == high else f"{low}-{high}", row.cells[results:], row.node.line, row.cells[0].node)
        for (low, high), row in zip(pairs, grid.rows, strict=True)
    ]
    header = next(filter(header_dice, grid.headers[:results]), grid.headers[0])
    return [Draft(entries, header, tuple(grid.headers[results:]), line=grid.line)]


def _are_consecutive_ranges(pairs: list[tuple[str, str]]) -> bool:
    """Whether most start just after the one before, and some before the last span several numbers."""
    if not all(low.isdecimal() and high.isdecimal() for low, high in pairs):
        return False
    ends = [found for low, high in pairs if (found := ends_of([f"{low}-{high}"]))]
    consecutive = sum(after[0] == before[1] + 1 for before, after in pairwise(ends))
    return consecutive >= _SHARE_CONSECUTIVE * (len(pairs) - 1) and any(
        low != high for low, high in ends[:-1]
    )
