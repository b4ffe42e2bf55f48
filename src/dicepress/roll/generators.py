"""Rolls a generator: its parameters, its fields, its map, and then its text."""

from collections.abc import Iterable, Mapping
from functools import partial

from dicepress.maps import roll_map
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError, warning
from dicepress.model.generator import Generator, Part
from dicepress.read.slots import parse_text
from dicepress.read.values import title_from
from dicepress.roll.fields import roll_part, roll_parts, roll_text, with_unique
from dicepress.roll.frame import Frame
from dicepress.roll.join_markdown import markdown_list
from dicepress.roll.map_context import FrameMapContext
from dicepress.roll.row_facts import with_own_facts
from dicepress.roll.rows import apply_pin
from dicepress.slots import Expr, name_key
from dicepress.slots.resolve import unknown_parameter
from dicepress.slots.tree import WORDINGS
from dicepress.values.value import EMPTY, Value, group_of, joined, list_of, value_of


def roll_generator(generator: Generator, given: Mapping[str, Value], outer: Frame) -> Value:
    outer = outer.in_secret(generator.secret)
    step = outer.step("generator", generator.id)
    stream = outer.next_stream(generator.id.lower())
    frame = outer.inside(generator.id, step, called=True, stream=stream, counts={}, span=generator.span)
    frame = with_unique(generator.unique, with_own_facts(frame) if generator.own_facts else frame)
    fields = _parameters(generator, given, frame, outer) | roll_parts(generator.fields, frame)
    text: Value | None = None
    if generator.map:
        drawn = roll_map(generator.map, FrameMapContext(generator, frame))
        offered = group_of(drawn.fields).fields
        for key, value in offered.items():
            frame.scope.bind(key, value)
        fields, text = {**fields, **offered}, value_of(drawn.text)
        if not (outer.trail or (frame.secret and frame.run.audience == "players")):
            frame.run.extra.update(drawn.extra)
    if generator.template:
        from dicepress.roll.generator_templates import fill_template

        text = fill_template(generator, generator.template, fields, frame)
    elif generator.text:
        text = roll_text(generator.text, frame)
    step.value = group_of(fields, text or _labelled_fields(generator.fields, fields)).as_secret(
        generator.secret
    )
    return step.value


def label_of(part: Part) -> str:
    return part.label or title_from(part.name)


def takes_list(parameter: Part) -> bool:
    """Whether its default can be seen to be a list without rolling it."""
    if parameter.items is not None or parameter.repeat or parameter.over:
        return True
    expr = parse_text(parameter.text.text.strip() if parameter.text else "")
    while expr.kind in ("text", "slot") or (expr.kind == "modify" and expr.text in WORDINGS):
        if len(expr.parts) != 1:
            return False
        expr = expr.parts[0]
    return expr.kind in ("several", "list") or "all" in expr.clauses()


def _split_if_list(parameter: Part, value: Value) -> Value:
    """Text that is given for a list is split at its commas."""
    if value.items is not None or value.fields or value.text != value.open_text or not takes_list(parameter):
        return value
    return list_of(value_of(item.strip()) for item in value.text.split(",") if item.strip())


def _listed_values(parameter: Part) -> list[str]:
    """The choices of a default such as `${one of "scout", "caster"}`. None of any other default."""
    choice = _innermost(parse_text(parameter.text.text.strip() if parameter.text else ""))
    options = [_innermost(each) for each in choice.parts] if choice.kind == "choice" else []
    return [each.text for each in options] if all(each.kind == "words" for each in options) else []


def _innermost(expr: Expr) -> Expr:
    return _innermost(expr.parts[0]) if expr.kind in ("text", "slot") and len(expr.parts) == 1 else expr


def _note_if_unlisted(parameter: Part, value: Value, frame: Frame) -> None:
    listed = _listed_values(parameter)
    if listed and value.plain.casefold() not in map(str.casefold, listed):
        message = f'{parameter.name} is set to "{value.plain}", and no row has that name'
        hint = f"set it to one of: {', '.join(listed)}"
        frame.run.unlisted[value.plain] = warning("missing-value", message, parameter.span, hint)


def _parameters(
    generator: Generator, given: Mapping[str, Value], frame: Frame, caller: Frame
) -> dict[str, Value]:
    known = [name_key(part.name) for part in generator.parameters]
    if problems := [problem for key in given if (problem := unknown_parameter(generator, key, caller.span))]:
        raise ProblemError(*problems)
    for key, part in zip(known, generator.parameters, strict=True):
        setting = frame.run.settings.get((generator.id, key))
        if key in given and not given[key].missing and (caller.trail or setting is None):
            value = apply_pin(frame.into(key), _split_if_list(part, given[key]), lambda _: None).as_secret(
                part.secret
            )
        elif setting is not None:
            value = _split_if_list(part, roll_text(Scalar(setting, part.span), frame.into(key))).as_secret(
                part.secret
            )
        else:
            value = roll_part(part, frame)
        if setting is not None or (key in given and not caller.trail):
            _note_if_unlisted(part, value, frame)
        frame.scope.bind(key, value)
    return {key: frame.value_named(key) or EMPTY for key in known}


def _labelled_fields(parts: Iterable[Part], fields: Mapping[str, Value]) -> Value:
    """Each field after its label. A group with no text of its own lists its fields below."""
    lines = []
    for part in parts:
        value, label = fields[name_key(part.name)], f"**{label_of(part)}:**"
        nested = (
            bool(part.fields) and not part.text and all(name_key(f.name) in value.fields for f in part.fields)
        )
        if nested:
            value = _labelled_fields(part.fields, value.fields).as_secret(value.secret)
        lines.append(joined([value], partial(_with_label, label, nested)))
    return joined(lines, markdown_list)


def _with_label(label: str, nested: bool, texts: list[str]) -> str:
    below = nested or any("\n" in text or text.startswith(("- ", "1. ")) for text in texts)
    return "".join(label + ("\n" if below else " ") + text for text in texts)
