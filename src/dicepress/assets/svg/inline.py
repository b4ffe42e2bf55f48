"""Removes what is invisible from a drawing that is written in a template's HTML.

The page's style sheets may paint it, and other drawings may use its definitions. So only its own attributes
decide, and its definitions, names and unpainted shapes stay.
"""

from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element

from dicepress.assets.svg.styles import Styles, references
from dicepress.assets.svg.visibility import Context, is_switched_off
from dicepress.assets.svg.vocabulary import DRAWN_DEFINITIONS, EFFECTS, SHAPES, TEXT_PARTS
from dicepress.model.document import Node

_DEFINITIONS = DRAWN_DEFINITIONS | EFFECTS | {"defs", "symbol"}
_NO_SHEETS = Styles(Element("svg"))


def without_invisible(svg: Node) -> Node:
    used = {id_ for node in svg.walk() for id_ in _ids_used_by(node)}
    return _visible(svg, Context(), used, is_off=False) or svg.holding()


def _ids_used_by(node: Node) -> Iterator[str]:
    for name, value in node.attrs.items():
        yield from [value.removeprefix("#")] if name.endswith("href") else references(value)


def _visible(node: Node, outer: Context, used: Collection[str], *, is_off: bool) -> Node | None:
    if node.tag in _DEFINITIONS or node.attrs.get("id") in used:
        return node
    declared = _NO_SHEETS.declared(Element(node.tag, dict(node.attrs)))
    context, is_off = outer.within(declared), is_off or is_switched_off(declared, outer)
    is_drawn = not is_off and "visibility" not in context.off
    if node.tag in SHAPES or node.tag in ("image", "use"):
        return node if is_drawn else None
    shows_text = is_drawn and (node.tag not in TEXT_PARTS or context.paints_letters())
    children = [
        _visible(child, context, used, is_off=is_off) if isinstance(child, Node) else shows_text and child
        for child in node.children
    ]
    kept = [child for child in children if child]
    return node.holding(*kept) if kept or is_drawn else None
