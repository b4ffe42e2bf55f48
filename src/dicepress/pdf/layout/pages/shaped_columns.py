"""Fills one column of a page on which art stands in a corner, or has an outline for the text to follow."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from dicepress.pdf.layout.obstacles import Obstacle, free_between
from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.columns import space_before, top_on_grid
from dicepress.pdf.layout.pages.geometry import HAIR
from dicepress.pdf.layout.pages.graph import Breakpoint, Strip
from dicepress.pdf.layout.pages.page_choices import Pinned
from dicepress.pdf.layout.pages.reflowing import Reflower, rest_of_slab
from dicepress.pdf.layout.pages.slabs import Spacing
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.paragraphs.room import NARROWEST_BESIDE_ART

_TRIES_TO_NARROW = 3
_LEAST_POCKET = 2.9
"""In whole lines."""
_UNSEEN = 1.5
"""CSS pixels by which a block may pass into the space round an obstacle."""


class ShapedColumn(NamedTuple):
    parts: tuple[Pinned, ...]
    end: Breakpoint
    bottom: float
    cost: float = 0


class ShapedColumnFiller:
    def __init__(
        self, reflower: Reflower, text: TextBlock, obstacles: tuple[Obstacle, ...], left: float, is_wide: bool
    ) -> None:
        self._reflower, self._text, self._obstacles, self._is_wide = reflower, text, obstacles, is_wide
        self._left, self._width = left, text.width_of(is_wide)
        self._rows = self._rows_with_room()
        """The width of each line of the grid that has room for text, by its top."""
        last = max(self._rows, default=-text.line) + text.line
        self._foot = text.height if last > text.height - text.line else last + HAIR
        self._known: dict[tuple[Breakpoint, float], list[ShapedColumn]] = {}

    def _rows_with_room(self) -> dict[float, float]:
        """Where art cuts the column in two, the text keeps to the more open part and does not jump."""
        text = self._text
        narrowest = min(self._width, NARROWEST_BESIDE_ART * text.em) - HAIR
        tops = (number * text.line for number in range(int(text.height / text.line + HAIR)))
        widths = ((top, self._room(top, top + text.line)[1]) for top in tops)
        runs = [dict(run) for is_free, run in groupby(widths, lambda row: row[1] >= narrowest) if is_free]
        widest = max(runs, key=lambda run: (round(max(run.values())), sum(run.values())), default={})
        return widest if sum(widest.values()) >= _LEAST_POCKET * self._width else {}

    def lines_left(self, top: float, foot: float) -> float:
        """How many whole lines there is room for between these heights."""
        line = self._text.line
        rows = (width for y, width in self._rows.items() if top - line / 4 <= y <= foot - line + HAIR)
        return sum(rows) / self._width

    def columns(self, start: Breakpoint, top: float) -> list[ShapedColumn]:
        """From the shortest, which is empty, to the longest."""
        if (start, top) not in self._known:
            first = next((y for y in self._rows if y > top - self._text.line + HAIR), self._foot)
            found = [ShapedColumn((), start, max(top, first))]
            while not (found[-1].end.forced and found[-1].parts):
                longer = next(filter(None, map(list, self._with_each_form(found[-1]))), [])
                found += longer
                if not longer or (last := longer[-1].parts[-1].strips[-1]).index < last.slab.last:
                    break
            self._known[start, top] = [each for each in found if self._reflower.may_end_at(each.end)]
        return self._known[start, top]

    def _with_each_form(self, column: ShapedColumn) -> Iterator[Iterator[ShapedColumn]]:
        previous = column.parts[-1].strips[-1].slab.spacing if column.parts else None
        for strip in column.end.strips:
            if strip.is_wide == self._is_wide and strip.page_width <= self._text.width:
                top = self._top_for(strip, column.bottom, previous)
                part = self._pinned(strip, top)
                cost = strip.cost + self._cost_of_gap(top, part.y, previous)
                yield self._lengthened(self._with_headings_over(part, column), part, cost)

    def _cost_of_gap(self, top: float, bottom: float, previous: Spacing | None) -> float:
        """For the room that is left empty above a block that had to go under the art."""
        if not (lines := self.lines_left(top, bottom)):
            return 0
        parting = costs.AFTER_HEADING.column if previous and previous.leads else 0
        return parting + 2 * costs.uneven(lines, self._text.height / self._text.line)

    def _with_headings_over(self, part: Pinned, column: ShapedColumn) -> ShapedColumn:
        """What the grid adds above the part goes above its headings, where art allows."""
        headings = list(takewhile(lambda each: each.strips[-1].slab.spacing.leads, column.parts[:0:-1]))[::-1]
        if not headings or not part.strips:
            return column
        top = column.bottom + space_before(part.strips[0].slab, headings[-1].strips[-1].slab.spacing).height
        if not 0 < part.y - top < self._text.line or not self._is_clear(headings[0].y, part.y):
            return column
        lowered = (each._replace(y=each.y + part.y - top) for each in headings)
        return column._replace(parts=(*column.parts[: -len(headings)], *lowered))

    def _lengthened(self, column: ShapedColumn, part: Pinned, cost: float) -> Iterator[ShapedColumn]:
        for count, strip in enumerate(part.strips, 1):
            bottom = part.y + strip.slab.height(part.strips[0].index, strip.index)
            if bottom > self._foot:
                return
            parts = (*column.parts, part._replace(strips=part.strips[:count]))
            yield ShapedColumn(parts, strip.end, bottom, column.cost + cost)

    def _top_for(self, strip: Strip, bottom: float, previous: Spacing | None) -> float:
        space = space_before(strip.slab, previous)
        baseline, top = strip.slab.baseline(strip.index), bottom + space.height
        return top if baseline is None else top_on_grid(top - space.shrink, baseline, self._text)

    def _pinned(self, strip: Strip, top: float) -> Pinned:
        """The rest of the strip's slab, or as much of it as can stand here."""
        plain = rest_of_slab(strip)
        clear = self._clear_strips(plain, top)
        if len(clear) == len(plain) or self._is_clear(top, self._foot):
            return Pinned(tuple(clear), self._left, top)
        if self._reflower.can_restart(strip) and (
            part := self._flowed(strip, top) or self._narrowed(plain, top)
        ):
            return part
        if not clear:
            lower = (y for y in self._rows if y > top and self._clear_strips(plain[:1], y))
            top = self._top_for(strip, next(lower, self._foot), None)
            clear = self._clear_strips(plain, top)
        return Pinned(tuple(clear), self._left, top)

    def _bottom_of(self, strips: list[Strip], last: int, top: float) -> float:
        return top + strips[0].slab.height(strips[0].index, strips[last].index)

    def _clear_strips(self, strips: list[Strip], top: float) -> list[Strip]:
        """Those that come before the first that would touch art."""
        for count in range(len(strips)):
            if not self._is_clear(top, self._bottom_of(strips, count, top)):
                return strips[:count]
        return strips

    def _is_clear(self, top: float, bottom: float) -> bool:
        return self._room(top + _UNSEEN, bottom - _UNSEEN)[1] > self._width - _UNSEEN

    def _room(self, top: float, bottom: float) -> tuple[float, float]:
        """The left edge and the width of what is free."""
        left, right = free_between(self._obstacles, top, bottom, self._left, self._left + self._width)
        return left, right - left

    def _flowed(self, strip: Strip, top: float) -> Pinned | None:
        """Text whose every line takes the room that it has."""
        if not self._reflower.can_flow_round(strip) or not (plain := self._reflower.plain_rest(strip)):
            return None
        dy = round(plain[0].slab.top - top, 2)
        obstacles = [each.moved(-self._left, dy) for each in self._obstacles]
        strips = self._reflower.shaped(plain[0], self._width, obstacles)
        return Pinned(tuple(strips), self._left, top) if strips else None

    def _narrowed(self, plain: list[Strip], top: float) -> Pinned | None:
        """A heading, a box or a table, made as narrow as its place is at its narrowest."""
        block, bottom = plain[0].slab.block, self._bottom_of(plain, -1, top)
        assert block
        for _ in range(_TRIES_TO_NARROW):
            left, width = self._room(top + _UNSEEN, min(bottom, self._foot) - _UNSEEN)
            is_legible = self._reflower.suits_width(block, width)
            if not is_legible or not (strips := self._reflower.shaped(plain[0], int(width) - 0.5)):
                break
            bottom = self._bottom_of(strips, -1, top)
            if self._room(top + _UNSEEN, min(bottom, self._foot) - _UNSEEN)[1] > width - _UNSEEN:
                return Pinned(tuple(strips), left, top)
        return None
