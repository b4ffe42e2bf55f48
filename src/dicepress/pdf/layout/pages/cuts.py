"""Finds where a laid-out block may be cut, and what each cut costs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from weasyprint.formatting_structure import boxes
from weasyprint.layout.block import block_level_page_break

from dicepress.pdf.layout.pages import costs, table_rows
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.geometry import (
    HAIR,
    Box,
    bottom_of,
    has_height,
    has_own_columns,
    leaves,
    top_of,
)
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class

_SHORT_TABLE_LINES = 13
_SHORT_TABLE_SHARE = 0.3
"""A table under both of these, in lines and as a share of the column, is short."""
_SHORT_LIST_LINES, _SHORT_BOX_LINES = 5.5, 10
_SHORT_STAT_BLOCK_LINES = 20
_TALL_ROW = 0.3
"""A row that takes more than this share of a column may itself be cut."""
_AVOIDED = {
    "avoid": (True, True),
    "avoid-page": (False, True),
    "avoid-column": (True, False),
}
"""Whether each CSS value is against a break between columns, and between pages."""


@dataclass(frozen=True, slots=True)
class Cut:
    above: float
    """Where the part before it ends."""
    below: float
    """Where the part after it begins."""
    cost: BreakCost = costs.FREE
    head: float = 0
    """Added to the top of the part after it: a repeated header or border."""
    tail: float = 0
    """Added to the foot of the part before it."""


def avoidance(value: str, cost: BreakCost) -> BreakCost:
    """The cost as far as this value of a CSS `break-` property asks for it."""
    in_column, in_page = _AVOIDED.get(value, (False, False))
    return BreakCost(cost.column * in_column, cost.page * in_page, cost.turn * in_page)


def is_rolled_or_stats(box: Box) -> bool:
    """Whether it is a dice table, perhaps typed as a list, or a stat block."""
    element = box.element
    is_dice = box.element_tag in ("table", "ol", "ul") and has_class(element, "dice")
    return is_dice or any(has_class(element, name) for name in ("headed-by-die", "statblock", "record"))


def is_fifth_edition(box: Box) -> bool:
    """Whether it is a fifth-edition stat block, or the record that is printed as one."""
    inner = box.children[-1] if has_class(box.element, "record") and box.children else box
    return has_class(inner.element, "fifth")


def cost_within(box: Box, height: float, text: TextBlock, columns: int) -> BreakCost:
    """For any cut through this box, which may run through so many columns of a page."""
    fits_column, fits_page = (
        height <= text.height,
        height + text.line * 2 * (columns - 1) <= text.height * columns,
    )
    kept = avoidance(box.style["break_inside"], costs.IN_KEPT_BLOCK) if fits_page else costs.FREE
    kept = kept if fits_column else replace(kept, column=0)
    if is_fifth_edition(box):
        is_short = height < min(_SHORT_STAT_BLOCK_LINES * text.line, text.height / 2)
        return kept.at_least(costs.IN_SHORT_STAT_BLOCK if is_short else costs.IN_LONG_STAT_BLOCK)
    is_dice = is_rolled_or_stats(box)
    if not is_dice and not box.is_table_wrapper:
        return kept.at_least(_cost_within_text(box, height / text.line)) if fits_page else kept
    if not fits_page:
        return costs.IN_TABLE_LONGER_THAN_A_PAGE if is_dice else costs.IN_PARAGRAPH
    cost = costs.IN_TABLE_THAT_FITS_A_PAGE if is_dice else costs.IN_PLAIN_TABLE
    if height < min(_SHORT_TABLE_LINES * text.line, _SHORT_TABLE_SHARE * text.height):
        cost = cost.at_least(costs.IN_SHORT_TABLE)
    if fits_column:
        cost = cost.at_least(
            costs.IN_DICE_TABLE_THAT_FITS_A_COLUMN if is_dice else costs.IN_TABLE_THAT_FITS_A_COLUMN
        )
    return kept.at_least(cost)


def _cost_within_text(box: Box, lines: float) -> BreakCost:
    if box.element_tag in ("ul", "ol"):
        return costs.IN_SHORT_LIST if lines < _SHORT_LIST_LINES else costs.FREE
    if box.element_tag == "pre":  # It may be a drawing.
        return costs.IN_SHORT_TABLE
    if has_class(box.element, "box") or box.element_tag == "blockquote":
        return costs.IN_SHORT_BOX if lines < _SHORT_BOX_LINES else costs.IN_BOX
    return costs.FREE


class CutFinder:
    def __init__(self, text: TextBlock, columns: int) -> None:
        self._text, self._columns = text, columns
        self._floats: list[Box] = []

    def cuts(self, holder: Box, top: float, bottom: float) -> list[Cut]:
        """In order. Whatever the block holds, its parts fit a column if its lines and pictures do."""
        self._floats = holder.floats
        found = list(self._among_children(holder, Cut(0, 0)))
        for floated in self._floats:
            start, end = top_of(floated), bottom_of(floated)
            found = [
                cut for cut in found if not start + HAIR < cut.below < end + floated.margin_bottom - HAIR
            ]
            found = [
                replace(cut, above=max(cut.above, end)) if cut.below > end - HAIR else cut for cut in found
            ]
        edges = [Cut(top, top), *found, Cut(bottom, bottom)]
        for before, after in pairwise(edges):
            if after.above - before.below + before.head + after.tail > self._text.height:
                around = Cut(0, 0, costs.THROUGH_ANYTHING, max(before.head, after.head))
                found += self._between_leaves(holder, before.below, after.above, around)
        return sorted(found, key=lambda cut: cut.above)

    def _inside(self, box: Box, outer: Cut) -> Iterator[Cut]:
        """`outer` holds the cost, head and tail that the box's ancestors add to any cut."""
        is_block = isinstance(box, boxes.BlockBox | boxes.TableBox)
        if not is_block or _is_one_piece(box):
            return
        height = box.border_height()
        is_named = isinstance(box, boxes.TableBox) and box.element_tag == "table"  # Its wrapper has paid.
        cost = costs.FREE if is_named else cost_within(box, height, self._text, self._columns)
        head, tail = outer.head, outer.tail
        if box.style["box_decoration_break"] == "clone":
            head += box.padding_top + box.border_top_width
            tail += box.padding_bottom + box.border_bottom_width
        own = Cut(0, 0, outer.cost.at_least(cost), head, tail)
        if isinstance(box, boxes.TableBox):
            yield from self._among_rows(box, own)
        elif box.is_table_wrapper:
            yield from self._inside(box.get_wrapped_table(), own)
        elif has_class(box.element, "stat-body"):
            yield from self._in_stat_block(box, own)
        else:
            yield from self._among_children(box, own)

    def _in_stat_block(self, body: Box, own: Cut) -> Iterator[Cut]:
        """It is best cut between its paragraphs, and not just before its end."""
        starts = {top_of(child) for child in body.children}
        for cut in self._among_children(body, own):
            cost = cut.cost if cut.below in starts else cut.cost + costs.IN_FEATURE
            is_scrap = bottom_of(body) - cut.below < costs.FEW_LINES * self._text.line
            yield replace(cut, cost=cost + costs.SCRAP_OF_STAT_BLOCK if is_scrap else cost)

    def _among_children(self, box: Box, own: Cut) -> Iterator[Cut]:
        children = [child for child in box.children if _takes_room(child)]
        for number, child in enumerate(children):
            if number:
                before = children[number - 1]
                is_line = isinstance(child, boxes.LineBox)
                cost = (
                    _before_line(box, children, number)
                    if is_line
                    else _before_block(children, number, self._text.line)
                )
                floats_between = (top for top in map(top_of, self._floats) if top >= bottom_of(before))
                below = min([top_of(child), *floats_between])
                yield Cut(min(bottom_of(before), below), below, own.cost + cost, own.head, own.tail)
            if not isinstance(child, boxes.LineBox):
                yield from self._inside(child, own)

    def _among_rows(self, table: Box, own: Cut) -> Iterator[Cut]:
        if getattr(table, "folds", 1) > 1:
            return
        rows = table_rows.body_rows(table)
        header = table_rows.repeated_header(table, self._text.height)
        head = own.head + (header.height if header else 0)
        label: Box | None = None
        spanning: list[Box] = []
        for number, row in enumerate(rows):
            is_label = table_rows.is_group_label(row)
            label = None if is_label else label
            spanning = [cell for cell in spanning if bottom_of(cell) > top_of(row) + HAIR]
            repeated = head + (label.height if label else 0)
            if number and all(table_rows.label_fits_both_parts(cell, top_of(row)) for cell in spanning):
                cost = own.cost + _before_row(rows, number, self._text.line)
                if spanning or label or table_rows.continues_group(row):
                    cost += costs.IN_GROUP_OF_ROWS
                yield Cut(bottom_of(rows[number - 1]), top_of(row), cost, repeated, own.tail)
            if row.height > _TALL_ROW * self._text.height and not spanning:
                within = Cut(0, 0, own.cost + costs.IN_TALL_ROW, repeated, own.tail)
                yield from self._between_leaves(row, top_of(row), bottom_of(row), within)
            label = row if is_label else label
            spanning += (cell for cell in row.children if cell.rowspan > 1)

    def _between_leaves(self, box: Box, top: float, bottom: float, like: Cut) -> Iterator[Cut]:
        """Cuts under any line or picture. A line that is crossed by one goes with the later part."""
        spans = sorted(
            (bottom_of(leaf), top_of(leaf)) for leaf in leaves(box) if top < bottom_of(leaf) <= bottom
        )
        resume, found = bottom, []
        for (above, _), (next_bottom, next_top) in reversed(list(pairwise(spans))):
            resume = min(resume, next_top)
            if next_bottom > above + HAIR and resume > top + HAIR:
                is_lone = min(above - top, bottom - resume) < 1.6 * self._text.line
                cost = like.cost + (costs.LONE_LINE if is_lone else costs.FREE)
                found.append(Cut(above, resume, cost, like.head, like.tail))
        return reversed(found)


