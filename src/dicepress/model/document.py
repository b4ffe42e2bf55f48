"""The one tree between every reader and every writer.

Tags are HTML's, whether the author typed Markdown or HTML. A node that means more than its tag, such as a
link, a secret or a directive, has a type of its own in `dicepress.model.node_types`.

Every heading has an `id`, unique in its file. A table cell may have `align`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeVar

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
IN_MENU = "In menu"
"""A key of `Document.front` that no author can type: a site's menu gave the document its place."""


class _Remembering:
    """Room for what a node works out once, outside the fields that are compared and copied."""

    __slots__ = ("_below", "_words")


@dataclass(frozen=True, slots=True)
class Node(_Remembering):
    tag: str
    attrs: Mapping[str, str] = field(default_factory=dict)
    children: tuple["Node | str", ...] = ()
    line: int | None = None

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in reading order."""
        found = [self]
        for child in self.children:
            if not isinstance(child, str):
                found.append(child)
                found += child._descendants()
        return iter(found)

    def _descendants(self) -> list["Node"]:
        found: list[Node] | None = getattr(self, "_below", None)
        if found is None:
            found, pending = [], list(self.children[::-1])
            while pending:
                if not isinstance(node := pending.pop(), str):
                    found.append(node)
                    pending += node.children[::-1]
            object.__setattr__(self, "_below", found)
        return found

    def __reduce__(self) -> tuple[type["Node"], tuple[object, ...]]:
        """Unpickles several times faster than a dataclass does."""
        return type(self), (self.tag, self.attrs, self.children, self.line)

    def text(self) -> str:
        """The words as a reader sees them, without footnotes. A slot shows as typed."""
        if self.tag == "br":
            return " "
        if self.tag == "slot":
            return "${" + self.attrs["source"] + "}"
        if self.tag == "footnote":
            return ""
        if len(self.children) == 1 and isinstance(self.children[0], str):
            return self.children[0]
        words: str | None = getattr(self, "_words", None)
        if words is None:
            words = "".join([child if isinstance(child, str) else child.text() for child in self.children])
            object.__setattr__(self, "_words", words)
        return words

    def nodes(self) -> list["Node"]:
        """The children that are not text."""
        return [child for child in self.children if not isinstance(child, str)]

    def is_secret(self) -> bool:
        """Whether it is a `Secret`."""
        return False

    def open_text(self) -> str:
        """Its words on one line, less those of any secret within it."""
        return " ".join("".join(map(_words_without_secrets, self.children)).split())

    def holding(self, *children: "Node | str") -> Self:
        """A copy with other children."""
        return type(self)(self.tag, self.attrs, children, self.line)

    def having(self, attrs: Mapping[str, str]) -> Self:
        """A copy with these attributes added."""
        return type(self)(self.tag, {**self.attrs, **attrs}, self.children, self.line)


Children = tuple[Node | str, ...]
_Wanted = TypeVar("_Wanted", bound=Node)


def _words_without_secrets(part: Node | str) -> str:
    if isinstance(part, str):
        return part
    if part.is_secret():
        return ""
    if not part.children or part.tag == "footnote":
        return part.text()
    return "".join(map(_words_without_secrets, part.children))


@dataclass(frozen=True)
class Document:
    """One Markdown file. `front` is its front matter's scalars, with keys in lower case."""

    path: str
    title: str
    front: Mapping[str, str]
    tree: Node
    secret: bool = False
    is_file: bool = True
    """False for a heading of a site's menu that has no page of its own."""

    @cached_property
    def typed_nodes(self) -> tuple[Node, ...]:
        """The nodes that have a type of their own, in reading order."""
        return tuple(node for node in self.tree.walk() if type(node) is not Node)

    def find(self, kind: type[_Wanted]) -> list[_Wanted]:
        """The nodes of one of the types in `dicepress.model.node_types`, in reading order."""
        return [node for node in self.typed_nodes if isinstance(node, kind)]

    @cached_property
    def secret_ids(self) -> frozenset[str]:
        """The ids of all that stands within a secret."""
        secrets = (node for node in self.typed_nodes if node.is_secret())
        return frozenset(
            node.attrs["id"] for secret in secrets for node in secret.walk() if "id" in node.attrs
        )

    def section(self, anchor: str) -> list[Node]:
        """The block that holds this id; for a heading, also what follows up to the next of its rank."""
        blocks = self.tree.nodes()
        if not anchor:
            return blocks
        for start, block in enumerate(blocks):
            if block.attrs.get("id") == anchor and block.tag in HEADINGS:
                ends = HEADINGS[: HEADINGS.index(block.tag) + 1]
                stop = next((at for at in range(start + 1, len(blocks)) if blocks[at].tag in ends), None)
                return blocks[start:stop]
            if any(below.attrs.get("id") == anchor for below in block.walk()):
                return [block]
        return []
