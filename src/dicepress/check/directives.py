"""Directives and marks: their names, their options and what they point at."""

from collections.abc import Iterator

from dicepress.dice import DiceError, NotDiceError, is_comparison, is_dice, odds, parse
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.directives import BLOCKS, BOXES, MARKS, NUMBERS, bad_number, options
from dicepress.model.document import Node
from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.slots import name_key
from dicepress.slots.resolve import ambiguous_reference, resolve, unknown_reference

_ANYWHERE = ("id", "class", "embed", "checked")
_TARGETS = {"table": "an id", "records": "an id", "roll": "an id", "odds": "dice", "include": "a path"}
_KINDS: dict[type[Rollable], tuple[str, str]] = {
    Table: ("a table", "table"),
    RecordSet: ("a list of records", "records"),
    Generator: ("a generator", "roll"),
}
"""What each is called, and the directive that prints it."""


def check(project: Project) -> Iterator[Diagnostic]:
    for path, document in project.documents.items():
        for node in document.find("directive", "mark"):
            if node.tag == "directive":
                yield from _check_directive(project, node, Span(path, node.line))
            elif node.tag == "mark":
                yield from _check_mark(node, Span(path, node.line))


def _check_directive(project: Project, node: Node, span: Span) -> Iterator[Diagnostic]:
    name, target = node.attrs["name"], node.attrs["target"]
    if name not in BLOCKS:
        yield error("unknown-directive", f'there is no directive "::{name}"', span, _name_hint(name))
        return
    yield from _check_options(node, BLOCKS[name], span)
    if name in _TARGETS and not target:
        hint = f'put {_TARGETS[name]} in square brackets after it: "::{name}[...]"'
        yield error("bad-directive", f'"::{name}" does not say what to print', span, hint)
    elif name in _TARGETS and name != "include":
        yield from _check_target(project, node, span)


def _name_hint(name: str) -> str:
    if name in BOXES:
        return f'a box takes three colons: ":::{name}"'
    if name in MARKS:
        return f'it takes one colon: ":{name}[...]"'
    return did_you_mean(name, BLOCKS) or f"use one of: {', '.join(BLOCKS)}"


def _check_options(node: Node, known: tuple[str, ...], span: Span) -> Iterator[Diagnostic]:
    name = node.attrs["name"]
    for key, value in options(node).items():
        if key in known and key in NUMBERS:
            if problem := bad_number(key, value, span):
                yield problem
        elif key == "secret" and name != "roll":
            hint = 'write "{.secret}", with a dot'
            yield error(
                "bad-directive", f'"{name}" has no option "secret", so players would see it', span, hint
            )
        elif key not in known and key not in _ANYWHERE and name != "roll" and not key.startswith("data-"):
            hint = did_you_mean(key, known) or (f"it takes: {', '.join(known)}" if known else "take it out")
            yield warning("unknown-key", f'"{name}" has no option "{key}"', span, hint)


def _check_target(project: Project, node: Node, span: Span) -> Iterator[Diagnostic]:
    name, target = node.attrs["name"], node.attrs["target"]
    takes_dice = name in ("roll", "odds")
    found = resolve(project, target, span.file)
    if takes_dice and is_dice(target):
        yield from _check_odds(target, span) if name == "odds" else ()
        return
    if not found:
        yield (takes_dice and _bad_dice(target, span, sure=False)) or unknown_reference(project, target, span)
    elif len(found) > 1:
        yield ambiguous_reference(target, found, span)
    elif name != "roll":
        noun, directive = _KINDS[type(found[0])]
        if directive != ("table" if name == "odds" else name):
            message = f'"{target}" is {noun}, which "::{name}" cannot print'
            yield error("bad-directive", message, span, f'write "::{directive}[{target}]"')
        elif isinstance(found[0], RecordSet):
            yield from _check_fields(node, found[0], span)


def _check_fields(node: Node, records: RecordSet, span: Span) -> Iterator[Diagnostic]:
    known = [name_key(field.name) for field in records.fields]
    for name in filter(None, map(str.strip, node.attrs.get("fields", "").split(","))):
        if name_key(name) not in known:
            hint = did_you_mean(name, known) or f"its fields are {', '.join(known)}"
            yield error("unknown-reference", f'"{records.id}" has no field "{name}"', span, hint)


def _check_mark(node: Node, span: Span) -> Iterator[Diagnostic]:
    name, target = node.attrs["name"], node.attrs["target"]
    yield from _check_options(node, MARKS[name], span)
    if name != "odds":
        return
    if problem := _bad_dice(target, span, sure=True):
        yield problem
    elif not is_comparison(target):
        hint = f'compare it with something, as in ":odds[{target} >= 4]", or chart it with "::odds"'
        yield error("bad-directive", f'"{target}" has no one chance', span, hint)
    else:
        yield from _check_odds(target, span)


def _check_odds(dice: str, span: Span) -> Iterator[Diagnostic]:
    """Sound dice may still be too costly to count."""
    try:
        odds(dice)
    except DiceError as failure:
        yield error(failure.code, failure.message, span, failure.hint)


def _bad_dice(text: str, span: Span, *, sure: bool) -> Diagnostic | None:
    """Unless it is `sure` to be meant as dice, text that is no notation at all is passed over."""
    try:
        parse(text)
    except DiceError as failure:
        if sure or not isinstance(failure, NotDiceError):
            return error(failure.code, failure.message, span, failure.hint)
    return None
