"""Which candidates are dice tables: by the author's word, their own evidence, or the company they keep."""

import re
from dataclasses import replace

from dicepress.dice import die_with
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.document import Document
from dicepress.read.faces import notation, why_not_dice
from dicepress.read.shapes.candidate import Candidate
from dicepress.read.shapes.choosing import choose_die, counted_die, is_told_to_roll
from dicepress.read.shapes.company import judge_by_company
from dicepress.read.shapes.draft import Keys
from dicepress.read.shapes.fit import Die, die_of_rows, fit_of, stated_die
from dicepress.read.shapes.lists import is_tidy
from dicepress.read.shapes.lookalikes import is_scale, tells_to_roll
from dicepress.read.shapes.naming_dice import header_dice, named_dice
from dicepress.read.shapes.words import says_scale

DENIALS = ("none", "no", "false", "off")
_YES = ("true", "yes", "meant")
_CHOICES = {
    "gaps": ("meant",),
    "overlaps": ("meant",),
    "columns": ("apart", "together"),
    "modified": (*_YES, "false", "no"),
}
_PLAIN_DICE = re.compile(r"\d{0,9}d\d{1,12}")


def decide(candidates: list[Candidate], document: Document, problems: list[Diagnostic]) -> list[Candidate]:
    """Gives a die to each that has one, and returns those."""
    for candidate in candidates:
        span = Span(document.path, candidate.draft.line)
        problems.extend(_bad_options(candidate, span))
        candidate.die = _die(candidate, span, problems)
    judge_by_company([each for each in candidates if not _is_marked(each)], document)
    tables = [candidate for candidate in candidates if candidate.die]
    for table in tables:
        if table.draft.second_header is not None and not table.second_die:
            labels = list(dict.fromkeys(entry.second for entry in table.draft.entries if entry.second))
            named = header_dice(table.draft.second_header)
            table.second_die = stated_die(named, labels) if named else Die(die_of_rows(labels) or "d6", True)
    return tables


def _bad_options(candidate: Candidate, span: Span) -> list[Diagnostic]:
    return [
        error(
            "bad-value", f'"{key}" cannot be "{value}"', span, f'write "{key}={choices[0]}", or leave it out'
        )
        for key, choices in _CHOICES.items()
        if (value := candidate.options.get(f"data-{key}", choices[0]).lower()) not in choices
    ]


def _die(candidate: Candidate, span: Span, problems: list[Diagnostic]) -> Die | None:
    draft, options = candidate.draft, candidate.options
    stated = options.get("data-dice", "")
    if stated and stated.lower() not in _YES:
        named = named_dice(stated)
        if draft.second_header is not None and len(named) == 2:
            candidate.second_die = Die(named[1].dice)
            return Die(named[0].dice)
        dice = notation(stated.removesuffix("+"))
        if problem := why_not_dice(dice, span):
            problems.append(replace(problem, hints=(*problem.hints, 'or "dice=none" if it is not rolled')))
            return None
        return Die(dice, modified=stated.endswith("+"))
    if _PLAIN_DICE.fullmatch(draft.header) and (problem := why_not_dice(draft.header, span)):
        problems.extend([problem] if problem.code == "too-large" else [])
        return None
    die = choose_die(draft, candidate.around)
    if die and die.guessed and draft.keys is Keys.LISTED and not is_tidy(draft):
        die = die if is_told_to_roll(candidate.around) and not tells_to_roll(draft) else None
    if die or _is_marked(candidate):
        return die or counted_die(draft)
    return None if says_scale(draft.header) else _of_named_block(candidate)


def _is_marked(candidate: Candidate) -> bool:
    return any(candidate.options.get(f"data-{key}") for key in ("dice", *_CHOICES))


def _of_named_block(candidate: Candidate) -> Die | None:
    """Obsidian's Dice Roller rolls any list or table that has a block id. Other ids may be for links."""
    draft, options = candidate.draft, candidate.options
    if "data-block" not in options and ("data-name" not in options or draft.keys is Keys.NONE):
        return None
    die = counted_die(draft)
    fits = draft.keys is Keys.NONE or fit_of([entry.label for entry in draft.entries], die.dice).near
    if "data-block" in options:
        return die if fits else Die(die_with(len(draft.entries)), guessed=True, counted=True)
    return die if fits and not is_scale(draft) else None
