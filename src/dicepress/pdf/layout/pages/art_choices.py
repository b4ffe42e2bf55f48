"""Which of a flow's placed pictures a page may hold, and what it costs to part one from its text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicepress.pdf.layout.obstacles import Obstacle
from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.art import Art, Paper, Placement
from dicepress.pdf.layout.pages.art_placer import ArtPlacer
from dicepress.pdf.layout.pages.blocks import PAGE_BREAKS
from dicepress.pdf.layout.pages.graph import Breakpoint
from dicepress.pdf.layout.pages.text_block import TextBlock

_MOST_TAKEN = 0.72
"""The share of the text block's height that two pictures may take together."""


@dataclass(frozen=True, eq=False)
class PageArt:
    """The art on one page. Pictures are placed in the order in which they are typed."""

    placements: tuple[Placement, ...] = ()
    done: int = 0
    """How many are wholly placed once this page is."""
    other_half: "PageArt | None" = None
    """What the next page must hold, if this is the left of a spread."""
    cost: float = 0
    """Of the size that it has."""

    @cached_property
    def above(self) -> float:
        return max((each.above for each in self.placements), default=0)

    @cached_property
    def below(self) -> float:
        return max((each.below for each in self.placements), default=0)

    @cached_property
    def is_straight(self) -> bool:
        return all(each.is_straight for each in self.placements)

    @cached_property
    def depth(self) -> float:
        """About how much of the text block's height it takes, if its room came evenly from every column."""
        return (self.above + self.below) * (1 if self.is_straight else 0.5)

    @cached_property
    def obstacles(self) -> tuple[Obstacle, ...]:
        return tuple(obstacle for each in self.placements for obstacle in each.obstacles)


NO_ART = PageArt()


class ArtChoices:
    def __init__(self, art: list[Art], context: Any) -> None:
        self.art, self._context = art, context
        self._pages: dict[tuple[int, int, Paper, float, bool], PageArt] = {}
        self._bare = [NO_ART, *(PageArt(done=done + 1) for done in range(len(art)))]

    def for_page(
        self, before: PageArt, start: Breakpoint, paper: Paper, next_paper: Paper
    ) -> Iterator[PageArt]:
        """`before` is that of the page before, and `start` where this page's text would begin."""
        if before.other_half:
            yield before.other_half
            return
        done, text = before.done, paper.text
        waiting = self.art[done : done + 3]
        is_due = bool(waiting) and (start.is_end or (waiting[0].opens_chapter and not start.progress))
        must_wait = bool(waiting) and waiting[0].place == "spread" and paper.is_right
        if not is_due or must_wait:
            yield self._bare[done]
        reach = start.progress + (1 if paper.is_right else 2) * text.columns * text.height
        for count, art in enumerate(waiting, 1):
            own = waiting[:count]
            if art.anchor > reach or not _can_share_page(own, paper):
                return
            for scale in costs.ART_SCALES if any(each.may_shrink for each in own) else [1]:
                page = self._page(done, count, (paper, next_paper), scale, is_alone=start.is_end)
                if not (page.above and page.below) or page.above + page.below <= _MOST_TAKEN * text.height:
                    yield page

    def _page(
        self, done: int, count: int, papers: tuple[Paper, Paper], scale: float, *, is_alone: bool
    ) -> PageArt:
        """Art across a spread that has no text takes all of both pages."""
        own = self.art[done : done + count]
        takes_page = is_alone and own[0].place == "spread"

        def on(paper: Paper) -> tuple[Placement, ...]:
            """What lies behind is drawn first."""
            return tuple(
                ArtPlacer(art, paper, self._context).placement(
                    scale if art.may_shrink else 1, takes_page=takes_page
                )
                for art in sorted(own, key=lambda art: art.place != "behind")
            )

        if (key := (done, count, papers[0], scale, takes_page)) not in self._pages:
            is_telling = own[0].opens_chapter or own[0].is_map
            cost = costs.ART_SCALES[scale] * (costs.MAP_SHRUNK if is_telling else 1)
            other_half = PageArt(on(papers[1]), done + 1) if own[0].place == "spread" else None
            self._pages[key] = PageArt(on(papers[0]), done + count * (not other_half), other_half, cost)
        return self._pages[key]

    def cost(self, page: PageArt, end: Breakpoint, paper: Paper) -> float:
        """For art on this page whose text is still to come, and art still to come whose text is past."""
        if page.other_half:
            return page.cost
        page_length, cost = paper.text.columns * paper.text.height, page.cost
        early, late = costs.ART_BEFORE_ITS_TEXT, costs.ART_AFTER_ITS_TEXT
        if end.forced in PAGE_BREAKS:
            early, late = early + costs.ART_BEFORE_PAGE_BREAK, late + costs.ART_AFTER_PAGE_BREAK
        for art in (each.art for each in page.placements):
            if art.anchor >= end.progress and not end.is_end:
                cost += early.turn if paper.is_right else early.page
                cost += costs.ART_A_PAGE_AWAY * (art.anchor - end.progress) / page_length
        for art in self.art[page.done : page.done + 2]:
            if art.anchor < end.progress:
                cost += late.turn if paper.is_right else late.page
                cost += costs.ART_A_PAGE_AWAY * (end.progress - art.anchor) / page_length
        return cost

    def room_taken(self, page: PageArt, text: TextBlock) -> float:
        """About how much of one column's length all the art so far has taken."""
        share = sum(
            0 if art.place == "behind" else 0.2 if art.is_in_corner else 0.4 for art in self.art[: page.done]
        )
        return (share + 0.4 * bool(page.other_half)) * text.columns * text.height


def _can_share_page(art: list[Art], paper: Paper) -> bool:
    """Each takes another edge, and art across a spread starts alone on a left-hand page."""
    if any(each.place == "spread" for each in art):
        return len(art) == 1 and not paper.is_right
    return len({each.edge for each in art}) == len(art)
