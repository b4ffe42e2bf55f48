"""Decides into how many runs, side by side, a narrow table is folded."""

from typing import Any

from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.tables.widths import Column
from dicepress.pdf.layout.tree import has_class

FOLD_GAP = 0.8
"""Between the folds of a table or a list, in ems."""
_MOST_FOLDS, _MOST_COLUMNS, _FEWEST_ROWS_IN_A_FOLD = 5, 3, 3
_FEWEST_ROWS_WITHOUT_DICE = 10
_FEWEST_ROWS_IN_AN_UNEVEN_FOLD = 6


def fold_count(table: Any, columns: list[Column], room: float) -> int:
    asked = table.element.get("data-fold", "")
    if not table.children or table.style["border_spacing"] != (0, 0) or table.style["width"] == "auto":
        return 1
    rows = table.children[-1].children
    if asked.isdecimal():
        count = min(int(asked), len(rows), _how_many_fit(sum(each.least for each in columns), table, room))
    else:
        count = _best_count(table, rows, columns, room)
    return count if count > 1 and _is_regular(table, len(columns)) else 1


def _best_count(table: Any, rows: list[Any], columns: list[Column], room: float) -> int:
    is_short = len(rows) < _FEWEST_ROWS_WITHOUT_DICE and not has_class(table.element, "dice")
    has_groups = any(map(_marks_group, rows))
    if len(columns) > _MOST_COLUMNS or is_short or has_groups:
        return 1
    fitting = _how_many_fit(sum(map(_usual_width, columns)), table, room)
    counts = range(min(fitting, len(rows) // _FEWEST_ROWS_IN_A_FOLD, _MOST_FOLDS), 1, -1)
    even = [n for n in counts if len(rows) % n == 0]
    long_enough = [n for n in counts if len(rows) > _FEWEST_ROWS_IN_AN_UNEVEN_FOLD * n]
    most_even, most_uneven = max(even, default=1), max(long_enough, default=1)
    return most_even if most_even > 1 and most_even + 1 >= most_uneven else max(most_even, most_uneven)


def _how_many_fit(width: float, table: Any, room: float) -> int:
    gap = FOLD_GAP * table.style["font_size"]
    return int((room + gap) / (width + gap))


def _marks_group(row: Any) -> bool:
    """Whether its first cell is blank, or is all that it has. A fold would start in mid-group, unlabelled."""
    first, *others = [bool(cell.children) for cell in row.children] or [False]
    return not first or (bool(others) and not any(others))


def _usual_width(column: Column) -> float:
    """That at which one row in ten may wrap."""
    cells = sorted(column.cells) or [0]
    return max(column.least, cells[len(cells) * 9 // 10 if len(cells) > 10 else -1])


def _is_regular(table: Any, columns: int) -> bool:
    """Whether it has one body, in which every row has a cell of plain lines for each column."""
    *header, body = table.children
    if body.is_header or not all(group.is_header for group in header):
        return False
    rows = [row for group in table.children for row in group.children]
    lines = (child for row in rows for cell in row.children for child in cell.children)
    is_grid = all(len(row.children) == columns and row.children[0].rowspan == 1 for row in body.children)
    return (
        is_grid
        and all(row.children for row in rows)
        and all(isinstance(each, boxes.LineBox) for each in lines)
    )
