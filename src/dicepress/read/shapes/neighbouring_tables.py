"""Reviews that judge a doubtful candidate by the others in its file. Any that has options is left alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from dicepress.model.document import Document
from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Change, File, Kind
from dicepress.read.shapes.die_fit import USUAL, Die
from dicepress.read.shapes.draft import Numbering
from dicepress.read.shapes.lookalikes import (
    has_long_items,
    is_outline,
    results_are_figures,
    rising_columns,
    rows_that_say_roll,
    sign_of_sequence,
)
from dicepress.read.shapes.options import table_option
from dicepress.read.shapes.rule import Passage
from dicepress.read.shapes.words import says_add, says_scale, says_steps, sentences, speaks_of_rolling

# The first number of a list, and its length.
_LONG_LISTS = (*(("1", length) for length in (20, 30, 36, 40, 50, 60, 100)), ("11", 36), ("2", 11), ("3", 16))
_SHORT_LISTS = tuple(("1", length) for length in (6, 8, 10, 12))
_SEVERAL = 3
"""This many tables that are alike show a habit of the author's."""
_WORD = re.compile(r"[^\W\d_]{4,}")
_STEM_LENGTH = 6


def header_seldom_rolled(file: File) -> Iterator[Change]:
    for group in _by_unknown_header(file):
        if sum(each.die is not None for each in group) * 2 < len(group):
            for each in group:
                if each.die and each.die.guessed and "data-block" not in each.options:
                    yield Change(each, None, each.header)


def header_mostly_rolled(file: File) -> Iterator[Change]:
    for group in _by_unknown_header(file):
        if sum(each.die is not None for each in group) * 2 > len(group):
            for each in (each for each in group if not each.die and not results_are_figures(each.draft)):
                if each.rows_dice in USUAL and each.fit(each.rows_dice).near:
                    yield Change(each, Die(each.rows_dice, guessed=True), each.header)


def like_table_above(file: File) -> Iterator[Change]:
    """One sentence may name the die for several tables that follow it."""
    for above, each in pairwise(_without_options(file, Numbering.TYPED)):
        if each.die or not above.die or above.header.dice or each.around.prose:
            continue
        if (
            above.around.headings == each.around.headings
            and each.labels == above.labels
            and not _is_lookalike(each)
        ):
            die = Die(above.die.dice, guessed=True, modified=above.die.modified)
            yield Change(each, die, Passage(place="the table above", line=above.draft.line))


def set_of_lists(file: File) -> Iterator[Change]:
    lists = _without_options(file, Numbering.LISTED)
    rolled = sum(each.die is not None for each in lists)
    short = [each for each in lists if _is_unclaimed_list(each, _SHORT_LISTS) and not _may_be_steps(each)]
    lengths = Counter(len(each.labels) for each in short)
    for each in short:
        if max(rolled, lengths[len(each.labels)]) >= _SEVERAL:
            yield Change(each, each.default_die(), each.draft.cite_rows())


def long_list(file: File) -> Iterator[Change]:
    for each in _without_options(file, Numbering.LISTED):
        if _is_unclaimed_list(each, _LONG_LISTS):
            yield Change(each, each.default_die(), each.draft.cite_rows())


def overrun_in_doubt(file: File) -> Iterator[Change]:
    """One other table has the same overrun, a sentence gives this one a bonus, or its figures rise."""
    overruns = [(each, die, alike) for each, die, alike in _overruns(file) if alike < _SEVERAL]
    bonuses = _stems_of_bonuses(file.document) if overruns else set()
    for each, die, alike in overruns:
        names = " ".join((*(title.text for title in each.around.titles), *each.draft.columns))
        if alike > 1 or bonuses & _stems(names) or rising_columns(each.draft):
            yield Change(each, replace(die, guessed=True), each.draft.cite_rows())


def shared_overrun(file: File) -> Iterator[Change]:
    for each, die, alike in _overruns(file):
        if alike >= _SEVERAL:
            yield Change(each, replace(die, modified=True), each.draft.cite_rows())


def _without_options(file: File, numbering: Numbering) -> list[Candidate]:
    return [each for each in file.candidates if each.draft.numbering is numbering and not table_option(each)]


def _by_unknown_header(file: File) -> list[list[Candidate]]:
    """A word that we do not know means "roll" or "level" throughout a file, so most of its tables decide."""
    groups: dict[str, list[Candidate]] = defaultdict(list)
    for each in _without_options(file, Numbering.TYPED):
        if each.kind is Kind.UNKNOWN_HEADER:
            groups[each.draft.header.casefold()].append(each)
    return list(groups.values())


def _is_lookalike(candidate: Candidate) -> bool:
    draft = candidate.draft
    levels = says_scale(draft.header) or results_are_figures(draft) or rising_columns(draft) > 0
    return levels or sign_of_sequence(draft, candidate.around) is not None


def _is_unclaimed_list(candidate: Candidate, extents: tuple[tuple[str, int], ...]) -> bool:
    """Whether it has no die, is numbered in one of these ways, and is not plainly steps or contents."""
    return (
        not candidate.die
        and (candidate.labels[0], len(candidate.labels)) in extents
        and not has_long_items(candidate.draft)
        and not any(says_steps(title.text) for title in candidate.around.titles)
        and not is_outline(candidate.draft)
    )


def _may_be_steps(candidate: Candidate) -> bool:
    return candidate.around.lead.ends_in_colon() or rows_that_say_roll(candidate.draft) > 1


def _overruns(file: File) -> list[tuple[Candidate, Die, int]]:
    """Each table that fills its die and goes on, with its die and how many such tables end as it does."""
    found = [
        (each, each.die, (faces(each.die.dice)[-1], each.labels[-1]))
        for each in _without_options(file, Numbering.TYPED)
        if each.die and not each.die.modified and _runs_past(each, each.die)
    ]
    alike = Counter(ending for _, _, ending in found)
    return [(each, die, alike[ending]) for each, die, ending in found]


def _runs_past(candidate: Candidate, die: Die) -> bool:
    fit = candidate.fit(die.dice)
    return fit.beyond > 0 and fit.share == 1 and fit.bottom and candidate.rows_dice not in USUAL


def _stems_of_bonuses(document: Document) -> set[str]:
    """The stems of the words of each sentence that adds something to a roll."""
    prose = (node.text() for node in document.tree.walk() if node.tag in ("p", "li"))
    adding = (part for text in prose if says_add(text) for part in sentences(text) if says_add(part))
    return _stems(" ".join(filter(speaks_of_rolling, adding)))


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LENGTH] for word in _WORD.findall(text.casefold()) if not speaks_of_rolling(word)}
