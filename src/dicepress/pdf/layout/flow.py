"""Flows text through columns and pages, in place of WeasyPrint's own layout of columns."""

from math import inf
from typing import Any

from weasyprint.layout import block
from weasyprint.layout.column import columns_layout as original_columns_layout

from dicepress.pdf.layout.balance import balanced
from dicepress.pdf.layout.runs import NO_BREAK, PAGE_BREAKS, Filled, Resume, Run, top_margin
from dicepress.pdf.layout.tree import has_class

_ROOM_TO_BEGIN = 7
"""The least room, in ems, under a heading that spans the page."""


def _spans(box: Any, columns: int) -> bool:
    style = box.get_wrapped_table().style if box.is_table_wrapper else box.style
    return style["column_span"] == "all" and (columns > 1 or has_class(box.element, "opener"))


def _leads_in(box: Any) -> bool:
    return box.style["break_after"] in ("avoid", "avoid-page")


def _run_end(blocks: list[Any], start: int, columns: int) -> int:
    """Headings that close a stretch across the page make a run of their own, as they belong with the next."""
    spans = _spans(blocks[start], columns)
    end = next((at for at in range(start, len(blocks)) if _spans(blocks[at], columns) != spans), len(blocks))
    last = end
    while spans and last > start and _leads_in(blocks[last - 1]):
        last -= 1
    return last if last > start else end


def _footnotes_height(context: Any) -> float:
    area = context.current_footnote_area
    return 0 if area.height == "auto" else float(area.margin_height())


def _set_alone(run: Run, start: Resume, is_empty: bool) -> Filled:
    """WeasyPrint sends a footnote overleaf to make room for one more line. Fewer lines bring it back."""
    were_waiting = bool(run.context.reported_footnotes)
    line = run.flow.style["font_size"] * 1.3
    filled = run.fill(start, [run.room], is_empty, floats=True)
    for fewer in (1, 2, 3):
        if were_waiting or not run.context.reported_footnotes:
            break
        run.undo(filled.columns, filled.absolutes)
        filled = run.fill(start, [run.room - fewer * line], is_empty)
    return filled


def _set_run(run: Run, start: Resume, is_empty: bool, balance: bool) -> Filled:
    context = run.context
    if run.count == 1:
        return _set_alone(run, start, is_empty)
    # Footnotes shorten every column, also those set before the one that cites them.
    was_in_column, context.in_column = context.in_column, True
    before = reserved = _footnotes_height(context)
    filled = run.fill(start, [run.room] * run.count, is_empty, floats=True)
    for _ in range(3):
        needed = _footnotes_height(context)
        if needed <= reserved + 0.01 or filled.height <= run.room - (needed - reserved):
            break
        run.undo(filled.columns, filled.absolutes)
        run.room, reserved = run.room - (needed - reserved), needed
        filled = run.fill(start, [run.room] * run.count, is_empty, floats=True)
    if balance and filled.columns and filled.resume is None:
        filled = balanced(run, start, filled)
    context.in_column = was_in_column
    if not was_in_column:
        context.page_bottom -= _footnotes_height(context) - before
    return filled


def columns_layout(
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Resume,
    containing_block: Any,
    page_is_empty: bool,
    absolute_boxes: list[Any],
    fixed_boxes: list[Any],
    adjoining_margins: list[float],
    *first_styles: Any,
) -> tuple[Any, ...]:
    is_ours = has_class(box.element, "flow") or has_class(box.element, "folded")
    if not is_ours or not box.children or box.style["column_count"] == "auto":
        arguments = (
            skip_stack,
            containing_block,
            page_is_empty,
            absolute_boxes,
            fixed_boxes,
            adjoining_margins,
        )
        was_in_column = context.in_column
        result = original_columns_layout(context, box, bottom_space, *arguments, *first_styles)
        context.in_column = was_in_column
        return tuple(result)
    # Figures change places in this list for good, so that the next page finds them there.
    blocks = box.children = list(box.children)
    flow = box.copy_with_children([])
    flow.position_y += block.collapse_margin([*adjoining_margins, flow.margin_top]) - flow.margin_top
    block.block_level_width(flow, containing_block)
    ((at, inner),) = (skip_stack or {0: None}).items()
    bottom, margin = flow.content_box_y(), 0.0
    columns = box.style["column_count"]
    placed: list[Any] = []
    resume: Resume = None
    next_page = dict(NO_BREAK)
    is_under_title = False
    retreat: tuple[int, int, float] | None = None
    """Where headings that span the page began, while nothing has followed them."""
    while at < len(blocks) and resume is None:
        spans, end = _spans(blocks[at], columns), _run_end(blocks, at, columns)
        if placed and blocks[at].style["break_before"] in PAGE_BREAKS:
            resume, next_page = {at: None}, {"break": "page", "page": None}
            break
        top = bottom + max(margin, top_margin(blocks[at])) if placed else bottom
        floor = context.page_bottom - bottom_space if bottom_space > -inf else inf  # Footnotes raise it.
        run = Run(context, flow, blocks[at:end], 1 if spans else columns, top, floor)
        leads = spans and end < len(blocks) and all(map(_leads_in, run.blocks))
        if leads and placed and retreat is None:
            retreat = at, len(placed), bottom
        balance = end < len(blocks) or box.style["column_fill"] == "balance"
        filled = _set_run(run, {0: inner} if inner else None, page_is_empty and not placed, balance)
        if not filled.columns and is_under_title and blocks[at].element_tag != "figure":
            filled = _set_run(run, None, True, balance)  # Or the title would have a page to itself.
        blocks[at:end] = run.blocks
        next_page = filled.next_page
        is_cramped = filled.resume is not None and run.room < _ROOM_TO_BEGIN * flow.style["font_size"]
        if retreat and (not filled.columns or (is_cramped and next_page["break"] not in PAGE_BREAKS)):
            at, kept, bottom = retreat
            run.undo([*placed[kept:], *filled.columns], filled.absolutes)
            placed, resume, next_page = placed[:kept], {at: None}, dict(NO_BREAK)
            break
        if filled.resume is not None:
            ((step, deeper),) = filled.resume.items()
            resume = {at + step: deeper}
        if filled.columns:
            height = filled.height
            bottom = top + height
            last = filled.columns[-1].children
            margin = max(
                last[-1].margin_bottom if last else 0, flow.style["font_size"] * (0 if leads else 0.6)
            )
            for each in filled.columns:
                each.height = height
            placed += filled.columns
            absolute_boxes += filled.absolutes
        is_under_title = page_is_empty and leads and len(placed) == len(filled.columns)
        at, inner, retreat = end, None, retreat if leads else None
    is_whole_or_nothing = block.avoid_page_break(box.style["break_inside"], context) and not page_is_empty
    if not placed or (resume and is_whole_or_nothing):
        block.remove_placeholders(context, placed, absolute_boxes, fixed_boxes)
        return None, {0: None}, dict(NO_BREAK), [], False
    flow.children, flow.height = placed, bottom - flow.content_box_y()
    if next_page["page"] is None:
        next_page = {**next_page, "page": flow.style["page"]}
    return flow, resume, next_page, [], False
