"""New ids for the headings that hold a secret, since an id is made of a heading's words."""

from itertools import count

from dicepress.audience.nodes import without_secrets
from dicepress.model.document import HEADINGS, Children, Document, Node
from dicepress.model.node_types import Secret, Slot
from dicepress.model.slugs import slug
from dicepress.read.markdown.secret_nodes import may_hold_secret


def open_heading_ids(document: Document) -> dict[str, str]:
    """The players' id for each that changes."""
    if not (document.find(Secret) or any(map(_is_secret_slot, document.find(Slot)))):
        return {}
    named = [node for node in document.tree.walk() if "id" in node.attrs]
    telling = [node for node in named if node.tag in HEADINGS and _open_part(node) is not node.children]
    taken = {node.attrs["id"] for node in named} - {node.attrs["id"] for node in telling}
    renamed = {}
    for heading in telling:
        stem = slug(heading.holding(*_open_part(heading)).text()) or "section"
        free = next(
            name for number in count(1) if (name := stem if number == 1 else f"{stem}-{number}") not in taken
        )
        taken.add(free)
        renamed[heading.attrs["id"]] = free
    return renamed


def with_ids(child: Node | str, renamed: dict[str, str]) -> Node | str:
    if isinstance(child, str):
        return child
    if child.tag in HEADINGS and child.attrs.get("id") in renamed:
        return child.having({"id": renamed[child.attrs["id"]]})
    return child.holding(*(with_ids(below, renamed) for below in child.children))


def _open_part(heading: Node) -> Children:
    return without_secrets(heading.children, lambda node: () if _is_secret_slot(node) else None)


def _is_secret_slot(node: Node) -> bool:
    return isinstance(node, Slot) and may_hold_secret(node.source)
