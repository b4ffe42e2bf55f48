"""Running heads and page numbers: a page of each kind is laid out once, and stamped wherever it belongs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dicepress.model.document import Node
from dicepress.model.html import to_html
from dicepress.model.nodes import element
from dicepress.model.paper import MM
from dicepress.pdf.job import Page, Part, Rect, overlap, shifted
from dicepress.pdf.join.pagination import BookPage, Pagination, side_of
from dicepress.pdf.plan.page_frame import Frame
from dicepress.pdf.plan.pieces import INSIDE_COVERS, Piece, Plan, Planner, with_css
from dicepress.pdf.text_runs import unpacked

_NEAREST_EDGE = 4 * MM
"""The least distance from the trim, however narrow the author's margins."""


class PageKind(NamedTuple):
    head: str
    side: str
    is_opener: bool
    insets: str = ""
    """CSS variables that move the furniture to suit the author's own margins. Empty for the theme's."""
    file: str = ""
    """That of the chapter, whose front matter the templates get."""
    art_at_foot: bool = False


@dataclass(frozen=True)
class Furniture:
    """Page furniture is the running head and the page number. `pages` says which page has each kind."""

    piece: Piece
    pages: dict[PageKind, int]


def furniture(planner: Planner, kinds: Iterable[PageKind]) -> Furniture:
    frame, templates = planner.frame, planner.templates
    room = int((frame.measure + frame.aside) / frame.font_size * 1.45)
    drawn: dict[str, tuple[int, Node]] = {}
    pages: dict[PageKind, int] = {}
    for kind in dict.fromkeys(each for asked in kinds for each in _forms_of(asked)):
        children = templates.render(
            "furniture",
            side=kind.side,
            opener=kind.is_opener,
            chapter=shortened(kind.head, room),
            title=shortened(planner.publication.title, room),
            art_at_foot=kind.art_at_foot,
            front=templates.front_matter(kind.file),
            page=templates.placeholder(planner.page_of("", kind.side)),
        )
        sheet = element("div", "furniture-page", *children, style=kind.insets)
        pages[kind] = drawn.setdefault(to_html((sheet,)), (len(drawn), sheet))[0]
    piece = planner.piece("furniture", "running heads", [sheet for _, sheet in drawn.values()])
    return Furniture(with_css(piece, f":root{{{_variables(_usual_insets(frame))}}}"), pages)


def _forms_of(kind: PageKind) -> list[PageKind]:
    """In order of choice: the usual, a number moved from art at the foot, or an opening's."""
    usual = kind._replace(art_at_foot=False)
    return [usual, kind, usual._replace(is_opener=True)]


def usual_kinds(plan: Plan) -> Iterator[PageKind]:
    """Every kind of page that the book may have with the theme's margins. It is known before any layout."""
    for head, file in dict.fromkeys(_head_at(anchor, plan) for anchor in ("", *plan.heads)):
        for side in ("left", "right"):
            yield from (PageKind(head, side, is_opener, file=file) for is_opener in (False, True))


def _head_at(anchor: str, plan: Plan) -> tuple[str, str]:
    """The running head that starts there, and its chapter's file."""
    return plan.heads.get(anchor, ""), anchor.rpartition("#")[0]


def kinds_of_pages(planner: Planner, pagination: Pagination, plan: Plan) -> Iterator[tuple[int, PageKind]]:
    """The number and kind of each page that gets furniture.

    A page takes the first head that starts on it, or else the last one before it.
    """
    head = _head_at("", plan)
    for book_page in pagination.printed():
        page, number = book_page.page, book_page.number
        is_opener = book_page.index == 0 and book_page.piece.role == "chapter"
        starting = [_head_at(anchor, plan) for anchor in page.anchors if anchor in plan.heads]
        if is_opener and not starting:
            named = (anchor for anchor, title in plan.heads.items() if title == book_page.piece.title)
            starting = [_head_at(next(named, ""), plan)]
        if not (page.name or page.is_blank or book_page.piece.role in INSIDE_COVERS):
            insets = _insets(planner, book_page)
            title, file = starting[0] if starting else head
            art_at_foot = not is_opener and any(bottom < page.margins[1] for _, bottom, _, _ in page.art)
            yield number, PageKind(title, side_of(number), is_opener, insets, file, art_at_foot)
        head = starting[-1] if starting else head


def clear_of_art(
    kinds: Mapping[int, PageKind], pagination: Pagination, heads: Furniture, part: Part
) -> Iterator[tuple[int, int]]:
    """The number of each page that keeps furniture, and which page of `part` that is.

    A page takes the first form of its furniture that no art would lie under, or nothing.
    """
    if len(part.pages) <= max(heads.pages.values(), default=0):  # The author's CSS has hidden it.
        return
    for book_page in (each for each in pagination.printed() if each.number in kinds):
        kind, shift = kinds[book_page.number], book_page.shift
        art = [shifted(rect, shift) for rect in book_page.page.art]
        for choice in (heads.pages[form] for form in _forms_of(kind)):
            if not any(overlap(one, words) for one in art for words in _words_on(part.pages[choice])):
                yield book_page.number, choice
                break


def _words_on(page: Page) -> Iterator[Rect]:
    """Where its text and its number lie. The number has room for an ornament beside it."""
    yield from (run.rect for run in unpacked(page.runs))
    for slot in page.slots:
        across, _, _, down, x, y = slot.matrix
        left, baseline, em = x + across * slot.x, y + down * slot.y, across * slot.size
        yield left - 2 * em, baseline - em / 2, left + across * slot.width + 2 * em, baseline + em


def _usual_insets(frame: Frame) -> dict[str, float]:
    edges = dict.fromkeys(("edge", "head-edge", "foot-edge"), frame.edge)
    return {"inner": frame.inner, "outer": frame.outer, **edges}


def _insets(planner: Planner, book_page: BookPage) -> str:
    """Furniture lines up with the author's side margins, and keeps clear of a narrower top or foot."""
    frame, (left, bottom, right, top) = planner.frame, book_page.page.margins
    own = {
        name: _edge_within(margin, usual, planner)
        for name, margin, usual in (("head-edge", top, frame.top), ("foot-edge", bottom, frame.bottom))
        if margin < usual - 0.1
    }
    left, right, job = left + book_page.shift, right - book_page.shift, book_page.piece.job
    inner, outer = (left, right) if side_of(book_page.number) == "right" else (right, left)
    if job.side_column and book_page.piece.shift is not None:
        outer -= frame.aside  # The margins of a centred page include the side column.
    own |= {"inner": max(_NEAREST_EDGE, inner), "outer": max(_NEAREST_EDGE, outer)}
    usual_insets = _usual_insets(frame)
    return _variables({name: inset for name, inset in own.items() if abs(inset - usual_insets[name]) > 0.1})


def _edge_within(margin: float, usual: float, planner: Planner) -> float:
    """From the trim to furniture in a margin that is narrower than `usual`.

    It keeps the edition's own distance from the trim, unless that would print it over the text.
    """
    frame = planner.frame
    safe = min(planner.setup.margin, margin - 1.2 * frame.font_size)
    return max(frame.edge - (usual - margin), (margin - frame.font_size) / 2, safe)


def _variables(lengths: dict[str, float]) -> str:
    return ";".join(f"--{name}:{length:.2f}pt" for name, length in lengths.items())


def shortened(title: str, room: int) -> str:
    title = " ".join(title.split())
    return title if len(title) <= room else title[:room].rsplit(" ", 1)[0].rstrip(",:;") + "…"
