"""Which die a table rolls, if any. The nearer a die is named, the less well the rows need fit it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicepress.dice import die_with
from dicepress.model.table import Range
from dicepress.read.faces import dice_for, faces
from dicepress.read.shapes.draft import Draft, Keys, Surroundings
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.naming_dice import (
    Named,
    header_dice,
    is_rollable,
    named_dice,
    other_readings,
    says_add,
    says_nothing,
    says_roll,
    says_scale,
)

_USUAL = ("d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d1000", "2d4", "2d6", "2d8", "2d10", "3d6")
_UNMISTAKABLE = ("d66", "d666", "d100", "2d6")
"""No scale of levels or scores is numbered like these."""


@dataclass(frozen=True, slots=True)
class Die:
    dice: str
    guessed: bool = False
    modified: bool = False


@dataclass(frozen=True, slots=True)
class Fit:
    share: float
    """How many of the die's results have a row."""
    beyond: int
    """How many rows it cannot reach."""
    ends: bool
    """The rows start and stop where the die does."""

    @property
    def exact(self) -> bool:
        return self.share == 1 and self.ends

    @property
    def near(self) -> bool:
        return self.ends and self.share >= 0.7


def fit_of(labels: Sequence[str], dice: str) -> Fit:
    rolls = faces(dice)
    rows = [ranges for ranges in read_labels(labels, dice) if ranges]
    places = [[_place(rolls, pair) for pair in ranges] for ranges in rows]
    covered = reach = 0
    for start, stop in sorted(place for row in places for place in row):
        covered += max(0, stop - max(start, reach))
        reach = max(reach, stop)
    pairs = [pair for ranges in rows for pair in ranges]
    lowest = min((rolls[0] if low is None else low for low, _ in pairs), default=None)
    highest = max((rolls[-1] if high is None else high for _, high in pairs), default=None)
    beyond = sum(all(start >= stop for start, stop in row) for row in places)
    return Fit(covered / len(rolls), beyond, (lowest, highest) == (rolls[0], rolls[-1]) and not beyond)


def _place(rolls: Sequence[int], pair: Range) -> tuple[int, int]:
    low, high = pair
    return 0 if low is None else bisect_left(rolls, low), len(rolls) if high is None else bisect_right(
        rolls, high
    )


def stated_die(named: Sequence[Named], labels: Sequence[str]) -> Die:
    """Of the dice in a header, the one that the rows fit. `d6/d12` offers a choice, so it is `modified`."""
    if fitting := _fitting(named, labels):
        return fitting
    best = max(named, key=lambda each: (each.modified, -fit_of(labels, each.dice).beyond))
    return Die(best.dice, modified=best.modified or len({each.dice for each in named}) > 1)


def choose_die(draft: Draft, around: Surroundings) -> Die | None:
    labels = [entry.label for entry in draft.entries]
    if draft.keys is Keys.NONE:
        return _for_unnumbered(draft, around)
    if named := header_dice(draft.header):
        die = stated_die(named, labels)
        return Die(die.dice, modified=die.modified or _seems_modified(die.dice, labels, around))
    if draft.keys is not Keys.PROVEN and says_scale(draft.header):
        return None
    if draft.keys is Keys.PROVEN or says_roll(draft.header) or says_nothing(draft.header):
        return (
            _from_titles(draft, labels, around)
            or _from_prose(draft, labels, around)
            or _from_rows(draft, labels)
        )
    return _under_unknown_header(draft, labels, around)


def _fitting(named: Sequence[Named], labels: Sequence[str], *, guessed: bool = False) -> Die | None:
    for each in named:
        for dice in (each.dice, *other_readings(each.dice)):
            if fit_of(labels, dice).exact:
                return Die(dice, guessed, each.modified)
    return None


def _seems_modified(dice: str, labels: Sequence[str], around: Surroundings) -> bool:
    """Rows out of reach are meant if one is open-ended, or the text above adds to the die or enlarges it."""
    rolls = faces(dice)
    for ranges in read_labels(labels, dice):
        for low, high in ranges or ():
            if (low is None and (high or 0) < rolls[0]) or (high is None and (low or 0) > rolls[-1]):
                return True
    nearby = (*_titles(around), *around.prose[-2:])
    adds = any(each.modified and faces(each.dice) == rolls for text in nearby for each in named_dice(text))
    if not fit_of(labels, dice).beyond:
        return False
    larger = _fitting([each for text in around.prose[-1:] for each in named_dice(text)], labels)
    return adds or larger is not None or any(map(says_add, around.prose[-1:]))


