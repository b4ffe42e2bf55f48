"""What a shape finds: rows that may be a dice table, if a die can be found for them."""

from dataclasses import dataclass, field
from enum import Enum, auto

from dicepress.model.diagnostic import Severity
from dicepress.model.document import Node
from dicepress.read.shapes.grid import Cell
from dicepress.read.shapes.words import sentences


class Keys(Enum):
    """Where the rows' numbers come from, which says how much they prove."""

    TYPED = auto()
    """The author typed them beside the results."""
    LISTED = auto()
    """They count the items of a numbered list, which may as well be steps."""
    NONE = auto()
    """There are none, so the rows take the faces of a die that something else must name."""
    PROVEN = auto()
    """They fill a die in a way that no other kind of table does."""


@dataclass(slots=True)
class Entry:
    label: str
    results: list[Cell]
    line: int | None
    key: Node | None = None
    """The cell that holds the label."""
    second: str = ""
    more: list[list[Cell]] = field(default_factory=list)
    """Rows below it with no number of their own, which carry on its results."""
    whole: bool = False
    """The `key` holds the result too."""


@dataclass(slots=True)
class Draft:
    entries: list[Entry]
    header: str = ""
    """The text above the numbers."""
    columns: tuple[str, ...] = ()
    keys: Keys = Keys.TYPED
    name: str = ""
    """What tells it from the others in the same block."""
    second_header: str | None = None
    """The text above the second die's numbers; None if there is one die."""
    line: int | None = None
    fused: Severity | None = None
    """It runs on from the table above with no break, and how grave that is."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What is said round a table or list."""

    headings: tuple[str, ...] = ()
    """Those that it is under, from the outermost."""
    caption: str = ""
    prose: tuple[str, ...] = ()
    """The paragraphs between it and the heading or table above."""
    first: bool = True
    """No other table comes between it and its heading."""
    secret: bool = False
    before: str = ""
    """The words of the table above it, if they share a heading."""
    after: str = ""
    """The paragraph just below it."""

    page: str = ""
    """The title of its file."""

    def lead(self) -> str:
        """The last sentence above it."""
        return "".join(sentences(self.prose[-1])[-1:]) if self.prose else ""

    def titles(self) -> tuple[str, ...]:
        """Those that speak of this table alone."""
        return (self.caption, (self.page, *self.headings)[-1]) if self.first else (self.caption,)
