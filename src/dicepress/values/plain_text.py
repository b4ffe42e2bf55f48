"""Rolled Markdown as plain text. The browser's interpreter lays out its HTML by the same rules."""

import re
from collections.abc import Iterable
from functools import lru_cache

from dicepress.model.document import Node
from dicepress.model.programs import ROLLED_BLOCKS
from dicepress.model.publication import Audience

MARKUP = re.compile(r"[*_\[\]\\<&`~={^%$]")
"""Text with none of these has no inline markup."""

_SPACES = re.compile(r"[ \t\n]+")


@lru_cache(maxsize=16384)
def plain_line(markdown: str) -> str:
    """The words alone, on one line."""
    if MARKUP.search(markdown):
        from dicepress.read.markdown import parse_inline

        markdown = Node("p", {}, parse_inline(markdown)).text()
    return _SPACES.sub(" ", markdown).strip(" ")


def plain_text(markdown: str, audience: Audience = "referee", *, blocks: bool = True) -> str:
    """The text with its paragraphs, lists and table rows. One line is inline unless `blocks`."""
    page = _Page(audience)
    if blocks or "\n" in markdown or MARKUP.search(markdown):
        from dicepress.read.markdown import parse_blocks, parse_inline

        page.add(parse_blocks(markdown) if blocks or "\n" in markdown else parse_inline(markdown))
    else:
        page.add([markdown])
    page.flush()
    return page.text


def replacement_text(node: Node) -> str | None:
    """What stands in plain text for a node whose children are not its words. None for any other."""
    if node.tag == "img":
        return f"[{alt}]" if (alt := node.attrs.get("alt")) else ""
    if node.tag == "directive":
        return f"[{node.attrs['name']}: {target}]" if (target := node.attrs.get("target")) else ""
    if node.tag == "footnote" or (node.tag == "mark" and "hidden" in node.attrs):
        return ""
    return node.text() if node.tag == "slot" else None


class _Page:
    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.text = self.line = ""
        self.lists: list[int | None] = []
        """The next number of each open list; None for bullets."""
        self.item = False
        """An item is open that has no marker yet."""
        self.tables = 0
        self.last = ""

    def add(self, children: Iterable[Node | str]) -> None:
        for node in children:
            if isinstance(node, str):
                self.line += node
            elif self.audience == "players" and node.is_secret():
                continue
            elif node.tag in ROLLED_BLOCKS or node.tag in ("box", "directive"):
                self._block(node)
            elif (text := replacement_text(node)) is not None:
                self.line += text
            else:
                self.line += {"br": "\n", "td": " | ", "th": " | "}.get(node.tag, "")
                self.add(node.children)

    def _block(self, node: Node) -> None:
        self.flush()
        listing, start = node.tag in ("ul", "ol"), node.attrs.get("start", "")
        if listing:
            self.lists.append(None if node.tag == "ul" else int(start) if start.isdecimal() else 1)
        self.item = self.item or node.tag == "li"
        self.tables += node.tag == "table"
        if node.tag == "box":
            self.line = plain_line(node.attrs.get("title", ""))
            self.flush()
        self.add([replacement_text(node) or "", *node.children])
        self.flush()
        self.tables -= node.tag == "table"
        if listing:
            self.lists.pop()
        self.item = self.item and node.tag != "li"

    def flush(self) -> None:
        lines = [_SPACES.sub(" ", line).strip(" ") for line in self.line.removeprefix(" | ").split("\n")]
        self.line = ""
        if not any(lines):
            return
        lead = indent = "  " * len(self.lists)
        if self.item and self.lists:
            number = self.lists[-1]
            lead = indent[2:] + ("- " if number is None else f"{number}. ")
            self.lists[-1] = None if number is None else number + 1
        kind = "list" if self.lists else "table" if self.tables else ""
        gap = "" if not self.text else "\n" if kind and kind == self.last else "\n\n"
        self.text += gap + lead + f"\n{indent}".join(filter(None, lines))
        self.last, self.item = kind, False
