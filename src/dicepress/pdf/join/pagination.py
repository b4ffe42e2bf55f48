"""Gives each laid-out page its number."""

from dataclasses import dataclass, field, replace

from dicepress.pdf.job import Page, Part, Side
from dicepress.pdf.plan.pieces import CLOSING, Piece, Plan

LaidOut = tuple[Piece, Part]


@dataclass(frozen=True)
class BookPage:
    """One page of the finished book."""

    number: int
    piece: Piece
    part: Part
    index: int
    """Its place in the part."""
    shift: float
    """How far it is moved to the right, to leave the wider margin at the spine."""

    @property
    def page(self) -> Page:
        return self.part.pages[self.index]


@dataclass
class Pagination:
    """The book's pages in order, and the page and position of each anchor."""

    laid_out: list[LaidOut]
    plan: Plan
    spine_margin: float
    book_pages: list[BookPage | None] = field(default_factory=list)
    """None for a blank page."""
    anchors: dict[str, tuple[BookPage, float, float]] = field(default_factory=dict)

    def printed(self) -> list[BookPage]:
        return [book_page for book_page in self.book_pages if book_page]

    def padded(self, pages: int, *, keeps_covers_last: bool) -> "Pagination":
        """With blank pages added to come to this many."""
        if keeps_covers_last:
            return paginate(self.laid_out, replace(self.plan, pages=pages), self.spine_margin)
        return replace(self, book_pages=self.book_pages + [None] * (pages - len(self.book_pages)))


def side_of(number: int) -> Side:
    return "right" if number % 2 else "left"


def paginate(laid_out: list[LaidOut], plan: Plan, spine_margin: float = 0) -> Pagination:
    """A page with real margins is moved only as far as it must be to leave a printer's `spine_margin`."""
    pagination = Pagination(laid_out, plan, spine_margin)
    book_pages = pagination.book_pages
    for piece, part in laid_out:
        if piece.role in CLOSING:
            book_pages += [None] * (
                plan.pages - len(book_pages) - len(part.pages) - (piece.role != "back-cover")
            )
        if piece.start and piece.start != side_of(len(book_pages) + 1):
            book_pages.append(None)
        for index, page in enumerate(part.pages):
            number = len(book_pages) + 1
            book_page = BookPage(number, piece, part, index, _shift(piece, page, number, spine_margin))
            book_pages.append(book_page)
            for anchor, (x, y) in page.anchors.items():
                pagination.anchors.setdefault(anchor, (book_page, x + book_page.shift, y))
        book_pages += [None] * (piece.least_pages - len(part.pages))
    book_pages += [None] * (plan.pages - len(book_pages))
    for _ in range(2):  # An alias may stand for another.
        for alias, anchor in plan.aliases.items():
            if anchor in pagination.anchors:
                pagination.anchors.setdefault(alias, pagination.anchors[anchor])
    return pagination


def _shift(piece: Piece, page: Page, number: int, spine_margin: float) -> float:
    if page.name == "bare":
        return 0
    left, _, right, _ = page.margins
    inner, outwards = (left, 1) if side_of(number) == "right" else (right, -1)
    return outwards * (max(0, spine_margin - inner) if piece.shift is None else piece.shift)
