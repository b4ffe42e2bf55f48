"""One draw from a table or a record list, with its clauses."""

from dicepress.model.table import Table
from dicepress.roll.conditions import candidate_evaluator, selected
from dicepress.roll.frame import Frame
from dicepress.roll.operators import integer_in
from dicepress.roll.row_choice import RollOptions, choose_rows
from dicepress.roll.row_facts import state_facts
from dicepress.roll.row_sets import RowSet
from dicepress.roll.rows import as_one_result, roll_rows
from dicepress.slots import Expr
from dicepress.values.value import EMPTY, Value, list_of, value_of

TakenRows = set[tuple[int | None, int]]
"""The column and row of each earlier draw that this one must differ from."""

_OPERANDS = ("plus", "minus", "with", "at", "by")


class _SecretConditionError(Exception):
    """A `where` turned out to depend on a secret, so the draw must be made again as a secret draw."""


def draw(
    row_set: RowSet, clauses: dict[str, Expr], frame: Frame, taken: TakenRows | None = None
) -> Value | None:
    """None if no row fits. The rows drawn are added to `taken`."""
    given = {word: _operand(word, clauses[word], frame) for word in _OPERANDS if word in clauses}
    given = {word: value for word, value in given.items() if not value.missing}
    secret = row_set.item.secret or any(value.secret for value in given.values())
    try:
        value = _draw(row_set, clauses, given, frame.in_secret(secret), taken)
    except _SecretConditionError:
        secret, value = True, _draw(row_set, clauses, given, frame.in_secret(), taken) or EMPTY
    return value and value.as_secret(secret)


def draw_in_full(row_set: RowSet, clauses: dict[str, Expr], frame: Frame) -> Value | None:
    """As many draws as the table says to make. A slot that counts its own draws uses `draw`."""
    table = row_set.item
    if not isinstance(table, Table) or table.rolls == 1 or {"at", "all", "sorted"} & set(clauses):
        return draw(row_set, clauses, frame)
    taken = TakenRows() if table.different else None
    drawn = [value for _ in range(table.rolls) if (value := draw(row_set, clauses, frame, taken))]
    return as_one_result(drawn).as_secret(table.secret) if drawn else None


def _operand(word: str, expr: Expr, frame: Frame) -> Value:
    return value_of(expr.text) if word == "with" and expr.kind == "dice" else frame.evaluate(expr)


def _draw(
    row_set: RowSet, clauses: dict[str, Expr], given: dict[str, Value], outer: Frame, taken: TakenRows | None
) -> Value | None:
    item = row_set.item
    frame = outer.but(stream=outer.next_stream(item.id.lower()), counts={})
    if "all" in clauses or "sorted" in clauses:
        return _draw_all(row_set, clauses, frame)
    if "at" in given and not (isinstance(item, Table) and given["at"].number is not None):
        return _draw_named(row_set, given["at"], frame)
    if not isinstance(item, Table) and given:
        hint = f'choose records with "where", as in ${{{item.id} where level <= 2}}'
        frame.fail(f'"{next(iter(given))}" needs dice, and the records "{item.id}" have none', hint)
    options = _roll_options(given, frame)
    apart = "apart" in clauses or (
        isinstance(item, Table) and item.apart and not {"together", "at"} & set(clauses)
    )
    if not apart or len(row_set.keys) < 2:
        return _draw_once(row_set, clauses, options, frame, taken, None)
    cells = {}
    for column, key in enumerate(row_set.keys):
        if (
            cell := _draw_once(row_set, clauses, options, frame.branch(f"column {key}"), taken, column)
        ) is None:
            return None
        cells[key] = cell
    return row_set.assemble(cells)


def _draw_named(row_set: RowSet, wanted: Value, frame: Frame) -> Value | None:
    """The row that `at` names, or else the one at that position."""
    row, number = row_set.named(wanted.plain), wanted.number
    if row is None and isinstance(number, int) and 0 < number <= len(row_set.item.rows):
        row = number - 1
    if row is None and (problem := frame.run.unlisted.get(wanted.plain)):
        frame.run.problems[problem] = None
    if row is None:
        return None
    state_facts(row_set, (row,), frame)
    return roll_rows(row_set, (row,), frame)


def _roll_options(given: dict[str, Value], frame: Frame) -> RollOptions:
    numbers = {word: integer_in(value, frame) for word, value in given.items() if word != "with"}
    modified = "plus" in numbers or "minus" in numbers
    bonus = numbers.get("plus", 0) - numbers.get("minus", 0) if modified else None
    return RollOptions(given.get("with", EMPTY).plain, bonus, numbers.get("at"), numbers.get("by"))


def _draw_once(
    row_set: RowSet,
    clauses: dict[str, Expr],
    options: RollOptions,
    frame: Frame,
    taken: TakenRows | None,
    column: int | None,
) -> Value | None:
    test = candidate_evaluator(clauses["where"], frame) if "where" in clauses else None

    def fits(row: int) -> bool:
        if (taken and (column, row) in taken) or ("more" in clauses and row_set.rolls_more(row)):
            return False
        verdict = test(row_set.candidate(row)) if test else None
        if verdict and verdict.secret and not (frame.counted_apart or row_set.item.rows[row].secret):
            raise _SecretConditionError
        return verdict is None or verdict.is_true

    row_test = fits if test or taken is not None else None
    chosen = choose_rows(row_set, frame, options, (row_set.item.id, column), row_test, is_further=bool(taken))
    if chosen is None:
        return None
    if taken is not None:
        taken.update((column, row) for row in chosen.rows)
    details = chosen.details if column is None else {**chosen.details, "column": row_set.keys[column]}
    if chosen.rows:
        return roll_rows(row_set, chosen.rows, frame, column, **details)
    step = frame.step("table" if row_set.lookup else "records", row_set.item.id, **details, rows=[])
    if isinstance(row_set.item, Table) and not row_set.item.allow_gaps:
        step.value = value_of(f"(nothing on a roll of {details['roll']})")
    return step.value


def _draw_all(row_set: RowSet, clauses: dict[str, Expr], frame: Frame) -> Value:
    chosen = selected(map(row_set.candidate, range(len(row_set.item.rows))), clauses, frame)
    return list_of(
        roll_rows(row_set, (row,), inner.branch(f"row {row}").in_secret(secret)).as_secret(secret)
        for (row, secret), inner in zip(chosen, frame.repeated(len(chosen)), strict=True)
    )
