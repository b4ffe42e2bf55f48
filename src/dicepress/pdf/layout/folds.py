"""Shares out a folded table's rows again in each column or page that it reaches, so that each reads down."""

from typing import Any

from weasyprint.layout import block
from weasyprint.layout.table import table_layout as original_table_layout


def table_layout(context: Any, box: Any, space: float, start: Any, *rest: Any) -> Any:
    folds = int(box.element.get("data-folded", 1)) if box.element is not None else 1
    group = box.children[-1] if box.children else None
    if folds == 1 or group is None or not group.children or len(group.children[0].children) % folds:
        return original_table_layout(context, box, space, start, *rest)
    rows, at = group.children, len(box.children) - 1
    entries = context.__dict__.setdefault("entries", {}).setdefault(box.element, _entries(rows, folds))
    ((first, inner),) = ((start or {}).get(at) or {0: None}).items()
    end = first + 1 if inner else len(rows)
    while True:
        _deal(rows[first:end], entries[first * folds : end * folds], folds)
        share = box.copy_with_children([*box.children[:at], group.copy_with_children(rows[:end])])
        laid, resume, *others = original_table_layout(context, share, space, start, *rest)
        ((stop, _),) = ((resume or {}).get(at) or {end: None}).items()
        if laid is None or stop >= end or end == first + 1:
            break
        block.remove_placeholders(context, [laid], *rest[-2:])
        end = max(stop, first + 1)
    if laid is not None:
        laid.style = laid.style.copy()
        laid.style["break_inside"] = "avoid"  # Its rows were shared out for this break only.
        resume = resume or ({at: {end: None}} if end < len(rows) else None)
    return laid, resume, *others


def _runs(row: Any, folds: int) -> list[list[Any]]:
    size = len(row.children) // folds
    return [row.children[start : start + size] for start in range(0, len(row.children), size)]


def _entries(rows: list[Any], folds: int) -> list[list[tuple[Any, Any]]]:
    """What the cells of each of the author's rows hold, in the author's order."""
    runs = [_runs(row, folds) for row in rows]
    return [[(cell.element, cell.children) for cell in row[fold]] for fold in range(folds) for row in runs]


def _deal(rows: list[Any], entries: list[list[tuple[Any, Any]]], folds: int) -> None:
    for number, row in enumerate(rows):
        for cells, entry in zip(_runs(row, folds), entries[number :: len(rows)], strict=True):
            for cell, content in zip(cells, entry, strict=True):
                cell.element, cell.children = content
