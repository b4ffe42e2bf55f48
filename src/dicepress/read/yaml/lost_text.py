"""Warns of valid YAML that loses part of what the author typed."""

import re

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.read.yaml.spacing import indent_of, unmask

_ROW = re.compile(r" *(?:(?:- +)?text *:|-(?! +\w+:)|\d[^:]*:)", re.IGNORECASE)
_NUMBER_SIGN = re.compile(r" +#\d| # \d+ *$")
_HASHTAG = re.compile(r" #[^\s#]")


def double_quoted(text: str) -> str:
    """Text in whichever quotes leave it looking as it did."""
    return f'"{text}"' if '"' not in text and "\\" not in text else single_quoted(text)


def single_quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def eaten_by_comment(line: str, end: int, text: str, span: Span) -> list[Diagnostic]:
    """A warning if the comment after a value, which ends at `end`, looks like the rest of it."""
    if not (_NUMBER_SIGN.match(line, end) or (_HASHTAG.match(line, end) and _ROW.match(line))):
        return []
    shown = unmask(line).rstrip()
    start = end - len(text) if shown[:end].endswith(text) else indent_of(line)
    corrected = f"{shown[:start].strip()} {double_quoted(shown[start:].strip())}".strip()
    problem = warning(
        "yaml-comment",
        f'"{shown[end:].strip()}" is read as a comment, and is lost',
        span,
        f"to keep it, write: {corrected}",
        'if it is a comment, start it with two spaces, a "#" and another space',
        detail='In YAML, a space and "#" start a comment.',
    )
    return [problem]


def swallowed_row(first: str, line: str, span: Span) -> list[Diagnostic]:
    """A warning if `line`, which YAML joins to the value on `first`, is an item indented too far."""
    if not (line.lstrip().startswith("- ") and first.lstrip().startswith("- ")):
        return []
    problem = warning(
        "row-swallowed",
        "this row is indented too far, so it is read as part of the row above",
        span,
        f"indent it by {indent_of(first)} spaces, like the row above",
    )
    return [problem]
