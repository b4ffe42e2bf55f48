"""Makes the boxes of placed art and of tailpieces, which lie outside the flow of the text."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.images import RasterImage
from weasyprint.layout.percent import resolve_percentages

from dicepress.model.overlays import Rect
from dicepress.pdf.layout.pages.art import Placement, ratio_of
from dicepress.pdf.layout.pages.geometry import Box, cloned, picture_in
from dicepress.pdf.layout.pages.slabs import moved
from dicepress.pdf.layout.pages.text_block import TextBlock

_LEAST_ROOM_FOR_TAILPIECE = 0.17
"""As a share of the text block's height."""
_TAILPIECE_SHARE_OF_ROOM, _TAILPIECE_WIDEST, _TAILPIECE_TALLEST = 0.72, 0.66, 0.42
"""The last two are shares of the text block."""
_CSS_PIXELS_A_DOT = 96 / 300
"""A tailpiece is not enlarged past what a printer accepts."""


def placed_boxes(placement: Placement) -> Iterator[Box]:
    art = placement.art
    yield _figure(art.figure, art.picture, placement.picture(), placement.shown, placement.drawn)
    if art.caption and placement.caption_at:
        x, y = placement.caption_at
        yield from moved(list(map(cloned, art.caption.children)), x, y - art.caption.top)


def tailpiece_boxes(figure: Box, top: float, bottom: float, text: TextBlock) -> list[Box]:
    """A little above the middle of the room between `top` and `bottom`, if that is enough."""
    box, room = picture_in(figure), bottom - top
    if box is None or room < _LEAST_ROOM_FOR_TAILPIECE * text.height:
        return []
    picture = box.replacement
    ratio, height = ratio_of(picture), min(_TAILPIECE_SHARE_OF_ROOM * room, _TAILPIECE_TALLEST * text.height)
    width = min(height * ratio, _TAILPIECE_WIDEST * text.width)
    if isinstance(picture, RasterImage):
        width = min(width, picture.width * _CSS_PIXELS_A_DOT)
    place = Rect((text.width - width) / 2, top + 0.48 * (room - width / ratio), width, width / ratio)
    return [_figure(figure, box, picture, place, place)]


def _figure(figure: Box, source: Box, picture: Any, shown: Rect, drawn: Rect) -> Box:
    image = boxes.BlockReplacedBox(source.element_tag, source.style, source.element, picture)
    placed = _at(figure.copy_with_children([_at(image, drawn)]), shown)
    placed.is_placed_art = True
    return placed


def _at(box: Box, place: Rect) -> Box:
    """Any border that the author gives it lies within the place."""
    resolve_percentages(box, (place.width, place.height))
    for side in ("top", "right", "bottom", "left"):
        box.__dict__.update({f"margin_{side}": 0, f"padding_{side}": 0})
    box.position_x, box.position_y = place.x, place.y
    box.width = max(0, place.width - box.border_left_width - box.border_right_width)
    box.height = max(0, place.height - box.border_top_width - box.border_bottom_width)
    return box
