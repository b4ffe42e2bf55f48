"""Evaluates an expression: one function for each kind in `dicepress.slots.tree`."""

from collections.abc import Callable

from dicepress.dice.tree import COMPARISONS
from dicepress.model.diagnostic import did_you_mean, warning
from dicepress.model.generator import Generator
from dicepress.read.slots import read_slot
from dicepress.read.variants.variant import variable_named
from dicepress.roll.conditions import from_list
from dicepress.roll.draws import draw_in_full
from dicepress.roll.frame import Frame, Scope
from dicepress.roll.generators import roll_generator
from dicepress.roll.join_markdown import join_markdown
from dicepress.roll.modifiers import modify, roll_dice
from dicepress.roll.names import look_up, member
from dicepress.roll.operators import calculate, compare
from dicepress.roll.repeated_draws import draw_one_of, draw_several
from dicepress.roll.row_facts import NO_ROW_FITS
from dicepress.roll.wording import agree_with, with_count
from dicepress.slots import Expr, Slot, SlotError, name_key, split
from dicepress.slots.labels import stream_label
from dicepress.slots.tree import SHARES_COUNTS
from dicepress.values.value import EMPTY, Value, list_of, placeholder, value_of


def evaluate(expr: Expr, frame: Frame) -> Value:
    return _KINDS[expr.kind](expr, frame)


def _text(expr: Expr, frame: Frame) -> Value:
    if len(expr.parts) < 2:
        return evaluate(expr.parts[0], frame) if expr.parts else EMPTY
    values = [evaluate(part, frame) for part in expr.parts]
    pieces = list(zip(values, expr.parts, strict=True))
    printing = [value for value, part in pieces if not part.prints_nothing()]
    if len(printing) == 1:
        return printing[0]
    frame.refuse_long(sum(len(value.text) for value in values))
    text = open_text = join_markdown((value.text, part.kind != "words") for value, part in pieces)
    if any(value.open_text != value.text for value in values):
        open_text = join_markdown((value.open_text, part.kind != "words") for value, part in pieces)
    secret = any(value.secret for value in values) and not open_text.strip(" \t\n")
    return Value(text, open_text).as_secret(secret)


def _secret(expr: Expr, frame: Frame) -> Value:
    inner = frame.but(secret=True) if expr.text == SHARES_COUNTS else frame.in_secret()
    return _text(expr, inner).as_secret()


def _slot(expr: Expr, frame: Frame) -> Value:
    frame.spend()
    if label := stream_label(expr.text):
        frame = frame.but(stream=frame.next_stream(label), counts={})
    value = frame.count_length(evaluate(expr.parts[0], frame))
    if value.missing:
        message = f"${{{expr.text}}} has no value here, so it reads as {value.text}"
        hint = "check its spelling, or give it a value in a field or parameter above"
        frame.run.problems[
            warning("missing-value", message, frame.span, _near_field(expr, frame) or hint)
        ] = None
    return value


def _near_field(slot: Expr, frame: Frame) -> str:
    """A hint for a slot such as `${hex.terain}`."""
    for expr in slot.walk():
        named = expr.kind == "member" and expr.parts[0].kind == "name"
        owner = frame.scope.find(name_key(expr.parts[0].text), callers=True) if named else None
        if owner and owner.fields and expr.text not in owner.fields:
            return did_you_mean(expr.text, owner.fields) or "its fields are: " + ", ".join(owner.fields)
    return ""


def _fault(expr: Expr, frame: Frame) -> Value:
    try:
        return evaluate(
            read_slot(next(piece for piece in split(expr.text) if isinstance(piece, Slot))), frame
        )
    except SlotError as fault:
        frame.fail(fault.message, fault.hint, fault.code)


def _reference(expr: Expr, frame: Frame) -> Value:
    """A name, an id or a call, with any clauses."""
    clauses = expr.clauses()
    core = expr.parts[0] if clauses else expr
    if core.kind not in ("name", "id", "call"):
        return from_list(evaluate(core, frame), clauses, frame)
    found, secret = look_up(core, frame)
    frame = frame.in_secret(secret)
    if isinstance(found, Generator):
        given = {part.text: evaluate(part.parts[0], frame) for part in core.parts if part.kind == "argument"}
        found = roll_generator(found, given, frame)
    if isinstance(found, Value):
        return (from_list(found, clauses, frame) if clauses else found).as_secret(secret)
    if core.kind == "call":
        names = {part.text: evaluate(part.parts[0], frame) for part in core.parts}
        frame = frame.but(scope=Scope(frame.scope, names))
    return (draw_in_full(frame.run.library.row_set(found), clauses, frame) or EMPTY).as_secret(
        secret or found.secret
    )


