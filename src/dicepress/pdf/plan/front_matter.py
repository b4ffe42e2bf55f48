"""The pages before a book's contents: its cover, credits and title page."""

from collections.abc import Sequence

from dicepress.book import covers
from dicepress.book.outline import Section
from dicepress.pdf.plan.pieces import Piece, Planner, starting


def opening_pages(planner: Planner, notices: Sequence[Section], inside: Piece | None) -> list[Piece]:
    """A book's title page is on the right, facing its credits and the `notices` that go with them.

    A printer's edition has a half title in the cover's place, so that it keeps the others' page numbers.
    An author's own title page may place the credits itself. If page 2 is the `inside` of the cover, the
    credits go on the back of the title page.
    """
    templates, title = planner.templates, planner.publication.title
    cover = [planner.piece("cover", title, covers.front(templates))] if planner.setup.covers else []
    if planner.publication.kind != "book":
        first = cover or [planner.piece("front", title, covers.title_pages(templates, apart=False))]
        return [*first, inside] if inside else first
    if inside or not planner.book.title_page_has_credits:
        cover = cover or [planner.piece("front", title, covers.half_title(templates))]
    cover += [inside] if inside else []
    if planner.book.title_page_has_credits:
        title_pages = planner.piece("front", title, covers.title_pages(templates, apart=not cover))
        return [*cover, starting(title_pages, "right")]
    credits = covers.credits_page(templates, notices, planner.frame.capacity)
    credits_page = [starting(planner.piece("front", title, credits), "left")] if credits else []
    title_page = starting(planner.piece("front", title, covers.title_page_alone(templates)), "right")
    return [*cover, title_page, *credits_page] if inside else [*cover, *credits_page, title_page]
