"""Chooses all the pages of a flow together: a search, page by page, that keeps the most promising ways."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.art import Paper
from dicepress.pdf.layout.pages.art_choices import NO_ART, PageArt
from dicepress.pdf.layout.pages.blocks import NO_HEADING, asks_for_right
from dicepress.pdf.layout.pages.brief import Brief
from dicepress.pdf.layout.pages.facing import OpenSpread, Shown, showings
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.graph import Position, progress_of
from dicepress.pdf.layout.pages.offering import Offer
from dicepress.pdf.layout.pages.page_choices import Filling, PageFiller
from dicepress.pdf.layout.pages.shaped_pages import ShapedPageFiller
from dicepress.pdf.layout.pages.text_block import TextBlock

_CHEAPEST_KEPT, _MOST_KEPT = 5, 16
_ALIKE_LINES = 4
"""Beyond the cheapest few, one way is kept of those that have come within so many lines of each other."""
_MOST_BEHIND = 4000
"""A way that has cost this much more than the best of as many pages is dropped."""
_MOST_BEHIND_AT_FIRST = 500
"""The same in a first search. One further behind could win only by avoiding faults that cost as much."""
_PAGES_OF_A_FAULT = 3
"""How many pages in a row have their faults added up, to tell how wide a second search must be."""
_MOST_STILL_TO_GAIN = -2 * costs.SIDE_BY_SIDE
_Fill = Callable[[PageFiller, Position, float], list[Filling]]
"""Which of the ways to fill a page without art are tried."""


class Way(NamedTuple):
    """The pages so far, by the last of them."""

    previous: "Way | None"
    filling: Filling
    shown: Shown | None
    cost: float
    spread: OpenSpread = OpenSpread()
    art: PageArt = NO_ART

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
    def __init__(self, offer: Offer, footnotes: Footnotes, brief: Brief) -> None:
        self._graph, self._art, self._reflower = graph, _, _ = offer
        self._text, self._footnotes, self._brief = brief.right.text, footnotes, brief
        self._shaped_fillers: dict[PageArt, ShapedPageFiller] = {}
        narrowest = min(text.width for text in brief.texts)
        self._fillers = {text: PageFiller(graph, text, footnotes, narrowest) for text in brief.texts}

    def best(self, starts_right: bool) -> Way:
        if self._graph.pictures or self._art.art or self._brief.pages:
            return self._best_within(_MOST_BEHIND, starts_right)
        way = self._best_within(_MOST_BEHIND_AT_FIRST, starts_right, PageFiller.nearly_full)
        faults = [page.cost - page.previous.cost - costs.PAGE for page in way.pages() if page.previous]
        worst = max(sum(faults[at : at + _PAGES_OF_A_FAULT]) for at in range(len(faults)))
        if worst <= _MOST_BEHIND_AT_FIRST:
            return way
        return self._best_within(min(worst, _MOST_BEHIND), starts_right)

    def _best_within(self, behind: float, starts_right: bool, fill: _Fill = PageFiller.fillings) -> Way:
        by_pages = {0: [Way(None, Filling((), (self._graph.start, None)), None, 0)]}
        finished: Way | None = None
        while by_pages:
            number = min(by_pages)
            is_right = starts_right != bool(number % 2)
            for way in self._promising(by_pages.pop(number), finished, behind):
                for longer in self._one_page_more(way, number, is_right, fill):
                    place, waiting = longer.filling.end
                    if (
                        place.is_end
                        and not waiting
                        and not longer.spread.owed
                        and longer.art.done == len(self._art.art)
                    ):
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

    def _promising(self, ways: list[Way], finished: Way | None, behind: float) -> list[Way]:
        """A way that has passed a block too tall for any page is compared only with others that have.

        Otherwise those would be kept that put that block off for longest.
        """
        by_overfull: dict[int, list[Way]] = {}
        for way in ways:
            by_overfull.setdefault(round(way.cost / costs.OVERFULL), []).append(way)
        return [way for alike in by_overfull.values() for way in self._best_of(alike, finished, behind)]

    def _best_of(self, ways: list[Way], finished: Way | None, behind: float) -> list[Way]:
        text = self._text
        per_length = costs.PAGE / (text.columns * text.height)

        def promise(way: Way) -> float:
            surely_missed = max(0, len(way.spread.owed) - 1) * costs.PICTURE_OUT_OF_VIEW
            progress = progress_of(way.filling.end) + self._art.room_taken(way.art, text)
            return way.cost + surely_missed - per_length * progress

        kept: list[Way] = []
        seen: set[object] = set()
        ranked = sorted(ways, key=promise)
        hopeless = promise(ranked[0]) + behind
        for way in takewhile(lambda each: promise(each) < hopeless, ranked):
            end, state = way.filling.end, (way.spread, way.art.done, way.art.other_half)
            same, alike = (end, state), (int(progress_of(end) / (_ALIKE_LINES * text.line)), end[1], state)
            is_beaten = finished and way.cost - _MOST_STILL_TO_GAIN > finished.cost
            if same not in seen and not is_beaten and (len(kept) < _CHEAPEST_KEPT or alike not in seen):
                kept.append(way)
                if len(kept) == _MOST_KEPT:
                    break
            seen |= {same, alike}
        return kept

    def _one_page_more(self, way: Way, number: int, is_right: bool, fill: _Fill) -> Iterator[Way]:
        paper, start = self._brief.paper_of(number, is_right), way.filling.end
        for art in self._art.for_page(way.art, start[0], paper, self._brief.right):
            for page in self._pages_with(art, way, paper, number, fill):
                yield self._priced(page, paper, number)

    def _pages_with(self, art: PageArt, way: Way, paper: Paper, number: int, fill: _Fill) -> Iterator[Way]:
        """The cost of each is only what showing its facing picture adds."""
        text, start = paper.text, way.filling.end
        filler, room = self._fillers[text], text.height - art.above - art.below
        has_text_left, empty = not start[0].is_end or bool(start[1]), Filling((), start)
        if not has_text_left:
            fillings = [empty] if way.art.done < len(self._art.art) else []
        elif not art.placements:
            fillings = fill(filler, start, room) or [filler.overfull(start)]
        else:
            fillings = (
                filler.fillings(start, room) if art.is_straight else self._round(art, start, text)
            ) or [empty]
        yield from (Way(way, filling, None, 0, art=art) for filling in fillings)
        alone = [empty] if not art.placements and (way.spread.owed or (not paper.is_right and number)) else []
        for shown, cost in (
            showings(self._graph.pictures, way.spread, start[0].progress, text) if art.is_straight else ()
        ):
            is_again = way.shown is not None and way.shown.picture is shown.picture
            for filling in (*(filler.fillings(start, room - shown.room) if has_text_left else ()), *alone):
                is_scrap = 0 < filling.bottom < costs.FEW_LINES * text.line
                extra = costs.FEW_LINES_BESIDE_PICTURE * is_scrap + costs.PICTURE_BACK_TO_BACK * is_again
                yield Way(way, filling, shown, cost + extra, art=art)

    def _round(self, art: PageArt, start: Position, text: TextBlock) -> list[Filling]:
        """Text that goes round the art. A float that has been put off cannot."""
        if art not in self._shaped_fillers:
            self._shaped_fillers[art] = ShapedPageFiller(self._reflower, text, art, self._footnotes)
        return [] if start[1] else self._shaped_fillers[art].fillings(start[0])

    def _priced(self, page: Way, paper: Paper, number: int) -> Way:
        way, filling, shown, cost, _, art = page
        assert way
        place, waiting = filling.end
        used = self._used(page, paper.text)
        cost += way.cost + filling.cost + self._brief.cost_of_page(number, paper.text, used, filling.end)
        if filling.has_text:
            cost += place.cost.turn if paper.is_right else place.cost.page
        if waiting and paper.is_right and waiting.level < NO_HEADING:
            cost += costs.SECTION_MOVED_OVERLEAF
        if self._art.art:
            cost += self._art.cost(art, place, paper) + self._cost_of_little_text(page, paper.text)
        if not self._graph.pictures:
            return Way(way, filling, shown, cost, art=art)
        start, end = way.filling.end[0].progress, place.progress
        read = frozenset(each for each in self._graph.pictures if max(start, each.start) < min(end, each.end))
        spread = OpenSpread(shown.picture if shown else None, read)
        if paper.is_right:
            return Way(way, filling, shown, cost + way.spread.cost_with(spread), art=art)
        return Way(way, filling, shown, cost, spread, art)

    def _cost_of_little_text(self, page: Way, text: TextBlock) -> float:
        """For a page that has room for text, and has only art or a scrap of text."""
        art, filling = page.art, page.filling
        if page.shown or art.depth > text.height - costs.FEW_LINES * text.line:
            return 0
        if not filling.has_text:
            return costs.ART_WITHOUT_TEXT
        is_scrap = art.placements and filling.bands and filling.bottom < costs.FEW_LINES * text.line
        return costs.FEW_LINES_BESIDE_PICTURE if is_scrap else 0

    def _used(self, page: Way, text: TextBlock) -> float:
        """Footnotes count for half a line more, as they seldom leave a whole number of lines."""
        filling, art = page.filling, page.art
        notes = self._footnotes.room_for(filling.footnotes) + text.line / 2 if filling.footnotes else 0
        beside = 0 if filling.pinned else art.depth
        return filling.bottom + notes + beside + (page.shown.room if page.shown else 0)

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
        has_floating_art = any(not each.art.opens_chapter for each in page.art.placements)
        is_dear = page.previous and page.cost - page.previous.cost > costs.TOLERABLE
        if page.shown or has_floating_art or waiting or is_dear or place.cost.turn != place.cost.page:
            return False
    return True


def same_pages(one: Way, other: Way) -> bool:
    """Two searches of one flow share their columns, so the same columns are the same objects."""

    def outline(page: Way) -> object:
        bands = [(top, band.columns, band.height) for top, band in page.filling.bands]
        return page.filling.end, bands, page.shown, page.art.done

    return list(map(outline, one.pages())) == list(map(outline, other.pages()))
