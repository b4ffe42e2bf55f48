"""Finds the links in an SVG picture, and the rectangle that each covers."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from dicepress.assets.svg.cleaning import parse_svg
from dicepress.assets.svg.foreign_objects import with_labels_as_text
from dicepress.assets.svg.lengths import canvas_size, length, numbers_in, view_box
from dicepress.assets.svg.paths import Point, flattened, parse_transform
from dicepress.assets.svg.styles import Styles
from dicepress.assets.svg.visibility import DEEPEST, Visibility
from dicepress.assets.svg.vocabulary import GROUPS
from dicepress.model.overlays import Rect
from dicepress.read.markdown.tags import is_safe_address

_LETTER_WIDTH = 0.56
"""In ems. A link's text is not measured."""


class SvgLink(NamedTuple):
    address: str
    area: Rect
    """In shares of the picture's width and height."""
    name: str


class _Setting(NamedTuple):
    """What an element takes from those round it."""

    to_canvas: Transform
    font_size: float = 16
    anchor: str = "start"
    depth: int = 0


def links_in(source: bytes | str, left_out: Callable[[Element], Iterable[Element]]) -> list[SvgLink]:
    """A link that is hidden, `left_out` or a script is not among them, but one with no paint is."""
    if (svg := parse_svg(source)) is None:
        return []
    for element in svg.iter():  # An area with no paint is the usual way to make part of a map a link.
        for shape in element.iter() if element.tag == "a" else ():
            shape.attrib.setdefault("marker-start", "link")  # So it counts as drawn.
            if shape.get("opacity") == "0" and shape is not element:
                del shape.attrib["opacity"]
    try:
        unwanted = {each for element in left_out(svg) for each in element.iter()}
        with_labels_as_text(svg, unwanted)
        return list(_Finder(svg, unwanted).links())
    except RecursionError:
        return []


