"""Finds each piece of each block on a laid-out page, for the source map."""

from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

from dicepress.model.art import PLACE
from dicepress.pdf.job import Rect, overlap
from dicepress.pdf.layout.engine import PX

_Found = list[tuple[int, Rect]]


def block_areas(page_box: Any) -> _Found:
    """From the top down: lines of text that lie over a picture, pictures, and blocks from the smallest up."""
    finder = _Finder(page_box.margin_height())
    finder.visit(page_box, -1, None, None)
    lines = [
        (block, rect)
        for block, box, matrix in (finder.texts if finder.pictures else ())
        if (rect := finder.rect(box, matrix)) and any(overlap(rect, under) for _, under in finder.pictures)
    ]
    found = [*lines, *_smallest_first(finder.pictures), *_smallest_first(finder.blocks), *finder.behind]
    return [(block, rect) for block, rect in found if block >= 0 and _size(rect)]


def _hanging_indent(box: Any) -> float:
    """How far its first line starts outside it."""
    indent = box.style["text_indent"]
    if not isinstance(box, boxes.BlockBox) or getattr(indent, "unit", "") != "px":
        return 0
    return float(max(0, -indent.value - box.padding_left - box.padding_right))


def _size(rect: Rect) -> float:
    return (rect[2] - rect[0]) * (rect[3] - rect[1])


def _smallest_first(found: _Found) -> _Found:
    """Of two that are the same size, the inner is first."""
    return sorted(found, key=lambda each: -_size(each[1]))[::-1]


class _Finder:
    def __init__(self, height: float) -> None:
        self._height = height
        self.blocks: _Found = []
        self.pictures: _Found = []
        self.behind: _Found = []
        """Pictures that the text is printed over."""
        self.texts: list[tuple[int, Any, Any]] = []

    def visit(self, box: Any, block: int, outer: Any, matrix: Any) -> None:
        """`matrix` is that of the transforms round the box, if there are any."""
        box = box._box if isinstance(box, AbsolutePlaceholder) else box
        if isinstance(box, boxes.TextBox):
            self.texts.append((block, box, matrix))
            return
        if own := box.transformation_matrix:
            matrix = own @ matrix if matrix else own
        element = box.element
        if element is not None and element is not outer and (number := element.get("data-block")):
            block = int(number)
            if getattr(box, "is_placed_art", False):
                found = self.behind if element.get(PLACE) == "behind" else self.pictures
                found.append((block, self.rect(box, matrix)))
                return
            self.blocks.append((block, self.rect(box, matrix)))
        if isinstance(box, boxes.ReplacedBox):
            self.pictures.append((block, self.rect(box, matrix)))
        for child in getattr(box, "children", ()):
            self.visit(child, block, element, matrix)

    def rect(self, box: Any, matrix: Any) -> Rect:
        x, y, width, height = box.hit_area()
        if hanging := _hanging_indent(box):
            x, width = x - hanging * (box.style["direction"] == "ltr"), width + hanging
        if not matrix and min(width, height) >= 0:
            return x * PX, (self._height - (y + height)) * PX, (x + width) * PX, (self._height - y) * PX
        corners = [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]
        xs, ys = zip(*(matrix.transform_point(*each) if matrix else each for each in corners), strict=True)
        return min(xs) * PX, (self._height - max(ys)) * PX, max(xs) * PX, (self._height - min(ys)) * PX
