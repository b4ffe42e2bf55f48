"""Foretells the length of what an operator, a filter or a method would make, before it is made.

Only those are listed whose result can be many times the length of all that they are given.
"""

import json
import re
from collections.abc import Callable, Mapping, Sized
from typing import Any

from jinja2.sandbox import SandboxedFormatter

from dicepress.model.limits import FILE_BYTES, TEMPLATE_ITEMS
from dicepress.roll.template_limits.budget import MOST_BITS, TooLargeError, budget

_PERCENT_FIELD = re.compile(r"%(?:\(.*?\)+)?([-+ #0-9.*]*)", re.DOTALL)
_ITEM = FILE_BYTES / TEMPLATE_ITEMS
"""What an item of a list counts for, so that a list is refused at the same figure as a text."""


def _length(value: object) -> int:
    return budget().read(value)


def _text(value: Any) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _widths(specification: str) -> int:
    return sum(int(digits.lstrip("0")[:12] or 0) for digits in re.findall(r"\d+", specification))


def _padded(_: object, width: int = 0, *__: object) -> int:
    return width


def _replaced(text: object, old: object, new: object, count: int | None = None) -> int:
    found = _text(text).count(_text(old))
    return _length(text) + _length(new) * (found if count is None or count < 0 else min(found, count))


def _joined(separator: object, items: Sized) -> int:
    return _length(separator) * len(items) + _length(items)


def _indented(s: object, width: int | str = 4, *_: object, **__: object) -> int:
    return _length(s) + (len(str(s).splitlines()) + 1) * (width if isinstance(width, int) else len(width))


def _wrapped(s: str, width: int, wrapstring: str | None) -> float:
    return len(s) + (2 * len(s) / max(1, width) + len(s.splitlines())) * len(wrapstring or "")


def _as_json(value: object, indent: int | str | None = None) -> int:
    """A line is indented once for each list that it is in."""
    plain = json.dumps(value, default=str, indent=1) if indent else ""
    spaces = sum(len(line) - len(line.lstrip(" ")) for line in plain.split("\n"))
    return (spaces + 1) * (len(indent) if isinstance(indent, str) else indent or 0)


def _linked(value: object, *options: object, **named: object) -> int:
    return len(str(value).split()) * _length([*options, *named.values()])


def _summed(iterable: Sized, attribute: object = None, start: object = 0) -> int:
    """To add lists copies the sum so far for each."""
    if isinstance(start, list | tuple):
        budget().step(len(iterable) * (_length(iterable) + len(start)) / 1000)
    return 0


def _translated(text: Sized, table: object, *_: object) -> int:
    values = (
        table.values() if isinstance(table, Mapping) else table if isinstance(table, list | tuple) else ()
    )
    return len(text) * max(map(_length, values), default=1)


def percent_formatted(text: object, values: object) -> int:
    fields = _PERCENT_FIELD.findall(_text(text))
    widths = sum(map(_widths, fields))
    if isinstance(values, tuple) and any("*" in field for field in fields):
        widths += sum(abs(value) for value in values if isinstance(value, int))
    if isinstance(values, Mapping):
        return _length(text) + widths + len(fields) * max(map(_length, values.values()), default=0)
    return _length(text) + widths + _length(values)


FILTERS: Mapping[str, Callable[..., float]] = {
    "batch": lambda value, linecount, fill_with=None: linecount * _ITEM * (fill_with is not None),
    "center": lambda value, width=80: width,
    "format": lambda value, *values, **named: percent_formatted(value, named or values),
    "indent": _indented,
    "join": lambda value, d: _joined(d, value),
    "replace": lambda s, old, new, count=None: _replaced(s, old, new, count),
    "round": lambda value, precision=0, method="": abs(precision) * FILE_BYTES / MOST_BITS,
    "slice": lambda value, slices, fill_with=None: slices * _ITEM,
    "sum": _summed,
    "tojson": _as_json,
    "urlize": _linked,
    "wordwrap": lambda s, width=79, break_long_words=True, wrapstring="", break_on_hyphens=True: _wrapped(
        s, width, wrapstring
    ),
}
"""Each takes what the filter does."""
METHODS: Mapping[str, Callable[..., float]] = {
    **dict.fromkeys(("center", "ljust", "rjust", "zfill"), _padded),
    "expandtabs": lambda text, tabsize=8: _text(text).count("\t") * tabsize,
    "join": _joined,
    "replace": _replaced,
    "to_bytes": lambda number, length=1, *_, **__: length,
    "translate": _translated,
}
"""Those of text, bytes and numbers. Each takes its owner, and then what the method does."""


def check_operator(operator: str, left: Any, right: Any) -> None:
    sequences = [side for side in (left, right) if isinstance(side, str | bytes | list | tuple)]
    numbers = [side for side in (left, right) if isinstance(side, int)]
    if operator == "%":
        budget().allow(percent_formatted(left, right) if isinstance(left, str | bytes) else 0)
    elif operator == "**" and len(numbers) == 2 and left.bit_length() * right > MOST_BITS:
        raise TooLargeError('the result of "**" is too large')
    elif sequences:
        length = sum(map(len, sequences)) * (numbers[0] if operator == "*" and numbers else 1)
        is_text = isinstance(sequences[0], str | bytes)
        (budget().allow if is_text else budget().allow_items)(length)


class FormatRehearsal(SandboxedFormatter):
    """Formats as `str.format` does, but stops before a field that would make the text too long."""

    length = 0

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        self.length += _length(value)
        budget().allow(self.length)
        return super().convert_field(value, conversion)

    def format_field(self, value: Any, format_spec: str) -> Any:
        self.length += _widths(format_spec)
        budget().allow(self.length)
        return super().format_field(value, format_spec)
