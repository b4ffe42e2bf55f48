"""A slab is a block laid out at one width. Its cuts divide it into strips, which are placed in runs."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from dicepress.pdf.layout.pages import table_rows
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.cuts import Cut, CutFinder
from dicepress.pdf.layout.pages.geometry import (
    HAIR,
    Box,
    all_boxes,
    bottom_of,
    cloned,
    has_height,
    set_edges,
    top_of,
)
from dicepress.pdf.layout.pages.slicing import SkipStack, Slicer, skip_stack_below
from dicepress.pdf.layout.pages.text_block import TextBlock

ROW_STRETCH = 0.16
"""The lines by which a table's row may grow, to level a column."""
_PADDING_LOST = 0.35
"""The share of its cells' padding that a row may lose."""


@dataclass(frozen=True, slots=True)
class Spacing:
    """The space that a slab wants above and below it, and how far each may grow."""

    above: float = 0
    below: float = 0
    stretch_above: float = 0
    stretch_below: float = 0
    leads: bool = False
    """It introduces what follows, so the space under it neither grows nor shrinks."""
    overhang: float = 0
    """How far it may stand above the top of a column."""


class Slab:
    """This class is the slab that is never cut. Its boxes lie from `top` to `bottom`, and from x = 0."""

    def __init__(self, children: list[Box], top: float, bottom: float) -> None:
        self.children, self.top, self.bottom = children, top, bottom
        self.spacing = Spacing()
        self.squeeze_per_stretch = 0.0
        """How much shorter it could be made, as a share of how much taller."""
        self.first_baseline: float | None = None
        self.cut_costs: list[BreakCost] = []
        self.forced_after = ""
        """The kind of break that the block's own CSS forces at the end of this slab."""
        self.other_lengths: dict[int, float] = {}
        """For a paragraph, the cost of setting it with one line more or fewer."""
        self.at_length: Callable[[Slab, int], Slab] = lambda slab, extra_lines: slab
        """Given this slab. To hold it would be a cycle, which would outlast the job."""
        self.margin_notes: list[tuple[float, Slab]] = []
        """Each margin note, and how far below the top it belongs."""
        self.block: Block | None = None
        """The block of which it is all, or all the rest, if that can be laid out again."""
        self.starts_at: SkipStack | None = None
        """Where in that block it starts, unless at the top."""

    @property
    def last(self) -> int:
        return len(self.cut_costs)

    @property
    def whole_height(self) -> float:
        return self.bottom - self.top

    def height(self, first: int, last: int) -> float:
        return self.whole_height

    def baseline(self, first: int) -> float | None:
        """From the top of a part that starts at this strip, to its first line of body text if it has any."""
        return self.first_baseline

    def skip_stack_at(self, strip: int) -> SkipStack | None:
        """What makes WeasyPrint lay out its block from this strip. None at the top, or if nothing can."""
        return None if strip else self.starts_at

    def stretch(self, first: int, last: int) -> float:
        """How much taller this part could be made."""
        return 0

    def footnotes(self) -> list[tuple[int, Box]]:
        """Each footnote that it cites, with the number of the strip that cites it."""
        return [(0, note) for child in self.children for _, note in citations(child)]

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        """The boxes of these strips, moved to their place and made `extra` taller. Each is placed once."""
        return moved(self.children, x, y - self.top)


class CutSlab(Slab):
    def __init__(self, holder: Box, top: float, bottom: float, text: TextBlock, columns: int) -> None:
        super().__init__(holder.children, top, bottom)
        self._holder, self._text = holder, text
        self._cuts = CutFinder(text, columns).cuts(holder, top, bottom)
        self.cut_costs = [cut.cost for cut in self._cuts]
        self._starts = [top, *(cut.below - cut.head for cut in self._cuts)]
        self._ends = [*(cut.above + cut.tail for cut in self._cuts), bottom]
        self._baselines: list[float] = []
        self._table = lone_table(holder)
        rows = table_rows.body_rows(self._table.get_wrapped_table()) if self._table else []
        self.squeeze_per_stretch = squeeze_of(rows, text.line)
        self._stretch_a_strip = ROW_STRETCH * text.line * len(rows) / (self.last + 1)

    def put_on_grid(self, baselines: list[float]) -> None:
        self._baselines = baselines

    def height(self, first: int, last: int) -> float:
        return self._ends[last] - self._starts[first]

    def baseline(self, first: int) -> float | None:
        at = bisect_left(self._baselines, self._cuts[first - 1].below) if first else 0
        return self._baselines[at] - self._starts[first] if at < len(self._baselines) else None

    def skip_stack_at(self, strip: int) -> SkipStack | None:
        return skip_stack_below(self._holder, self._cuts[strip - 1].above) if strip else self.starts_at

    def stretch(self, first: int, last: int) -> float:
        return self._stretch_a_strip * (last + 1 - first)

    def footnotes(self) -> list[tuple[int, Box]]:
        ends = [cut.above + HAIR for cut in self._cuts]
        cited = (each for child in self.children for each in citations(child))
        return [(bisect_left(ends, y), note) for y, note in cited]

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        children = list(self.children)
        if first or last < self.last:
            start: Cut | None = self._cuts[first - 1] if first else None
            end = self._cuts[last] if last < self.last else None
            # Copies, since the parts that are still to be placed are found by where the boxes now lie.
            children = list(map(cloned, Slicer(start, end, self._text.height).children_of(self._holder)))
        if abs(extra) > HAIR and self._table:
            wrapper = next(child for child in children if child.is_table_wrapper)
            table_rows.open_rows(table_rows.body_rows(wrapper.get_wrapped_table()), extra)
            _grow_table(wrapper, extra)
        return moved(children, x, y - self._starts[first])


def space_between(before: Spacing, after: Spacing) -> float:
    """CSS's collapsed margin."""
    return max(before.below, after.above, 0) + min(before.below, after.above, 0)


def lone_table(holder: Box) -> Box | None:
    """The wrapper of the table that is all that the holder shows, if there is one."""
    shown = [child for child in holder.children if has_height(child)]
    return shown[0] if len(shown) == 1 and shown[0].is_table_wrapper and not shown[0].is_floated() else None


def squeeze_of(rows: list[Box], line: float) -> float:
    if any(cell.rowspan > 1 for row in rows for cell in row.children):
        return 0  # A cell that spans rows may need all their height.
    padding = min(
        (min(cell.padding_top, cell.padding_bottom) for row in rows for cell in row.children), default=0
    )
    return float(min(ROW_STRETCH * line, 2 * _PADDING_LOST * padding) / (ROW_STRETCH * line))


def citations(box: Box) -> list[tuple[float, Box]]:
    """The foot of each line that cites a footnote, and the note."""
    if isinstance(box, boxes.LineBox):
        return [(bottom_of(box), each.footnote) for each in all_boxes(box) if each.footnote]
    if isinstance(box, AbsolutePlaceholder):
        return [(top_of(box), each.footnote) for each in box.descendants() if each.footnote]
    return [found for child in box.children for found in citations(child)]


def _grow_table(wrapper: Box, extra: float) -> None:
    table = wrapper.get_wrapped_table()
    top = 0.0
    for group in table.children:
        if not group.is_header and group.children:
            top = top_of(group.children[0])
            set_edges(group, top, bottom_of(group.children[-1]))
    moved([child for child in wrapper.children if top_of(child) > top], 0, extra)
    table.height += extra
    wrapper.height += extra


def moved(children: list[Box], dx: float, dy: float) -> list[Box]:
    for child in children:
        child.translate(dx, dy)
    return children
