"""A first column of names, and numbers that start again for each: a table for each name."""

from itertools import groupby

from dicepress.read.shapes.die_fit import die_of_rows, fit_of
from dicepress.read.shapes.draft import Draft, Numbering
from dicepress.read.shapes.grid import Grid, Line
from dicepress.read.shapes.labels import is_numbered
from dicepress.read.shapes.layouts import numbers_beside_results
from dicepress.read.shapes.naming_dice import header_dice, heads_rolls


def read(grid: Grid) -> list[Draft]:
    if len(grid.head) < 3 or not heads_rolls(grid.head[1].text):
        return []
    if not is_numbered(grid.column(1)) or header_dice(grid.head[0].text):
        return []
    groups = _groups(grid)
    if len(groups) < 2 or not _most_fill_the_die(grid, list(groups.values())):
        return []
    drafts = []
    for name, group in groups.items():
        for draft in numbers_beside_results.read(group)[:1]:
            draft.name, draft.numbering, draft.line = name, Numbering.PROVEN, group.rows[0].node.line
            drafts.append(draft)
    return drafts


def _groups(grid: Grid) -> dict[str, Grid]:
    """The rows of each name, without the column of names. A row with no name belongs to the one above."""
    names: list[str] = []
    for text in grid.column(0):
        names.append(text or (names[-1] if names else ""))
    return {
        name: Grid(grid.head[1:], [Line(row.node, row.cells[1:]) for _, row in rows], grid.line)
        for name, rows in groupby(zip(names, grid.rows, strict=True), key=lambda pair: pair[0])
    }


def _most_fill_the_die(grid: Grid, groups: list[Grid]) -> bool:
    named = header_dice(grid.head[1].text)
    dice = named[0].dice if named else die_of_rows(grid.column(1))
    filled = [
        group for group in groups if dice and len(group.rows) > 1 and fit_of(group.column(0), dice).near
    ]
    return len(filled) * 2 > len(groups)
