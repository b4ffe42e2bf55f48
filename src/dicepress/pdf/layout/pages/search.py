"""Chooses all the pages of a flow together: a search, page by page, that keeps the most promising ways."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import NO_HEADING, asks_for_right
from dicepress.pdf.layout.pages.brief import Brief
from dicepress.pdf.layout.pages.facing import OpenSpread, Shown, showings
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.graph import Graph, progress_of
from dicepress.pdf.layout.pages.page_choices import Filling, PageFiller
from dicepress.pdf.layout.pages.text_block import TextBlock

_CHEAPEST_KEPT, _MOST_KEPT = 5, 16
_ALIKE_LINES = 4
"""Beyond the cheapest few, one way is kept of those that have come within so many lines of each other."""
_MOST_BEHIND = 4000
"""A way that has cost this much more than the best of as many pages is dropped."""
_MOST_STILL_TO_GAIN = -2 * costs.SIDE_BY_SIDE


class Way(NamedTuple):
    """The pages so far, by the last of them."""

    previous: "Way | None"
    filling: Filling
    shown: Shown | None
    cost: float
    spread: OpenSpread = OpenSpread()

    def pages(self) -> list["Way"]:
        found, way = [], self
        while way.previous:
            found.append(way)
            way = way.previous
        return found[::-1]

    def with_spread_closed(self) -> "Way":
        """For when the facing page is blank, or belongs to what follows the flow."""
        return self._replace(cost=self.cost + self.spread.cost_with(OpenSpread()), spread=OpenSpread())


class Search:
    def __init__(self, graph: Graph, footnotes: Footnotes, brief: Brief) -> None:
        self._graph, self._text, self._footnotes, self._brief = graph, brief.right, footnotes, brief
        narrowest = min(text.width for text in brief.texts)
        self._fillers = {text: PageFiller(graph, text, footnotes, narrowest) for text in brief.texts}

    def best(self, starts_right: bool) -> Way:
        by_pages = {0: [Way(None, Filling((), (self._graph.start, None)), None, 0)]}
        finished: Way | None = None
        while by_pages:
            number = min(by_pages)
            is_right = starts_right != bool(number % 2)
            for way in self._promising(by_pages.pop(number), finished):
                for longer in self._one_page_more(way, number, is_right):
                    place, waiting = longer.filling.end
                    if place.is_end and not waiting and not longer.spread.owed:
                        whole = longer.with_spread_closed()
                        whole = whole._replace(
                            cost=whole.cost + self._brief.cost_of_ending(number + 1, self._graph)
                        )
                        finished = whole if not finished or whole.cost < finished.cost else finished
                    else:
                        pages, longer = self._to_next_page(way, longer, is_right)
                        by_pages.setdefault(number + pages, []).append(longer)
        assert finished
        return self._with_every_picture(finished)

    def _to_next_page(self, before: Way, way: Way, is_right: bool) -> tuple[int, Way]:
        """How far on the next page of text is, past any plates or a blank, and the way as it then stands."""
        place, waiting = way.filling.end
        pages = 1 + self._graph.plates_between(before.filling.end, way.filling.end)
        next_is_right = is_right != bool(pages % 2)
        if not waiting and asks_for_right(place.forced) is (not next_is_right):
            pages, way = pages + 1, way._replace(cost=way.cost + costs.PAGE)
        return pages, way if pages == 1 else way.with_spread_closed()

    def _promising(self, ways: list[Way], finished: Way | None) -> list[Way]:
        text = self._text
        per_length = costs.PAGE / (text.columns * text.height)

        def promise(way: Way) -> float:
            surely_missed = max(0, len(way.spread.owed) - 1) * costs.PICTURE_OUT_OF_VIEW
            return way.cost + surely_missed - per_length * progress_of(way.filling.end)

        kept: list[Way] = []
        seen: set[object] = set()
        ranked = sorted(ways, key=promise)
        hopeless = promise(ranked[0]) + _MOST_BEHIND
        for way in takewhile(lambda each: promise(each) < hopeless, ranked):
            end = way.filling.end
            same, alike = (
                (end, way.spread),
                (int(progress_of(end) / (_ALIKE_LINES * text.line)), end[1], way.spread),
            )
            is_beaten = finished and way.cost - _MOST_STILL_TO_GAIN > finished.cost
            if same not in seen and not is_beaten and (len(kept) < _CHEAPEST_KEPT or alike not in seen):
                kept.append(way)
                if len(kept) == _MOST_KEPT:
                    break
            seen |= {same, alike}
        return kept

    def _one_page_more(self, way: Way, number: int, is_right: bool) -> Iterator[Way]:
        text, start = self._brief.text_on(number, is_right), way.filling.end
        filler = self._fillers[text]
        has_text_left = not start[0].is_end or bool(start[1])
        if has_text_left:
            for filling in filler.fillings(start, text.height) or [filler.overfull(start)]:
                yield self._with_page(way, filling, None, 0, number, is_right)
        alone = [Filling((), start)] if way.spread.owed or (not is_right and number) else []
        for shown, cost in showings(self._graph.pictures, way.spread, start[0].progress, text):
            is_again = way.shown is not None and way.shown.picture is shown.picture
            for filling in (
                *(filler.fillings(start, text.height - shown.room) if has_text_left else ()),
                *alone,
            ):
                is_scrap = 0 < filling.bottom < costs.FEW_LINES * text.line
                extra = (
                    cost + costs.FEW_LINES_BESIDE_PICTURE * is_scrap + costs.PICTURE_BACK_TO_BACK * is_again
                )
                yield self._with_page(way, filling, shown, extra, number, is_right)

    def _with_page(
        self, way: Way, filling: Filling, shown: Shown | None, cost: float, number: int, is_right: bool
    ) -> Way:
        text, (place, waiting) = self._brief.text_on(number, is_right), filling.end
        cost += (
            way.cost
            + filling.cost
            + self._brief.cost_of_page(number, text, self._used(filling, shown, text), filling.end)
        )
        if filling.bands:
            cost += place.cost.turn if is_right else place.cost.page
        if waiting and is_right and waiting.level < NO_HEADING:
            cost += costs.SECTION_MOVED_OVERLEAF
        if not self._graph.pictures:
            return Way(way, filling, shown, cost)
        start, end = way.filling.end[0].progress, place.progress
        read = frozenset(each for each in self._graph.pictures if max(start, each.start) < min(end, each.end))
        page = OpenSpread(shown.picture if shown else None, read)
        if is_right:
            return Way(way, filling, shown, cost + way.spread.cost_with(page))
        return Way(way, filling, shown, cost, page)

    def _used(self, filling: Filling, shown: Shown | None, text: TextBlock) -> float:
        """Footnotes count for half a line more, as they seldom leave a whole number of lines."""
        notes = self._footnotes.room_for(filling.footnotes) + text.line / 2 if filling.footnotes else 0
        return filling.bottom + notes + (shown.room if shown else 0)

    def _with_every_picture(self, way: Way) -> Way:
        """A spread holds two facing pictures. One that was crowded out of every spread follows the text."""
        seen = {page.shown.picture for page in way.pages() if page.shown}
        for picture in (each for each in self._graph.pictures if each not in seen):
            shown, _ = next(
                showings([picture], OpenSpread(None, frozenset([picture])), picture.end, self._text)
            )
            way = Way(way, Filling((), way.filling.end), shown, way.cost)
        return way


def suits_either_side(way: Way) -> bool:
    """Whether nothing in these pages cares where the turns fall, nor was paid dearly to avoid one."""
    for page in way.pages():
        place, waiting = page.filling.end
        is_dear = page.previous and page.cost - page.previous.cost > costs.TOLERABLE
        if page.shown or waiting or is_dear or place.cost.turn != place.cost.page:
            return False
    return True


def same_pages(one: Way, other: Way) -> bool:
    """Two searches of one flow share their fillings, so the same bands are the same object."""

    def outline(way: Way) -> list[object]:
        return [(page.filling.end, id(page.filling.bands), page.shown) for page in way.pages()]

    return outline(one) == outline(other)
