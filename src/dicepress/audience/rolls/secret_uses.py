"""Finds what only secrets use.

A generator that only secrets roll is not offered on a players' site, even though it is not marked secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from dicepress.model.document import Node
from dicepress.model.generator import Generator, Part
from dicepress.model.project import Project, Rollable
from dicepress.read.links import resolve_link
from dicepress.read.slots import parse_text
from dicepress.slots import Expr
from dicepress.slots.columns import row_texts
from dicepress.slots.resolve import resolve

_Use = tuple[str, bool]
"""The id or path that is used, and whether it is used within a secret."""


def used_only_by_secrets(project: Project) -> set[str]:
    """The ids and paths that are reached from the chapters, or from unused files, only through a secret."""
    uses = {item.id: list(_item_uses(project, item)) for item in project.rollables()}
    for path, document in project.documents.items():
        uses[path] = list(_node_uses(project, document.tree, path, document.secret))
    open_uses, any_uses = defaultdict(set), defaultdict(set)
    for user, found in uses.items():
        any_uses[user] = {used for used, _ in found} - {user}
        open_uses[user] = {used for used, secret in found if not secret}
    chapters = {path for publication in project.publications.values() for path in publication.files}
    starts = chapters | uses.keys() - set().union(*any_uses.values())
    return reached(starts, any_uses) - reached(starts, open_uses)


def reached(starts: set[str], uses: Mapping[str, set[str]]) -> set[str]:
    """The `starts`, and everything that they use, directly or not."""
    found, pending = set(starts), list(starts)
    while pending:
        new = uses[pending.pop()] - found
        found |= new
        pending += new
    return found


def _node_uses(project: Project, node: Node, file: str, secret: bool) -> Iterator[_Use]:
    secret = secret or node.is_secret()
    if node.tag == "slot" and "${" in node.text():
        yield from _expr_uses(project, parse_text(node.text()), file, secret)
    elif node.tag == "directive" and node.attrs["name"] == "include":
        yield resolve_link(project, file, node.attrs["target"]).path, secret
    elif node.tag == "directive":
        yield from ((item.id, secret) for item in resolve(project, node.attrs["target"], file))
    for child in node.nodes():
        yield from _node_uses(project, child, file, secret)


def _item_uses(project: Project, item: Rollable) -> Iterator[_Use]:
    texts: list[tuple[str, bool]] = []
    if isinstance(item, Generator):
        map_fields = (part for part, _ in item.map.parts()) if item.map else ()
        texts += _texts((*item.parameters, *item.fields, *map_fields), secret=False)
        texts += [(item.text.text, False)] if item.text else []
    else:
        for index in range(len(item.rows)):
            texts += [(text, secret or item.rows[index].secret) for _, text, secret in row_texts(item, index)]
    for text, secret in texts:
        if "${" in text:
            yield from _expr_uses(project, parse_text(text), item.span.file, secret or item.secret)


def _texts(parts: Iterable[Part], secret: bool) -> Iterator[tuple[str, bool]]:
    for part in parts:
        yield from [(part.text.text, secret or part.secret)] if part.text else []
        yield from [(f"${{{part.over.text}}}", secret or part.secret)] if part.over else []
        yield from _texts((*part.fields, *(part.items or ())), secret or part.secret)


def _expr_uses(project: Project, expr: Expr, file: str, secret: bool) -> Iterator[_Use]:
    secret = secret or expr.marks_secret()
    if expr.kind in ("name", "call", "id") and (name := expr.referenced_name()):
        yield from ((item.id, secret) for item in resolve(project, name, file))
    for part in expr.parts:
        yield from _expr_uses(project, part, file, secret)
