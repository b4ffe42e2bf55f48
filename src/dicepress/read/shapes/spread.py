"""Ranges in the body and results in the header: each row is a table of its own."""

from collections import Counter

from dicepress.read.shapes.alternatives import shares_out_a_die
from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, label_ranges
from dicepress.read.shapes.naming_dice import header_dice


def read(grid: Grid) -> list[Draft]:
    head, rows = grid.head, grid.rows
    if len(head) < 3 or not rows:
        return []
    columns: tuple[str, ...] = ()
    # One word may span the results' own header, which is then the first row.
    if sum(bool(cell.text) for cell in head[1:]) == 1 and all(cell.text for cell in rows[0].cells[1:]):
        columns = tuple(cell.text for cell in head[1:] if cell.text)
        head, rows = rows[0].cells, rows[1:]
    labels = [[cell.text for cell in row.cells[1:]] for row in rows]
    if not all(cell.text for cell in head[1:]) or not all(any(map(label_ranges, row)) for row in labels):
        return []
    if sum(map(shares_out_a_die, labels)) * 2 <= len(rows):
        return []
    # With no die in the corner, rows that end at unlike numbers are distances or ages.
    tops = Counter(ends[1] for row in labels if (ends := ends_of(row)))
    if not header_dice(head[0].text) and max(tops.values(), default=0) < 0.8 * len(rows):
        return []
    drafts = []
    for row in rows:
        entries = [
            Entry(cell.text, [result], row.node.line, cell.node)
            for cell, result in zip(row.cells[1:], head[1:], strict=True)
            if label_ranges(cell.text)
        ]
        name = row.cells[0].text
        if label_ranges(name):
            name = f"{head[0].text} {name}".strip()
        drafts.append(Draft(entries, "", columns, Keys.PROVEN, name=name, line=row.node.line))
    return drafts
