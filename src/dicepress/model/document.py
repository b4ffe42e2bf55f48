"""The one tree between every reader and every writer.

Tags are HTML's, whether the author typed Markdown or HTML, plus these:

| Tag | Attributes | Children |
| --- | --- | --- |
| `root` | | blocks |
| `directive` | `name`, `target`, then the author's options | none: `::table[weather]{fold=2}` |
| `mark` | `name`, `target`, then the author's options | the parsed label: `:index[glacier]` |
| `box` | `kind`, optional `title`, `class`, `id` | blocks: `:::note`, an admonition, a callout |
| `slot` | `source`, the text between the braces | none: `${2d6}` |
| `footnote` | `label` | the note's blocks, at the place that cites it |

Every heading has an `id`, unique in its file. A table cell may have `align`. A `table` or `ol` that holds
dice tables lists their ids in `data-table`, parted by `|`. Each of its cells (or `li`) that belongs to a row
has `data-row`, the row's index, and the cell that holds the row's numbers also has `data-die`. Where one
`table` holds several, those cells have `data-of`, the index into `data-table`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_LANDMARKS = frozenset(("a", "img", "directive", "mark", "slot", "box"))


@dataclass(frozen=True, slots=True)
class Node:
    tag: str
    attrs: Mapping[str, str] = field(default_factory=dict)
    children: tuple["Node | str", ...] = ()
    line: int | None = None

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, in reading order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            for child in node.children[::-1]:
                if type(child) is Node:
                    pending.append(child)

    def __reduce__(self) -> tuple[type["Node"], tuple[object, ...]]:
        """Unpickles several times faster than a dataclass does."""
        return Node, (self.tag, self.attrs, self.children, self.line)

    def text(self) -> str:
        """The words as a reader sees them, without footnotes. A slot shows as typed."""
        if self.tag == "br":
            return " "
        if self.tag == "slot":
            return "${" + self.attrs["source"] + "}"
        if self.tag == "footnote":
            return ""
        return "".join(child if isinstance(child, str) else child.text() for child in self.children)

    def nodes(self) -> list["Node"]:
        """The children that are not text."""
        return [child for child in self.children if not isinstance(child, str)]

    def is_secret(self) -> bool:
        """Whether it is a secret box or mark."""
        key = {"box": "kind", "mark": "name"}.get(self.tag)
        return key is not None and self.attrs.get(key) == "secret"

    def open_text(self) -> str:
        """Its words on one line, less those of any secret within it."""
        return " ".join("".join(map(_open_words, self.children)).split())

    def holding(self, *children: "Node | str") -> "Node":
        """A copy with other children."""
        return Node(self.tag, self.attrs, children, self.line)

    def having(self, attrs: Mapping[str, str]) -> "Node":
        """A copy with these attributes added."""
        return Node(self.tag, {**self.attrs, **attrs}, self.children, self.line)


def _open_words(part: Node | str) -> str:
    if isinstance(part, str):
        return part
    if part.is_secret():
        return ""
    if not part.children or part.tag == "footnote":
        return part.text()
    return "".join(map(_open_words, part.children))


@dataclass(frozen=True)
class Document:
    """One Markdown file. `front` is its front matter's scalars, with keys in lower case."""

    path: str
    title: str
    front: Mapping[str, str]
    tree: Node
    secret: bool = False

    @cached_property
    def _landmarks(self) -> tuple[Node, ...]:
        return tuple(node for node in self.tree.walk() if node.tag in _LANDMARKS)

    def find(self, *tags: str) -> list[Node]:
        """The nodes with these tags, in reading order. Those that checks look for need no walk."""
        nodes = self._landmarks if _LANDMARKS.issuperset(tags) else self.tree.walk()
        return [node for node in nodes if node.tag in tags]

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
