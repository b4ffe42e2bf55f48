"""Several columns of numbers that share their results: a table for each terrain, deck or die."""

from itertools import pairwise

from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.fit import die_of_rows, fit_of
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, is_numbered, label_ranges
from dicepress.read.shapes.lookalikes import is_scale
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import says_scale

_USUAL = ("d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6", "d66")


def read(grid: Grid) -> list[Draft]:
    width = len(grid.head)
    if width < 3 or not all(cell.text for cell in grid.head[1:]):
        return []
    keys = [index for index in range(width) if _is_key(grid, index)]
    if keys:  # Beside a sound column, one with a gap or an overlap is of the same kind.
        dice = die_of_rows(grid.column(keys[0]))
        keys = [index for index in range(width) if index in keys or _nearly_shares(grid.column(index), dice)]
    if len(keys) < 2 or len(keys) == width or keys[-1] - keys[0] >= len(keys):
        return []
    results = [index for index in range(width) if index not in keys]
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
        drafts.append(Draft(entries, header, columns, Keys.PROVEN, name=header, line=grid.line))
    # Each class's levels, beside the bonus that they share.
    named = dice == "d100" or any(header_dice(cell.text) for cell in grid.head)
    return drafts if named or not is_scale(drafts[0]) else []


def _is_key(grid: Grid, index: int) -> bool:
    """It runs from end to end of the die in its header, or else shares out the whole of a usual one."""
    labels = grid.column(index)
    if not is_numbered(labels) or (
        index and header_dice(grid.head[0].text) and says_scale(grid.head[index].text)
    ):
        return False
    named = header_dice(grid.head[index].text)
    lows = [pair[0] for label in labels if (pair := ends_of([label]))]
    distinct = len(set(lows)) >= 0.8 * len(lows)
    return (distinct and any(fit_of(labels, each.dice).ends for each in named)) or shares_out_a_die(labels)


def _nearly_shares(labels: list[str], dice: str) -> bool:
    pairs = [pair for label in labels for pair in label_ranges(label) or ()]
    wide = any(low != high for low, high in pairs) and len({low for low, _ in pairs}) == len(pairs)
    return dice in _USUAL and wide and is_numbered(labels) and fit_of(labels, dice).near


def shares_out_a_die(labels: list[str]) -> bool:
    """Whether the labels give each result of a usual die to exactly one row."""
    if any(label and label_ranges(label) is None for label in labels):
        return False
    pairs = sorted((low or 0, high or 0) for label in labels for low, high in label_ranges(label) or ())
    apart = all(before[1] < after[0] for before, after in pairwise(pairs))
    wide = any(low < high for low, high in pairs)
    return apart and wide and (dice := die_of_rows(labels)) in _USUAL and fit_of(labels, dice).exact
