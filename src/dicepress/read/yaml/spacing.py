"""Prepares text for the YAML scanner: tabs and odd spaces become indents, and `${...}` is masked."""

import re
from itertools import pairwise

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.limits import EXPANSIONS, TABLE_ROWS
from dicepress.read.files import unfenced

_IN_SLOTS = "{}[],:#"
_LINE_BREAKS = "\x85\u2028\u2029"
# Unicode sets these code points aside for a program's own use. One for one, so columns do not move.
_STAND_INS = "".join(chr(0xFDD0 + n) for n in range(len(_IN_SLOTS + _LINE_BREAKS)))
_MASK = str.maketrans(_IN_SLOTS + _LINE_BREAKS, _STAND_INS)
_UNMASK = str.maketrans(_STAND_INS, _IN_SLOTS + " " * len(_LINE_BREAKS))
_TO_MASK = re.compile(rf"\$\{{[^{{}}\n]*\}}|[{_LINE_BREAKS}]")

_ODD_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_ODD = re.compile(f"[\t{_ODD_SPACES}]")
_TO_SPACES = str.maketrans(dict.fromkeys("\t" + _ODD_SPACES, " "))
_INDENT = re.compile(f"[ \t{_ODD_SPACES}]*")
_ROW = re.compile(r"- |[\d–-]{1,20}:(?: |$)")
_AFTER_INDENT = re.compile(r"(?:-\s+)*(?:[^:\"'\[{]*:\s+)?")


def prepare(text: str, file: str) -> list[str]:
    """The lines to parse."""
    if text.count("\n") > 2 * EXPANSIONS:
        raise ProblemError(too_many_values(Span(file)))
    text = unfenced(text)
    lines = text.split("\n")
    if len(lines) > TABLE_ROWS:
        _refuse_long_lists(lines, file)
    if _TO_MASK.search(text):
        lines = _TO_MASK.sub(_masked, text).split("\n")
    if not _ODD.search(text):
        return lines
    width = _tab_width(lines)
    return [_respace(line, width) if _ODD.search(line) else line for line in lines]


def _masked(found: re.Match[str]) -> str:
    """Masks a slot's punctuation, unless the slot is left open and its brace closes a mapping."""
    text = found[0]
    return (
        text if text.count("]") > text.count("[") and text[:-1].rstrip()[-1] == "]" else text.translate(_MASK)
    )


def unmask(text: str) -> str:
    """The text with the characters that `prepare` masked put back."""
    return text if text.isascii() else text.translate(_UNMASK)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_blank(line: str) -> bool:
    """Whether the line is empty, or only a comment."""
    return line.lstrip()[:1] in ("", "#")


def too_many_rows(span: Span) -> Diagnostic:
    message = f"there are more than {TABLE_ROWS:,} rows here, which is the limit"
    return error("too-large", message, span, "split them into several tables, and roll for which to use")


def too_many_values(span: Span) -> Diagnostic:
    message = f"the file expands to more than {EXPANSIONS:,} values, which is the limit"
    return error("too-large", message, span, "split it, or use fewer aliases (*name) within aliases")


def _refuse_long_lists(lines: list[str], file: str) -> None:
    """Counts dashes and numbers, which is far quicker than parsing up to the row that is one too many."""
    depth, start, count = 0, 0, 0
    for number, line in enumerate(lines, 1):
        text = line.lstrip(" ")
        indent = len(line) - len(text)
        if not text or text[0] == "#" or (count and indent > depth):
            continue
        if not _ROW.match(text):
            count = 0
        elif count and indent == depth:
            count += 1
        else:
            depth, start, count = indent, number, 1
        if count > TABLE_ROWS:
            raise ProblemError(too_many_rows(Span(file, start)))


def _leading(line: str) -> str:
    found = _INDENT.match(line)
    return found[0] if found else ""


def _tab_width(lines: list[str]) -> int:
    """The width of a tab that makes the file's indents most regular."""
    filled = [line.rstrip() for line in lines[:2000] if not is_blank(line)]

    def irregularity(width: int) -> tuple[int, ...]:
        depths = [len(_leading(line).expandtabs(width)) for line in filled]
        misfits = sum(
            (deeper > depth) != above.endswith(":")
            for (above, depth), (below, deeper) in pairwise(zip(filled, depths, strict=True))
            if "-" not in (above.lstrip()[0], below.lstrip()[0])
        )
        steps = [below - above for above, below in pairwise(depths) if below > above]
        return misfits, len(set(steps)), len(set(depths)), max(steps, default=0)

    return min((2, 4, 8), key=irregularity)


def _respace(line: str, width: int) -> str:
    """Plain spaces for the indent, after a dash and around a key's colon. The value keeps its own."""
    indent = _leading(line)
    rest = line[len(indent) :].rstrip()
    found = _AFTER_INDENT.match(rest)
    cut = found.end() if found else 0
    marks = rest[:cut].replace("-\t", "-".ljust(width)).translate(_TO_SPACES)
    return " " * len(indent.expandtabs(width)) + marks + rest[cut:]
