"""Rewrites an SVG file with only what is drawn: no invisible layer, unused definition, name or note."""

from collections.abc import Callable, Collection, Iterable
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from dicepress.assets.svg.flowed_text import with_flowed_text_as_labels
from dicepress.assets.svg.foreign_objects import with_labels_as_text
from dicepress.assets.svg.styles import Styles, without_notes
from dicepress.assets.svg.visibility import DEEPEST, Visibility
from dicepress.assets.svg.vocabulary import (
    ATTRIBUTES,
    DRAWN_DEFINITIONS,
    GROUPS,
    NAMESPACE,
    TEXT_PARTS,
    XLINK_HREF,
)

_POSITIONS = frozenset(("x", "y", "dx", "dy"))


def parse_svg(data: bytes | str) -> Element | None:
    """None if it is not SVG. The tags of SVG lose their namespace, and `xlink:href` becomes `href`."""
    try:
        svg = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    for element in svg.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
        if XLINK_HREF in element.attrib:
            element.attrib.setdefault("href", element.attrib.pop(XLINK_HREF))
    return svg if svg.tag == "svg" else None


def cleaned_svg(svg: Element, left_out: Iterable[Element], clean_data_url: Callable[[str], str]) -> bytes:
    """Uses up `svg`. All that is in an element of `left_out` goes too. Empty if it nests too deeply."""
    if _depth(svg) > DEEPEST:
        return b""
    try:
        unwanted = {each for element in left_out for each in element.iter()}
        with_flowed_text_as_labels(svg)
        with_labels_as_text(svg, unwanted)
        styles = Styles(svg)
        visibility = Visibility(svg, styles, unwanted)
        _Pruning(styles, visibility).prune(svg, in_text=False)
    except RecursionError:
        return b""
    for image in svg.iter("image"):
        if (address := image.get("href", "").strip()).lower().startswith("data:"):
            image.set("href", clean_data_url(address))
    svg.set("xmlns", NAMESPACE)
    return ElementTree.tostring(svg, encoding="unicode").encode()


def _depth(svg: Element) -> int:
    depth, level = 0, [svg]
    while level := [child for element in level for child in element]:
        depth += 1
    return depth


class _Pruning:
    def __init__(self, styles: Styles, visibility: Visibility) -> None:
        self._visibility, self._sheets = visibility, styles.sheets
        self._kept = _with_ancestors([*visibility.visible, *styles.sheets], visibility.parents)
        selectors = styles.keep_rules_for(self._kept)
        self._selected = {token.value for token in selectors if token.type in ("ident", "hash")}
        """The ids, classes and attributes that the style sheets need."""
        self._counts_siblings = _counts_siblings(selectors)

    def prune(self, element: Element, *, in_text: bool) -> None:
        if not self._is_itself_needed(element, in_text):
            element.tag, element.attrib = "defs", {}
        if element.tag == "a":
            self._unlink(element, in_text)
        in_text = element.tag == "text" or (in_text and element.tag in TEXT_PARTS)
        element.attrib = self._attributes(element)
        self._prune_children(element, in_text)

    def _unlink(self, link: Element, in_text: bool) -> None:
        """Links are laid over the picture. WeasyPrint takes an `a` for text, and loses a group within one."""
        link.attrib.pop("href", None)
        if "a" not in self._selected or any(child.tag == "g" for child in link):
            link.tag = "tspan" if in_text else "g"

    def _is_itself_needed(self, element: Element, in_text: bool) -> bool:
        """If not, it only happens to hold a definition or a style sheet."""
        return (
            element in self._visibility.visible
            or element in self._sheets
            or element.tag in GROUPS
            or element.tag in DRAWN_DEFINITIONS
            or element.tag == "defs"
            or (in_text and element.tag in TEXT_PARTS)
        )

    def _prune_children(self, element: Element, in_text: bool) -> None:
        shows_text = element in self._visibility.visible_text
        if not (shows_text or element in self._sheets):
            # A browser ignores the position of a span that has no character at all.
            is_placed = in_text and element.text and not _POSITIONS.isdisjoint(element.keys())
            element.text = "\N{NO-BREAK SPACE}" if is_placed else None
        kept: list[Element] = []
        for child in element:
            child.tail = child.tail if shows_text else None
            # An emptied span stays, since it may move the text that follows it to a new line.
            if child in self._kept or (in_text and child.tag in TEXT_PARTS):
                self.prune(child, in_text=in_text)
                kept.append(child)
            elif self._counts_siblings:
                kept.append(self._placeholder(child))
            elif child.tail and kept:
                kept[-1].tail = (kept[-1].tail or "") + child.tail
            elif child.tail:
                element.text = (element.text or "") + child.tail
        element[:] = kept

    def _placeholder(self, removed: Element) -> Element:
        """Keeps the place of an element for selectors such as `:nth-child`."""
        placeholder = Element("metadata" if "}" in removed.tag else removed.tag, style="display:none")
        placeholder.attrib |= self._names(removed)
        placeholder.tail = removed.tail
        return placeholder

    def _attributes(self, element: Element) -> dict[str, str]:
        kept = {
            name: value for name, value in element.items() if name in ATTRIBUTES or name in self._selected
        }
        if "style" in kept:
            kept["style"] = without_notes(kept["style"])
        return self._names(element) | kept

    def _names(self, element: Element) -> dict[str, str]:
        """The id and the classes that something refers to. Editors put the names of layers in the rest."""
        id_ = element.get("id", "")
        names = {
            "id": id_ if element in self._visibility.referenced or id_ in self._selected else "",
            "class": " ".join(name for name in element.get("class", "").split() if name in self._selected),
        }
        return {name: value for name, value in names.items() if value}


def _with_ancestors(elements: Iterable[Element], parents: dict[Element, Element]) -> set[Element]:
    found: set[Element] = set()
    for element in elements:
        while element not in found:
            found.add(element)
            element = parents.get(element, element)
    return found


def _counts_siblings(selectors: Collection[Any]) -> bool:
    names = (getattr(token, "lower_name", None) or getattr(token, "lower_value", "") for token in selectors)
    return (
        "+" in selectors or "~" in selectors or any(name.endswith(("-child", "-of-type")) for name in names)
    )
