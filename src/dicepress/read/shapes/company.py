"""What the rest of a file says of a table that is doubtful by itself."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise

from dicepress.model.document import Document
from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate
from dicepress.read.shapes.choosing import counted_die
from dicepress.read.shapes.draft import Keys
from dicepress.read.shapes.fit import USUAL, Die, die_of_rows, fit_of
from dicepress.read.shapes.lists import is_tidy
from dicepress.read.shapes.lookalikes import is_outline, is_scale, is_sequence, rising_columns, tells_to_roll
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.words import (
    says_add,
    says_nothing,
    says_roll,
    says_scale,
    says_steps,
    sentences,
    speaks_of_rolling,
)

_LONG_LISTS = (*(("1", length) for length in (20, 30, 36, 40, 50, 60, 100)), ("11", 36), ("2", 11), ("3", 16))
_SHORT_LISTS = tuple(("1", length) for length in (6, 8, 10, 12))
"""The first number of each, and its length."""
_COMPANY = 3
_WORD = re.compile(r"[^\W\d_]{4,}")


def judge_by_company(candidates: list[Candidate], document: Document) -> None:
    """Gives, changes or takes away their dice."""
    typed = [each for each in candidates if each.draft.keys is Keys.TYPED]
    _by_header(typed)
    _by_neighbour(typed)
    _by_length([each for each in candidates if each.draft.keys is Keys.LISTED])
    _by_overrun(typed, document)


def _by_header(tables: list[Candidate]) -> None:
    """A word that we do not know means "roll" or "level" throughout, so the most of its tables decide."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for each in tables:
        header = each.draft.header
        if not (header_dice(header) or says_roll(header) or says_nothing(header) or says_scale(header)):
            groups[header.casefold()].append(each)
    for group in groups.values():
        rolled = sum(each.die is not None for each in group)
        for each in group:
            if rolled * 2 < len(group) and each.die and each.die.guessed and "data-block" not in each.options:
                each.die = None
            elif rolled * 2 > len(group) and not each.die and not is_scale(each.draft):
                dice = die_of_rows(each.labels())
                each.die = Die(dice, True) if dice in USUAL and fit_of(each.labels(), dice).near else None


def _by_neighbour(tables: list[Candidate]) -> None:
    """One sentence may name the die for several tables that follow it, numbered alike."""
    for above, each in pairwise(tables):
        if each.die or not above.die or header_dice(above.draft.header) or each.around.prose:
            continue
        draft, beside = each.draft, above.around.headings == each.around.headings
        unlike = says_scale(draft.header) or is_scale(draft) or rising_columns(draft)
        if beside and each.labels() == above.labels() and not unlike and not is_sequence(draft, each.around):
            each.die = Die(above.die.dice, True, above.die.modified)


def _by_length(lists: list[Candidate]) -> None:
    """A numbered list that names no die is a table if it is too long for steps, or one of a set."""
    sure = sum(each.die is not None for each in lists)
    maybe = [
        each
        for each in lists
        if not each.die
        and _extent(each) in _LONG_LISTS + _SHORT_LISTS
        and is_tidy(each.draft)
        and not any(map(says_steps, each.around.titles()))
        and not is_outline(each.draft)
    ]
    short = {each for each in maybe if _extent(each) in _SHORT_LISTS and not _may_be_steps(each)}
    lengths = Counter(len(each.draft.entries) for each in short)
    for each in maybe:
        length = len(each.draft.entries)
        if _extent(each) in _LONG_LISTS or (each in short and max(sure, lengths[length]) >= _COMPANY):
            each.die = counted_die(each.draft)


def _extent(candidate: Candidate) -> tuple[str, int]:
    return candidate.draft.entries[0].label, len(candidate.draft.entries)


def _may_be_steps(candidate: Candidate) -> bool:
    return candidate.around.lead().endswith((":", "：")) or tells_to_roll(candidate.draft) > 1


def _by_overrun(tables: list[Candidate], document: Document) -> None:
    """Rows past the die are meant if several tables have the same, or a sentence gives this one a bonus."""
    over = [
        (each, each.die, (faces(each.die.dice)[-1], each.labels()[-1]))
        for each in tables
        if each.die and not each.die.modified and _overruns(each.labels(), each.die)
    ]
    alike = Counter(key for _, _, key in over)
    bonuses = _words_of_bonuses(document) if over else set()
    for each, die, key in over:
        names = " ".join((*each.around.titles(), *each.draft.columns))
        if alike[key] >= _COMPANY:
            each.die = replace(die, modified=True)
        elif alike[key] > 1 or bonuses & _stems(names) or rising_columns(each.draft):
            each.die = replace(die, guessed=True)


def _overruns(labels: list[str], die: Die) -> bool:
    fit = fit_of(labels, die.dice)
    return fit.beyond > 0 and fit.share == 1 and fit.bottom and die_of_rows(labels) not in USUAL


def _words_of_bonuses(document: Document) -> set[str]:
    """Those of each sentence that adds something to a roll."""
    prose = (node.text() for node in document.tree.walk() if node.tag in ("p", "li"))
    adding = (part for text in prose if says_add(text) for part in sentences(text) if says_add(part))
    return _stems(" ".join(filter(speaks_of_rolling, adding)))


def _stems(text: str) -> set[str]:
    return {word[:6] for word in _WORD.findall(text.casefold()) if not speaks_of_rolling(word)}
