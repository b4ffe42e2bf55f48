"""Checks the `where` and `sort` options of each `::records` directive."""

from collections.abc import Iterator

from dicepress.model.diagnostic import Diagnostic, ProblemError, Span
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.read.selection import read_condition, read_order
from dicepress.slots.resolve import resolve


def check_selections(project: Project) -> Iterator[tuple[str, Diagnostic]]:
    """Pairs of a file's path and a problem in it."""
    for path, document in project.documents.items():
        for node in document.find(Directive):
            if node.attrs["name"] != "records":
                continue
            found, span = resolve(project, node.attrs["target"], path), Span(path, node.line)
            if len(found) == 1 and isinstance(found[0], RecordSet):
                try:
                    read_condition(project, found[0], node.attrs.get("where", ""), span)
                    read_order(found[0], node.attrs.get("sort", ""), span)
                except ProblemError as failure:
                    yield from ((path, problem) for problem in failure.problems)