def _titles(around: Surroundings) -> Iterator[str]:
    """Those that speak of this table alone."""
    yield around.caption
    if around.first:
        yield from around.headings[-1:]


def _from_titles(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    listed = draft.keys is Keys.LISTED
    for title in _titles(around):
        named = named_dice(title)
        if die := _fitting(named, labels):
            return die
        if not named or _fitting([each for text in around.prose for each in named_dice(text)], labels):
            continue
        die = stated_die(named, labels)
        fit, plain = fit_of(labels, die.dice), all(each.plain for each in named)
        if die.modified or _seems_modified(die.dice, labels, around):
            return None if listed and around.prose else Die(die.dice, not plain, True)
        if (plain or fit.near) and fit.beyond * 2 <= len(labels) and (fit.share >= 0.5 or not around.prose):
            sure = plain and (fit.near or not around.prose) and (not listed or fit.share >= 0.5)
            return Die(die.dice, guessed=not sure) if not listed or len(labels) > 3 else None
    return _fitting([each for title in reversed(around.headings) for each in named_dice(title)], labels)


def _from_prose(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    listed = draft.keys is Keys.LISTED
    named = [each for text in reversed(around.prose[-3:]) for each in reversed(named_dice(text))]
    if die := _fitting(named, labels, guessed=True):
        return die
    for each in named:
        fit = fit_of(labels, each.dice)
        if not listed and fit.share >= 0.5 and (each.modified or _seems_modified(each.dice, labels, around)):
            return Die(each.dice, True, True)
        if fit.near:
            return Die(each.dice, True)
    return None


def die_of_rows(labels: Sequence[str]) -> str:
    """The dice that the numbers call for, or "" if they call for none that can be rolled."""
    for dice in ("d10", "d100"):
        if (
            any(label.strip("0") == "" or label.startswith("00") for label in labels)
            and fit_of(labels, dice).exact
        ):
            return dice
    pairs = [pair for ranges in read_labels(labels) if ranges for pair in ranges]
    return dice if pairs and is_rollable(dice := dice_for(pairs)) else ""


def _from_rows(draft: Draft, labels: list[str]) -> Die | None:
    if draft.keys is Keys.LISTED or len(labels) < 2 or not (dice := die_of_rows(labels)):
        return None
    fit = fit_of(labels, dice)
    if says_roll(draft.header) or draft.keys is Keys.PROVEN:
        return Die(dice, True, fit.beyond > 0) if fit.share >= 0.5 else None
    ranged = len(labels) < len(faces(dice))
    usual = dice in _USUAL or dice in _UNMISTAKABLE or (fit.exact and len(labels) in (36, 40, 50, 60))
    few = draft.header != "" and len(labels) < 6 and not ranged
    return Die(dice, True) if usual and fit.near and not few and not _is_scale(draft) else None


def _under_unknown_header(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """The header may mean "roll" or "level", so the rows must fit exactly and something must back them."""
    titled = _fitting([each for title in _titles(around) for each in named_dice(title) if each.plain], labels)
    if titled or _is_scale(draft):
        return titled
    if die := _fitting(
        [each for text in around.prose[-1:] for each in named_dice(text)], labels, guessed=True
    ):
        return die
    dice = die_of_rows(labels)
    if not dice or not fit_of(labels, dice).exact:
        return None
    rows = [ranges[0] for ranges in read_labels(labels) if ranges]
    singles = sum(low == high for low, high in rows)
    closed = all(None not in pair for pair in rows)
    weighted = dice in _USUAL[:6] and closed and 0 < singles < len(rows)
    spelt = draft.header[1:] == dice[1:]
    return Die(dice, True) if dice in _UNMISTAKABLE or weighted or spelt else None


def _is_scale(draft: Draft) -> bool:
    """Whether the first result is a bare number in nearly every row, as in a table of costs or bonuses."""
    firsts = [entry.results[0].text for entry in draft.entries if entry.results]
    return sum(not any(map(str.isalpha, text)) and text != "" for text in firsts) > 0.8 * len(firsts)


def _for_unnumbered(draft: Draft, around: Surroundings) -> Die | None:
    """Rows with no numbers must be as many as the die has results."""
    for text in (draft.header, *_titles(around)):
        for each in named_dice(text):
            if each.plain and len(faces(each.dice)) == len(draft.entries):
                return Die(each.dice)
    return None


def counted_die(draft: Draft) -> Die:
    """For a table that its author marked as rollable without naming a die."""
    labels = [entry.label for entry in draft.entries]
    dice = "" if draft.keys is Keys.NONE else die_of_rows(labels)
    return Die(dice or die_with(len(labels)), guessed=True)
