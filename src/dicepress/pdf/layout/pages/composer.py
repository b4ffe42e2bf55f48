"""Composes one flow: measures the pages that it will have, finds the best breaks, and assembles each page."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import floor
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import page as weasy_page
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.text.line_break import strut

from dicepress.pdf.layout.obstacles import Obstacle
from dicepress.pdf.layout.pages import costs, margin_notes
from dicepress.pdf.layout.pages.assembly import Assembled, assemble
from dicepress.pdf.layout.pages.blocks import PAGE_BREAKS, asks_for_right, blocks_of
from dicepress.pdf.layout.pages.brief import Brief
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import Box
from dicepress.pdf.layout.pages.graph import Graph
from dicepress.pdf.layout.pages.offering import graph_of
from dicepress.pdf.layout.pages.search import Search, Way, same_pages, suits_either_side
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class

_LAST_LINE_OVERHANG = 0.15
"""The share of the last line that may pass the foot of the text block. It holds no ink."""


@dataclass
class ComposedPage:
    assembled: Assembled
    name: str
    """Its CSS page name."""
    break_after: str
    footnotes: Footnotes
    origin: tuple[float, float] = (0, 0)
    """Where its boxes have been moved to."""


@dataclass
class Commission:
    """What a job asks of the composer, and the composer's report. The layout's context carries it."""

    html: Any
    side_column: float = 0
    in_spreads: bool = False
    is_sheet: bool = False
    pages: int = 0
    """The pages to which it should keep, if it is fitted."""
    is_last_try: bool = False
    """Its type can shrink no more, so a cut table is better than a page too many."""
    obstacles: Sequence[Obstacle] = ()
    """The placed art that the block being laid out must keep clear of, from that block's top left."""
    depends_on_side: bool = False
    more_pages_on_other_side: int | None = None
    composed: dict[Box, list[ComposedPage]] = field(default_factory=dict)


class Composer:
    def __init__(self, context: Any, flow: Box, bottom_space: float) -> None:
        """`flow` has its place and width on the current page, and no children."""
        self._context, self._flow, self._commission = context, flow, context.commission
        page = context.current_footnote_area.page
        self._beside, self._under = page.width - flow.width, bottom_space
        self._first = self._text_block(flow.width, context.page_bottom - bottom_space - flow.content_box_y())
        self._is_right: bool = page.page_type.side == "right"
        """Whether the next page to be assembled is a right-hand one."""

    def pages(self, whole: Box) -> list[ComposedPage]:
        context, pages = self._context, list[ComposedPage]()
        footnotes = Footnotes(context, whole)
        was_in_column, context.in_column = context.in_column, True
        for name, children in groupby(whole.children, lambda child: child.page_values()[0]):
            pages += self._named_pages(list(children), name, footnotes, opens_flow=not pages)
        context.in_column = was_in_column
        return pages

    def _named_pages(
        self, children: list[Box], name: str, footnotes: Footnotes, opens_flow: bool
    ) -> list[ComposedPage]:
        """The pages of boxes that share a CSS page name."""
        commission = self._commission
        left, right = (self._text_block(*self._page_area(name, side)) for side in ("left", "right"))
        brief = Brief(
            self._first if opens_flow else None,
            left,
            right,
            commission.pages,
            in_spreads=commission.in_spreads,
            goes_on=has_class(self._flow.element, "goes-on"),
            fills_its_pages=bool(commission.pages) and not commission.is_sheet,
            page_too_many=costs.PAGE_TOO_MANY_AT_SMALLEST_TYPE
            if commission.is_last_try
            else costs.PAGE_TOO_MANY,
        )
        way = self._best_way(Search(self._graph(children, brief, footnotes), footnotes, brief))
        pages = []
        for number, page in enumerate(way.pages()):
            assembled = self._assembled(page, brief.text_on(number, self._is_right))
            place, waiting = page.filling.end
            forced = place.forced if place.forced in PAGE_BREAKS and not waiting else "any"
            pages.append(ComposedPage(assembled, name, "page" if place.is_end else forced, footnotes))
            asked = asks_for_right(forced)
            plates = sum(has_class(box.element, "plate-call") for box in assembled.boxes)
            self._is_right = self._is_right == bool(plates % 2) if asked is None else asked
        return pages

    def _graph(self, children: list[Box], brief: Brief, footnotes: Footnotes) -> Graph:
        height, widths = (
            min(brief.left.height, brief.right.height),
            sorted({each.width for each in brief.texts}),
        )
        narrowest, *wider = (self._text_block(width, height) for width in widths)
        galley = Galley(self._context, self._flow, narrowest, self._commission.side_column)
        blocks = blocks_of(children, narrowest.columns)
        return graph_of(blocks, galley, wider, footnotes, brief)

    def _best_way(self, search: Search) -> Way:
        """If the side may have mattered, the other is tried too, to tell whether the pages depend on it."""
        way = search.best(self._is_right)
        if not self._commission.pages and not suits_either_side(way):
            other = search.best(not self._is_right)
            if not same_pages(way, other):
                self._commission.depends_on_side = True
                self._commission.more_pages_on_other_side = len(other.pages()) - len(way.pages())
        return way

    def _assembled(self, page: Way, text: TextBlock) -> Assembled:
        assembled = assemble(page, text)
        if assembled.margin_notes:
            self._commission.depends_on_side = True
            left = text.width + text.gap if self._is_right else -text.gap - self._commission.side_column
            assembled.boxes += margin_notes.placed(assembled.margin_notes, left, text)
        return assembled

    def _page_area(self, name: str, side: str) -> tuple[float, float]:
        """The width and height that the flow has on a page of this kind, other than the first."""
        context = self._context
        kind = weasy_page.PageType(side, False, name, 1 + (side == "right"), ())
        weasy_page.set_page_type_computed_styles(kind, self._commission.html, context.style_for)
        page = boxes.PageBox(kind, context.style_for(kind))
        resolve_percentages(page, size := page.style["size"])
        weasy_page.page_width(page, context, size[0])
        weasy_page.page_height(page, context, size[1])
        return page.width - self._beside, page.height - self._under

    def _text_block(self, width: float, height: float) -> TextBlock:
        style = self._flow.style
        line, baseline = strut(style)
        em, gap = style["font_size"], style["column_gap"]
        has_grid = bool(line) and has_class(self._flow.element, "gridded")
        if has_grid:
            height = max(height, floor(height / line + _LAST_LINE_OVERHANG) * line + 0.005)
        return TextBlock(
            round(max(width, em), 2),
            round(max(height, em), 2),
            1 if style["column_count"] == "auto" else style["column_count"],
            em if gap == "normal" else percentage(gap, style, width),
            em,
            line or em,
            baseline,
            has_grid=has_grid,
            is_right_to_left=style["direction"] == "rtl",
        )
