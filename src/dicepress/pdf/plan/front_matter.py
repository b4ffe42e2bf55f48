"""The pages before a book's contents: its cover, credits and title page."""

from collections.abc import Sequence

from dicepress.book import covers
from dicepress.book.outline import Section
from dicepress.pdf.plan.pieces import Piece, Planner, starting


def opening_pages(planner: Planner, notices: Sequence[Section]) -> list[Piece]:
    """A book's title page is on the right, facing its credits and the `notices` that go with them.

    A printer's edition has a half title in the cover's place, so that it keeps the others' page numbers.
    An author's own title page may place the credits itself.
    """
    templates, title = planner.templates, planner.publication.title
    cover = [planner.piece("cover", title, covers.front(templates))] if planner.setup.covers else []
    if planner.publication.kind != "book":
        return cover or [planner.piece("front", title, covers.title_pages(templates, apart=False))]
    if planner.book.title_page_has_credits:
        title_pages = planner.piece("front", title, covers.title_pages(templates, apart=not cover))
        return [*cover, starting(title_pages, "right")]
    pieces = cover or [planner.piece("front", title, covers.half_title(templates))]
    if credits := covers.credits_page(templates, notices, planner.frame.capacity):
        pieces.append(starting(planner.piece("front", title, credits), "left"))
    return [*pieces, starting(planner.piece("front", title, covers.title_page_alone(templates)), "right")]
