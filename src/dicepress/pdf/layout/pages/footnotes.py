"""Takes a flow's footnotes from WeasyPrint, measures each once, and hands them back page by page."""

from collections.abc import Iterator
from math import inf
from typing import Any

from weasyprint.formatting_structure.build import create_anonymous_boxes
from weasyprint.layout.block import block_level_layout

from dicepress.pdf.layout.pages.geometry import Box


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
        self._heights: dict[Box, float] = {}
        self.separator = 0.0
        """The room that the rule above a page's notes takes. It is known once a note has been measured."""

    def with_those_it_cites(self, note: Box) -> Iterator[Box]:
        yield note
        for box in note.descendants():
            if box.footnote:
                yield from self.with_those_it_cites(box.footnote)

    def height_of(self, note: Box) -> float:
        if note not in self._heights:
            area = self._context.current_footnote_area
            alone = create_anonymous_boxes(area.copy_with_children([note]).deepcopy())
            laid = block_level_layout(self._context, alone, -inf, None, area.page)[0]
            self._heights[note], self.separator = laid.height, laid.margin_height() - laid.height
        return self._heights[note]

    def room_for(self, notes_height: float) -> float:
        return notes_height + self.separator if notes_height else 0

    def put_on_page(self, notes: list[Box], raised: float) -> None:
        """They are `raised` above any art at the foot."""
        context = self._context
        if notes and raised:
            context.current_footnote_area.position_y = context.page_bottom - raised
        context.current_page_footnotes += (
            note for note in notes if note not in context.current_page_footnotes
        )
        context.current_footnote_area.children = context.current_page_footnotes
