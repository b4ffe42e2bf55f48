"""The second die of a table that has two."""

from dicepress.read.shapes.candidate import Candidate, Choice
from dicepress.read.shapes.die_fit import Die, die_of_rows, stated_die
from dicepress.read.shapes.rule import HEADER, Passage


def in_header(candidate: Candidate) -> Choice | None:
    header = Passage(candidate.draft.second_header or "", HEADER, candidate.draft.line)
    return Choice(stated_die(header.dice, _labels(candidate)), header) if header.dice else None


def of_rows(candidate: Candidate) -> Choice:
    die = Die(die_of_rows(_labels(candidate)) or "d6", guessed=True)
    return Choice(die, Passage(place="its second numbers", line=candidate.draft.line))


def _labels(candidate: Candidate) -> list[str]:
    return list(dict.fromkeys(entry.second for entry in candidate.draft.entries if entry.second))
