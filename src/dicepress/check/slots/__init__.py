"""Checks slots, generators, facts and pins without rolling them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from dicepress.check.slots.facts import check_facts
from dicepress.check.slots.pins import check_pins
from dicepress.check.slots.reader import Place
from dicepress.check.slots.recursion import check_recursion
from dicepress.check.slots.selection import check_selections
from dicepress.check.slots.slot_index import SlotIndex
from dicepress.check.slots.templates import check_templates
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.generator import Generator
from dicepress.model.project import Project
from dicepress.read.files import read_text
from dicepress.read.variants.variant import Variant
from dicepress.slots import name_key
from dicepress.slots.resolve import unknown_reference

_WORDY = re.compile(r"\bone of\b.*,|\bthen\b|=")
"""A slot in which an unknown name is likely to be text."""
_MOST_UNKNOWN_NAMES = 200
"""In one table. Finding each one's nearest spelling is slow."""
_FARTHEST_LINE = 500


def check(project: Project) -> Iterator[Diagnostic]:
    return (problem for _, problem in problems_by_id(SlotIndex(project)))


def problems_by_id(slot_index: SlotIndex) -> Iterator[tuple[str, Diagnostic]]:
    """Pairs of an id and a problem in that item. For prose, the id is the file's path."""

    @cache
    def lines(file: str) -> list[str]:
        return read_text(slot_index.project.root, file)[0].split("\n")

    def placed(problem: Diagnostic, typed: str) -> Diagnostic:
        """Moves the problem to the slot's own line, which may be far below the start of its text."""
        file, first = problem.span.file, problem.span.line or 0
        below = lines(file)[first - 1 : first + _FARTHEST_LINE] if typed and first else []
        for number, line in enumerate(below, first):
            if typed in line:
                return replace(problem, span=Span(file, number, line.index(typed) + 1))
        return problem

    for key, findings in slot_index.findings.items():
        yield from ((key, placed(problem, typed)) for problem, typed in findings.problems)
        lent = slot_index.names_from_callers(key) if findings.wants else set()
        unknown = [(name, place) for name, place in findings.wants if name_key(name) not in lent]
        for name, place in unknown[:_MOST_UNKNOWN_NAMES]:
            yield key, placed(_unknown(slot_index, key, name, place, lent), place.typed)
    yield from check_recursion(slot_index)
    yield from check_facts(slot_index.project)
    yield from check_pins(slot_index)
    yield from check_selections(slot_index.project)
    yield from check_templates(slot_index.project)


def _unknown(slot_index: SlotIndex, key: str, name: str, place: Place, lent: set[str]) -> Diagnostic:
    findings = slot_index.findings[key]
    if name_key(name) in slot_index.project.variable_choices:
        return Variant.of(slot_index.project).unknown(name, place.span)
    if isinstance(findings.item, Generator) and name_key(name) in findings.gives:
        hint = "a field sees only the fields above it; one inside a group is read as ${group.field}"
        return error("unknown-reference", f'"{name}" has no value yet at this point', place.span, hint)
    names = [*place.names, *(place.candidate.fields if place.candidate else ()), *sorted(lent)]
    problem = unknown_reference(slot_index.project, name, place.span, tuple(names))
    if spaced := next(
        (own for own in place.names if "-" in own and own.replace("-", " ") in place.typed), ""
    ):
        problem = replace(problem, hints=(f'in a slot, a name has "-" for each space: {spaced}',))
    elif place.candidate or _WORDY.search(place.typed):
        problem = replace(
            problem, hints=(*problem.hints, f'if it is text, put it in double quotes: "{name}"')
        )
    if findings.item and not slot_index.callers(key) and name_key(name) in slot_index.shapes.field_names:
        message = f'"{name}" is a generator\'s field, but no generator rolls "{key}"'
        hint = f"roll ${{{key}}} from that generator, or check the spelling"
        return replace(problem, severity="warning", message=message, hints=(hint,))
    return problem
