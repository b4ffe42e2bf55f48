"""A cell or a list's item as one line of Markdown, which is how a table's row holds it."""

import re
from itertools import pairwise

from dicepress.model.directives import options
from dicepress.model.document import Node
from dicepress.read.markdown.finishing import is_block
from dicepress.read.markdown.notes import Children, Notes

_MARKUP = re.compile(
    r"[\\`*\[\]]|(?<![^\W_])_|_(?![^\W_])|<(?=[a-zA-Z/!])|&(?=#?\w+;)|\$(?=\{)|~(?=~)|=(?==)"
)
_WRAPS = {"em": "*", "strong": "**", "s": "~~", "del": "~~"}
_TAGS = ("sub", "sup", "u", "small", "kbd", "ins", "q", "cite")
_BREAKS = re.compile(r"[ \t]*\n\s*")


def source_of(node: Node, notes: Notes) -> str:
    """As typed, if that would mean the same away from its file."""
    if len(node.children) == 1 and isinstance(node.children[0], Node) and node.children[0].tag == "p":
        node = node.children[0]
    typed = notes.typed(node)
    if typed is None or "`dice" in typed or any(_needs_its_file(part, typed) for part in node.walk()):
        typed = _written(node.children)
    return _BREAKS.sub(" ", typed).strip()


def _needs_its_file(node: Node, typed: str) -> bool:
    if node.tag in ("a", "img"):
        return not any(sign in typed for sign in ("](", "[[", "<", "://"))
    if node.is_secret():
        return ":secret[" not in typed
    return node.tag == "footnote" or (node.tag == "br" and "\n" in typed)


def _written(children: Children) -> str:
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
    """Stars close after punctuation only if they are `spaced` from what follows."""
    tag, attrs = node.tag, node.attrs
    if tag == "slot":
        return node.text()
    if tag == "code":
        return f"`` {node.text()} ``" if "`" in node.text() else f"`{node.text()}`"
    inner = "" if tag == "footnote" else _written(node.children)
    if tag == "br":
        return "<br>"
    if tag in _WRAPS and inner[:1].isalnum() and (inner[-1].isalnum() or (spaced and inner[-1] in ".:!?)")):
        return _WRAPS[tag] + inner + _WRAPS[tag]
    if tag in _WRAPS or tag in _TAGS:
        return f"<{tag}>{inner}</{tag}>"
    if tag == "img" or (tag == "a" and "href" in attrs):
        address = re.sub(
            r"[\s()<>\\]", lambda found: f"%{ord(found[0]):02X}", attrs.get("href") or attrs.get("src", "")
        )
        return (
            f"![{_written((attrs.get('alt', ''),))}]({address})" if tag == "img" else f"[{inner}]({address})"
        )
    if node.is_secret():
        return f":secret[{inner}]"
    if tag == "mark":
        listed = " ".join(f'{key}="{value}"' for key, value in options(node).items())
        return f":{attrs['name']}[{attrs['target']}]" + (listed and f"{{{listed}}}")
    return f"{inner} " if tag in ("td", "th") else inner
