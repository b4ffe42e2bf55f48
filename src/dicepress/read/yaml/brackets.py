"""Lists and mappings written in brackets, whose items may need quotes."""

import re
from collections.abc import Iterator
from itertools import islice

from dicepress.read.yaml.compose import NotYamlError, events
from dicepress.read.yaml.lost_text import single_quoted

_MARKS = re.compile(
    r"""(?<=[\[{,:])\s*+(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?=\s*[,:\]}])|\s#.*|(?P<mark>[\[\]{},])"""
)
_KEY = re.compile(r"\s*[\w -]+:\s+")
_DEEPEST = 4
_EVENTS_TRIED = 500


def parses(text: str) -> bool:
    """Whether the start of `text` is YAML. The rest is left to the reader that keeps to the limits."""
    try:
        for _ in islice(events(text), _EVENTS_TRIED):
            pass
    except NotYamlError:
        return False
    return True


def _marks(text: str) -> Iterator[tuple[int, int]]:
    """The place of each bracket and comma outside quotes, with the depth after it."""
    depth = 0
    for found in _MARKS.finditer(text):
        if mark := found["mark"]:
            depth += (mark in "[{") - (mark in "]}")
            yield found.start(), depth


def bracket_end(text: str) -> int | None:
    """The place after the bracket that closes the one at the start."""
    return next((place + 1 for place, depth in _marks(text) if depth == 0), None)


def quote_items(text: str, depth: int = 0) -> str:
    """`[**a** b, c]` as `['**a** b', c]`."""
    if depth > _DEEPEST or parses(text):
        return text
    commas = [place for place, level in _marks(text) if level == 1 and text[place] == ","]
    cuts = zip([0, *commas], [*commas, len(text) - 1], strict=True)
    items = [_quote_item(text[start + 1 : end], text[0] == "{", depth) for start, end in cuts]
    return text[0] + ",".join(items) + text[-1]


def _quote_item(item: str, keyed: bool, depth: int) -> str:
    key = found[0] if keyed and (found := _KEY.match(item)) else ""
    value = item[len(key) :].strip()
    if not value or parses(f"{{k: {value}\n}}"):
        return item
    nested = value[0] in "[{" and bracket_end(value) == len(value)
    return key + item[len(key) :].replace(
        value, quote_items(value, depth + 1) if nested else single_quoted(value)
    )
