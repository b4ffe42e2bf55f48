"""Shares a table's width among its columns, so that it comes out as short as it can."""

from dataclasses import dataclass, field
from math import ceil
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import table as weasy_table
from weasyprint.layout.percent import resolve_percentages

from dicepress.pdf.layout.measure import ruler_for
from dicepress.pdf.layout.tree import has_class

_auto_table_layout = weasy_table.auto_table_layout
_SAFETY = 0.6
"""Pixels added to each measurement, against kerning that widens."""


@dataclass
class Column:
    least: float = 0
    """The width of its longest word, with padding."""
    cells: list[float] = field(default_factory=list)
    """The width of each cell's longest line, with padding."""
    is_die: bool = False

    @property
    def most(self) -> float:
        return max([self.least, *self.cells])


def share(columns: list[Column], room: float) -> list[float]:
    """Each column's width. They add up to `room` unless all the text fits in less."""
    most = [column.most for column in columns]
    if sum(most) <= room:
        return most
    least = [column.least for column in columns]
    if sum(least) >= room:
        return _capped(least, room)
    # Columns of prose wrap to about the same number of lines, and short ones do not wrap at all.
    usual = [sum(column.cells) / max(1, len(column.cells)) for column in columns]
    bulk = [0.7 * mean + 0.3 * widest for mean, widest in zip(usual, most, strict=True)]

    def at(scale: float) -> list[float]:
        return [
            min(high, max(low, scale * weight**0.62))
            for low, high, weight in zip(least, most, bulk, strict=True)
        ]

    low, high = 0.0, room
    for _ in range(24):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(at(middle)) < room else (low, middle)
    return at(low)


def lines_in(columns: list[Column], widths: list[float]) -> int:
    """About how many lines tall the table is."""
    rows = max(len(column.cells) for column in columns)
    return sum(
        max(
            1 if column.cells[row] <= width else ceil(column.cells[row] * 1.1 / max(width, 1))
            for column, width in zip(columns, widths, strict=True)
            if row < len(column.cells)
        )
        for row in range(rows)
    )


def _capped(widths: list[float], room: float) -> list[float]:
    """Narrows only the widest columns, so that as few words as possible break."""
    left = room
    for taken, width in enumerate(sorted(widths)):
        cap = left / (len(widths) - taken)
        if width > cap:
            return [min(each, cap) for each in widths]
        left -= width
    return widths


def auto_table_layout(context: Any, wrapper: Any, containing_block: tuple[float, float]) -> None:
    """Takes the place of WeasyPrint's, which lays out every cell twice to measure it."""
    table = wrapper.get_wrapped_table()
    measured = context.__dict__.setdefault("measured", {})
    if table.element not in measured:
        measured[table.element] = _measure(table)
    columns = measured[table.element]
    if not columns or table.width == "auto" or table.style["border_collapse"] == "collapse":
        _auto_table_layout(context, wrapper, containing_block)
        return
    room = table.width - table.style["border_spacing"][0] * (len(columns) + 1)
    folds = int(table.element.get("data-folded", 1))
    if folds > 1:
        size = len(columns) // folds
        merged = [
            Column(max(c.least for c in alike), [w for c in alike for w in c.cells], alike[0].is_die)
            for alike in (columns[at::size] for at in range(size))
        ]
        table.column_widths = _stretched(merged, room / folds) * folds
    else:
        table.column_widths = _stretched(columns, room)


def _stretched(columns: list[Column], room: float) -> list[float]:
    """Spare room goes mostly to the wide columns, and little to the die, which stays beside its result."""
    widths = share(columns, room)
    weights = [
        (width**1.5 + 1e-6) * (0.12 if column.is_die else 1)
        for width, column in zip(widths, columns, strict=True)
    ]
    spare = (room - sum(widths)) / sum(weights)
    return [width + spare * weight for width, weight in zip(widths, weights, strict=True)]


def _measure(table: Any) -> list[Column] | None:
    """None for a table that holds more than text, or that sets its own widths."""
    if table.column_groups or table.element is None:
        return None
    columns: list[Column] = []
    spanning = []
    for group in table.children:
        for row in group.children:
            for cell in row.children:
                lines = [0.0]
                least = _add_text(cell, lines)
                if least is None or cell.style["width"] != "auto":
                    return None
                resolve_percentages(cell, (0, 0))
                frame = (
                    cell.padding_left + cell.padding_right + cell.border_left_width + cell.border_right_width
                )
                frame += _SAFETY
                columns += [Column() for _ in range(cell.grid_x + cell.colspan - len(columns))]
                if cell.colspan > 1:
                    spanning.append((columns[cell.grid_x : cell.grid_x + cell.colspan], least + frame))
                    continue
                column = columns[cell.grid_x]
                column.least = max(column.least, least + frame)
                column.cells.append(max(lines) + frame)
                column.is_die = column.is_die or has_class(cell.element, "die")
    for spanned, least in spanning:
        short = max(0, least - sum(column.least for column in spanned))
        for column in spanned:
            column.least += short / len(spanned)
    return columns


def _add_text(box: Any, lines: list[float]) -> float | None:
    """Adds the box's text to the widths of the lines, and gives the width of its longest word."""
    least = 0.0
    for child in box.children:
        if isinstance(child, boxes.TextBox):
            ruler = ruler_for(child.style)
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
        else:
            return None
    return least
