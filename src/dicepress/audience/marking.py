"""Finds the secrets for an export, which keeps them for the referee and marks them in its own way."""

from collections.abc import Iterator
from dataclasses import replace

from dicepress.audience.items import open_cell
from dicepress.audience.nodes import open_attributes, without_secrets
from dicepress.audience.rolls.secret_uses import used_only_by_secrets
from dicepress.model.document import Children, Node
from dicepress.model.node_types import Box, Directive, Secret, Slot
from dicepress.model.nodes import BLOCKS
from dicepress.model.project import Project
from dicepress.model.text import Text, words_of
from dicepress.read import markdown, secrets
from dicepress.read.markdown.secret_nodes import may_hold_secret
from dicepress.slots import split
from dicepress.slots.resolve import resolve


def has_secret(project: Project, typed: str, owner_id: str) -> bool:
    """Whether players get anything less than this text. `owner_id` is the table that it belongs to."""
    text = markdown.read_inline(typed)
    return open_cell(project, text, owner_id) is not text


def with_secrets_marked(typed: str) -> Text:
    """The text, with nodes on one line in which each secret outside a slot is a `Secret`.

    A text's own nodes miss the secrets that only blocks can spell, such as `:::secret`. Where it is not clear
    which words are secret, all of them are.
    """
    text = markdown.read_inline(typed)
    if not _has_unclosed_secret_slot(text):
        left = secrets.without_secrets(text)
        if left == text:
            return text
        for parse in (markdown.parse_inline, markdown.parse_blocks):
            nodes = parse(text)
            if _letters(without_secrets(nodes)) == _letters(parse(left)):
                return Text(text, tuple(_on_one_line(nodes)))
    return Text(text, (Secret.of_words(tuple(_on_one_line(text.nodes))),))


def with_implied_secrets(project: Project) -> Project:
    """The project, with the tables and records made secret that it prints, but only within secrets."""
    printed = {
        item.id
        for path, document in project.documents.items()
        for directive in document.find(Directive)
        if directive.name in ("table", "records")
        for item in resolve(project, directive.target, path)
    }
    typed_in_place = {id_ for id_, table in project.tables.items() if table.origin == "markdown"}
    ids = (printed - typed_in_place) & used_only_by_secrets(project) if printed else set()
    return replace(
        project,
        tables={
            id_: replace(each, secret=True) if id_ in ids else each for id_, each in project.tables.items()
        },
        records={
            id_: replace(each, secret=True) if id_ in ids else each for id_, each in project.records.items()
        },
    )


def _has_unclosed_secret_slot(text: Text) -> bool:
    """Such a slot is plain words among the nodes."""
    slots = (piece for piece in split(text) if not isinstance(piece, str))
    return any(not slot.closed and may_hold_secret(slot.source) for slot in slots)


def _letters(children: Children) -> str:
    return words_of(children).replace(" ", "")


def _on_one_line(children: Children) -> Iterator[Node | str]:
    """Blocks give way to their contents and a space, and attributes lose their secrets."""
    for child in children:
        if isinstance(child, str | Slot):
            yield child
            continue
        inner = tuple(_on_one_line(child.children))
        if child.tag == "box" and (title := child.attrs.get("title")):
            inner = (*with_secrets_marked(title).nodes, " ", *inner)
        if child.is_secret():
            yield Secret.of_words(inner, child.line)
        elif child.tag in BLOCKS or isinstance(child, Box):
            yield from (*inner, " ")
        else:
            yield type(child)(child.tag, open_attributes(child.attrs), inner, child.line)
