"""Which die a table rolls, if any. The nearer a die is named, the less well the rows need fit it."""

import re
from dataclasses import replace

from dicepress.dice import die_with
from dicepress.read.faces import faces
from dicepress.read.shapes.draft import Draft, Keys, Surroundings
from dicepress.read.shapes.fit import (
    Die,
    are_amounts,
    are_chances,
    are_modifiers,
    die_of_rows,
    fit_of,
    fitting,
    is_scale,
    stated_die,
)
from dicepress.read.shapes.headed import headed_die, of_a_pool
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import Named, header_dice, named_dice
from dicepress.read.shapes.words import says_nothing, says_roll, says_scale

_USUAL = ("d4", "d6", "d8", "d10", "d12", "d20", "d30", "d100", "d1000", "2d4", "2d6", "2d8", "2d10", "3d6")
_UNMISTAKABLE = ("d66", "d666", "d100", "2d6")
"""Few scales of levels or scores are numbered like these."""
_LAST_WORDS = 25


def choose_die(draft: Draft, around: Surroundings) -> Die | None:
    labels = [entry.label for entry in draft.entries]
    if draft.keys is Keys.NONE:
        return _for_unnumbered(draft, around)
    if are_modifiers(labels):
        return None
    if header_dice(draft.header):
        return headed_die(draft, labels, around)
    if (
        (draft.keys is not Keys.PROVEN and says_scale(draft.header))
        or are_chances(labels)
        or are_amounts(labels)
    ):
        return None
    if draft.keys is Keys.PROVEN or says_roll(draft.header) or says_nothing(draft.header):
        return (
            _from_titles(draft, labels, around)
            or _from_prose(draft, labels, around)
            or _from_beside(draft, labels, around)
            or _from_rows(draft, labels)
        )
    return _under_unknown_header(draft, labels, around)


def _named_in(*texts: str) -> list[Named]:
    return [each for text in texts for each in named_dice(text)]


