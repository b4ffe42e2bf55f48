"""Bullets that each start with their numbers."""

import re

from dicepress.model.document import Node
from dicepress.read.ranges import parse_ranges
from dicepress.read.shapes.draft import Draft, Entry
from dicepress.read.shapes.grid import cell_of
from dicepress.read.shapes.labels import label_ranges

_LEADING = re.compile(r"([<≤]?\d{1,4}(?:\s?[-–—‒,]\s?\d{1,4})*\+?)(?:(\s*[:.)：]\s+|\s+[-–—=→]\s+|：)|\s+)")
_BEFORE_COLON = re.compile(r"(\([\d–+-]+\)|[^:：]{1,20}?(?=\s*[:：]))(?:\s*:\s+|\s*：|\s+)")


def read(block: Node) -> list[Draft]:
    entries = []
    for item in (item for item in block.nodes() if item.tag == "li"):
        if not (entry := labelled_entry(item)):
            return []
        entries.append(entry)
    return [Draft(entries, line=block.line)] if len(entries) > 1 else []


def labelled_entry(item: Node) -> Entry | None:
    """Reads `1-2: Wolves`, or `**1-2** Wolves`. A bare `3 torches` is a count, and gives None."""
    children = item.children
    if len(children) == 1 and isinstance(children[0], Node) and children[0].tag == "p":
        children = children[0].children
    if not children:
        return None
    first, rest = children[0], list(children[1:])
    if isinstance(first, str):
        label, words = _split_label(first)
        rest.insert(0, words)
    elif first.tag not in ("strong", "em", "code"):
        return None
    elif parse_ranges(label := first.text().strip()) is None and all(parted := _split_label(label)):
        label = parted[0]
        rest.insert(0, first.holding(parted[1]))
    elif rest and isinstance(rest[0], str):
        rest[0] = re.sub(r"^\s*(?:[:.)=→–—-]\s)?", "", rest[0])
    if not label_ranges(label):
        return None
    result = cell_of(Node("li", {}, tuple(rest), item.line))
    return Entry(label.rstrip(":."), [result], item.line, item, key_holds_result=True)


def _split_label(text: str) -> tuple[str, str]:
    """The numbers that it starts with, if any, and the words after them."""
    if (found := _BEFORE_COLON.match(text)) and parse_ranges(found[1]):
        return found[1], text[found.end() :]
    found = _LEADING.match(text)
    if not found or (not found[2] and found[1].isdigit() and not text[found.end() :][:1].isupper()):
        return "", text
    return found[1], text[found.end() :]
