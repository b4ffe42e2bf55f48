"""Finds which columns of a table hold its rolls, where numbers stand beside their results."""

from itertools import pairwise

from dicepress.read.faces import faces
from dicepress.read.shapes.die_fit import DIGIT_STEPS, die_of_rows, divides_a_die, fit_of
from dicepress.read.shapes.grid import Grid
from dicepress.read.shapes.labels import ends_of, has_ranges, is_numbered, label_ranges, read_labels
from dicepress.read.shapes.naming_dice import header_dice, heads_rolls, is_bare
from dicepress.read.shapes.words import says_scale

_SHARE_IN_ORDER = 0.75
_LATER_COLUMN_SHARE = 0.5
"""A column after the first must cover more than this much of its die."""


def roll_columns(grid: Grid) -> list[int]:
    """Their indexes. Each after the first has results on both sides of it."""
    first = _first_roll_column(grid)
    if first is None:
        return []
    found = [first]
    for index in range(first + 2, len(grid.head) - 1):
        if index < found[-1] + 2 or not is_numbered(grid.column(index)):
            continue
        if (
            _repeats_the_die(grid, first, index)
            or _has_own_die(grid, index)
            or (_repeats_the_header(grid, first, index) and _follows(grid, found[-1], index))
        ):
            found.append(index)
    return found


def _first_roll_column(grid: Grid) -> int | None:
    """The first that is headed by a die or by "roll" and holds rolls, or else the leftmost."""
    headers = grid.headers
    headed = (
        index for index, header in enumerate(headers) if heads_rolls(header) and _is_in_order(grid, index)
    )
    first = next(
        (
            index
            for index in headed
            if index == 0 or _spans_its_die(grid, index) or _divides_a_die(grid, index)
        ),
        0,
    )
    if first and (not any(headers[:first]) or says_scale(headers[0])) and is_numbered(grid.column(0)):
        return 0
    if is_numbered(grid.column(first)) or (heads_rolls(headers[0]) and _spans_its_die(grid, 0)):
        return first
    return None


def _repeats_the_die(grid: Grid, first: int, index: int) -> bool:
    """Whether it has the same die in its header as the first, and starts at that die's lowest roll."""
    header = grid.head[index].text
    named = header_dice(header)
    return (
        bool(named) and header == grid.head[first].text and fit_of(grid.column(index), named[0].dice).bottom
    )


def _has_own_die(grid: Grid, index: int) -> bool:
    header = grid.head[index].text
    return (
        heads_rolls(header) and _is_in_order(grid, index) and (is_bare(header) or _spans_its_die(grid, index))
    )


def _repeats_the_header(grid: Grid, first: int, index: int) -> bool:
    """Whether its header is blank or that of the first, or it has the first's ranges under another title."""
    if grid.head[index].text in ("", grid.head[first].text):
        return True
    return grid.column(index) == grid.column(first) and not all(map(str.isdecimal, grid.column(index)))


def _spans_its_die(grid: Grid, index: int) -> bool:
    """Numbers after the results, or among words, are rolls only if they reach both ends of the die."""
    labels = [text for text in grid.column(index) if text]
    if sum(map(bool, read_labels(labels))) * 2 <= len(labels):
        return False
    dice = [each.dice for each in header_dice(grid.head[index].text)] or [die_of_rows(labels)]
    fits = (fit_of(labels, each) for each in dice if each)
    return any(fit.ends and (fit.share > _LATER_COLUMN_SHARE or not index) for fit in fits)


def _divides_a_die(grid: Grid, index: int) -> bool:
    """Whether its header is a bare die, and its ranges fill most of that die or all of another."""
    header, labels = grid.head[index].text, grid.column(index)
    if not header_dice(header) or not is_bare(header):
        return False
    return divides_a_die(labels) or (has_ranges(labels) and fit_of(labels, header_dice(header)[0].dice).close)


def _is_in_order(grid: Grid, index: int) -> bool:
    """A column of results or chances may be headed by a die too, but its numbers do not run in order."""
    labels = [text for text in grid.column(index) if text]
    if index == 0 or not is_numbered(labels):
        return is_numbered(labels)
    ends = [pair for label in labels if (pair := ends_of([label]))]
    rising = sum(before[0] < after[0] and before[1] < after[1] for before, after in pairwise(ends))
    falling = sum(before[0] > after[0] and before[1] > after[1] for before, after in pairwise(ends))
    return (
        max(rising, falling) >= _SHARE_IN_ORDER * (len(ends) - 1)
        and not _are_targets(labels)
        and not says_scale(grid.head[index].text)
    )


def _are_targets(labels: list[str]) -> bool:
    """Such as `3+`, `4+`, `5+`: what each row needs on the die, and not which row comes up."""
    return sum(any(None in pair for pair in label_ranges(label) or ()) for label in labels) > 2


def _follows(grid: Grid, before: int, index: int) -> bool:
    """Whether a column carries on the numbers of another, or starts them afresh."""
    earlier, later = ([text for text in grid.column(each) if text] for each in (before, index))
    first, second = ends_of(earlier), ends_of(later)
    if not first or not second or not _is_in_order(grid, index):
        return False
    named = header_dice(grid.head[before].text)
    if named and not grid.head[index].text and second[0] > first[1] >= faces(named[0].dice)[-1]:
        return False
    interleaved = second[0] == first[0] + 1 and not set(earlier) & set(later)
    starts_again = earlier[:3] == later[:3]
    longest_step = max(DIGIT_STEPS) if first[0] > 10 else min(DIGIT_STEPS)
    return interleaved or starts_again or first[1] - 1 <= second[0] <= first[1] + longest_step
