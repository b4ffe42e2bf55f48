"""Measures the text in a table's cells, without laying them out."""

from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout.percent import resolve_percentages

from dicepress.pdf.layout.measure import Ruler
from dicepress.pdf.layout.tables.widths import SAFETY, Column
from dicepress.pdf.layout.tree import has_class


def columns_of(context: Any, table: Any) -> list[Column] | None:
    """None for a table that holds more than text, or that sets its own widths."""
    measured: dict[Any, list[Column] | None] = context.__dict__.setdefault("measured", {})
    if table.element not in measured:
        measured[table.element] = None if table.column_groups or table.element is None else _measure(table)
    return measured[table.element]


def _measure(table: Any) -> list[Column] | None:
    columns: list[Column] = []
    spanning = []
    for cell in (cell for group in table.children for row in group.children for cell in row.children):
        lines = [0.0]
        least = _add_text(cell, lines)
        if least is None or cell.style["width"] != "auto":
            return None
        frame = _frame_of(cell)
        columns += [Column() for _ in range(cell.grid_x + cell.colspan - len(columns))]
        if cell.colspan > 1:
            spanning.append((columns[cell.grid_x : cell.grid_x + cell.colspan], least + frame))
            continue
        column = columns[cell.grid_x]
        column.least = max(column.least, least + frame)
        column.cells += [max(lines) / cell.rowspan + frame] * cell.rowspan
        column.kind = column.kind or _kind_of(cell)
    for spanned, least in spanning:
        short = max(0, least - sum(column.least for column in spanned))
        for column in spanned:
            column.least += short / len(spanned)
    return columns


def _frame_of(cell: Any) -> float:
    resolve_percentages(cell, (0, 0))
    return float(
        cell.padding_left + cell.padding_right + cell.border_left_width + cell.border_right_width + SAFETY
    )


def _kind_of(cell: Any) -> str:
    return next((kind for kind in ("die", "number") if has_class(cell.element, kind)), "")


def _add_text(box: Any, lines: list[float]) -> float | None:
    """Adds the box's text to the widths of the lines, and gives the width of its longest word."""
    least = 0.0
    for child in box.children:
        if isinstance(child, boxes.TextBox):
            ruler = Ruler(child.style)
            first, *rest = child.text.split("\n")
            lines[-1] += ruler.width(first)
            lines += map(ruler.width, rest)
            unbroken = child.style["white_space"] in ("nowrap", "pre")
            least = max(least, ruler.width(first) if unbroken else ruler.longest_word(child.text))
        elif (
            isinstance(child, boxes.InlineBox | boxes.LineBox | boxes.BlockBox) and not child.is_table_wrapper
        ):
            inner = _add_text(child, lines)
            if inner is None:
                return None
            if isinstance(child, boxes.BlockBox):
                lines.append(0)
                inner += child.style["font_size"] * (child.element_tag in ("ul", "ol"))
            least = max(least, inner)
        elif (
            isinstance(child, boxes.AtomicInlineLevelBox)
            and getattr(child.style["width"], "unit", "") == "px"
        ):
            lines[-1] += child.style["width"].value  # A die's face, or a box to tick.
            least = max(least, child.style["width"].value)
        else:
            return None
    return least
