"""A picture that is placed on the page, and where it lies on a given page. Lengths are in CSS pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from weasyprint.css.units import LENGTHS_TO_PIXELS

from dicepress.model.art import CHAPTER_ART, HEIGHT, PLACE, SIZE, WIDTH
from dicepress.model.overlays import Rect
from dicepress.model.picture_address import MASK
from dicepress.pdf.layout.obstacles import GAP, Obstacle, follows_outline
from dicepress.pdf.layout.pages.galley import Galley
from dicepress.pdf.layout.pages.geometry import Box, picture_in
from dicepress.pdf.layout.pages.slabs import Slab
from dicepress.pdf.layout.pages.text_block import TextBlock
from dicepress.pdf.layout.tree import has_class


class Paper(NamedTuple):
    """One page, measured from the top left of its text block."""

    trim: Rect
    bleed: Rect
    """What art at the edges must cover."""
    either_bleed: Rect
    """What it must cover to suit a page on either side."""
    text: TextBlock
    is_right: bool


@dataclass(eq=False)
class Art:
    figure: Box
    picture: Box
    anchor: float
    """The progress of the text with which it was typed."""
    caption: Slab | None = None

    @property
    def place(self) -> str:
        return str(self.figure.element.get(PLACE))

    @property
    def opens_chapter(self) -> bool:
        return has_class(self.figure.element, CHAPTER_ART)

    @property
    def is_in_corner(self) -> bool:
        return self.place.endswith("-outer")

    @property
    def edge(self) -> str:
        """`top`, `bottom` or `behind`. A page has one picture for each."""
        return "top" if self.place == "spread" else self.place.partition("-")[0]

    @property
    def is_map(self) -> bool:
        return has_class(self.figure.element, "map")

    @property
    def is_wrapped(self) -> bool:
        return follows_outline(self.picture)

    @property
    def depends_on_side(self) -> bool:
        return self.is_in_corner or self.place == "spread"

    @property
    def may_shrink(self) -> bool:
        """Not if the author has given its size. A mask that text follows would be made for each depth."""
        has_size = WIDTH in self.figure.element.attrib or HEIGHT in self.figure.element.attrib
        is_dear = self.is_wrapped and not self.is_in_corner and MASK in self.picture.element.attrib
        return not (has_size or is_dear or self.place == "behind")

    def gap_in(self, text: TextBlock) -> float:
        """Between it and the text. A title needs more."""
        return 1.2 * text.line if self.opens_chapter else GAP * text.em

    def size_asked(self, attribute: str, whole: float, em: float) -> float | None:
        if not (size := SIZE.fullmatch(self.figure.element.get(attribute, ""))):
            return None
        unit = {"%": whole / 100, "em": em, **LENGTHS_TO_PIXELS}[size[2] or "px"]
        return min(whole, float(size[1]) * unit) or None


class Placement(NamedTuple):
    """Art on one page."""

    art: Art
    picture: Callable[[], Any]
    """Gives WeasyPrint's, with any mask. That is slow to make, and few placements are used."""
    drawn: Rect
    shown: Rect
    """What is left of `drawn` after cropping."""
    obstacles: tuple[Obstacle, ...]
    is_straight: bool
    """Whether it takes the same depth from all of the text block's width."""
    above: float
    """How far it reaches into the text block from the top, in whole lines."""
    below: float
    caption_at: tuple[float, float] | None


def art_of(figure: Box, anchor: float, galley: Galley) -> Art:
    art = Art(figure, picture_in(figure), anchor)
    for caption in (child for child in figure.children if child.element_tag == "figcaption"):
        art.caption = galley.alone(caption, caption_width(art.is_in_corner, galley.text))
    return art


def ratio_of(picture: Any) -> float:
    return float(picture.get_intrinsic_size(1, 16)[2] or 1.5)


def caption_width(is_in_corner: bool, text: TextBlock) -> float:
    if not is_in_corner:
        return text.width
    return text.column_width if text.columns > 1 else text.width / 3
