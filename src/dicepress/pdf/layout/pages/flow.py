"""Where WeasyPrint hands a flow to the composer, and is given it back a page at a time."""

from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.layout.column import columns_layout as weasy_columns_layout

from dicepress.pdf.layout.pages.composer import Commission, ComposedPage, Composer
from dicepress.pdf.layout.pages.geometry import Box, all_boxes
from dicepress.pdf.layout.tree import has_class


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
    is_flow = (
        has_class(box.element, "flow") and bottom_space > -inf and containing_block.element_tag == "body"
    )
    if not is_flow or not box.children:
        was_in_column = context.in_column
        rest = skip_stack, containing_block, page_is_empty, absolute_boxes, fixed_boxes, adjoining_margins
        result = weasy_columns_layout(context, box, bottom_space, *rest, *first_styles)
        context.in_column = was_in_column
        return tuple(result)
    flow = box.copy_with_children([])
    flow.position_y += block.collapse_margin([*adjoining_margins, flow.margin_top]) - flow.margin_top
    block.block_level_width(flow, containing_block)
    commission: Commission = context.commission
    if box not in commission.composed:
        commission.composed[box] = Composer(context, flow, bottom_space).pages(box)
        # WeasyPrint looks up the child at which it is told to resume, so each page needs one.
        box.children = [boxes.BlockBox.anonymous_from(box, []) for _ in commission.composed[box]]
    pages, (number,) = commission.composed[box], skip_stack or (0,)
    page = pages[number]
    _fill(flow, page)
    for below in all_boxes(flow):
        if isinstance(below, AbsolutePlaceholder) and not below._layout_done:
            (fixed_boxes if below.style["position"] == "fixed" else absolute_boxes).append(below)
    if number + 1 == len(pages):
        return flow, None, {"break": "any", "page": page.name}, [], False
    return flow, {number + 1: None}, {"break": page.break_after, "page": pages[number + 1].name}, [], False


def _fill(flow: Box, page: ComposedPage) -> None:
    """WeasyPrint may ask for a page more than once."""
    x, y = flow.content_box_x(), flow.content_box_y()
    for child in page.assembled.boxes:
        child.translate(x - page.origin[0], y - page.origin[1])
    page.origin = x, y
    flow.children, flow.height = page.assembled.boxes, page.assembled.height
    page.footnotes.put_on_page(page.assembled.footnotes, page.footnotes_inset)
