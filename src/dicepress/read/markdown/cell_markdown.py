"""Writes a cell or a list item back as one line of Markdown, the form in which a table's row holds it."""

import re
from itertools import pairwise

from dicepress.model.document import Children, Node
from dicepress.model.node_types import Mark
from dicepress.model.text import Text
from dicepress.read.markdown.notes import Notes
from dicepress.read.markdown.tags import is_block
from dicepress.read.markdown.trees import read_inline

_MARKUP = re.compile(
    r"[\\`*\[\]]|(?<![^\W_])_|_(?![^\W_])|<(?=[a-zA-Z/!])|&(?=#?\w+;)|\$(?=\{)|~(?=~)|=(?==)"
)
_WRAPS = {"em": "*", "strong": "**", "s": "~~", "del": "~~"}
_TAGS = ("sub", "sup", "u", "small", "kbd", "ins", "q", "cite")
_BREAKS = re.compile(r"[ \t]*\n\s*")


def cell_text(node: Node, notes: Notes) -> Text:
    """The cell as typed, if that means the same outside its file, and otherwise written from its nodes."""
    if len(node.children) == 1 and isinstance(node.children[0], Node) and node.children[0].tag == "p":
        node = node.children[0]
    typed = notes.typed(node)
    if typed is None or "`dice" in typed or any(_needs_its_file(part, typed) for part in node.walk()):
        return read_inline(_on_one_line(_as_markdown(node.children)))
    return Text(typed, node.children) if typed == _on_one_line(typed) else read_inline(_on_one_line(typed))


def _on_one_line(markdown: str) -> str:
    return _BREAKS.sub(" ", markdown).strip()


def _needs_its_file(node: Node, typed: str) -> bool:
    if node.tag in ("a", "img"):
        return not any(sign in typed for sign in ("](", "[[", "<", "://"))
    if node.is_secret():
        return ":secret[" not in typed or "{" in typed.replace("${", "")
    return node.tag == "footnote" or (node.tag == "br" and "\n" in typed)


def _as_markdown(children: Children) -> str:
    """Blocks are parted by line breaks."""
    lines = [""]
    for child, following in pairwise((*children, " ")):
        if isinstance(child, str):
            lines[-1] += _MARKUP.sub(r"\\\g<0>", child)
        elif is_block(child):
            lines += [_node(child), ""]
        else:
            lines[-1] += _node(child, isinstance(following, str) and following[:1].isspace())
    return lines[0] if len(lines) == 1 else "<br>".join(filter(None, map(str.strip, lines)))


def _node(node: Node, spaced: bool = False) -> str:
    tag = node.tag
    if tag == "slot":
        return node.text()
    if tag == "code":
        return f"`` {node.text()} ``" if "`" in node.text() else f"`{node.text()}`"
    if tag == "br":
        return "<br>"
    if isinstance(node, Mark):
        listed = " ".join(f'{key}="{value}"' for key, value in node.options.items())
        return f":{node.name}[{node.target}]" + (listed and f"{{{listed}}}")
    inner = "" if tag == "footnote" else _as_markdown(node.children)
    if node.is_secret():
        return f":secret[{inner}]"
    if tag in _WRAPS or tag in _TAGS:
        return _emphasised(tag, inner, spaced)
    if tag == "img":
        return f"![{_as_markdown((node.attrs.get('alt', ''),))}]({_address(node)})"
    if tag == "a" and "href" in node.attrs:
        return f"[{inner}]({_address(node)})"
    return f"{inner} " if tag in ("td", "th") else inner


def _emphasised(tag: str, inner: str, spaced: bool) -> str:
    """Stars close after punctuation only if they are `spaced` from what follows."""
    if tag in _WRAPS and inner[:1].isalnum() and (inner[-1].isalnum() or (spaced and inner[-1] in ".:!?)")):
        return _WRAPS[tag] + inner + _WRAPS[tag]
    return f"<{tag}>{inner}</{tag}>"


def _address(node: Node) -> str:
    typed = node.attrs.get("href") or node.attrs.get("src", "")
    return re.sub(r"[\s()<>\\]", lambda found: f"%{ord(found[0]):02X}", typed)
