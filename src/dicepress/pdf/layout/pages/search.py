"""Chooses all the pages of a flow together: a search, page by page, that keeps the most promising ways."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import NO_HEADING
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.graph import FacingPicture, Graph, progress_of
from dicepress.pdf.layout.pages.page_choices import Filling, PageFiller
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.text_block import TextBlock

_CHEAPEST_KEPT, _MOST_KEPT = 5, 16
_ALIKE_LINES = 4
"""Beyond the cheapest few, one way is kept of those that have come within so many lines of each other."""
_FEW_LINES = 4.5
_LINE_OF_A_SHEET = 10
"""The cost of each line on a sheet's last page, since a shorter setting lets its type be larger."""
_WORTH_SPREADING = 0.6
"""The share of one page from which a fitted section is spread over both of its pages."""


@dataclass(frozen=True)
class Brief:
    """What is asked of a flow."""

    first: TextBlock | None
    """That of its first page, if the page has been begun."""
    left: TextBlock
    right: TextBlock
    pages: int = 0
    """The pages to which it should keep; 0 if it may take any number."""
    goes_on: bool = False
    """Whether its chapter goes on in another piece, so that its last page should be as full as any."""
    fills_its_pages: bool = False
    page_too_many: float = costs.PAGE_TOO_MANY

    @property
    def widths(self) -> set[float]:
        return {text.width for text in (self.first, self.left, self.right) if text}

    def text_on(self, number: int, is_right: bool) -> TextBlock:
        return self.first if self.first and not number else self.right if is_right else self.left


class Picture(NamedTuple):
    """A facing picture on one page."""

    source: FacingPicture
    slab: Slab
    is_above_text: bool
    room: float


class Way(NamedTuple):
    """The pages so far."""

    previous: "Way | None"
    filling: Filling
    picture: Picture | None
    cost: float
    shown: FacingPicture | None = None
    """On this page, if it is a left-hand one."""
    owed: frozenset[FacingPicture] = frozenset()
    """To the text on this left-hand page."""

    def pages(self) -> list["Way"]:
        found, way = [], self
        while way.previous:
            found.append(way)
            way = way.previous
        return found[::-1]


