"""Marks the blocks of a flow that belong with the one beside them."""

from xml.etree.ElementTree import Element

from dicepress.model.document import HEADINGS
from dicepress.pdf.layout.tree import add_class, has_class, text_of

_INTRODUCTION, _FEW_WORDS = 110, 70
"""In characters."""


def mark_neighbours(flow: Element, columns: int) -> None:
    _keep_introductions(flow)
    _join_labelled(flow)
    if columns > 1:
        _hoist_headings(flow)


def _keep_introductions(flow: Element) -> None:
    """A line above a table or a speech goes with it, and a heading keeps more than a rule or a few words."""
    blocks = list(flow)
    for before, line, after in zip([flow, *blocks], blocks, blocks[1:], strict=False):
        if line.tag not in ("p", "hr") or line.find(".//img") is not None or after.tag in HEADINGS:
            continue
        length = len(text_of(line))
        if ((after.tag == "table" or has_class(after, "read-aloud")) and length < _INTRODUCTION) or (
            before.tag in HEADINGS and length < _FEW_WORDS
        ):
            add_class(line, "keep with-next")
        elif after.tag != "p" and text_of(line).rstrip().endswith(":"):
            add_class(line, "ends-in-colon")


def _join_labelled(flow: Element) -> None:
    """A longer line between two such as "**Range:** 30 feet" is one of them."""
    blocks = list(flow)
    for before, line, after in zip(blocks, blocks[1:], blocks[2:], strict=False):
        opens_bold = line.tag == "p" and not line.text and len(line) and line[0].tag in ("strong", "b")
        if opens_bold and has_class(before, "labelled") and has_class(after, "labelled"):
            add_class(line, "labelled ragged")


def _hoist_headings(flow: Element) -> None:
    """Headings straight above something that spans the page span it too."""
    spans = False
    for child in reversed(flow):
        if spans and (child.tag in HEADINGS or has_class(child, "lead-in") or has_class(child, "with-next")):
            add_class(child, "wide")
        spans = has_class(child, "wide") and not has_class(child, "opener")
