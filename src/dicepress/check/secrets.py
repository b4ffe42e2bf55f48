"""Secrets that are mistyped outside the chapters, and open text that points to a secret.

The reader reports the mistyped secrets of a chapter, and `check.slots` finds open text that rolls a secret.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import HEADINGS, Document, Node
from dicepress.model.generator import Generator
from dicepress.model.node_types import Link, Secret, is_all_secret
from dicepress.model.project import Project, Rollable
from dicepress.model.publication import Publication
from dicepress.model.record import RecordSet
from dicepress.model.slugs import slug
from dicepress.model.table import Table
from dicepress.read.files import read_text
from dicepress.read.links import resolve_link
from dicepress.read.secrets import find_secrets
from dicepress.read.template_files import FOLDER, template_name
from dicepress.slots import Slot, split

_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)
_Placed = tuple[str, Span]
"""Markdown, and where it was typed."""


def check(project: Project) -> Iterator[Diagnostic]:
    for text, span in texts_outside_chapters(project):
        # A slot's quotations are Markdown too.
        for each in (
            text,
            *(piece.source for piece in split(text) if isinstance(piece, Slot) and '"' in piece.source),
        ):
            yield from (replace(problem, span=span) for problem in find_secrets(each).problems)
    yield from _in_templates(project)
    if any(document.secret or document.find(Secret) for document in project.documents.values()):
        for document in project.documents.values():
            if not document.secret:
                yield from _links_to_secrets(project, document)
                yield from _telling_name(document)
                yield from _untitled_sections(document)


def _in_templates(project: Project) -> Iterator[Diagnostic]:
    """In the Markdown of generators' templates, read with a word in place of each piece of Jinja."""
    for name in {template_name(each.template) for each in project.generators.values() if each.template}:
        source = read_text(project.root, FOLDER + name)[0]
        markdown = _JINJA.sub(lambda piece: "x" + "\n" * piece[0].count("\n"), source)
        for problem in find_secrets(markdown).problems:
            yield replace(problem, span=Span(FOLDER + name, problem.span.line))


def texts_outside_chapters(project: Project) -> Iterator[_Placed]:
    """All Markdown that is not the running text of a file."""
    for item in project.rollables():
        yield from _texts_of(item)
    for publication in project.publications.values():
        yield from ((text, publication.span) for text in _words_of(publication))
    for document in project.documents.values():
        yield from ((value, Span(document.path, 1)) for value in document.front.values())
        yield from _attribute_texts(document)
    yield from ((pin.text, pin.span) for pin in project.pins.values())


def _attribute_texts(document: Document) -> Iterator[_Placed]:
    """Options, captions, descriptions and slots. A mark's target is read with the text round it."""
    for node in document.typed_nodes:
        span = Span(document.path, node.line)
        yield from ((value, span) for name, value in node.attrs.items() if name not in ("target", "source"))
        if node.tag == "slot":
            yield node.text(), span


def _texts_of(item: Rollable) -> Iterator[_Placed]:
    if isinstance(item, Table) and item.origin == "markdown":
        return
    yield item.title, item.span
    if isinstance(item, Table):
        yield from ((text, item.span) for text in (item.description, *item.columns))
        yield from ((cell, row.span) for row in item.rows for cell in row.cells)
    elif isinstance(item, RecordSet):
        yield from _texts_of_records(item)
    else:
        yield from _texts_of_generator(item)


def _texts_of_records(records: RecordSet) -> Iterator[_Placed]:
    yield from ((field.label, records.span) for field in records.fields)
    for record in records.rows:
        for value in record.printed.values():
            texts = value if isinstance(value, tuple) else (value,)
            yield from ((text, record.span) for text in texts if isinstance(text, str))


def _texts_of_generator(generator: Generator) -> Iterator[_Placed]:
    yield generator.description, generator.span
    if generator.text:
        yield generator.text.text, generator.text.span
    of_map = (part for part, _ in generator.map.parts()) if generator.map else ()
    for part in (
        below for top in (*generator.parameters, *generator.fields, *of_map) for below in top.walk()
    ):
        yield part.label, part.span
        if part.text:
            yield part.text.text, part.text.span


def _words_of(publication: Publication) -> list[str]:
    named = publication.title, publication.subtitle, publication.publisher, publication.revision
    notices = publication.credits, publication.licence, publication.cover.back if publication.cover else ""
    return [*named, *publication.authors, *notices, *publication.variables.values()]


def _links_to_secrets(project: Project, document: Document) -> Iterator[Diagnostic]:
    for link in _open_links(document.tree):
        target = resolve_link(project, document.path, link.href)
        linked = project.documents[target.path] if target.kind == "document" else None
        if linked and (linked.secret or target.anchor in linked.secret_ids):
            yield warning(
                "secret-reference",
                f'open text links to "{link.href}", which is secret',
                Span(document.path, link.line),
                'put the sentence in ":secret[...]" or a ":::secret" box',
                detail="Players will read these words, and find no such place.",
            )


def _open_links(tree: Node) -> Iterator[Link]:
    pending = [tree]
    while pending:
        node = pending.pop()
        if isinstance(node, Link) and "href" in node.attrs:
            yield node
        if not node.is_secret():
            pending.extend(node.nodes())


def _untitled_sections(document: Document) -> Iterator[Diagnostic]:
    """A heading whose words are all secret looks like a secret section, and is not one."""
    for heading, following in pairwise(document.tree.nodes()):
        if heading.tag in HEADINGS and is_all_secret(heading) and not following.is_secret():
            yield warning(
                "secret-reference",
                "this heading is secret, and the text under it is open",
                Span(document.path, heading.line),
                'to keep the whole section from players, end the heading with a space and "{.secret}"',
            )


def _telling_name(document: Document) -> Iterator[Diagnostic]:
    """A file's name is its address on a site, and may repeat the secret in its title."""
    title = next((node for node in document.tree.walk() if node.tag == "h1"), None)
    if title is None or not document.find(Secret):
        return
    is_all_secret = title.attrs.get("id") in document.secret_ids
    secret_words = _words(title.text()) - (set() if is_all_secret else _words(title.open_text()))
    if told := sorted(secret_words & _words(posixpath.basename(document.path))):
        yield warning(
            "secret-reference",
            f'the name of this file has "{told[0]}", which is secret in its title',
            Span(document.path, title.line),
            'rename the file, or keep all of it from players with "secret: true" in its front matter',
            detail="Players will see the name in its address on the site.",
        )


def _words(text: str) -> set[str]:
    return {word for word in slug(text).split("-") if len(word) > 3}
