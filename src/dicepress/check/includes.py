"""`::include` and Obsidian's embeds: what they name must be there, and must not lead back to itself."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error
from dicepress.model.document import Node
from dicepress.model.limits import EXPANSIONS, NESTING
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.read.files import inside, outside_project
from dicepress.read.links import nearest_name, resolve_link

_Section = tuple[str, str]
"""A document's path, and an anchor in it or "" for the whole."""


def check(project: Project) -> Iterator[Diagnostic]:
    follower = _Follower(project)
    for path, document in project.documents.items():
        if any(map(_is_include, document.find(Directive))):
            follower.size((path, ""))
    yield from follower.problems


def _is_include(node: Node) -> bool:
    return isinstance(node, Directive) and node.name == "include"


class _Follower:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._sizes: dict[_Section, int] = {}
        self._open: list[_Section] = []
        self.problems: list[Diagnostic] = []

    def size(self, section: _Section) -> int:
        """How many nodes it has, with all that it includes. Each section is followed once."""
        if section not in self._sizes:
            self._open.append(section)
            own = included = 0
            for block in self._project.documents[section[0]].section(section[1]):
                for node in block.walk():
                    own += 1
                    if _is_include(node) and node.attrs["target"]:
                        span = Span(section[0], node.line)
                        included += self._follow(node, span)
                        if included > EXPANSIONS:
                            self.problems.append(_too_large(span))
                            included = 0
            self._open.pop()
            self._sizes[section] = own + included
        return self._sizes[section]

    def _follow(self, node: Node, span: Span) -> int:
        name = node.attrs["target"]
        target = resolve_link(self._project, span.file, name)
        if target.kind != "document" or (name.partition("#")[2] and not target.anchor):
            problem = self._missing(name, target.kind, target.path, span)
            embedded = "embed" in node.attrs
            self.problems.append(
                replace(problem, severity="warning", code="broken-link") if embedded else problem
            )
        elif (section := (target.path, target.anchor)) in self._open:
            circle = " → ".join(path for path, _ in [*self._open[self._open.index(section) :], section])
            hint = "take out one of the includes"
            self.problems.append(
                error("endless-recursion", f'"{name}" includes itself', span, hint, detail=circle)
            )
        elif len(self._open) > NESTING:
            message = f"includes are nested more than {NESTING} deep"
            self.problems.append(error("too-deep", message, span, "list the files in dicepress.yml instead"))
        else:
            return self.size(section)
        return 0

    def _missing(self, name: str, kind: str, path: str, span: Span) -> Diagnostic:
        project = self._project
        if kind == "document":
            anchor = unquote(name.partition("#")[2])
            ids = (each.attrs["id"] for each in project.documents[path].tree.walk() if "id" in each.attrs)
            hint = did_you_mean(anchor, ids) or 'correct the part after "#", or take it out'
            return error("unknown-reference", f'there is no heading "#{anchor}" in {path}', span, hint)
        if kind == "external" or inside(project.root, path) is None:
            return outside_project(name, span)
        if kind == "file":
            hint = 'only Markdown can be included; print a table with "::table[id]"'
            return error("unknown-reference", f'"{name}" cannot be included', span, hint)
        hint = nearest_name(project, path) or "check its path, which counts from this file's folder"
        return error("unknown-reference", f'there is no file "{name}" to include', span, hint)


def _too_large(span: Span) -> Diagnostic:
    message = f"the includes here come to more than {EXPANSIONS:,} pieces of text, which is the limit"
    return error("too-large", message, span, "include each file fewer times")
