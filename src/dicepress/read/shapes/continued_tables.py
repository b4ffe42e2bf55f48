"""Joins the blocks of a table that is split over several."""

from collections.abc import Iterable

from dicepress.model.document import Node
from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate
from dicepress.read.shapes.die_fit import DIGIT_STEPS, exact_die
from dicepress.read.shapes.draft import Draft, Numbering
from dicepress.read.shapes.labels import ends_of
from dicepress.read.shapes.layouts import CONTINUED
from dicepress.read.shapes.naming_dice import header_dice
from dicepress.read.shapes.surroundings import Surroundings

_FIRST_ROWS, _LAST_ROWS = 3, 50
"""The rows that are searched for the lowest and highest number so far."""


def continued_by(
    drafts: list[Draft], around: Surroundings, latest: Iterable[list[Candidate]]
) -> list[Candidate]:
    """The earlier candidates that these drafts carry on, if any. `latest` starts from the nearest block.

    If other blocks come between, the header must name the die again.
    """
    for blocks_between, earlier in enumerate(latest):
        if blocks_between and not header_dice(drafts[0].header):
            break
        same_section = earlier[0].around.headings == around.headings
        if len(earlier) == len(drafts) and all(
            each.around.secret == around.secret
            and (same_section or not _fills_title_die(each))
            and _has_same_form(each.draft, draft)
            and _numbers_carry_on(each.draft, draft, adjacent=same_section and not blocks_between)
            for each, draft in zip(earlier, drafts, strict=True)
        ):
            return earlier
    return []


def join(candidate: Candidate, block: Node, rest: Draft) -> None:
    candidate.draft.entries.extend(rest.entries)
    candidate.draft.reasons.append(CONTINUED.reason("layout", rest.cite_rows()))
    candidate.parts.append((block, rest.entries))
    candidate.options = {**block.attrs, **candidate.options}


def _fills_title_die(candidate: Candidate) -> bool:
    named = [each for title in candidate.around.titles for each in title.dice]
    return bool(named) and exact_die(named, candidate.draft.labels()) is not None


def _has_same_form(first: Draft, second: Draft) -> bool:
    """Whether they are numbered in the same way, are equally wide, and have headers that agree."""
    if (
        first.numbering is Numbering.NONE
        or first.numbering is not second.numbering
        or first.name != second.name
    ):
        return False
    if len(first.entries[0].results) != len(second.entries[0].results):
        return False
    named = header_dice(first.header)
    return second.header in ("", first.header) or (bool(named) and named == header_dice(second.header))


def _numbers_carry_on(first: Draft, second: Draft, *, adjacent: bool) -> bool:
    """Whether the second starts just where the first stops. Adjacent blocks under a die may leave a gap."""
    before = ends_of([entry.label for entry in first.entries[:_FIRST_ROWS] + first.entries[-_LAST_ROWS:]])
    after = ends_of(second.labels())
    if not before or not after or _reaches_top_of_die(first.header, before[1]):
        return False
    step = after[0] - before[1]
    next_digits = before[1] % 10 == 6 and before[0] in (11, 111) and step in DIGIT_STEPS
    same_columns = second.columns == first.columns or not any(second.columns)
    may_skip = adjacent and bool(header_dice(first.header)) and same_columns
    return step == 1 or next_digits or (may_skip and after[0] > before[0] + 1)


def _reaches_top_of_die(header: str, highest: int) -> bool:
    named = header_dice(header)
    return bool(named) and highest >= faces(named[0].dice)[-1] and not named[0].modified
