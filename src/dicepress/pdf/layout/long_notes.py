"""Finds the footnotes and margin notes that one page could not hold. They are set in the text instead."""

from xml.etree.ElementTree import Element

from dicepress.pdf.layout.measure import Ruler
from dicepress.pdf.layout.tree import add_class, has_class, text_of

_CHARACTERS_WASTED_BY_A_NOTE = 40
_NOTES_TO_TEXT = 8
"""How many times their text's length a paragraph's notes may take, and still be shared out over its pages."""


def mark_long_footnotes(body: Element, most_characters: float) -> None:
    """A footnote cannot run on to the next page, nor can the notes that one line cites."""
    for parent in body.iter():
        notes = [child for child in parent if has_class(child, "footnote")]
        room = 1.5 * most_characters + _NOTES_TO_TEXT * len(text_of(parent)) if notes else 0
        for note in notes:
            length = len(text_of(note))
            if length > min(room, most_characters):
                note.set("class", "long-note")
            else:
                room -= length + _CHARACTERS_WASTED_BY_A_NOTE


def mark_side_notes(flow: Element, ruler: Ruler, width: float, lines_on_page: float) -> None:
    """Marks the margin notes that go in the side column. Those beside one block must fit on one page."""
    room = lines_on_page
    for block in flow:
        if not (has_class(block, "margin") and has_class(block, "box")):
            room = lines_on_page
            continue
        ends = sum(below.tag in ("p", "li", "tr") for below in block.iter())
        if (lines := 1 + ends + ruler.width(text_of(block)) * 1.1 / width) < room:
            add_class(block, "in-side-column")
            room -= lines
