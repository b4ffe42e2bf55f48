"""A band is columns side by side, or one stretch across the page. This finds the best to each end."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from heapq import nlargest
from math import ceil, inf
from operator import itemgetter

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.columns import Choices, Column, ColumnFiller
from dicepress.pdf.layout.pages.graph import Graph, Position, progress_of
from dicepress.pdf.layout.pages.text_block import TextBlock

_NEAR_FOOT, _NEAR_MIDDLE = 3.2, 2.2
"""How far a column's end is sought from the ideal one, in lines."""
_PARTIAL_BANDS_KEPT = 8
_TALLEST_TRIED = 1.3
"""As a multiple of the room. Another form may be that much shorter than a block's first."""
_UNSEEN = 0.3
"""The share of a line by which feet may differ and still look level."""
_FEWEST_LINES_TO_DIVIDE = 3.5
_A_LINE_OF_HEIGHT = 4
"""What each line of its height counts against a band, among those that end at one place."""


@dataclass(eq=False, slots=True)
class Band:
    columns: tuple[Column, ...]
    is_wide: bool
    height: float
    """That to which its columns are brought, as far as they will go."""
    cost: float
    footnotes: float
    margin_notes: float
    end: Position


class BandFinder:
    def __init__(self, graph: Graph, text: TextBlock) -> None:
        self._graph, self._text = graph, text
        self._lines_on_page = text.height / text.line
        self._filler = ColumnFiller(text)
        self._stops = [stop.progress for stop in graph.stops]
        self._passed = {
            stop: [each for each in graph.floats if each.end.progress < stop.progress <= each.limit.progress]
            for stop in graph.stops
        }
        """For each stop, the floats that may still be waiting there."""
        self._levelled: dict[tuple[Position, bool, Position], Band | None] = {}
        self._full: dict[tuple[Position, bool, float], list[Band]] = {}

    def overfull(self, start: Position) -> Band:
        """As little as can be set, for when even that is taller than the page."""
        shortest = [(self._filler.choices(start, is_wide).shortest(), is_wide) for is_wide in (False, True)]
        column, is_wide = min(((c, w) for c, w in shortest if c), key=lambda each: each[0].bottom)
        return replace(self._band((column,), is_wide, column.bottom), cost=costs.OVERFULL)

    def down_to(self, start: Position, is_wide: bool, foot: float) -> list[Band]:
        """Bands whose every column runs down to about this foot."""
        key = start, is_wide, round(foot, 1)
        if key not in self._full:
            partial: list[tuple[float, tuple[Column, ...]]] = [(0, ())]
            for _ in range(self._count(is_wide)):
                best: dict[Position, tuple[float, tuple[Column, ...]]] = {}
                for cost, columns in sorted(partial, key=itemgetter(0))[:_PARTIAL_BANDS_KEPT]:
                    for column in self._next_columns(start, columns, is_wide).up_to(foot, _NEAR_FOOT):
                        total = cost + self._rough_cost(column, foot)
                        if column.end not in best or total < best[column.end][0]:
                            best[column.end] = total, (*columns, column)
                partial = [
                    (cost + columns[-1].end[0].cost.column, columns) for cost, columns in best.values()
                ]
            self._full[key] = [self._band_down_to(columns, is_wide, foot) for _, columns in partial]
        return self._full[key]

    def _band_down_to(self, columns: tuple[Column, ...], is_wide: bool, foot: float) -> Band:
        """If the foot is out of reach, or the text ends, the band keeps its own height and its spaces."""
        band = self._band(columns, is_wide, foot)
        if band.height > foot - 1.01 * self._text.line and not band.end[0].ends_page:
            return band
        return self._band(columns, is_wide, min(foot, max(column.bottom for column in columns)))

    def ending_early(
        self, start: Position, is_wide: bool, room: float, least: float, most_stops: int
    ) -> Iterator[Band]:
        """Bands that end at a stop, with their columns levelled.

        One that would take less than `least` is left out, unless something else could follow it on the page.
        So is one that is not among the tallest `most_stops` that fit, unless that is 0.
        """
        ends = list(self._ends(start, is_wide, room))
        heights = {height for (_, waiting), height in ends if height <= room and not waiting}
        if 0 < most_stops < len(heights):
            least = max(least, min(nlargest(most_stops, heights)))
        for end, height in ends:
            stop = end[0]
            if (
                least <= height <= room + 3 * self._text.line
                or stop.ends_page
                or stop.is_always_tried
                or (not is_wide) in widths_at(end)
            ):
                if (start, is_wide, end) not in self._levelled:
                    self._levelled[start, is_wide, end] = self._level(start, is_wide, end, height)
                if band := self._levelled[start, is_wide, end]:
                    yield from self._within(band, room)

    def _ends(self, start: Position, is_wide: bool, room: float) -> Iterator[tuple[Position, float]]:
        """The stops within reach, each with about how tall a band to it would be."""
        if self._count(is_wide) == 1:
            reached = self._filler.choices(start, is_wide).by_end()
            yield from (
                (end, columns[0].bottom) for end, columns in reached.items() if end[0] in self._passed
            )
            return
        here, count = start[0].progress, self._text.columns
        first = max(0, bisect_right(self._stops, here) - bool(start[1]))
        last = bisect_right(self._stops, here + (_TALLEST_TRIED + bool(self._graph.floats)) * count * room)
        for stop in self._graph.stops[first:last]:
            skipped = (each for each in self._passed[stop] if each is start[1] or each.start.progress >= here)
            for end in ((stop, waiting) for waiting in (None, *skipped)):
                if 0 < (height := (progress_of(end) - progress_of(start)) / count) <= _TALLEST_TRIED * room:
                    yield end, height

    def _within(self, band: Band, room: float) -> Iterator[Band]:
        """The band, set tighter if that is needed and enough."""
        foot = room if len(band.columns) == 1 else self._text.up_to_grid(room)
        if band.height <= room + 0.01:
            yield band
        elif all(column.least <= foot for column in band.columns):
            yield self._band(band.columns, band.is_wide, foot)

    def _count(self, is_wide: bool) -> int:
        return 1 if is_wide else self._text.columns

    def _next_columns(self, start: Position, columns: tuple[Column, ...], is_wide: bool) -> Choices:
        if columns and columns[-1].end[0].ends_page and not columns[-1].end[1]:
            return Choices([], self._text.line)
        return self._filler.choices(columns[-1].end if columns else start, is_wide)

    def _level(self, start: Position, is_wide: bool, end: Position, height: float) -> Band | None:
        """The best band from `start` to `end`. `height` is a guess, which the first try may correct."""
        best = self._level_near(start, is_wide, end, height)
        if best and self._count(is_wide) > 1:
            mean = sum(column.bottom for column in best.columns) / self._count(is_wide)
            if abs(mean - height) > 1.5 * self._text.line and (
                again := self._level_near(start, is_wide, end, mean)
            ):
                return min(best, again, key=self._cost_with_height)
        return best

    def _level_near(self, start: Position, is_wide: bool, end: Position, height: float) -> Band | None:
        count = self._count(is_wide)
        complete: list[tuple[Column, ...]] = []
        partial: list[tuple[float, tuple[Column, ...]]] = [(0, ())]
        for number in range(count):
            longer = []
            for cost, columns in sorted(partial, key=itemgetter(0))[:_PARTIAL_BANDS_KEPT]:
                choices = self._next_columns(start, columns, is_wide)
                complete += ((*columns, last) for last in choices.best_to(end, height))
                for column in choices.around(height, _NEAR_MIDDLE) if number < count - 1 else ():
                    if column.end != end and column.end[0].progress <= end[0].progress:
                        misfit = choices.misfit(column, height) + column.end[0].cost.column
                        longer.append((cost + misfit, (*columns, column)))
            partial = longer
        return self._cheapest(complete, is_wide)

    def _cheapest(self, candidates: list[tuple[Column, ...]], is_wide: bool) -> Band | None:
        best, lowest, line = None, inf, self._text.line
        for columns in candidates:
            certain = natural = 0.0
            for column in columns:
                certain += column.cost + (column.end[0].cost.column if column is not columns[-1] else 0)
                natural = column.bottom if column.bottom > natural else natural
            for foot in self._feet(columns, natural):
                # Levelling only adds to the cost, and leaves the band at most a line short of its foot.
                if certain + _A_LINE_OF_HEIGHT * (min(foot, natural) / line - 1.01) < lowest:
                    band = self._band(columns, is_wide, foot)
                    if (cost := self._cost_with_height(band)) < lowest:
                        best, lowest = band, cost
        return best

    def _feet(self, columns: tuple[Column, ...], natural: float) -> set[float]:
        """The heights worth trying: the tallest column's own, that on the grid, and a line less."""
        if len(columns) == 1:
            return {natural} if natural >= columns[0].least - 0.01 else set()
        least = shrunk = -inf
        for column in columns:
            least = column.least if column.least > least else least
            shrunk = max(shrunk, column.bottom - column.start.shrink)
        on_grid = self._text.down_to_grid(shrunk)
        return {foot for foot in {natural, on_grid, on_grid - self._text.line} if foot >= least - 0.01}

    def _cost_with_height(self, band: Band) -> float:
        return band.cost + _A_LINE_OF_HEIGHT * band.height / self._text.line

    def _reach(self, column: Column, foot: float) -> tuple[float, float]:
        """How far down the column can be brought towards the foot, and at what cost."""
        line, short = self._text.line, foot - column.bottom
        if -0.01 <= short <= 0.01:
            return foot, 0
        give = column.give()
        if short < 0:
            over = -short - give.shrink
            whole = max(0, ceil((over - give.squeeze) / line - 0.001)) * line
            lost = max(-short - give.shrink / 2, whole, 0)
            return min(foot, column.bottom - whole), costs.LINE_LOST * lost / line
        if column.end[0].forced == "column":
            return column.bottom, 0
        lines = int(short / line + 0.01)
        whole = (lines if lines < give.lines_to_add else give.lines_to_add) * line
        added = whole + (give.stretch if give.stretch < short - whole else short - whole)
        return column.bottom + added, costs.stretched(added / line, give.lines_to_add + give.stretch / line)

    def _rough_cost(self, column: Column, foot: float) -> float:
        reach, cost = self._reach(column, foot)
        return column.cost + cost + self._unevenness(column, foot - reach)

    def _unevenness(self, column: Column, short: float) -> float:
        lines = short / self._text.line
        if lines < _UNSEEN or column.end[0].forced == "column":
            return 0
        return costs.uneven(lines if column.start.is_on_grid else lines + _UNSEEN, self._lines_on_page)

    def _band(self, columns: tuple[Column, ...], is_wide: bool, foot: float) -> Band:
        reaches = [self._reach(column, foot) for column in columns]
        height = max(reaches)[0]
        cost = footnotes = margin_notes = 0.0
        for column in columns[:-1]:
            cost += column.end[0].cost.column
        for at, column in enumerate(columns):
            reach, stretching = reaches[at]
            unevenness = self._unevenness(column, height - reach) if reach < height else 0
            cost += column.cost + stretching + unevenness
            footnotes += column.footnotes
            margin_notes += column.margin_notes
        empty = self._count(is_wide) - len(columns)
        if empty and height > _FEWEST_LINES_TO_DIVIDE * self._text.line:
            cost += empty * costs.uneven(height / self._text.line, self._lines_on_page)
        return Band(columns, is_wide, height, cost, footnotes, margin_notes, columns[-1].end)


def widths_at(position: Position) -> set[bool]:
    """Whether what may come next is wide, in a column, or either."""
    place, waiting = position
    found = {strip.is_wide for strip in place.strips if not waiting or place is not waiting.limit}
    if waiting:
        found |= {form[0].is_wide for form in waiting.forms}
    elif place.floating:
        found.add(False)
    return found
