"""Placed art is cropped to its place first, and then masked on the edges that do not run off the page."""

from typing import Any
from urllib.parse import quote, unquote

from dicepress.model.overlays import Rect
from dicepress.model.picture_address import MASK, masked
from dicepress.pdf.layout.fetch import BASE
from dicepress.pdf.layout.pages.geometry import Box


def _inner_edges(frame: Rect, bleed: Rect) -> list[str]:
    insets = {
        "top": frame.y - bleed.y,
        "right": bleed.right - frame.right,
        "bottom": bleed.bottom - frame.bottom,
        "left": frame.x - bleed.x,
    }
    return [edge for edge, inset in insets.items() if inset > 1]


def is_masked_in(frame: Rect, bleed: Rect, picture: Box) -> bool:
    """`bleed` is that of the page, or of both pages."""
    return MASK in picture.element.attrib and bool(_inner_edges(frame, bleed))


def masked_in(frame: Rect, bleed: Rect, picture: Box, context: Any) -> Any:
    """WeasyPrint's picture for this box in this frame."""
    if not is_masked_in(frame, bleed, picture):
        return picture.replacement
    mask, edges = picture.element.get(MASK), _inner_edges(frame, bleed)
    address = masked(unquote(picture.element.get("src")), mask, edges, frame.width / frame.height)
    return (
        context.get_image_from_uri(url=BASE + quote(address), orientation="from-image") or picture.replacement
    )
