"""A block with CSS columns of its own that is taller than the page. Its columns are filled page by page."""

from itertools import pairwise

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.geometry import Box, all_boxes, has_own_columns, is_leaf
from dicepress.pdf.layout.pages.slabs import Slab

_SOUGHT = 3
"""How many strips from the even share a column may end, at a better break."""


class ColumnedSlab(Slab):
    def __init__(self, single: Slab, lefts: list[float]) -> None:
        """`single` is the block laid out one column wide."""
        super().__init__([], 0, 0)
        self._single, self._lefts = single, lefts
        self.cut_costs, self.spacing, self.margin_notes = (
            single.cut_costs,
            single.spacing,
            single.margin_notes,
        )
        self.bottom = self.height(0, self.last)

    def _columns(self, first: int, last: int) -> list[tuple[int, int]]:
        """The first and last strip of each."""
        starts = [first]
        for left in range(len(self._lefts), 1, -1):
            even = starts[-1] + (last + 1 - starts[-1] + left - 1) // left
            near = range(max(starts[-1] + 1, even - _SOUGHT), min(last, even + _SOUGHT) + 1)
            if near:
                starts.append(
                    min(near, key=lambda at: self.cut_costs[at - 1].column + costs.CHEAP * abs(at - even))
                )
        return [(start, end - 1) for start, end in pairwise([*starts, last + 1])]

    def height(self, first: int, last: int) -> float:
        return max(self._single.height(*column) for column in self._columns(first, last))

    def baseline(self, first: int) -> float | None:
        return self._single.baseline(first)

    def footnotes(self) -> list[tuple[int, Box]]:
        return self._single.footnotes()

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        columns = zip(self._lefts, self._columns(first, last), strict=False)
        return [box for left, column in columns for box in self._single.placed(*column, x + left, y, 0)]


def tall_columns(holder: Box, height: float) -> list[Box]:
    """The laid-out columns, within the holder, of any block whose own are taller than this."""
    below = all_boxes(holder) if holder.height > height else ()
    owners = (box for box in below if _has_column_past(box, height))
    return [child for child in getattr(next(owners, None), "children", ()) if child.is_column]


def _has_column_past(box: Box, height: float) -> bool:
    return not is_leaf(box) and any(child.is_column and child.height > height for child in box.children)


def without_columns(box: Box) -> Box:
    plain = box.deepcopy()
    for below in plain.descendants():
        if has_own_columns(below):
            below.style = below.style.copy()
            below.style["column_count"] = below.style["column_width"] = "auto"
    return plain
