"""Placed art is cropped to its place first, and then masked on the edges that do not run off the page."""

from typing import Any
from urllib.parse import quote, unquote

from dicepress.model.picture_address import MASK, masked
from dicepress.pdf.layout.fetch import BASE
from dicepress.pdf.layout.obstacles import Rectangle
from dicepress.pdf.layout.pages.geometry import Box


def masked_in(place: Rectangle, bleed: Rectangle, picture: Box, context: Any) -> Any:
    """WeasyPrint's picture for this box in this place. `bleed` is that of the page, or of both pages."""
    insets = {
        "top": place.y - bleed.y,
        "right": bleed.right - place.right,
        "bottom": bleed.bottom - place.bottom,
        "left": place.x - bleed.x,
    }
    edges = [edge for edge, inset in insets.items() if inset > 1]
    if not edges or not (mask := picture.element.get(MASK)):
        return picture.replacement
    address = masked(unquote(picture.element.get("src")), mask, edges, place.width / place.height)
    return (
        context.get_image_from_uri(url=BASE + quote(address), orientation="from-image") or picture.replacement
    )
