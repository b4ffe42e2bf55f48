"""Gives each laid-out page its number."""

from dataclasses import dataclass, field

from dicepress.pdf.job import Page, Part
from dicepress.pdf.plan.pieces import Piece, Plan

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

    book_pages: list[BookPage | None] = field(default_factory=list)
    """None for a blank page."""
    anchors: dict[str, tuple[BookPage, float, float]] = field(default_factory=dict)

    def printed(self) -> list[BookPage]:
        return [book_page for book_page in self.book_pages if book_page]


def paginate(laid_out: list[LaidOut], plan: Plan, shift: float) -> Pagination:
    pagination = Pagination()
    book_pages = pagination.book_pages
    for piece, part in laid_out:
        if piece.role == "back-cover":
            book_pages += [None] * (plan.pages - len(book_pages) - len(part.pages))
        if piece.on_right and len(book_pages) % 2:
            book_pages.append(None)
        for index, page in enumerate(part.pages):
            number = len(book_pages) + 1
            book_page = BookPage(
                number, piece, part, index, 0 if page.name == "bare" else shift if number % 2 else -shift
            )
            book_pages.append(book_page)
            for anchor, (x, y) in page.anchors.items():
                pagination.anchors.setdefault(anchor, (book_page, x + book_page.shift, y))
    book_pages += [None] * (plan.pages - len(book_pages))
    for _ in range(2):  # An alias may stand for another.
        for alias, anchor in plan.aliases.items():
            if anchor in pagination.anchors:
                pagination.anchors.setdefault(alias, pagination.anchors[anchor])
    return pagination
