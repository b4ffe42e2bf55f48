"""Chooses the rectangle that a placed picture fills on a page, or on both pages of a spread."""

from dicepress.model.art import HEIGHT, WIDTH
from dicepress.model.overlays import Rect
from dicepress.pdf.layout.opacity import edges_reached, is_cut_out
from dicepress.pdf.layout.pages.art import Art, Paper, ratio_of

_DEEPEST = {"top": 0.5, "bottom": 0.5, "spread": 0.58, "top-outer": 0.62, "bottom-outer": 0.62}
"""As a share of the page, unless the author gives a size."""
_DEEPEST_CHAPTER_ART = 0.42
_WHOLE_PAGE = 0.82
"""Art across the page that would take more of its height than this takes it all."""
_CORNER_OF_ONE_COLUMN = 0.46
"""The share of the page's width that art in a corner takes."""
_OUTLINE_WIDER = 1.18
"""A picture that text wraps round may be so much wider, as it leaves room within its own box."""
_SLIVER = 6
"""In ems. A picture that would leave less of its column takes it all."""
_FIGURE_FROM_TRIM, _MAP_FROM_TRIM = 19, 48
"""In CSS pixels: 5 mm and half an inch."""


class ArtFramer:
    def __init__(self, art: Art, paper: Paper, scale: float) -> None:
        """`scale` is the share of its usual depth that it takes."""
        self._art, self._paper, self._text, self._scale = art, paper, paper.text, scale
        picture = art.picture.replacement
        self._ratio, self._is_cut_out = ratio_of(picture), is_cut_out(picture)
        self._reached = set() if art.is_map else edges_reached(picture)
        """The edges that it may lose to the trim, or be cropped at."""
        across = paper.trim.width * (2 if art.place == "spread" else 1)
        self._width = art.size_asked(WIDTH, across, paper.text.em)
        self._height = art.size_asked(HEIGHT, paper.trim.height, paper.text.em)
        self.bleed = self._on_both_pages(paper.bleed)
        self._area = self._usable_area()
        self._overhang = paper.trim.y - paper.bleed.y if self._reached else 0

    def frame(self, *, takes_page: bool) -> Rect:
        """With `takes_page`, art across a spread is as tall as the page."""
        if self._art.place == "behind":
            return self._behind()
        return self._at_edge(*(self._in_corner() if self._art.is_in_corner else self._across(takes_page)))

    def _on_both_pages(self, box: Rect) -> Rect:
        if self._art.place != "spread":
            return box
        page_width = self._paper.trim.width
        return box._replace(x=box.x - page_width * self._paper.is_right, width=box.width + page_width)

    def _usable_area(self) -> Rect:
        """A map stays within the margins, and a figure's head within the page."""
        if self._art.is_map and self._art.place != "spread":
            return Rect(0, 0, self._text.width, self._text.height)
        bleed, inset = self.bleed, _MAP_FROM_TRIM if self._art.is_map else _FIGURE_FROM_TRIM
        within = self._on_both_pages(self._paper.trim).widened(-inset)
        left, top, right, bottom = (
            getattr(bleed if edge in self._reached else within, side)
            for edge, side in (("left", "x"), ("top", "y"), ("right", "right"), ("bottom", "bottom"))
        )
        return Rect(left, top, right - left, bottom - top)

    def _whole(self, width: float, height: float) -> tuple[float, float]:
        """The largest size within this one at which it is not cropped."""
        width = min(width, self._area.width, min(height, self._area.height) * self._ratio)
        return width, width / self._ratio

    def _behind(self) -> Rect:
        """All of the page, or else the middle of the text block."""
        if not self._width and not self._height and not self._art.is_map:
            return self.bleed
        width = self._width or (self._height or self._text.height) * self._ratio
        height = self._height or width / self._ratio
        width, height = self._whole(width, height) if self._art.is_map else (width, height)
        return Rect((self._text.width - width) / 2, (self._text.height - height) / 2, width, height)

    def _across(self, takes_page: bool) -> tuple[float, float, float]:
        """Its left edge, its width and its height, along the top or the foot."""
        area, art = self._area, self._art
        is_narrow = self._width and self._width < area.width - 3 * self._overhang
        width = self._width if self._width and is_narrow else area.width
        height = self._height + self._overhang if self._height else width / self._ratio
        may_take_page = bool(self._height) or (art.place == "spread" and not art.is_wrapped)
        if takes_page or (may_take_page and height > _WHOLE_PAGE * area.height):
            height = area.height
        elif not self._height:
            height = min(height, self._deepest()) * self._scale
        if not {"left", "right"} <= self._reached:
            width, height = self._whole(width, height)
        return area.x + (area.width - width) / 2, width, height

    def _in_corner(self) -> tuple[float, float, float]:
        paper, text, area = self._paper, self._text, self._area
        edge = area.right if paper.is_right else area.x
        margin = edge - text.width if paper.is_right else -edge
        usual = margin + text.column_width if text.columns > 1 else _CORNER_OF_ONE_COLUMN * paper.trim.width
        usual *= _OUTLINE_WIDER if self._art.is_wrapped else 1
        width = self._width + self._overhang if self._width else usual
        height = self._height + self._overhang if self._height else width / self._ratio
        if not self._height:
            height = min(height, area.height if self._width else self._deepest()) * self._scale
        if self._is_cut_out or self._art.is_map:
            width, height = self._whole(width if self._width else area.width, height)
        elif text.columns == 1 or self._art.is_wrapped:  # Otherwise it keeps to the column's width.
            width *= self._scale
        elif 0 < usual - width < _SLIVER * text.em:
            width = usual
        height = area.height if not self._is_cut_out and height > paper.trim.height - text.line else height
        return edge - width * paper.is_right, width, height

    def _deepest(self) -> float:
        share = _DEEPEST_CHAPTER_ART if self._art.opens_chapter else _DEEPEST[self._art.place]
        return share * self._paper.trim.height + self._overhang

    def _at_edge(self, left: float, width: float, height: float) -> Rect:
        """A plain rectangle loses less than a line, so that the space between it and the text is even."""
        area, art, text, is_top = self._area, self._art, self._text, self._art.edge == "top"
        gap = art.gap_in(text)
        reach = area.y + height + gap if is_top else area.bottom - height - gap
        is_plain = not (self._is_cut_out or self._height or art.is_map or art.is_wrapped)
        if is_plain and text.line < reach < text.height - text.line:
            height -= reach - text.up_to_grid(reach) if is_top else text.down_to_grid(reach) - reach
        return Rect(left, area.y if is_top else area.bottom - height, width, height)
