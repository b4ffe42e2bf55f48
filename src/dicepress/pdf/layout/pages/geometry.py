"""Edges and copies of WeasyPrint's laid-out boxes."""

from collections.abc import Iterator
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.absolute import AbsolutePlaceholder

Box = Any
HAIR = 0.01
"""Lengths that differ by less than this are the same."""


def top_of(box: Box) -> float:
    """Of its border. A box that is out of the flow counts as a point, just below where it was written."""
    if isinstance(box, AbsolutePlaceholder):
        return float(box.position_y) + 0.5
    return float(box.position_y + box.margin_top)


def bottom_of(box: Box) -> float:
    if isinstance(box, AbsolutePlaceholder):
        return top_of(box)
    return top_of(box) + float(box.height if isinstance(box, boxes.LineBox) else box.border_height())


def has_height(box: Box) -> bool:
    return bottom_of(box) - top_of(box) > HAIR


def has_own_columns(box: Box) -> bool:
    return bool(box.style["column_count"] != "auto" or box.style["column_width"] != "auto")


def is_leaf(box: Box) -> bool:
    """Whether it is never cut: a line, a picture, or a box that holds nothing."""
    return isinstance(box, AbsolutePlaceholder | boxes.LineBox) or not box.children


def leaves(box: Box) -> Iterator[Box]:
    for child in box.children:
        if not is_leaf(child):
            yield from leaves(child)
        elif not isinstance(child, AbsolutePlaceholder | boxes.TableCellBox):
            yield child


def all_boxes(box: Box) -> Iterator[Box]:
    """The box and all within it, but not what is within a placeholder, which is laid out later."""
    pending = [box]
    while pending:
        yield (box := pending.pop())
        if not isinstance(box, AbsolutePlaceholder):
            pending += box.children[::-1]


def cloned(box: Box) -> Box:
    """A copy that can be moved without moving the original."""
    copy = box.copy()
    if box.children and not isinstance(box, AbsolutePlaceholder):
        copy.children = [cloned(child) for child in box.children]
    if isinstance(box, boxes.TableBox) and box.column_groups:
        copy.column_groups = tuple(group.deepcopy() for group in box.column_groups)
        cells = [cell for group in copy.children for row in group.children for cell in row.children]
        for column in (column for group in copy.column_groups for column in group.children):
            column.get_cells = [cell for cell in cells if cell.grid_x == column.grid_x].copy
    return copy


def moved_to(box: Box, top: float) -> Box:
    box.translate(dy=top - top_of(box))
    return box


def with_edges(box: Box, children: list[Box], top: float, bottom: float) -> Box:
    """A copy that holds these children, with its border from `top` to `bottom`."""
    copy = box.copy()
    copy.children, copy.remove_decoration_sides = children, set(box.remove_decoration_sides)
    set_edges(copy, top, bottom)
    return copy


def set_edges(box: Box, top: float, bottom: float) -> None:
    box.position_y = top - box.margin_top
    box.height += bottom - top - box.border_height()


def text_in(box: Box) -> str:
    return "".join(each.text for each in all_boxes(box) if isinstance(each, boxes.TextBox))


def picture_in(figure: Box) -> Box | None:
    """None if it could not be read."""
    return next((box for box in figure.descendants() if isinstance(box, boxes.ReplacedBox)), None)
