"""A die named in the header. The more else the header says, the better the rows must fit."""

import re
from dataclasses import replace

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import (
    NEAR_SHARE,
    Die,
    Fit,
    exact_die,
    fit_of_ranges,
    stated_die,
)
from dicepress.read.shapes.die_rules.pools import pool_die
from dicepress.read.shapes.labels import has_ranges, label_ranges, read_labels
from dicepress.read.shapes.lookalikes import results_are_figures
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import is_bare
from dicepress.read.shapes.word_rows import with_word_rows
from dicepress.read.shapes.words import says_scale

_TIER_OR_DIE = re.compile(r"([TKWNК])([1-9]\d?)")
_LARGE_DIE = 10
_ELLIPSES = ("…", "...")


def exact(candidate: Candidate) -> Choice | None:
    die = exact_die(candidate.header.dice, candidate.labels)
    return Choice(die, candidate.header) if die else None


def pool(candidate: Candidate) -> Choice | None:
    die = pool_die(candidate.header, candidate)
    return Choice(die, candidate.header) if die else None


def with_words(candidate: Candidate) -> Choice | None:
    die, fit = _die_and_fit(candidate)
    return Choice(die, candidate.header) if fit.exact else None


def thresholds(candidate: Candidate) -> Choice | None:
    pairs = [ranges[0] for label in candidate.labels if (ranges := label_ranges(label))]
    if len(pairs) < 2 or any(high is not None for _, high in pairs):
        return None
    return Choice(replace(_die_and_fit(candidate)[0], gaps=True), candidate.header)


def modified(candidate: Candidate) -> Choice | None:
    return inexact(candidate) if _die_and_fit(candidate)[0].modified else None


def inexact(candidate: Candidate) -> Choice:
    die, fit = _die_and_fit(candidate)
    if not _may_be_a_scale(candidate, die, fit):
        die = with_modifier(replace(die, guessed=_is_doubtful(candidate, die, fit)), candidate)
    return Choice(die, candidate.header)


def is_a_name(candidate: Candidate) -> bool:
    """`T4` is a die in Swedish. It is a tier or a turn if `T5` is beside it, or it rolls no row."""
    found = _TIER_OR_DIE.fullmatch(candidate.draft.header)
    if not found:
        return False
    _, fit = _die_and_fit(candidate)
    neighbours = {f"{found[1]}{int(found[2]) + step}" for step in (-1, 1)}
    return not fit.near and (not fit.share or not neighbours.isdisjoint(candidate.draft.columns))


def are_targets(candidate: Candidate) -> bool:
    die, fit = _die_and_fit(candidate)
    return not fit.near and (_is_vague(candidate) or die.modified) and _are_points(candidate, die)


def is_a_scale(candidate: Candidate) -> bool:
    """Under a bare die, rows that start where it does or have ranges are a table with gaps."""
    die, fit = _die_and_fit(candidate)
    has_gaps = not _is_vague(candidate) and (fit.bottom or has_ranges(candidate.labels))
    return _may_be_a_scale(candidate, die, fit) and not has_gaps


def _die_and_fit(candidate: Candidate) -> tuple[Die, Fit]:
    """The header's die, and how the rows fit it once those labelled with words have their rolls."""
    labels = candidate.labels
    die = stated_die(candidate.header.dice, labels)
    ranges = with_word_rows(labels, read_labels(labels, die.dice), faces(die.dice))
    return die, fit_of_ranges(ranges, die.dice)


def _is_vague(candidate: Candidate) -> bool:
    """Whether the header is `%`, or has other words beside its die."""
    return candidate.draft.header == "%" or not is_bare(candidate.draft.header)


def _may_be_a_scale(candidate: Candidate, die: Die, fit: Fit) -> bool:
    if fit.share >= NEAR_SHARE or die.modified:
        return False
    return results_are_figures(candidate.draft) or (
        _is_vague(candidate) and says_scale(candidate.draft.header)
    )


def _is_doubtful(candidate: Candidate, die: Die, fit: Fit) -> bool:
    abridged = len(candidate.labels) == 1 or any(label in _ELLIPSES for label in candidate.labels)
    plausible = fit.close or (fit.bottom and candidate.header.dice[0].plain)
    return abridged or _are_points(candidate, die) or (_is_vague(candidate) and not plausible)


def _are_points(candidate: Candidate, die: Die) -> bool:
    """Whether the rows are a few single numbers of a large die, such as 1 and 20, and make no smaller die."""
    pairs = [pair for ranges in read_labels(candidate.labels, die.dice) for pair in ranges or ()]
    size = len(faces(die.dice))
    if size < _LARGE_DIE or len(pairs) * 2 > size or any(low != high for low, high in pairs):
        return False
    own = candidate.rows_dice
    return not own or "+" in own or not candidate.fit(own).near
