"""Every way to fill one column from a given position."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from operator import attrgetter
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.graph import WITHIN_BLOCK, Breakpoint, Floating, Position, Strip
from dicepress.pdf.layout.pages.slabs import Slab, Spacing, space_between
from dicepress.pdf.layout.pages.text_block import TextBlock

_SHRINK = 0.3
"""The share of a space between blocks that it may lose."""
_MOST_TO_ONE_END = 3
_MOST_LINES_LOST = 2
_DEAREST_FORMS = 200
"""Several forms other than the first are tried in one column only if they cost less than this in all."""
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
    lines = int(stretch / text.line + 0.45)
    return lines if lines > 0 else 0


def lines_to_lose(room: float, text: TextBlock) -> int:
    """The whole lines that can be taken from spaces and rows that can lose so much in all."""
    return int(room / text.line + 0.001)


@dataclass(eq=False, slots=True)
class Start:
    """Where a slab starts in a column, and the give in what stands above it."""

    strip: int
    top: float
    shrink: float = 0
    """Of the spaces since the last line that is held to the grid. Using it costs nothing."""
    stretch: float = 0
    """Of those spaces, and of the rows among them."""
    squeeze: float = 0
    """Of those rows."""
    lines_to_add: int = 0
    """Whole lines, higher up."""
    lines_to_lose: int = 0
    is_on_grid: bool = False


_TOP = Start(0, 0)


@dataclass(eq=False, slots=True)
class Column:
    """A column as far as its last strip. `previous` is the same column without that strip."""

    previous: "Column | None"
    strip: Strip
    end: Position
    start: Start
    """Of its last slab."""
    bottom: float
    least: float
    """Its height when it is set as tightly as it can be."""
    cost: float
    footnotes: float
    margin_notes: float
    _give: Start | None = None

    def give(self) -> Start:
        """That of the whole column, its last slab included."""
        if self._give is None:
            self._give = self._with_last_slab()
        return self._give

    def _with_last_slab(self) -> Start:
        start, slab = self.start, self.strip.slab
        lengths = slab.other_lengths
        if lengths and (start.strip or self.strip.index != slab.last):
            lengths = {}
        stretch = slab.stretch(start.strip, self.strip.index)
        if not stretch and not lengths:
            return start
        return Start(
            start.strip,
            start.top,
            start.shrink,
            start.stretch + stretch,
            start.squeeze + stretch * slab.squeeze_per_stretch,
            start.lines_to_add + (1 in lengths),
            min(_MOST_LINES_LOST, start.lines_to_lose + (-1 in lengths)),
        )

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
        self._columns = sorted(columns, key=attrgetter("least"))
        self._heights = [column.least for column in self._columns]
        self._as_found = columns
        self._ending_at: dict[Position, list[Column]] = {}
        self._forced = [column for column in columns if column.end[0].forced]

    def by_end(self) -> dict[Position, list[Column]]:
        if not self._ending_at:
            for column in self._as_found:
                self._ending_at.setdefault(column.end, []).append(column)
        return self._ending_at

    def shortest(self) -> Column | None:
        return self._columns[0] if self._columns else None

    def up_to(self, height: float, lines: float) -> list[Column]:
        """Those within so many lines of this height, and further back as far as a break that is cheap."""
        last = bisect_right(self._heights, height + 0.01) - 1
        return self._from(range(last, max(-1, last - _MOST_CANDIDATES_READ), -1), height, lines)

    def best_to(self, end: Position, height: float) -> list[Column]:
        """The few that end there and best suit this height."""
        found = self.by_end().get(end, [])
        return (
            found
            if len(found) <= _MOST_TO_ONE_END
            else nsmallest(_MOST_TO_ONE_END, found, key=lambda each: self.misfit(each, height))
        )

    def misfit(self, column: Column, height: float) -> float:
        return column.cost + costs.LINE_FROM_EVEN_SHARE * abs(column.bottom - height) / self._line

    def around(self, height: float, lines: float) -> list[Column]:
        first = bisect_right(self._heights, height + 0.01)
        longer = range(first, min(len(self._columns), first + _MOST_CANDIDATES_READ))
        return [*self.up_to(height, lines), *self._from(longer, height, lines), *self._forced]

    def _from(self, numbers: range, height: float, lines: float) -> list[Column]:
        """Further off, only a break that is cheaper than all those nearer is worth having."""
        found: list[Column] = []
        cheapest, near = float("inf"), lines * self._line
        for number in numbers:
            column = self._columns[number]
            is_near = -near <= column.least - height <= near
            if not is_near and cheapest < costs.CHEAP / 4:
                break
            cost = column.end[0].cost.page + column.cost
            if cost < cheapest:
                cheapest = cost
                found.append(column)
            elif is_near and cost < cheapest + 4 * costs.CHEAP:
                found.append(column)
        return found


class ColumnFiller:
    def __init__(self, text: TextBlock) -> None:
        self._text = text
        self._known: dict[tuple[Position, bool], Choices] = {}
        self._joints: dict[tuple[Slab | None, Strip], tuple[Space, float | None]] = {}
        """For a strip that starts under a slab: the space between them, and the strip's first baseline."""

    def choices(self, start: Position, is_wide: bool) -> Choices:
        if (found := self._known.get((start, is_wide))) is None:
            found = self._known[start, is_wide] = Choices(self._walk(start, is_wide), self._text.line)
        return found

    def _walk(self, start: Position, is_wide: bool) -> list[Column]:
        found: list[Column] = []
        cheapest: dict[tuple[Position, int], float] = {}
        height, line, width = self._text.height, self._text.line, self._text.width
        pending = list(self._steps(None, start, is_wide, start[1]))
        while pending:
            column = pending.pop()
            if column.least > height and column.previous:
                continue
            place, waiting = column.end
            strip = column.strip
            # Most steps are within a form, where there is only one way on.
            if (
                place.level == WITHIN_BLOCK
                and place is strip.end
                and not place.forced
                and strip.page_width == width
            ):
                found.append(column)
                strip = place.strips[0]
                pending.append(self._with(column, strip, (strip.end, waiting), 0))
                continue
            key = column.end, int(2 * column.bottom / line)
            if key in cheapest and column.cost >= cheapest[key]:
                continue
            cheapest[key] = column.cost
            found.append(column)
            if waiting or place.floating or place.forced or len(place.strips) != 1:
                pending += self._steps(column, column.end, is_wide, start[1])
            elif (strip := place.strips[0]).is_wide == is_wide and strip.page_width <= width:
                narrow = costs.NARROWER_THAN_ITS_PAGE if strip.page_width < width else 0
                pending.append(self._with(column, strip, (strip.end, None), narrow))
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
            is_one_too_many = (
                column and min(strip.cost, column.cost) > 0 and strip.cost + column.cost > _DEAREST_FORMS
            )
            is_dispensable = strip is not place.strips[0] and is_one_too_many
            if (
                strip.is_wide == is_wide
                and strip.page_width <= self._text.width
                and is_in_time
                and not is_dispensable
            ):
                narrow = costs.NARROWER_THAN_ITS_PAGE if strip.page_width < self._text.width else 0
                yield self._with(column, strip, (strip.end, waiting), cost + narrow)

    def _with(self, column: Column | None, strip: Strip, end: Position, cost: float) -> Column:
        slab = strip.slab
        start = column.start if column and column.strip.slab is slab else self._start_under(column, strip)
        bottom = start.top + slab.height(start.strip, strip.index)
        least = bottom - start.shrink - start.squeeze - start.lines_to_lose * self._text.line
        if slab.squeeze_per_stretch:
            least -= slab.stretch(start.strip, strip.index) * slab.squeeze_per_stretch
        cost, footnotes, margin_notes = cost + strip.cost, strip.footnotes_height, strip.margin_notes_height
        if column:
            cost += column.cost
            footnotes += column.footnotes
            margin_notes += column.margin_notes
        return Column(column, strip, end, start, bottom, least, cost, footnotes, margin_notes)

    def _start_under(self, column: Column | None, strip: Strip) -> Start:
        previous = column.strip.slab if column else None
        if (joint := self._joints.get((previous, strip))) is None:
            space = space_before(strip.slab, previous.spacing if previous else None)
            joint = self._joints[previous, strip] = space, strip.slab.baseline(strip.index)
        (top, shrink, stretch), baseline = joint
        text, above = self._text, column.give() if column else _TOP
        top += column.bottom if column else 0
        shrink += above.shrink
        stretch += above.stretch
        if baseline is None:
            return Start(
                strip.index, top, shrink, stretch, above.squeeze, above.lines_to_add, above.lines_to_lose
            )
        slack = top_on_grid(top - shrink, baseline, text) - top
        to_add = above.lines_to_add + spare_lines(stretch - slack, text)
        to_lose = above.lines_to_lose + lines_to_lose(slack + shrink + above.squeeze, text)
        to_lose = to_lose if to_lose < _MOST_LINES_LOST else _MOST_LINES_LOST
        return Start(strip.index, top + slack, 0, 0, 0, to_add, to_lose, True)
