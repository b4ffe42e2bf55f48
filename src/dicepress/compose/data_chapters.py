"""The chapters of a folder or a file that has tables and no Markdown to place them."""

from pathlib import PurePosixPath

from dicepress.model.document import Document, Node
from dicepress.model.node_types import Directive, Secret
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.values import title_from


def chapters_for_data(project: Project) -> list[Document]:
    """A chapter for each file, with its tables, its records and one roll of each generator."""
    files: dict[str, list[Node]] = {}
    for item in sorted(project.rollables(), key=lambda item: (item.span.file, item.span.line or 0)):
        name = "table" if isinstance(item, Table) else "records" if isinstance(item, RecordSet) else "roll"
        line = item.span.line
        blocks: list[Node] = [Directive.of(name, item.id, line=line)]
        if name != "table":
            blocks.insert(0, Node("h2", {}, item.title.nodes, line))
        if item.secret:
            blocks = [Secret.of_blocks(tuple(blocks), line)]
        files.setdefault(item.span.file, []).extend(blocks)
    return [
        Document(path, title_from(PurePosixPath(path).stem), {}, Node("root", {}, tuple(blocks)), False)
        for path, blocks in files.items()
    ]
