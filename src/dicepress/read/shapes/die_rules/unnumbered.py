"""A die for rows with no numbers, which must be as many as the die has results."""

from dicepress.read.faces import faces
from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import Die
from dicepress.read.shapes.die_rules.prose import is_a_measure, says_to_roll_below
from dicepress.read.shapes.naming_dice import named_dice

_FEWEST_ROWS_AFTER_PROSE = 4


def in_title(candidate: Candidate) -> Choice | None:
    for title in (candidate.header, *candidate.around.titles):
        for each in named_dice(title.text):
            if each.plain and each.at_edge and len(faces(each.dice)) == len(candidate.labels):
                return Choice(Die(each.dice), title)
    return None


def in_prose(candidate: Candidate) -> Choice | None:
    """Only for bullets, since a table that has no die in its headers has some other use."""
    count = len(candidate.labels)
    if candidate.draft.columns or count < _FEWEST_ROWS_AFTER_PROSE:
        return None
    lead = candidate.around.lead
    if not says_to_roll_below(lead) or is_a_measure(lead.text):
        return None
    dice = next((each.dice for each in lead.dice if len(faces(each.dice)) == count), "")
    return Choice(Die(dice, guessed=True), lead) if dice else None
