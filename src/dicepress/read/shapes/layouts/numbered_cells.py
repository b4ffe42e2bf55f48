"""One list set in columns, where each cell starts with its own numbers: `1. Ada | 4. Dov`."""

from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of
from dicepress.read.shapes.layouts.numbered_bullets import labelled_entry
from dicepress.read.shapes.naming_dice import header_dice

_FEWEST_CELLS = 4


def read(grid: Grid) -> list[Draft]:
    by_ends: dict[tuple[int, int] | None, Entry] = {}
    for node in (cell.node for row in grid.rows for cell in row.cells if cell.node and cell.text):
        entry = labelled_entry(node)
        if not entry or not entry.results[0].text or ends_of([entry.label]) in by_ends:
            return []
        by_ends[ends_of([entry.label])] = entry
    if len(by_ends) < _FEWEST_CELLS:
        return []
    entries = [by_ends[ends] for ends in sorted(filter(None, by_ends))]
    return [Draft(entries, next(filter(header_dice, grid.headers), ""), line=grid.line)]
