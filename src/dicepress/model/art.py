"""What an author may ask of a picture's place on the page."""

import re
from collections.abc import Mapping

from dicepress.model.document import Node
from dicepress.model.nodes import classes

PLACES = ("top", "bottom", "top-outer", "bottom-outer", "behind", "spread")
WRAPS = ("outline",)
PLACE, WRAP = "data-place", "data-wrap"
"""The attributes that hold `place` and `wrap`."""
WIDTH, HEIGHT = "data-width", "data-height"
"""Those that hold the size of a placed picture, as it was typed. A percentage is of the page."""
PICTURE_OPTIONS = ("place", "wrap", "mask", "width", "height")
MISTYPED = "data-mistyped"
"""Holds a key that is nearly one of those."""
FROM_FRONT_MATTER = "data-front-matter"
"""Marks the paragraph that stands for `art:` in a file's front matter."""
PLACED, CHAPTER_ART, TAILPIECE = "placed", "chapter-art", "tailpiece"
"""The classes of figures that are taken out of the text."""
OTHER_POSITIONS = ("left", "right", "wide", "bleed", "facing", "inline")
"""The classes that a `place` overrides."""
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".tif", ".tiff", ".bmp", ".avif")

SIZE = re.compile(r"(\d+(?:\.\d+)?)\s*(%|mm|cm|in|pt|px|em)?")
"""A picture's `width` or `height`. A bare number is in pixels."""


def is_placed(node: Node) -> bool:
    return node.tag == "figure" and PLACED in classes(node)


def art_options(typed: Mapping[str, str]) -> dict[str, str]:
    """A picture's `place` and `wrap` as we spell them, and its size if it has a place."""
    options = {
        name: re.sub(r"[\s_]+", "-", typed[name].strip().lower()) for name in (PLACE, WRAP) if name in typed
    }
    sizes = {name: typed[side] for side, name in (("width", WIDTH), ("height", HEIGHT)) if side in typed}
    return options | sizes if options.get(PLACE) in PLACES else options
