"""A table whose header names a die. The more else the header says, the better the rows must fit."""

import re
from collections.abc import Sequence
from dataclasses import replace

from dicepress.read.faces import faces
from dicepress.read.shapes.draft import Draft, Surroundings
from dicepress.read.shapes.fit import Die, die_of_rows, fit_of, fit_of_ranges, fitting, stated_die
from dicepress.read.shapes.labels import label_ranges, read_labels, with_word_rows
from dicepress.read.shapes.lookalikes import are_chances, is_scale
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import Named, header_dice, is_bare
from dicepress.read.shapes.words import kept_die, says_scale

_NAME = re.compile(r"([TKWNК])([1-9]\d?)")
_POOL = re.compile(r"([2-9])(d\d+)")


def headed_die(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    header, named = draft.header, header_dice(draft.header)
    if are_chances(labels) or header.startswith("+"):
        return None
    if die := fitting(named, labels) or of_a_pool(named, labels, draft, header):
        return die
    die = stated_die(named, labels)
    fit = fit_of_ranges(with_word_rows(labels, read_labels(labels, die.dice), faces(die.dice)), die.dice)
    if fit.exact:
        return die
    if not fit.near and _is_a_name(draft, fit.share):
        return None
    if _are_thresholds(labels):
        return replace(die, gaps=True)
    vague = header == "%" or not is_bare(header)
    points = _are_points(labels, die.dice)
    if not fit.near and (vague or die.modified) and points:
        return None
    if fit.share < 0.7 and not die.modified and (is_scale(draft) or (vague and says_scale(header))):
        return None if vague or not (fit.bottom or _are_wide(labels)) else die
    unread = any(label in ("…", "...") for label in labels)
    unsure = vague and not fit.close and not (fit.bottom and named[0].plain)
    return with_modifier(
        replace(die, guessed=points or unread or unsure or len(labels) == 1), labels, around, header
    )


def of_a_pool(named: Sequence[Named], labels: Sequence[str], draft: Draft, text: str) -> Die | None:
    """Several dice that are not added up: digits, a die for each column, or the best of them."""
    if len(named) > 1 and len({faces(each.dice)[-1] for each in named}) == 1:
        joined = {(6, 2): "d66", (6, 3): "d666", (10, 2): "d100"}.get((faces(named[0].dice)[-1], len(named)))
        if joined and fit_of(labels, joined).near:
            return Die(joined)
    if len(named) == 2 and all(len(faces(each.dice)) == faces(each.dice)[-1] < 10 for each in named):
        digits = "d{}*10+d{}".format(*(faces(each.dice)[-1] for each in named))
        if fit_of(labels, digits).near:
            return Die(digits)
    pool = _POOL.fullmatch(named[0].dice) if named else None
    if not pool or not fit_of(labels, pool[2]).exact:
        return None
    if kept := kept_die(text):
        return Die(pool[0] + kept)
    return Die(pool[2], apart=True) if len(draft.columns) == int(pool[1]) else None


def _is_a_name(draft: Draft, share: float) -> bool:
    """`T4` is a die in Swedish. It is a tier or a turn if `T5` is beside it, or it rolls no row."""
    found = _NAME.fullmatch(draft.header)
    if not found:
        return False
    beside = {f"{found[1]}{int(found[2]) + step}" for step in (-1, 1)} & set(draft.columns)
    return bool(beside) or not share


def _are_wide(labels: Sequence[str]) -> bool:
    return any(low != high for label in labels for low, high in label_ranges(label) or ())


def _are_thresholds(labels: Sequence[str]) -> bool:
    pairs = [ranges[0] for label in labels if (ranges := label_ranges(label))]
    return len(pairs) > 1 and all(high is None for _, high in pairs)


def _are_points(labels: Sequence[str], dice: str) -> bool:
    """A few single numbers picked from a large die, such as 1 and 20, which make no smaller die."""
    pairs = [pair for ranges in read_labels(labels, dice) for pair in ranges or ()]
    if len(faces(dice)) < 10 or len(pairs) * 2 > len(faces(dice)) or any(low != high for low, high in pairs):
        return False
    own = die_of_rows(labels)
    return not own or "+" in own or not fit_of(labels, own).near
