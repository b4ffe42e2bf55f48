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
FOLD_GAP = 0.8
"""Between the folds of a table or a list, in ems."""
_MOST_FOLDS, _MOST_COLUMNS_FOLDED = 5, 3


@dataclass
class Column:
    least: float = 0
    """The width of its longest word, with padding."""
    cells: list[float] = field(default_factory=list)
    """The width of each cell's longest line, with padding."""
    kind: str = ""
    """"die", "number", or empty for words."""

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


def merged(tables: list[list[Column]]) -> list[Column]:
    """The columns of one table that had all these tables' rows."""
    return [
        Column(
            max(each.least for each in alike), [cell for each in alike for cell in each.cells], alike[0].kind
        )
        for alike in zip(*tables, strict=True)
    ]


def is_no_worse(columns: list[Column], widths: list[float], room: float) -> bool:
    """Whether the table is about as short at these widths as at its own best."""
    fits = all(column.least <= width + _SAFETY for column, width in zip(columns, widths, strict=True))
    return fits and lines_in(columns, widths) <= 1.08 * lines_in(columns, share(columns, room))


def columns_of(context: Any, table: Any) -> list[Column] | None:
    """None for a table that is left to WeasyPrint."""
    measured: dict[Any, list[Column] | None] = context.__dict__.setdefault("measured", {})
    if table.element not in measured:
        is_ours = table.style["width"] != "auto" and table.style["border_collapse"] != "collapse"
        measured[table.element] = _measure(table) if is_ours else None
    return measured[table.element]


def share_with_neighbours(context: Any, table: Any, columns: list[Column]) -> None:
    context.__dict__.setdefault("neighbours", {})[table.element] = columns


def auto_table_layout(context: Any, wrapper: Any, containing_block: tuple[float, float]) -> None:
    """Decides folds and widths, in place of WeasyPrint's, which lays out every cell twice to measure it."""
    table = wrapper.get_wrapped_table()
    columns = columns_of(context, table)
    if not columns:
        _auto_table_layout(context, wrapper, containing_block)
        return
    folds = table.folds = fold_count(table, columns, table.width)
    room = (table.width - FOLD_GAP * table.style["font_size"] * (folds - 1)) / folds
    room -= table.style["border_spacing"][0] * (len(columns) + 1)
    shared = context.__dict__.get("neighbours", {}).get(table.element)
    is_shared = shared and is_no_worse(columns, share(shared, room), room)
    table.column_widths = _stretched(shared if is_shared else columns, room)


def fold_count(table: Any, columns: list[Column], room: float) -> int:
    """Into how many runs, side by side, the table is folded in this room."""
    asked = table.element.get("data-fold", "")
    if asked == "1" or table.style["border_spacing"] != (0, 0) or not table.children:
        return 1
    rows, em = table.children[-1].children, table.style["font_size"]
    if asked.isdecimal():
        most = min(int(asked), len(rows), int(room / (sum(column.least for column in columns) * 0.8)))
        return most if most > 1 and _is_regular(table, len(columns)) else 1
    if len(columns) > _MOST_COLUMNS_FOLDED or (not has_class(table.element, "dice") and len(rows) < 10):
        return 1
    # One row in ten may wrap.
    usual = sum(
        max(each.least, sorted(each.cells)[len(each.cells) * 9 // 10 if len(each.cells) > 10 else -1])
        for each in columns
        if each.cells
    )
    most = min(int((room + FOLD_GAP * em) / (usual + FOLD_GAP * em)), len(rows) // 3, _MOST_FOLDS)
    if most < 2 or not _is_regular(table, len(columns)) or not all(row.children[0].children for row in rows):
        return 1
    return next(n for n in range(most, 0, -1) if len(rows) % n == 0 or len(rows) > 6 * n)


def _is_regular(table: Any, columns: int) -> bool:
    """Whether it has one body, in which every row has a cell of plain lines for each column."""
    *header, body = table.children
    rows = [row for group in table.children for row in group.children]
    is_grid = all(len(row.children) == columns and row.children[0].rowspan == 1 for row in body.children)
    cells = [cell for row in rows for cell in row.children]
    is_plain = all(isinstance(child, boxes.LineBox) for cell in cells for child in cell.children)
    has_one_body = all(group.is_header for group in header) and not body.is_header
    return has_one_body and is_grid and is_plain and all(row.children for row in rows)


def _stretched(columns: list[Column], room: float) -> list[float]:
    """Spare room goes mostly to the wide columns, and little to the die, which stays beside its result."""
    widths = share(columns, room)
    weights = [
        (width**1.5 + 1e-6) * (0.12 if column.kind == "die" else 1)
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
                column.cells += [max(lines) / cell.rowspan + frame] * cell.rowspan
                column.kind = column.kind or next(
                    (k for k in ("die", "number") if has_class(cell.element, k)), ""
                )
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
