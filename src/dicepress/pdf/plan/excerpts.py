"""Cuts a job's tree down to the blocks that were on one page of an earlier layout."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from dicepress.pdf.job import Page
from dicepress.pdf.letters import letters_of

_LIST_START = re.compile(r"counter-reset:list-item (-?\d+)")
_Item = Any
"""Text, or a node as `Job.tree` has it."""


def excerpt(tree: str, pages: Sequence[Page], index: int, edited: int, added: int) -> str:
    """`pages` were laid out before block `edited` was changed, and `added` blocks were put in there."""
    body = json.loads(tree)
    cutter = _Cutter(pages, index, edited, added)
    cutter.cut(body)
    for flow in (child for child in body[2:] if child[1].get("class", "").startswith("flow")):
        flow[1]["class"] += " excerpt" + " goes-on" * (index + 1 < len(pages))
    if index:
        body[1]["class"] = body[1]["class"].replace("role-chapter", "role-continued")
    if cutter.footnotes:
        _add_style(body, f"counter-reset:footnote {cutter.footnotes}")
    return json.dumps(body, ensure_ascii=False)


class _Cutter:
    def __init__(self, pages: Sequence[Page], index: int, edited: int, added: int) -> None:
        self._edited, self._added = edited, added
        self._page, self._earlier = pages[index], pages[:index]
        self._passed = _blocks_on(pages[:index]) - _blocks_on(pages[index:])
        self._first = min(pages[index].letters.keys() - {-1}, default=0) if index else 0
        self._beyond = _blocks_on(pages[index + 1 :]) - _blocks_on(pages[: index + 1])
        self.footnotes = 0
        """How many have been cut from before the page."""

    def cut(self, node: _Item) -> None:
        kept: list[_Item] = []
        passed: list[_Item] = []
        for child in node[2:]:
            block = -1 if isinstance(child, str) else int(child[1].get("data-block", -1))
            is_unprinted = (
                0 <= block < self._first and len(child) == 2 and block not in self._page.blocks
            )  # As is a rule at the top of a page.
            if block < self._edited and (block in self._passed or is_unprinted):
                passed.append(child)
            elif block <= self._edited + max(0, self._added) or block - self._added not in self._beyond:
                kept.append(child)
        self.footnotes += json.dumps(passed).count('"class": "footnote"')
        node[2:] = kept
        for child in kept:
            if not isinstance(child, str):
                self.cut(child)
        if passed and node[0] == "ol":
            start = _LIST_START.search(node[1].get("style", ""))
            _add_style(node, f"counter-reset:list-item {int(start[1] if start else 0) + len(passed)}")
        if passed and passed[-1][0] == "p":  # It decides whether the next is indented.
            node.insert(2, ["p", {"style": "display:none"}])
        if node[0] in ("p", "li"):
            self._cut_lines(node, int(node[1].get("data-block", -1)))

    def _cut_lines(self, node: _Item, block: int) -> None:
        """Those of a paragraph or an item that began on an earlier page."""
        if block > self._edited or block not in _blocks_on(self._earlier[-1:]):
            return
        _add_style(node, "text-indent:0;list-style:none")
        node[1]["class"] = node[1].get("class", "").replace("drop-cap", "")
        runs = list(_runs(node))
        letters = letters_of("".join(holder[at] for holder, at in runs))
        count = sum(len(page.letters.get(block, "")) for page in self._earlier)
        # A list's marker is among a page's letters, and is not in the tree.
        found = letters.find(self._page.letters.get(block, "")[:12], max(0, count - 4), count + 12)
        count = found if found >= 0 and block in self._page.letters else count
        for holder, at in runs:
            holder[at], count = _without_letters(holder[at], count)


def _blocks_on(pages: Sequence[Page]) -> set[int]:
    return {block for page in pages for block in (*page.blocks, *page.letters)} - {-1}


def _add_style(node: _Item, declarations: str) -> None:
    node[1]["style"] = f"{node[1].get('style', '')};{declarations}".lstrip(";")


def _runs(node: _Item) -> Iterator[tuple[_Item, int]]:
    """Each run of a block's own text, as the node that holds it and its index there."""
    for at, child in enumerate(node[2:], 2):
        if isinstance(child, str):
            yield node, at
        elif not {"data-block", "data-slot"} & child[1].keys():
            yield from _runs(child)


def _without_letters(text: str, count: int) -> tuple[str, int]:
    """Less its first letters and the marks that close them; and how many more are still to be cut."""
    at = 0
    while count > 0 and at < len(text):
        count -= len(letters_of(text[at]))
        at += 1
    rest = text[at:]
    return re.sub(r"^[^\w\s]*\s*", "", rest) if at else rest, count
