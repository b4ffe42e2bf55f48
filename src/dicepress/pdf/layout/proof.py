"""Checks laid-out pages for text that is lost, outside the text block, or printed over other text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from dicepress.pdf.job import Fault
from dicepress.pdf.layout.page_contents import PageContents
from dicepress.pdf.layout.tree import SVG
from dicepress.pdf.letters import letters_of

_OVERHANG = 4.0
"""Points by which text may pass the edge of the text block, as hanging numbers do."""


def text_by_block(body: Element, style_for: Any) -> dict[int, str]:
    """The text of each block that is meant to be seen."""
    runs: dict[int, list[str]] = {}
    _gather_text(body, -1, style_for, runs)
    return {block: "".join(text) for block, text in runs.items()}


def _gather_text(element: Element, block: int, style_for: Any, runs: dict[int, list[str]]) -> None:
    block = int(element.get("data-block") or block)
    if "data-slot" in element.attrib or element.tag.startswith(SVG):
        return
    if style_for(element)["display"] == ("none",):
        return
    own = runs.setdefault(block, [])
    own.append(element.text or "")
    for child in element:
        _gather_text(child, block, style_for, runs)
        own.append(child.tail or "")


def lost_text(expected: dict[int, str], pages: list[PageContents]) -> Iterator[Fault]:
    printed: dict[int, str] = {}
    for found in pages:
        for block, letters in found.page.letters.items():
            printed[block] = printed.get(block, "") + letters
    for block, text in expected.items():
        letters = letters_of(text)
        if letters != printed.get(block, "") and Counter(letters) - Counter(printed.get(block, "")):
            yield Fault("lost-text", block, " ".join(text.split())[:60])


def misplaced_text(found: PageContents) -> Iterator[Fault]:
    left, bottom, right, top = found.area
    for (x0, y0, x1, y1), block in found.ink:
        if min(x0 - left, y0 - bottom, right - x1, top - y1) < -_OVERHANG:
            yield Fault("outside-page", block)
    yield from overprinted_text(found)


def oversized_pictures(found: PageContents) -> Iterator[Fault]:
    """A picture in CSS's `content` keeps its own size, whatever width the rule gives."""
    left, bottom, right, top = found.area
    for (x0, y0, x1, y1), block, address in found.generated:
        if address and max(x1 - x0 - (right - left), y1 - y0 - (top - bottom)) > _OVERHANG:
            yield Fault("oversized-picture", block, address)


def overprinted_text(found: PageContents) -> Iterator[Fault]:
    ink = sorted([*found.ink, *found.side_ink], key=lambda run: run[0][1])
    for at, ((x0, _, x1, y1), block) in enumerate(ink):
        for later in range(at + 1, len(ink)):
            (other_x0, other_y0, other_x1, _), _ = ink[later]
            if other_y0 > y1 - 0.5:
                break
            if min(x1, other_x1) - max(x0, other_x0) > 2.5:
                yield Fault("overprinted", block)
