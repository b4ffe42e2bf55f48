"""Rolls the fields of a generator, each on its own stream."""

from collections.abc import Iterable

from dicepress.model.data import Scalar
from dicepress.model.generator import Part, Unique
from dicepress.read.slots import parse_bare, parse_text
from dicepress.roll.frame import Frame, Scope
from dicepress.roll.operators import integer_in
from dicepress.roll.row_facts import with_own_facts
from dicepress.roll.rows import apply_pin
from dicepress.roll.unique import Ledger
from dicepress.slots import SlotError, name_key
from dicepress.values.value import EMPTY, Value, group_of, list_of, value_of


def roll_parts(parts: Iterable[Part], frame: Frame) -> dict[str, Value]:
    """Rolls the fields in order. They become names of the frame's scope."""
    values = {}
    for part in parts:
        key = name_key(part.name)
        values[key] = roll_part(part, frame)
        frame.scope.bind(key, values[key])
    return values


def roll_part(part: Part, outer: Frame) -> Value:
    outer.spend()
    frame = outer.into(name_key(part.name), span=part.span).in_secret(part.secret)
    step = frame.step("field", ".".join(frame.path))
    frame = with_unique(part.unique, frame.but(steps=step.steps))

    def roll(inner: Frame) -> Value:
        once = part.repeat is None and part.over is None
        return ((_roll_once(part, inner) or EMPTY) if once else _roll_list(part, inner)).as_secret(
            part.secret
        )

    step.value = apply_pin(frame, roll(frame), roll)
    return step.value


def roll_text(text: Scalar, frame: Frame) -> Value:
    return frame.but(span=text.span).evaluate(parse_text(text.text.strip())).trimmed()


def evaluate_option(source: Scalar, frame: Frame, *, testing: bool = False) -> Value:
    """The value of a key such as `repeat` or `if`."""
    frame = frame.but(span=source.span)
    try:
        return frame.evaluate(parse_bare(source.text, testing))
    except SlotError as fault:
        frame.fail(fault.message, fault.hint, fault.code)


def with_unique(unique: Unique | None, frame: Frame) -> Frame:
    """The frame with one more `unique` rule in force."""
    if unique is None:
        return frame

    def ids(names: tuple[Scalar, ...]) -> frozenset[str]:
        return frozenset(item.id for name in names if (item := frame.run.library.find(name.text, name.span)))

    frame = frame.but(exempt=(frame.exempt - ids(unique.only)) | ids(unique.exempt))
    if unique.everything or unique.only:
        key, run = frame.stream.key, frame.run
        ledger = Ledger(None if unique.everything else ids(unique.only), run.first_pass.get(key))
        frame.ledgers = (*frame.ledgers, run.ledgers.setdefault(key, ledger))
    return frame


def _roll_list(part: Part, frame: Frame) -> Value:
    through = evaluate_option(part.over or part.repeat or Scalar("1", part.span), frame)
    frame = frame.in_secret(through.secret)
    items = through.each() if part.over else ()
    count = len(items) if part.over else 1 if through.missing else integer_in(through, frame)
    values = []
    for index, inner in enumerate(frame.repeated(count)):
        names = {"index": value_of(index + 1)} | ({name_key(part.alias): items[index]} if items else {})
        secret = bool(items) and items[index].secret
        inner = inner.branch(f".{index + 1}", scope=Scope(frame.scope, names)).in_secret(secret)
        if (value := _roll_once(part, inner)) is not None:
            frame.count_length(value)
            values.append(apply_pin(inner, value, lambda again: _roll_once(part, again)).as_secret(secret))
    return list_of(value for value in values if value.text or value.fields or not value.secret).as_secret(
        through.secret
    )


def _roll_once(part: Part, frame: Frame) -> Value | None:
    """None if its condition is false. If the condition is secret, an empty secret instead."""
    if part.condition is None:
        return _roll_body(part, frame)
    verdict = evaluate_option(part.condition, frame, testing=True)
    if verdict.is_true:
        return _roll_body(part, frame.in_secret(verdict.secret)).as_secret(verdict.secret)
    return EMPTY.as_secret() if verdict.secret else None


def _roll_body(part: Part, frame: Frame) -> Value:
    if part.own_facts:
        frame = with_own_facts(frame)
    if part.items is not None:
        values = [(item, roll_part(item, frame)) for item in part.items]
        return list_of(value for item, value in values if value.text or not item.condition)
    if not part.fields:
        return roll_text(part.text, frame) if part.text else EMPTY
    frame = frame.but(scope=Scope(frame.scope))
    fields = roll_parts(part.fields, frame)
    return group_of(fields, roll_text(part.text, frame) if part.text else None)
