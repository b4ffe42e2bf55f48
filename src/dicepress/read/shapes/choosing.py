"""Which die a table rolls, if any. The nearer a die is named, the less well the rows need fit it."""

import re
from dataclasses import replace
from itertools import pairwise

from dicepress.dice import die_with
from dicepress.read.faces import faces
from dicepress.read.shapes.draft import Draft, Keys, Surroundings
from dicepress.read.shapes.fit import USUAL, Die, die_of_rows, fit_of, fitting, stated_die
from dicepress.read.shapes.headed import headed_die, of_a_pool
from dicepress.read.shapes.labels import read_labels
from dicepress.read.shapes.lookalikes import (
    are_amounts,
    are_chances,
    are_modifiers,
    are_scores,
    are_widening,
    counts_hit_dice,
    is_scale,
    is_sequence,
    rising_columns,
    tells_to_roll,
)
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import Named, header_dice, named_dice
from dicepress.read.shapes.words import (
    says_nothing,
    says_random,
    says_roll,
    says_scale,
    says_steps,
    says_value,
    sentences,
    speaks_of_rolling,
)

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
    if are_chances(labels) or are_amounts(labels):
        return None
    rolled = draft.keys is Keys.PROVEN or says_roll(draft.header)
    if not rolled and says_scale(draft.header):
        told = says_value(draft.header) and is_told_to_roll(around) and not are_scores(labels)
        return _from_prose(draft, labels, around) if told and not is_scale(draft) else None
    if not rolled and counts_hit_dice(draft) and len(draft.columns) > 1:
        return None
    if rolled or says_nothing(draft.header):
        return (
            _from_titles(draft, labels, around)
            or _from_prose(draft, labels, around)
            or _from_beside(draft, labels, around)
            or _from_rows(draft, labels, around)
            or _from_words(draft, labels, around)
        )
    return _under_unknown_header(draft, labels, around) or _from_words(draft, labels, around)


def is_told_to_roll(around: Surroundings) -> bool:
    return speaks_of_rolling(around.lead()) and bool(named_dice(around.lead()))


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
    if whole and ((own in USUAL and len(labels) >= 6) or len(labels) > 12):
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
        if fit.near or (fit.close and die_of_rows(labels) not in USUAL):
            return Die(each.dice, guessed=not fit.near)
    return None


