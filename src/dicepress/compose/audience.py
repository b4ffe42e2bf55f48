"""Takes secrets out of the titles and descriptions that are printed away from the text they head."""

from dataclasses import replace
from typing import TypeVar

from dicepress.model.document import Document, Node
from dicepress.model.generator import Generator
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.markdown import plain_text
from dicepress.slots.secrets import secret_stretches

_Item = TypeVar("_Item", Table, RecordSet, Generator)


def without_secrets(markdown: str) -> str:
    for start, end in reversed(secret_stretches(markdown)):
        markdown = (markdown[:start].rstrip(" ") + markdown[end:]).strip()
    return markdown


def title_for(audience: str, title: str) -> str:
    """A title that is plain text, but for the secrets marked in it."""
    if not secret_stretches(title):
        return title
    return without_secrets(title) if audience == "players" else plain_text(title)


def publication_seen(publication: Publication) -> Publication:
    """With the words for its cover and its title page as its audience may read them."""
    audience = publication.audience
    notice = without_secrets if audience == "players" else str
    return replace(
        publication,
        title=title_for(audience, publication.title),
        subtitle=title_for(audience, publication.subtitle),
        authors=tuple(filter(None, (title_for(audience, name) for name in publication.authors))),
        publisher=title_for(audience, publication.publisher),
        revision=title_for(audience, publication.revision),
        credits=notice(publication.credits),
        licence=notice(publication.licence),
    )


def with_open_attributes(node: Node) -> Node:
    """A secret may be typed in a picture's description, or in any option. A slot looks after its own."""
    if node.tag == "slot" or not any(map(secret_stretches, node.attrs.values())):
        return node
    return node.having({name: without_secrets(value) for name, value in node.attrs.items()})


def seen_by(audience: str, project: Project) -> Project:
    """The project with the titles that this audience may read. It rolls as the whole project does."""

    def document(found: Document) -> Document:
        if not any(map(secret_stretches, (found.title, *found.front.values()))):
            return found
        front = {key: title_for(audience, value) for key, value in found.front.items()}
        return replace(found, title=title_for(audience, found.title), front=front)

    seen = replace(
        project,
        title=title_for(audience, project.title),
        documents={path: document(found) for path, found in project.documents.items()},
    )
    if audience != "players":
        return seen
    return replace(
        seen,
        tables={name: _open(item) for name, item in project.tables.items()},
        records={name: _open(item) for name, item in project.records.items()},
        generators={name: _open(item) for name, item in project.generators.items()},
    )


def _open(item: _Item) -> _Item:
    texts = {key: getattr(item, key, "") for key in ("title", "description")}
    changed = {key: without_secrets(text) for key, text in texts.items() if secret_stretches(text)}
    return replace(item, **changed) if changed else item  # type: ignore[arg-type]
