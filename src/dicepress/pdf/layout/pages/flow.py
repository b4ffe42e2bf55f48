"""Where WeasyPrint hands a flow to the composer, and is given it back a page at a time."""

from dataclasses import dataclass, field
from itertools import groupby
from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout import page as weasy_page
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.layout.column import columns_layout as weasy_columns_layout
from weasyprint.layout.page import PageType
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.text.line_break import strut

from dicepress.pdf.layout.pages import costs, margin_notes
from dicepress.pdf.layout.pages.assembly import Assembled, assemble
from dicepress.pdf.layout.pages.blocks import PAGE_BREAKS, blocks_of
from dicepress.pdf.layout.pages.footnotes import Footnotes
from dicepress.pdf.layout.pages.forms import GraphBuilder
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import Box, all_boxes
from dicepress.pdf.layout.pages.search import Brief, Search, Way, same_pages, suits_either_side
from dicepress.pdf.layout.pages.table_forms import TableForms
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class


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
    depends_on_side: bool = False
    more_pages_on_other_side: int | None = None
    composed: dict[Box, list["_Page"]] = field(default_factory=dict)


@dataclass
class _Page:
    assembled: Assembled
    name: str
    text: TextBlock
    room: float
    footnotes: Footnotes
    break_after: str = "any"
    origin: tuple[float, float] = (0, 0)
    """Where its boxes have been moved to."""


def columns_layout(
    context: Any,
    box: Box,
    bottom_space: float,
    skip_stack: Any,
    containing_block: Box,
    page_is_empty: bool,
    absolute_boxes: list[Box],
    fixed_boxes: list[Box],
    adjoining_margins: list[float],
    *first_styles: Any,
) -> tuple[Any, ...]:
    """Takes the place of WeasyPrint's, which still sets any columns but those of a flow."""
    commission: Commission = context.commission
    if (
        not has_class(box.element, "flow")
        or not box.children
        or bottom_space == -inf
        or containing_block.element_tag != "body"
    ):
        was_in_column = context.in_column
        rest = skip_stack, containing_block, page_is_empty, absolute_boxes, fixed_boxes, adjoining_margins
        result = weasy_columns_layout(context, box, bottom_space, *rest, *first_styles)
        context.in_column = was_in_column
        return tuple(result)
    flow = box.copy_with_children([])
    flow.position_y += block.collapse_margin([*adjoining_margins, flow.margin_top]) - flow.margin_top
    block.block_level_width(flow, containing_block)
    if box not in commission.composed:
        pages = commission.composed[box] = _Composer(context, flow, bottom_space).pages(box)
        # WeasyPrint looks up the child at which it is told to resume.
        box.children = [boxes.BlockBox.anonymous_from(box, []) for _ in pages]
    pages, (number,) = commission.composed[box], skip_stack or (0,)
    page = pages[number]
    _move(page, flow.content_box_x(), flow.content_box_y())
    flow.children, flow.height = page.assembled.boxes, page.assembled.height
    for child in flow.children:
        for below in all_boxes(child):
            if isinstance(below, AbsolutePlaceholder) and not below._layout_done:
                (fixed_boxes if below.style["position"] == "fixed" else absolute_boxes).append(below)
    page.footnotes.put_on_page(page.assembled.footnotes)
    if number + 1 == len(pages):
        return flow, None, {"break": "any", "page": page.name}, [], False
    return flow, {number + 1: None}, {"break": page.break_after, "page": pages[number + 1].name}, [], False


def _move(page: _Page, x: float, y: float) -> None:
    for child in page.assembled.boxes:
        child.translate(x - page.origin[0], y - page.origin[1])
    page.origin = x, y


class _Composer:
    def __init__(self, context: Any, flow: Box, bottom_space: float) -> None:
        self._context, self._flow, self._commission = context, flow, context.commission
        first = context.current_footnote_area.page
        self._beside, self._under = first.width - flow.width, bottom_space
        self._first_room = context.page_bottom - bottom_space - flow.content_box_y()
        self._starts_right = first.page_type.side == "right"

    def pages(self, box: Box) -> list[_Page]:
        context, pages = self._context, list[_Page]()
        footnotes = Footnotes(context, box)
        was_in_column, context.in_column = context.in_column, True
        is_right = self._starts_right
        for name, children in groupby(box.children, lambda child: child.page_values()[0]):
            more, is_right = self._named_pages(list(children), name, footnotes, is_right, is_first=not pages)
            pages += more
        context.in_column = was_in_column
        return pages

    def _named_pages(
        self, children: list[Box], name: str, footnotes: Footnotes, is_right: bool, *, is_first: bool
    ) -> tuple[list[_Page], bool]:
        """The pages of boxes that share a CSS page name, and whether a right-hand page follows."""
        commission = self._commission
        areas = {side: self._page_area(name, side) for side in (False, True)}
        text = self._text_block(min(areas.values())[0], min(height for _, height in areas.values()))
        text = (
            text
            if not is_first or self._flow.width > text.width
            else self._text_block(self._flow.width, text.height)
        )
        blocks = blocks_of(children, text.columns)
        tables = TableForms(self._context, text)
        tables.share_widths(blocks)
        galley = Galley(self._context, self._flow, text, commission.side_column)
        graph = GraphBuilder(galley, blocks, tables, footnotes, commission.in_spreads).graph()
        brief = Brief(
            lambda number, side: self._first_room if is_first and not number else areas[side][1],
            commission.pages,
            fills_its_pages=bool(commission.pages) and not commission.is_sheet,
            page_too_many=costs.PAGE_TOO_MANY_AT_SMALLEST_TYPE
            if commission.is_last_try
            else costs.PAGE_TOO_MANY,
        )
        way = self._best_way(Search(graph, text, footnotes, brief), is_right)
        pages = []
        for number, each in enumerate(way.pages()):
            room = brief.room(number, is_right)
            assembled = assemble(each, text, room)
            if assembled.margin_notes:
                commission.depends_on_side = True
                left = text.width + text.gap if is_right else -text.gap - commission.side_column
                assembled.boxes += margin_notes.placed(assembled.margin_notes, left, room, text)
            place, waiting = each.filling.end
            forced = place.forced if place.forced in PAGE_BREAKS and not waiting else "any"
            pages.append(_Page(assembled, name, text, room, footnotes, "page" if place.is_end else forced))
            is_right = {"left": False, "right": True, "recto": True, "verso": False}.get(forced, not is_right)
        return pages, is_right

    def _best_way(self, search: Search, is_right: bool) -> Way:
        """If the side may have mattered, the other is tried too, to tell whether the pages depend on it."""
        way = search.best(is_right)
        if not self._commission.pages and not suits_either_side(way):
            other = search.best(not is_right)
            if not same_pages(way, other):
                self._commission.depends_on_side = True
                self._commission.more_pages_on_other_side = len(other.pages()) - len(way.pages())
        return way

    def _page_area(self, name: str, is_right: bool) -> tuple[float, float]:
        """The width and height that the flow has on a page of this kind, other than the first."""
        context = self._context
        kind = PageType(
            "right" if is_right else "left", False, name, 1 + (is_right == self._starts_right), ()
        )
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
        return TextBlock(
            width,
            height,
            1 if style["column_count"] == "auto" else style["column_count"],
            em if gap == "normal" else percentage(gap, style, width),
            em,
            line or em,
            baseline,
            has_grid=bool(line) and has_class(self._flow.element, "gridded"),
            is_right_to_left=style["direction"] == "rtl",
        )
