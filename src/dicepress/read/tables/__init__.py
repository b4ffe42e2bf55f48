"""Random tables typed in YAML."""

from dataclasses import dataclass, replace
from typing import Literal

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, error, has_errors
from dicepress.model.limits import TABLE_ROLLS
from dicepress.model.table import Table
from dicepress.read.markdown import read_inline
from dicepress.read.shapes.methods import with_method_of_description
from dicepress.read.tables.numbering import number_rows, read_dice
from dicepress.read.tables.row_mistakes import bare_weights, not_rows, numbers_in_text
from dicepress.read.tables.rows import RowReader
from dicepress.read.typed import annotations, read_form
from dicepress.read.values import is_empty, key_name, title_from, wrong_value


@dataclass(frozen=True)
class TableKeys:
    """A random table."""

    rows: Data | None = None
    """The rows, by number or as a list."""
    title: str = ""
    """The printed title. Left out, it is made from the id."""
    description: str = ""
    """A line printed with the table."""
    dice: Data | None = None
    """The dice to roll, such as 2d6. Left out, it follows from the rows."""
    columns: tuple[str, ...] = ()
    """The headers of the result columns."""
    apart: bool = False
    """Roll each column by itself."""
    rolls: int = 1
    """How many results one use of it gives. With 1, its description changes nothing about its roll."""
    different: bool = False
    """No row comes up twice among those results."""
    second_dice: Data | None = None
    """The die for rows nested under a row."""
    modified: bool = False
    """It is rolled with a modifier or a larger die, so rows past the die's reach are meant."""
    gaps: Literal["meant"] | None = None
    """Some rolls give nothing."""
    overlaps: Literal["meant"] | None = None
    """A roll gives every row that matches."""
    unused: Literal["meant"] | None = None
    """Do not warn that nothing prints or rolls it."""
    secret: bool = False
    """Leave it out for players."""


def read_table(name: Scalar, data: Data, problems: list[Diagnostic], *, uses_facts: bool = False) -> Table:
    """A table too faulty to read has no rows, so that references to it raise no further alarm."""
    before = len(problems)
    keys = _keys(data, problems)
    table = Table(
        id=name.text,
        title=read_inline(keys.title or title_from(name.text)),
        span=name.span,
        dice=read_dice(keys.dice, problems),
        rows=(),
        second_dice=read_dice(keys.second_dice, problems),
        modified=keys.modified,
        allow_gaps=bool(keys.gaps),
        allow_overlaps=bool(keys.overlaps),
        apart=keys.apart,
        rolls=_rolls(keys.rolls, data, problems),
        different=keys.different,
        secret=keys.secret,
        description=read_inline(keys.description),
        allow_unused=bool(keys.unused),
    )
    rows = keys.rows
    if (
        isinstance(data, Entries)
        and isinstance(columns := data.get("columns"), Scalar)
        and "," in columns.text
    ):
        problems.append(wrong_value(columns, "columns", "a list", f"write: columns: [{columns.text}]"))
        keys = replace(keys, columns=tuple(map(str.strip, columns.text.split(","))))
    if isinstance(data, Scalar) and rows and key_name(name.text) in annotations(TableKeys):
        message = f'"{name.text}" is not indented under a table'
        problems.append(error("unknown-key", message, name.span, 'line it up with that table\'s "rows:"'))
    elif isinstance(rows, Scalar):
        problems.append(not_rows(rows))
    elif rows is not None:
        table = _with_rows(table, rows, keys.columns, uses_facts, problems)
    if not table.rows and len(problems) == before:
        hint = 'add "rows:", and below it each row as "- text" or "1-2: text"'
        problems.append(error("missing-key", f'the table "{name.text}" has no rows', name.span, hint))
    given = {key_name(key.text) for key, _ in data.entries} if isinstance(data, Entries) else ()
    return with_method_of_description(table, given) if table.dice else replace(table, dice="d1")


def _rolls(rolls: int, data: Data, problems: list[Diagnostic]) -> int:
    if 1 <= rolls <= TABLE_ROLLS:
        return rolls
    typed = data.get("rolls") if isinstance(data, Entries) else None
    problems.append(wrong_value(typed or data, "rolls", f"a number from 1 to {TABLE_ROLLS}"))
    return 1


def _with_rows(
    table: Table,
    rows: Items | Entries,
    columns: tuple[str, ...],
    uses_facts: bool,
    problems: list[Diagnostic],
) -> Table:
    """The table with its rows.

    Gaps that follow from a reported mistake are allowed, so as not to report it twice.
    """
    mistakes = [*numbers_in_text(rows), *filter(None, [None if columns else bare_weights(rows)])]
    problems += mistakes
    if has_errors(mistakes):
        return table
    reader = RowReader(columns, bool(table.second_dice), table.allow_overlaps, uses_facts, problems)
    drafts = reader.read(rows)
    headers = tuple(map(read_inline, reader.columns))
    table = replace(table, columns=headers, allow_gaps=table.allow_gaps or bool(mistakes))
    return number_rows(table, drafts, problems)


def _keys(data: Data, problems: list[Diagnostic]) -> TableKeys:
    """The table's keys. Rows may also stand straight under the id, as a list or by number."""
    if is_empty(data):
        return TableKeys()
    if not isinstance(data, Entries) or (data.entries and all(k.text[:1].isdigit() for k, _ in data.entries)):
        return TableKeys(rows=data)
    rows = data.get("rows")
    strays = tuple(entry for entry in data.entries if entry[0].text[:1].isdigit())
    if not strays:
        return read_form(TableKeys, data, "a table", problems)
    message = 'this row is not under "rows:"'
    problems.append(error("unknown-key", message, strays[0][0].span, 'indent it further than "rows:"'))
    others = tuple(entry for entry in data.entries if not entry[0].text[:1].isdigit())
    keys = read_form(TableKeys, Entries(others, data.span), "a table", problems)
    if isinstance(rows, Items):
        return keys
    return replace(
        keys, rows=Entries((*(rows.entries if isinstance(rows, Entries) else ()), *strays), data.span)
    )