def _from_titles(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    listed = draft.keys is Keys.LISTED
    for title in around.titles():
        named = named_dice(title)
        if die := fitting(named, labels) or of_a_pool(named, labels, draft, title):
            return die
        if not named or fitting(_named_in(*around.prose), labels):
            continue
        die = with_modifier(stated_die(named, labels), labels, around)
        fit, plain = fit_of(labels, die.dice), all(each.plain for each in named)
        if listed and plain and labels[0] == "1" and len(labels) == len(faces(die.dice)):
            return Die(die.dice, counted=True)
        if die.modified:
            return None if listed and around.prose else Die(die.dice, not plain, True)
        if listed and not (plain and len(labels) > 2) and not fit.near:
            continue
        outer = plain and all(each.outer for each in named)
        if fit.near or (plain and fit.close):
            sure = plain and (fit.near or (outer and not around.prose))
            return replace(die, guessed=die.guessed or not sure)
        if outer and (wrong := _as_wrong_die(die, draft, labels, around, title)):
            return wrong
    return _from_outer_headings(draft, labels, around)


def _as_wrong_die(die: Die, draft: Draft, labels: list[str], around: Surroundings, title: str) -> Die | None:
    """A title's die that fits badly may be damage, a number of foes, or the roll that some steps explain."""
    own, fit = die_of_rows(labels), fit_of(labels, die.dice)
    whole = bool(own) and fit_of(labels, own).exact
    if whole and ((own in _USUAL and len(labels) >= 6) or len(labels) > 12):
        return replace(die, guessed=die.guessed or bool(around.prose)) if fit.bottom else None
    leads = bool(named_dice(title.partition(" ")[0]))
    steps = (
        draft.keys is Keys.LISTED and not leads and not fit.ends and not _are_many_or_terse(draft, fit.share)
    )
    if around.prose or fit.beyond or steps:
        return None
    return replace(die, guessed=True) if fit.share >= 0.5 or (whole and leads) else None


def _are_many_or_terse(draft: Draft, share: float) -> bool:
    """Steps are few, and are sentences."""
    terse = not any(entry.results[0].text.endswith((".", "。")) for entry in draft.entries)
    return share > 0.6 and (terse or len(draft.entries) > 7)


def _from_outer_headings(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """One die may stand for all the tables of a section."""
    named = _named_in(*reversed(around.headings))
    if (die := fitting(named, labels)) or draft.keys is Keys.LISTED:
        return die
    if fitting(_named_in(*around.prose), labels):
        return None
    for each in (each for each in named if each.plain and each.outer):
        fit = fit_of(labels, each.dice)
        if fit.near or (fit.close and die_of_rows(labels) not in _USUAL):
            return Die(each.dice, guessed=not fit.near)
    return None


def _from_prose(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    listed = draft.keys is Keys.LISTED
    named = _named_in(*around.prose[-3:])[::-1]
    if die := fitting(named, labels, guessed=True):
        return die
    last = _named_in(*(text[-_LAST_WORDS:] for text in around.prose[-1:]))
    for each in named:
        fit = fit_of(labels, each.dice)
        die = with_modifier(Die(each.dice, True, each.modified), labels, around)
        if not listed and fit.share >= 0.5 and die.modified:
            return die
        just_named = any(each.dice == other.dice for other in last) and len(labels) > 6
        if fit.near or (just_named and fit.close and die_of_rows(labels) not in _USUAL):
            return Die(each.dice, True)
    return None


def _from_beside(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """The die is in the header of the results, or in a caption below."""
    below = around.after if len(around.after) < 80 and draft.keys is not Keys.LISTED else ""
    return fitting(_named_in(*draft.columns[:1], below), labels, guessed=True)


def _from_rows(draft: Draft, labels: list[str]) -> Die | None:
    if draft.keys is Keys.LISTED or len(labels) < 2 or not (dice := die_of_rows(labels)):
        return None
    fit = fit_of(labels, dice)
    if says_roll(draft.header) or draft.keys is Keys.PROVEN:
        shifted = ("+" in dice or "-" in dice) and fit.share < 0.8
        counts = is_scale(draft) and dice not in _USUAL[1:]
        return Die(dice, True, fit.beyond > 0) if fit.share >= 0.5 and not shifted and not counts else None
    ranged = len(labels) < len(faces(dice))
    usual = dice in _USUAL or dice in _UNMISTAKABLE or (fit.exact and len(labels) in (36, 40, 50, 60))
    few = draft.header != "" and len(labels) < 6 and not ranged
    blank = not any(cell.text for entry in draft.entries for cell in entry.results)
    return Die(dice, True) if usual and fit.near and not (few or blank or is_scale(draft)) else None


def _under_unknown_header(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """The header may mean "roll" or "level", so the rows must fit and something must back them."""
    if is_scale(draft):
        return None
    if titled := fitting([each for each in _named_in(*around.titles()) if each.plain], labels):
        return titled
    if die := fitting(_named_in(*around.prose[-1:]), labels, guessed=True):
        return die
    for each in _named_in(*around.titles(), *around.prose[-1:]):
        if each.plain and fit_of(labels, each.dice).near:
            return Die(each.dice, True)
    dice = die_of_rows(labels)
    if not dice:
        return None
    fit = fit_of(labels, dice)
    if fit.near and (dice in ("d66", "d666") or (dice == "d100" and labels[0].startswith("0"))):
        return Die(dice, True)
    rows = [ranges[0] for ranges in read_labels(labels) if ranges]
    singles = sum(low == high for low, high in rows)
    closed = all(None not in pair for pair in rows)
    weighted = dice in _USUAL[:6] and closed and 0 < singles < len(rows)
    respelt = re.sub(r"^1?[^\W\d]", "d", draft.header)
    spelt = respelt == dice or draft.header.casefold() in ("dx", "d?", "dn", "wx")
    return Die(dice, True) if fit.exact and (dice in _UNMISTAKABLE or weighted or spelt) else None


def _for_unnumbered(draft: Draft, around: Surroundings) -> Die | None:
    """Rows with no numbers must be as many as the die has results."""
    for each in _named_in(draft.header, *around.titles()):
        if each.plain and each.outer and len(faces(each.dice)) == len(draft.entries):
            return Die(each.dice)
    return None


def counted_die(draft: Draft) -> Die:
    """For a table that its author marked as rollable without naming a die."""
    labels = [entry.label for entry in draft.entries]
    dice = "" if draft.keys is Keys.NONE else die_of_rows(labels)
    return Die(dice or die_with(len(labels)), guessed=True)
