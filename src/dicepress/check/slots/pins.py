"""Finds pins that match nothing."""

from collections.abc import Iterator

from dicepress.check.slots.shapes import Shape
from dicepress.check.slots.slot_index import SlotIndex
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error
from dicepress.model.generator import Generator
from dicepress.model.project import Rollable
from dicepress.slots.pins import parse_pin_key, reroll_number
from dicepress.slots.resolve import ambiguous_reference, resolve, unknown_reference


def check_pins(slot_index: SlotIndex) -> Iterator[tuple[str, Diagnostic]]:
    """Pairs of the id that a pin is on, or "" if that is unknown, and a problem."""
    project = slot_index.project
    for typed, value in project.pins.items():
        key = parse_pin_key(typed)
        found = resolve(project, key.root)
        if len(found) > 1:
            yield "", ambiguous_reference(key.root, found, value.span)
        elif not found:
            yield "", unknown_reference(project, key.root, value.span)
        else:
            problems = [
                *path_problems(slot_index, found[0], key.path, value.span),
                *_in_text(slot_index, found[0], value),
            ]
            yield from ((found[0].id, problem) for problem in problems)


def path_problems(
    slot_index: SlotIndex, item: Rollable, path: tuple[str, ...], span: Span
) -> Iterator[Diagnostic]:
    shape: Shape | None = slot_index.shapes.of(item)
    for at, step in enumerate(path):
        if shape is None or (step.isdecimal() and at):
            continue
        if (
            step not in shape.fields
            and shape.complete
            and not (at == 0 and isinstance(item, Generator) and item.map)
        ):
            named = [name for name in shape.fields if not name.isdecimal()]
            hint = did_you_mean(step, named) or "its fields are: " + (", ".join(named) or "none")
            message = f'"{".".join((item.id, *path[:at]))}" has no field "{step}" to pin'
            yield error("bad-pin", message, span, hint)
        shape = shape.fields.get(step)


def _in_text(slot_index: SlotIndex, item: Rollable, value: Scalar) -> Iterator[Diagnostic]:
    if reroll_number(value.text) is not None:
        return
    names = [name for id_ in slot_index.reached([item.id]) for name in slot_index.findings[id_].gives]
    findings = slot_index.read_outside_text(value, names, item)
    yield from (problem for problem, _ in findings.problems)
    for name, _ in findings.wants:
        yield unknown_reference(slot_index.project, name, value.span, ("reroll", *sorted(names)))
