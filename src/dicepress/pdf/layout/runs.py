"""Sets a run of blocks in columns on one page.

WeasyPrint lays each column out three times or more; this does so once. It also lets a figure that does
not fit wait for the next column.
"""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from weasyprint.css.properties import ZERO_PIXELS
from weasyprint.layout import block, column
from weasyprint.layout.percent import percentage

from dicepress.pdf.layout import figures

Resume = dict[int, Any] | None
NO_BREAK = {"break": "any", "page": None}
PAGE_BREAKS = ("page", "left", "right", "recto", "verso")


@dataclass
class Filled:
    """Columns side by side, and where in their blocks the next page takes over."""

    columns: list[Any] = field(default_factory=list)
    resume: Resume = None
    next_page: dict[str, Any] = field(default_factory=lambda: dict(NO_BREAK))
    absolutes: list[Any] = field(default_factory=list)

    @property
    def height(self) -> float:
        return max(map(used_height, self.columns), default=0)


def used_height(box: Any) -> float:
    """Without the last margin, which is no part of what a reader sees."""
    bottoms = [child.border_box_y() + child.border_height() for child in box.children]
    return float(max(bottoms, default=box.position_y) - box.position_y)


def top_margin(box: Any) -> float:
    margin = box.style["margin_top"]
    return float(margin.value) if getattr(margin, "unit", "") == "px" else 0


def _flush(box: Any) -> Any:
    """The box with no margin above it, for the top of a column."""
    style = box.style
    opens = box.children and not style["border_top_width"] and not style["padding_top"].value
    opens = opens and not box.is_table_wrapper and isinstance(box.children[0], block.boxes.BlockBox)
    flush = box.copy_with_children([_flush(box.children[0]), *box.children[1:]]) if opens else box.copy()
    if top_margin(box):
        flush.style = style.copy()
        flush.style["margin_top"] = ZERO_PIXELS
    return flush


class Run:
    """Blocks that share a number of columns, on the current page."""

    def __init__(
        self, context: Any, flow: Any, blocks: list[Any], count: int, top: float, floor: float
    ) -> None:
        self.context, self.flow, self.blocks, self.count, self.top = context, flow, blocks, count, top
        self.room, self._page_bottom = floor - top, context.page_bottom
        gap = flow.style["column_gap"]
        self.gap = flow.style["font_size"] if gap == "normal" else percentage(gap, flow.style, flow.width)
        self.width = (flow.width - self.gap * (count - 1)) / count

    @property
    def lost_to_footnotes(self) -> float:
        """How much of the room has gone to notes that a single column cites."""
        return float(self._page_bottom - self.context.page_bottom)

    def column(self, number: int, start: Resume, height: float, is_empty: bool, absolutes: list[Any]) -> Any:
        """WeasyPrint's result for one column: the box or None, where to resume, and the next page."""
        blocks = list(self.blocks)
        ((first, inner),) = (start or {0: None}).items()
        if inner is None:
            blocks[first] = _flush(blocks[first])
        box = column._create_column_box(self.flow, self.flow, blocks, self.width, self.top)
        box.position_x += number * (self.width + self.gap)
        space = -inf if height == inf else self.context.page_bottom - self.top - height
        return block.block_box_layout(
            self.context, box, space, start, self.flow, is_empty, absolutes, [], None, None, None, False, None
        )[:3]

    def fill(self, start: Resume, heights: list[float], is_empty: bool, *, floats: bool = False) -> Filled:
        filled = Filled(resume=start or {0: None})
        for number, height in enumerate(heights):
            result = self.column(number, filled.resume, height, is_empty, filled.absolutes)
            if floats:
                result = figures.make_room(self, number, filled, height, is_empty, result)
            box, resume, next_page = result
            if box is None:
                break
            filled.columns.append(box)
            filled.resume, filled.next_page = resume, next_page
            if resume is None or next_page["break"] in PAGE_BREAKS:
                break
        return filled

    def undo(self, columns: list[Any], absolutes: list[Any]) -> None:
        block.remove_placeholders(self.context, columns, absolutes, [])
