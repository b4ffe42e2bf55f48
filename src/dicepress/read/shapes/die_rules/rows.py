"""A die that is named nowhere, and is guessed from the rows' own numbers."""

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import HIGH_SHARE, UNMISTAKABLE, USUAL, Die
from dicepress.read.shapes.die_rules.prose import says_to_roll_below
from dicepress.read.shapes.lookalikes import results_are_figures
from dicepress.read.shapes.words import says_random, speaks_of_rolling

_USUAL_ABOVE_D4 = tuple(dice for dice in USUAL if dice != "d4")
"""Four numbered rows are too common to suggest a die."""
_USUAL_LENGTHS = (36, 40, 50, 60)
"""Long tables often have this many rows, though no common die has so many faces."""
_FEWEST_ROWS = 6


def under_roll_header(candidate: Candidate) -> Choice | None:
    """A die with a modifier, such as `d5+2`, can be found for any numbers, so it must fit better."""
    dice = _typed_dice(candidate)
    if not dice:
        return None
    fit, shifted = candidate.fit(dice), "+" in dice or "-" in dice
    if not fit.half or (shifted and fit.share < HIGH_SHARE):
        return None
    evidence = candidate.header if speaks_of_rolling(candidate.draft.header) else candidate.draft.cite_rows()
    return Choice(Die(dice, guessed=True, modified=fit.beyond > 0), evidence)


def ranges_of_usual_die(candidate: Candidate) -> Choice | None:
    return _guess(candidate) if _nears_usual_die(candidate) and _is_distinctive(candidate) else None


def faces_of_usual_die(candidate: Candidate) -> Choice | None:
    return _guess(candidate) if _nears_usual_die(candidate) and not _is_distinctive(candidate) else None


def called_random(candidate: Candidate) -> Choice | None:
    around = candidate.around
    if says_to_roll_below(around.lead) and not around.lead.dice:
        words = [around.lead]
    else:
        words = [each for each in (*around.titles, around.lead) if says_random(each.text)]
    if (
        not words
        or candidate.rows_dice not in _USUAL_ABOVE_D4
        or not candidate.fit(candidate.rows_dice).exact
    ):
        return None
    return Choice(Die(candidate.rows_dice, guessed=True), words[0])


def is_a_scale(candidate: Candidate) -> bool:
    draft = candidate.draft
    return results_are_figures(draft) and (
        candidate.rows_dice not in _USUAL_ABOVE_D4 or "%" in draft.entries[0].results[0].text
    )


def are_too_few(candidate: Candidate) -> bool:
    """Under `#`, or as bullets. A table with ranges, or with no header at all, may be shorter."""
    draft = candidate.draft
    may_be_a_list = draft.header != "" or draft.entries[0].key_holds_result
    return may_be_a_list and len(draft.entries) < _FEWEST_ROWS and not _has_fewer_rows_than_faces(candidate)


def are_unrolled_bullets(candidate: Candidate) -> bool:
    """Only dice are numbered from `01`, from 2 to 12, or from 11 to 66."""
    only_dice = candidate.labels[0].startswith("0") or candidate.rows_dice in ("2d6", "d66")
    nearby = (*candidate.around.titles, *candidate.around.prose)
    bullets = candidate.draft.entries[0].key_holds_result
    return bullets and not only_dice and not any(speaks_of_rolling(each.text) for each in nearby)


def _typed_dice(candidate: Candidate) -> str:
    """The dice that the numbers call for. Those of a list, or of one row, prove nothing."""
    return "" if candidate.is_numbered_list or len(candidate.labels) < 2 else candidate.rows_dice


def _nears_usual_die(candidate: Candidate) -> bool:
    dice = _typed_dice(candidate)
    if not dice:
        return False
    fit = candidate.fit(dice)
    usual_length = fit.exact and len(candidate.labels) in _USUAL_LENGTHS
    return fit.near and (dice in USUAL or dice in UNMISTAKABLE or usual_length)


def _is_distinctive(candidate: Candidate) -> bool:
    """Whether it is numbered as steps never are."""
    return _has_fewer_rows_than_faces(candidate) or candidate.rows_dice in UNMISTAKABLE


def _has_fewer_rows_than_faces(candidate: Candidate) -> bool:
    return len(candidate.labels) < len(faces(candidate.rows_dice))


def _guess(candidate: Candidate) -> Choice:
    return Choice(Die(candidate.rows_dice, guessed=True), candidate.draft.cite_rows())
