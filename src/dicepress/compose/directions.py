"""Marks with `dir` the blocks that are written the other way from what stands round them."""

from dicepress.model.document import Node
from dicepress.model.nodes import BLOCKS, classes
from dicepress.model.writing_direction import RIGHT_TO_LEFT, first_direction

_UNMARKED = frozenset(("root", "thead", "tbody", "tfoot", "tr", "pre"))
"""The parts of a table follow the table, and code is always written from the left."""


def with_directions(tree: Node, direction: str) -> Node:
    """`direction` is the book's."""
    if direction == "ltr" and not RIGHT_TO_LEFT.search(tree.text()):
        return tree
    return _marked(tree, direction)


def _marked(node: Node, outer: str) -> Node:
    if node.tag not in BLOCKS:
        return node
    direction = node.attrs.get("dir", "")
    if direction not in ("ltr", "rtl"):
        direction = outer if node.tag in _UNMARKED else _direction_of(node, outer)
        node = node.having({"dir": direction}) if direction != outer else node
    return node.holding(
        *(each if isinstance(each, str) else _marked(each, direction) for each in node.children)
    )


def _direction_of(block: Node, outer: str) -> str:
    text = block.text()
    first, from_the_right = first_direction(text), len(RIGHT_TO_LEFT.findall(text))
    if outer == "rtl":  # An English cell, item or title stays in line with its neighbours.
        is_prose = block.tag == "p" and "box-title" not in classes(block)
        return "ltr" if is_prose and first == "ltr" and not from_the_right else "rtl"
    holds_blocks = any(each.tag in BLOCKS for each in block.nodes())
    is_mostly = 2 * from_the_right > sum(map(str.isalpha, text))
    return "rtl" if (is_mostly if holds_blocks else first == "rtl") else "ltr"
