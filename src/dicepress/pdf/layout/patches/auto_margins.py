"""Mends a fault of WeasyPrint's: in right-to-left text it moves a block by its `auto` margins twice."""

from functools import partial
from typing import Any

from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout.block import block_level_width as original_block_level_width


def block_level_width(box: Any, containing_block: Any, with_min_max: bool = True) -> None:
    is_rtl = isinstance(containing_block, Box) and containing_block.style["direction"] == "rtl"
    if not (is_rtl and "auto" in (box.margin_left, box.margin_right)):
        original_block_level_width(box, containing_block, with_min_max)
        return
    x = box.position_x
    original_block_level_width(box, containing_block, with_min_max)
    box.position_x = min(x, box.position_x)  # One that is too wide still overhangs at the left.


vars(block_level_width)["without_min_max"] = partial(block_level_width, with_min_max=False)
