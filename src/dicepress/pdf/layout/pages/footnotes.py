"""Takes a flow's footnotes from WeasyPrint, measures each once, and hands them back page by page."""

from collections.abc import Iterator
from math import inf
from typing import Any, NamedTuple

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure.build import create_anonymous_boxes
from weasyprint.layout.block import block_level_layout

from dicepress.pdf.layout.pages.geometry import Box


class Inset(NamedTuple):
    """How far a page's notes keep from the edges of the text block, to be clear of art at its foot."""

    left: float = 0
    right: float = 0
    below: float = 0


NO_INSET = Inset()


class _OtherNotes(list[Box]):
    """The notes that are left for WeasyPrint to place. It adds to them whenever it undoes a trial layout."""

    def __init__(self, notes: list[Box], taken: set[Box]) -> None:
        super().__init__(note for note in notes if note not in taken)
        self._taken = taken

    def append(self, note: Box) -> None:
        if note not in self._taken:
            super().append(note)


class Footnotes:
    def __init__(self, context: Any, flow: Box) -> None:
        self._context = context
        cited = [box.footnote for box in flow.descendants() if box.footnote] if context.footnotes else []
        own = {note for each in cited for note in self.with_those_it_cites(each)}
        context.footnotes = _OtherNotes(context.footnotes, own)
        self.exist = bool(own)
        self._heights: dict[tuple[Box, Inset], float] = {}
        self.separator = 0.0
        """The room that the rule above a page's notes takes. It is known once a note has been measured."""

    def with_those_it_cites(self, note: Box) -> Iterator[Box]:
        yield note
        for box in note.descendants():
            if box.footnote:
                yield from self.with_those_it_cites(box.footnote)

    def height_of(self, note: Box, inset: Inset = NO_INSET) -> float:
        if (note, inset) not in self._heights:
            area = self._context.current_footnote_area
            alone = create_anonymous_boxes(area.copy_with_children([note]).deepcopy())
            laid = block_level_layout(self._context, _set_in(alone, inset), -inf, None, area.page)[0]
            self._heights[note, inset], self.separator = laid.height, laid.margin_height() - laid.height
        return self._heights[note, inset]

    def room_for(self, notes_height: float) -> float:
        return notes_height + self.separator if notes_height else 0

    def put_on_page(self, notes: list[Box], inset: Inset) -> None:
        context = self._context
        if notes and inset != NO_INSET:
            _set_in(context.current_footnote_area, inset).position_y = context.page_bottom - inset.below
        context.current_page_footnotes += (
            note for note in notes if note not in context.current_page_footnotes
        )
        context.current_footnote_area.children = context.current_page_footnotes


def _set_in(area: Box, inset: Inset) -> Box:
    if inset.left or inset.right:
        area.style = area.style.copy()
        area.style["margin_left"], area.style["margin_right"] = (Dimension(each, "px") for each in inset[:2])
    return area
