"""Inline Markdown that has been parsed: a title, a cell, a record's field or a caption."""

from typing import Self

from dicepress.model.document import Children, Node
from dicepress.model.nodes import BLOCKS


class Text(str):
    """The string is the Markdown as typed, which rolls, templates and exports use. Writers use `nodes`.

    `dicepress.read.markdown.read_inline` makes one. `Text("words")` is for words that hold no markup.
    """

    __slots__ = ("_nodes",)
    _nodes: Children | None

    def __new__(cls, typed: str = "", nodes: Children | None = None) -> Self:
        text = super().__new__(cls, typed)
        text._nodes = nodes
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[str, Children | None]]:
        return type(self), (str(self), self._nodes)

    @classmethod
    def joined(cls, between: str, texts: "list[Text] | tuple[Text, ...]") -> Self:
        """Those of the texts that are not empty, with plain words between them."""
        filled = [text for text in texts if text]
        if len(filled) == 1:
            return cls(filled[0], filled[0]._nodes)
        nodes = [node for text in filled for node in (between, *text.nodes)][1:]
        return cls(between.join(filled), _with_runs_merged(nodes))

    @property
    def nodes(self) -> Children:
        if self._nodes is None:
            return (str(self),) if self else ()
        return self._nodes

    @property
    def plain(self) -> str:
        """The words alone, on one line. A slot shows as typed."""
        return words_of(self.nodes)

    def capitalised(self) -> Self:
        """With a capital as its first letter, unless it starts with markup."""
        first, *rest = self.nodes or ("",)
        if not isinstance(first, str) or first[:1] != self[:1]:
            return self
        return type(self)(self[:1].upper() + self[1:], (first[:1].upper() + first[1:], *rest))


NO_TEXT = Text()


def words_of(children: Children) -> str:
    """The words of these nodes, on one line."""
    return " ".join(_spaced(children).split())


def _spaced(children: Children) -> str:
    return "".join(
        part
        if isinstance(part, str)
        else f" {_spaced(part.children)} "
        if part.tag in BLOCKS
        else part.text()
        for part in children
    )


def _with_runs_merged(parts: list[Node | str]) -> Children:
    merged: list[Node | str] = []
    for part in parts:
        if merged and isinstance(part, str) and isinstance(merged[-1], str):
            merged[-1] += part
        else:
            merged.append(part)
    return tuple(merged)
