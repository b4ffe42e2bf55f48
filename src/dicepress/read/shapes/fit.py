"""How well a column of numbers fits a die."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.model.table import Range
from dicepress.read.faces import dice_for, faces
from dicepress.read.shapes.labels import Ranges, read_labels
from dicepress.read.shapes.naming_dice import Named, is_rollable, other_readings

USUAL = ("d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d1000", "2d4", "2d6", "2d8", "2d10", "3d6")
_SPANS = ((1, 6), (1, 8), (1, 10), (1, 12), (1, 20), (1, 100), (2, 12), (3, 18))


@dataclass(frozen=True, slots=True)
class Die:
    dice: str
    guessed: bool = False
    modified: bool = False
    apart: bool = False
    """The header's `3d6` is one die for each of three columns."""
    counted: bool = False
    """The rows take its results in order, whatever their numbers."""
    gaps: bool = False
    """The rows are thresholds, and a roll below them all gives nothing."""


@dataclass(frozen=True, slots=True)
class Fit:
    share: float
    """How many of the die's results have a row."""
    beyond: int
    """How many rows it cannot reach."""
    bottom: bool
    """The rows start where the die does."""
    top: bool

    @property
    def ends(self) -> bool:
        return self.bottom and self.top and not self.beyond

    @property
    def exact(self) -> bool:
        return self.share == 1 and self.ends

    @property
    def near(self) -> bool:
        return self.ends and self.share >= 0.7

    @property
    def close(self) -> bool:
        """Near, or else a row or so too short or too long."""
        return self.near or ((self.bottom or self.top) and self.share >= 0.8 and self.beyond <= 1)


def fit_of(labels: Sequence[str], dice: str) -> Fit:
    return fit_of_ranges(read_labels(labels, dice), dice)


def fit_of_ranges(found: Sequence[Ranges], dice: str) -> Fit:
    rolls = faces(dice)
    rows = [ranges for ranges in found if ranges]
    places = [[between(rolls, pair) for pair in ranges] for ranges in rows]
    covered = reach = 0
    for start, stop in sorted(place for row in places for place in row):
        covered += max(0, stop - max(start, reach))
        reach = max(reach, stop)
    pairs = [pair for ranges in rows for pair in ranges]
    lowest = min((rolls[0] if low is None else low for low, _ in pairs), default=None)
    highest = max((rolls[-1] if high is None else high for _, high in pairs), default=None)
    beyond = sum(all(start >= stop for start, stop in row) for row in places)
    return Fit(covered / len(rolls), beyond, lowest == rolls[0], highest == rolls[-1])


def between(rolls: Sequence[int], pair: Range) -> tuple[int, int]:
    """The slice of the rolls that a range takes."""
    low, high = pair
    start = 0 if low is None else bisect_left(rolls, low)
    return start, len(rolls) if high is None else bisect_right(rolls, high)


def fitting(named: Sequence[Named], labels: Sequence[str], *, guessed: bool = False) -> Die | None:
    """The first of the dice that the rows fit exactly."""
    for each in named:
        for dice in (each.dice, *other_readings(each.dice)):
            if fit_of(labels, dice).exact:
                return Die(dice, guessed, each.modified)
    return None


def stated_die(named: Sequence[Named], labels: Sequence[str]) -> Die:
    """Of the dice in a header, the one that the rows fit. `d6/d12` offers a choice, so it is `modified`."""
    if die := fitting(named, labels):
        return die
    best = max(named, key=lambda each: (each.modified, -fit_of(labels, each.dice).beyond))
    readings = (dice for dice in (best.dice, *other_readings(best.dice)) if fit_of(labels, dice).near)
    return Die(next(readings, best.dice), modified=best.modified or len({each.dice for each in named}) > 1)


def die_of_rows(labels: Sequence[str]) -> str:
    """The dice that the numbers call for, or "" if they call for none that can be rolled."""
    if any(label.strip("0") == "" or label.startswith("00") for label in labels):
        for dice in ("d10", "d100"):
            if fit_of(labels, dice).exact:
                return dice
    pairs = [pair for ranges in read_labels(labels) if ranges for pair in ranges]
    if {(None, 6), (7, 9)} <= set(pairs):  # A miss and a weak hit.
        return "2d6"
    return dice if pairs and is_rollable(dice := dice_for(_within_reach(pairs))) else ""


def _within_reach(pairs: list[Range]) -> list[Range]:
    """Less the open rows that only a modifier reaches, as `0 or less` and `21+` are beside a d20."""
    ends = [end for pair in pairs for end in pair if end is not None]
    low, high = min(ends), max(ends)
    if (high, None) in pairs and (max(low, 1), high - 1) in _SPANS and len(pairs) > 2:
        pairs = [pair for pair in pairs if pair[1] is not None]
    if (None, low) in pairs and low < 1 < high:
        pairs = [(1, 1), *(pair for pair in pairs if pair[1] is None or pair[1] > 0)]
    return pairs
