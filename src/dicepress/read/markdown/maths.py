"""Sets simple maths, typed in TeX between dollar signs, as ordinary text."""

import re
import unicodedata
from collections import deque

from dicepress.model.document import Node

_Parts = list[Node | str]

SPAN = re.compile(
    r"(?<![$\d])\$\$(?![${])([^$]{1,2000})\$\$(?![${])|(?<![$\dA-Za-z])\$(?![\s${])([^$]{0,500}[^\s$\\])\$(?![\d${])"
)
"""As in Pandoc, `$5 or $10` is not maths: no space may stand inside a dollar sign, nor a digit after it."""

_LOOKS_LIKE_MATHS = re.compile(
    r".*?[\\^=].*|[A-Za-z]|[-\dd,.%]+|(?!.*\w,? \(?\w).*?[+<>*/×_].*|[-\dd ]+ - \d+", re.S
)
"""It holds TeX's own signs, or is a letter, a figure or dice, or has an operator and no run of words."""
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.S)
_OPERATORS = {
    **dict(
        zip(("times", "cdot", "div", "approx", "pm", "mod", "bmod"), [*"×·÷≈±", "mod", "mod"], strict=True)
    ),
    **dict(zip(("ne", "neq", "lt", "gt", "leftarrow", "ast"), "≠≠<>←×", strict=True)),
    **dict.fromkeys(("le", "leq", "leqslant"), "≤"),
    **dict.fromkeys(("ge", "geq", "geqslant"), "≥"),
    **dict.fromkeys(("to", "rightarrow", "Rightarrow", "implies"), "→"),
}
_SIGNS = {
    **dict(zip(("lfloor", "rfloor", "lceil", "rceil", "infty", "sum", "sim"), "⌊⌋⌈⌉∞∑~", strict=True)),
    **dict(zip(("ldots", "dots", "cdots", "circ", "degree", "dagger", "lambda"), "………°°†λ", strict=True)),
    **{name: name for name in ("min", "max", "log", "ln", *"%&#_{}")},
    **dict.fromkeys((" ", ",", ";", ":", "quad", "qquad"), " "),
    **dict.fromkeys(("left", "right", "big", "Big", "bigg", "Bigg", "displaystyle", "!"), ""),
}
_STYLES = {
    **dict.fromkeys(("text", "textrm", "mathrm", "mathsf", "mathtt", "texttt", "operatorname", "mbox"), ""),
    **dict.fromkeys(("textbf", "mathbf", "boldsymbol"), "strong"),
    **dict.fromkeys(("textit", "mathit"), "em"),
}
_SPARE_SPACE = re.compile(r"(?<=[ (⌊⌈]) | (?=[)⌋⌉])")
_DEEPEST = 20


class _UnsupportedError(Exception):
    """It needs more than a line of text can show."""


def read_maths(source: str) -> _Parts | None:
    """None if the text is not maths that we can set. It is then printed as typed."""
    if (
        not _LOOKS_LIKE_MATHS.fullmatch(source.strip())
        or source.count("{") + source.count("\\") > 10 * _DEEPEST
    ):
        return None
    try:
        parts = _group(deque(_TOKEN.findall(" ".join(source.split()) + "}")), 0)
    except (_UnsupportedError, IndexError):
        return None
    return parts if source.count("{") == source.count("}") else None


def _group(tokens: deque[str], depth: int) -> _Parts:
    """Up to the closing brace."""
    parts: _Parts = []
    while tokens[0] != "}":
        for part in _atom(tokens, depth):
            if isinstance(part, str) and parts and isinstance(parts[-1], str):
                parts[-1] = _SPARE_SPACE.sub("", parts[-1] + part)
            else:
                parts.append(part)
    tokens.popleft()
    return parts if depth else _trimmed(parts)


def _atom(tokens: deque[str], depth: int) -> _Parts:
    token = tokens.popleft()
    if depth > _DEEPEST or token in "&}":
        raise _UnsupportedError
    if token == "{":
        return _group(tokens, depth + 1)
    if token in "^_":
        raised = _argument(tokens, depth)
        return raised if raised == ["°"] else [Node("sup" if token == "^" else "sub", {}, tuple(raised))]
    if not token.startswith("\\"):
        return ["\xa0" if token == "~" else token]
    return _command(token[1:], tokens, depth)


def _argument(tokens: deque[str], depth: int) -> _Parts:
    while tokens[0].isspace():
        tokens.popleft()
    return _atom(tokens, depth + 1)


def _command(name: str, tokens: deque[str], depth: int) -> _Parts:
    if name in _OPERATORS:
        return [f" {_OPERATORS[name]} "]
    if name in _SIGNS:
        return [_SIGNS[name]]
    if name in _STYLES:
        words = _argument(tokens, depth)
        return [Node(_STYLES[name], {}, tuple(words))] if _STYLES[name] else words
    if name in ("frac", "dfrac", "tfrac"):
        return [*_bracketed(_argument(tokens, depth)), "/", *_bracketed(_argument(tokens, depth))]
    if name == "sqrt" and tokens[0] != "[":
        return ["√", *_bracketed(_argument(tokens, depth))]
    if name == "\\":
        return [Node("br", {}, ())]
    try:
        return [unicodedata.lookup(f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {name}")]
    except KeyError:
        raise _UnsupportedError from None


def _bracketed(parts: _Parts) -> _Parts:
    """On one line, a fraction's top and bottom need brackets if they hold an operator."""
    parts = _trimmed(parts)
    text = "".join(part for part in parts if isinstance(part, str))
    return ["(", *parts, ")"] if re.search(r"[-+×·÷*/]", text) else parts


def _trimmed(parts: _Parts) -> _Parts:
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    return parts
