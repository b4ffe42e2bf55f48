"""Reads an SVG's numbers and paths more quickly, and each path only once."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import Any

import pydyf
from weasyprint.svg import SVG
from weasyprint.svg.path import path as original_path
from weasyprint.svg.utils import PointError
from weasyprint.svg.utils import size as original_size

_BEFORE_SIGN = re.compile(r"(?<!e)(?=[+-])")
_SEPARATORS = re.compile(r"[ \n\r\t,]+")
_BEFORE_SECOND_POINT = re.compile(r"\.[0-9-]+(?=\.)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_NUMBERS = rf"(?:[\s,]*+(?>{_NUMBER.pattern}))++"
_POLYGON = re.compile(rf"(?P<start>{_NUMBERS})\s*(?:l(?P<steps>{_NUMBERS}))?\s*(?P<closes>[zZ])?\s*")
"""What follows an `M`: its points, and then any steps from the last of them."""
_MARKERS = frozenset(("marker", "marker-start", "marker-mid", "marker-end"))
_original_draw_markers = SVG.draw_markers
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
    if not _has_markers(node) and (polygons := _polygons(data)):
        operators.append(polygons)
        return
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


@lru_cache(maxsize=_MOST_PATHS)
def _polygons(data: str) -> bytes:
    """The operators for a path of straight lines, as a traced picture's are. Empty for any other path."""
    before, *subpaths = data.split("M")
    if before.strip() or not subpaths:
        return b""
    operators = [b"0 0 m"]
    for subpath in subpaths:
        if not (found := _POLYGON.fullmatch(subpath)):
            return b""
        start, steps = (list(map(float, _NUMBER.findall(found[part] or ""))) for part in ("start", "steps"))
        if len(start) % 2 or len(steps) % 2 or len(start) + len(steps) < 4:
            return b""
        xs = [*start[:-2:2], *accumulate(steps[::2], initial=start[-2])]
        ys = [*start[1:-2:2], *accumulate(steps[1::2], initial=start[-1])]
        first, *others = zip(map(pydyf._to_bytes, xs), map(pydyf._to_bytes, ys), strict=True)
        operators += b"%s %s m" % first, *[b"%s %s l" % corner for corner in others]
        operators += [b"h"] if found["closes"] else []
    return b"\n".join(operators)


def draw_markers(svg: Any, node: Any, *rest: Any) -> None:
    if _has_markers(node):
        _original_draw_markers(svg, node, *rest)
    node.vertices.clear()


def _has_markers(node: Any) -> bool:
    return not _MARKERS.isdisjoint(node.attrib)
