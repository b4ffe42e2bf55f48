"""Reads TOML into values that know their lines, so that it is checked as YAML is."""

import re
import tomllib
from collections.abc import Mapping

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error

_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_DOTTED_KEY = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_HEADER = re.compile(rf"\s*\[+\s*({_DOTTED_KEY})\s*\]")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED_KEY})\s*=")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_HINTS = {
    "Invalid value": 'put words and colours in double quotes, as in accent = "#7a1f1f"',
    "Expected '='": 'write each line as name = "value", with "=" and not ":"',
    "Expected newline": "give a number without a unit, or put the whole value in double quotes",
    "Cannot": "give each key and each [heading] once",
}
"""By how tomllib's message starts."""

_Path = tuple[str, ...]


def parse_toml(text: str, file: str) -> tuple[Data | None, list[Diagnostic]]:
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        return None, [_syntax_error(str(fault), text, file)]
    except (RecursionError, ValueError):
        return None, [_syntax_error("A value is too long, or is nested too deeply", text, file)]
    return _data(values, (), _lines_of_keys(text), Span(file, 1)), []


def _syntax_error(fault: str, text: str, file: str) -> Diagnostic:
    place = _PLACE.search(fault)
    line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
    usual = "check this line's quotes and brackets"
    hint = next((hint for start, hint in _HINTS.items() if fault.startswith(start)), usual)
    detail = _PLACE.sub("", fault) + "."
    return error("toml-syntax", "this cannot be read as TOML", Span(file, line), hint, detail=detail)


def _lines_of_keys(text: str) -> dict[_Path, int]:
    """tomllib keeps no positions."""
    lines: dict[_Path, int] = {}
    table: _Path = ()
    for number, line in enumerate(text.split("\n"), 1):
        if found := _HEADER.match(line):
            path = table = _steps(found[1])
        elif found := _ASSIGNMENT.match(line):
            path = table + _steps(found[1])
        else:
            continue
        for length in range(1, len(path) + 1):
            lines.setdefault(path[:length], number)
    return lines


def _steps(dotted_key: str) -> _Path:
    return tuple(step.strip("\"'") for step in re.findall(_KEY, dotted_key))


def _data(value: object, path: _Path, lines: Mapping[_Path, int], outer: Span) -> Data:
    span = Span(outer.file, lines.get(path, outer.line))
    if isinstance(value, dict):
        inner = {key: _data(each, (*path, key), lines, span) for key, each in value.items()}
        return Entries(tuple((Scalar(key, data.span), data) for key, data in inner.items()), span)
    if isinstance(value, list):
        return Items(tuple(_data(each, path, lines, span) for each in value), span)
    return Scalar(str(value).lower() if isinstance(value, bool) else str(value), span)
