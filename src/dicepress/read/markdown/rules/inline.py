"""Inline constructs: slots, maths, marks, wiki links, footnotes, attribute lists, highlights, addresses."""

import re
from collections.abc import Callable

from markdown_it.common.utils import normalizeReference
from markdown_it.rules_inline import StateInline

from dicepress.model.directives import MARKS
from dicepress.model.node_types import Command
from dicepress.read.markdown.attributes import (
    BRACES,
    attribute_list,
    marks_secret,
    mistyped_options,
    parse_attributes,
)
from dicepress.read.markdown.maths import SPAN, read_maths
from dicepress.slots import slot_end

SPECIAL = re.compile(
    r"[\n\\`*_\[\]<&{^~$]|==|!\[|:[a-zA-Z-]{3,20}\[|:secret ?[\[({]|:(?:mat|font|oct)|https?://"
)
"""Where any inline rule may apply. Text without a match needs no parsing."""

_MARK = re.compile(r":([a-zA-Z]+(?=\[)|(?<![\w:]:)secret(?: (?=\[)|(?=[({])))")
_ICON = re.compile(r":(?:material|fontawesome|octicons)-[a-z0-9-]+:(?:\{[^{}\n]*\})? ?")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\](?!\()")
_CITATION = re.compile(r"\[\^([^\[\]\s]+)\]")
_ATTRIBUTES = re.compile(BRACES.replace("\\n", ""))
"""Within a paragraph, a list may be wrapped."""
_UNDERLINED = re.compile(r"\^\^(?=[^\s^])([^^\n]*[^\s^])\^\^")
_SCRIPT = re.compile(r"\^(\w{1,6})\^|(?<=[a-zA-Z])~([a-zA-Z0-9]{1,3})~(?!~)")
_IGNORED_OPTIONS = re.compile(r"\s*(?:(?:loading|rel|data-[\w-]+|fig-\w+)=\S+\s*)+")
"""Options for a link or a picture that mean nothing here."""
_TIMES = re.compile(r"\d\)?\*$")
_HIGHLIGHT = re.compile(r"(?<![=\w])==(?=[^\s=])([^=\n]*[^\s=])==")
_ADDRESS = re.compile(r"(?<![\w/=\"'])https?://(?:[^\s<>()\[\]*\"\\`{|]|\([^\s<>()]*\))+")
_BRACKETS = re.compile(r"\\.|`[^`]*`|[\[\]]", re.S)
_LOOKAHEAD = 20_000
"""How far to look for a closing brace or bracket."""


def text(state: StateInline, silent: bool) -> bool:
    """Takes the place of markdown-it's own rule, which stops at many more characters than ours need."""
    found = SPECIAL.search(state.src, state.pos, state.posMax)
    stop = found.start() if found else state.posMax
    if stop == state.pos:
        return False
    if not silent:
        state.pending += state.src[state.pos : stop]
    state.pos = stop
    return True


def times(state: StateInline, silent: bool) -> bool:
    """The star of `2d6*10` or `2*3` multiplies, and opens no emphasis."""
    source, place = state.src, state.pos
    if source[place] != "*" or not source[place + 1 : place + 2].isdigit():
        return False
    dice = _TIMES.search(source, max(0, place - 5), place + 1)
    return dice is not None and _emit(state, silent, place + 1, "text", "*", {})


def extension(state: StateInline, silent: bool) -> bool:
    rule = _RULES.get(state.src[state.pos])
    return rule is not None and rule(state, silent)


def _emit(
    state: StateInline, silent: bool, stop: int, kind: str, content: str, attrs: dict[str, str]
) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content = content
        token.meta = attrs
        token.markup = state.src[state.pos : stop]
    state.pos = stop
    return True


def _slot(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("${", state.pos):
        return _maths(state, silent)
    stop = slot_end(state.src[state.pos : min(state.posMax, state.pos + _LOOKAHEAD)], 0)
    if stop is None:
        return _emit(state, silent, state.pos + 2, "open_slot", "${", {})
    return _emit(state, silent, state.pos + stop, "slot", state.src[state.pos + 2 : state.pos + stop - 1], {})


def _maths(state: StateInline, silent: bool) -> bool:
    found = SPAN.match(state.src, state.pos, state.posMax)
    if not found or read_maths(found[1] or found[2]) is None:
        return False
    return _emit(state, silent, found.end(), "maths", found[1] or found[2], {})


def _closing_bracket(state: StateInline, start: int) -> int | None:
    depth = 0
    for part in _BRACKETS.finditer(state.src, start, min(state.posMax, start + _LOOKAHEAD)):
        depth += (part[0] == "[") - (part[0] == "]")
        if depth == 0:
            return part.start()
    return None


def _mark(state: StateInline, silent: bool) -> bool:
    if icon := _ICON.match(state.src, state.pos, state.posMax):
        return _emit(state, silent, icon.end(), "text", "", {})
    found = _MARK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    name = found[1].lower()
    close = _closing_bracket(state, found.end()) if name in MARKS and state.src[found.end()] == "[" else None
    if close is None:
        return _emit(state, silent, found.end(), "unread_mark", found[0], {"opens": state.src[found.end()]})
    braces = _ATTRIBUTES.match(state.src, close + 1, state.posMax)
    options = parse_attributes(braces[1]) if braces else None
    label = state.src[found.end() + 1 : close]
    stop = braces.end() if braces and options is not None else close + 1
    return _emit(state, silent, stop, "mark", label, Command.attributes(name, label, options or {}))


def _brackets(state: StateInline, silent: bool) -> bool:
    if found := _WIKI_LINK.match(state.src, state.pos, state.posMax):
        kind = "embed" if found[1] else "wiki_link"
        return _emit(state, silent, found.end(), kind, found[2].strip(), {"label": (found[3] or "").strip()})
    found = _CITATION.match(state.src, state.pos, state.posMax)
    if found and ":" + found[1] in state.env.get("footnotes", {}).get("refs", ()):
        return _emit(state, silent, found.end(), "citation", found[1], {})
    if found and not state.src.startswith(("(", "["), found.end()):
        return _emit(state, silent, found.end(), "lost_citation", found[0], {})
    return _bracketed(state, silent)


def _bracketed(state: StateInline, silent: bool) -> bool:
    """Pandoc's `[any words]{.class}`, unless the words name a link."""
    if silent or state.src[state.pos] != "[" or state.src.find("]{", state.pos, state.posMax) < 0:
        return False
    close = _closing_bracket(state, state.pos)
    braces = None if close is None else _ATTRIBUTES.match(state.src, close + 1, state.posMax)
    attrs = attribute_list(braces[1]) if braces else None
    if braces is None or attrs is None:
        return False
    words = state.src[state.pos + 1 : close]
    if normalizeReference(words) in state.env.get("references", ()):
        return False
    return _emit(state, silent, braces.end(), "bracketed", words, attrs)


def _inline_note(state: StateInline, silent: bool) -> bool:
    if _script(state, silent):
        return True
    close = _closing_bracket(state, state.pos + 1) if state.src.startswith("^[", state.pos) else None
    if close is None or state.src.startswith("(", close + 1):
        return False
    return _emit(state, silent, close + 1, "inline_note", state.src[state.pos + 2 : close], {})


def _script(state: StateInline, silent: bool) -> bool:
    """`2^nd^`, `H~2~O` and `^^underlined^^`."""
    if found := _UNDERLINED.match(state.src, state.pos, state.posMax):
        return _emit(state, silent, found.end(), "underline", found[1], {})
    found = _SCRIPT.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    return _emit(state, silent, found.end(), "sup" if found[1] else "sub", found[1] or found[2], {})


def _attributes(state: StateInline, silent: bool) -> bool:
    """A list belongs to the link, picture, code or emphasis that it touches. A secret one is never text."""
    found = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    before = state.src[state.pos - 1] if state.pos else " "
    if not found or (before not in ")]`*_>" and not _is_adrift_secret(state, found, before)):
        return False
    attrs = attribute_list(found[1])
    if attrs is None and before == ")" and _IGNORED_OPTIONS.fullmatch(found[1]):
        attrs = {}
    if attrs is None and before == ")":
        attrs = mistyped_options(parse_attributes(found[1]) or {}) or None
    return attrs is not None and _emit(state, silent, found.end(), "attributes", "", attrs)


def _is_adrift_secret(state: StateInline, found: re.Match[str], before: str) -> bool:
    """With no dot, `{secret}` may be a blank to fill in, unless it follows a slot or ends the text."""
    if not marks_secret(found[1]):
        return False
    return "." in found[1] or before == "}" or (before == " " and found.end() == state.posMax)


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    return found is not None and _emit(state, silent, found.end(), "highlight", found[1], {})


def _address(state: StateInline, silent: bool) -> bool:
    found = None if silent or state.linkLevel else _ADDRESS.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    address = found[0].rstrip(".,;:!?'_~”’»")
    return _emit(state, silent, state.pos + len(address), "address", address, {})


_RULES: dict[str, Callable[[StateInline, bool], bool]] = {
    "$": _slot,
    ":": _mark,
    "[": _brackets,
    "!": _brackets,
    "^": _inline_note,
    "{": _attributes,
    "=": _highlight,
    "~": _script,
    "h": _address,
}
