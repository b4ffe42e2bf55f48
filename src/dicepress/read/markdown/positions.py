"""Follows the reader through a text, so that its secrets can be cut out of the text as it was typed."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from dicepress.read.secrets import Stretch


class Positions:
    """Follows nothing. A file needs no offsets, since its secrets are taken out of its tree."""

    start = end = 0
    """The offsets of what is being read."""
    following = False

    def at(self, start: int, end: int) -> None:
        """Moves to these offsets."""

    def at_lines(self, first: int, last: int | None = None, *, with_margin: bool = False) -> None:
        """Moves to the start of line `first`, and takes in all up to the end of `last`."""

    def offsets_of(self, source: str, line: int) -> Callable[[int], int]:
        """For a piece that the parser took from this line on, what gives each place's offset in the text."""
        return int

    def note_secret(self, start: int) -> None:
        """A secret runs from `start` to the end of what is being read."""

    def note_secret_lines(self, first: int, stop: int | None) -> None:
        """A secret takes up the lines from `first` to just before `stop`, or to the end."""

    def note_inner_text(self, source: str) -> None:
        """This Markdown is read by itself, as a picture's description or a box's title is."""


class TextPositions(Positions):
    following = True

    def __init__(self, text: str) -> None:
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.secrets: list[Stretch] = []
        self.inner_texts: list[str] = []

    def at(self, start: int, end: int) -> None:
        self.start, self.end = start, end

    def at_lines(self, first: int, last: int | None = None, *, with_margin: bool = False) -> None:
        start = self._start_of(first)
        if not with_margin:
            line = self._text[start : self._start_of(first + 1)]
            start += len(line) - len(line.lstrip(" \t>"))
        self.at(start, start if last is None else self._end_before(last + 1))

    def offsets_of(self, source: str, line: int) -> Callable[[int], int]:
        starts: list[int] = []
        shifts: list[int] = []
        at, floor = 0, self.start
        for number, piece in enumerate(source.split("\n"), line):
            words, first = piece.strip(), max(floor, self._start_of(number))
            found = self._text.find(words, first, self._start_of(number + 1))
            floor = first if found < 0 else found
            starts.append(at)
            shifts.append(floor - at - piece.index(words))
            at += len(piece) + 1
        return lambda place: place + shifts[bisect_right(starts, place) - 1]

    def note_secret(self, start: int) -> None:
        self.secrets.append((start, min(self.end, len(self._text))))

    def note_secret_lines(self, first: int, stop: int | None) -> None:
        self.secrets.append((self._start_of(first), self._end_before(stop or len(self._line_starts))))

    def note_inner_text(self, source: str) -> None:
        self.inner_texts.append(source)

    def _start_of(self, line: int) -> int:
        return min(self._line_starts[min(line, len(self._line_starts)) - 1], len(self._text))

    def _end_before(self, line: int) -> int:
        """The end of the last line above this one that is not blank."""
        end = self._start_of(line)
        while end and self._text[end - 1] in " \t\n":
            end -= 1
        return end
