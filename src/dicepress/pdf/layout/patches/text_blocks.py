"""Lays out a block that holds only lines, on a page with no foot, without the tests for breaks and floats."""

from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import block

from dicepress.pdf.layout import paragraphs
from dicepress.pdf.layout.patches.shortcuts import collapse_margin

_original_container_layout = block.block_container_layout


def block_container_layout(
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Any,
    page_is_empty: bool,
    absolute_boxes: list[Any],
    fixed_boxes: list[Any],
    adjoining_margins: list[float] | None,
    first_letter_style: Any,
    first_line_style: Any,
    discard: bool,
    max_lines: int | None,
) -> Any:
    is_whole = bottom_space == -inf and skip_stack is None and max_lines is None and not discard
    if is_whole and not (context.footnotes or first_letter_style or first_line_style) and _is_simple(box):
        margins = [] if adjoining_margins is None else adjoining_margins
        laid = _with_lines(context, box, margins, absolute_boxes, fixed_boxes)
        return laid, None, {"break": "any", "page": box.style["page"]}, [], False, None
    given = (
        page_is_empty,
        absolute_boxes,
        fixed_boxes,
        adjoining_margins,
        first_letter_style,
        first_line_style,
    )
    return _original_container_layout(context, box, bottom_space, skip_stack, *given, discard, max_lines)


def _with_lines(context: Any, box: Any, margins: list[float], absolute: list[Any], fixed: list[Any]) -> Any:
    """Its top margin joins `margins`, from which its ancestors find their places."""
    if is_root := box.establishes_formatting_context():
        context.create_block_formatting_context(box)
    margins.append(box.margin_top)
    collapsed = collapse_margin(margins)
    if collapses := box.top_margin_collapses():
        y = box.position_y + collapsed
    else:
        box.position_y += collapsed - box.margin_top
        y = box.content_box_y()
    unlaid, lines = box.children[0], []
    unlaid.position_x, unlaid.position_y = box.content_box_x(), box.position_y if collapses else y
    for line, resume_at in paragraphs.iter_line_boxes(
        context, unlaid, y, -inf, None, box, absolute, fixed, None, None
    ):
        line.resume_at, y = resume_at, line.position_y + line.height
        lines.append(line)
    if collapses:
        box.position_y += collapsed - box.margin_top
    laid = box.copy_with_children(lines)
    laid.height = max(0, y - laid.content_box_y())
    for line in lines:
        for child in line.children:
            if child.__class__ is not boxes.TextBox:
                block.relative_positioning(child, (laid.width, laid.height))
    if is_root:
        context.finish_block_formatting_context(laid)
    laid.height = max(min(laid.height, laid.max_height), laid.min_height)
    return laid


def _is_simple(box: Any) -> bool:
    """Whether it holds one paragraph, which is not blank, and its style asks nothing special."""
    if len(box.children) != 1 or (line := box.children[0]).__class__ is not boxes.LineBox:
        return False
    style = box.style
    return bool(
        box.height == "auto"
        and box.first_line_style is box.first_letter_style is None
        and not box.force_fragmentation
        and style["position"] != "relative"
        and style["continue"] == "auto"
        and style["max_lines"] == "none"
        and any(child.__class__ is not boxes.TextBox or child.text.strip(" ") for child in line.children)
        and line.children[-1].style["page"] == style["page"]
    )
