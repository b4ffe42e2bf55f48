"""How well a column of numbers fits a die."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dicepress.model.table import Range
from dicepress.read.faces import dice_for, faces
from dicepress.read.shapes.draft import Draft
from dicepress.read.shapes.labels import Ranges, label_ranges, read_labels
from dicepress.read.shapes.naming_dice import Named, is_rollable, other_readings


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
    return dice if pairs and is_rollable(dice := dice_for(pairs)) else ""


def is_scale(draft: Draft) -> bool:
    """Whether the first result is a bare number in nearly every row, as in a table of costs or bonuses."""
    firsts = [entry.results[0].text for entry in draft.entries if entry.results]
    return sum(not any(map(str.isalpha, text)) and text != "" for text in firsts) > 0.8 * len(firsts)


def are_modifiers(labels: Sequence[str]) -> bool:
    """Such as `-2`, `+1`, `+2`. With a row for 0, they may be the results of Fudge dice."""
    signed = all(label[:1] in "+-−–" and label[1:].isdecimal() for label in labels)
    return signed and any(label.startswith("+") for label in labels)


def are_amounts(labels: Sequence[str]) -> bool:
    """Such as `1-4` goblins and `2-8` wolves: most rows overlap the one before by more than a slip."""
    pairs = [ranges[0] for label in dict.fromkeys(labels) if (ranges := label_ranges(label))]
    closed = [(low, high) for low, high in pairs if low is not None and high is not None]
    shared = sum(min(one[1], other[1]) > max(one[0], other[0]) for one, other in pairwise(closed))
    return shared > 1 and shared * 2 >= len(closed)


def are_chances(labels: Sequence[str]) -> bool:
    """Such as `1`, `1-2`, `1-3`: what each row needs on the die, and not which row comes up."""
    pairs = [ranges[0] for label in labels if (ranges := label_ranges(label))]
    lows, highs = {low for low, _ in pairs}, {high for _, high in pairs}
    return len(set(pairs)) > 2 and None not in lows | highs and min(len(lows), len(highs)) == 1
