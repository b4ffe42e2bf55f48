"""A first column of names, and numbers that start again for each: a table for each name."""

from itertools import groupby

from dicepress.read.shapes import keyed
from dicepress.read.shapes.draft import Draft, Keys
from dicepress.read.shapes.fit import die_of_rows, fit_of
from dicepress.read.shapes.grid import Grid, Line
from dicepress.read.shapes.labels import is_numbered
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import says_roll


def read(grid: Grid) -> list[Draft]:
    if len(grid.head) < 3 or not (header_dice(grid.head[1].text) or says_roll(grid.head[1].text)):
        return []
    if not is_numbered(grid.column(1)) or header_dice(grid.head[0].text):
        return []
    names: list[str] = []
    for text in grid.column(0):
        names.append(text or (names[-1] if names else ""))
    parts = {
        name: Grid(grid.head[1:], [Line(row.node, row.cells[1:]) for _, row in rows], grid.line)
        for name, rows in groupby(zip(names, grid.rows, strict=True), key=lambda pair: pair[0])
    }
    named = [each.dice for each in header_dice(grid.head[1].text)] or [die_of_rows(grid.column(1))]
    whole = [
        len(part.rows) > 1 and named[0] and fit_of(part.column(0), named[0]).near for part in parts.values()
    ]
    if len(parts) < 2 or sum(map(bool, whole)) * 2 <= len(parts):
        return []
    drafts = []
    for name, part in parts.items():
        for draft in keyed.read(part)[:1]:
            draft.name, draft.keys, draft.line = name, Keys.PROVEN, part.rows[0].node.line
            drafts.append(draft)
    return drafts
