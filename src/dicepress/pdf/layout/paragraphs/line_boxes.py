"""Makes WeasyPrint's boxes for one line of a paragraph whose breaks are chosen."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, NamedTuple

from weasyprint.layout.absolute import AbsolutePlaceholder

from dicepress.pdf.layout.paragraphs import bidi
from dicepress.pdf.layout.paragraphs.breaker import SHRINK, SLIVER
from dicepress.pdf.layout.paragraphs.content import Content, Leaf, Span
from dicepress.pdf.layout.paragraphs.heights import Heights
from dicepress.pdf.layout.paragraphs.opportunities import Break
from dicepress.pdf.layout.paragraphs.text_style import Measurer, TextStyle

_NO_EDGES = {
    name.format(side): 0
    for name in ("margin_{}", "padding_{}", "border_{}_width")
    for side in ("top", "right", "bottom", "left")
}
_MOST_LETTER_STRETCH = 1.5
"""In a loose line, the multiple of `letter_stretch` past which only the spaces grow."""
_WIDEST_GAP = 1.5
"""Ems. A line whose spaces would have to grow by more is left short."""
_WIDEST_LETTER_GAP = 0.08
"""Ems. The same for a line without spaces, such as one of Chinese."""
_SHARES = {"left": 0.0, "center": 0.5, "right": 1.0}


class Place(NamedTuple):
    """The room for one line."""

    x: float
    y: float
    width: float


class Spacing(NamedTuple):
    """What drawing needs to know of a text box. Its gaps are those added to justify the line."""

    measurer: Measurer
    word_gap: float = 0
    letter_gap: float = 0


@dataclass(slots=True)
class _Piece:
    """The part of a leaf that is on the line."""

    leaf: Leaf
    text: str = ""
    width: float = 0
    spaces: int = 0
    letters: int = 0

    def as_box(self, x: float, baseline: float, word_gap: float, letter_gap: float) -> Any:
        leaf, width = self.leaf, self.width + self.spaces * word_gap + self.letters * letter_gap
        spacing = Spacing(leaf.measurer, word_gap if self.spaces else 0, letter_gap if self.letters else 0)
        return text_box(leaf.box, leaf.style, self.text, spacing, Place(x, baseline, width))


def alignment(style: Any, is_rtl: bool, is_last: bool) -> str:
    """One of `left`, `center`, `right` and `justify`."""
    align: str = style["text_align_all"]
    if is_last:
        last = style["text_align_last"]
        align = last if last != "auto" else "start" if align == "justify" else align
    if align in ("start", "end"):
        return "right" if (align == "start") == is_rtl else "left"
    return align


def left_edge(place: Place, spare: float, align: str, is_rtl: bool) -> float:
    """Where a line starts that leaves `spare` of its room unused. One that is too long overhangs its end."""
    return place.x + spare * (is_rtl if spare < 0 or align == "justify" else _SHARES[align])


def text_box(source: Any, style: TextStyle, text: str, spacing: Spacing, at: Place) -> Any:
    """`at.y` is the baseline."""
    box = _copy(source, _NO_EDGES)
    box.text, box.spacing, box.width = text, spacing, at.width
    box.position_x, box.position_y = at.x, at.y - style.baseline
    box.height, box.baseline = style.font_height, style.baseline
    box.margin_top = box.margin_bottom = (style.line_height - style.font_height) / 2
    return box


def line_box(source: Any, style: TextStyle, children: list[Any], at: Place) -> Any:
    box = _copy(source, _NO_EDGES)
    box.children = children
    box.position_x, box.position_y, box.width = at
    box.height, box.baseline = style.line_height, style.baseline
    return box


def _copy(source: Any, changes: dict[str, Any]) -> Any:
    box = object.__new__(source.__class__)
    box.__dict__ = source.__dict__ | changes
    return box


class LineMaker:
    """Makes the line between two breaks."""

    def __init__(self, source: Any, content: Content, before: Break, after: Break) -> None:
        self._source, self._content, self._after = source, content, after
        self._is_last = after.start == len(content.text)
        self._start = before.start if before.end or before.is_forced else 0
        """The line takes every leaf from here to where the next line starts, hidden spaces included."""
        self._pieces = self._cut(before.start)
        if content.is_bidirectional:
            order = bidi.visual_order([piece.leaf.level for piece in self._pieces])
            self._pieces = [self._pieces[index] for index in order]
        self.placeholders: list[Any] = []
        """For the line's positioned boxes, once it is made."""
        self._edges = self._find_edges() if content.spans else {}

    def _cut(self, first_shown: int) -> list[_Piece]:
        content, start, after, pieces = self._content, self._start, self._after, []
        for index in range(bisect_left(content.ends, start), len(content.leaves)):
            leaf = content.leaves[index]
            if leaf.start >= after.start and not self._is_last:
                break
            if leaf.start < leaf.end == start:
                continue
            first, last = max(first_shown, leaf.start), min(after.end, leaf.end)
            text = leaf.text[first - leaf.origin : last - leaf.origin] if first < last else ""
            if not text:
                pieces.append(_Piece(leaf, width=leaf.atom_width or 0))
                continue
            if after.adds_hyphen and after.end <= leaf.end:
                text += leaf.style.hyphen
            if content.joins:
                text = bidi.with_joiners(text, first in content.joins, last in content.joins)
            width, spaces, letters = leaf.measurer.measure(text)
            is_rigid = leaf.is_slot or leaf.style.keeps_spaces
            # Space between letters would part those of a script that joins them.
            letters = 0 if is_rigid or leaf.level % 2 else letters
            pieces.append(_Piece(leaf, text, width, 0 if is_rigid else spaces, letters))
        return pieces

    def _find_edges(self) -> dict[Span, tuple[_Piece | None, _Piece | None]]:
        """For each span, the pieces that its left and right edges lie beside, if they are on this line."""
        outermost: dict[Span, list[_Piece]] = {}
        for piece in self._pieces:
            for span in piece.leaf.spans:
                outermost.setdefault(span, [piece, piece])[1] = piece
        edges = {}
        for span, (leftmost, rightmost) in outermost.items():
            starts, ends = span.start >= self._start, span.end <= self._after.start
            if not (starts and ends) and span.box.style["box_decoration_break"] == "clone":
                starts = ends = True
            has_left, has_right = (ends, starts) if self._content.is_rtl else (starts, ends)
            edges[span] = leftmost if has_left else None, rightmost if has_right else None
        return edges

    def make(self, place: Place, indent: float) -> Any:
        content, pieces = self._content, self._pieces
        width = indent + sum([piece.width for piece in pieces])
        for span, (left, right) in self._edges.items():
            width += (span.left if left else 0) + (span.right if right else 0)
        align = alignment(self._source.style, content.is_rtl, self._after.is_forced)
        word_gap = letter_gap = 0.0
        if align == "justify" or width > place.width + SLIVER:
            word_gap, letter_gap = self._gaps(place.width - width)
            width += sum([piece.spaces * word_gap + piece.letters * letter_gap for piece in pieces])
        x = left_edge(place, place.width - width, align, content.is_rtl)
        line = line_box(self._source, content.style, [], Place(x, place.y, width))
        x = x if content.is_rtl else x + indent
        if len(pieces) == 1 and pieces[0].text and not pieces[0].leaf.spans:  # As most lines are.
            line.children.append(pieces[0].as_box(x, place.y + line.baseline, word_gap, letter_gap))
        else:
            heights = Heights(content.style, line)
            self._fill(line, x, heights, word_gap, letter_gap)
            heights.make_room()
        if width == indent and not self._holds_something():
            line.height = 0
        if self._after.adds_hyphen:
            line.ends_in_hyphen = True
        return line

    def _holds_something(self) -> bool:
        text = self._content.text[self._start : self._after.start]
        return bool(text.strip(" "))

    def _gaps(self, slack: float) -> tuple[float, float]:
        """What to add to each space, and after each glyph, to fill the slack or take up the excess."""
        style, em = self._content.style, self._content.style.size
        spaces = letters = 0
        for piece in self._pieces:
            spaces += piece.spaces
            letters += piece.letters
        if not spaces:
            gap = slack / letters if letters > 1 else 0
            return 0, gap if -style.letter_stretch <= gap <= _WIDEST_LETTER_GAP * em else 0
        looseness = slack / max(SLIVER, spaces * style.space_stretch + letters * style.letter_stretch)
        if looseness < -2 * SHRINK:
            return 0, 0
        letter_gap = round(min(looseness, _MOST_LETTER_STRETCH) * style.letter_stretch, 2)
        word_gap = (slack - letters * letter_gap) / spaces
        return (word_gap, letter_gap) if word_gap <= _WIDEST_GAP * em else (0, 0)

    def _fill(self, line: Any, x: float, heights: Heights, word_gap: float, letter_gap: float) -> None:
        """Adds the pieces from left to right, each within copies of the spans that it lies in."""
        spans: list[Span] = []
        parents, baselines = [line], [line.position_y + line.baseline]
        following = [piece.leaf.spans for piece in self._pieces[1:]]
        for piece, next_spans in zip(self._pieces, [*following, ()], strict=False):
            leaf = piece.leaf
            for span in leaf.spans[len(spans) :]:
                box = self._open(span, piece, x)
                baselines.append(heights.place_span(box, span.style, parents[-1], baselines[-1]))
                parents[-1].children.append(box)
                parents.append(box)
                spans.append(span)
                x = box.content_box_x()
            width = piece.width + piece.spaces * word_gap + piece.letters * letter_gap
            if piece.text:
                parents[-1].children.append(piece.as_box(x, baselines[-1], word_gap, letter_gap))
            elif leaf.atom_width is not None:
                heights.place_atom(leaf.box, x, parents[-1], baselines[-1])
                parents[-1].children.append(leaf.box)
                self.placeholders += leaf.box.placeholders
            elif leaf.is_positioned:
                parents[-1].children.append(self._placeholder(leaf.box, line, x))
            x += width
            while spans and (len(spans) > len(next_spans) or spans[-1] is not next_spans[len(spans) - 1]):
                x = self._close(spans.pop(), parents.pop(), piece, x)
                baselines.pop()
        if self._content.is_rtl:  # A screen reader takes the boxes in the order of the lists.
            line.children.reverse()

    def _placeholder(self, box: Any, line: Any, x: float) -> Any:
        """Stands where the box would be if it were not positioned."""
        box.position_x, box.position_y = x, line.position_y
        if "inline" not in box.style.specified["display"]:
            box.position_x, box.position_y = line.position_x, line.position_y + line.height
        self.placeholders.append(AbsolutePlaceholder(box))
        return self.placeholders[-1]

    def _open(self, span: Span, first: _Piece, x: float) -> Any:
        box = _copy(span.box, {"children": [], "position_x": x, "remove_decoration_sides": set()})
        if self._edges[span][0] is not first:
            box._reset_spacing("left")
        return box

    def _close(self, span: Span, box: Any, last: _Piece, x: float) -> float:
        """Gives the x at which the span ends."""
        box.width = x - box.content_box_x()
        if self._content.is_rtl:
            box.children.reverse()
        if self._edges[span][1] is last:
            return x + span.right
        box._reset_spacing("right")
        return x
