"""Tables, records and generators as players may see them in print."""

import re
from collections.abc import Mapping
from dataclasses import replace

from dicepress.audience.nodes import open_text
from dicepress.audience.slots import open_description
from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import Field, Record, RecordSet, Value
from dicepress.model.table import Row, Table
from dicepress.model.text import Text
from dicepress.read.markdown import read_inline
from dicepress.read.secrets import without_secrets
from dicepress.slots import split

_PUNCTUATION = re.compile(r"[\\`*_\[\]<&{$~^=:]")


def open_table(project: Project, table: Table) -> Table:
    def opened(text: Text) -> Text:
        return open_cell(project, text, table.id)

    def open_row(row: Row) -> Row:
        cells = () if row.secret else tuple(map(opened, row.cells))
        is_withheld = row.secret or (any(row.cells) and not any(cells))
        row = replace(row, facts=None)
        return replace(row, cells=(), label="", withheld=True) if is_withheld else replace(row, cells=cells)

    rows = list(map(open_row, table.rows))
    dropped = _emptied_columns(table.rows, rows) if len(table.columns) > 1 else set()
    return replace(
        table,
        title=opened(table.title),
        description=opened(table.description),
        columns=tuple(opened(name) for at, name in enumerate(table.columns) if at not in dropped),
        rows=tuple(_without_columns(row, dropped) for row in rows),
    )


def open_records(project: Project, records: RecordSet) -> RecordSet:
    secret_fields = {field.name for field in records.fields if field.secret}

    def opened(value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(filter(None, (open_cell(project, item, records.id) for item in value)))
        return open_cell(project, value, records.id) if isinstance(value, Text) else value

    def open_record(row: Record) -> Record:
        values = {name: opened(value) for name, value in row.values.items() if name not in secret_fields}
        return replace(row, values=values, unread=_open_unread(row.unread, secret_fields), facts=None)

    return replace(
        records,
        title=open_text(records.title),
        fields=tuple(map(_open_field, records.fields)),
        rows=tuple(open_record(row) for row in records.rows if not row.secret),
        rules=(),
    )


def open_generator(generator: Generator) -> Generator:
    """Only what is printed of it. The roller, which has the rest, gives rolls in the players' wording."""
    return Generator(
        generator.id, open_text(generator.title), generator.span, description=open_text(generator.description)
    )


def open_title(project: Project, item: Rollable) -> Text:
    return open_cell(project, item.title, item.id)


def _open_field(field: Field) -> Field:
    if field.secret:
        return replace(field, label="", withheld=True)
    return replace(field, label=without_secrets(field.label))


def _open_unread(unread: Mapping[str, Text], secret_fields: set[str]) -> dict[str, Text]:
    return {name: open_text(typed) for name, typed in unread.items() if name not in secret_fields}


def open_cell(project: Project, text: Text, owner_id: str) -> Text:
    text = open_text(text)
    if "${" not in text:
        return text
    pieces = []
    for piece in split(text):
        words = None if isinstance(piece, str) else open_description(project, piece.source, owner_id)
        typed = piece if isinstance(piece, str) else piece.typed
        pieces.append(typed if words is None else _PUNCTUATION.sub(r"\\\g<0>", words))
    left = "".join(pieces)
    return text if left == text else read_inline(left.strip())


def _emptied_columns(typed: tuple[Row, ...], opened: list[Row]) -> set[int]:
    """Those that held nothing but secrets."""

    def filled(rows: tuple[Row, ...] | list[Row]) -> set[int]:
        return {at for row in rows for at, cell in enumerate(row.cells) if cell}

    return filled(typed) - filled(opened) if filled(opened) else set()


def _without_columns(row: Row, dropped: set[int]) -> Row:
    if not dropped:
        return row
    return replace(row, cells=tuple(cell for at, cell in enumerate(row.cells) if at not in dropped))
