"""Pins that name nothing."""

from collections.abc import Iterator

from dicepress.check.slots.shapes import Shape
from dicepress.check.slots.survey import Survey
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error
from dicepress.model.generator import Generator
from dicepress.model.project import Rollable
from dicepress.slots.pins import parse_pin_key, reroll_number
from dicepress.slots.resolve import ambiguous_reference, resolve, unknown_reference


def check_pins(survey: Survey) -> Iterator[tuple[str, Diagnostic]]:
    """Each problem after the id that the pin is on, or "" if that is unknown."""
    project = survey.project
    for typed, value in project.pins.items():
        key = parse_pin_key(typed)
        found = resolve(project, key.root)
        if len(found) > 1:
            yield "", ambiguous_reference(key.root, found, value.span)
        elif not found:
            yield "", unknown_reference(project, key.root, value.span)
        else:
            problems = [
                *path_problems(survey, found[0], key.path, value.span),
                *_in_text(survey, found[0], value),
            ]
            yield from ((found[0].id, problem) for problem in problems)


def path_problems(survey: Survey, item: Rollable, path: tuple[str, ...], span: Span) -> Iterator[Diagnostic]:
    shape: Shape | None = survey.shapes.of(item)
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


def _in_text(survey: Survey, item: Rollable, value: Scalar) -> Iterator[Diagnostic]:
    if reroll_number(value.text) is not None:
        return
    names = [name for id_ in survey.reached([item.id]) for name in survey.findings[id_].gives]
    findings = survey.aside(value, names, item)
    yield from (problem for problem, _ in findings.problems)
    for name, _ in findings.wants:
        yield unknown_reference(survey.project, name, value.span, ("reroll", *sorted(names)))
