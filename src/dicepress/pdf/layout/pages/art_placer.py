"""Works out where a placed picture lies on a page, and what it leaves to the text."""

from typing import Any

from dicepress.model.art import HEIGHT, WIDTH
from dicepress.pdf.layout.obstacles import GAP, Edge, Obstacle, Rectangle, follows_outline, outline_of
from dicepress.pdf.layout.opacity import is_cut_out, reaches_both_sides
from dicepress.pdf.layout.pages.art import Art, Paper, Placement, caption_width, ratio_of
from dicepress.pdf.layout.pages.masked_art import masked_in

_DEEPEST = {"top": 0.5, "bottom": 0.5, "spread": 0.58, "top-outer": 0.62, "bottom-outer": 0.62}
"""As a share of the page, unless the author gives a size."""
_DEEPEST_CHAPTER_ART = 0.42
_WHOLE_PAGE = 0.82
"""Art across the page that would take more of its height than this takes it all."""
_CORNER_OF_ONE_COLUMN = 0.46
"""The share of the page's width that art in a corner takes."""
_OUTLINE_WIDER = 1.18
"""A picture that text wraps round may be so much wider, as it leaves room within its own box."""
_SPACE_AT_CAPTION = 0.35
"""In ems."""


class ArtPlacer:
    """Works out the `Placement` of one picture on one page."""

    def __init__(self, art: Art, paper: Paper, context: Any) -> None:
        paper = paper if art.depends_on_side else paper._replace(bleed=paper.either_bleed)
        self._art, self._paper, self._text, self._context = art, paper, paper.text, context
        self._picture = art.picture.replacement
        self._ratio, self._is_cut_out = ratio_of(self._picture), is_cut_out(self._picture)
        self._is_wrapped = follows_outline(art.picture)
        self._overhang = paper.trim.y - paper.bleed.y
        across = paper.trim.width * (2 if art.place == "spread" else 1)
        self._width = art.size_asked(WIDTH, across, paper.text.em)
        self._height = art.size_asked(HEIGHT, paper.trim.height, paper.text.em)
        self._gap = GAP * paper.text.em

    def placement(self, *, takes_page: bool = False) -> Placement:
        """With `takes_page`, art across a spread is as tall as the page."""
        art = self._art
        if art.place == "behind":
            whole = self._behind()
        else:
            whole = self._at_edge(*(self._in_corner() if art.is_in_corner else self._across(takes_page)))
        picture = masked_in(whole, self._bleed_of_art(), art.picture, self._context)
        drawn = self._covering(whole, ratio_of(picture))
        shown = _within(whole, self._paper.bleed)
        return self._with_text_clear(picture, drawn, shown)

    def _bleed_of_art(self) -> Rectangle:
        """That of the page, or of both pages."""
        bleed, page_width = self._paper.bleed, self._paper.trim.width
        if self._art.place != "spread":
            return bleed
        return bleed._replace(x=bleed.x - page_width * self._paper.is_right, width=bleed.width + page_width)

    def _behind(self) -> Rectangle:
        """All of the page, or else the middle of the text block."""
        if not self._width and not self._height:
            return self._paper.bleed
        width = self._width or (self._height or 0) * self._ratio
        height = self._height or width / self._ratio
        return Rectangle((self._text.width - width) / 2, (self._text.height - height) / 2, width, height)

    def _across(self, takes_page: bool) -> tuple[float, float, float]:
        """Its left edge, its width and its height, along the top or the foot."""
        bleed, place = self._bleed_of_art(), self._art.place
        left, width = bleed.x, bleed.width
        middle, is_whole_width = (
            left + width / 2,
            not self._width or self._width >= width - 3 * self._overhang,
        )
        width = width if is_whole_width else self._width or width
        height = self._height + self._overhang if self._height else width / self._ratio
        may_take_page = bool(self._height) or (place == "spread" and not self._is_wrapped)
        if takes_page or (may_take_page and height > _WHOLE_PAGE * bleed.height):
            height = bleed.height
        elif not self._height:
            height = min(height, self._deepest())
        if self._is_cut_out and not reaches_both_sides(self._picture):  # A figure is not cropped.
            width = min(width, height * self._ratio)
            height = width / self._ratio
        return middle - width / 2, width, height

    def _in_corner(self) -> tuple[float, float, float]:
        paper, text = self._paper, self._text
        edge = paper.bleed.right if paper.is_right else paper.bleed.x
        margin = edge - text.width if paper.is_right else -edge
        usual = margin + text.column_width if text.columns > 1 else _CORNER_OF_ONE_COLUMN * paper.trim.width
        width = (
            self._width + self._overhang
            if self._width
            else usual * (_OUTLINE_WIDER if self._is_wrapped else 1)
        )
        height = self._height + self._overhang if self._height else width / self._ratio
        if not self._height:
            height = min(height, paper.bleed.height if self._width else self._deepest())
        if self._is_cut_out:
            width = min(width if self._width else paper.trim.width, height * self._ratio)
            height = width / self._ratio
        elif height > paper.trim.height - text.line:
            height = paper.bleed.height
        return edge - width * paper.is_right, width, height

    def _deepest(self) -> float:
        share = _DEEPEST_CHAPTER_ART if self._art.opens_chapter else _DEEPEST[self._art.place]
        return share * self._paper.trim.height + self._overhang

    def _at_edge(self, left: float, width: float, height: float) -> Rectangle:
        """A rectangular picture loses less than a line, so that the space between it and the text is even."""
        bleed, text, is_top = self._paper.bleed, self._text, self._art.edge == "top"
        reach = bleed.y + height + self._gap if is_top else bleed.bottom - height - self._gap
        if not self._is_cut_out and not self._height and text.line < reach < text.height - text.line:
            height -= reach - text.up_to_grid(reach) if is_top else text.down_to_grid(reach) - reach
        return Rectangle(left, bleed.y if is_top else bleed.bottom - height, width, height)

    def _covering(self, box: Rectangle, ratio: float) -> Rectangle:
        """A picture is cropped evenly, but one with a shaped edge only where it runs off the page."""
        width, height = max(box.width, box.height * ratio), max(box.height, box.width / ratio)
        share = {"top": 1, "bottom": 0}.get(self._art.edge, 0.5) if self._is_cut_out else 0.5
        return Rectangle(
            box.x - (width - box.width) / 2, box.y - (height - box.height) * share, width, height
        )

    def _with_text_clear(self, picture: Any, drawn: Rectangle, shown: Rectangle) -> Placement:
        art, text = self._art, self._text
        caption = self._caption_box(shown)
        taken = [] if art.place == "behind" else [self._obstacle(picture, drawn, shown)]
        taken += [self._rectangle(caption)] if caption else []
        tops = [each.box for each in taken if art.edge == "top"]
        feet = [each.box for each in taken if art.edge != "top"]
        above = min(text.height, text.down_to_grid(max([0, *(box.bottom for box in tops)])))
        below = text.height - max(0, min([text.height, *(box.y for box in feet)]))
        is_straight = art.place == "behind" or not (art.is_in_corner or self._is_wrapped)
        if is_straight:
            band = Rectangle(0, 0 if above else text.height - below, text.width, above or below)
            taken = [Obstacle(band, "left")] if band.height else []
        at = (caption.x, caption.y) if caption else None
        return Placement(art, picture, drawn, shown, tuple(taken), is_straight, above, below, at)

    def _obstacle(self, picture: Any, drawn: Rectangle, shown: Rectangle) -> Obstacle:
        if not self._is_wrapped or not is_cut_out(picture):
            return self._rectangle(shown)
        edge: Edge = "top" if self._art.edge == "top" else "bottom"
        return outline_of(picture, shown, drawn, self._side() if self._art.is_in_corner else edge, self._gap)

    def _side(self) -> Edge:
        return "right" if self._paper.is_right else "left"

    def _rectangle(self, box: Rectangle) -> Obstacle:
        """The space beside it is at most that between columns, so that it takes nothing from the next."""
        beside = min(self._gap, self._text.gap)
        wider = Rectangle(
            box.x - beside, box.y - self._gap, box.width + 2 * beside, box.height + 2 * self._gap
        )
        return Obstacle(wider, self._side() if self._art.is_in_corner else "left")

    def _caption_box(self, shown: Rectangle) -> Rectangle | None:
        """Along the picture's inner edge, or at the foot of the text block if it has none."""
        art, text = self._art, self._text
        if not art.caption or (art.place == "spread" and not self._paper.is_right):
            return None
        width, height = caption_width(art.is_in_corner, text), art.caption.whole_height
        x = text.width - width if art.is_in_corner and self._paper.is_right else 0
        space, lowest = _SPACE_AT_CAPTION * text.em, text.height - height
        y = {"top": shown.bottom + space, "bottom": shown.y - space - height}.get(art.edge, lowest)
        return Rectangle(x, max(0, min(y, lowest)), width, height)


def _within(box: Rectangle, bounds: Rectangle) -> Rectangle:
    x, y = max(box.x, bounds.x), max(box.y, bounds.y)
    return Rectangle(x, y, min(box.right, bounds.right) - x, min(box.bottom, bounds.bottom) - y)
