"""Finds the file that carries out a directive or a mark. `model.directives` lists their names.

Each file has `expand(expander, node)`, which gives what is printed. It may also have
`check(project, node, span)`, which gives the problems that `dicepress check` reports.
"""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.node_types import Command, Directive
from dicepress.model.project import Project


def module_for(command: Command) -> ModuleType:
    package = "directives" if isinstance(command, Directive) else "marks"
    return import_module(f"dicepress.compose.{package}.{command.name.replace('-', '_')}")


def own_problems(project: Project, command: Command, span: Span) -> Iterable[Diagnostic]:
    check = getattr(module_for(command), "check", None)
    return check(project, command, span) if check else ()
