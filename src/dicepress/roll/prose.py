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
        self._by_dice: set[tuple[int | None, str]] = set()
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

    def results(self, source: str, span: Span) -> set[str]:
        """What the like slots on one line give."""
        found = self._rolled.get((span.line, source))
        return set(map(str, found or [self._roll(source, self._frame.but(span=span, counts={}))]))

    def threw_dice(self, source: str, span: Span) -> bool:
        """Whether the slot itself threw dice or drew a row by them."""
        return (span.line, source) in self._by_dice

    @property
    def hides_variable(self) -> bool:
        """Whether the file remembers a value under a variable's name."""
        return not self._frame.memory.names.keys().isdisjoint(self._frame.run.library.project.variables)

    def _roll(self, source: str, frame: Frame) -> str | ProblemError:
        frame, expr = frame.but(steps=[]), parse_text("${" + source + "}")
        try:
            text = frame.evaluate(expr).read_by(frame.run.audience)
        except ProblemError as failure:
            return failure
        is_looked_up = any(part.kind == "clause" and part.text == "at" for part in expr.walk())
        if any(step.kind == "dice" or ("roll" in step.details and not is_looked_up) for step in frame.steps):
            self._by_dice.add((frame.span.line, source))
        return text
