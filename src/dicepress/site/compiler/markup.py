"""Markdown as tagged text, which the interpreter can join, reword and print without parsing it.

A tag is `STX name (US attribute US value)* ETX`, and `STX /name ETX` closes it. A blank line parts
paragraphs. Everything else is the text itself, unescaped.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from dicepress.model.document import Node
from dicepress.model.publication import Audience
from dicepress.read.markdown import parse_blocks, parse_inline
from dicepress.read.markdown.tags import is_safe_address
from dicepress.values.plain_text import BLOCKS, replacement_text

Address = Callable[[Node, str], str | None]
"""Gives the URL of a link or picture that was typed in a file, or None to keep only its words."""

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_INLINE = ("strong", "em", "code", "s", "del", "ins", "u", "sub", "sup", "small", "kbd", "q", "cite")
_KEPT = frozenset((*BLOCKS, *_INLINE, "thead", "tbody", "tfoot", "td", "th"))
_ATTRIBUTES = ("align", "colspan", "rowspan", "start")
_MARK_CLASSES = {"secret": "secret", "die": "die-number"}


class Markup:
    def __init__(self, audience: Audience, address: Address | None) -> None:
        self.audience = audience
        self.address = address or _web_address

    def template(self, pieces: Sequence[str | int], file: str, *, blocks: bool) -> list[str | int]:
        """Markdown with numbered holes, as tagged text with those of the holes that a reader would see."""
        stem = "zq"
        while any(isinstance(piece, str) and stem in piece.lower() for piece in pieces):
            stem += "q"
        source = "".join(_clean(p) if isinstance(p, str) else f"{stem}{p}{stem}" for p in pieces)
        nodes = parse_blocks(source) if blocks else parse_inline(source)
        tagged = _Writer(self, file, stem).children(nodes)
        cut = re.split(f"{stem}([0-9]+){stem}", tagged.strip("\n") if blocks else tagged)
        return [int(piece) if at % 2 else piece for at, piece in enumerate(cut) if piece]

    def line(self, markdown: str, file: str) -> str:
        return "".join(map(str, self.template([markdown], file, blocks=False)))


class _Writer:
    def __init__(self, markup: Markup, file: str, stem: str) -> None:
        self.markup, self.file, self.stem = markup, file, stem

    def children(self, children: Iterable[Node | str]) -> str:
        text = "".join(_clean(child) if isinstance(child, str) else self.node(child) for child in children)
        return re.sub(r"\n{3,}", "\n\n", text)

    def node(self, node: Node) -> str:
        if self.markup.audience == "players" and node.is_secret():
            return ""
        if node.tag == "img":
            return self._picture(node)
        if (words := replacement_text(node)) is not None:
            return f"\n\n{_clean(words)}\n\n" if node.tag == "directive" else _clean(words)
        if node.tag in ("br", "hr"):
            return _opening(node.tag, {})
        inner = self.children(node.children)
        if node.tag == "p":
            return f"\n\n{inner}\n\n"
        if node.tag == "box":
            title = self.children(parse_inline(node.attrs.get("title", "")))
            title = title and _wrapped("p", title, {"class": "box-title"})
            return _wrapped("div", title + inner, {"class": f"box {self._fixed(node, 'kind')}"})
        if node.tag == "a" and self._fixed(node, "href") and (address := self._address(node)):
            return _wrapped("a", inner, {"href": address})
        if node.tag == "mark" and node.attrs["name"] in _MARK_CLASSES:
            return _wrapped("span", inner, {"class": _MARK_CLASSES[node.attrs["name"]]})
        if node.attrs.get("class") == "highlight":
            return _wrapped("span", inner, {"class": "highlight"})
        if node.tag not in _KEPT:
            return inner
        return _wrapped(node.tag, inner, {key: self._fixed(node, key) for key in _ATTRIBUTES})

    def _picture(self, node: Node) -> str:
        alt = node.attrs.get("alt", "")
        if self.stem in alt:
            return f"[{_clean(alt)}]"
        return _opening("img", {"src": self._address(node) if self._fixed(node, "src") else "", "alt": alt})

    def _fixed(self, node: Node, key: str) -> str:
        """An attribute, unless it is rolled."""
        value = node.attrs.get(key, "")
        return "" if self.stem in value else value

    def _address(self, node: Node) -> str:
        address = self.markup.address(node, self.file) or ""
        return address if is_safe_address(address) else ""


def _web_address(node: Node, _file: str) -> str | None:
    href = node.attrs.get("href", "")
    return href if href.startswith(("https://", "http://", "mailto:")) else None


def _clean(text: str) -> str:
    return _CONTROLS.sub("", text)


def _opening(tag: str, attrs: dict[str, str]) -> str:
    pairs = (f"\x1f{key}\x1f{' '.join(_clean(value).split())}" for key, value in attrs.items() if value)
    return f"\x02{tag}{''.join(pairs)}\x03"


def _wrapped(tag: str, inner: str, attrs: dict[str, str]) -> str:
    return _opening(tag, attrs) + (inner.strip("\n") if tag in BLOCKS else inner) + f"\x02/{tag}\x03"
