"""A draft in its place in the document, with what the rules have decided about it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from dicepress.dice import die_with
from dicepress.model.document import Document, Node
from dicepress.model.reasons import Reason
from dicepress.read.shapes.die_fit import Die, Fit, die_of_rows, fit_of
from dicepress.read.shapes.draft import Draft, Entry, Numbering
from dicepress.read.shapes.rule import HEADER, Passage
from dicepress.read.shapes.surroundings import Surroundings
from dicepress.read.shapes.words import says_nothing, says_roll, says_scale

YES = ("true", "yes", "meant")
"""The values that turn an option on."""


class Kind(Enum):
    """What a candidate says of its own numbers. Each rule is for some of these kinds."""

    DICE_OPTION = auto()
    """It has an option such as `{dice=2d6}`."""
    NO_NUMBERS = auto()
    DIE_HEADER = auto()
    """The header above the numbers names a die."""
    ROLL_HEADER = auto()
    """The header means "roll", or the layout is one that only dice tables have."""
    SCALE_HEADER = auto()
    """The header is a word such as "level", "score" or "price"."""
    BLANK_HEADER = auto()
    """There is no header, as in a list, or it is a word such as `#` that might head any numbers."""
    UNKNOWN_HEADER = auto()
    """The header is a word that we do not know, which may mean "roll" or "level"."""


@dataclass(eq=False)
class Candidate:
    """The cached properties are for the rules, which run once it has all its rows and options."""

    draft: Draft
    around: Surroundings
    parts: list[tuple[Node, list[Entry]]]
    """Each block that holds some of it, with those rows."""
    options: Mapping[str, str]
    """The attributes of its blocks."""
    die: Die | None = None
    second_die: Die | None = None
    reasons: list[Reason] = field(default_factory=list)
    """Why it has its dice, or why it has none."""
    id: str = ""
    alias: str = ""
    title: str = ""

    @cached_property
    def kind(self) -> Kind:
        header = self.draft.header
        if self.options.get("data-dice", "").lower() not in ("", *YES):
            return Kind.DICE_OPTION
        if self.draft.numbering is Numbering.NONE:
            return Kind.NO_NUMBERS
        if self.header.dice:
            return Kind.DIE_HEADER
        if self.draft.numbering is Numbering.PROVEN or says_roll(header):
            return Kind.ROLL_HEADER
        if says_scale(header):
            return Kind.SCALE_HEADER
        return Kind.BLANK_HEADER if says_nothing(header) else Kind.UNKNOWN_HEADER

    @cached_property
    def labels(self) -> list[str]:
        return self.draft.labels()

    @cached_property
    def header(self) -> Passage:
        return Passage(self.draft.header, HEADER, self.draft.line)

    @cached_property
    def rows_dice(self) -> str:
        """The dice that its numbers call for, or "" if there are none."""
        return "" if self.draft.numbering is Numbering.NONE else die_of_rows(self.labels)

    @property
    def is_numbered_list(self) -> bool:
        return self.draft.numbering is Numbering.LISTED

    @property
    def line(self) -> int | None:
        """Where its first block starts. Options go on the line above."""
        return self.parts[0][0].line

    def fit(self, dice: str) -> Fit:
        return fit_of(self.labels, dice)

    def default_die(self) -> Die:
        """The die to roll if it is rolled and names none: that of its numbers, or one face for each row."""
        dice = self.rows_dice
        overruns = bool(dice and self.fit(dice).beyond)
        return Die(dice or die_with(len(self.labels)), guessed=True, modified=overruns)


class Choice(NamedTuple):
    """A die that a rule proposes."""

    die: Die
    evidence: Passage


class Change(NamedTuple):
    """A candidate's new die after a review, or None if the review rejects it."""

    candidate: Candidate
    die: Die | None
    evidence: Passage


class File(NamedTuple):
    """All the candidates of one document, in reading order."""

    document: Document
    candidates: Sequence[Candidate]
