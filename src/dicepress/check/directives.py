"""Directives and marks: their names and options. Each checks its own target."""

from collections.abc import Iterator

from dicepress.compose.commands import own_problems
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.directives import BOXES, DIRECTIVES, MARKS
from dicepress.model.node_types import Command, Directive
from dicepress.model.project import Project
from dicepress.read.markdown.secret_nodes import means_secret

_ANYWHERE = ("id", "class", "embed", "checked")


def check(project: Project) -> Iterator[Diagnostic]:
    for path, document in project.documents.items():
        for command in document.find(Command):
            yield from _check_command(project, command, Span(path, command.line))


def _check_command(project: Project, command: Command, span: Span) -> Iterator[Diagnostic]:
    name = command.name
    if isinstance(command, Directive) and name not in DIRECTIVES:
        yield error("unknown-directive", f'there is no directive "::{name}"', span, _name_hint(name))
        return
    yield from _check_options(command, span)
    if isinstance(command, Directive) and command.syntax.target and not command.target:
        hint = f'put {command.syntax.target} in square brackets after it: "::{name}[...]"'
        yield error("bad-directive", f'"::{name}" does not say what to print', span, hint)
    else:
        yield from own_problems(project, command, span)


def _name_hint(name: str) -> str:
    if name in BOXES:
        return f'a box takes three colons: ":::{name}"'
    if name in MARKS:
        return f'it takes one colon: ":{name}[...]"'
    return did_you_mean(name, DIRECTIVES) or f"use one of: {', '.join(DIRECTIVES)}"


def _check_options(command: Command, span: Span) -> Iterator[Diagnostic]:
    name, syntax = command.name, command.syntax
    known = syntax.options
    for key, value in command.options.items():
        if key in syntax.numbers:
            yield from filter(None, [syntax.bad_number(key, value, span)])
        elif key in known or key in _ANYWHERE or syntax.takes_parameters or key.startswith("data-"):
            continue
        elif means_secret(key):
            report = error if key == "secret" else warning
            detail = "Until it is mended, it is kept from players."
            hint = 'write "{.secret}", with a dot'
            yield report("bad-directive", f'"{name}" has no option "{key}"', span, hint, detail=detail)
        else:
            hint = did_you_mean(key, known) or (f"it takes: {', '.join(known)}" if known else "take it out")
            yield warning("unknown-key", f'"{name}" has no option "{key}"', span, hint)
