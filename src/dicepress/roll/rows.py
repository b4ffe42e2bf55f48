"""Rolls the text of rows, and puts the author's pins in place of results. A pin may itself name a row."""

from collections.abc import Callable
from dataclasses import replace

from dicepress.read.slots import parse_text
from dicepress.roll.decks import Cell, Deck, referring
from dicepress.roll.frame import Frame
from dicepress.roll.plain import bare
from dicepress.roll.unique import REROLLED
from dicepress.roll.value import Value, joined
from dicepress.slots.pins import reroll_number


def roll_rows(
    deck: Deck, rows: tuple[int, ...], frame: Frame, column: int | None = None, /, **facts: object
) -> Value:
    """The rows that one roll gave, or one column of them. `facts` are for the trace."""
    step = frame.step(
        "table" if deck.lookup else "records", deck.item.id, **facts, rows=[n + 1 for n in rows]
    )
    values: list[Value] = []
    for row in rows:
        source = deck.item.rows[row]
        inner = frame.in_secret(source.secret).inside(deck.item.id, step, span=source.span)
        inner = inner.branch(f"row {len(values)}") if values else inner
        cells = deck.cells(row)
        rolled = {
            cell.key: _roll_cell(deck, cell, inner) for cell in (cells if column is None else [cells[column]])
        }
        value = deck.assemble(rolled) if column is None else rolled[cells[column].key]
        values.append(value.as_secret(source.secret))
    step.value = values[0] if len(values) == 1 else replace(joined(values, _run_on), items=tuple(values))
    return step.value


def _run_on(texts: list[str]) -> str:
    """Rows that came up together, joined in a way that suits any language."""
    closed = (text if bare(text).endswith(tuple(".!?:,;…")) else f"{text};" for text in texts[:-1])
    return " ".join([*closed, *texts[-1:]])


def _roll_cell(deck: Deck, cell: Cell, row: Frame) -> Value:
    """A record's fields see those before them. The only cell of a row has no path of its own."""

    def roll(frame: Frame) -> Value:
        return referring(frame.evaluate(cell.content).trimmed(), cell.refers_to).as_secret(cell.secret)

    if deck.lookup and len(deck.keys) == 1:
        return roll(row)
    frame = row.into(cell.key).in_secret(cell.secret)
    value = referring(settle(frame, roll(frame), roll), cell.refers_to)
    if not deck.lookup:
        row.scope.bind(cell.key, value)
    return value


def settle(frame: Frame, rolled: Value, again: Callable[[Frame], Value | None]) -> Value:
    """`rolled`, unless the frame's path is pinned. It is rolled all the same, so that nothing else moves."""
    pin = frame.run.pins.get(frame.path)
    if pin is None:
        return rolled
    frame.run.pinned[frame.path] = frame.secret or rolled.secret
    dotted, number = ".".join(frame.path), reroll_number(pin.text)
    step = frame.step("pin", dotted)
    aside = frame.branch(f"pin {dotted} {number or 0}", rank=max(frame.rank, REROLLED), steps=step.steps)
    if number is None:
        value = aside.but(span=pin.span).evaluate(parse_text(pin.text.strip()))
        step.value = _in_place_of(rolled, value, aside, frame.rank).as_secret(rolled.secret)
    else:
        step.value = (again(aside) if number else None) or rolled
    return step.value


def _in_place_of(rolled: Value, value: Value, frame: Frame, rank: int) -> Value:
    """Text that names a row brings that row's fields. Any other text keeps the fields that were rolled."""
    if value.fields or value.items is not None:
        return value
    deck = frame.run.library.deck_called(rolled.source)
    if deck and (row := deck.named(value.plain)) is not None:
        for ledger in frame.ledgers:
            ledger.note((deck.item.id, None), [row], rank)
        return roll_rows(deck, (row,), frame)
    same = {key: value for key, field in rolled.fields.items() if field.text == rolled.text}
    fields = {key: field for key, field in {**rolled.fields, **same}.items() if key != "plural"}
    return replace(value, fields=fields)
