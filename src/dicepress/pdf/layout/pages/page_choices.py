"""Every good way to fill one page from a given position, with bands one under another."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.bands import Band, BandFinder, widths_at
from dicepress.pdf.layout.pages.footnotes import Footnotes, Inset
from dicepress.pdf.layout.pages.graph import WITHIN_BLOCK, Graph, Position, Strip, progress_of
from dicepress.pdf.layout.pages.text_block import TextBlock

_LEAST_SPACE_BETWEEN_BANDS = 0.75
"""In ems."""
_LEAST_FILL = 0.5
"""The share of a page from which it is tried ending early, unless nothing else will do."""
_LEAST_FILL_AT_FIRST = 0.68
"""The same in a first search. The hole in an emptier page costs enough to call for a wider one."""
_STOPS_AT_FIRST = 4
"""How many places near the foot it tries ending a page at. A list or an index has one at every line."""


class Pinned(NamedTuple):
    """Strips of one slab that have their place beside art, from which levelling must not move them."""

    strips: tuple[Strip, ...]
    x: float
    y: float


class Filling(NamedTuple):
    """A page, or the top of one."""

    bands: tuple[tuple[float, Band], ...]
    """Each with its top."""
    end: Position
    bottom: float = 0
    cost: float = 0
    footnotes: float = 0
    margin_notes: float = 0
    pinned: tuple[Pinned, ...] = ()
    """What a page has in place of bands, if its text goes round art."""
    footnotes_inset: Inset | None = None
    """Where its notes stand beside that art. None if they stand above any."""

    @property
    def has_text(self) -> bool:
        return bool(self.bands or self.pinned)


class PageFiller:
    def __init__(self, graph: Graph, text: TextBlock, footnotes: Footnotes, narrowest: float) -> None:
        """`narrowest` is the least width that another page of the flow may have."""
        self._text, self._footnotes, self._narrowest = text, footnotes, narrowest
        self._bands = BandFinder(graph, text)
        self._known: dict[tuple[Position, float], list[Filling]] = {}
        self._nearly_full: dict[tuple[Position, float], list[Filling]] = {}

    def overfull(self, start: Position) -> Filling:
        return self._with(Filling((), start), 0, self._bands.overfull(start))

    def fillings(self, start: Position, room: float) -> list[Filling]:
        """Their costs leave out the break that ends the page, and any room that is left over."""
        if (start, room) not in self._known:
            found = list(self._fillings(start, room, _LEAST_FILL))
            if not any(self._is_tolerable(filling, room) for filling in found):
                found = list(self._fillings(start, room, 0))
            self._known[start, room] = list(filter(self._can_go_on_overleaf, found))
        return self._known[start, room]

    def nearly_full(self, start: Position, room: float) -> list[Filling]:
        """The fillings that are worth a first search."""
        if (start, room) not in self._nearly_full:
            fullest = self._fillings(start, room, _LEAST_FILL_AT_FIRST, _STOPS_AT_FIRST)
            found = list(filter(self._can_go_on_overleaf, fullest))
            is_enough = any(self._is_tolerable(filling, room) for filling in found)
            self._nearly_full[start, room] = found if is_enough else self.fillings(start, room)
        return self._nearly_full[start, room]

    def _is_tolerable(self, filling: Filling, room: float) -> bool:
        is_filled = filling.bottom > costs.HALF * room or filling.end[0].ends_page
        return is_filled and filling.cost + filling.end[0].cost.page < costs.TOLERABLE

    def _can_go_on_overleaf(self, filling: Filling) -> bool:
        strips = filling.end[0].strips
        return not strips or strips[0].page_width <= self._narrowest

    def _fillings(self, start: Position, room: float, least_fill: float, stops: int = 0) -> Iterator[Filling]:
        """With no `least_fill`, which is the last resort, a page may also be spread out to pass the half.

        If `stops` is given, it may end early at only so many, which are those nearest its foot.
        """
        least, order = least_fill * room, count()
        pending = [(0.0, next(order), Filling((), start))]
        cheapest: dict[tuple[Position, bool, int], float] = {}
        while pending:
            above = heappop(pending)[2]
            for is_wide in widths_at(above.end) - {band.is_wide for _, band in above.bands[-1:]}:
                top = self._top_under(above, is_wide)
                left = room - top - self._footnotes.room_for(above.footnotes)
                if left < self._text.line * 0.9:
                    continue
                yield from self._to_the_foot(above, is_wide, top, room)
                if not least_fill:
                    past_half = self._to_the_foot(
                        above, is_wide, top, costs.HALF * room + 1.01 * self._text.line
                    )
                    yield from (filling for filling in past_half if filling.end[0].level < WITHIN_BLOCK)
                for band in self._bands.ending_early(above.end, is_wide, left, least - top, stops):
                    if self._fits(filling := self._with(above, top, band), room):
                        yield filling
                        key = band.end, is_wide, round(filling.bottom / self._text.line)
                        if self._may_go_on(band) and filling.cost < cheapest.get(key, costs.OVERFULL):
                            cheapest[key] = filling.cost
                            heappush(pending, (progress_of(band.end), next(order), filling))

    def _may_go_on(self, band: Band) -> bool:
        place, waiting = band.end
        if waiting and waiting.may_stand_at(place, opens_column=False):
            return (not band.is_wide) in widths_at(band.end)
        return not place.ends_page and (not band.is_wide) in widths_at((place, None))

    def _to_the_foot(self, above: Filling, is_wide: bool, top: float, room: float) -> Iterator[Filling]:
        """Down to the foot or a line short of it, and shorter still by as much as footnotes may take."""
        line = self._text.line
        foot = self._text.up_to_grid(room - top - self._footnotes.room_for(above.footnotes))
        shortest = foot - line
        while foot >= max(shortest, line) - 0.01:
            for band in self._bands.down_to(above.end, is_wide, foot):
                if self._fits(filling := self._with(above, top, band), room):
                    yield filling
                else:
                    shortest = min(shortest, foot - line)
            foot -= line

    def _fits(self, filling: Filling, room: float) -> bool:
        fits = filling.bottom + self._footnotes.room_for(filling.footnotes) <= room + 0.01
        return fits and filling.margin_notes <= room + self._text.line

    def _top_under(self, above: Filling, is_wide: bool) -> float:
        if not above.bands:
            return 0
        last = [column.strip.slab.spacing for column in above.bands[-1][1].columns]
        place, waiting = above.end
        firsts = [*place.strips, *(form[0] for form in (waiting.forms if waiting else ()))]
        wanted = [
            strip.slab.spacing.above for strip in firsts if strip.is_wide == is_wide and not last[-1].leads
        ]
        space = max([each.below for each in last] + wanted)
        space = space if last[-1].leads else max(space, _LEAST_SPACE_BETWEEN_BANDS * self._text.em)
        return self._text.down_to_grid(
            above.bottom + space * (0.75 if self._text.has_grid and not last[-1].leads else 0.95)
        )

    def _with(self, above: Filling, top: float, band: Band) -> Filling:
        cost = above.cost + band.cost
        if (
            above.bands
            and not band.is_wide
            and band.height < costs.FEW_LINES * self._text.line
            and band.end[0].level > 2
        ):
            is_title = above.bands[-1][1].columns[-1].strip.slab.spacing.leads
            goes_on = True in widths_at(band.end)
            cost += (
                0
                if goes_on
                else costs.FEW_LINES_UNDER_TITLE
                if is_title
                else costs.FEW_LINES_UNDER_WIDE_BLOCK
            )
        notes = above.footnotes + band.footnotes, above.margin_notes + band.margin_notes
        return Filling((*above.bands, (top, band)), band.end, top + band.height, cost, *notes)
