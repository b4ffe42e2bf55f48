"""Makes a `Secret` of an element that is marked as one. Whatever may have been meant as the mark counts."""

import re
from collections.abc import Iterable, Mapping

from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import HEADINGS, Node
from dicepress.model.node_types import Secret, is_all_secret
from dicepress.read.markdown.tags import is_block

TAKES_WHAT_FOLLOWS = "data-secret"
"""The attribute of a secret heading or term, until `secret_extents` has put its section in a secret."""

_KEEP_THEIR_PLACE = frozenset(("li", "td", "th", "dd", "caption", "figcaption"))
_CLASS = re.compile(r"[^\s“”„‘’]+")
"""Word curls the quotes of an attribute, which then are part of its value."""
_BROKEN_MARK = re.compile(
    r"\{:? ?\.secret\b|(?:[:;]|(?<![\w.-]))secret:?\[|\[! ?secret\]|^\[secret\]|\{\{[<%] *secret\b"
    r"|\{\{[\w,-]+,secret\b",
    re.IGNORECASE,
)
_ROW_GROUPS = ("thead", "tbody", "tfoot", "tr")


def means_secret(word: str) -> bool:
    """Whether it is "secret" but for letter case and one letter added, dropped, changed or swapped."""
    word = word.lower()
    agreed = next((at for at, letter in enumerate("secret") if word[at : at + 1] != letter), len("secret"))
    typed, meant = word[agreed:], "secret"[agreed:]
    swapped = typed[1::-1] + typed[2:]
    return typed[1:] in (meant, meant[1:]) or meant in (typed, swapped) or typed == meant[1:]


def may_hold_secret(typed: str) -> bool:
    """For markup or a slot that cannot be read, and so prints as typed: whether any word means "secret"."""
    return any(map(means_secret, re.findall(r"\w+", typed)))


def secret_class(attrs: Mapping[str, str]) -> str:
    """The class that marks a secret, as the author spelt it; "" if there is none."""
    return next(filter(means_secret, _CLASS.findall(attrs.get("class", ""))), "")


def broken_mark(children: Iterable[Node | str]) -> str:
    """What still looks like the mark of a secret in text that has been read; "" if nothing does."""
    texts = (child for child in children if isinstance(child, str) and "ecret" in child.lower())
    return next((found[0] for found in map(_BROKEN_MARK.search, texts) if found), "")


def taken_for_secret(word: str, span: Span) -> Diagnostic:
    message = f'"{word}" is taken to mean "secret", so players will not see this'
    return warning("mistyped-secret", message, span, 'write "secret", or choose a name less like it')


def as_secret(node: Node) -> Node:
    """A part of a table or a list keeps its place, and holds the secret. Anything else goes inside one."""
    others = " ".join(name for name in _CLASS.findall(node.attrs.get("class", "")) if not means_secret(name))
    attrs = {key: value for key, value in {**node.attrs, "class": others}.items() if value or key != "class"}
    node = type(node)(node.tag, attrs, node.children, node.line)
    if node.is_secret():
        return node
    if node.tag in _ROW_GROUPS:
        return node.holding(*map(as_secret, node.nodes()))
    if node.tag in _KEEP_THEIR_PLACE:
        return node if is_all_secret(node) else node.holding(_holding(node.children, node.line))
    if node.tag == "dt":
        return node.holding(_holding(node.children, node.line)).having({TAKES_WHAT_FOLLOWS: "true"})
    if node.tag in HEADINGS:
        return node.having({TAKES_WHAT_FOLLOWS: "true"})
    return _holding((node,), node.line)


def _holding(children: tuple[Node | str, ...], line: int | None) -> Secret:
    return (Secret.of_blocks if any(map(is_block, children)) else Secret.of_words)(children, line)
