"""One page of the site, and its Markdown.

The text was parsed once, by our own reader. So MkDocs gets finished HTML, but for the headings, from which
it and Zensical make the page's contents.
"""

import json
import re
from dataclasses import dataclass
from html import escape
from itertools import chain, groupby

from dicepress.model.document import HEADINGS, Node
from dicepress.model.html import to_html
from dicepress.model.nodes import BLOCKS

_MARKDOWN_SIGNS = re.compile(r"[\\`*_{}\[\]!\n\r\t]|(?<!&)#")
_GAP = '<div class="dp-gap"></div>'
_SPACES = re.compile(r"[\n\r\t]")


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    blocks: tuple[Node, ...]
    source: str = ""
    """The chapter's file; empty for a page that the site adds."""

    def markdown(self) -> "Markdown":
        parts, runs = [f"---\ntitle: {json.dumps(theme_text(self.title), ensure_ascii=False)}\n---"], []
        for is_heading, blocks in groupby(map(_block, self.blocks), lambda text: text.startswith("#")):
            if is_heading:
                parts += blocks
            else:
                parts.append(_GAP)
                runs.append(f'<div class="dp-run">{"".join(blocks)}</div>')
        return Markdown("\n\n".join(parts) + "\n", tuple(runs))


@dataclass(frozen=True)
class Markdown:
    """The headings, with a gap for each run of HTML between them. Most edits leave the outline as it was."""

    outline: str
    runs: tuple[str, ...]

    def fill(self, with_gaps: str) -> str:
        """The outline, or the page that was made from it, with the runs put back."""
        return "".join(chain.from_iterable(zip(with_gaps.split(_GAP), (*self.runs, ""), strict=True)))


def theme_text(text: str) -> str:
    """Text for the theme, whose templates escape nothing."""
    words = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return escape(words).replace("&amp; ", "& ").replace("&#x27;", "’")


def _block(node: Node) -> str:
    if node.tag in HEADINGS and not any(below.tag in BLOCKS for below in node.walk() if below is not node):
        names = [f".{name}" for name in node.attrs.get("class", "").split() if re.fullmatch(r"[\w-]+", name)]
        words = _MARKDOWN_SIGNS.sub(_entity, to_html(node.children).strip())
        return f"{'#' * int(node.tag[1])} {words} {{: {' '.join(['#' + node.attrs['id'], *names])} }}"
    return _SPACES.sub(_entity, to_html([node]))


def _entity(found: re.Match[str]) -> str:
    return f"&#{ord(found[0])};"
