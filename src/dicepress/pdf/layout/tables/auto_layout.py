"""Gives a table its folds and column widths, in place of WeasyPrint, which lays out each cell twice."""

from typing import Any

from weasyprint.layout.table import auto_table_layout as weasy_auto_table_layout

from dicepress.pdf.layout.tables.folds import FOLD_GAP, fold_count
from dicepress.pdf.layout.tables.measuring import columns_of
from dicepress.pdf.layout.tables.widths import Column, is_no_worse, share, stretched


def share_with_neighbours(context: Any, table: Any, columns: list[Column]) -> None:
    """The table takes the widths that suit these columns, wherever that makes it no longer."""
    context.__dict__.setdefault("neighbours", {})[table.element] = columns


def auto_table_layout(context: Any, wrapper: Any, containing_block: tuple[float, float]) -> None:
    table = wrapper.get_wrapped_table()
    columns = columns_of(context, table)
    folds = table.folds = fold_count(table, columns, table.width) if columns else 1
    if folds > 1 and table.style["border_collapse"] == "collapse":
        # Collapsed borders are drawn as one grid. Each cell has its half of them, and can draw that itself.
        table.style = table.style.copy()
        table.style["border_collapse"] = "separate"
    if not columns or table.width == "auto" or table.style["border_collapse"] == "collapse":
        weasy_auto_table_layout(context, wrapper, containing_block)
        return
    room = (table.width - FOLD_GAP * table.style["font_size"] * (folds - 1)) / folds
    room -= table.style["border_spacing"][0] * (len(columns) + 1)
    shared = context.__dict__.get("neighbours", {}).get(table.element)
    is_shared = shared and is_no_worse(columns, share(shared, room), room)
    table.column_widths = stretched(shared if is_shared else columns, room)
