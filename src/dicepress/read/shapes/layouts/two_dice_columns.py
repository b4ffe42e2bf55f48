"""One die and then another: two columns of numbers, where the second starts again for each of the first."""

from collections import Counter

from dicepress.read.shapes.die_fit import die_of_rows, fit_of
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import BLANK, Grid
from dicepress.read.shapes.labels import ends_of, is_numbered, label_ranges
from dicepress.read.shapes.naming_dice import header_dice

_SMALL_DICE = ("d4", "d6", "d8", "d10", "d12")
_SHARE_OF_PAIRS = 0.9
"""Where the headers name no dice, this many of the pairs of rolls must have exactly one row."""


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
    entries = _entries(grid, second)
    heads = grid.head[0].text, grid.head[second].text
    if not _second_starts_again(entries) or not (all(map(header_dice, heads)) or _has_every_pair(entries)):
        return []
    columns = tuple(header for index, header in enumerate(grid.headers) if index not in (0, second))
    return [Draft(entries, heads[0], columns, Numbering.PROVEN, second_header=heads[1], line=grid.line)]


def _entries(grid: Grid, second: int) -> list[Entry]:
    """A row with a blank first cell belongs to the group above."""
    entries: list[Entry] = []
    group = [BLANK] * second
    for row in grid.rows:
        if row.cells[0].text:
            group = row.cells[:second]
        label = row.cells[second].text
        results = [*group[1:], *row.cells[second + 1 :]]
        entries.append(
            Entry(group[0].text, results, row.node.line, group[0].node, label if label_ranges(label) else "")
        )
    return entries


def _second_starts_again(entries: list[Entry]) -> bool:
    sizes = Counter(entry.label for entry in entries if label_ranges(entry.label))
    seconds = [entry.second for entry in entries if entry.second]
    lows = {ends[0] for label in seconds if (ends := ends_of([label]))}
    return max(sizes.values(), default=0) > 1 and len(lows) < len(entries)


def _has_every_pair(entries: list[Entry]) -> bool:
    """Whether it has a row for each pair of rolls of two small dice, but for a slip or two."""
    axes = [
        list(dict.fromkeys(labels))
        for labels in zip(*((each.label, each.second) for each in entries), strict=True)
    ]
    dice = [die_of_rows(labels) for labels in axes]
    pairs, due = len({(each.label, each.second) for each in entries}), len(axes[0]) * len(axes[1])
    return min(pairs / due, pairs / len(entries)) >= _SHARE_OF_PAIRS and all(
        die in _SMALL_DICE and fit_of(labels, die).exact for die, labels in zip(dice, axes, strict=True)
    )
