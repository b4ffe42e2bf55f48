"""Reads a finished PDF back, with another program than wrote it, to confirm that its text is there."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from typing import Any

from dicepress.assets.cache import Cache
from dicepress.assets.pdf_pages import open_pdf
from dicepress.model.diagnostic import Diagnostic
from dicepress.pdf.join.pagination import BookPage
from dicepress.pdf.letters import letters_of


def unreadable_text(pdf: bytes, book_pages: list[BookPage], cache: Cache) -> list[Diagnostic]:
    """A part that has been read back whole once is not read again."""
    unread = []
    for _, group in groupby(book_pages, lambda book_page: id(book_page.part)):
        own = list(group)
        key = cache.key("read back", own[0].part.pdf)
        if not cache.get(key) and not any(fault.code == "missing-glyph" for fault in own[0].part.faults):
            unread.append((key, own))
    if not unread:
        return []
    problems: list[Diagnostic] = []
    with open_pdf(pdf) as document:
        for key, own in unread:
            found = [
                problem for each in own for problem in _compare(each, _letters_on(document, each.number))
            ]
            if not found:
                cache.put(key, True)
            problems += found
    return problems


def _letters_on(document: Any, number: int) -> str:
    with closing(document[number - 1]) as page:
        return letters_of(page.get_textpage().get_text_range())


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
