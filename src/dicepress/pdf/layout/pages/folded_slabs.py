"""Slabs of tables and lists that are folded into runs side by side."""

from math import ceil

from dicepress.pdf.layout.pages import costs, folding, table_rows
from dicepress.pdf.layout.pages.costs import BreakCost
from dicepress.pdf.layout.pages.cuts import cost_within
from dicepress.pdf.layout.pages.geometry import (
    Box,
    bottom_of,
    cloned,
    moved_to,
    top_of,
    with_edges,
)
from dicepress.pdf.layout.pages.slabs import ROW_STRETCH, Slab, citations, moved, squeeze_of
from dicepress.pdf.layout.pages.text_block import TextBlock


class FoldedSlab(Slab):
    """A table or list whose entries are dealt into folds, anew for each part, so that each part reads down.

    A strip is as many entries as there are folds.
    """

    def __init__(self, holder: Box, block: Box, entries: list[Box], folds: int) -> None:
        super().__init__(holder.children, top_of(block), bottom_of(block))
        self._block, self._entries, self._folds = block, entries, folds

    def cut_between_lines(self, cost: BreakCost) -> None:
        lines = ceil(len(self._entries) / self._folds)
        is_lone = [min(line, lines - line) < 3 for line in range(1, lines)]
        self.cut_costs = [cost + (costs.LONE_LINE if lone else costs.FREE) for lone in is_lone]

    def _part(self, first: int, last: int) -> slice:
        return slice(first * self._folds, (last + 1) * self._folds)

    def footnotes(self) -> list[tuple[int, Box]]:
        found = {note: 0 for child in self.children for _, note in citations(child)}
        for number, entry in enumerate(self._entries):
            found |= {note: number // self._folds for _, note in citations(entry)}
        return [(strip, note) for note, strip in found.items()]


class FoldedTable(FoldedSlab):
    def __init__(self, holder: Box, wrapper: Box, text: TextBlock, columns: int) -> None:
        table = wrapper.get_wrapped_table()
        self._single = table.unfolded
        super().__init__(holder, wrapper, table_rows.body_rows(self._single), table.folds)
        self._heights = [row.height for row in self._entries]
        self._caption = top_of(table) - top_of(wrapper)
        self._frame = (
            self.whole_height - self._caption - sum(folding.line_heights(self._heights, self._folds))
        )
        self._line, self.squeeze_per_stretch = text.line, squeeze_of(self._entries, text.line)
        self.cut_between_lines(cost_within(wrapper, self.whole_height, text, columns))

    def height(self, first: int, last: int) -> float:
        rows = sum(folding.line_heights(self._heights[self._part(first, last)], self._folds))
        return rows + self._frame + (0 if first else self._caption)

    def stretch(self, first: int, last: int) -> float:
        return ROW_STRETCH * self._line * (last + 1 - first)

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        rows = list(map(cloned, self._entries[self._part(first, last)]))
        table_rows.open_rows(rows, extra * len(rows) / (last + 1 - first))
        table, whole = folding.dealt(self._single, rows), self._block.get_wrapped_table()
        moved_to(table, top_of(whole))
        at = list(self._block.children).index(whole)
        under = self._block.children[at + 1 :] if last == self.last else []
        children = [*([] if first else self._block.children[:at]), table]
        children += moved(under, 0, bottom_of(table) - bottom_of(whole))
        wrapper = with_edges(self._block, children, top_of(children[0]), bottom_of(children[-1]))
        others = [] if first else [child for child in self.children if child is not self._block]
        return moved([*others, wrapper], x, y - (top_of(whole) if first else self.top))


class FoldedList(FoldedSlab):
    """The list is laid out one fold wide, and `step` is from one fold to the next."""

    def __init__(self, holder: Box, items: Box, folds: int, step: float, baseline: float | None) -> None:
        super().__init__(holder, items, list(items.children), folds)
        self._step, self.first_baseline = step, baseline
        self._tops = list(map(top_of, self._entries))
        self.bottom = self.top + self.height(0, ceil(len(self._entries) / folds) - 1)

    def _runs(self, first: int, last: int) -> list[range]:
        numbers = range(len(self._entries))[self._part(first, last)]
        lines = last + 1 - first
        return [numbers[start : start + lines] for start in range(0, len(numbers), lines)]

    def height(self, first: int, last: int) -> float:
        entries = self._entries
        return max(bottom_of(entries[run[-1]]) - self._tops[run[0]] for run in self._runs(first, last))

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        height, runs = self.height(first, last), self._runs(first, last)
        items: list[Box] = []
        for fold, run in enumerate(runs):
            items += moved([self._entries[n] for n in run], fold * self._step, self.top - self._tops[run[0]])
        whole = with_edges(self._block, items, self.top, self.top + height)
        whole.width += abs(self._step) * (self._folds - 1)
        whole.position_x += min(0, self._step) * (self._folds - 1)
        others = [] if first else [child for child in self.children if child is not self._block]
        return moved([*others, whole], x - min(0, self._step) * (self._folds - 1), y - self.top)
