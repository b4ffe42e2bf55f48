"""Reads an SVG's numbers and paths more quickly, and each path only once."""

import re
from typing import Any

from weasyprint.svg.path import path as original_path
from weasyprint.svg.utils import PointError
from weasyprint.svg.utils import size as original_size

_BEFORE_SIGN = re.compile(r"(?<!e)(?=[+-])")
_SEPARATORS = re.compile(r"[ \n\r\t,]+")
_BEFORE_SECOND_POINT = re.compile(r"\.[0-9-]+(?=\.)")
_MOST_PATHS = 5000
_drawn: dict[str, tuple[list[Any], list[Any]]] = {}
"""For the data of each path, its operators and its vertices."""


def size(text: Any, font_size: Any = None, percentage_reference: Any = None) -> Any:
    try:
        return float(text) if text else 0
    except ValueError:
        return original_size(text, font_size, percentage_reference)


def normalize(text: str | None) -> str:
    spaced = _SEPARATORS.sub(" ", _BEFORE_SIGN.sub(" ", (text or "").replace("E", "e")))
    return _BEFORE_SECOND_POINT.sub(lambda number: number[0] + " ", spaced).strip()


def point(svg: Any, text: str, font_size: Any) -> tuple[Any, Any, str]:
    x, space, rest = text.partition(" ")
    if not space:
        raise PointError
    y, _, rest = rest.partition(" ")
    return size(x, font_size, svg.inner_width), size(y, font_size, svg.inner_height), rest


def path(svg: Any, node: Any, font_size: Any) -> None:
    """A theme's ornaments are drawn again in every chapter."""
    data, operators = node.get("d", ""), svg.stream.stream
    if data in _drawn:
        operators += _drawn[data][0]
        node.vertices += _drawn[data][1]
        return
    first, first_vertex = len(operators), len(node.vertices)
    original_path(svg, node, font_size)
    if len(_drawn) >= _MOST_PATHS:
        _drawn.clear()
    if "%" not in data and "ex" not in data:  # Such lengths depend on where it stands.
        _drawn[data] = operators[first:], list(node.vertices)[first_vertex:]