class Search:
    def __init__(self, graph: Graph, footnotes: Footnotes, brief: Brief) -> None:
        self._graph, self._text, self._footnotes, self._brief = graph, brief.right, footnotes, brief
        texts = (text for text in (brief.first, brief.left, brief.right) if text)
        self._fillers = {text: PageFiller(graph, text, footnotes, min(brief.widths)) for text in texts}

    def best(self, starts_right: bool) -> Way:
        ways = {0: [Way(None, Filling((), (self._graph.start, None)), None, 0)]}
        finished: Way | None = None
        while ways:
            number = min(ways)
            is_right = starts_right != bool(number % 2)
            for way in self._promising(ways.pop(number), finished):
                for longer in self._one_page_more(way, number, is_right):
                    place, waiting = longer.filling.end
                    if place.is_end and not waiting and not longer.owed:
                        longer = longer._replace(cost=longer.cost + self._unfilled(longer, number + 1))
                        finished = longer if not finished or longer.cost < finished.cost else finished
                    else:
                        pages = 1 + self._graph.plates_between(way.filling.end, longer.filling.end)
                        next_is_right = is_right != bool(pages % 2)
                        skips = not waiting and self._text.asks_for_right(place.forced) is (not next_is_right)
                        ways.setdefault(number + pages + skips, []).append(
                            self._across_blank(longer) if skips else longer
                        )
        assert finished
        return finished

    def _across_blank(self, way: Way) -> Way:
        cost = way.cost + costs.PAGE + costs.PICTURE_OUT_OF_VIEW * len(way.owed)
        return way._replace(cost=cost, shown=None, owed=frozenset())

    def _unfilled(self, way: Way, pages: int) -> float:
        spare = self._brief.pages - pages if self._brief.fills_its_pages else 0
        is_long = way.filling.end[0].progress > _WORTH_SPREADING * self._text.columns * self._text.height
        return costs.HALF_EMPTY_PAGE * spare if spare > 0 and is_long else 0

    def _promising(self, ways: list[Way], finished: Way | None) -> list[Way]:
        text = self._text
        per_length = costs.PAGE / (text.columns * text.height)
        ranked = sorted(ways, key=lambda way: way.cost - per_length * progress_of(way.filling.end))
        kept: list[Way] = []
        seen: set[object] = set()
        for way in ranked:
            same = way.filling.end, way.shown, way.owed
            alike = int(progress_of(way.filling.end) / (_ALIKE_LINES * text.line)), same[0][1], *same[1:]
            is_beaten = finished and way.cost > finished.cost - 5 * costs.SIDE_BY_SIDE
            if same not in seen and not is_beaten and (len(kept) < _CHEAPEST_KEPT or alike not in seen):
                kept.append(way)
                if len(kept) == _MOST_KEPT:
                    break
            seen |= {same, alike}
        return kept

    def _one_page_more(self, way: Way, number: int, is_right: bool) -> Iterator[Way]:
        text = self._brief.text_on(number, is_right)
        start, room, filler = way.filling.end, text.height, self._fillers[text]
        has_text_left = not start[0].is_end or bool(start[1])
        plain = filler.fillings(start, room) if has_text_left else []
        if has_text_left and not plain:
            plain = [filler.overfull(start)]
        for filling in plain:
            yield self._page(way, filling, None, number, is_right)
        for picture, cost in self._pictures(way, room):
            fillings = filler.fillings(start, room - picture.room) if has_text_left else []
            alone = [Filling((), start)] if way.owed or (not is_right and number) else []
            for filling in (*fillings, *alone):
                is_scrap = 0 < filling.bottom < _FEW_LINES * text.line
                extra = cost + costs.PICTURE_SHOWN + costs.FEW_LINES_BESIDE_PICTURE * is_scrap
                if way.picture and way.picture.source is picture.source:
                    extra += costs.PICTURE_BACK_TO_BACK
                yield self._page(way, filling._replace(cost=filling.cost + extra), picture, number, is_right)

    def _pictures(self, way: Way, room: float) -> Iterator[tuple[Picture, float]]:
        text, here = self._text, way.filling.end[0].progress
        for source in self._graph.pictures:
            is_near = source.start < here + text.columns * text.height and here < source.end
            if source in way.owed or (is_near and source is not way.shown):
                for slab, cost in source.sizes:
                    taken = min(room, text.down_to_grid(slab.whole_height + 0.7 * text.line))
                    if slab.whole_height <= room or slab is source.sizes[-1][0]:
                        yield Picture(source, slab, here > source.start, taken), cost

    def _page(self, way: Way, filling: Filling, picture: Picture | None, number: int, is_right: bool) -> Way:
        place, waiting = filling.end
        cost = way.cost + filling.cost + self._cost_of_room(filling, picture, number, is_right)
        if filling.bands:
            cost += place.cost.turn if is_right else place.cost.page
            if waiting and is_right and waiting.level < NO_HEADING:
                cost += costs.SECTION_MOVED_OVERLEAF
        if not self._graph.pictures:
            return Way(way, filling, picture, cost)
        start, end = way.filling.end[0].progress, place.progress
        read = {each for each in self._graph.pictures if each.start < end and start < min(each.end, end)}
        shown = picture.source if picture else None
        owed = frozenset((read | way.owed) - {shown, way.shown})
        if not is_right:
            is_early = shown and shown not in read
            return Way(
                way, filling, picture, cost + (costs.PICTURE_WITHOUT_ITS_TEXT if is_early else 0), shown, owed
            )
        cost += costs.PICTURE_OUT_OF_VIEW * len(owed)
        if way.shown in read and way.shown and way.shown.start >= start:
            cost -= costs.PICTURE_WITHOUT_ITS_TEXT  # The picture came a page early, and here is its text.
        if shown and shown not in read | way.owed:
            cost += costs.PICTURE_WITHOUT_ITS_TEXT
        return Way(way, filling, picture, cost)

    def _cost_of_room(self, filling: Filling, picture: Picture | None, number: int, is_right: bool) -> float:
        """Of the page itself, and of what it leaves empty."""
        brief, line = self._brief, self._text.line
        room = self._text.up_to_grid(brief.text_on(number, is_right).height)
        used = filling.bottom + self._footnotes.room_for(filling.footnotes) + (picture.room if picture else 0)
        place, waiting = filling.end
        cost = costs.PAGE if not brief.pages else brief.page_too_many if number >= brief.pages else 0
        hole = costs.hole(max(0, room - used - (0.7 * line if filling.footnotes else 0)) / line, room / line)
        if brief.fills_its_pages and not place.forced:
            return cost + hole
        if not place.ends_page or waiting or (place.is_end and brief.goes_on):
            is_half_empty = used < costs.HALF * room and not brief.pages
            return cost + hole + (costs.HALF_EMPTY_PAGE if is_half_empty else 0)
        if brief.pages:
            return cost + _LINE_OF_A_SHEET * used / line
        if not number or used > costs.HALF * room:
            return cost + used / line
        is_nearly_empty = used < _FEW_LINES * line
        return (
            cost + used / line + costs.HALF_EMPTY_LAST_PAGE + costs.NEARLY_EMPTY_LAST_PAGE * is_nearly_empty
        )


def suits_either_side(way: Way) -> bool:
    """Whether nothing in these pages cares where the turns fall, nor was paid dearly to avoid one."""
    for page in way.pages():
        place, waiting = page.filling.end
        is_dear = page.previous and page.cost - page.previous.cost > costs.TOLERABLE
        if page.picture or waiting or is_dear or place.cost.turn != place.cost.page:
            return False
    return True


def same_pages(one: Way, other: Way) -> bool:
    def outline(way: Way) -> list[object]:
        return [(page.filling.end, id(page.filling.bands), page.picture) for page in way.pages()]

    return outline(one) == outline(other)
