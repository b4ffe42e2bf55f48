"""One page of the site, and its Markdown.

The text was parsed once, by our own reader. So MkDocs gets finished HTML, but for the headings, from which
it and Zensical make the page's contents.
"""

import json
import re
from dataclasses import dataclass
from html import escape

from dicepress.compose.html import to_html
from dicepress.compose.nodes import Child
from dicepress.model.document import HEADINGS, Node

_MARKS = re.compile(r"[\\`*_{}\[\]!\n\r\t]|(?<!&)#")
_SPACES = re.compile(r"[\n\r\t]")
_KNOWN_BLOCKS = ("p", "div", "ul", "ol", "dl", "pre", "blockquote", "figure", "section", "details", "table")


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    blocks: tuple[Node, ...]
    source: str = ""
    """The chapter's file; empty for a page that the site adds."""

    def markdown(self) -> str:
        front = f"---\ntitle: {json.dumps(theme_text(self.title), ensure_ascii=False)}\n---"
        return "\n\n".join([front, *map(_block, self.blocks)]) + "\n"


def theme_text(text: str) -> str:
    """Text for the theme, whose templates escape nothing."""
    words = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return escape(words).replace("&amp; ", "& ").replace("&#x27;", "’")


def _block(node: Node) -> str:
    if node.tag in HEADINGS and not any(below.tag in _KNOWN_BLOCKS for below in node.walk()):
        names = [f".{name}" for name in node.attrs.get("class", "").split() if re.fullmatch(r"[\w-]+", name)]
        words = _MARKS.sub(_entity, to_html(node.children).strip())
        return f"{'#' * int(node.tag[1])} {words} {{: {' '.join(['#' + node.attrs['id'], *names])} }}"
    wrapped: Child = node if node.tag in _KNOWN_BLOCKS else Node("div", {"class": "dp-block"}, (node,))
    return _SPACES.sub(_entity, to_html([wrapped]))


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"
