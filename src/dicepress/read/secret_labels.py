"""A title, a column's header or a field's name that ends in `{.secret}` makes all that it names secret."""

from dataclasses import replace

from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Row, Table
from dicepress.read.markdown import read_inline
from dicepress.read.markdown.attributes import without_secret_ending


def with_secret_labels_read(item: Rollable) -> Rollable:
    if _is_marked(item.title):
        item = replace(item, title=read_inline(without_secret_ending(item.title)), secret=True)
    if isinstance(item, RecordSet):
        fields = tuple(
            replace(field, label=without_secret_ending(field.label), secret=True)
            if _is_marked(field.name) or _is_marked(field.label)
            else field
            for field in item.fields
        )
        return replace(item, fields=fields)
    if isinstance(item, Table) and (
        columns := [at for at, name in enumerate(item.columns) if _is_marked(name)]
    ):
        return replace(item, rows=tuple(_with_secret_cells(row, columns) for row in item.rows))
    return item


def _is_marked(label: str) -> bool:
    return without_secret_ending(label) != label


def _with_secret_cells(row: Row, columns: list[int]) -> Row:
    """In a spelling that shares counts, so that the cells' slots roll as they would if they were open."""
    cells = (
        read_inline(f"[{cell}]{{secret}}") if cell and at in columns else cell
        for at, cell in enumerate(row.cells)
    )
    return replace(row, cells=tuple(cells))
