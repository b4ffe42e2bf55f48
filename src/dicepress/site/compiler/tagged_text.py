"""Writes a passage as tagged text, which the interpreter can join, reword and print without parsing it.

A tag is `STX name (US attribute US value)* ETX`, and `STX /name ETX` closes it. A blank line separates
paragraphs. Everything else is the text itself, unescaped.
"""

import re
from collections.abc import Callable, Iterable

from dicepress.model.document import Node
from dicepress.model.programs import BOX_TITLE, HOLE, ROLLED_BLOCKS, Passage

Address = Callable[[str, str, str], str | None]
"""Given a tag (`a` or `img`), its address as typed and its file, gives the URL, or None if it has none."""

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_AROUND_HOLE = "\x01"
_INLINE = ("strong", "em", "code", "s", "del", "ins", "u", "sub", "sup", "small", "kbd", "q", "cite")
_KEPT = frozenset((*ROLLED_BLOCKS, *_INLINE, "thead", "tbody", "tfoot", "td", "th"))
_ATTRIBUTES = ("align", "colspan", "rowspan", "start")
_MARK_CLASSES = {"secret": "secret", "die": "die-number"}


def tagged_pieces(passage: Passage, address: Address) -> list[str | int]:
    """Tagged text and the indexes of the holes in it, in order."""
    text = _Writer(passage.file, address).children(passage.nodes)
    pieces = (text.strip("\n") if passage.blocks else text).split(_AROUND_HOLE)
    return [int(piece) if at % 2 else piece for at, piece in enumerate(pieces) if piece]


def web_address(tag: str, typed: str, _file: str) -> str | None:
    """An `Address` that keeps only links to the web."""
    return typed if tag == "a" and typed.startswith(("https://", "http://", "mailto:")) else None


class _Writer:
    def __init__(self, file: str, address: Address) -> None:
        self._file, self._address = file, address

    def children(self, children: Iterable[Node | str]) -> str:
        text = "".join(_clean(child) if isinstance(child, str) else self._node(child) for child in children)
        return re.sub(r"\n{3,}", "\n\n", text)

    def _node(self, node: Node) -> str:
        if node.tag == HOLE:
            return _AROUND_HOLE + node.attrs["index"] + _AROUND_HOLE
        if node.tag == "img":
            return _opening("img", {"src": self._url(node, "src"), "alt": node.attrs.get("alt", "")})
        if node.tag in ("br", "hr"):
            return _opening(node.tag, {})
        return self._container(node, self.children(node.children))

    def _container(self, node: Node, inner: str) -> str:
        if node.tag == "p":
            return f"\n\n{inner}\n\n"
        if node.tag == BOX_TITLE:
            return inner and _wrapped("p", inner, {"class": "box-title"})
        if node.tag == "box":
            return _wrapped("div", inner, {"class": f"box {node.attrs.get('kind', '')}"})
        if node.tag == "a" and (url := self._url(node, "href")):
            return _wrapped("a", inner, {"href": url})
        if node.tag == "mark" and node.attrs.get("name") in _MARK_CLASSES:
            return _wrapped("span", inner, {"class": _MARK_CLASSES[node.attrs["name"]]})
        if node.attrs.get("class") == "highlight":
            return _wrapped("span", inner, {"class": "highlight"})
        if node.tag not in _KEPT:
            return inner
        return _wrapped(node.tag, inner, {key: node.attrs.get(key, "") for key in _ATTRIBUTES})

    def _url(self, node: Node, attribute: str) -> str:
        typed = node.attrs.get(attribute, "").strip()
        return (typed and self._address(node.tag, typed, self._file)) or ""


def _clean(text: str) -> str:
    return _CONTROLS.sub("", text)


def _opening(tag: str, attrs: dict[str, str]) -> str:
    pairs = (f"\x1f{key}\x1f{' '.join(_clean(value).split())}" for key, value in attrs.items() if value)
    return f"\x02{tag}{''.join(pairs)}\x03"


def _wrapped(tag: str, inner: str, attrs: dict[str, str]) -> str:
    return _opening(tag, attrs) + (inner.strip("\n") if tag in ROLLED_BLOCKS else inner) + f"\x02/{tag}\x03"
