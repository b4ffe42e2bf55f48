"""Chooses the art of a chapter's opening and of its end, and what is left of it in the home edition."""

from collections.abc import Sequence

from dicepress.book.outline import Section
from dicepress.model.art import CHAPTER_ART, FROM_FRONT_MATTER, PLACE, PLACED, TAILPIECE, is_placed
from dicepress.model.document import Node
from dicepress.model.node_types import Picture
from dicepress.model.nodes import classes, element, with_class

_OVER_THE_TITLE = ("top", "behind")


def opening_art(section: Section) -> Node | None:
    """The picture that must be on the page of its title: that of `art:`, or one placed straight under it."""
    first = section.blocks[0] if section.blocks else None
    if (
        first
        and is_placed(first)
        and (FROM_FRONT_MATTER in first.attrs or first.attrs[PLACE] in _OVER_THE_TITLE)
    ):
        return first
    return None


def under_art(art: Node, opener: Sequence[Node | str]) -> list[Node | str]:
    """The art, and the opener that follows it."""
    if art.attrs[PLACE] in ("top", "spread"):
        opener = [with_class(each, "under-art") if isinstance(each, Node) else each for each in opener]
    return [with_class(art, CHAPTER_ART), *opener]


def saving_ink(art: Node) -> Node:
    """Art that has a caption or is a map becomes an ordinary figure. Any other leaves only its anchor."""
    names = [name for name in classes(art) if name not in (PLACED, CHAPTER_ART)]
    if "map" in names or any(child.tag == "figcaption" for child in art.nodes()):
        return art.having({"class": " ".join([*names, *([] if "outer" in art.attrs[PLACE] else ["wide"])])})
    anchors = (node.attrs["id"] for node in art.walk() if "id" in node.attrs)
    chapter = art.attrs.get("data-chapter", "")
    return element("div", "entries", *(element("span", id=each) for each in anchors), data_chapter=chapter)


def tailpiece(picture: str) -> Node:
    """Layout shows it only if there is room."""
    return element("figure", TAILPIECE, Picture("img", {"src": picture, "alt": ""}))
