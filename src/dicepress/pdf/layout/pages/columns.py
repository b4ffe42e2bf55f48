"""Every way to fill one column from a given position."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.graph import Breakpoint, Floating, Position, Strip
from dicepress.pdf.layout.pages.slabs import Slab, Spacing, space_between
from dicepress.pdf.layout.pages.text_block import TextBlock

_SHRINK = 0.3
"""The share of a space between blocks that it may lose."""
_MOST_CANDIDATES_READ = 90


class Space(NamedTuple):
    """Between two blocks."""

    height: float
    shrink: float
    stretch: float


def space_before(slab: Slab, previous: Spacing | None) -> Space:
    if previous is None:
        return Space(0, slab.spacing.overhang, 0)
    height = space_between(previous, slab.spacing)
    if previous.leads:
        return Space(height, 0, 0)
    return Space(height, max(0, height) * _SHRINK, max(previous.stretch_below, slab.spacing.stretch_above))


def top_on_grid(highest: float, baseline: float, text: TextBlock) -> float:
    """The top of a part whose first baseline, so far below its top, is on the grid."""
    return text.down_to_grid(highest + baseline - text.baseline) - baseline + text.baseline


def spare_lines(stretch: float, text: TextBlock) -> int:
    """The whole lines that can be added among spaces that lie between two lines of the grid."""
    return max(0, int(stretch / text.line + 0.45))


class Column(NamedTuple):
    """A column as far as its last strip. `previous` is the same column without that strip."""

    previous: "Column | None"
    strip: Strip
    end: Position
    first: int
    """The strip of the last slab with which that slab starts here."""
    top: float
    """Of the last slab."""
    bottom: float
    shrink: float
    """Of the spaces since the last line that is held to the grid."""
    stretch: float
    """Of the same spaces."""
    spare_lines: int
    """Whole lines that can be added higher up."""
    can_lose_line: bool
    cost: float
    footnotes: float
    margin_notes: float

    @property
    def loose_stretch(self) -> float:
        """What can be added to it in any amount, and not only by whole lines."""
        return self.stretch + self.strip.slab.stretch(self.first, self.strip.index)

    def strips(self) -> list[Strip]:
        found, column = [], self
        while True:
            found.append(column.strip)
            if column.previous is None:
                return found[::-1]
            column = column.previous


class Choices:
    """The columns that start at one position, from the shortest to the longest."""

    def __init__(self, columns: list[Column], line: float) -> None:
        self._line = line
        self._columns = sorted(columns, key=self.least_height)
        self._heights = list(map(self.least_height, self._columns))
        self.ending_at: dict[Position, list[Column]] = {}
        for column in columns:
            self.ending_at.setdefault(column.end, []).append(column)
        self._forced = [column for column in columns if column.end[0].forced]

    def least_height(self, column: Column) -> float:
        return column.bottom - column.shrink - (self._line if column.can_lose_line else 0)

    def shortest(self) -> Column | None:
        return self._columns[0] if self._columns else None

    def up_to(self, height: float, lines: float) -> Iterator[Column]:
        """Those within so many lines of this height, and further back as far as a break that is cheap."""
        last = bisect_right(self._heights, height + 0.01) - 1
        return self._from(range(last, max(-1, last - _MOST_CANDIDATES_READ), -1), height, lines)

    def around(self, height: float, lines: float) -> list[Column]:
        first = bisect_right(self._heights, height + 0.01)
        longer = range(first, min(len(self._columns), first + _MOST_CANDIDATES_READ))
        return [*self.up_to(height, lines), *self._from(longer, height, lines), *self._forced]

    def _from(self, numbers: range, height: float, lines: float) -> Iterator[Column]:
        """Further off, only a break that is cheaper than all those nearer is worth having."""
        cheapest = float("inf")
        for number in numbers:
            column = self._columns[number]
            cost = column.end[0].cost.page + column.cost
            is_near = abs(self._heights[number] - height) <= lines * self._line
            if not is_near and cheapest < costs.CHEAP / 4:
                return
            if cost < cheapest or (is_near and cost < cheapest + 4 * costs.CHEAP):
                cheapest = min(cheapest, cost)
                yield column


class ColumnFiller:
    def __init__(self, text: TextBlock) -> None:
        self._text = text
        self._known: dict[tuple[Position, bool], Choices] = {}

    def choices(self, start: Position, is_wide: bool) -> Choices:
        if (found := self._known.get((start, is_wide))) is None:
            found = self._known[start, is_wide] = Choices(self._walk(start, is_wide), self._text.line)
        return found

    def _walk(self, start: Position, is_wide: bool) -> list[Column]:
        found: list[Column] = []
        cheapest: dict[tuple[Position, int], float] = {}
        limit = self._text.height + self._text.line
        pending = list(self._steps(None, start, is_wide, start[1]))
        while pending:
            column = pending.pop()
            if column.bottom - column.shrink > limit and column.previous:
                continue
            key = column.end, int(2 * column.bottom / self._text.line)
            if key not in cheapest or column.cost < cheapest[key]:
                cheapest[key] = column.cost
                found.append(column)
                pending += self._steps(column, column.end, is_wide, start[1])
        return found

    def _steps(
        self, column: Column | None, at: Position, is_wide: bool, carried: Floating | None
    ) -> Iterator[Column]:
        """The column with one more strip, or with `carried`, the float that an earlier column put off."""
        place, waiting = at
        if waiting and waiting is carried and waiting.may_stand_at(place, opens_column=column is None):
            for form in waiting.forms:
                if form[0].is_wide == is_wide:
                    longer = self._with(
                        column, form[0], (place, None), waiting.cost_at(place, self._text.line)
                    )
                    for strip in form[1:]:
                        longer = self._with(longer, strip, (place, None), 0)
                    yield longer
        if place.forced and column:
            return
        yield from self._strips_from(column, place, waiting, is_wide, 0)
        if place.floating and not waiting and not is_wide:
            yield from self._strips_from(
                column, place.floating.end, place.floating, is_wide, place.floating.cost
            )

    def _strips_from(
        self, column: Column | None, place: Breakpoint, waiting: Floating | None, is_wide: bool, cost: float
    ) -> Iterator[Column]:
        for strip in place.strips:
            is_in_time = not waiting or strip.end_of_form.progress <= waiting.limit.progress
            if strip.is_wide == is_wide and strip.page_width <= self._text.width and is_in_time:
                narrow = costs.NARROWER_THAN_ITS_PAGE if strip.page_width < self._text.width else 0
                yield self._with(column, strip, (strip.end, waiting), cost + narrow)

    def _with(self, column: Column | None, strip: Strip, end: Position, cost: float) -> Column:
        slab, text = strip.slab, self._text
        if column and column.strip.slab is slab:
            first, top, shrink, stretch, spare = (
                column.first,
                column.top,
                column.shrink,
                column.stretch,
                column.spare_lines,
            )
        else:
            first = strip.index
            top, shrink, stretch = space_before(slab, column.strip.slab.spacing if column else None)
            spare = 0
            if column:
                top, shrink, stretch = (
                    top + column.bottom,
                    shrink + column.shrink,
                    stretch + column.loose_stretch,
                )
                spare = column.spare_lines
            if (baseline := slab.baseline(first)) is not None:
                on_grid = top_on_grid(top - shrink, baseline, text)
                spare += spare_lines(stretch - (on_grid - top), text)
                top, shrink, stretch = on_grid, 0, 0
        lengths = slab.other_lengths if not first and strip.index == slab.last else {}
        return Column(
            column,
            strip,
            end,
            first,
            top,
            top + slab.height(first, strip.index),
            shrink,
            stretch,
            spare + (1 in lengths),
            -1 in lengths or bool(column and column.can_lose_line),
            cost + strip.cost + (column.cost if column else 0),
            strip.footnotes_height + (column.footnotes if column else 0),
            strip.margin_notes_height + (column.margin_notes if column else 0),
        )
