"""Lists as tables: numbered ones, bullets that start with their numbers, and plain bullets."""

import re
from itertools import pairwise, takewhile

from dicepress.model.document import Node
from dicepress.read.ranges import parse_ranges
from dicepress.read.shapes.draft import Draft, Entry, Keys
from dicepress.read.shapes.grid import Cell, cell_of
from dicepress.read.shapes.labels import label_ranges

_LEADING = re.compile(r"([<≤]?\d{1,4}(?:\s?[-–—‒,]\s?\d{1,4})*\+?)(?:(\s*[:.)：]\s+|\s+[-–—=→]\s+|：)|\s+)")
_BEFORE_COLON = re.compile(r"(\([\d–+-]+\)|[^:：]{1,20}?(?=\s*[:：]))(?:\s*:\s+|\s*：|\s+)")
_SIZES = (4, 6, 8, 10, 12, 20, 30, 100)


def read(block: Node) -> list[Draft]:
    items = [item for item in block.nodes() if item.tag == "li"]
    if block.tag == "ol":
        return _numbered(block, items)
    entries = list(takewhile(bool, map(labelled, items)))
    if len(items) > 1 and len(entries) == len(items):
        return [Draft([entry for entry in entries if entry], line=block.line)]
    return [Draft([Entry("", [cell_of(item)], item.line) for item in items], keys=Keys.NONE, line=block.line)]


def _numbered(block: Node, items: list[Node]) -> list[Draft]:
    """Markdown joins two lists that have only a blank line between them."""
    drafts: list[Draft] = []
    for number, item in zip(_numbers(block, items), items, strict=True):
        if not drafts or number <= int(drafts[-1].entries[-1].label):
            line, fused = (item.line, True) if drafts else (block.line, False)
            drafts.append(Draft([], keys=Keys.LISTED, line=line, fused="warning" if fused else None))
        drafts[-1].entries.append(Entry(str(number), [cell_of(item)], item.line))
    return drafts


def _numbers(block: Node, items: list[Node]) -> list[int]:
    """Markdown counts the items itself, but numbers that skip or start again are taken as typed."""
    start = int(block.attrs.get("start", 1))
    counted = list(range(start, start + len(items)))
    typed = [int(item.attrs.get("data-number", number)) for item, number in zip(items, counted, strict=True)]
    rising = all(before < after for before, after in pairwise(typed))
    if rising and typed:
        topped = typed[-1] in _SIZES and (len(typed) not in _SIZES or len(typed) * 4 <= typed[-1] * 3)
        return typed if start in (11, 111) or topped else counted
    again = all(after == before + 1 or (after == 1 and before in _SIZES) for before, after in pairwise(typed))
    return typed if again and typed and typed[-1] in _SIZES else counted


def labelled(item: Node) -> Entry | None:
    """`1-2: Wolves`, or `**1-2** Wolves`. A bare `3 torches` is a count, unless it is a range."""
    children = item.children
    if len(children) == 1 and isinstance(children[0], Node) and children[0].tag == "p":
        children = children[0].children
    if not children:
        return None
    first, rest = children[0], list(children[1:])
    if isinstance(first, str):
        label, words = _parted(first)
        rest.insert(0, words)
    elif first.tag not in ("strong", "em", "code"):
        return None
    elif parse_ranges(label := first.text().strip()) is None and all(parted := _parted(label)):
        label = parted[0]
        rest.insert(0, first.holding(parted[1]))
    elif rest and isinstance(rest[0], str):
        rest[0] = re.sub(r"^\s*(?:[:.)=→–—-]\s)?", "", rest[0])
    if not label_ranges(label):
        return None
    result = cell_of(Node("li", {}, tuple(rest), item.line))
    return Entry(label.rstrip(":."), [Cell(result.node, result.text)], item.line, item, whole=True)


def _parted(text: str) -> tuple[str, str]:
    """The numbers that it starts with, if any, and the words after them."""
    if (found := _BEFORE_COLON.match(text)) and parse_ranges(found[1]):
        return found[1], text[found.end() :]
    found = _LEADING.match(text)
    if not found or (not found[2] and found[1].isdigit() and not text[found.end() :][:1].isupper()):
        return "", text
    return found[1], text[found.end() :]


def is_tidy(draft: Draft) -> bool:
    """Whether each item is one short run of text, as results are and steps seldom are."""
    nodes = [entry.results[0].node for entry in draft.entries]
    flat = all(
        sum(part.tag == "p" for part in node.nodes()) < 2
        and not any(part.tag in ("ul", "ol", "pre") for part in node.nodes())
        for node in nodes
        if node
    )
    return flat and sum(len(entry.results[0].text) for entry in draft.entries) < 250 * len(nodes)
