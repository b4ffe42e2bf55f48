"""Slots in prose. A file is rolled once, from top to bottom, whichever parts of it are printed."""

from collections import defaultdict, deque

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.model.document import Document
from dicepress.read.slots import parse_text
from dicepress.roll.frame import Frame
from dicepress.slots.prose import prose_slots


class Prose:
    def __init__(self, document: Document | None, frame: Frame) -> None:
        self._frame = frame
        self._rolled: dict[tuple[int | None, str], deque[str | ProblemError]] = defaultdict(deque)
        for node, secret in prose_slots(document.tree) if document else ():
            source = node.attrs["source"]
            result = self._roll(source, frame.but(span=Span(frame.span.file, node.line)).in_secret(secret))
            if frame.run.audience == "referee" or not secret:
                self._rolled[node.line, source].append(result)

    def fill(self, source: str, span: Span) -> str:
        """The slot as Markdown. Like slots on one line are given in turn. Raises `ProblemError`."""
        if results := self._rolled.get((span.line, source)):
            result = results[0]
            results.rotate(-1)
        else:
            result = self._roll(source, self._frame.but(span=span))
        if isinstance(result, ProblemError):
            raise result
        return result

    def _roll(self, source: str, frame: Frame) -> str | ProblemError:
        try:
            return frame.evaluate(parse_text("${" + source + "}")).read_by(frame.run.audience)
        except ProblemError as failure:
            return failure
