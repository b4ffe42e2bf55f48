"""Draws what WeasyPrint does not in an SVG: text along a path, a stroke under its fill, and a shaped edge."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.logger import LOGGER
from weasyprint.svg import SVG
from weasyprint.svg.defs import paint_mask
from weasyprint.svg.text import Style
from weasyprint.svg.utils import parse_url, size
from weasyprint.text.line_break import split_first_line

from dicepress.assets.svg.lengths import length, numbers_in
from dicepress.assets.svg.paths import Track, flattened, parse_transform
from dicepress.assets.svg.vocabulary import SHAPED_EDGE, SHAPES

FILTER_LEFT_OUT = "A filter is left out"
_DRAWN_FILTERS = ("feOffset", "feBlend")
_original_draw_node = SVG.draw_node
_ANCHORS = {"middle": 0.5, "end": 1}
_BASELINES = {
    "middle": 0.25,
    "central": 0.3,
    "hanging": 0.72,
    "text-before-edge": 0.9,
    "text-after-edge": -0.2,
}
"""How far each lowers the letters, in ems."""
_SPENT = ("dx", "dy", "letter-spacing", "textLength", "dominant-baseline", "alignment-baseline")


def draw_node(svg: Any, node: Any, font_size: float, fill_stroke: bool = True, context: Any = None) -> None:
    if node.tag == "text" and not hasattr(node, "is_on_its_paths"):
        node.is_on_its_paths = True
        for child in (each for each in node if each.tag == "textPath"):
            _set_along_path(svg, node, child, _font_size(node, font_size))
    elif node.tag == "g" and node.get("mask") == f"url(#{SHAPED_EDGE})":
        _draw_masked(svg, node, font_size)
        return
    if node.display and any(each.tag not in _DRAWN_FILTERS for each in _filter_parts(svg, node)):
        LOGGER.warning("%s of '%s'", FILTER_LEFT_OUT, svg.url)
    parts = [span for span, _ in _spans(node, font_size)] if node.tag == "text" or node.tag in SHAPES else []
    if fill_stroke and (haloed := list(filter(_is_stroked_first, parts))):
        with _unpainted(parts, "fill"), _unpainted([each for each in parts if each not in haloed], "stroke"):
            _original_draw_node(svg, node, font_size, fill_stroke, context)
        with _unpainted(haloed, "stroke"):
            _original_draw_node(svg, node, font_size, fill_stroke, context)
    else:
        _original_draw_node(svg, node, font_size, fill_stroke, context)


def _filter_parts(svg: Any, node: Any) -> Any:
    return (node.get("filter") and svg.filters.get(parse_url(node.get("filter")).fragment)) or ()


def _is_stroked_first(node: Any) -> bool:
    order = [*node.get("paint-order", "").split(), "fill", "stroke"]
    has_both = "none" not in (node.get("stroke", "none"), node.get("fill"))
    return has_both and order.index("stroke") < order.index("fill")


@contextmanager
def _unpainted(nodes: list[Any], paint: str) -> Iterator[None]:
    """For a while, these nodes have no "fill" or no "stroke"."""
    before = [node.attrib for node in nodes]
    for node in nodes:
        node.attrib = node.attrib | {paint: "none"}
    try:
        yield
    finally:
        for node, attrib in zip(nodes, before, strict=True):
            node.attrib = attrib


def _draw_masked(svg: Any, node: Any, font_size: float) -> None:
    """WeasyPrint would apply a group's mask only after drawing what is in it."""
    page = svg.stream
    with page.stacked():
        svg.stream = group = page.add_group(0, 0, svg.inner_width, svg.inner_height)
        for child in node:
            draw_node(svg, child, font_size)
        svg.stream = page
        svg.tree.set_svg_size(svg, svg.concrete_width, svg.concrete_height)
        paint_mask(svg, node, svg.masks[SHAPED_EDGE], font_size)
        page.draw_x_object(group.id)


def _font_size(node: Any, outer: float) -> float:
    return float(size(node.get("font-size", "1em"), outer, outer))


