"""Brings WeasyPrint's structure tree up to PDF/UA."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from dicepress.model.art import FROM_FRONT_MATTER, TAILPIECE
from dicepress.pdf.job import Fault
from dicepress.pdf.layout.tree import SVG, has_class


def name_drawings(body: Element) -> None:
    for drawing in body.iter(SVG + "svg"):
        if label := drawing.get("aria-label"):
            SubElement(drawing, SVG + "title").text = label


def undescribed_pictures(element: Element, block: int = -1) -> list[Fault]:
    block = int(element.get("data-block") or block)
    if has_class(element, TAILPIECE) or FROM_FRONT_MATTER in element.attrib:
        return []  # It is ornament, unless it has a description.
    if element.tag == "img" and not element.get("alt"):
        return [Fault("missing-alt", block)]
    return [fault for child in element for fault in undescribed_pictures(child, block)]


def complete(pdf: Any) -> None:
    """A header cell says what it heads, and a picture with no description is passed over as ornament."""
    elements: list[Any] = [
        item for item in pdf.objects if isinstance(item, dict) and item.get("Type") == "/StructElem"
    ]
    by_reference = {element.reference: element for element in elements}
    for element in elements:
        if element["S"] == "/TH":
            group = by_reference[by_reference[element["P"]]["P"]]
            element["A"]["Scope"] = "/Column" if group["S"] == "/THead" else "/Row"
        elif element["S"] == "/Figure" and "Alt" not in element:
            element["S"] = "/NonStruct"
            del element["A"]
