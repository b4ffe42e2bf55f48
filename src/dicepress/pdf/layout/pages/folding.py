"""Folds a narrow table: its rows are dealt into runs that stand side by side, each under the header."""

from math import ceil, inf
from typing import Any

from weasyprint.layout.table import table_layout as weasy_table_layout

from dicepress.pdf.layout.pages import table_rows
from dicepress.pdf.layout.pages.geometry import Box, bottom_of, cloned, top_of, with_edges
from dicepress.pdf.layout.tables.folds import FOLD_GAP


def table_layout(context: Any, table: Box, bottom_space: float, *rest: Any) -> Any:
    """Takes the place of WeasyPrint's. `auto_layout` has set `table.folds`, and the widths of one fold."""
    if getattr(table, "folds", 1) == 1:
        return weasy_table_layout(context, table, bottom_space, *rest)
    single, *others = weasy_table_layout(context, table, -inf, *rest)
    for row in (row for group in single.children for row in group.children):
        row.position_x = min(cell.position_x for cell in row.children)  # They differ from right to left.
    rows = table_rows.body_rows(single)
    folded = dealt(single, [cloned(row) for row in rows])
    folded.unfolded = single
    return folded, *others


def line_heights(heights: list[float], folds: int) -> list[float]:
    """The height of each line of rows, when rows of these heights are dealt."""
    lines = ceil(len(heights) / folds)
    return [max(heights[line::lines]) for line in range(lines)]


def dealt(single: Box, rows: list[Box]) -> Box:
    """A table of these rows of `single`, which is laid out one fold wide. The rows are moved into it."""
    *headers, body = single.children
    all_rows = body.children
    step = sum(single.column_widths) + FOLD_GAP * single.style["font_size"]
    step *= -1 if single.style["direction"] == "rtl" else 1
    heights = line_heights([row.height for row in rows], single.folds)
    runs = [rows[start : start + len(heights)] for start in range(0, len(rows), len(heights))]
    for fold, run in enumerate(runs):
        top = top_of(body)
        for line, row in enumerate(run):
            if _is_plain(row) and _is_plain(all_rows[line]):
                row.style = all_rows[line].style  # So that the bands run across the folds.
                _rule_like(row, all_rows[-1 if row is run[-1] else line])
            row.translate(fold * step, top - top_of(row))
            for cell in row.children:
                cell.padding_bottom += heights[line] - cell.border_height()
            row.height = heights[line]
            top += heights[line]
    groups = [_repeated(header, len(runs), step) for header in headers]
    groups.append(with_edges(body, rows, top_of(body), top_of(body) + sum(heights)))
    return with_edges(single, groups, top_of(single), bottom_of(single) - body.height + sum(heights))


def _is_plain(row: Box) -> bool:
    return not (row.element.get("class") or row.element.get("style"))


def _rule_like(row: Box, model: Box) -> None:
    """Gives the row the rule that the model has under it, such as the one that closes a table."""
    for cell, like in zip(row.children, model.children, strict=True):
        if cell.border_bottom_width != like.border_bottom_width:
            cell.style, cell.border_bottom_width = like.style, like.border_bottom_width


def _repeated(header: Box, folds: int, step: float) -> Box:
    rows = []
    for fold in range(folds):
        for row in map(cloned, header.children):
            row.translate(dx=fold * step)
            rows.append(row)
    return with_edges(header, rows, top_of(header), bottom_of(header))