def _spans(node: Any, outer_size: float) -> Iterator[tuple[Any, float]]:
    own_size = _font_size(node, outer_size)
    yield node, own_size
    for child in node:
        yield from _spans(child, own_size)


def _set_along_path(svg: Any, text: Any, on_path: Any, font_size: float) -> None:
    """Gives each letter its own position and rotation, which WeasyPrint can draw."""
    track, spans = _track(svg, on_path), list(_spans(on_path, font_size))
    widths = [_letter_widths(svg, span, own_size) for span, own_size in spans]
    spacings = [length(span.get("letter-spacing"), em=own_size) for span, own_size in spans]
    whole = sum(sum(each) + spacing * len(each) for each, spacing in zip(widths, spacings, strict=True))
    if (asked := length(on_path.get("textLength", text.get("textLength")))) and (
        count := sum(map(len, widths))
    ):
        spacings, whole = [each + (asked - whole) / count for each in spacings], asked
    along = length(on_path.get("startOffset"), track.length, font_size) + _shift(text, "dx", font_size)
    along += _shift(text, "x", font_size) - whole * _ANCHORS.get(on_path.get("text-anchor"), 0)
    below = _shift(text, "dy", font_size)
    for (span, own_size), letters, spacing in zip(spans, widths, spacings, strict=True):
        along, below = along + _shift(span, "dx", own_size), below + _shift(span, "dy", own_size)
        baseline = span.get("dominant-baseline", span.get("alignment-baseline"))
        places = []
        for width in letters:
            places.append(_place(track, along, width, below + own_size * _BASELINES.get(baseline, 0)))
            along += width + spacing
        _pin_letters(span, places)
    text.attrib["text-anchor"] = "start"


def _track(svg: Any, on_path: Any) -> Track:
    name = on_path.get("href", on_path.get("{http://www.w3.org/1999/xlink}href", "")).rpartition("#")[2]
    path: Any = next((each for each in svg.tree._etree_node.iter() if each.get("id") == name), {})
    outline = on_path.get("path") or path.get("d") or "M" + path.get("points", "")
    matrix = parse_transform(path.get("transform", ""))
    return Track([matrix.transformPoints(part) for part in flattened(outline)])


def _shift(node: Any, name: str, font_size: float) -> float:
    return length(node.get(name), em=font_size)


def _letter_widths(svg: Any, span: Any, font_size: float) -> list[float]:
    """In the style with which WeasyPrint will draw them."""
    style = Style(INITIAL_VALUES)
    style.font_config = svg.font_config
    weight = span.get("font-weight", "400")
    style["font_family"] = [each.strip("\"'") for each in span.get("font-family", "sans-serif").split(",")]
    style["font_style"], style["font_size"] = span.get("font-style", "normal"), font_size
    style["font_weight"] = 700 if weight == "bold" else int([*numbers_in(weight), 400][0])
    return [split_first_line(letter, style, svg.context, math.inf, 0)[3] for letter in span.text or ""]


def _place(track: Track, along: float, width: float, below: float) -> tuple[float, float, float] | None:
    """Where a letter starts, and its rotation in degrees. None if its middle is off the path."""
    if not (found := track.at(along + width / 2)):
        return None
    x, y, angle = found
    cos, sin = math.cos(angle), math.sin(angle)
    return x - width / 2 * cos - below * sin, y - width / 2 * sin + below * cos, math.degrees(angle)


def _pin_letters(span: Any, places: list[tuple[float, float, float] | None]) -> None:
    span._etree_node.text = "".join(letter for letter, at in zip(span.text or "", places, strict=True) if at)
    for name in (*_SPENT, "x", "y", "rotate"):
        span.attrib.pop(name, None)
    span.attrib["text-anchor"] = "start"
    for name, values in zip(("x", "y", "rotate"), zip(*filter(None, places), strict=True), strict=False):
        span.attrib[name] = " ".join(f"{value:.4f}" for value in values)
