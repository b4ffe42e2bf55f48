"""A die named in a table's caption, in its heading, or in a heading further up."""

from collections.abc import Callable
from dataclasses import replace

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import USUAL, Die, exact_die, stated_die
from dicepress.read.shapes.die_rules.pools import pool_die
from dicepress.read.shapes.modifiers import with_modifier
from dicepress.read.shapes.naming_dice import named_dice
from dicepress.read.shapes.rule import Passage

TitleReading = Callable[[Candidate, Passage], Die | None]
"""One way to take a die from a title that names some."""

_FEWEST_ROWS_OF_USUAL_DIE = 6
_MOST_ROWS_BY_CHANCE = 12
"""More rows than this, numbered without a gap, are a table even if they make no usual die."""
_MOST_STEPS = 7
_MOST_SHARE_OF_STEPS = 0.6
"""Steps may by chance cover this much of a die in their title."""


def in_caption(reading: TitleReading, candidate: Candidate) -> Choice | None:
    return _read(reading, candidate, candidate.around.caption)


def in_heading(reading: TitleReading, candidate: Candidate) -> Choice | None:
    return _read(reading, candidate, candidate.around.heading) if candidate.around.first else None


def _read(reading: TitleReading, candidate: Candidate, title: Passage) -> Choice | None:
    die = reading(candidate, title) if title.dice else None
    return Choice(die, title) if die else None


def exact(candidate: Candidate, title: Passage) -> Die | None:
    return exact_die(title.dice, candidate.labels)


def pool(candidate: Candidate, title: Passage) -> Die | None:
    return pool_die(title, candidate)


def counts_list(candidate: Candidate, title: Passage) -> Die | None:
    """A list numbered 1 to 11 under `2d6` takes the results 2 to 12."""
    if not candidate.is_numbered_list or not _is_plain(title) or candidate.labels[0] != "1":
        return None
    die = _stated(candidate, title)
    return Die(die.dice, counted=True) if die and len(candidate.labels) == len(faces(die.dice)) else None


def modified(candidate: Candidate, title: Passage) -> Die | None:
    die = _stated(candidate, title)
    return replace(die, guessed=not _is_plain(title)) if die and die.modified else None


def near(candidate: Candidate, title: Passage) -> Die | None:
    die = _stated(candidate, title)
    if not die:
        return None
    fit = candidate.fit(die.dice)
    if fit.near:
        return replace(die, guessed=die.guessed or not _is_plain(title))
    if not fit.close or not _is_plain(title) or _is_tiny_list(candidate):
        return None
    return replace(die, guessed=die.guessed or not _is_at_edge(title) or bool(candidate.around.prose))


def wrong_die(candidate: Candidate, title: Passage) -> Die | None:
    """The rows are a whole table for another die, so the title's is probably a slip to report."""
    die = _prominent(candidate, title)
    if not die or not _is_a_whole_table(candidate) or not candidate.fit(die.dice).bottom:
        return None
    return replace(die, guessed=die.guessed or bool(candidate.around.prose))


def unfinished(candidate: Candidate, title: Passage) -> Die | None:
    """The rows cover only part of the title's die, which may instead be damage or a number of foes."""
    die = _prominent(candidate, title)
    if not die or _is_a_whole_table(candidate) or candidate.around.prose:
        return None
    fit, opens_title = candidate.fit(die.dice), bool(named_dice(title.text.partition(" ")[0]))
    if fit.beyond or (not opens_title and _may_be_steps(candidate, die)):
        return None
    return replace(die, guessed=True) if fit.half or (opens_title and _fills_own_die(candidate)) else None


def section_exact(candidate: Candidate) -> Choice | None:
    for heading in reversed(candidate.around.headings):
        if die := exact(candidate, heading):
            return Choice(die, heading)
    return None


def section_near(candidate: Candidate) -> Choice | None:
    if candidate.is_numbered_list:
        return None
    for heading in reversed(candidate.around.headings):
        for dice in (each.dice for each in heading.dice if each.plain and each.at_edge):
            fit = candidate.fit(dice)
            if fit.near or (fit.close and candidate.rows_dice not in USUAL):
                return (
                    None
                    if _prose_has_the_die(candidate)
                    else Choice(Die(dice, guessed=not fit.near), heading)
                )
    return None


def caption_explained_by_steps(candidate: Candidate) -> Passage | None:
    caption = candidate.around.caption
    return caption if _is_explained_by_steps(candidate, caption) else None


def title_explained_by_steps(candidate: Candidate) -> Passage | None:
    return next(
        (title for title in candidate.around.titles if _is_explained_by_steps(candidate, title)), None
    )


def _is_explained_by_steps(candidate: Candidate, title: Passage) -> bool:
    """As under "Saves (d20 + Wits)", with a paragraph and then a numbered list."""
    if not (candidate.is_numbered_list and candidate.around.prose and title.dice):
        return False
    fits = any(reading(candidate, title) for reading in (exact, pool, counts_list))
    return not fits and modified(candidate, title) is not None


def _stated(candidate: Candidate, title: Passage) -> Die | None:
    """The title's die, unless the rows exactly fit one in the prose."""
    if _prose_has_the_die(candidate):
        return None
    return with_modifier(stated_die(title.dice, candidate.labels), candidate)


def _prominent(candidate: Candidate, title: Passage) -> Die | None:
    """As `_stated`, if the die stands where a title's own die does. Only then may the rows fit it badly."""
    prominent = _is_plain(title) and _is_at_edge(title) and not _is_tiny_list(candidate)
    return _stated(candidate, title) if prominent else None


def _prose_has_the_die(candidate: Candidate) -> bool:
    return any(exact_die(paragraph.dice, candidate.labels) for paragraph in candidate.around.prose)


def _is_plain(title: Passage) -> bool:
    return all(each.plain for each in title.dice)


def _is_at_edge(title: Passage) -> bool:
    return all(each.at_edge for each in title.dice)


def _is_tiny_list(candidate: Candidate) -> bool:
    return candidate.is_numbered_list and len(candidate.labels) <= 2


def _fills_own_die(candidate: Candidate) -> bool:
    return bool(candidate.rows_dice) and candidate.fit(candidate.rows_dice).exact


def _is_a_whole_table(candidate: Candidate) -> bool:
    count = len(candidate.labels)
    usual = candidate.rows_dice in USUAL and count >= _FEWEST_ROWS_OF_USUAL_DIE
    return _fills_own_die(candidate) and (usual or count > _MOST_ROWS_BY_CHANCE)


def _may_be_steps(candidate: Candidate, die: Die) -> bool:
    """Steps are a numbered list that covers little of the die, or that is a few whole sentences."""
    fit, entries = candidate.fit(die.dice), candidate.draft.entries
    if not candidate.is_numbered_list or fit.ends:
        return False
    sentences = any(entry.results[0].text.endswith((".", "。")) for entry in entries)
    return fit.share <= _MOST_SHARE_OF_STEPS or (sentences and len(entries) <= _MOST_STEPS)
