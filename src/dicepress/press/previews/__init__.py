"""Writes the previews edition: pictures of the cover, spreads and maps, for a shop or a virtual table."""

from collections.abc import Iterator

from dicepress.book.book import Book
from dicepress.book.writer import Resources
from dicepress.model.diagnostic import Diagnostic, ProblemError, has_errors
from dicepress.model.editions import folder_name
from dicepress.model.printing import Output, Setup, Typeset
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.painting import Painter, as_jpeg
from dicepress.pdf.typesetter import PartsTypesetter, jobs_of
from dicepress.press.impose.side_by_side import Row
from dicepress.press.pamphlet import SHEET, check_panels
from dicepress.press.previews.card_faces import card_pictures
from dicepress.press.previews.choosing import chosen_spreads
from dicepress.press.previews.files import Preview
from dicepress.press.previews.map_pictures import map_pictures
from dicepress.press.previews.shop_covers import shop_covers
from dicepress.press.spreads import in_rows, rows_of
from dicepress.progress import counted, tell

_SETUP = Setup(picture_dpi=240)
"""It is laid out as the screen edition is, and only its pictures are finer."""
_SPREAD, _COVER = 2400, 2000
"""The pixels along the longer side."""


def write(book: Book, edition: str, resources: Resources) -> tuple[list[Output], list[Diagnostic]]:
    typesetter = PartsTypesetter(book, CachedLayouts(resources.cache, resources.jobs), resources.progress)
    try:
        typeset = typesetter.pages(_SETUP)
        problems = list(typeset.problems)
        if has_errors(problems):
            return [], problems
        of_pages = card_pictures if book.publication.kind == "cards" else _page_pictures
        previews = [*of_pages(book, typesetter, typeset), *map_pictures(book, typesetter, resources)]
    except ProblemError as refusal:
        return [], list(refusal.problems)
    folder = folder_name(book.publication.name, edition)
    return [Output(f"{folder}/{each.name}", each.data, 1) for each in previews], problems


def printed_content(book: Book) -> object:
    return jobs_of(book)


def _page_pictures(book: Book, typesetter: PartsTypesetter, typeset: Typeset) -> Iterator[Preview]:
    rows: list[Row] | None
    if book.publication.is_pamphlet:
        check_panels(book.publication, typeset)
        pdf = in_rows(typeset, rows := SHEET[::-1])
    elif book.publication.kind == "sheet":
        rows, pdf = None, typeset.pdf
    else:
        pdf = in_rows(typeset, rows := rows_of(book.publication, typeset))
    spreads = Painter(pdf)
    first, chosen = None, chosen_spreads(book, typesetter.printed, rows, typeset.pages)
    for name, at in counted("painting spreads", chosen.items()):
        picture = spreads.whole(at, _SPREAD)
        first = first or picture
        yield Preview(f"{name}.jpg", as_jpeg(picture))
    tell("painting covers")
    yield from shop_covers(Painter(typeset.pdf).whole(0, _COVER), first if rows else None)
