"""Helpers that make and inspect nodes."""

from dicepress.model.document import Node

Child = Node | str

_BLOCK_TAGS = """root p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd table caption thead tbody tfoot tr th td div pre
hr blockquote figure figcaption section aside header footer nav details summary box directive center"""
BLOCKS = frozenset(_BLOCK_TAGS.split())
NAMES_STAT_BLOCK = "names-statblock"
"""The class of a heading that gives its name to the stat block after it."""
UNBOXED = "unboxed"
"""The class of a stat block that was typed with no box round it. Its headings are the chapter's own."""


def element(tag: str, classes: str = "", *children: Child, line: int | None = None, **attrs: str) -> Node:
    """A node. An underscore in an attribute's name stands for a hyphen."""
    named = {name.replace("_", "-"): value for name, value in attrs.items()}
    return Node(tag, {"class": classes, **named} if classes else named, children, line)


def classes(node: Node) -> list[str]:
    return node.attrs.get("class", "").split()


def with_class(node: Node, name: str) -> Node:
    return node.having({"class": " ".join([*classes(node), name])})


def elements(node: Node, *tags: str) -> list[Node]:
    """The children that are nodes; only those with these tags, if any are given."""
    return [child for child in node.children if isinstance(child, Node) and (not tags or child.tag in tags)]


def without_white_space(children: tuple[Child, ...]) -> list[Child]:
    """The children that are more than white space."""
    return [child for child in children if isinstance(child, Node) or child.strip()]


def is_margin_note(node: Node) -> bool:
    return {"box", "margin"} <= {*classes(node)}


def is_blank(node: Node) -> bool:
    return not node.text().strip() and not any(
        below.tag in ("img", "svg", "footnote") or "data-field" in below.attrs for below in node.walk()
    )
