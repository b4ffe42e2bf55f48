"""Takes the part of a laid-out block that lies between two cuts. Its lines are still the block's own."""

from math import inf
from typing import Any

from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.pages import table_rows
from dicepress.pdf.layout.pages.cuts import Cut
from dicepress.pdf.layout.pages.geometry import (
    HAIR,
    Box,
    bottom_of,
    cloned,
    has_own_columns,
    is_leaf,
    moved_to,
    set_edges,
    top_of,
    with_edges,
)

SkipStack = dict[int, Any]
"""WeasyPrint's path to a place in a box."""


class Slicer:
    def __init__(self, start: Cut | None, end: Cut | None, column_height: float) -> None:
        self._from = start.above + HAIR if start else -inf
        self._resume = start.below if start else -inf
        self._to = end.above + HAIR if end else inf
        self._column_height = column_height

    def children_of(self, box: Box) -> list[Box]:
        return [part for child in box.children if (part := self._part_of(child)) is not None]

    def _part_of(self, box: Box) -> Box | None:
        top, bottom = top_of(box), bottom_of(box)
        if is_leaf(box):
            return box if self._from < max(bottom, top + 3 * HAIR) <= self._to else None
        if bottom <= self._to:
            bottom = max(bottom, _lowest_in(box))
        if bottom <= self._from or top >= self._to - 2 * HAIR:
            return None
        began_earlier, goes_on = top < self._from - 2 * HAIR, bottom > self._to
        if not began_earlier and not goes_on:
            return box
        is_table = isinstance(box, boxes.TableBox)
        children = self._groups_of(box, began_earlier) if is_table else self.children_of(box)
        if not children:
            return None
        part = with_edges(box, children, top, bottom)
        part.remove_decoration(start=began_earlier, end=goes_on)
        if began_earlier:
            top = min(map(top_of, children)) - part.padding_top - part.border_top_width
        if goes_on:
            bottom = max(map(bottom_of, children)) + part.padding_bottom + part.border_bottom_width
        set_edges(part, top, bottom)
        if is_table:
            self._fit_table(part, box)
        return part

    def _groups_of(self, table: Box, began_earlier: bool) -> list[Box]:
        groups = []
        for group in table.children:
            if rows := self._rows_of(group):
                groups.append(with_edges(group, rows, top_of(rows[0]), bottom_of(rows[-1])))
        if began_earlier and groups and not groups[0].is_header:
            self._repeat_labels(table, groups[0])
            if header := table_rows.repeated_header(table, self._column_height):
                groups.insert(0, moved_to(cloned(header), top_of(groups[0]) - header.height))
        return groups

    def _fit_table(self, part: Box, table: Box) -> None:
        """Brings what WeasyPrint draws from the whole table's grid into line with the rows that are left."""
        part.column_groups = tuple(group.deepcopy() for group in table.column_groups)
        rows = [row for group in table.children for row in group.children]
        skipped = sum(bottom_of(row) <= self._from for row in rows)
        own = sum(len(group.children) for group in part.children if not group.is_header)
        part.skipped_rows = min(skipped, len(rows) - own)
        for group in part.column_groups:
            for column in (group, *group.children):
                column.position_y, column.height = part.content_box_y(), part.height

    def _rows_of(self, group: Box) -> list[Box]:
        rows = [
            row for row in group.children if bottom_of(row) > self._from and top_of(row) < self._to - 2 * HAIR
        ]
        carried = [
            cell
            for row in group.children
            if bottom_of(row) <= self._from
            for cell in row.children
            if bottom_of(cell) > self._from
        ]
        parts = []
        for number, row in enumerate(rows):
            top = top_of(row) if top_of(row) >= self._from - 2 * HAIR else self._resume
            cells = (
                sorted([*carried, *row.children], key=lambda cell: cell.grid_x)
                if not number
                else row.children
            )
            cells = [self._part_of_cell(cell, top, rows[number:]) for cell in cells]
            parts.append(with_edges(row, cells, top, min(bottom_of(row), self._to - HAIR)))
        return parts

    def _part_of_cell(self, cell: Box, top: float, rows: list[Box]) -> Box:
        """A cell that spans rows reaches the foot, and has its label again at the head of the next part."""
        began_earlier, goes_on = top_of(cell) < self._from - 2 * HAIR, bottom_of(cell) > self._to
        if not began_earlier and not goes_on:
            return cell
        bottom = min(bottom_of(cell), self._to - HAIR)
        is_label = cell.rowspan > 1 and table_rows.content_height(cell) <= bottom - top + HAIR
        part = with_edges(cell, [], top, bottom)
        part.rowspan = max(1, sum(top_of(row) < bottom - HAIR for row in rows))
        if is_label:
            spare = bottom - top - table_rows.content_height(cell)
            part.padding_top = part.padding_bottom = min(cell.padding_top, cell.padding_bottom, spare / 2)
            part.children = _copied_text(cell, top + part.padding_top + part.border_top_width)
        else:
            part.children = self.children_of(cell)
            part.remove_decoration(start=began_earlier, end=goes_on)
        set_edges(part, top, bottom)
        return part

    def _repeat_labels(self, table: Box, group: Box) -> None:
        """Says again which group the first row is in, by a blank first cell or by a row of its own."""
        earlier = [row for row in table_rows.body_rows(table) if bottom_of(row) <= self._from]
        first = group.children[0]
        if table_rows.continues_group(first):
            cells = (
                row.children[0] for row in reversed(earlier) if row.children and not row.children[0].grid_x
            )
            label = next((cell for cell in cells if not table_rows.is_empty(cell)), None)
            blank = first.children[0]
            if label and label.colspan == 1 and table_rows.content_height(label) <= first.height:
                filled = blank.copy()
                filled.children = _copied_text(label, blank.content_box_y())
                first.children = [filled, *first.children[1:]]
        label = next(filter(table_rows.is_group_label, reversed(earlier)), None)
        if label and not table_rows.is_group_label(first):
            group.children.insert(0, moved_to(cloned(label), top_of(first) - label.height))
            set_edges(group, top_of(group.children[0]), bottom_of(group))


def skip_stack_below(box: Box, y: float) -> SkipStack | None:
    """For a cut through a box that has been laid out. None if it is through a table or the like."""
    if type(box) is not boxes.BlockBox or box.is_table_wrapper or has_own_columns(box):
        return None
    children = [child for child in box.children if child.is_in_normal_flow()]
    for number, child in enumerate(children):
        if bottom_of(child) <= y + HAIR:
            continue
        if isinstance(child, boxes.LineBox):
            return {0: children[number - 1].resume_at} if number else None
        if top_of(child) >= y - HAIR:
            return {child.index: None}
        within = skip_stack_below(child, y)
        return within and {child.index: within}
    return None


def _lowest_in(box: Box) -> float:
    """A float, or text that overflows, may hang below the box that holds it."""
    if is_leaf(box) or isinstance(box, boxes.TableBox):
        return bottom_of(box)
    return max(bottom_of(box), *map(_lowest_in, box.children))


def _copied_text(cell: Box, top: float) -> list[Box]:
    copies = [cloned(child) for child in cell.children]
    shift = top - min(map(top_of, copies), default=top)
    for copy in copies:
        copy.translate(dy=shift)
    return copies
