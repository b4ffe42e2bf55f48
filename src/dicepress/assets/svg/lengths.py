"""Lengths in an SVG, and the size of its canvas. All are in CSS pixels."""

import re
from xml.etree.ElementTree import Element

from dicepress.model.overlays import Rect

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_LENGTH = re.compile(rf"\s*({NUMBER.pattern})\s*([a-z%]*)")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16}
_UNSIZED = 300, 150
"""What a browser gives a picture that has no size."""


def numbers_in(text: str) -> list[float]:
    return [float(each) for each in NUMBER.findall(text)]


def length(typed: str | None, whole: float = 0, em: float = 16, default: float = 0) -> float:
    """A percentage is of `whole`."""
    found = _LENGTH.match(typed or "")
    unit = {**_UNITS, "%": whole / 100, "em": em, "ex": em / 2}.get(found[2]) if found else None
    return float(found[1]) * unit if found and unit is not None else default


def view_box(svg: Element) -> Rect | None:
    given = numbers_in(svg.get("viewBox", ""))
    return Rect(*given) if len(given) == 4 and min(given[2:]) > 0 else None


def canvas_size(svg: Element) -> tuple[float, float]:
    width, height = max(0, length(svg.get("width"))), max(0, length(svg.get("height")))
    if (box := view_box(svg)) and not (width and height):
        width = width or height * box.width / box.height or box.width
        return width, width * box.height / box.width
    return width or _UNSIZED[0], height or _UNSIZED[1]
