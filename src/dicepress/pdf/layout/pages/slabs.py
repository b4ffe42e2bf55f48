"""A slab is a block laid out at one width. Its cuts divide it into strips, which are placed in runs."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from dicepress.pdf.layout.pages import costs, folding, table_rows
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.cuts import Cut, CutFinder, cost_within
from dicepress.pdf.layout.pages.geometry import (
    HAIR,
    Box,
    all_boxes,
    bottom_of,
    cloned,
    moved_to,
    set_edges,
    top_of,
    with_edges,
)
from dicepress.pdf.layout.pages.slicing import Slicer
from dicepress.pdf.layout.pages.text_block import TextBlock

_ROW_STRETCH = 0.16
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
        self.at_length: Callable[[int], Slab] = lambda extra_lines: self
        self.margin_notes: list[tuple[float, Slab]] = []
        """Each margin note, and how far below the top it belongs."""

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

    def stretch(self, first: int, last: int) -> float:
        """How much taller this part could be made."""
        return 0

    def footnotes(self) -> list[tuple[int, Box]]:
        """Each footnote that it cites, with the number of the strip that cites it."""
        return [(0, note) for child in self.children for _, note in _citations(child)]

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        """The boxes of these strips, moved to their place and made `extra` taller. Each is placed once."""
        return _moved(self.children, x, y - self.top)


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
        self.squeeze_per_stretch = _squeeze_per_stretch(rows, text.line)
        self._stretch_a_strip = _ROW_STRETCH * text.line * len(rows) / (self.last + 1)

    def put_on_grid(self, baselines: list[float]) -> None:
        self._baselines = baselines

    def height(self, first: int, last: int) -> float:
        return self._ends[last] - self._starts[first]

    def baseline(self, first: int) -> float | None:
        at = bisect_left(self._baselines, self._cuts[first - 1].below) if first else 0
        return self._baselines[at] - self._starts[first] if at < len(self._baselines) else None

    def stretch(self, first: int, last: int) -> float:
        return self._stretch_a_strip * (last + 1 - first)

    def footnotes(self) -> list[tuple[int, Box]]:
        ends = [cut.above + HAIR for cut in self._cuts]
        cited = (each for child in self.children for each in _citations(child))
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
        return _moved(children, x, y - self._starts[first])


class FoldedSlab(Slab):
    """A table or list whose entries are dealt into folds, anew for each part, so that each part reads down.

    A strip is as many entries as there are folds.
    """

    def __init__(self, holder: Box, block: Box, entries: list[Box], folds: int) -> None:
        super().__init__(holder.children, top_of(block), bottom_of(block))
        self._block, self._entries, self._folds = block, entries, folds

    def cut_between_lines(self, cost: BreakCost) -> None:
        lines = ceil(len(self._entries) / self._folds)
        is_lone = [min(line, lines - line) < 3 for line in range(1, lines)]
        self.cut_costs = [cost + (costs.LONE_LINE if lone else costs.FREE) for lone in is_lone]

    def _part(self, first: int, last: int) -> slice:
        return slice(first * self._folds, (last + 1) * self._folds)

    def footnotes(self) -> list[tuple[int, Box]]:
        found = {note: 0 for child in self.children for _, note in _citations(child)}
        for number, entry in enumerate(self._entries):
            found |= {note: number // self._folds for _, note in _citations(entry)}
        return [(strip, note) for note, strip in found.items()]


class FoldedTable(FoldedSlab):
    def __init__(self, holder: Box, wrapper: Box, text: TextBlock, columns: int) -> None:
        table = wrapper.get_wrapped_table()
        self._single = table.unfolded
        super().__init__(holder, wrapper, table_rows.body_rows(self._single), table.folds)
        self._heights = [row.height for row in self._entries]
        self._caption = top_of(table) - top_of(wrapper)
        self._frame = (
            self.whole_height - self._caption - sum(folding.line_heights(self._heights, self._folds))
        )
        self._line, self.squeeze_per_stretch = text.line, _squeeze_per_stretch(self._entries, text.line)
        self.cut_between_lines(cost_within(wrapper, self.whole_height, text, columns))

    def height(self, first: int, last: int) -> float:
        rows = sum(folding.line_heights(self._heights[self._part(first, last)], self._folds))
        return rows + self._frame + (0 if first else self._caption)

    def stretch(self, first: int, last: int) -> float:
        return _ROW_STRETCH * self._line * (last + 1 - first)

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        rows = self._entries[self._part(first, last)]
        table_rows.open_rows(rows, extra * len(rows) / (last + 1 - first))
        table, whole = folding.dealt(self._single, rows), self._block.get_wrapped_table()
        moved_to(table, top_of(whole))
        at = list(self._block.children).index(whole)
        under = self._block.children[at + 1 :] if last == self.last else []
        children = [*([] if first else self._block.children[:at]), table]
        children += _moved(under, 0, bottom_of(table) - bottom_of(whole))
        wrapper = with_edges(self._block, children, top_of(children[0]), bottom_of(children[-1]))
        others = [] if first else [child for child in self.children if child is not self._block]
        return _moved([*others, wrapper], x, y - (top_of(whole) if first else self.top))


class FoldedList(FoldedSlab):
    """The list is laid out one fold wide, and `step` is from one fold to the next."""

    def __init__(self, holder: Box, items: Box, folds: int, step: float, baseline: float | None) -> None:
        super().__init__(holder, items, list(items.children), folds)
        self._step, self.first_baseline = step, baseline
        self._tops = [*map(top_of, self._entries), self.bottom]
        self.bottom = self.top + self.height(0, ceil(len(self._entries) / folds) - 1)

    def _runs(self, first: int, last: int) -> list[range]:
        numbers = range(len(self._entries))[self._part(first, last)]
        lines = last + 1 - first
        return [numbers[start : start + lines] for start in range(0, len(numbers), lines)]

    def height(self, first: int, last: int) -> float:
        entries = self._entries
        return max(bottom_of(entries[run[-1]]) - self._tops[run[0]] for run in self._runs(first, last))

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        height, runs = self.height(first, last), self._runs(first, last)
        items: list[Box] = []
        for fold, run in enumerate(runs):
            items += _moved([self._entries[n] for n in run], fold * self._step, self.top - self._tops[run[0]])
        whole = with_edges(self._block, items, self.top, self.top + height)
        whole.width += abs(self._step) * (self._folds - 1)
        whole.position_x += min(0, self._step) * (self._folds - 1)
        others = [] if first else [child for child in self.children if child is not self._block]
        return _moved([*others, whole], x - min(0, self._step) * (self._folds - 1), y - self.top)


class SideBySide(Slab):
    """Stacks of whole slabs, each with its left edge. Their tables start level."""

    def __init__(self, stacks: list[tuple[float, list[Slab]]]) -> None:
        self._places: list[tuple[Slab, float, float]] = []
        tops = [list(accumulate(map(_advance, stack, stack[1:]), initial=0.0)) for _, stack in stacks]
        level = max(own[-1] for own in tops)
        for (left, stack), own in zip(stacks, tops, strict=True):
            self._places += [(slab, left, top) for slab, top in zip(stack, [*own[:-1], level], strict=True)]
        super().__init__([], 0, max(top + slab.whole_height for slab, _, top in self._places))
        first, last = stacks[0][1][0].spacing, stacks[-1][1][-1].spacing
        self.spacing = Spacing(first.above, last.below, first.stretch_above, last.stretch_below)
        self.margin_notes = [
            (top + y, note) for slab, _, top in self._places for y, note in slab.margin_notes
        ]

    def footnotes(self) -> list[tuple[int, Box]]:
        return [(0, note) for slab, _, _ in self._places for _, note in slab.footnotes()]

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        return [box for slab, dx, dy in self._places for box in slab.placed(0, slab.last, x + dx, y + dy, 0)]


def space_between(before: Spacing, after: Spacing) -> float:
    """CSS's collapsed margin."""
    return max(before.below, after.above, 0) + min(before.below, after.above, 0)


