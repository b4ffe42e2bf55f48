"""The rules that say whether rows past a die's reach are meant, because something is added to the roll."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Kind
from dicepress.read.shapes.die_fit import Die, exact_die
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.naming_dice import SIDELESS
from dicepress.read.shapes.rule import Passage, Rule
from dicepress.read.shapes.words import says_add, says_scale, speaks_of_rolling

_LONGEST_NOTE = 100
_ONE = re.compile(r"(?<!\w)1(?!\w)")


@dataclass(frozen=True)
class OverrunRule(Rule):
    test: Callable[[Candidate, str], Passage | None]
    """Given the dice, gives the evidence if the rule applies."""
    sure: bool = True
    """The rows are meant. If not sure, they are a warning in place of an error."""


def with_modifier(die: Die, candidate: Candidate) -> Die:
    """The die as the first of `OVERRUN_RULES` that applies leaves it: modified, or only guessed."""
    if die.modified or not candidate.fit(die.dice).beyond:
        return die
    for rule in OVERRUN_RULES:
        if evidence := rule.test(candidate, die.dice):
            reason = rule.reason("overrun", evidence)
            return replace(die, modified=rule.sure, guessed=die.guessed or not rule.sure, overrun=reason)
    return die


def has_seventh_row(header: str, labels: Sequence[str]) -> bool:
    """Games that write `1D` keep a seventh row for those who add 1."""
    return bool(SIDELESS.match(header)) and list(labels) == list("1234567")


def _die_header(candidate: Candidate) -> str:
    """The header counts as evidence here only if it names the die."""
    return candidate.draft.header if candidate.kind is Kind.DIE_HEADER else ""


def _other_die_fits(candidate: Candidate, _dice: str) -> Passage | None:
    return next(
        (each for each in candidate.around.prose[-1:] if exact_die(each.dice, candidate.labels)), None
    )


def _both_dice_named(candidate: Candidate, dice: str) -> Passage | None:
    above = _other_die_fits(candidate, dice)
    return above if above and any(faces(each.dice) == faces(dice) for each in above.dice) else None


def _open_rows(candidate: Candidate, dice: str) -> Passage | None:
    rolls = faces(dice)
    pairs = [pair for ranges in read_labels(candidate.labels, dice) for pair in ranges or ()]
    lows_below = [low for low, high in pairs if high is not None and high < rolls[0]]
    highs_above = [high for low, high in pairs if low is not None and low > rolls[-1]]
    return candidate.draft.cite_rows() if _only_a_modifier_reaches(lows_below, highs_above) else None


def _only_a_modifier_reaches(lows_below: list[int | None], highs_above: list[int | None]) -> bool:
    if None in lows_below or None in highs_above:
        return True
    lowest = min((low for low in lows_below if low is not None), default=1)
    return lowest < 0 or (lowest == 0 and bool(highs_above))


def _header_adds(candidate: Candidate, dice: str) -> Passage | None:
    header = _die_header(candidate)
    adds = (
        header.endswith(("*", "†"))
        or says_add(header)
        or (says_scale(header) and not candidate.fit(dice).bottom)
    )
    return candidate.header if adds else None


def _seventh_row(candidate: Candidate, _dice: str) -> Passage | None:
    return candidate.header if has_seventh_row(_die_header(candidate), candidate.labels) else None


def _named_with_modifier(candidate: Candidate, dice: str) -> Passage | None:
    around = candidate.around
    for passage in (*around.titles, *around.prose[-2:], around.below):
        if any(each.modified and faces(each.dice) == faces(dice) for each in passage.dice):
            return passage
    return None


def _text_adds(candidate: Candidate, dice: str) -> Passage | None:
    """One row too many is as likely a slip as a bonus, so then the text must give the number 1."""
    beside = (*candidate.around.prose[-1:], candidate.around.below)
    enough = candidate.fit(dice).beyond > 1 or any(_ONE.search(each.text) for each in beside)
    return _words_that_add(candidate) if enough else None


def _bonus_nearby(candidate: Candidate, dice: str) -> Passage | None:
    if candidate.fit(dice).share < 1:
        return None
    around = candidate.around
    mentions = (each for each in (*around.prose, around.table_above, around.below) if says_add(each.text))
    return _words_that_add(candidate) or next(mentions, None)


def _words_that_add(candidate: Candidate) -> Passage | None:
    """A level in the header, a short note below that adds something, or a sentence that adds to a roll."""
    below = candidate.around.below
    if says_scale(_die_header(candidate)):
        return candidate.header
    if len(below.text) < _LONGEST_NOTE and says_add(below.text):
        return below
    beside = (sentence for each in (*candidate.around.prose[-1:], below) for sentence in each.sentences())
    return next(filter(_adds_to_a_roll, beside), None)


def _adds_to_a_roll(sentence: Passage) -> bool:
    """Such as "Add the dungeon's level", and unlike "It deals +1 damage"."""
    text = sentence.text
    adds_a_level = says_scale(text) and not any(map(str.isdigit, text))
    return says_add(text) and (speaks_of_rolling(text) or bool(sentence.dice) or adds_a_level)


OVERRUN_RULES = (
    OverrunRule(
        "larger-die", "The text names both this die and a larger one that the rows fit.", _both_dice_named
    ),
    OverrunRule(
        "other-die",
        "The rows fit another die in the text, so this one is in doubt.",
        _other_die_fits,
        sure=False,
    ),
    OverrunRule(
        "open-rows",
        "Rows past the die are open-ended, negative or at both ends, so they are meant.",
        _open_rows,
    ),
    OverrunRule("header-adds", "The header adds something to the roll, or points to a note.", _header_adds),
    OverrunRule("seventh-row", 'A seventh row under "1D" is for those who add 1.', _seventh_row),
    OverrunRule("named-with-modifier", "The same die is named nearby with a modifier.", _named_with_modifier),
    OverrunRule("text-adds", "The words beside the table add something to the roll.", _text_adds),
    OverrunRule(
        "bonus-nearby",
        "A bonus is mentioned nearby, so the rows past the die may be meant.",
        _bonus_nearby,
        sure=False,
    ),
)
