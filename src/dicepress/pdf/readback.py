"""Reads a finished PDF back, with another program than wrote it, to confirm that its text is there."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import Diagnostic
from dicepress.pdf.join.pagination import BookPage
from dicepress.pdf.letters import letters_of


def unreadable_text(pdf: bytes, book_pages: list[BookPage], cache: Cache) -> Iterator[Diagnostic]:
    """A part that has been read back whole once is not read again."""
    document = None
    for _, group in groupby(book_pages, lambda book_page: id(book_page.part)):
        own = list(group)
        key = cache.key("read back", own[0].part.pdf)
        if cache.get(key) or any(fault.code == "missing-glyph" for fault in own[0].part.faults):
            continue
        if document is None:
            import pypdfium2

            document = pypdfium2.PdfDocument(pdf)
        problems: list[Diagnostic] = []
        for book_page in own:
            page = document[book_page.number - 1]
            problems += _compare(book_page, letters_of(page.get_textpage().get_text_range()))
            page.close()
        if not problems:
            cache.put(key, True)
        yield from problems
    if document is not None:
        document.close()


def _compare(book_page: BookPage, read: str) -> Iterator[Diagnostic]:
    blocks = book_page.page.letters
    if missing := Counter("".join(blocks.values())) - Counter(read):
        block = next(
            (n for n, letters in blocks.items() if letters not in read and missing.keys() & {*letters}), -1
        )
        span = book_page.piece.spans[block] if block >= 0 else book_page.piece.span
        hints = ("check that your style sheet does not hide it, or move it off the page",)
        message = "some of this text cannot be read back from the PDF"
        yield Diagnostic("warning", "lost-text", message, span, "", hints, book_page.number)
