"""Places the pictures that share a paragraph: an icon in the line, a large one apart, several in a row."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from dicepress.pdf.layout.tree import add_class, text_of

_ICON = 72
"""The most pixels in the height of an icon."""
_LARGE = 0.4
"""The share of the column past which a picture takes a line of its own."""
_MOST_IN_A_ROW = 4


def arrange_pictures(block: Element, size_of: Callable[[str], tuple[float, float]], room: float) -> None:
    """Leaves alone any that the author has given a class or a size."""
    pictures = [each for each in block if each.tag == "img" and not (each.get("class") or each.get("style"))]
    if not pictures:
        return
    if text_of(block).strip():
        for picture in pictures:
            width, height = size_of(picture.get("src", ""))
            if height <= _ICON or width > _LARGE * room:
                add_class(picture, "inline" if height <= _ICON else "apart")
    elif block.tag == "p" and len(pictures) == len(block) > 1:
        add_class(block, "picture-row")
        for picture in pictures:
            picture.set("style", f"max-width:{100 / min(len(pictures), _MOST_IN_A_ROW) - 2.5:.1f}%")