class _Finder:
    def __init__(self, svg: Element, left_out: set[Element]) -> None:
        self._svg, self._styles = svg, Styles(svg)
        self._visibility = Visibility(svg, self._styles, left_out)
        self._by_id = {each.get("id"): each for each in svg.iter()}
        self._width, self._height = canvas_size(svg)
        self._view = view_box(svg) or Rect(0, 0, self._width, self._height)

    def links(self) -> Iterator[SvgLink]:
        top = _Setting(_fitted(self._svg, self._width, self._height))
        for element, setting in self._drawn(self._svg, top):
            address = element.get("href", "").strip()
            if element.tag == "a" and address and is_safe_address(address):
                inside = list(self._drawn(element, setting, is_entered=True))
                points = [
                    at.to_canvas.transformPoint(it) for each, at in inside for it in self._outline(each, at)
                ]
                if area := self._area(points):
                    texts = (each.text or "" for each, _ in inside if each in self._visibility.visible_text)
                    yield SvgLink(
                        address, area, element.get("aria-label") or " ".join(" ".join(texts).split())
                    )

    def _drawn(
        self, element: Element, outer: _Setting, *, is_entered: bool = False
    ) -> Iterator[tuple[Element, _Setting]]:
        if element not in self._visibility.visible or outer.depth > DEEPEST // 4:
            return
        setting = outer if is_entered else self._within(element, outer)
        yield element, setting
        if element.tag == "use":
            if (target := self._by_id.get(element.get("href", "").rpartition("#")[2])) is not None:
                if target.tag == "symbol" and element.get("width"):
                    size = (length(element.get(side)) for side in ("width", "height"))
                    setting = setting._replace(to_canvas=setting.to_canvas.transform(_fitted(target, *size)))
                yield from self._drawn(target, setting)
        elif element.tag in GROUPS or element.tag in ("text", "tspan"):
            for child in element:
                yield from self._drawn(child, setting) if child.tag != "symbol" else ()

    def _within(self, element: Element, outer: _Setting) -> _Setting:
        declared = self._styles.declared(element)
        matrix = outer.to_canvas.transform(parse_transform(declared.get("transform", "")))
        if element.tag in ("use", "svg") and element is not self._svg:
            x, y, width, height = self._frame(element)
            matrix = matrix.translate(x, y)
            if element.tag == "svg":
                matrix = matrix.transform(
                    _fitted(element, width or self._view.width, height or self._view.height)
                )
        size = length(declared.get("font-size"), outer.font_size, outer.font_size, outer.font_size)
        return _Setting(matrix, size, declared.get("text-anchor", outer.anchor), outer.depth + 1)

    def _lengths(self, element: Element, names: str) -> list[float]:
        """The names alternate between those across and those down."""
        whole = self._view.width, self._view.height
        return [length(element.get(name), whole[at % 2]) for at, name in enumerate(names.split())]

    def _frame(self, element: Element) -> Rect:
        return Rect(*self._lengths(element, "x y width height"))

    def _outline(self, element: Element, setting: _Setting) -> list[Point]:
        match element.tag:
            case "rect" | "image":
                return _corners(self._frame(element))
            case "circle" | "ellipse":
                x, y, across, down = self._lengths(
                    element, "cx cy r r" if "r" in element.attrib else "cx cy rx ry"
                )
                return _corners(Rect(x - across, y - down, 2 * across, 2 * down))
            case "line" | "polygon" | "polyline":
                given = numbers_in(element.get("points", "")) or self._lengths(element, "x1 y1 x2 y2")
                return list(zip(given[::2], given[1::2], strict=False))
            case "path":
                return [point for line in flattened(element.get("d", "")) for point in line]
            case "textPath" if (path := self._by_id.get(element.get("href", "")[1:])) is not None:
                return self._outline(path, setting) if path.tag == "path" else []
        has_letters = element in self._visibility.visible_text and (element.text or "").strip()
        return _corners(self._text_box(element, setting)) if has_letters else []

    def _text_box(self, element: Element, setting: _Setting) -> Rect:
        """A span with no place of its own is taken to follow the text before it."""
        placed, parents = element, self._visibility.parents
        while placed.tag != "text" and "y" not in placed.attrib and placed in parents:
            placed = parents[placed]
        (x, y), size, words = self._lengths(placed, "x y"), setting.font_size, (element.text or "").strip()
        whole, letter = " ".join("".join(placed.itertext()).split()), _LETTER_WIDTH * setting.font_size
        x += letter * (
            max(0, whole.find(words)) - len(whole) * {"middle": 0.5, "end": 1}.get(setting.anchor, 0)
        )
        return Rect(x, y - 0.9 * size, letter * len(words), 1.25 * size)

    def _area(self, points: list[Point]) -> Rect | None:
        if not points:
            return None
        xs = [min(1, max(0, x / self._width)) for x, _ in points]
        ys = [min(1, max(0, y / self._height)) for _, y in points]
        width, height = max(xs) - min(xs), max(ys) - min(ys)
        return Rect(min(xs), min(ys), max(width, 0.01), max(height, 0.01)) if width or height else None


def _corners(box: Rect) -> list[Point]:
    return [(x, y) for x in (box.x, box.x + box.width) for y in (box.y, box.y + box.height)]


def _fitted(element: Element, width: float, height: float) -> Transform:
    """From its `viewBox` to a frame of this size."""
    if not (box := view_box(element)):
        return Transform()
    asked, across, down = element.get("preserveAspectRatio", ""), width / box.width, height / box.height
    if "none" not in asked:
        across = down = (max if "slice" in asked else min)(across, down)
    x, y = (0 if f"{axis}Min" in asked else 1 if f"{axis}Max" in asked else 0.5 for axis in "xY")
    left, top = x * (width - across * box.width), y * (height - down * box.height)
    return Transform().translate(left, top).scale(across, down).translate(-box.x, -box.y)
