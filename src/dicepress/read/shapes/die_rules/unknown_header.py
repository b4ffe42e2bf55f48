"""A die for numbers under a word that may mean "roll" or "level". A good fit alone is not enough."""

import re

from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import POLYHEDRAL, UNMISTAKABLE, Die, exact_die
from dicepress.read.shapes.die_rules.prose import is_a_statistic
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.rule import Passage
from dicepress.read.shapes.words import says_scale, speaks_of_rolling

_FIRST_LETTER = re.compile(r"^1?[^\W\d]")
_ANY_DIE = ("dx", "d?", "dn", "wx")


def in_title(candidate: Candidate) -> Choice | None:
    for title in candidate.around.titles:
        if die := exact_die([each for each in title.dice if each.plain], candidate.labels):
            return Choice(die, title)
    return None


def in_prose(candidate: Candidate) -> Choice | None:
    for sentence in _sentences_above(candidate):
        if die := exact_die(sentence.dice, candidate.labels, guessed=True):
            return Choice(die, sentence)
    return None


def near(candidate: Candidate) -> Choice | None:
    for passage in (*candidate.around.titles, *_sentences_above(candidate)):
        for each in passage.dice:
            if each.plain and candidate.fit(each.dice).near:
                return Choice(Die(each.dice, guessed=True), passage)
    return None


def digits(candidate: Candidate) -> Choice | None:
    dice = candidate.rows_dice
    has_digits = dice in ("d66", "d666") or (dice == "d100" and candidate.labels[0].startswith("0"))
    if not has_digits or not candidate.fit(dice).near:
        return None
    return Choice(Die(dice, guessed=True), candidate.draft.cite_rows())


def spelt_as_die(candidate: Candidate) -> Choice | None:
    """The header is `dX`, or the rows' die with another language's letter."""
    dice, header = candidate.rows_dice, candidate.draft.header
    spelt = _FIRST_LETTER.sub("d", header) == dice or header.casefold() in _ANY_DIE
    return (
        Choice(Die(dice, guessed=True), candidate.header)
        if spelt and dice and candidate.fit(dice).exact
        else None
    )


def distinctive(candidate: Candidate) -> Choice | None:
    dice = candidate.rows_dice
    unlike_levels = dice in UNMISTAKABLE or (dice in POLYHEDRAL and _are_weighted(candidate.labels))
    if not unlike_levels or not candidate.fit(dice).exact:
        return None
    return Choice(Die(dice, guessed=True), candidate.draft.cite_rows())


def _are_weighted(labels: list[str]) -> bool:
    """Whether single numbers are mixed with ranges, and no range is open."""
    pairs = [ranges[0] for ranges in read_labels(labels) if ranges]
    singles = sum(low == high for low, high in pairs)
    return all(None not in pair for pair in pairs) and 0 < singles < len(pairs)


def _sentences_above(candidate: Candidate) -> list[Passage]:
    """Those of the last paragraph, but for any about a statistic or a level."""
    return [
        each
        for paragraph in candidate.around.prose[-1:]
        for each in paragraph.sentences()
        if not is_a_statistic(each.text) and (speaks_of_rolling(each.text) or not says_scale(each.text))
    ]
