"""Plans a sheet or a mini-zine, whose type is sized to fill a fixed number of pages."""

from dicepress.book import covers
from dicepress.book.outline import anchor_of, blocks_of, outline
from dicepress.model.art import is_placed
from dicepress.model.diagnostic import Span
from dicepress.model.document import HEADINGS, Node
from dicepress.model.nodes import Child, classes
from dicepress.model.paper import parse_length
from dicepress.model.slugs import slug
from dicepress.pdf.job import Fit
from dicepress.pdf.plan.pieces import Plan, Planner, with_css
from dicepress.pdf.plan.style_sheets import css_string

PANELS = 8
_NARROWEST_COLUMN = 105


def smallest_type(planner: Planner) -> float:
    """To a hundredth of a point, as are the sizes that layout tries, so that one of them can equal it."""
    return round(parse_length(planner.publication.min_font_size, "pt") or 6.5, 2)


def _fit(planner: Planner, pages: int, largest: float) -> Fit:
    publication, smallest = planner.publication, smallest_type(planner)
    most = max(1, min(6, int(planner.frame.measure / _NARROWEST_COLUMN)))
    columns = (publication.columns,) if publication.columns else tuple(range(1, most + 1))
    return Fit(
        pages, smallest, max(smallest, parse_length(publication.style.font_size, "pt") or largest), columns
    )


def _content(planner: Planner) -> tuple[list[Node], dict[str, str]]:
    """The blocks, and the anchor that stands for the top of each file."""
    chapters = planner.book.chapters
    if planner.publication.template and planner.publication.kind == "sheet":
        return [block for chapter in chapters for block in blocks_of(chapter)], {}
    blocks: list[Node] = []
    aliases = {}
    for chapter in chapters:
        own = blocks_of(chapter)
        if chapter.front.get("title") and not any(block.tag == "h1" for block in own):
            own = [
                each
                for section in outline([chapter], {}, "", 0)
                for each in (section.heading, *section.blocks)
            ]
        if own and "id" in own[0].attrs:
            aliases[f"{chapter.path}#"] = anchor_of(own[0])
        blocks += own
    return blocks, aliases


def sheet(planner: Planner) -> Plan:
    publication = planner.publication
    planner.refers_to_pages, planner.digits = publication.pages > 2, "00"
    blocks, aliases = _content(planner)
    content: list[Child] = list(blocks)
    ranks = [block.tag for block in blocks if block.tag in HEADINGS]
    at, first = next(((at, block) for at, block in enumerate(blocks) if not is_placed(block)), (0, None))
    if first and first.tag in HEADINGS[:2] and all(rank > first.tag for rank in ranks[1:]):
        content[at] = first.having({"class": " ".join([*classes(first), "wide", "masthead"])})
    if not publication.template:
        content += planner.templates.render("colophon", stamp="")
    span = Span(planner.book.chapters[0].path) if planner.book.chapters else None
    piece = planner.piece(
        "sheet", publication.title, planner.flow(content), span, _fit(planner, publication.pages, 28)
    )
    if stamp := covers.revision_line(planner.templates):
        piece = with_css(piece, f"@page{{@bottom-right{{content:{css_string(stamp)}}}}}")
    return Plan([piece], aliases, pages=publication.pages)


def mini_zine(planner: Planner) -> Plan:
    publication = planner.publication
    planner.refers_to_pages, planner.digits = False, "0"  # Its panels have no numbers.
    blocks, aliases = _content(planner)
    has_cover = publication.cover is not None if publication.title_page is None else publication.title_page
    front = [planner.piece("cover", publication.title, covers.front(planner.templates))] if has_cover else []
    has_back = has_cover and publication.cover and publication.cover.back
    back = (
        [planner.piece("back-cover", publication.title, covers.back(planner.templates))] if has_back else []
    )
    if has_cover and blocks and blocks[0].tag == "h1" and slug(blocks[0].text()) == slug(publication.title):
        blocks[0] = Node("div", blocks[0].attrs)
    span = Span(planner.book.chapters[0].path) if planner.book.chapters else None
    fit = _fit(planner, PANELS - len(front) - len(back), 14)
    body = planner.piece(
        "sheet", publication.title, planner.flow([*blocks, *covers.colophon(planner.templates)]), span, fit
    )
    return Plan([*front, body, *back], aliases, pages=PANELS)
