"""The record of each table or list that was turned down, with how its author can overrule that."""

from dicepress.model.diagnostic import Span
from dicepress.model.document import Node
from dicepress.model.reasons import Rejection
from dicepress.read.faces import faces
from dicepress.read.shapes import rejections
from dicepress.read.shapes.apply_rules import why_rejected
from dicepress.read.shapes.candidate import Candidate, Kind
from dicepress.read.shapes.die_rules.prose import says_to_roll_dice
from dicepress.read.shapes.naming_dice import heads_rolls
from dicepress.read.shapes.rule import Passage, Rule
from dicepress.read.shapes.surroundings import Surroundings
from dicepress.read.shapes.words import says_random

_HINTS = {
    rejections.DICE_NONE.name: 'to roll it, change its "dice" option to "dice=yes"',
    rejections.BAD_DICE_OPTION.name: 'to roll it, correct its "dice" option',
    rejections.IMPOSSIBLE_DIE.name: "to roll it, correct the die in its header",
    rejections.NO_ROWS.name: "to roll it, give each row a result",
    rejections.UNREADABLE_ROLLS.name: 'to roll it, number its rows in the first column, as in "3" or "3-5"',
}
"""For the rules that adding an option does not overrule."""


def rejected_block(rule: Rule, block: Node, around: Surroundings, path: str) -> Rejection:
    return Rejection(
        around.title, Span(path, block.line), rule.reason("rejected", Passage()), _HINTS[rule.name]
    )


def rejected_candidate(candidate: Candidate, path: str) -> Rejection:
    span = Span(path, candidate.draft.line)
    reason = why_rejected(candidate)
    return Rejection(candidate.around.title, span, reason, _HINTS.get(reason.rule) or _option_hint(candidate))


def looks_rolled(candidate: Candidate) -> bool:
    """Whether an author might expect it to be rolled. Most blocks with no numbers are only text."""
    if candidate.kind is not Kind.NO_NUMBERS:
        return len(candidate.labels) > 1 or not candidate.is_numbered_list
    around = candidate.around
    return (
        any(map(heads_rolls, (candidate.draft.header, *candidate.draft.columns)))
        or any(_suggests_table(title, len(candidate.labels)) for title in around.titles)
        or (around.lead.ends_in_colon() and says_to_roll_dice(around.lead))
    )


def _suggests_table(title: Passage, rows: int) -> bool:
    """A die in a title is a weapon's damage or the like, if there are rows for no more than half of it."""
    return says_random(title.text) or any(rows * 2 > len(faces(each.dice)) for each in title.dice)


def _option_hint(candidate: Candidate) -> str:
    dice = candidate.default_die().dice
    fits = candidate.kind is Kind.NO_NUMBERS or candidate.fit(dice).exact
    hint = f"to roll it, put {{dice={dice if fits else 'yes'}}} above line {candidate.line}"
    if candidate.kind is Kind.NO_NUMBERS or candidate.is_numbered_list:
        return hint
    return f"{hint}, or name the die that you roll, such as {{dice=d6}} or {{dice=d6+}}"
