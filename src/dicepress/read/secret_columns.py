"""Columns and fields that were read as ordinary ones, but may have been meant to mark secrets.

A column called "Secret" may hold each row's secret, which is a result like any other. One that holds "yes"
was meant as a mark, however the header or its other cells are spelt.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from dicepress.model.diagnostic import Diagnostic, warning
from dicepress.model.record import Record, RecordSet
from dicepress.model.table import Row, Table
from dicepress.read.secret_keys import TRUE_WORDS, is_secret_name
from dicepress.read.values import TRUTHS, shorten

AnyRow = TypeVar("AnyRow", Row, Record)

_TRUE = re.compile(rf"(?:.*[,;] )?(?:{TRUE_WORDS})|[x1✓✔]|secret", re.IGNORECASE)
"""After a cell with an unquoted comma, the mark is joined to the cell before it."""
_FALSE = {"", "0", "n", "-", "–", "—", *(word for word, truth in TRUTHS.items() if not truth)}


def apply_secret_columns(
    item: Table | RecordSet, problems: list[Diagnostic], *, declared: bool
) -> Table | RecordSet:
    """Makes secret each row that such a column may mark, with a warning.

    Where the author `declared` the columns or their types, only a cell that looks like "yes" is a mark.
    """
    if isinstance(item, Table):
        for column, name in enumerate(item.columns):
            if is_secret_name(name):
                cells = ["".join(row.cells[column : column + 1]) for row in item.rows]
                item = replace(item, rows=_marked(item.rows, name, cells, declared, problems))
        return item
    for field in item.fields:
        if is_secret_name(field.name):
            cells = [str(record.printed.get(field.name, "")) for record in item.rows]
            item = replace(item, rows=_marked(item.rows, field.name, cells, declared, problems))
    return item


def _marked(
    rows: Sequence[AnyRow], name: str, cells: list[str], declared: bool, problems: list[Diagnostic]
) -> tuple[AnyRow, ...]:
    all_are_marks = not declared and _holds_marks(cells)
    marked = []
    for row, cell in zip(rows, cells, strict=True):
        if not row.secret and (_TRUE.fullmatch(cell) or (all_are_marks and cell.casefold() not in _FALSE)):
            problems.append(
                warning(
                    "mistyped-secret",
                    f'"{shorten(cell)}" under "{name}" may mark a secret, so players will not see this row',
                    row.span,
                    'to mark secret rows, spell the name "secret", and give only "yes" or "no" under it',
                    "if it is something for players to read, give it another name",
                )
            )
            row = replace(row, secret=True)
        marked.append(row)
    return tuple(marked)


def _holds_marks(cells: list[str]) -> bool:
    """Whether any cell is like "yes", or the column has just a word or two for it, as `GM only` or `ja`."""
    words = [cell.casefold() for cell in cells if cell.casefold() not in _FALSE]
    few = len(set(words)) <= 2 and len(set(words)) < len(cells)
    return any(map(_TRUE.fullmatch, words)) or (few and all(len(word.split()) <= 2 for word in words))
