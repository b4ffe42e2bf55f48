"""Parses the Markdown of rows and fields for one audience, with a hole in place of each slot."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from dicepress.audience.nodes import without_secrets
from dicepress.model.document import Node
from dicepress.model.node_types import Mark
from dicepress.model.programs import BOX_TITLE, HOLE, Passage
from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.read.markdown import parse_blocks, read_inline
from dicepress.read.records.lookup import RecordNames
from dicepress.values.plain_text import replacement_text

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")


class PassageParser:
    def __init__(self, audience: Audience, project: Project | None = None) -> None:
        """Given the project, it keeps the names of secret records from players too."""
        self._audience, self._project = audience, project

    def nodes(self, markdown: str, *, blocks: bool = False) -> tuple[Node | str, ...]:
        """The parsed Markdown that the audience may read."""
        parsed = tuple(parse_blocks(markdown) if blocks else read_inline(markdown).nodes)
        return without_secrets(parsed, self._without_secret_record) if self._audience == "players" else parsed

    def _without_secret_record(self, node: Node) -> tuple[()] | None:
        is_record = isinstance(node, Mark) and node.name == "record"
        return () if is_record and self._records and self._records.is_secret(node.attrs["target"]) else None

    @cached_property
    def _records(self) -> RecordNames | None:
        return RecordNames(self._project) if self._project else None

    def has_secret(self, markdown: str, *, blocks: bool) -> bool:
        """Whether the audience is denied any of the Markdown."""
        whole = PassageParser("referee").nodes(markdown, blocks=blocks)
        return self.nodes(markdown, blocks=blocks) != whole

    def passage(self, pieces: Sequence[str | int], file: str, *, blocks: bool = False) -> Passage:
        """`pieces` are Markdown and the indexes of holes. A hole that would not be printed is left out."""
        texts = [_CONTROLS.sub("", piece) if isinstance(piece, str) else piece for piece in pieces]
        marker = "zq"
        while any(isinstance(text, str) and marker in text.lower() for text in texts):
            marker += "q"
        source = "".join(text if isinstance(text, str) else f"{marker}{text}{marker}" for text in texts)
        return Passage(self._with_holes(self.nodes(source, blocks=blocks), marker), file, blocks)

    def _with_holes(self, children: Iterable[Node | str], marker: str) -> tuple[Node | str, ...]:
        """The parser saw each hole as a word: its index between two copies of `marker`."""
        return tuple(part for child in children for part in self._converted(child, marker))

    def _converted(self, node: Node | str, marker: str) -> Iterator[Node | str]:
        """Whatever the browser cannot show becomes its plain text, and a rolled attribute is dropped."""
        if isinstance(node, str):
            for at, piece in enumerate(re.split(f"{marker}([0-9]+){marker}", node)):
                yield Node(HOLE, {"index": piece}) if at % 2 else piece
            return
        is_picture = node.tag == "img" and marker not in node.attrs.get("alt", "")
        if not is_picture and (text := replacement_text(node)) is not None:
            words = self._with_holes([text], marker)
            yield from [Node("p", {}, words)] if node.tag == "directive" else words
            return
        attrs = {name: value for name, value in node.attrs.items() if marker not in value}
        children = node.children
        if node.tag == "box" and (title := node.attrs.get("title")) is not None:
            attrs.pop("title", None)
            children = (Node(BOX_TITLE, {}, self.nodes(title)), *children)
        yield type(node)(node.tag, attrs, self._with_holes(children, marker))


def holes_in(passage: Passage) -> set[int]:
    root = Node("root", {}, passage.nodes)
    return {int(node.attrs["index"]) for node in root.walk() if node.tag == HOLE}
