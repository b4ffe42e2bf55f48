"""Finds which map each heading with an `at` is on, in a file as typed, with its secrets and includes."""

from collections.abc import Iterable, Iterator

from dicepress.model.diagnostic import Span
from dicepress.model.document import HEADINGS, Document, Node
from dicepress.model.limits import NESTING
from dicepress.model.map_keys import AT, Entry, maps_of_headings
from dicepress.model.node_types import Directive
from dicepress.model.project import Project
from dicepress.read.links import resolve_link


def typed_map_keys(project: Project, document: Document) -> dict[Span, set[Span]]:
    """The place of each such heading, with that of its map. One that is included twice may have two."""
    entries = list(_entries(project, document.path, document.tree.nodes(), ((document.path, ""),)))
    found: dict[Span, set[Span]] = {}
    for heading, map_ in maps_of_headings([entry for _, entry in entries]).items():
        found.setdefault(entries[heading][0], set()).add(entries[map_][0])
    return found


def _entries(
    project: Project, path: str, blocks: Iterable[Node], including: tuple[tuple[str, str], ...]
) -> Iterator[tuple[Span, Entry]]:
    for node in (node for block in blocks for node in block.walk()):
        if node.tag in HEADINGS:
            yield Span(path, node.line), Entry(int(node.tag[1]), AT in node.attrs)
        elif isinstance(node, Directive) and node.name == "map":
            yield Span(path, node.line), Entry()
        elif isinstance(node, Directive) and node.name == "include":
            target = resolve_link(project, path, node.target)
            step = target.path, target.anchor
            if target.kind == "document" and step not in including and len(including) < NESTING // 4:
                section = project.documents[target.path].section(target.anchor)
                yield from _entries(project, target.path, section, (*including, step))
