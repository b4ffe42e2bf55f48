"""What sheets, mini-zines and inside covers share: text whose type is sized to fill its pages."""

from dicepress.book.book import Chapter
from dicepress.book.outline import blocks_of, outline
from dicepress.model.art import is_placed
from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import Child, with_class
from dicepress.model.paper import parse_length
from dicepress.pdf.job import Fit
from dicepress.pdf.plan.pieces import Planner

_NARROWEST_COLUMN = 105


def smallest_type(planner: Planner) -> float:
    """To a hundredth of a point, as are the sizes that layout tries, so that one of them can equal it."""
    return round(parse_length(planner.publication.min_font_size, "pt") or 6.5, 2)


def fit_for(planner: Planner, pages: int, largest: float, columns: int | None = None) -> Fit:
    """Without `columns`, layout finds the best number."""
    publication, smallest = planner.publication, smallest_type(planner)
    most = max(1, min(6, int(planner.full_frame.measure / _NARROWEST_COLUMN)))
    largest = max(smallest, parse_length(publication.style.font_size, "pt") or largest)
    return Fit(pages, smallest, largest, (columns,) if columns else tuple(range(1, most + 1)))


def titled_blocks(chapter: Chapter) -> list[Node]:
    """Its blocks, under a heading if its title is only in its front matter."""
    blocks = blocks_of(chapter)
    if chapter.front.get("title") and not any(block.tag == "h1" for block in blocks):
        sections = outline([chapter], {}, "", 0)
        return [each for section in sections for each in (section.heading, *section.blocks)]
    return blocks


def with_masthead(blocks: list[Node]) -> list[Child]:
    """A first heading that ranks above all the others goes across the page."""
    content: list[Child] = list(blocks)
    ranks = [block.tag for block in blocks if block.tag in HEADINGS]
    at, first = next(((at, block) for at, block in enumerate(blocks) if not is_placed(block)), (0, None))
    if first and first.tag in HEADINGS[:2] and all(rank > first.tag for rank in ranks[1:]):
        content[at] = with_class(first, "wide masthead")
    return content
