"""One draw from a table or a record list, with its clauses."""

from dicepress.model.table import Table
from dicepress.roll.conditions import judge, selected
from dicepress.roll.decks import Deck
from dicepress.roll.frame import Frame
from dicepress.roll.landing import Manner, land
from dicepress.roll.operators import whole_in
from dicepress.roll.rows import roll_rows
from dicepress.roll.value import EMPTY, Value, list_of, value_of
from dicepress.slots import Expr

Taken = set[tuple[int | None, int]]
"""The column and row of each earlier draw that this one must differ from."""

_OPERANDS = ("plus", "minus", "with", "at", "by")


class _SecretConditionError(Exception):
    """A `where` has turned out to rest on a secret, so the draw must be made again as one."""


def draw(deck: Deck, clauses: dict[str, Expr], frame: Frame, taken: Taken | None = None) -> Value | None:
    """None if no row fits. The rows drawn are added to `taken`."""
    given = {word: _operand(word, clauses[word], frame) for word in _OPERANDS if word in clauses}
    given = {word: value for word, value in given.items() if not value.missing}
    secret = deck.item.secret or any(value.secret for value in given.values())
    try:
        value = _draw(deck, clauses, given, frame.in_secret(secret), taken)
    except _SecretConditionError:
        secret, value = True, _draw(deck, clauses, given, frame.in_secret(), taken) or EMPTY
    return value and value.as_secret(secret)


def _operand(word: str, expr: Expr, frame: Frame) -> Value:
    return value_of(expr.text) if word == "with" and expr.kind == "dice" else frame.evaluate(expr)


def _draw(
    deck: Deck, clauses: dict[str, Expr], given: dict[str, Value], outer: Frame, taken: Taken | None
) -> Value | None:
    item = deck.item
    frame = outer.but(stream=outer.next_stream(item.id.lower()), counts={})
    if "all" in clauses or "sorted" in clauses:
        return _every(deck, clauses, frame)
    if "at" in given and not (isinstance(item, Table) and given["at"].number is not None):
        row, number = deck.named(given["at"].plain), given["at"].number
        if row is None and isinstance(number, int) and 0 < number <= len(item.rows):
            row = number - 1
        return None if row is None else roll_rows(deck, (row,), frame)
    if not isinstance(item, Table) and given:
        hint = f'choose records with "where", as in ${{{item.id} where level <= 2}}'
        frame.fail(f'"{next(iter(given))}" needs dice, and the records "{item.id}" have none', hint)
    manner = _manner(given, frame)
    apart = "apart" in clauses or (
        isinstance(item, Table) and item.apart and not {"together", "at"} & set(clauses)
    )
    if not apart or len(deck.keys) < 2:
        return _one(deck, clauses, manner, frame, taken, None)
    cells = {}
    for column, key in enumerate(deck.keys):
        if (cell := _one(deck, clauses, manner, frame.branch(f"column {key}"), taken, column)) is None:
            return None
        cells[key] = cell
    return deck.assemble(cells)


def _manner(given: dict[str, Value], frame: Frame) -> Manner:
    numbers = {word: whole_in(value, frame) for word, value in given.items() if word != "with"}
    modified = "plus" in numbers or "minus" in numbers
    bonus = numbers.get("plus", 0) - numbers.get("minus", 0) if modified else None
    return Manner(given.get("with", EMPTY).plain, bonus, numbers.get("at"), numbers.get("by"))


def _one(
    deck: Deck,
    clauses: dict[str, Expr],
    manner: Manner,
    frame: Frame,
    taken: Taken | None,
    column: int | None,
) -> Value | None:
    test = judge(clauses["where"], frame) if "where" in clauses else None

    def fits(row: int) -> bool:
        if (taken and (column, row) in taken) or ("more" in clauses and deck.says_more(row)):
            return False
        verdict = test(deck.candidate(row)) if test else None
        if verdict and verdict.secret and not (frame.counted_apart or deck.item.rows[row].secret):
            raise _SecretConditionError
        return verdict is None or verdict.holds

    landing = land(deck, frame, manner, (deck.item.id, column), fits if test or taken is not None else None)
    if landing is None:
        return None
    if taken is not None:
        taken.update((column, row) for row in landing.rows)
    facts = landing.facts if column is None else {**landing.facts, "column": deck.keys[column]}
    if landing.rows:
        return roll_rows(deck, landing.rows, frame, column, **facts)
    step = frame.step("table" if deck.lookup else "records", deck.item.id, **facts, rows=[])
    if isinstance(deck.item, Table) and not deck.item.allow_gaps:
        step.value = value_of(f"(nothing on a roll of {facts['roll']})")
    return step.value


def _every(deck: Deck, clauses: dict[str, Expr], frame: Frame) -> Value:
    chosen = selected(map(deck.candidate, range(len(deck.item.rows))), clauses, frame)
    return list_of(
        roll_rows(deck, (row,), inner.branch(f"row {row}").in_secret(secret)).as_secret(secret)
        for (row, secret), inner in zip(chosen, frame.repeated(len(chosen)), strict=True)
    )
