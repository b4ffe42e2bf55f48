"""Works out which elements of an SVG picture put ink on the page, by themselves or through a reference.

Styles decide it, not geometry: a shape that lies off the canvas or under another counts as visible.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import tinycss2
from tinycss2.color4 import Color, parse_color

from dicepress.assets.svg.styles import Styles, references
from dicepress.assets.svg.vocabulary import (
    DRAWN_DEFINITIONS,
    EFFECT_PARTS,
    EFFECTS,
    GROUPS,
    SHAPES,
    TEXT_PARTS,
)

DEEPEST = 200
"""How far elements may nest, counting each step through a `use`."""
_MARKERS = frozenset(("marker-start", "marker-mid", "marker-end"))
_FILL = frozenset(("fill", "fill-opacity"))
_STROKE = frozenset(("stroke", "stroke-opacity", "stroke-width"))


@lru_cache(maxsize=1024)
def _is_zero(value: str) -> bool:
    token = tinycss2.parse_one_component_value(value)
    return token.type in ("number", "percentage", "dimension") and token.value <= 0


@lru_cache(maxsize=1024)
def _is_clear(paint: str) -> bool:
    colour = parse_color(paint)
    return paint == "none" or (isinstance(colour, Color) and colour.alpha == 0)


_IS_OFF: dict[str, Callable[[str], bool]] = {
    "visibility": lambda value: value in ("hidden", "collapse"),
    **dict.fromkeys(("fill", "stroke"), _is_clear),
    **dict.fromkeys(("fill-opacity", "stroke-opacity", "stroke-width", "font-size"), _is_zero),
    **dict.fromkeys(_MARKERS, lambda value: value == "none"),
}
"""The inherited properties that can keep an element from being drawn, and the values with which they do."""


class Context(NamedTuple):
    """What an element takes from those that it is drawn within."""

    off: frozenset[str] = _MARKERS | {"stroke"}
    in_text: bool = False
    in_clip: bool = False
    """Only outlines matter in a clipping path, not paint."""
    is_measured: bool = False
    """A filter, a mask or a symbol takes its size from its contents, rectangles with no paint included."""

    def within(self, declared: Mapping[str, str]) -> "Context":
        off = set(self.off)
        for name in _IS_OFF.keys() & declared.keys():
            if (value := declared[name].strip().lower()) not in ("", "inherit", "unset"):
                (off.add if _IS_OFF[name](value) else off.discard)(name)
        is_measured = self.is_measured or _has(declared, "filter") or _has(declared, "mask")
        return Context(frozenset(off), self.in_text, self.in_clip, is_measured)

    def paints(self) -> bool:
        return self.in_clip or self.off.isdisjoint(_FILL) or self.off.isdisjoint(_STROKE)

    def paints_letters(self) -> bool:
        return self.paints() and self.off.isdisjoint(("visibility", "font-size"))


class Visibility:
    """Raises `RecursionError` for a picture that nests deeper than `DEEPEST`."""

    def __init__(self, svg: Element, styles: Styles, left_out: Collection[Element]) -> None:
        """Nothing in `left_out` is drawn, even through a reference."""
        self._styles, self._left_out = styles, left_out
        self.parents = {child: parent for parent in svg.iter() for child in parent}
        self.visible: set[Element] = {svg}
        """What is drawn, the groups that it is drawn in, and the definitions that it uses."""
        self.visible_text: set[Element] = set()
        """The elements whose own characters are drawn."""
        self.referenced: set[Element] = set()
        self._by_id = {each.attrib["id"]: each for each in reversed(list(svg.iter())) if "id" in each.attrib}
        self._results: dict[tuple[Element, Context], bool] = {}
        self._defined: set[Element] = set()
        self._pending: list[Element] = []
        self._refer_to(styles.conditional_references())
        self._draws(svg, Context(), 0)
        while self._pending:
            self._define(self._pending.pop())

    def _draws(self, element: Element, outer: Context, depth: int) -> bool:
        if depth > DEEPEST:
            raise RecursionError
        if (element, outer) not in self._results:
            self._results[element, outer] = False  # Ends a circle of references.
            declared = self._styles.declared(element)
            if element in self._left_out or is_switched_off(declared, outer):
                return False
            if self._has_ink(element, declared, outer.within(declared), depth):
                self._results[element, outer] = True
                self._keep(element, declared)
        return self._results[element, outer]

    def _has_ink(self, element: Element, declared: Mapping[str, str], context: Context, depth: int) -> bool:
        tag = element.tag
        if tag == "use":
            return self._draws_target(element, context, depth)
        if tag == "text" or (context.in_text and tag in TEXT_PARTS):
            has_letters = self._draws_letters(element, context)
            return self._draws_children(element, context._replace(in_text=True), depth) or has_letters
        if tag in GROUPS:
            return self._draws_children(element, context, depth) or _has(declared, "filter")
        if "visibility" in context.off:
            return False
        if tag in SHAPES:
            is_frame = tag == "rect" and context.is_measured and {"fill", "stroke"} <= context.off
            return context.paints() or not context.off >= _MARKERS or _has(declared, "filter") or is_frame
        return tag == "image"

    def _draws_children(self, element: Element, context: Context, depth: int) -> bool:
        drawn = False
        for child in element:
            drawn |= child.tag != "symbol" and self._draws(child, context, depth + 1)
        return drawn

    def _draws_target(self, use: Element, context: Context, depth: int) -> bool:
        target = self._target(use.get("href", "").rpartition("#")[2])
        if target is None:
            return False
        is_measured = context.is_measured or target.tag == "symbol"
        if drawn := self._draws(target, context._replace(is_measured=is_measured), depth + 1):
            self.referenced.add(target)
        return drawn

    def _draws_letters(self, element: Element, context: Context) -> bool:
        if not context.paints_letters():
            return False
        self.visible_text.add(element)
        is_spacing = context.in_text and bool(element.text)
        return is_spacing or any(
            text and text.strip() for text in (element.text, *(each.tail for each in element))
        )

    def _keep(self, element: Element, declared: Mapping[str, str]) -> None:
        self.visible.add(element)
        for name, value in declared.items():
            if name != "href":
                self._refer_to(references(value))
            elif element.tag not in ("use", "image", "a"):
                self._refer_to([value.rpartition("#")[2]])

    def _refer_to(self, ids: Iterable[str]) -> None:
        for target in map(self._target, ids):
            if target is not None and target not in self._defined:
                self._defined.add(target)
                self._pending.append(target)

    def _target(self, id_: str) -> Element | None:
        return self._by_id.get(id_, self._by_id.get(unquote(id_)))

    def _define(self, definition: Element) -> None:
        """A mask or a clipping path stays even if it is left empty, since without it more would show."""
        tag, declared = definition.tag, self._styles.declared(definition)
        if tag in EFFECTS:
            self.visible.update(part for part in definition.iter() if part.tag in EFFECT_PARTS)
        elif tag in DRAWN_DEFINITIONS:
            self._draws_children(
                definition, self._context_at(definition)._replace(in_clip=tag == "clipPath"), 0
            )
        elif tag not in SHAPES or definition in self._left_out:  # Text may follow a shape's outline.
            return
        self.referenced.add(definition)
        self._keep(definition, declared)

    def _context_at(self, element: Element) -> Context:
        outer = self._context_at(self.parents[element]) if element in self.parents else Context()
        return outer.within(self._styles.declared(element))


def _has(declared: Mapping[str, str], name: str) -> bool:
    return declared.get(name, "").strip().lower() not in ("", "none")


def is_switched_off(declared: Mapping[str, str], outer: Context) -> bool:
    """No child can undo these."""
    if declared.get("display", "").strip().lower() == "none":
        return True
    return _is_zero(declared.get("opacity", "1")) and not (outer.in_clip or _has(declared, "animation-name"))
