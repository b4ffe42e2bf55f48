"""Draws a background SVG once for all the pages on which it has the same place, as an ornament has."""

from typing import Any

from weasyprint.draw import draw_background_image as original_draw_background_image
from weasyprint.images import SVGImage


def draw_background_image(stream: Any, layer: Any, style: Any) -> None:
    """WeasyPrint puts it in a form among the resources that a part's pages share, and draws it by name."""
    if not isinstance(layer.image, SVGImage) or tuple(layer.repeat) != ("no-repeat", "no-repeat"):
        original_draw_background_image(stream, layer, style)
        return
    place = layer.size, layer.position, layer.positioning_area, layer.painting_area, stream.page_rectangle
    key = id(stream._resources), layer.unbounded, *map(tuple, place)
    drawn = vars(layer.image).setdefault("drawn", {})
    if key in drawn:
        stream.stream += drawn[key][1]
        return
    first = len(stream.stream)
    original_draw_background_image(stream, layer, style)
    drawn[key] = stream._resources, stream.stream[first:]  # Held, so that no other resources get their id.
