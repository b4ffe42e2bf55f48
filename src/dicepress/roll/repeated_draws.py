"""Several draws at once: `3 of omen`, `2 different places`, `one of places` and `2 more`."""

from collections.abc import Callable

from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.roll.draws import TakenRows, draw
from dicepress.roll.frame import Frame
from dicepress.roll.names import look_up, member
from dicepress.roll.operators import integer_in
from dicepress.roll.row_choice import ATTEMPTS
from dicepress.roll.rows import apply_pin
from dicepress.slots import Expr
from dicepress.values.value import EMPTY, Value, list_of

Source = Callable[[Frame], Value | None]
"""Gives the next result, or None when there are no more."""


def draw_several(expr: Expr, frame: Frame) -> Value:
    number = frame.evaluate(expr.parts[0])
    frame = frame.in_secret(number.secret)
    count = 1 if number.missing else integer_in(number, frame)
    source = (
        _more(frame) if expr.kind == "more" else _source_of(expr.parts[1], frame, expr.text == "different")
    )
    drawn = []
    for inner in frame.repeated(count):
        if (value := source(inner)) is None:
            break
        drawn.append((inner, frame.count_length(value)))
    return list_of(apply_pin(inner, value, source) for inner, value in drawn).as_secret(number.secret)


def draw_one_of(expr: Expr, frame: Frame) -> Value:
    return _source_of(expr.parts[0], frame, different=False)(frame) or EMPTY


def _more(frame: Frame) -> Source:
    row_set = frame.run.library.row_set_with_id(frame.trail[-1] if frame.trail else "")
    if row_set is None:
        frame.fail('"more" rolls its own table again, and this is not in a table', "write ${2 different ID}")
    taken: TakenRows = set()
    return lambda inner: draw(row_set, {"more": Expr("clause", "more")}, inner, taken)


def _source_of(what: Expr, frame: Frame, different: bool) -> Source:
    """Gives rows if `what` is a table, items if it is a list, and otherwise a new roll of `what`."""
    core, keys = what, list[str]()
    while core.kind == "member":
        core, keys = core.parts[0], [core.text, *keys]
    clauses = core.clauses()
    core = core.parts[0] if clauses else core
    if core.kind not in ("name", "id") or "all" in clauses or "sorted" in clauses:
        return _from_expression(what, different)
    found, secret = look_up(core, frame)
    if not isinstance(found, Table | RecordSet):
        return _from_expression(what, different)
    row_set, taken = frame.run.library.row_set(found), TakenRows() if different else None

    def from_row_set(inner: Frame) -> Value | None:
        value = draw(row_set, clauses, inner.in_secret(secret), taken)
        for key in keys:
            value = value and member(value, key, inner)
        return value and value.as_secret(secret)

    return from_row_set


def list_label(what: Expr) -> str:
    """The label of the stream that draws from a list."""
    names = () if what.kind == "list" else (expr.text for expr in what.walk() if expr.kind == "name")
    return "of " + next(iter(names), "list").lower()


def _from_expression(what: Expr, different: bool) -> Source:
    label = list_label(what)
    listed: list[Value] | None = None
    seen: set[tuple[bool, str]] = set()
    secret = False

    def from_expression(inner: Frame) -> Value | None:
        nonlocal listed, secret
        for _ in range(ATTEMPTS):
            if listed is not None:
                break
            stated_before = list(inner.facts.statements)
            value = inner.evaluate(what)
            if value.items is not None and what.kind != "several":
                listed, secret = list(value.each()), value.secret
            elif not different or (value.secret, value.plain.lower()) not in seen:
                seen.add((value.secret, value.plain.lower()))
                return value
            else:
                inner.facts.statements = stated_before
        if not listed:
            return EMPTY.as_secret() if secret and not different else None
        index = inner.in_secret(secret).next_stream(label).below(len(listed))
        return listed.pop(index) if different else listed[index]

    return from_expression