def _from_prose(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    listed = draft.keys is Keys.LISTED
    if listed and _are_steps(draft, around):
        return None
    prose = (part for text in around.prose[-3:] for part in sentences(text))
    if listed:
        prose = (part for part in prose if part == around.lead() or speaks_of_rolling(part))
    named = _named_in(*(part for part in prose if not _is_a_measure(part)))[::-1]
    if die := fitting(named, labels, guessed=True):
        return die
    last = _named_in(*(text[-_LAST_WORDS:] for text in around.prose[-1:]))
    for each in named:
        fit = fit_of(labels, each.dice)
        die = with_modifier(Die(each.dice, True, each.modified), labels, around)
        if not listed and fit.share >= 0.5 and die.modified:
            return die
        just_named = any(each.dice == other.dice for other in last) and len(labels) > 6
        if fit.near or (just_named and fit.close and die_of_rows(labels) not in USUAL):
            return Die(each.dice, True)
    return None


def _is_a_measure(sentence: str) -> bool:
    """Its dice are those of `Hit die: d10`, or of `d4 damage`."""
    words = sentence.split()
    followed = [says_scale(after) for word, after in pairwise([*words, ""]) if named_dice(word)]
    return (_is_stated(sentence) and says_scale(sentence)) or (bool(followed) and all(followed))


def _are_steps(draft: Draft, around: Surroundings) -> bool:
    """A die in the sentence that leads to a list is the list's own, unless that sentence speaks of steps."""
    lead = around.lead()
    if named_dice(lead):
        told = speaks_of_rolling(lead) or (lead.endswith((":", "：")) and not says_steps(lead))
        return not told and is_sequence(draft, around)
    return is_sequence(draft, around) or (
        tells_to_roll(draft) > 0 and not speaks_of_rolling(" ".join(around.prose))
    )


def _from_beside(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """The die is in the header of the results, or in a caption below."""
    below = around.after if len(around.after) < 80 and draft.keys is not Keys.LISTED else ""
    return fitting(_named_in(*draft.columns[:1], below), labels, guessed=True)


def _from_rows(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    if draft.keys is Keys.LISTED or len(labels) < 2 or not (dice := die_of_rows(labels)):
        return None
    fit = fit_of(labels, dice)
    if says_roll(draft.header) or draft.keys is Keys.PROVEN:
        shifted = ("+" in dice or "-" in dice) and fit.share < 0.8
        counts = is_scale(draft) and (dice not in USUAL[1:] or "%" in draft.entries[0].results[0].text)
        return Die(dice, True, fit.beyond > 0) if fit.share >= 0.5 and not shifted and not counts else None
    ranged = len(labels) < len(faces(dice))
    usual = dice in USUAL or dice in _UNMISTAKABLE or (fit.exact and len(labels) in (36, 40, 50, 60))
    few = (draft.header != "" or draft.entries[0].whole) and len(labels) < 6 and not ranged
    blank = not any(cell.text for entry in draft.entries for cell in entry.results)
    if not usual or not fit.near or few or blank or is_scale(draft) or rising_columns(draft) > 1:
        return None
    if ranged or dice in _UNMISTAKABLE:
        spoken = any(map(speaks_of_rolling, (*around.titles(), *around.prose)))
        bullets = draft.entries[0].whole and not labels[0].startswith("0") and dice not in ("2d6", "d66")
        return Die(dice, True) if spoken or not bullets else None
    return None if is_sequence(draft, around) else Die(dice, True)


def _from_words(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """No die is named, but the title says "random", or the sentence above says to roll."""
    lead = around.lead()
    told = speaks_of_rolling(lead) and lead.endswith((":", "：")) and not named_dice(lead)
    if not (told or any(map(says_random, (*around.titles(), lead)))):
        return None
    dice = die_of_rows(labels)
    if dice not in USUAL[1:] or not fit_of(labels, dice).exact or is_scale(draft) or rising_columns(draft):
        return None
    steps = is_sequence(draft, around) or (draft.keys is Keys.LISTED and tells_to_roll(draft))
    return None if steps else Die(dice, True)


def _under_unknown_header(draft: Draft, labels: list[str], around: Surroundings) -> Die | None:
    """The header may mean "roll" or "level", so the rows must fit and something must back them."""
    rising = rising_columns(draft)
    if is_scale(draft) or rising > 1:
        return None
    if titled := fitting([each for each in _named_in(*around.titles()) if each.plain], labels):
        return titled
    if rising or are_scores(labels):
        return None
    prose = [part for text in around.prose[-1:] for part in sentences(text) if not _is_stated(part)]
    prose = [part for part in prose if speaks_of_rolling(part) or not says_scale(part)]
    if die := fitting(_named_in(*prose), labels, guessed=True):
        return die
    for each in _named_in(*around.titles(), *prose):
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
    weighted = dice in USUAL[:6] and closed and 0 < singles < len(rows) and not are_widening(labels)
    respelt = re.sub(r"^1?[^\W\d]", "d", draft.header)
    spelt = respelt == dice or draft.header.casefold() in ("dx", "d?", "dn", "wx")
    unmistakable = dice in _UNMISTAKABLE and not are_widening(labels)
    return Die(dice, True) if fit.exact and (unmistakable or weighted or spelt) else None


def _is_stated(sentence: str) -> bool:
    """`Hit die: d10` is about a class, and not about the table below."""
    label, colon, value = sentence.partition(":")
    return bool(colon and named_dice(value.strip().partition(" ")[0])) and not says_roll(label)


def _for_unnumbered(draft: Draft, around: Surroundings) -> Die | None:
    """Rows with no numbers must be as many as the die has results."""
    for each in _named_in(draft.header, *around.titles()):
        if each.plain and each.outer and len(faces(each.dice)) == len(draft.entries):
            return Die(each.dice)
    lead = around.lead()
    if draft.columns or _is_a_measure(lead) or not (speaks_of_rolling(lead) and lead.endswith((":", "："))):
        return None
    counts = (each.dice for each in named_dice(lead) if len(faces(each.dice)) == len(draft.entries) > 3)
    return next((Die(dice, guessed=True) for dice in counts if not tells_to_roll(draft)), None)


def counted_die(draft: Draft) -> Die:
    """For a table that its author marked as rollable without naming a die."""
    labels = [entry.label for entry in draft.entries]
    dice = "" if draft.keys is Keys.NONE else die_of_rows(labels)
    return Die(dice or die_with(len(labels)), True, bool(dice and fit_of(labels, dice).beyond))
