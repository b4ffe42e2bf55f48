"""What is asked of a flow: the pages that it will have, and how it should fill them."""

from dataclasses import dataclass

from dicepress.pdf.layout.pages import costs
from dicepress.pdf.layout.pages.art import Paper
from dicepress.pdf.layout.pages.graph import Graph, Position
from dicepress.pdf.layout.pages.text_block import TextBlock

_WORTH_SPREADING = 0.3
"""The share of one page from which a fitted section is spread over both of its pages."""


@dataclass(frozen=True)
class Brief:
    first: Paper | None
    """Its first page, if that has been begun."""
    left: Paper
    right: Paper
    pages: int = 0
    """The pages to which it should keep; 0 if it may take any number."""
    in_spreads: bool = False
    goes_on: bool = False
    """Whether its chapter goes on in another piece, so that its last page should be as full as any."""
    fills_its_pages: bool = False
    page_too_many: float = costs.PAGE_TOO_MANY
    is_excerpt: bool = False
    """Whether it is what one page of a chapter held, so that as little as may be should leave that page."""

    @property
    def texts(self) -> list[TextBlock]:
        return [paper.text for paper in (self.first, self.left, self.right) if paper]

    @property
    def is_one_spread(self) -> bool:
        return self.fills_its_pages and self.pages == 2

    def paper_of(self, number: int, is_right: bool) -> Paper:
        """The first page may be tried on the other side, where its text block is taken to be the same."""
        later = self.right if is_right else self.left
        if number or not self.first:
            return later
        return self.first if self.first.is_right == is_right else later._replace(text=self.first.text)

    def cost_of_page(self, number: int, text: TextBlock, used: float, end: Position) -> float:
        """Of having this page, and of the room that is left empty on it."""
        lines, room = used / text.line, text.up_to_grid(text.height) / text.line or 1
        place, waiting = end
        hole = costs.hole(max(0, room - lines), room)
        is_cut_short = not place.ends_page or waiting is not None or (place.is_end and self.goes_on)
        if self.is_excerpt and number:
            return costs.LINE_PUSHED_OFF_EXCERPT * lines
        if self.pages:
            is_hole = is_cut_short or (self.fills_its_pages and not place.forced)
            return self.page_too_many * (number >= self.pages) + (
                hole if is_hole else costs.LINE_OF_SHEET * lines
            )
        is_half_empty = lines < costs.HALF * room
        if is_cut_short:
            return costs.PAGE + hole + costs.HALF_EMPTY_PAGE * is_half_empty
        scrap = costs.HALF_EMPTY_LAST_PAGE * is_half_empty + costs.NEARLY_EMPTY_LAST_PAGE * (
            lines < costs.FEW_LINES
        )
        return costs.PAGE + lines + (scrap if number else 0)

    def cost_of_ending(self, pages: int, graph: Graph) -> float:
        """For a fitted section that leaves one of its pages blank, though it has text enough for both."""
        is_long = (
            graph.pictures
            or graph.stops[-1].progress > _WORTH_SPREADING * self.right.text.columns * self.right.text.height
        )
        return (
            costs.BLANK_PAGE_OF_SPREAD * max(0, self.pages - pages) if self.fills_its_pages and is_long else 0
        )
