"""Finds the slots in Markdown."""

import re
from dataclasses import dataclass

from dicepress.model.limits import NESTING

_IN_TEXT = re.compile(r"\\.|`+|\$\{", re.DOTALL)
_IN_SLOT = re.compile(r'\\.|\$\{|["}]', re.DOTALL)
_TICKS = re.compile(r"`+")


@dataclass(frozen=True, slots=True)
class Slot:
    source: str
    """What stands between the braces."""
    typed: str
    """All of it, as typed."""
    closed: bool = True


def slot_end(text: str, start: int) -> int | None:
    """Where the slot whose `${` is at `start` ends, just past its `}`. None if it is never closed."""
    closers = ["}"]
    for match in _IN_SLOT.finditer(text, start + 2):
        if match[0] == closers[-1]:
            closers.pop()
            if not closers:
                return match.end()
        elif match[0] in ("${", '"'):
            closers.append("}" if match[0] == "${" else '"')
            if len(closers) > 4 * NESTING:
                break
    return None


def split(text: str) -> tuple[str | Slot, ...]:
    """Markdown as typed, and the slots in it. `\\${` and code spans hold none."""
    if "${" not in text:
        return (text,) if text else ()
    pieces: list[str | Slot] = []
    done = at = 0
    while match := _IN_TEXT.search(text, at):
        at = match.end()
        if match[0] == "${":
            end = slot_end(text, match.start())
            at = end or len(text)
            source = text[match.end() : at - 1 if end else at]
            pieces += [text[done : match.start()], Slot(source, text[match.start() : at], end is not None)]
            done = at
        elif match[0][0] == "`":
            at = next((run.end() for run in _TICKS.finditer(text, at) if run[0] == match[0]), at)
    return tuple(piece for piece in (*pieces, text[done:]) if piece)
