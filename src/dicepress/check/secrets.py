"""Open text that links to a secret. `check.slots` finds open text that rolls one."""

from collections.abc import Iterator
from functools import cache

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import Document, Node
from dicepress.model.project import Project
from dicepress.read.links import resolve_link


def check(project: Project) -> Iterator[Diagnostic]:
    @cache
    def hidden_in(path: str) -> set[str]:
        return _hidden_ids(project.documents[path])

    if not any(document.secret or _secrets(document) for document in project.documents.values()):
        return
    for path, document in project.documents.items():
        for link in _open_links(document):
            target = resolve_link(project, path, link.attrs["href"])
            if target.kind != "document":
                continue
            if project.documents[target.path].secret or target.anchor in hidden_in(target.path):
                yield warning(
                    "secret-reference",
                    f'open text links to "{link.attrs["href"]}", which is secret',
                    Span(path, link.line),
                    'put the sentence in ":secret[...]" or a ":::secret" box',
                    detail="Players will read these words, and find no such place.",
                )


def _open_links(document: Document) -> Iterator[Node]:
    pending = [] if document.secret else [document.tree]
    while pending:
        node = pending.pop()
        if node.tag == "a" and "href" in node.attrs:
            yield node
        if not node.is_secret():
            pending.extend(node.nodes())


def _secrets(document: Document) -> list[Node]:
    return [node for node in document.find("box", "mark") if node.is_secret()]


def _hidden_ids(document: Document) -> set[str]:
    return {node.attrs["id"] for secret in _secrets(document) for node in secret.walk() if "id" in node.attrs}
