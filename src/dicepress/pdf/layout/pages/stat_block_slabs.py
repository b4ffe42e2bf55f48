"""A fifth-edition stat block, whose paragraphs may move apart a little to level a column."""

from dicepress.pdf.layout.pages.geometry import HAIR, Box, has_own_columns, top_of
from dicepress.pdf.layout.pages.slabs import CutSlab, moved
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class

_STRETCH_A_GAP = 0.2
"""In lines."""


class StatBlockSlab(CutSlab):
    def __init__(self, holder: Box, top: float, bottom: float, text: TextBlock, columns: int) -> None:
        super().__init__(holder, top, bottom, text, columns)
        path = _path_to_body(holder.children)
        is_plain = path and not holder.floats and not has_own_columns(path[-1])
        self._gaps = [top_of(block) for block in path[-1].children[1:]] if is_plain else []

    def stretch(self, first: int, last: int) -> float:
        start = self._cuts[first - 1].below if first else self.top
        end = self._cuts[last].above if last < self.last else self.bottom
        return _STRETCH_A_GAP * self._text.line * sum(start + HAIR < gap < end - HAIR for gap in self._gaps)

    def placed(self, first: int, last: int, x: float, y: float, extra: float) -> list[Box]:
        children = super().placed(first, last, x, y, 0)
        if extra > HAIR and (path := _path_to_body(children)):
            later = path[-1].children[1:]
            for number, block in enumerate(later, 1):
                moved([block], 0, extra * number / len(later))
            for box in path:
                box.height += extra
        return children


def _path_to_body(children: list[Box]) -> list[Box]:
    """The boxes that hold the stat block's paragraphs, the outermost first. None if this part has none."""
    path: list[Box] = []
    while children and children[-1].element_tag == "div":
        path.append(children[-1])
        if has_class(path[-1].element, "stat-body"):
            return path
        children = path[-1].children
    return []
