"""Judges, from the widths of their text, which forms suit a flow's tables."""

from typing import Any

from dicepress.pdf.layout import widths
from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.widths import Column, lines_in, share

_TALL = 0.2
"""A table that takes more of a column than this may span the page, if that wastes no room."""
_MOST_NEIGHBOUR_LINES = 22
_LONGEST_TEXT_BETWEEN_NEIGHBOURS = 300


class TableForms:
    def __init__(self, context: Any, text: TextBlock) -> None:
        self._context, self._text = context, text

    def _columns(self, block: Block) -> list[Column]:
        return widths.columns_of(self._context, block.table) or []

    def share_widths(self, blocks: list[Block]) -> None:
        """Tables of one shape, with little between them, get the same column widths."""
        group: list[Block] = []
        between = 0
        for block in blocks:
            if not block.table:
                between += len(block.text) if group else 0
                continue
            is_near = (
                between < _LONGEST_TEXT_BETWEEN_NEIGHBOURS and group and group[0].is_wide == block.is_wide
            )
            group = [*group, block] if is_near and self._can_share([*group, block]) else [block]
            between = 0
            if len(group) > 1:
                shared = widths.merged([self._columns(each) for each in group])
                for each in group:
                    widths.share_with_neighbours(self._context, each.table, shared)

    def _can_share(self, group: list[Block]) -> bool:
        tables = [self._columns(block) for block in group]
        if not tables[0] or len({tuple(column.kind for column in columns) for columns in tables}) > 1:
            return False
        room = self._text.width_of(group[0].is_wide)
        shared = share(widths.merged(tables), room)
        return all(widths.is_no_worse(columns, shared, room) for columns in tables)

    def cost_of_spanning(self, block: Block, height: float) -> float | None:
        """Against staying in its column, where it has this height. None if spanning is not worth trying."""
        text, columns = self._text, self._columns(block)
        if text.columns == 1 or block.has_class("narrow") or block.has_class("chart"):
            return None
        if not columns:
            return costs.WIDE_BY_CHOICE if height > text.height else None
        rows = max(len(column.cells) for column in columns)
        narrow, wide = (lines_in(columns, share(columns, room)) for room in (text.column_width, text.width))
        is_prose = narrow > 2.6 * rows
        saving = 1.6 if len(columns) > 4 else 1.8 if len(columns) == 4 else 2.1
        if len(columns) > (2 if is_prose else 4) and narrow > saving * wide:
            return -costs.CRAMPED_TABLE
        folds = [widths.fold_count(block.table, columns, room) for room in (text.column_width, text.width)]
        waste = (wide + 0.3 * rows) / folds[1] * text.columns / ((narrow + 0.3 * rows) / folds[0])
        if height > text.height and waste < 1.9:
            return costs.WIDE_BY_CHOICE * max(0.5, waste) ** 2
        return costs.WIDE_BY_CHOICE * waste**2 if height > _TALL * text.height and waste < 1.45 else None

    def suit_as_neighbours(self, blocks: list[Block], width: float) -> bool:
        """Whether each would be short and hardly wrap at this width, and all be of about one length."""
        lengths = []
        for block in blocks:
            columns = self._columns(block)
            is_plain = columns and not block.has_class("chart") and not block.main.element.get("data-fold")
            if not is_plain or sum(column.least for column in columns) > width:
                return False
            rows = max(len(column.cells) for column in columns)
            lines = lines_in(columns, share(columns, width))
            if lines > min(1.3 * rows, _MOST_NEIGHBOUR_LINES):
                return False
            lengths.append(lines / widths.fold_count(block.table, columns, width))
        return min(lengths) >= 0.6 * max(lengths)
