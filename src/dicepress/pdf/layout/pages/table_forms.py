"""Judges, from the widths of their text, which forms suit a flow's tables."""

from typing import Any

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.blocks import Block
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tables.auto_layout import share_with_neighbours
from dicepress.pdf.layout.tables.folds import fold_count
from dicepress.pdf.layout.tables.measuring import columns_of
from dicepress.pdf.layout.tables.widths import Column, is_no_worse, lines_in, merged, share

_TALL = 0.2
"""A table that takes more of a column than this may span the page, if that wastes no room."""
_MOST_WASTE, _MOST_WASTE_IF_TALLER_THAN_A_COLUMN = 1.45, 1.9
"""The room that a table may take across the page, as a multiple of its room in a column."""
_LINES_IN_A_CRAMPED_ROW = {3: 2.6, 4: 1.8}
"""By the number of columns. With more, it is enough that spanning saves room."""
_SAVING_BY_COLUMNS, _SAVING_WITH_MORE_COLUMNS = {3: 2.1, 4: 1.8}, 1.6
"""How many times shorter a table must be across the page, to count as cramped in a column."""
_PADDING_OF_A_ROW = 0.3
"""In lines."""
_MOST_NEIGHBOUR_LINES, _MOST_NEIGHBOUR_WRAPPING, _SHORTEST_NEIGHBOUR = 22, 1.3, 0.6
_MOST_GROWTH_BESIDE_ART = 2.1
"""Enough for a table that was folded in two to be unfolded."""
_NARROWEST_THAT_WRAPS = 14
"""In ems. Beside art, a narrower table would have a word or two on each line of its rows."""
_LONGEST_TEXT_BETWEEN_NEIGHBOURS = 300


class TableForms:
    def __init__(self, context: Any, text: TextBlock) -> None:
        self._context, self._text = context, text

    def _columns(self, block: Block) -> list[Column]:
        return columns_of(self._context, block.table) or []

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
                shared = merged([self._columns(each) for each in group])
                for each in group:
                    share_with_neighbours(self._context, each.table, shared)

    def _can_share(self, group: list[Block]) -> bool:
        tables = [self._columns(block) for block in group]
        if not tables[0] or len({tuple(column.kind for column in columns) for columns in tables}) > 1:
            return False
        room = self._text.width_of(group[0].is_wide)
        shared = share(merged(tables), room)
        return all(is_no_worse(columns, shared, room) for columns in tables)

    def cost_of_spanning(self, block: Block, height: float) -> float | None:
        """Against staying in its column, where it has this height. None if spanning is not worth trying."""
        text, columns = self._text, self._columns(block)
        if text.columns == 1 or block.has_class("narrow") or block.has_class("chart"):
            return None
        if not columns:
            return costs.WIDE_BY_CHOICE if height > text.height else None
        if self._is_cramped(columns) or self._is_folded_too_narrow(block):
            return -costs.CRAMPED_TABLE - costs.CRAMPED_LINE * height / text.line
        in_column, across = (self._lines(block, room) for room in (text.column_width, text.width))
        waste = across * text.columns / in_column
        most = _MOST_WASTE_IF_TALLER_THAN_A_COLUMN if height > text.height else _MOST_WASTE
        return costs.WIDE_BY_CHOICE * waste**2 if height > _TALL * text.height and waste < most else None

    def _is_folded_too_narrow(self, block: Block) -> bool:
        """Whether the folds that the author asks for would be far shorter across the page."""
        in_column, across = (self._lines(block, room) for room in (self._text.column_width, self._text.width))
        asked = block.main.element.get("data-fold", "")
        return asked.isdecimal() and int(asked) > 1 and in_column > _SAVING_WITH_MORE_COLUMNS * across

    def _is_cramped(self, columns: list[Column]) -> bool:
        """Whether it has several columns, which wrap far less across the page."""
        rooms = self._text.column_width, self._text.width
        in_column, across = (lines_in(columns, share(columns, room)) for room in rooms)
        wraps = in_column > _LINES_IN_A_CRAMPED_ROW.get(len(columns), 0) * _rows_in(columns)
        saving = _SAVING_BY_COLUMNS.get(len(columns), _SAVING_WITH_MORE_COLUMNS)
        return len(columns) > 2 and wraps and in_column > saving * across

    def _lines(self, block: Block, room: float) -> float:
        """About how tall it is at this width, folded as it would be."""
        columns = self._columns(block)
        folds = fold_count(block.table, columns, room)
        lines = lines_in(columns, share(columns, room / folds)) + _PADDING_OF_A_ROW * _rows_in(columns)
        return lines / folds

    def suits_width(self, block: Block, width: float) -> bool:
        """Whether it would keep its words whole beside art, and not be far longer than in a column."""
        columns = self._columns(block)
        if not columns or sum(column.least for column in columns) > width:
            return False
        wraps = lines_in(columns, share(columns, width)) > _MOST_NEIGHBOUR_WRAPPING * _rows_in(columns)
        if wraps and width < _NARROWEST_THAT_WRAPS * self._text.em:
            return False
        return self._lines(block, width) <= _MOST_GROWTH_BESIDE_ART * self._lines(
            block, self._text.column_width
        )

    def suit_as_neighbours(self, blocks: list[Block], width: float) -> bool:
        """Whether each would be short and hardly wrap at this width, and all be of about one length."""
        lengths = []
        for block in blocks:
            columns = self._columns(block)
            is_plain = columns and not block.has_class("chart") and not block.main.element.get("data-fold")
            if not is_plain or sum(column.least for column in columns) > width:
                return False
            rows = _rows_in(columns)
            lines = lines_in(columns, share(columns, width))
            if lines > min(_MOST_NEIGHBOUR_WRAPPING * rows, _MOST_NEIGHBOUR_LINES):
                return False
            lengths.append(lines / fold_count(block.table, columns, width))
        return min(lengths) >= _SHORTEST_NEIGHBOUR * max(lengths)


def _rows_in(columns: list[Column]) -> int:
    return max(1, *(len(column.cells) for column in columns))
