"""Dice tables, wherever they were typed."""

from dataclasses import dataclass, field
from typing import Literal

from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.document import Node
from dicepress.model.facts import RowFacts
from dicepress.model.reasons import Reason
from dicepress.model.text import NO_TEXT, Text

Range = tuple[int | None, int | None]
"""The lowest and highest roll, with None for an open end."""


@dataclass(frozen=True, slots=True)
class Row:
    ranges: tuple[Range, ...]
    """Empty for a row that cannot be rolled."""
    cells: tuple[Text, ...]
    """The result columns."""
    span: Span
    label: str = ""
    """The numbers as the author typed them; empty where the reader numbered the row."""
    second: tuple[Range, ...] = ()
    """The ranges on the table's second die; empty where that die is not rolled."""
    secret: bool = False
    withheld: bool = False
    """The audience may not see it. It has no cells, and stays so that the others keep their odds."""
    facts: RowFacts | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """Every table has a die and ranges: a list or weighted rows are numbered as they are read."""

    id: str
    title: Text
    span: Span
    dice: str
    rows: tuple[Row, ...]
    columns: tuple[Text, ...] = ()
    """The headers of the result columns; empty where there are none."""
    second_dice: str = ""
    origin: Literal["yaml", "sheet", "markdown"] = "yaml"
    guessed: bool = False
    """The die comes from nearby prose or the rows alone, so a fault is a warning at most."""
    modified: bool = False
    """Rolled with a modifier or a larger die, so rows past the die's reach are meant."""
    allow_gaps: bool = False
    allow_overlaps: bool = False
    """Overlaps are meant, and a roll gives every matching row."""
    apart: bool = False
    """Each result column is rolled by itself."""
    rolls: int = 1
    """How many results one use of it gives."""
    different: bool = False
    """No row comes up twice among those."""
    secret: bool = False
    description: Text = NO_TEXT
    allow_unused: bool = False
    alias: str = ""
    """A table with an Obsidian block id has two ids, with its file and without. This is the other one."""
    why: tuple[Reason, ...] = field(default=(), compare=False, repr=False)
    """The rules that read it. They hold line numbers, so they stay out of the `repr` that cache keys use."""
    doubts: tuple[Diagnostic, ...] = field(default=(), compare=False, repr=False)
    """Warnings that its odds may not be those that its text means."""
    earlier: "Earlier | None" = field(default=None, compare=False, repr=False)
    """Set while a project is read, where format 1 reads the table otherwise."""
    only_if_named: bool = field(default=False, compare=False, repr=False)
    """Nothing but its id suggests that it is rolled, so it is a dice table only if something names it."""

    @property
    def id_of_cells(self) -> str:
        """That of the table which Dice Roller's flag `xy` makes of its cells."""
        return f"{max(self.id, self.alias, key=len)}/xy"


@dataclass(frozen=True, slots=True)
class Earlier:
    """A table as format 1 reads it."""

    table: Table | None
    """None if format 1 finds no table there."""
    warnings: tuple[Diagnostic, ...] = ()
    """For a project that keeps this reading."""
    block: Node | None = None
    """Its block, if that has other cells marked as rows."""


def covers(ranges: tuple[Range, ...], roll: int) -> bool:
    return any((low is None or low <= roll) and (high is None or roll <= high) for low, high in ranges)
