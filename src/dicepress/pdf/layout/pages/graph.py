"""The choices open to the composer: breakpoints, joined by the strips that lead from one to the next."""

from dataclasses import dataclass, field

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import NO_HEADING, PAGE_BREAKS
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.geometry import Box
from dicepress.pdf.layout.pages.slabs import Slab

WITHIN_BLOCK = NO_HEADING + 1


@dataclass(eq=False, slots=True)
class Breakpoint:
    progress: float
    """About how much comes before it, as a length of one column."""
    cost: BreakCost = costs.FREE
    level: int = WITHIN_BLOCK
    """That of the block after it; 0 at the end of the flow."""
    forced: str = ""
    """The CSS value of a break that must be made here."""
    strips: list["Strip"] = field(default_factory=list)
    """The first strip of each form that what follows may take."""
    floating: "Floating | None" = None
    """What starts here, if that may be put off."""
    is_always_tried: bool = False
    """Whether to try ending a page here, however little is on it."""

    @property
    def is_end(self) -> bool:
        return self.level == 0

    @property
    def ends_page(self) -> bool:
        return self.level == 0 or self.forced in PAGE_BREAKS


@dataclass(eq=False, slots=True)
class Strip:
    """The part of a slab between two cuts."""

    slab: Slab
    index: int
    is_wide: bool
    page_width: float
    """That of the text block for which it was laid out. It may also stand in a wider one."""
    end: Breakpoint
    end_of_form: Breakpoint
    cost: float = 0
    """Of choosing its form."""
    footnotes: tuple[Box, ...] = ()
    footnotes_height: float = 0
    margin_notes_height: float = 0


@dataclass(eq=False, slots=True)
class Floating:
    """A figure, a titled table or a section of one table, which may let what follows it go first."""

    start: Breakpoint
    end: Breakpoint
    limit: Breakpoint
    """The last place to which it may move."""
    forms: list[list[Strip]]
    cost: float
    level: int
    """A section stands only before a heading of this level or higher."""
    headings: list[Breakpoint]
    """Those that it may pass, at a cost."""

    def may_stand_at(self, place: Breakpoint, *, opens_column: bool) -> bool:
        if self.level < NO_HEADING:
            return place.level <= self.level
        return opens_column or (place.level < WITHIN_BLOCK and place.cost.column < costs.CHEAP)

    def cost_at(self, place: Breakpoint, line: float) -> float:
        passed = [heading.level for heading in self.headings if heading.progress < place.progress]
        cost = sum(
            costs.FLOAT_PAST_HEADING if level > 2 else costs.FLOAT_PAST_MAIN_HEADING for level in passed
        )
        return cost + costs.FLOAT_A_LINE * (place.progress - self.end.progress) / line


Position = tuple[Breakpoint, Floating | None]
"""How far the text has been set, and what has been put off."""


@dataclass(eq=False)
class FacingPicture:
    """A picture to be shown on every spread that has any of the text from `start` to `end`."""

    start: float
    end: float
    sizes: list[tuple[Slab, float]]
    """With the cost of each."""


@dataclass
class Graph:
    start: Breakpoint
    stops: list[Breakpoint]
    """Where columns may be levelled short of the page's foot, in order."""
    floats: list[Floating]
    pictures: list[FacingPicture]
    plates: list[float]
    """The progress at which each full-bleed picture is called for."""

    def take_apart(self) -> None:
        """Its floats lead back to their places, and so would keep every slab after it has been used."""
        for floating in self.floats:
            floating.start.floating = None

    def plates_between(self, start: Position, end: Position) -> int:
        return sum(start[0].progress <= plate < end[0].progress for plate in self.plates)


def progress_of(position: Position) -> float:
    place, waiting = position
    return place.progress - (waiting.end.progress - waiting.start.progress if waiting else 0)
