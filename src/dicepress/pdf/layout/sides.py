"""Finds what a part's style sheets say about left-hand and right-hand pages."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from dicepress.pdf.job import SIDE_AFTER_BREAK, Page, Side
from dicepress.pdf.layout.engine import PX, Engine
from dicepress.pdf.layout.tree import SVG, parse_tree

_UNCOMMON_BREAK = re.compile(r"break-before(?!: ?(?:auto|avoid|column|page)\b)")


def styles_tell_sides(engine: Engine, body: Element, style_for: Any) -> bool:
    """Whether an `@page` rule names a side, or an element of this part breaks to one."""
    selectors = (selector for _, listed, _ in engine.page_rules for _, _, selector in listed)
    styles = (style_for(element) for element in body.iter() if not element.tag.startswith(SVG))
    return any(selector.side for selector in selectors) or any(
        style["break_before"] in SIDE_AFTER_BREAK or style["break_after"] in SIDE_AFTER_BREAK
        for style in styles
        if style
    )


def asked_before(engine: Engine) -> Side:
    """The side that `break-before` asks of the first page, on which WeasyPrint would pass it over.

    Only the elements that open the part are styled for this, since it must be known before any layout.
    """
    job = engine.job
    if not any(map(_may_break_to_a_side, (*job.theme, *(text for _, text in job.css), job.tree))):
        return ""
    body = parse_tree(job.tree)
    opening = list(_edge(body, 0))
    for element in opening:
        del element[1:]
    engine.styles(body, job.font_size)
    return _last_side(engine, [engine.style_for(element)["break_before"] for element in opening])


def _may_break_to_a_side(text: str) -> bool:
    lower = text.lower()
    return "@import" in lower or bool(_UNCOMMON_BREAK.search(lower))


def asked_after(engine: Engine, body: Element, style_for: Any) -> Side:
    """The side that `break-after`, on the last element, asks of the page after this part."""
    closing = reversed(list(_edge(body, -1)))
    return _last_side(engine, [style_for(element)["break_after"] for element in closing])


def note_margins(document: Any, pages: list[Page]) -> None:
    """Records each page's size and margins, which the author's `@page` rules may have changed."""
    for laid, page in zip(document.pages, pages, strict=True):
        box = laid._page_box
        margins = box.margin_left, box.margin_bottom, box.margin_right, box.margin_top
        left, bottom, right, top = (round(margin * PX, 2) for margin in margins)
        page.margins = left, bottom, right, top
        page.size = round(laid.width * PX, 2), round(laid.height * PX, 2)


def _edge(element: Element, end: int) -> Iterator[Element]:
    """The element, its first (0) or last (-1) child, that one's, and so on down to the text."""
    yield element
    if len(element) and not element[end].tag.startswith(SVG):
        text_beyond = element[end].tail if end else element.text
        if not (text_beyond or "").strip():
            yield from _edge(element[end], end)


def _last_side(engine: Engine, breaks: list[str]) -> Side:
    """Of breaks that meet, the last one counts. A sheet has a fixed number of pages, and none to spare."""
    asked = [SIDE_AFTER_BREAK[value] for value in breaks if value in SIDE_AFTER_BREAK]
    return asked[-1] if asked and not engine.job.is_sheet else ""
