"""Composes one flow: measures the pages that it will have, finds the best breaks, and assembles each page."""

from dataclasses import dataclass, field
from itertools import groupby
from math import floor
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import page as weasy_page
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.text.line_break import strut

from dicepress.model.art import TAILPIECE
from dicepress.model.overlays import Rect
from dicepress.model.printing import BLEED
from dicepress.pdf.layout.pages import costs, margin_notes
from dicepress.pdf.layout.pages.art import Paper
from dicepress.pdf.layout.pages.art_boxes import tailpiece_boxes
from dicepress.pdf.layout.pages.assembly import Assembled, assemble
from dicepress.pdf.layout.pages.blocks import PAGE_BREAKS, asks_for_right, blocks_of
from dicepress.pdf.layout.pages.brief import Brief
from dicepress.pdf.layout.pages.footnotes import Footnotes, Inset
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import Box
from dicepress.pdf.layout.pages.offering import Offer, offer_of
from dicepress.pdf.layout.pages.search import Search, Way, same_pages, suits_either_side
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class

_BLEED = BLEED * 96 / 72
"""In CSS pixels."""
_LAST_LINE_OVERHANG = 0.15
"""The share of the last line that may pass the foot of the text block. It holds no ink."""


@dataclass
class ComposedPage:
    assembled: Assembled
    name: str
    """Its CSS page name."""
    break_after: str
    footnotes: Footnotes
    footnotes_inset: Inset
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
    shift: float = 0
    """How far each page will be moved from the spine."""
    depends_on_side: bool = False
    more_pages_on_other_side: int | None = None
    composed: dict[Box, list[ComposedPage]] = field(default_factory=dict)


class Composer:
    def __init__(self, context: Any, flow: Box, bottom_space: float) -> None:
        """`flow` has its place and width on the current page, and no children."""
        self._context, self._flow, self._commission = context, flow, context.commission
        page = context.current_footnote_area.page
        self._beside, self._under = page.width - flow.width, bottom_space
        self._inset = flow.content_box_x() - page.content_box_x()
        self._is_right: bool = page.page_type.side == "right"
        """Whether the next page to be assembled is a right-hand one."""
        self._first_page = page

    def pages(self, whole: Box) -> list[ComposedPage]:
        context, pages = self._context, list[ComposedPage]()
        footnotes = Footnotes(context, whole)
        was_in_column, context.in_column = context.in_column, True
        tailpieces = [child for child in whole.children if has_class(child.element, TAILPIECE)]
        in_text = (child for child in whole.children if child not in tailpieces)
        groups = [(name, list(own)) for name, own in groupby(in_text, lambda child: child.page_values()[0])]
        for name, children in groups:
            own = tailpieces if children is groups[-1][1] else []
            pages += self._named_pages(children, name, footnotes, own, opens_flow=not pages)
        context.in_column = was_in_column
        return pages

    def _named_pages(
        self, children: list[Box], name: str, footnotes: Footnotes, tailpieces: list[Box], opens_flow: bool
    ) -> list[ComposedPage]:
        """The pages of boxes that share a CSS page name."""
        commission = self._commission
        brief = Brief(
            self._first_paper() if opens_flow else None,
            self._later_paper(name, "left"),
            self._later_paper(name, "right"),
            commission.pages,
            in_spreads=commission.in_spreads,
            goes_on=has_class(self._flow.element, "goes-on"),
            is_excerpt=has_class(self._flow.element, "excerpt"),
            fills_its_pages=bool(commission.pages) and not commission.is_sheet,
            page_too_many=costs.PAGE_TOO_MANY_AT_SMALLEST_TYPE
            if commission.is_last_try
            else costs.PAGE_TOO_MANY,
        )
        offer = self._offer(children, brief, footnotes)
        commission.depends_on_side |= any(
            art.depends_on_side or abs(commission.shift) > _BLEED for art in offer.art.art
        )
        way = self._best_way(Search(offer, footnotes, brief))
        pages = []
        for number, page in enumerate(way.pages()):
            text = brief.paper_of(number, self._is_right).text
            assembled = self._assembled(page, text)
            if tailpieces and page is way and all(each.art.edge == "top" for each in page.art.placements):
                notes = footnotes.room_for(page.filling.footnotes)
                top = max(assembled.height, page.art.above)
                assembled.boxes += tailpiece_boxes(tailpieces[0], top, text.height - notes, text)
            inset = page.filling.footnotes_inset or Inset(below=page.art.below)
            place, waiting = page.filling.end
            forced = place.forced if place.forced in PAGE_BREAKS and not waiting else "any"
            pages.append(ComposedPage(assembled, name, "page" if place.is_end else forced, footnotes, inset))
            asked = asks_for_right(forced)
            plates = sum(has_class(box.element, "plate-call") for box in assembled.boxes)
            self._is_right = self._is_right == bool(plates % 2) if asked is None else asked
        offer.graph.take_apart()
        return pages

    def _offer(self, children: list[Box], brief: Brief, footnotes: Footnotes) -> Offer:
        height, widths = (
            min(brief.left.text.height, brief.right.text.height),
            sorted({each.width for each in brief.texts}),
        )
        narrowest, *wider = (self._text_block(width, height) for width in widths)
        galley = Galley(self._context, self._flow, narrowest, self._commission.side_column)
        blocks = blocks_of(children, narrowest.columns)
        return offer_of(blocks, galley, wider, footnotes, brief)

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
            assembled.boxes += margin_notes.placed(
                assembled.margin_notes, left, text, page.art.above, text.height - page.art.below
            )
        return assembled

    def _first_paper(self) -> Paper:
        flow = self._flow
        height = self._context.page_bottom - self._under - flow.content_box_y()
        return self._paper(self._first_page, flow.content_box_x(), flow.content_box_y(), flow.width, height)

    def _later_paper(self, name: str, side: str) -> Paper:
        context = self._context
        kind = weasy_page.PageType(side, False, name, 1 + (side == "right"), ())
        weasy_page.set_page_type_computed_styles(kind, self._commission.html, context.style_for)
        page = boxes.PageBox(kind, context.style_for(kind))
        resolve_percentages(page, size := page.style["size"])
        weasy_page.page_width(page, context, size[0])
        weasy_page.page_height(page, context, size[1])
        if min(page.width, page.height) < self._flow.style["font_size"]:
            raise ValueError("the margins leave no room for text")
        page.position_x = page.position_y = 0
        x, y = page.content_box_x() + self._inset, page.content_box_y()
        return self._paper(page, x, y, page.width - self._beside, page.height - self._under)

    def _paper(self, page: Box, x: float, y: float, width: float, height: float) -> Paper:
        """For a text block that lies so on the page, before the page is moved from the spine."""
        is_right, shift = page.page_type.side == "right", self._commission.shift
        centred = Rect(-x, -y, page.margin_width(), page.margin_height())
        trim = centred._replace(x=-x - (shift if is_right else -shift))
        bleed = trim.widened(_BLEED)
        # Art that is the same on either page covers both, so that its chapter need not know its side.
        either = centred.widened(_BLEED)
        either = either._replace(x=either.x - abs(shift), width=either.width + 2 * abs(shift))
        return Paper(
            trim, bleed, bleed if abs(shift) > _BLEED else either, self._text_block(width, height), is_right
        )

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
