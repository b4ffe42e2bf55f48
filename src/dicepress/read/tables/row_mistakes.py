"""Finds rows that are valid YAML, but hardly what the author meant."""

import re
from collections.abc import Iterator

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, error, warning
from dicepress.read.ranges import parse_ranges
from dicepress.read.tables.rows import ROW_KEYS
from dicepress.read.values import shorten, wrong_value

_NUMBERED = re.compile(r"(\d{1,6})(?:[-–](\d{1,6}))?([.):] *| +)(\S.*)")
_ONE_LINE = (
    (re.compile(r"-[^\s\d-]"), 'put a space after each dash, as in "- text"'),
    (re.compile(r"[*•–—] "), 'start each row with a plain dash, as in "- text"'),
    (re.compile(r"[\d–+-]+:\S"), 'put a space after each colon, as in "1-2: text"'),
    (re.compile(r"[\d–+-]+[.)=]? "), 'put a colon after each row\'s numbers, as in "1-2: text"'),
)


def not_rows(rows: Scalar) -> Diagnostic:
    """The error for rows that YAML ran together into one text, with a hint at the likely cause."""
    usual = 'put each row on a line of its own, as "- text"'
    hint = next((hint for start, hint in _ONE_LINE if start.match(rows.text)), usual)
    return wrong_value(rows, "rows", "a list", hint)


def bare_weights(rows: Data) -> Diagnostic | None:
    """Reports rows such as `Fog: 3`. In a list they are read as text, and as keys they cannot be read."""
    listed = isinstance(rows, Items)
    sets = rows.items if isinstance(rows, Items) else (rows,)
    pairs = [pair for each in sets if isinstance(each, Entries) for pair in each.entries]
    if len(pairs) < 2 or (
        listed and not all(isinstance(each, Entries) and len(each.entries) == 1 for each in sets)
    ):
        return None
    values = [value.text if isinstance(value, Scalar) else "" for _, value in pairs]
    if not all(map(str.isdecimal, values)) or any(
        parse_ranges(key.text) is not None or key.text in ROW_KEYS for key, _ in pairs
    ):
        return None
    first = pairs[0][0]
    hint = f'if it is a weight, write "- text: {shorten(first.text)}", and "weight: {values[0]}" below it'
    if not listed:
        return error("bad-range", "these rows have words where their rolls should be", first.span, hint)
    message = f'"{values[0]}" is read as part of this row\'s text'
    return warning("bad-range", message, first.span, hint, "if it is text, put each row in quotes")


def numbers_in_text(rows: Data) -> Iterator[Diagnostic]:
    """Warns of rows such as `- 1-2 Wolves` and `- 3-4 Bears`, whose rolls lack their colon."""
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