def lone_table(holder: Box) -> Box | None:
    """The wrapper of the table that is all that the holder shows, if there is one."""
    shown = [child for child in holder.children if bottom_of(child) - top_of(child) > HAIR]
    return shown[0] if len(shown) == 1 and shown[0].is_table_wrapper and not shown[0].is_floated() else None


def _squeeze_per_stretch(rows: list[Box], line: float) -> float:
    padding = min(
        (min(cell.padding_top, cell.padding_bottom) for row in rows for cell in row.children), default=0
    )
    return float(min(_ROW_STRETCH * line, 2 * _PADDING_LOST * padding) / (_ROW_STRETCH * line))


def _advance(slab: Slab, following: Slab) -> float:
    return slab.whole_height + space_between(slab.spacing, following.spacing)


def _citations(box: Box) -> list[tuple[float, Box]]:
    """The foot of each line that cites a footnote, and the note."""
    if isinstance(box, boxes.LineBox):
        return [(bottom_of(box), each.footnote) for each in all_boxes(box) if each.footnote]
    if isinstance(box, AbsolutePlaceholder):
        return [(top_of(box), each.footnote) for each in box.descendants() if each.footnote]
    return [found for child in box.children for found in _citations(child)]


def _grow_table(wrapper: Box, extra: float) -> None:
    table = wrapper.get_wrapped_table()
    top = 0.0
    for group in table.children:
        if not group.is_header and group.children:
            top = top_of(group.children[0])
            set_edges(group, top, bottom_of(group.children[-1]))
    _moved([child for child in wrapper.children if top_of(child) > top], 0, extra)
    table.height += extra
    wrapper.height += extra


def _moved(children: list[Box], dx: float, dy: float) -> list[Box]:
    for child in children:
        child.translate(dx, dy)
    return children
