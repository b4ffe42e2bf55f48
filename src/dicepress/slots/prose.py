"""The slots in a Markdown file that are rolled at build time."""

from collections.abc import Iterator

from dicepress.model.document import Node
from dicepress.model.node_types import Slot


def prose_slots(tree: Node) -> Iterator[tuple[Slot, bool]]:
    """Each in reading order, and whether it is in a secret. Those in dice tables are left out."""
    pending = [(tree, False)]
    while pending:
        node, secret = pending.pop()
        if isinstance(node, Slot):
            yield node, secret
        elif node.children and "data-row" not in node.attrs:
            secret = secret or node.is_secret()
            pending += [(child, secret) for child in reversed(node.children) if not isinstance(child, str)]
