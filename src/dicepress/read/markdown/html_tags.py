"""One HTML tag in Markdown: a harmless one becomes a node, and any other is left to show as typed."""

import re

from dicepress.model.document import Node
from dicepress.read.markdown.attributes import merged
from dicepress.read.markdown.builder import Builder
from dicepress.read.markdown.tags import (
    HARMLESS,
    PLAYERS,
    RENAMED,
    VOID_TAGS,
    harmless_attributes,
    tag_attributes,
)

_UNSEEN = ("colgroup", "col", "wbr")
_PAGE_BREAK = re.compile(r"break-(?:before|after)\s*:\s*(?:always|page)")


def add_tag(tree: Builder, found: re.Match[str], line: int) -> bool:
    """Adds a match of `TAG` to the tree. False if it is not harmless."""
    if not found[2]:
        return True
    typed, source = found[2].lower(), found[3].removesuffix("/")
    if typed in PLAYERS:
        return _add_player(tree, found, line)
    if typed not in HARMLESS:
        return False
    if typed in _UNSEEN:
        return True
    tag, implied = RENAMED.get(typed, (typed, {}))
    if found[1] and tag != "br":
        tree.end_tag(tag)
        return True
    if source and tag == "div" and _PAGE_BREAK.search(source):
        tree.end_paragraph()
        tree.add(Node("directive", {"name": "page", "target": ""}, (), line))
    attrs = merged(implied, harmless_attributes(tag, source) if source else {})
    if tag == "img" and "src" not in attrs:
        return False
    element = tree.start_tag(tag, attrs, line)
    if tag in VOID_TAGS or found[3].endswith("/"):
        tree.close(element)
    return True


def _add_player(tree: Builder, found: re.Match[str], line: int) -> bool:
    """A page or a film from the web cannot be printed, so it becomes a link."""
    if found[1]:
        last = next((child for child in reversed(tree.top.children) if isinstance(child, Node)), None)
        return last is not None and last.attrs.get("class") == "embedded"
    attrs = tag_attributes(found[3])
    address = attrs.get("src", "")
    if not address.startswith(("https://", "http://")):
        return False
    tree.add(Node("a", {"href": address, "class": "embedded"}, (attrs.get("title") or address,), line))
    return True
