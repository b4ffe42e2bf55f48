"""Open text that refers to a secret, which would leave players a hole or a hint."""

from collections.abc import Iterator
from functools import cache

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import Document, Node
from dicepress.model.project import Project
from dicepress.read.links import resolve_link
from dicepress.slots import Expr, SlotError, parse_slot, parse_text
from dicepress.slots.resolve import resolve

_HINT = 'put the sentence in ":secret[...]" or a ":::secret" box'


def check(project: Project) -> Iterator[Diagnostic]:
    @cache
    def hidden_in(path: str) -> set[str]:
        return _hidden_ids(project.documents[path])

    for path, document in project.documents.items():
        remembered: set[str] = set()
        for node in _open_nodes(document):
            span = Span(path, node.line)
            if node.tag == "slot":
                yield from _check_slot(project, _read(node.attrs["source"]), span, remembered)
                continue
            target = resolve_link(project, path, node.attrs["href"])
            if target.kind == "document" and (
                project.documents[target.path].secret or target.anchor in hidden_in(target.path)
            ):
                detail = "Players will read these words, and find no such place."
                message = f'open text links to "{node.attrs["href"]}", which is secret'
                yield warning("secret-reference", message, span, _HINT, detail=detail)
    for table in project.tables.values():
        for row in table.rows if table.origin != "markdown" and not table.secret else ():
            for cell in (cell for cell in row.cells if "${" in cell and not row.secret):
                yield from _check_slot(project, parse_text(cell), row.span, set())


def _open_nodes(document: Document) -> Iterator[Node]:
    """The slots and links that players see."""
    pending = [] if document.secret else [document.tree]
    while pending:
        node = pending.pop()
        if node.tag == "slot" or (node.tag == "a" and "href" in node.attrs):
            yield node
        if not node.is_secret():
            pending.extend(child for child in reversed(node.children) if not isinstance(child, str))


def _hidden_ids(document: Document) -> set[str]:
    secrets = (node for node in document.tree.walk() if node.is_secret())
    return {node.attrs["id"] for secret in secrets for node in secret.walk() if "id" in node.attrs}


def _read(source: str) -> Expr:
    try:
        return parse_slot(source)
    except SlotError:
        return Expr("fault", source)


def _check_slot(project: Project, expr: Expr, span: Span, remembered: set[str]) -> Iterator[Diagnostic]:
    """`remembered` gathers the names that stand for results rather than for ids."""
    if expr.kind in ("remember", "let"):
        remembered.add(expr.text)
    if expr.kind in ("hush", "let", "clause") or (
        expr.kind == "modify" and expr.text in ("reveal", "secret")
    ):
        return
    name = expr.literal() if expr.kind == "id" else expr.text if expr.kind in ("name", "call") else None
    found = resolve(project, name, span.file) if name and name not in remembered else []
    if len(found) == 1 and found[0].secret:
        hint = f'or write "${{reveal {name}}}" if players may see the result'
        detail = "For players it is left out, and the words round it stay."
        yield warning(
            "secret-reference", f'open text rolls "{name}", which is secret', span, _HINT, hint, detail=detail
        )
    for part in expr.parts:
        yield from _check_slot(project, part, span, remembered)
