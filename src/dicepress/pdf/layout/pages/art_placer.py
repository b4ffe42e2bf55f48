"""Works out how a placed picture is cropped to its frame, and what it leaves to the text."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dicepress.model.overlays import Rect
from dicepress.pdf.layout.obstacles import Edge, Obstacle, outline_of
from dicepress.pdf.layout.opacity import is_cut_out
from dicepress.pdf.layout.pages.art import Art, Paper, Placement, caption_width, ratio_of
from dicepress.pdf.layout.pages.art_frames import ArtFramer
from dicepress.pdf.layout.pages.masked_art import is_masked_in, masked_in

_SPACE_AT_CAPTION = 0.35
"""In ems."""


class ArtPlacer:
    """Works out the `Placement` of one picture on one page."""

    def __init__(self, art: Art, paper: Paper, context: Any) -> None:
        paper = paper if art.depends_on_side else paper._replace(bleed=paper.either_bleed)
        self._art, self._paper, self._text, self._context = art, paper, paper.text, context
        self._gap = art.gap_in(paper.text)

    def placement(self, scale: float, *, takes_page: bool) -> Placement:
        framer = ArtFramer(self._art, self._paper, scale)
        frame, source = framer.frame(takes_page=takes_page), self._art.picture
        picture = partial(masked_in, frame, framer.bleed, source, self._context)
        drawn = (
            frame if is_masked_in(frame, framer.bleed, source) else self._covering(frame, source.replacement)
        )
        return self._with_text_clear(picture, drawn, _within(frame, self._paper.bleed))

    def _covering(self, box: Rect, picture: Any) -> Rect:
        """A picture is cropped evenly, but one with a shaped edge only where it runs off the page."""
        ratio = ratio_of(picture)
        width, height = max(box.width, box.height * ratio), max(box.height, box.width / ratio)
        share = {"top": 1, "bottom": 0}.get(self._art.edge, 0.5) if is_cut_out(picture) else 0.5
        return Rect(box.x - (width - box.width) / 2, box.y - (height - box.height) * share, width, height)

    def _with_text_clear(self, picture: Callable[[], Any], drawn: Rect, shown: Rect) -> Placement:
        art, text = self._art, self._text
        caption = self._caption_box(shown)
        taken = [] if art.place == "behind" else [self._obstacle(picture, drawn, shown)]
        taken += [self._rectangle(caption)] if caption else []
        tops = [each.box for each in taken if art.edge == "top"]
        feet = [each.box for each in taken if art.edge != "top"]
        above = min(text.height, text.down_to_grid(max([0, *(box.bottom for box in tops)])))
        below = text.height - max(0, min([text.height, *(box.y for box in feet)]))
        is_straight = art.place == "behind" or not (art.is_in_corner or self._art.is_wrapped)
        if is_straight:
            band = Rect(0, 0 if above else text.height - below, text.width, above or below)
            taken = [Obstacle(band, "left")] if band.height else []
        at = (caption.x, caption.y) if caption else None
        return Placement(art, picture, drawn, shown, tuple(taken), is_straight, above, below, at)

    def _obstacle(self, picture: Callable[[], Any], drawn: Rect, shown: Rect) -> Obstacle:
        if not self._art.is_wrapped or not is_cut_out(picture()):
            return self._rectangle(shown)
        edge: Edge = "top" if self._art.edge == "top" else "bottom"
        return outline_of(
            picture(), shown, drawn, self._side() if self._art.is_in_corner else edge, self._gap
        )

    def _side(self) -> Edge:
        return "right" if self._paper.is_right else "left"

    def _rectangle(self, box: Rect) -> Obstacle:
        """The space beside it is at most that between columns, so that it takes nothing from the next."""
        beside = min(self._gap, self._text.gap)
        wider = Rect(box.x - beside, box.y - self._gap, box.width + 2 * beside, box.height + 2 * self._gap)
        return Obstacle(wider, self._side() if self._art.is_in_corner else "left")

    def _caption_box(self, shown: Rect) -> Rect | None:
        """Along the picture's inner edge, or at the foot of the text block if it has none."""
        art, text = self._art, self._text
        if not art.caption or (art.place == "spread" and not self._paper.is_right):
            return None
        width, height = caption_width(art.is_in_corner, text), art.caption.whole_height
        x = text.width - width if art.is_in_corner and self._paper.is_right else 0
        space, lowest = _SPACE_AT_CAPTION * text.em, text.height - height
        y = {"top": shown.bottom + space, "bottom": shown.y - space - height}.get(art.edge, lowest)
        return Rect(x, max(0, min(y, lowest)), width, height)


def _within(box: Rect, bounds: Rect) -> Rect:
    x, y = max(box.x, bounds.x), max(box.y, bounds.y)
    return Rect(x, y, min(box.right, bounds.right) - x, min(box.bottom, bounds.bottom) - y)