def _member(expr: Expr, frame: Frame) -> Value:
    """In prose, `${inn.keeper}` is the keeper of the inn that `::roll[inn]` prints."""
    owner, printed = expr.parts[0], frame.run.printed
    if variable_named(expr) and frame.run.library.project.variable_choices:
        found, _ = look_up(owner, frame)
        if isinstance(found, Value) and found.missing:
            return frame.run.library.variable(expr.text) or placeholder(expr.text)
    if printed and not frame.trail and owner.kind == "name":
        found, _ = look_up(owner, frame)
        if isinstance(found, Generator):
            return member(printed(found.id), expr.text, frame)
    return member(evaluate(owner, frame), expr.text, frame)


def _remember(expr: Expr, frame: Frame) -> Value:
    value = evaluate(expr.parts[0], frame)
    for scope in (frame.scope, frame.memory):
        scope.bind(expr.text, value.as_secret(frame.counted_apart), in_secret=frame.secret)
    return EMPTY if expr.kind == "let" else value


def _modify(expr: Expr, frame: Frame) -> Value:
    if expr.text == "secret":
        return evaluate(expr.parts[0], frame.in_secret()).as_secret()
    value = evaluate(expr.parts[0], frame)
    return (
        agree_with(value, evaluate(expr.parts[1], frame))
        if expr.parts[1:]
        else modify(expr.text, value, frame)
    )


def _sign(expr: Expr, frame: Frame) -> Value:
    comparing = expr.text in COMPARISONS or expr.text in ("has", "in")
    testing = comparing and frame.candidate is not None
    left = evaluate(expr.parts[0], frame.but(own_names_first=False) if testing else frame)
    right = evaluate(expr.parts[1], frame.but(own_names_first=True) if testing else frame)
    if comparing:
        value = value_of((testing and right.missing) or compare(expr.text, left, right))
    elif expr.text == "x" and (right.number is None or right.fields):
        value = with_count(left, right)
    else:
        value = calculate("*" if expr.text == "x" else expr.text, left, right, frame)
    return value.as_secret(left.secret or right.secret)


def _logic(expr: Expr, frame: Frame) -> Value:
    """`or` stops at the first operand that holds, and `and` at the first that does not."""
    secret, value = False, EMPTY
    for part in expr.parts:
        has_fallback = expr.kind == "or" and part is not expr.parts[-1]
        value = (_maybe_empty if has_fallback else evaluate)(part, frame.in_secret(secret))
        secret = secret or value.secret
        if value.is_true == (expr.kind == "or"):
            break
    return value.as_secret(secret)


def _maybe_empty(expr: Expr, frame: Frame) -> Value:
    """Evaluates what has an `or` after it, where a draw that no row fits is provided for."""
    problems, before = frame.run.problems, len(frame.run.problems)
    value = evaluate(expr, frame)
    if len(problems) > before and not value.is_true:
        for problem in [each for each in list(problems)[before:] if each.code == NO_ROW_FITS]:
            del problems[problem]
    return value


def _not(expr: Expr, frame: Frame) -> Value:
    value = evaluate(expr.parts[0], frame)
    return value_of(not value.is_true).as_secret(value.secret)


def _if(expr: Expr, frame: Frame) -> Value:
    verdict = evaluate(expr.parts[0], frame)
    branch = expr.parts[1:2] if verdict.is_true else expr.parts[2:]
    return (evaluate(branch[0], frame.in_secret(verdict.secret)) if branch else EMPTY).as_secret(
        verdict.secret
    )


_KINDS: dict[str, Callable[[Expr, Frame], Value]] = {
    "words": lambda expr, _: Value(expr.text, expr.text),
    "text": _text,
    "slot": _slot,
    "secret": _secret,
    "fault": _fault,
    "dice": lambda expr, frame: roll_dice(expr.text, frame),
    "name": _reference,
    "id": _reference,
    "call": _reference,
    "draw": _reference,
    "member": _member,
    "remember": _remember,
    "let": _remember,
    "modify": _modify,
    "sign": _sign,
    "and": _logic,
    "or": _logic,
    "not": _not,
    "if": _if,
    "list": lambda expr, frame: list_of([frame.count_length(evaluate(part, frame)) for part in expr.parts]),
    "choice": lambda expr, frame: evaluate(frame.next_stream("one of").choice(expr.parts), frame),
    "one": draw_one_of,
    "several": draw_several,
    "more": draw_several,
}
