"""A job's tree as elements."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

SVG = "{http://www.w3.org/2000/svg}"


def parse_tree(text: str) -> Element:
    holder = Element("")
    _add(holder, json.loads(text), "")
    return holder[0]


def _add(parent: Element, node: list[Any], namespace: str) -> Element:
    namespace = SVG if node[0] == "svg" else namespace
    element = SubElement(parent, namespace + node[0], node[1])
    last = None
    for child in node[2:]:
        if not isinstance(child, str):
            last = _add(element, child, namespace)
        elif last is None:
            element.text = (element.text or "") + child
        else:
            last.tail = (last.tail or "") + child
    return element


def has_class(element: Element | None, name: str) -> bool:
    return element is not None and name in (names := element.get("class", "")) and name in names.split()


def add_class(element: Element, name: str) -> None:
    element.set("class", f"{element.get('class', '')} {name}".strip())


def text_of(element: Element) -> str:
    """Its words, with a line break for each `br` and paragraph, and without footnotes."""
    pieces = [element.text or ""]
    for child in element:
        if not has_class(child, "footnote"):
            pieces.append(text_of(child))
        pieces.append("\n" if child.tag in ("br", "p", "li") else "")
        pieces.append(child.tail or "")
    return "".join(pieces)
