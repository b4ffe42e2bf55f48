"""One die and then another: two columns of numbers, where the second starts again for each of the first."""

from collections import Counter

from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.fit import die_of_rows, fit_of
from dicepress.read.shapes.grid import BLANK, Grid
from dicepress.read.shapes.labels import ends_of, is_numbered, label_ranges
from dicepress.read.shapes.naming_dice import header_dice


def read(grid: Grid) -> list[Draft]:
    """The second column may come after one that names each group."""
    width = len(grid.head)
    if width < 3 or not is_numbered(grid.column(0)):
        return []
    for second in range(1, min(3, width - 1)):
        if (second == 1 or header_dice(grid.head[second].text)) and (drafts := _read(grid, second)):
            return drafts
    return []


def _read(grid: Grid, second: int) -> list[Draft]:
    if not is_numbered(grid.column(second)):
        return []
    entries: list[Entry] = []
    above = [BLANK] * second
    for row in grid.rows:
        if row.cells[0].text:
            above = row.cells[:second]
        label = row.cells[second].text
        results = [*above[1:], *row.cells[second + 1 :]]
        entries.append(
            Entry(above[0].text, results, row.node.line, above[0].node, label if label_ranges(label) else "")
        )
    sizes = Counter(entry.label for entry in entries if label_ranges(entry.label))
    seconds = [entry.second for entry in entries if entry.second]
    heads = grid.head[0].text, grid.head[second].text
    named = all(map(header_dice, heads))
    lows = {ends[0] for label in seconds if (ends := ends_of([label]))}
    restarts = len(lows) < len(seconds) or any(not entry.second for entry in entries)
    if max(sizes.values(), default=0) < 2 or not restarts or not (named or _is_complete(entries)):
        return []
    columns = tuple(cell.text for index, cell in enumerate(grid.head) if index not in (0, second))
    return [Draft(entries, heads[0], columns, Keys.PROVEN, second_header=heads[1], line=grid.line)]


def _is_complete(entries: list[Entry]) -> bool:
    """Every pair of two usual dice once, but for a slip or two."""
    axes = [
        list(dict.fromkeys(labels))
        for labels in zip(*((each.label, each.second) for each in entries), strict=True)
    ]
    dice = [die_of_rows(labels) for labels in axes]
    pairs, due = len({(each.label, each.second) for each in entries}), len(axes[0]) * len(axes[1])
    return min(pairs / due, pairs / len(entries)) >= 0.9 and all(
        die in ("d4", "d6", "d8", "d10", "d12") and fit_of(labels, die).exact
        for die, labels in zip(dice, axes, strict=True)
    )
