"""Draws plain rules with fewer operators than WeasyPrint does."""

from typing import Any

from weasyprint.css.computed_values import length
from weasyprint.draw.border import draw_border as original_draw_border
from weasyprint.draw.color import get_color

_SIDES = ("top", "right", "bottom", "left")
_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")
_WIDEST_UNMITRED = 3
"""In pixels. The join of two thinner rules is too small to see."""


def draw_border(stream: Any, box: Any) -> None:
    """A plain rule is one rectangle, where WeasyPrint clips a frame to it."""
    style = box.style
    widths = {side: width for side in _SIDES if (width := getattr(box, f"border_{side}_width"))}
    if not widths and not style["column_rule_width"] and style["border_image_source"][0] == "none":
        return
    is_plain = (
        len(widths) < 4
        and style["visibility"] == "visible"
        and style["column_count"] == style["column_width"] == "auto"
        and style["border_image_source"][0] == "none"
        and all(style[f"border_{side}_style"] == "solid" for side in widths)
        and not _is_mitred(widths)
        and all(getattr(box, f"border_{corner}_radius") == (0, 0) for corner in _CORNERS)
    )
    if not is_plain:
        _image_widths_to_pixels(style)
        original_draw_border(stream, box)
        return
    x, y, across, down = box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height()
    left, right = widths.get("left", 0), widths.get("right", 0)
    with stream.artifact(), stream.stacked():
        for side, width in widths.items():
            stream.set_color(get_color(style, f"border_{side}_color"))
            if side in ("top", "bottom"):
                top = y if side == "top" else y + down - width
                stream.rectangle(x + left, top, across - left - right, width)
            else:
                stream.rectangle(x if side == "left" else x + across - width, y, width, down)
            stream.fill()


def _image_widths_to_pixels(style: Any) -> None:
    """WeasyPrint leaves `border-image-width` in the units that were typed, and can draw only pixels."""
    style["border_image_width"] = tuple(
        length(style, "border_image_width", width) if hasattr(width, "unit") else width
        for width in style["border_image_width"]
    )


def _is_mitred(widths: dict[str, float]) -> bool:
    """Whether two sides meet in a corner that is thick enough to show how they are joined."""
    across, down = (max(widths.get(side, 0) for side in pair) for pair in (_SIDES[::2], _SIDES[1::2]))
    return min(across, down) > _WIDEST_UNMITRED
