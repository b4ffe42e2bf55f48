"""What a layout finds: rows that may be a dice table, if a die can be found for them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from dicepress.model.diagnostic import Severity
from dicepress.model.document import Node
from dicepress.model.reasons import Reason
from dicepress.read.shapes.grid import Cell
from dicepress.read.shapes.labels import ends_of
from dicepress.read.shapes.rule import Passage


class Numbering(Enum):
    """Where the rows' numbers come from, which says how much they prove."""

    TYPED = auto()
    """The author typed them beside the results."""
    LISTED = auto()
    """They count the items of a numbered list, which may as well be steps."""
    NONE = auto()
    """There are none, so the rows take the faces of a die that something else must name."""
    PROVEN = auto()
    """They are in a layout that only dice tables have."""


@dataclass(slots=True)
class Entry:
    """One row of a draft."""

    label: str
    """Its numbers, as typed."""
    results: list[Cell]
    line: int | None
    key: Node | None = None
    """The cell that holds the label."""
    second: str = ""
    """Its numbers on the second die."""
    more: list[list[Cell]] = field(default_factory=list)
    """Rows below it with no number of their own, which carry on its results."""
    key_holds_result: bool = False
    """The label and the result share a cell or a bullet."""


@dataclass(slots=True)
class Draft:
    entries: list[Entry]
    header: str = ""
    """The text above the numbers."""
    columns: tuple[str, ...] = ()
    numbering: Numbering = Numbering.TYPED
    name: str = ""
    """What tells it from the others in the same block."""
    second_header: str | None = None
    """The text above the second die's numbers; None if there is one die."""
    line: int | None = None
    fused: Severity | None = None
    """If it runs on from the table above with no break, the severity of that fault."""
    reasons: list[Reason] = field(default_factory=list)
    """The rules that gave it these rows."""

    def labels(self) -> list[str]:
        return [entry.label for entry in self.entries]

    def cite_rows(self) -> Passage:
        """Evidence that is the rows themselves, such as "6 rows, numbered 1 to 6"."""
        count = f"{len(self.entries):,} row{'s' * (len(self.entries) != 1)}"
        ends = ends_of(self.labels())
        numbers = f", numbered {ends[0]} to {ends[1]}" if ends else ""
        return Passage(place=count + numbers, line=self.entries[0].line)
