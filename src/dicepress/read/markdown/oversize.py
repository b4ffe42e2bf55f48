"""Refuses a file that is over the limits, by counting lines and tags, which is far quicker than parsing."""

import re

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.limits import NESTING, TABLE_ROWS

_ROW = re.compile(r"[ >]*(?:(\|)|(\d{1,9}[.)] )|[-*+] )")
_FENCES = re.compile(r"^:{3,} *(\S)?", re.M)
_MANY_FENCES = 10_000


def _too_many_rows(span: Span) -> Diagnostic:
    message = f"this has more than {TABLE_ROWS:,} rows, which is the limit"
    return error("too-large", message, span, "split it into several")


def too_deep(span: Span) -> Diagnostic:
    hint = "look for a quote, list, box or HTML tag that is opened again and again, and never closed"
    return error("too-deep", f"this is nested more than {NESTING} deep", span, hint)


def refuse_oversize(text: str, path: str) -> None:
    """Raises ProblemError."""
    if len(text) < 4 * _MANY_FENCES:
        return
    if line := _too_many_markdown_rows(text) or _too_many_html_rows(text):
        raise ProblemError(_too_many_rows(Span(path, line)))
    if line := _deep_boxes(text):
        raise ProblemError(too_deep(Span(path, line)))


def _too_many_markdown_rows(text: str) -> int | None:
    """The first line of too many rows or items of one kind."""
    if text.count("\n") <= TABLE_ROWS:
        return None
    kind, start, count = None, 0, 0
    for number, line in enumerate(text.split("\n"), 1):
        if found := _ROW.match(line):
            if not count or found.lastindex != kind:
                kind, start, count = found.lastindex, number, 0
            count += 1
            if count > TABLE_ROWS + 2 * (kind == 1):
                return start
        elif kind == 1 or line[:1].strip():
            count = 0
    return None


def _too_many_html_rows(text: str) -> int | None:
    for holder, row in (("<table", "<tr"), ("<ol", "<li"), ("<ul", "<li")):
        if text.count(row) > TABLE_ROWS:
            line = 1
            for part in text.split(holder):
                if part.count(row) > TABLE_ROWS + 1:
                    return line
                line += part.count("\n")
    return None


def _deep_boxes(text: str) -> int | None:
    if text.count(":::") < _MANY_FENCES:
        return None
    depth = 0
    for fence in _FENCES.finditer(text):
        depth = depth + 1 if fence[1] else max(0, depth - 1)
        if depth > NESTING:
            return text.count("\n", 0, fence.start()) + 1
    return None
