"""`{fit=...}` that is mistyped, misplaced, or inside another fit."""

from collections.abc import Iterator

from dicepress.compose.fit_problems import mistyped_fits, nested_fits
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.document import Document, Node
from dicepress.model.fits import front_matter_fit
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.read.links import resolve_link


def check(project: Project) -> Iterator[Diagnostic]:
    for path, document in project.documents.items():
        yield from mistyped_fits(document.tree.nodes(), path)
        blocks = list(_with_includes(project, document))
        yield from nested_fits(blocks, path, is_file_fitted=bool(front_matter_fit(document.front)))


def _with_includes(project: Project, document: Document) -> Iterator[Node]:
    """Its blocks, and those that it includes directly. A build finds the fits that lie deeper."""
    for block in document.tree.nodes():
        if isinstance(block, Directive) and block.name == "include" and block.target:
            target = resolve_link(project, document.path, block.target)
            if target.kind == "document":
                included = project.documents[target.path].section(target.anchor or "")
                yield from (each.having({"data-file": target.path}) for each in included)
        else:
            yield block
