"""Rolls the text of rows, and puts the author's pins in place of results. A pin may itself name a row."""

from collections.abc import Callable
from dataclasses import replace

from dicepress.read.slots import parse_text
from dicepress.roll.facts import Statement
from dicepress.roll.frame import Frame
from dicepress.roll.row_facts import state_facts
from dicepress.roll.row_sets import Cell, RowSet, referring_to
from dicepress.roll.unique import REROLLED
from dicepress.slots.pins import reroll_number
from dicepress.values.plain_text import plain_line
from dicepress.values.value import Value, joined


def roll_rows(
    row_set: RowSet, rows: tuple[int, ...], frame: Frame, column: int | None = None, /, **details: object
) -> Value:
    """The rows that one roll gave, or one column of them. `details` are for the trace."""
    step = frame.step(
        "table" if row_set.lookup else "records", row_set.item.id, **details, rows=[n + 1 for n in rows]
    )
    values: list[Value] = []
    for row in rows:
        source = row_set.item.rows[row]
        inner = frame.in_secret(source.secret).inside(row_set.item.id, step, span=source.span)
        inner = inner.branch(f"row {len(values)}") if values else inner
        cells = row_set.cells(row)
        rolled = {
            cell.key: _roll_cell(row_set, cell, inner)
            for cell in (cells if column is None else [cells[column]])
        }
        value = row_set.assemble(rolled) if column is None else rolled[cells[column].key]
        values.append(value.as_secret(source.secret))
    step.value = as_one_result(values)
    return step.value


def as_one_result(rows: list[Value]) -> Value:
    return rows[0] if len(rows) == 1 else replace(joined(rows, _join_rows), items=tuple(rows))


def _join_rows(texts: list[str]) -> str:
    """Rows that came up together, joined in a way that suits any language."""
    closed = (text if plain_line(text).endswith(tuple(".!?:,;…")) else f"{text};" for text in texts[:-1])
    return " ".join([*closed, *texts[-1:]])


def _roll_cell(row_set: RowSet, cell: Cell, row: Frame) -> Value:
    """A record's fields see those before them. The only cell of a row has no path of its own."""

    def roll(frame: Frame) -> Value:
        return referring_to(frame.evaluate(cell.content).trimmed(), cell.refers_to).as_secret(cell.secret)

    if row_set.lookup and len(row_set.keys) == 1:
        return roll(row)
    frame = row.into(cell.key).in_secret(cell.secret)
    value = referring_to(apply_pin(frame, roll(frame), roll), cell.refers_to)
    if not row_set.lookup:
        row.scope.bind(cell.key, value)
    return value


def apply_pin(frame: Frame, rolled: Value, again: Callable[[Frame], Value | None]) -> Value:
    """The pin for this path, or else `rolled`. Callers roll in any case, so that later rolls stay put."""
    pin = frame.run.pins.get(frame.path)
    if pin is None:
        return rolled
    frame.run.pinned[frame.path] = frame.secret or rolled.secret
    dotted, number = ".".join(frame.path), reroll_number(pin.text)
    step = frame.step("pin", dotted)
    pin_frame = frame.branch(f"pin {dotted} {number or 0}", rank=max(frame.rank, REROLLED), steps=step.steps)
    withdrawn = frame.facts.withdraw(frame.path)
    if number is None:
        value = pin_frame.but(span=pin.span).evaluate(parse_text(pin.text.strip()))
        step.value = _in_place_of(rolled, value, pin_frame, frame.rank, withdrawn).as_secret(rolled.secret)
    elif number and (rerolled := again(pin_frame)):
        step.value = rerolled
    else:
        frame.facts.statements += withdrawn
        step.value = rolled
    return step.value


def _in_place_of(rolled: Value, value: Value, frame: Frame, rank: int, withdrawn: list[Statement]) -> Value:
    """Text that names a row brings that row's fields and facts.

    Any other text keeps the other fields that were rolled, if there are any, and with them their facts.
    """
    if value.fields or value.items is not None:
        return value
    row_set = frame.run.library.row_set_with_id(rolled.source)
    if row_set and (row := row_set.named(value.plain)) is not None:
        for ledger in frame.ledgers:
            ledger.note((row_set.item.id, None), [row], rank)
        state_facts(row_set, (row,), frame)
        return roll_rows(row_set, (row,), frame)
    if len(rolled.fields) > 1:
        frame.facts.statements += withdrawn
    same = {key: value for key, field in rolled.fields.items() if field.text == rolled.text}
    fields = {key: field for key, field in {**rolled.fields, **same}.items() if key != "plural"}
    return replace(value, fields=fields)
