"""Takes secrets out of the titles and descriptions that are printed away from the text they head."""

from dataclasses import replace
from typing import TypeVar

from dicepress.model.document import Document
from dicepress.model.generator import Generator
from dicepress.model.project import Project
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
