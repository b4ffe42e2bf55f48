"""What an author may ask of a picture's place on the page."""

from collections.abc import Iterator

from dicepress.model.document import Node
from dicepress.model.nodes import classes

PLACES = ("top", "bottom", "top-outer", "bottom-outer", "behind", "spread")
WRAPS = ("outline",)
PLACE, WRAP = "data-place", "data-wrap"
"""The attributes that hold `place` and `wrap`."""
WIDTH, HEIGHT = "data-width", "data-height"
"""Those that hold the size of a placed picture, as CSS lengths. A percentage is of the page."""
PLACED, CHAPTER_ART, TAILPIECE = "placed", "chapter-art", "tailpiece"
"""The classes of figures that are taken out of the text."""


def is_placed(node: Node) -> bool:
    return node.tag == "figure" and PLACED in classes(node)


def placed_in(block: Node) -> Iterator[Node]:
    return filter(is_placed, block.walk())