def _takes_room(box: Box) -> bool:
    return not _is_floated(box) and has_height(box)


def _is_floated(box: Box) -> bool:
    return isinstance(box, boxes.BlockLevelBox) and bool(box.is_floated())


def _is_one_piece(box: Box) -> bool:
    """A single line, or a box whose children do not simply follow one another down the page."""
    if len(box.children) <= 1 and all(isinstance(child, boxes.LineBox) for child in box.children):
        return True
    style = box.style
    holds_floats = box.establishes_formatting_context() and any(map(_is_floated, box.children))
    return bool(has_own_columns(box) or holds_floats or style["height"] != "auto" or style["transform"])


def _before_line(paragraph: Box, lines: list[Box], number: int) -> BreakCost:
    if getattr(lines[number], "is_beside_drop_capital", False):
        return costs.AFTER_HEADING
    if number < paragraph.style["orphans"] or len(lines) - number < paragraph.style["widows"]:
        return costs.LONE_LINE
    return costs.AFTER_HYPHEN if getattr(lines[number - 1], "ends_in_hyphen", False) else costs.IN_PARAGRAPH


def _before_block(blocks: list[Box], number: int, line: float) -> BreakCost:
    before, block = blocks[number - 1], blocks[number]
    cost = avoidance(block_level_page_break(before, block), costs.AFTER_HEADING)
    shorter_part = min(bottom_of(before) - top_of(blocks[0]), bottom_of(blocks[-1]) - top_of(block))
    if block.element_tag == "li" and shorter_part < 1.5 * line:
        return cost + costs.LONE_LINE
    if block.is_table_wrapper and before.element_tag in ("p", "li"):
        return cost + (
            costs.AFTER_INTRODUCTION_TO_DICE if is_rolled_or_stats(block) else costs.AFTER_INTRODUCTION
        )
    return cost


def _before_row(rows: list[Box], number: int, line: float) -> BreakCost:
    before, row = rows[number - 1], rows[number]
    if table_rows.is_group_label(before):
        return costs.AFTER_HEADING
    parts = bottom_of(before) - top_of(rows[0]), bottom_of(rows[-1]) - top_of(row)
    is_lone = min(parts) < 2.8 * line or min(number, len(rows) - number) == 1 < len(rows) - 2
    asked = avoidance(block_level_page_break(before, row), costs.AFTER_HEADING)
    return asked + (costs.LONE_LINE if is_lone else costs.FREE)
