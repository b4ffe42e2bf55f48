"""Whether rows past a die's reach are meant, because something is added to the roll."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicepress.read.faces import faces
from dicepress.read.shapes.draft import Surroundings
from dicepress.read.shapes.fit import Die, fit_of, fitting
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.naming_dice import SIDELESS, named_dice
from dicepress.read.shapes.words import says_add, says_scale, sentences, speaks_of_rolling

_LONGEST_NOTE = 100
_ONE = re.compile(r"(?<!\w)1(?!\w)")


def with_modifier(die: Die, labels: Sequence[str], around: Surroundings, header: str = "") -> Die:
    """Plain evidence makes it `modified`. A mere mention of a bonus nearby makes its faults warnings."""
    fit = fit_of(labels, die.dice)
    if die.modified or not fit.beyond:
        return die
    others = [each for text in around.prose[-1:] for each in named_dice(text)]
    if fitting(others, labels):  # Either a larger die at times, or a header that is wrong.
        both = any(faces(each.dice) == faces(die.dice) for each in others)
        return replace(die, modified=both, guessed=die.guessed or not both)
    starred = header.endswith(("*", "†")) or says_add(header) or (says_scale(header) and not fit.bottom)
    # One row too many is as likely a slip as a bonus of 1, so the words must leave no doubt.
    worded = says_scale(header) or _words_say_so(around)
    by_one = any(map(_ONE.search, (*around.prose[-1:], around.after)))
    if (
        _rows_say_so(die.dice, labels)
        or starred
        or has_seventh_row(header, labels)
        or _named_so(die.dice, around)
        or (worded and (fit.beyond > 1 or by_one))
    ):
        return replace(die, modified=True)
    mentioned = worded or any(map(says_add, (*around.prose, around.before, around.after)))
    return replace(die, guessed=die.guessed or (mentioned and fit.share == 1))


def has_seventh_row(header: str, labels: Sequence[str]) -> bool:
    """Games that write `1D` keep one for those who add 1."""
    return bool(SIDELESS.match(header)) and list(labels) == list("1234567")


def _rows_say_so(dice: str, labels: Sequence[str]) -> bool:
    """One is open-ended, or they run past both ends of the die, or below zero."""
    rolls = faces(dice)
    pairs = [pair for ranges in read_labels(labels, dice) for pair in ranges or ()]
    below = [(low, high) for low, high in pairs if high is not None and high < rolls[0]]
    above = [(low, high) for low, high in pairs if low is not None and low > rolls[-1]]
    if any(None in pair for pair in below + above) or any((low or 0) < 0 for low, _ in below):
        return True
    return bool(above) and any((low or 0) < 1 for low, _ in below)


def _named_so(dice: str, around: Surroundings) -> bool:
    nearby = (*around.titles(), *around.prose[-2:], around.after)
    return any(
        each.modified and faces(each.dice) == faces(dice) for text in nearby for each in named_dice(text)
    )


def _words_say_so(around: Surroundings) -> bool:
    beside = [part for text in (*around.prose[-1:], around.after) for part in sentences(text)]
    note = len(around.after) < _LONGEST_NOTE and says_add(around.after)
    return note or any(
        says_add(text) and (speaks_of_rolling(text) or named_dice(text) or _adds_a_level(text))
        for text in beside
    )


def _adds_a_level(sentence: str) -> bool:
    """Such as "Add the dungeon's level", and unlike "It deals +1 damage"."""
    return says_scale(sentence) and not any(map(str.isdigit, sentence))
