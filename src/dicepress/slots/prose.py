"""The slots in a Markdown file that are rolled at build time."""

from collections.abc import Iterator

from dicepress.model.document import Node


def prose_slots(tree: Node) -> Iterator[tuple[Node, bool]]:
    """Each in reading order, and whether it is in a secret. Those in dice tables are left out."""
    pending = [(tree, False)]
    while pending:
        node, secret = pending.pop()
        if node.tag == "slot":
            yield node, secret
        elif node.children and "data-row" not in node.attrs:
            secret = secret or node.is_secret()
            pending += [(child, secret) for child in reversed(node.children) if not isinstance(child, str)]
