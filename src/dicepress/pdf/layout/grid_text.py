"""Marks a flow's running text for the baseline grid, on which the space between paragraphs is whole lines.

Paragraphs close up, and an indent shows where each begins. A blank line sets off verse and bold labels.
"""

from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.text.line_break import strut

from dicepress.model.art import PLACED
from dicepress.pdf.layout.tree import add_class, has_class, text_of

_BOXES_OF_RUNNING_TEXT = ("example", "read-aloud")
_WRAPPERS = {"keep", "wide", "records", "plate-call", "new-page", "new-column"}
_NEVER_INDENTED = ("bold-line", "align-center", "align-right", "picture-row")
_OUT_OF_THE_TEXT = ("in-side-column", PLACED)
_SHORT_LINE = 48
"""A paragraph of fewer characters that is not a sentence, such as "Cost: 10 gp", is a line of a list."""


def lines_between_paragraphs(style: Any) -> int | None:
    """For the style of a paragraph on the grid. None if the author's CSS asks for a share of a line."""
    margins = style["margin_top"], style["margin_bottom"]
    lines = max(each.value if getattr(each, "unit", "") == "px" else 0 for each in margins) / (
        strut(style)[0] or 1
    )
    return round(lines) if abs(lines - round(lines)) < 0.05 else None


def mark_for_grid(parent: Element, before: Element | None = None, *, indents: bool) -> Element | None:
    """`before` is the block that the parent's first follows. Returns the last block."""
    for child in parent:
        if has_class(child, "entries") or has_class(child, PLACED):
            continue
        if _is_wrapper(child):
            before = mark_for_grid(child, before, indents=indents)
            continue
        if child.tag == "p" and not has_class(child, "picture-row"):
            add_class(child, "on-grid")
            if before is not None and before.tag == "p" and (opening := _opening(before, child, indents)):
                add_class(child, opening)
        elif child.tag in ("ul", "ol", "dl", "li", "dd", "blockquote") or _holds_running_text(child):
            if child.tag in ("ul", "ol", "dl"):
                add_class(child, "on-grid")
            mark_for_grid(child, indents=indents)
        if not any(has_class(child, name) for name in _OUT_OF_THE_TEXT):
            before = child
    return before


def _is_wrapper(block: Element) -> bool:
    names = set(block.get("class", "").split())
    return block.tag in ("div", "section") and names <= _WRAPPERS


def _holds_running_text(block: Element) -> bool:
    return any(has_class(block, name) for name in _BOXES_OF_RUNNING_TEXT)


def _opening(before: Element, paragraph: Element, indents: bool) -> str:
    """The class that shows where this paragraph begins, after the one before it."""
    if any(has_class(before, name) for name in ("box-title", "bold-line", "picture-row")):
        return ""
    if has_class(paragraph, "bold-line") or _is_verse(before) or _is_verse(paragraph):
        return (
            "" if _is_short_line(paragraph) and not has_class(paragraph, "bold-line") else "after-blank-line"
        )
    is_flush = _is_short_line(paragraph) or any(has_class(paragraph, name) for name in _NEVER_INDENTED)
    return "indented" if indents and not is_flush else ""


def _is_verse(paragraph: Element) -> bool:
    return paragraph.find("br") is not None


def _is_short_line(paragraph: Element) -> bool:
    words = text_of(paragraph).strip()
    is_short = len(words) < _SHORT_LINE or has_class(paragraph, "labelled")
    return is_short and (words[-1:].isalnum() or words.endswith((")", "%")))
