"""Several columns of numbers that share their results: a table for each terrain, deck or die."""

from dicepress.read.shapes.die_fit import USUAL_FOR_RANGES, die_of_rows, divides_a_die, fit_of
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, is_numbered, label_ranges
from dicepress.read.shapes.lookalikes import results_are_figures
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import says_scale

_SHARE_DISTINCT = 0.8
"""Rolls seldom repeat down a column, and results often do."""


def read(grid: Grid) -> list[Draft]:
    width = len(grid.head)
    if width < 3 or not all(grid.headers[1:]):
        return []
    sound = [index for index in range(width) if _holds_rolls(grid, index)]
    if not sound:
        return []
    dice = die_of_rows(grid.column(sound[0]))
    # Beside a sound column, one with a gap or an overlap is of the same kind.
    keys = [index for index in range(width) if index in sound or _nearly_divides(grid.column(index), dice)]
    side_by_side = keys[-1] - keys[0] < len(keys)
    if not 1 < len(keys) < width or not side_by_side:
        return []
    drafts = _drafts(grid, keys)
    # With no die named, figures beside them are a bonus, and the columns are each class's levels.
    named = dice == "d100" or any(map(header_dice, grid.headers))
    return drafts if named or not results_are_figures(drafts[0]) else []


def _drafts(grid: Grid, keys: list[int]) -> list[Draft]:
    results = [index for index in range(len(grid.head)) if index not in keys]
    columns = tuple(grid.head[index].text for index in results)
    drafts = []
    for key in keys:
        entries = [
            Entry(
                row.cells[key].text or "—",
                [row.cells[index] for index in results],
                row.node.line,
                row.cells[key].node,
            )
            for row in grid.rows
        ]
        header = grid.head[key].text
        drafts.append(Draft(entries, header, columns, Numbering.PROVEN, name=header, line=grid.line))
    return drafts


def _holds_rolls(grid: Grid, index: int) -> bool:
    """Whether a column runs from end to end of the die in its header, or else divides a usual die."""
    labels = grid.column(index)
    if not is_numbered(labels) or (
        index and header_dice(grid.head[0].text) and says_scale(grid.head[index].text)
    ):
        return False
    named = header_dice(grid.head[index].text)
    lows = [pair[0] for label in labels if (pair := ends_of([label]))]
    distinct = len(set(lows)) >= _SHARE_DISTINCT * len(lows)
    return (distinct and any(fit_of(labels, each.dice).ends for each in named)) or divides_a_die(labels)


def _nearly_divides(labels: list[str], dice: str) -> bool:
    pairs = [pair for label in labels for pair in label_ranges(label) or ()]
    wide = any(low != high for low, high in pairs) and len({low for low, _ in pairs}) == len(pairs)
    return dice in USUAL_FOR_RANGES and wide and is_numbered(labels) and fit_of(labels, dice).near
