"""A paragraph's tree of inline boxes, as one string and the boxes that its stretches came from."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.layout import percent

from dicepress.model.writing_direction import RIGHT_TO_LEFT
from dicepress.pdf.layout.paragraphs import bidi
from dicepress.pdf.layout.paragraphs.faces import UnsupportedError
from dicepress.pdf.layout.paragraphs.text_style import NO_BREAK_SPACE, Measurer, TextStyle, text_style_of

ATOM = "\ufffc"
"""Stands in the text for a picture or an inline block."""

_LINE_ENDS = re.compile("[\n\r\f\x85\u2028\u2029]")
_OUTER_SPACES = re.compile(r"^ +| +$", re.MULTILINE)
_TAB_SIZE = 8
_IN_LINE = ("static", "relative")


@dataclass(slots=True, eq=False)
class Span:
    """An inline box, such as a link or bold words. `start` and `end` are offsets in the paragraph's text."""

    box: Any
    style: TextStyle
    index: int
    """Among its parent's children."""
    start: int
    end: int
    left: float
    """The width of its margin, border and padding on that side."""
    right: float


@dataclass(slots=True)
class Leaf:
    """A text box, an atom (a picture or an inline block), a positioned box, or an empty span's inside."""

    box: Any
    """None in an empty span."""
    style: TextStyle
    spans: tuple[Span, ...]
    """Those that it lies in, from the outermost."""
    index: int
    start: int
    end: int
    text: str = ""
    """All of a text box's text, of which a change of direction may leave this leaf only a part."""
    origin: int = 0
    """The offset in the paragraph at which `text` starts."""
    atom_width: float | None = None
    is_positioned: bool = False
    level: int = 0
    """Its embedding level, which is odd in text that runs from the right."""

    @property
    def measurer(self) -> Measurer:
        return self.style.rtl if self.level % 2 else self.style.ltr

    @property
    def is_slot(self) -> bool:
        """A page number is drawn later, in a box that must be neither stretched nor broken."""
        element = self.box.element
        return element is not None and "data-slot" in element.attrib


class Content:
    """`set_atom` gives the box to use for an atom, and its width."""

    def __init__(self, line: Any, container: Any, set_atom: Callable[[Any], tuple[Any, float]]) -> None:
        self.style = text_style_of(line.style)
        self.leaves: list[Leaf] = []
        self.spans: list[Span] = []
        self.text = ""
        """With a newline for each forced break, and no-break spaces for those that a line must keep."""
        self._container, self._set_atom = container, set_atom
        self._add_children(line, ())
        del self._set_atom  # It is a method of what holds this, and a cycle would outlast the job.
        self.text = _LINE_ENDS.sub("\n", self.text)
        self.is_rtl: bool = line.style["direction"] == "rtl"
        """Whether its lines start at the right."""
        self.is_bidirectional = self.is_rtl or bool(RIGHT_TO_LEFT.search(self.text))
        self.joins = bidi.joins(self.text) if self.is_bidirectional else set()
        if self.is_bidirectional:
            self._split_by_direction(line)
        self.ends = [leaf.end for leaf in self.leaves]
        if any(leaf.style.keeps_spaces for leaf in self.leaves):
            self.text = _OUTER_SPACES.sub(self._kept_spaces, self.text)

    def leaf_at(self, offset: int) -> Leaf:
        """The leaf that holds the character at that offset."""
        return self.leaves[bisect_right(self.ends, offset)]

    def _add_children(self, parent: Any, spans: tuple[Span, ...]) -> None:
        for index, box in enumerate(parent.children):
            start = len(self.text)
            if isinstance(box, boxes.TextBox):
                text = self._without_tabs(box) if "\t" in box.text else box.text
                self.text += text
                style = text_style_of(box.style)
                self.leaves.append(Leaf(box, style, spans, index, start, len(self.text), text, start))
            elif box.is_leader or box.style["float"] != "none" or box.style["position"] not in _IN_LINE:
                self._add_positioned(box, index, spans)
            elif isinstance(box, boxes.InlineBox):
                self._add_span(box, index, spans)
            else:
                self.text += ATOM
                atom, width = self._set_atom(box)
                style = spans[-1].style if spans else self.style
                self.leaves.append(Leaf(atom, style, spans, index, start, start + 1, atom_width=width))

    def _add_positioned(self, box: Any, index: int, spans: tuple[Span, ...]) -> None:
        """A box that an ancestor will place, such as a page number in the contents."""
        if not box.is_absolutely_positioned() or any(
            span.box.style["position"] != "static" for span in spans
        ):
            raise UnsupportedError
        offset = len(self.text)
        self.leaves.append(Leaf(box, self.style, spans, index, offset, offset, is_positioned=True))

    def _add_span(self, box: Any, index: int, outer: tuple[Span, ...]) -> None:
        percent.resolve_percentages(box, self._container)
        box.margin_left = 0 if box.margin_left == "auto" else box.margin_left
        box.margin_right = 0 if box.margin_right == "auto" else box.margin_right
        left = box.margin_left + box.border_left_width + box.padding_left
        right = box.margin_right + box.border_right_width + box.padding_right
        start = len(self.text)
        span = Span(box, text_style_of(box.style), index, start, start, left, right)
        self.spans.append(span)
        if box.children:
            self._add_children(box, (*outer, span))
            span.end = len(self.text)
        else:
            self.leaves.append(Leaf(None, span.style, (*outer, span), 0, start, start))

    def _without_tabs(self, box: Any) -> str:
        size, before = box.style["tab_size"], self.text.rpartition("\n")[2]
        expanded: str = (before + box.text).expandtabs(size if isinstance(size, int) else _TAB_SIZE)
        return expanded[len(before) :]

    def _kept_spaces(self, spaces: re.Match[str]) -> str:
        kept = (self.leaf_at(offset).style.keeps_spaces for offset in range(*spaces.span()))
        return "".join(NO_BREAK_SPACE if is_kept else " " for is_kept in kept)

    def _split_by_direction(self, line: Any) -> None:
        levels = bidi.embedding_levels(self.text, line, [(s.start, s.end, s.box) for s in self.spans])
        leaves = []
        for leaf in self.leaves:
            start = leaf.start
            if start == leaf.end:
                leaves.append(replace(leaf, level=levels[min(start, len(levels) - 1)] if levels else 0))
            for level, alike in groupby(levels[leaf.start : leaf.end]):
                end = start + len(list(alike))
                leaves.append(replace(leaf, start=start, end=end, level=level))
                start = end
        self.leaves = leaves
