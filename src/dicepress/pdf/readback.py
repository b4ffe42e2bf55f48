"""Reads a finished PDF back, with another program than wrote it, to confirm that its text is there."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import Diagnostic
from dicepress.pdf.join.pagination import BookPage
from dicepress.pdf.layout_queue import LayoutQueue
from dicepress.pdf.reading import Reading

_PAGES_A_READING = 22
_MOST_READINGS = 12
_LARGEST_SHARED = 32_000_000
"""The bytes in a PDF that is too large to hand to a worker."""


class ReadBack:
    """Idle workers start on a long book at once. A part that has been read back whole is not read again."""

    def __init__(self, pdf: bytes, book_pages: list[BookPage], cache: Cache, queue: LayoutQueue) -> None:
        self._cache = cache
        self._unread: list[tuple[str, list[BookPage]]] = []
        for _, group in groupby(book_pages, lambda book_page: id(book_page.part)):
            own = list(group)
            key = cache.key("read back", own[0].part.pdf)
            if not cache.get(key) and not any(fault.code == "missing-glyph" for fault in own[0].part.faults):
                self._unread.append((key, own))
        numbers = tuple(each.number for _, own in self._unread for each in own)
        count = min(_MOST_READINGS, len(numbers) // _PAGES_A_READING) if len(pdf) < _LARGEST_SHARED else 1
        self._readings = [Reading(pdf, numbers[at::count]) for at in range(count)] if count > 1 else []
        self._shared = list(map(queue.share, self._readings))
        self._own = Reading(pdf, () if self._readings else numbers)

    def problems(self) -> list[Diagnostic]:
        letters = self._own.letters()
        for reading, future in zip(self._readings[::-1], self._shared[::-1], strict=True):
            letters |= reading.letters() if future.cancel() else future.result()
        problems: list[Diagnostic] = []
        for key, own in self._unread:
            found = [problem for each in own for problem in _compare(each, letters[each.number])]
            if not found:
                self._cache.put(key, True)
            problems += found
        return problems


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
