"""Headings, paragraphs, links and boxes."""

from collections.abc import Iterable

from dicepress.compose.expand import Expander
from dicepress.compose.pictures import figure
from dicepress.model.document import Node
from dicepress.model.map_keys import AT, TYPED_AT
from dicepress.model.node_types import Box, IndexEntry, Link
from dicepress.model.nodes import (
    BLOCKS,
    Child,
    classes,
    element,
    is_margin_note,
    with_class,
    without_white_space,
)

_SHORT_LINE = 64
"""Characters in a line such as "**Range:** 30 feet", which sits close to others like it."""
_LABEL, _LEAD_IN = 60, 130
"""Characters in a bold line, and in one that ends in a colon, that stay with what follows them."""


def heading(expander: Expander, node: Node) -> Iterable[Child]:
    level = min(6, max(1, int(node.tag[1]) + expander.origin.heading_shift))
    expanded = expander.plain(node)
    expander.heading, expander.level = expanded.text().strip(), level
    if without_white_space(expanded.children):
        typed_at = {TYPED_AT: str(expander.span(node))} if AT in node.attrs else {}
        yield Node(f"h{level}", {**expanded.attrs, **typed_at}, expanded.children, expanded.line)


def paragraph(expander: Expander, node: Node) -> Iterable[Child]:
    expanded = _without_leading_space(expander.plain(node))
    content = without_white_space(expanded.children)
    if content and all(map(_is_hidden_entry, content)):
        yield Node("div", {**expanded.attrs, "class": "lead-in entries"}, tuple(content), expanded.line)
    elif (
        len(content) == 1
        and isinstance(content[0], Node)
        and (framed := figure(expander, content[0], expanded))
    ):
        yield framed
    elif any(isinstance(child, Node) and child.tag in BLOCKS for child in content):
        yield Node("div", expanded.attrs, expanded.children, expanded.line)
    elif content and _is_label(content):
        yield with_class(expanded, "lead-in bold-line")
    elif expanded.text().rstrip().endswith(":") and len(expanded.text()) < _LEAD_IN:
        yield with_class(expanded, "lead-in")
    elif len(content) > 1 and _is_bold(content[0]) and len(expanded.text()) < _SHORT_LINE:
        yield with_class(expanded, "labelled")
    elif content or "id" in expanded.attrs:
        yield expanded


def _is_bold(child: Child) -> bool:
    return isinstance(child, Node) and child.tag in ("strong", "b")


def _is_hidden_entry(child: Child) -> bool:
    return isinstance(child, IndexEntry) and not child.children


def _without_leading_space(paragraph: Node) -> Node:
    """Without the space after a hidden index entry that starts it."""
    if not paragraph.children or not _is_hidden_entry(paragraph.children[0]):
        return paragraph
    children = list(paragraph.children)
    for at, child in enumerate(children):
        if isinstance(child, str):
            children[at] = child.lstrip()
        if children[at] and not _is_hidden_entry(child):
            break
    return paragraph.holding(*filter(None, children))


def _is_label(content: list[Child]) -> bool:
    """A short line that is all bold, perhaps within italics or before a colon, serves as a heading."""
    first, *rest = content
    while isinstance(first, Node) and first.tag in ("em", "i") and len(first.children) == 1:
        first = first.children[0]
    if not isinstance(first, Node) or not _is_bold(first) or [each for each in rest if each != ":"]:
        return False
    words = first.text().rstrip()
    return len(words) < _LABEL and words[-1:] not in ".!"


def item(expander: Expander, node: Node) -> Iterable[Child]:
    """A list item whose slots rolled nothing is left out, unless it is a row of a dice table."""
    expanded = expander.plain(node)
    content = without_white_space(expanded.children)
    if content and isinstance(content[0], Node) and "checkbox" in classes(content[0]):
        yield with_class(expanded, "task")
    elif content or not without_white_space(node.children) or "data-row" in node.attrs:
        yield expanded


def link(expander: Expander, node: Link) -> Iterable[Child]:
    expanded = expander.plain(node)
    attrs = dict(expanded.attrs)
    href = attrs.pop("href", "")
    bare = Link("a", attrs, expanded.children, expanded.line)
    origin = expander.origin
    if href.startswith("#") and origin.scope:
        yield expander.anchors.link((origin.path + origin.scope, href[1:]), bare)
        return
    target = expander.view.link_target(origin.path, href) if href else None
    if target is None or target.kind == "missing":
        yield expander.anchors.link((origin.path, href[1:]), bare) if href.startswith("#") else bare
    elif target.kind == "external":
        yield expanded.having({"href": "https:" + href}) if href.startswith("//") else expanded
    elif target.kind == "file":
        yield bare.having({"data-download": target.path})
    else:
        yield expander.anchors.link((target.path, target.anchor or ""), bare)


def box(expander: Expander, node: Box) -> Iterable[Child]:
    kind = node.kind
    labels = expander.labels
    usual = {"secret": labels.secret, "example": labels.example, "warning": labels.warning}.get(kind, "")
    title = node.attrs.get("title", usual)
    names = [kind] if kind in ("wide", "keep") else ["box", kind]
    attrs = {"class": " ".join([*names, *classes(node)])}
    if "id" in node.attrs:
        attrs["id"] = node.attrs["id"]
    expander.quotes.restart()
    words = expander.markdown(title, node.line)
    head = [element("p", "box-title", *words)] if words else []
    level = expander.level
    expanded = expander.plain(Node("div", attrs, node.children, node.line))
    expander.level = level
    yield _as_secret_note(expanded, head) or expanded.holding(*head, *expanded.children)


def _as_secret_note(box: Node, head: list[Node]) -> Node | None:
    """A secret box that holds only a margin note becomes that note, so that it stays in the margin."""
    inside = without_white_space(box.children)
    note = inside[0] if len(inside) == 1 and classes(box) == ["box", "secret"] else ""
    if isinstance(note, str) or not is_margin_note(note):
        return None
    return with_class(note, "secret").holding(*head, *note.children)
