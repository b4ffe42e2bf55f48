"""Rows that are sound YAML, though hardly what the author meant."""

import re
from collections.abc import Iterator

from dicepress.model.data import Data, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, warning
from dicepress.read.values import shorten, wrong_value

_NUMBERED = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?([.):] *| +)(\S.*)")
_ONE_LINE = (
    (re.compile(r"-[^\s\d-]"), 'put a space after each dash, as in "- text"'),
    (re.compile(r"[*•–—] "), 'start each row with a plain dash, as in "- text"'),
    (re.compile(r"[\d–+-]+:\S"), 'put a space after each colon, as in "1-2: text"'),
    (re.compile(r"[\d–+-]+[.)=]? "), 'put a colon after each row\'s numbers, as in "1-2: text"'),
)


def not_rows(rows: Scalar) -> Diagnostic:
    """YAML joins lines that it cannot tell for rows into one text."""
    usual = 'put each row on a line of its own, as "- text"'
    hint = next((hint for start, hint in _ONE_LINE if start.match(rows.text)), usual)
    return wrong_value(rows, "rows", "a list", hint)


def numbers_in_text(rows: Data) -> Iterator[Diagnostic]:
    """`- 1-2 Wolves` and `- 3-4 Bears` count on from 1, so the numbers are rolls that lack their colon."""
    if not isinstance(rows, Items) or len(rows.items) < 2:
        return
    last, found = 0, []
    for item in rows.items:
        row = _NUMBERED.fullmatch(item.text) if isinstance(item, Scalar) else None
        if not row or int(row[1]) != last + 1:
            return
        last = int(row[2] or row[1])
        found.append(row)
    if last > len(found):
        numbers = "-".join(filter(None, found[0].group(1, 2)))
        yield warning(
            "bad-range",
            "these rows' numbers are read as part of their text, so each row is as likely as the next",
            rows.items[0].span,
            f"if they are rolls, write each row as: {numbers}: {shorten(found[0][4])}",
            'if they are amounts, give each row its roll too, as in "1: ..."',
        )
