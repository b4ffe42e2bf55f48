"""Finds each table and list in a document, with what is said round it."""

from collections.abc import Iterator
from itertools import islice, zip_longest

from dicepress.model.document import HEADINGS, Document, Node
from dicepress.read.shapes.draft import Surroundings
from dicepress.read.shapes.grid import is_bold

HOLDERS = frozenset(("root", "box", "div", "blockquote", "figure", "li", "dl", "dd", "ul", "ol"))
"""What a dice table may stand in."""
_LONGEST_CAPTION = 80


def blocks_in(document: Document) -> Iterator[tuple[Node, Surroundings]]:
    return _Walk(document.title).through(document.tree, document.secret)


class _Walk:
    def __init__(self, page: str) -> None:
        self._page = page
        self._headings: list[tuple[str, str]] = []
        self._prose: list[str] = []
        self._caption = ""
        self._first = True
        self._above: Node | None = None

    def through(self, holder: Node, secret: bool) -> Iterator[tuple[Node, Surroundings]]:
        if holder.tag == "li" and any(block.tag in ("ol", "ul", "table") for block in holder.nodes()):
            self._read(
                holder.holding(
                    *(
                        part
                        for part in holder.children
                        if getattr(part, "tag", "") not in HOLDERS | {"table", "p"}
                    )
                )
            )
        blocks = holder.nodes()
        for block, below in zip_longest(blocks, blocks[1:]):
            if block.tag in HEADINGS:
                self._headings = [(tag, text) for tag, text in self._headings if tag < block.tag]
                self._headings.append((block.tag, block.open_text()))
                self._prose, self._caption, self._first = [], "", True
            elif block.tag in ("p", "dt", "figcaption"):
                self._read(block)
            elif block.tag in ("table", "ol", "ul"):
                yield block, self._around(block, below, secret, nested=holder.tag == "li")
                self._caption = ""
                if block.tag == "ul":
                    self._prose.append(block.text())
                else:
                    self._prose, self._first, self._above = [], False, block
            if block.tag in HOLDERS:
                yield from self._within(block, secret)

    def _within(self, block: Node, secret: bool) -> Iterator[tuple[Node, Surroundings]]:
        """Nothing said in a box or a list reaches the tables after it."""
        outside = list(self._headings), list(self._prose)
        if block.tag == "box" and "title" in block.attrs:
            self._caption = block.attrs["title"]
        yield from self.through(block, secret or block.is_secret())
        if block.tag != "div":
            (self._headings, self._prose), self._caption = outside, ""

    def _read(self, paragraph: Node) -> None:
        """A short line in bold is the title of what follows."""
        text = paragraph.open_text()
        if self._caption:
            self._prose.append(self._caption)
        short = len(text) <= _LONGEST_CAPTION and not text.endswith(".")
        titled = short and (paragraph.tag in ("dt", "figcaption") or is_bold(paragraph))
        self._caption = text if titled else ""
        if text and not titled:
            self._prose.append(text)

    def _around(self, block: Node, below: Node | None, secret: bool, *, nested: bool) -> Surroundings:
        own = next((part.open_text() for part in block.nodes()[:1] if part.tag == "caption"), "")
        headings = tuple(text for _, text in self._headings)
        before = " ".join(_cells(self._above)) if self._above and not self._first else ""
        after = below.open_text() if below and below.tag in ("p", "ul", "blockquote") else ""
        prose, first = tuple(self._prose[-5:]), self._first and not nested
        return Surroundings(headings, own or self._caption, prose, first, secret, before, after, self._page)


def _cells(block: Node) -> Iterator[str]:
    """Those of its first few rows."""
    return (node.text() for node in islice(block.walk(), 30) if node.tag in ("td", "th"))
