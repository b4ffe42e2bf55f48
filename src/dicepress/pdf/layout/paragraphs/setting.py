"""Takes the place of WeasyPrint's layout of lines, and of its measuring of them."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from math import inf
from typing import Any, NamedTuple

from weasyprint.formatting_structure import boxes
from weasyprint.layout import inline, preferred
from weasyprint.layout.inline import iter_line_boxes as original_iter_line_boxes
from weasyprint.layout.percent import percentage
from weasyprint.layout.preferred import inline_max_content_width, inline_min_content_width

from dicepress.pdf.layout.paragraphs.breaker import SLIVER, Breaker
from dicepress.pdf.layout.paragraphs.content import Content
from dicepress.pdf.layout.paragraphs.faces import UnsupportedError
from dicepress.pdf.layout.paragraphs.first_letter import hang, take_first_letter
from dicepress.pdf.layout.paragraphs.first_line import as_first_line
from dicepress.pdf.layout.paragraphs.line_boxes import (
    LineMaker,
    Place,
    Spacing,
    alignment,
    left_edge,
    line_box,
    text_box,
)
from dicepress.pdf.layout.paragraphs.opportunities import Break, forced_breaks
from dicepress.pdf.layout.paragraphs.paragraph import Breaking, Paragraph
from dicepress.pdf.layout.paragraphs.resuming import offset_of, skip_stack_at
from dicepress.pdf.layout.paragraphs.room import art_beside, beside_drop_capital, places_for
from dicepress.pdf.layout.paragraphs.text_style import text_style_of

_NOT_PLAIN = re.compile("[^ -~\u00a0-\u058f\u2010-\u2027\u2030-\u205e\u2070-\u2bff]")
"""Any character that might end a line or run from the right."""
_ONE_WORD = re.compile(r"(?:[•◦▪–]|[0-9a-zA-Z]{1,4}\.) ?")
_HEADINGS = frozenset(("h1", "h2", "h3", "h4", "h5", "h6", "caption", "figcaption"))

Line = tuple[Any, dict[int, Any] | None]
"""A line box, and the skip stack of the line after it."""


class _DropCapital(NamedTuple):
    lines: int
    width: float


_NO_DROP_CAPITAL = _DropCapital(0, 0)


def iter_line_boxes(
    context: Any,
    box: Any,
    y: float,
    bottom_space: float,
    skip_stack: dict[int, Any] | None,
    container: Any,
    absolute_boxes: list[Any],
    fixed_boxes: list[Any],
    first_letter_style: Any,
    first_line_style: Any,
) -> Iterator[Line]:
    """The lines of a block's unlaid line box, from `skip_stack` on."""
    if first_letter_style and not skip_stack and not hasattr(box, "has_first_letter"):
        take_first_letter(box, first_letter_style)
    first_line_style = None if skip_stack else first_line_style
    try:
        if box.text_overflow != "clip" or box.style["block_ellipsis"] != "none":
            raise UnsupportedError
        place = Place(container.content_box_x(), y, container.width)
        indent = 0 if skip_stack else percentage(box.style["text_indent"], box.style, place.width)
        is_shaped = indent or context.excluded_shapes or art_beside(context)
        if not (skip_stack or is_shaped or first_line_style) and (line := _plain_line(box, place)):
            return iter([(line, None)])
        setter = _Setter(context, box, container, absolute_boxes, fixed_boxes)
        if first_line_style:
            return setter.with_first_line(place, indent, first_line_style)
        return setter.lines(place, indent, skip_stack)
    except UnsupportedError:
        arguments = bottom_space, skip_stack, container, absolute_boxes, fixed_boxes
        lines: Iterator[Line] = original_iter_line_boxes(context, box, y, *arguments, None, first_line_style)
        return lines


def _plain_line(box: Any, place: Place) -> Any:
    """The one line of a paragraph that is a short stretch of plain text, as most cells are; or None."""
    if len(box.children) != 1 or not isinstance(source := box.children[0], boxes.TextBox):
        return None
    style = text_style_of(source.style)
    text = source.text if style.keeps_spaces else source.text.strip(" ")
    if not text or len(text) * style.size > 4 * place.width or _NOT_PLAIN.search(text):
        return None
    width, align = style.ltr.measure(text)[0], alignment(box.style, is_rtl=False, is_last=True)
    is_own_style = style is text_style_of(box.style) or style.size == box.style["font_size"]
    if (
        width > place.width + SLIVER
        or align == "justify"
        or box.style["direction"] == "rtl"
        or not is_own_style
    ):
        return None
    x, strut = left_edge(place, place.width - width, align, is_rtl=False), text_style_of(box.style)
    child = text_box(source, style, text, Spacing(style.ltr), Place(x, place.y + strut.baseline, width))
    return line_box(box, strut, [child], Place(x, place.y, width))


class _Setter:
    """Sets one paragraph. All that can raise `UnsupportedError` is done before the first line is made."""

    def __init__(self, context: Any, box: Any, container: Any, absolute: list[Any], fixed: list[Any]) -> None:
        self._context, self._box, self._container = context, box, container
        self._absolute, self._fixed = absolute, fixed
        self._drop_capital = _NO_DROP_CAPITAL
        self._content = Content(box, container, self._lay_out_atom)
        self._paragraph = Paragraph(self._content)

    def _lay_out_atom(self, box: Any) -> tuple[Any, float]:
        box.position_y = 0
        within: list[Any] = []
        atom = inline.split_inline_level(
            self._context, box, 0, inf, -inf, None, self._container, within, within, [], [], [], None, None
        )[0]
        atom.placeholders = within
        if hasattr(box, "drop"):
            atom.drop = box.drop
            self._drop_capital = _DropCapital(hang(atom, text_style_of(self._box.style)), atom.margin_width())
        return atom, atom.margin_width()

    def lines(self, whole: Place, indent: float, skip_stack: dict[int, Any] | None) -> Iterator[Line]:
        if skip_stack:
            self._drop_capital = _NO_DROP_CAPITAL
        offset = offset_of(self._content, skip_stack) if skip_stack else 0
        return self._lines_in(self._places(whole), 0 if self._drop_capital.lines else indent, offset)

    def with_first_line(self, whole: Place, indent: float, declared: dict[str, Any]) -> Iterator[Line]:
        """The first line is that of the paragraph as it would be if all were in the `declared` style."""
        box = as_first_line(self._box, declared)
        styled = _Setter(self._context, box, self._container, self._absolute, self._fixed)
        first, skip_stack = next(styled.lines(whole, indent, None))
        first.breaking = None
        if not skip_stack:
            return iter([(first, None)])
        places = self._places(whole)
        places = places[1:] or places
        places[0] = places[0]._replace(y=max(places[0].y, first.position_y + first.height))
        self._drop_capital = self._drop_capital._replace(lines=self._drop_capital.lines - 1)
        return chain([(first, skip_stack)], self._lines_in(places, 0, offset_of(self._content, skip_stack)))

    def _lines_in(self, places: list[Place], indent: float, offset: int) -> Iterator[Line]:
        content = self._content
        if offset and offset >= len(content.text):
            return iter(())
        if (
            not offset
            and len(places) == 1
            and self._paragraph.longest_line(indent) <= places[0].width + SLIVER
        ):
            return self._make(forced_breaks(content.text), places, indent, None)
        rooms = [place.width for place in places]
        if indent:
            rooms = [rooms[0] - indent, *(rooms[1:] or rooms)]
        breaking = self._breaking(offset, tuple(max(room, 1) for room in rooms))
        extra_lines = 0 if offset else getattr(self._box, "extra_lines", 0)
        return self._make(breaking.chosen(extra_lines), places, indent, breaking)

    def _breaking(self, offset: int, rooms: tuple[float, ...]) -> Breaking:
        """The box remembers its breaks, as a block is often laid out several times at one width."""
        content, box = self._content, self._box
        known: dict[Any, Breaking] = box.__dict__.setdefault("breakings", {})
        align = box.style["text_align_all"]
        key = content.text, self._paragraph.widths[-1], content.style, align, offset, rooms
        if key not in known:
            breaks = self._paragraph.breaks_from(offset, min(rooms))
            is_justified = align == "justify" and not content.style.keeps_spaces
            is_balanced = not is_justified and (box.element_tag in _HEADINGS or align == "center")
            points = self._paragraph.points(breaks)
            known[key] = Breaking(
                breaks, Breaker(points, rooms, content.style.size, is_justified, is_balanced)
            )
        return known[key]

    def _places(self, whole: Place) -> list[Place]:
        """The room for each line that has something beside it, and last the room for every line below."""
        context, style, places = self._context, self._content.style, [whole]
        if context.excluded_shapes or art_beside(context):
            places = places_for(context, whole, style.line_height, style.size, self._paragraph.longest_word())
        if self._drop_capital.lines:
            places = beside_drop_capital(
                places, *self._drop_capital, style.line_height, is_rtl=self._content.is_rtl
            )
        return places

    def _make(
        self, breaks: list[Break], places: list[Place], indent: float, breaking: Breaking | None
    ) -> Iterator[Line]:
        content, y = self._content, places[0].y
        for number, (before, after) in enumerate(pairwise(breaks)):
            x, top, width = places[min(number, len(places) - 1)]
            place = Place(x, top if top > y + SLIVER else y, width)
            maker = LineMaker(self._box, content, before, after)
            line = maker.make(place, 0 if number else indent)
            line.breaking = None if number else breaking
            line.pushed_in = x - places[-1].x
            if after is breaks[-1]:  # A short paragraph is made as deep as its drop capital.
                line.height += max(0, self._drop_capital.lines - number - 1) * content.style.line_height
            line.is_beside_drop_capital = number < self._drop_capital.lines
            y = line.position_y + line.height
            self._hand_over(maker.placeholders)
            yield line, None if after is breaks[-1] else skip_stack_at(content, after.start)

    def _hand_over(self, placeholders: list[Any]) -> None:
        """Passes a line's positioned boxes to the ancestors that will lay them out."""
        for each in placeholders:
            (self._fixed if each.style["position"] == "fixed" else self._absolute).append(each)


def other_lengths(first_line: Any) -> dict[int, float]:
    """For +1 and -1, if the paragraph sets well in that many more lines, a cost from 0 (unseen) to 1.

    To have it so, give its unlaid line box that number as `extra_lines`, and lay it out again.
    """
    breaking: Breaking | None = getattr(first_line, "breaking", None)
    return breaking.other_lengths() if breaking else {}


def min_content_width(context: Any, box: Any, outer: bool = True, **options: Any) -> float:
    """The width of the longest word, as we would set it."""
    if (width := _unbroken_width(box)) is not None:
        return width
    is_ours = not options.get("skip_stack") and box.style["overflow_wrap"] != "anywhere"
    if is_ours and (paragraph := _measured(context, box, preferred.min_content_width)):
        return paragraph.longest_word(_fixed_indent(box))
    return float(inline_min_content_width(context, box, outer, **options))


def max_content_width(context: Any, box: Any, outer: bool = True, **options: Any) -> float:
    """The width of the longest line, as we would set it, so that a box made to fit its text does hold it."""
    if (width := _unbroken_width(box)) is not None:
        return width
    if paragraph := _measured(context, box, preferred.max_content_width):
        return paragraph.longest_line(_fixed_indent(box))
    return float(inline_max_content_width(context, box, outer, **options))


def _unbroken_width(box: Any) -> float | None:
    """The width of a line box that is one word of plain text, as a list's marker is; or None."""
    is_line = isinstance(box, boxes.LineBox) and len(box.children) == 1
    if not (
        is_line and isinstance(box.children[0], boxes.TextBox) and _ONE_WORD.fullmatch(box.children[0].text)
    ):
        return None
    try:
        style, text = text_style_of(box.children[0].style), box.children[0].text
        return max(0, style.ltr.measure(text if style.keeps_spaces else text.strip())[0] + _fixed_indent(box))
    except UnsupportedError:
        return None


def _measured(context: Any, box: Any, width_of: Any) -> Paragraph | None:
    if not isinstance(box, boxes.LineBox):
        return None
    try:
        return Paragraph(Content(box, (0, 0), lambda atom: (atom, width_of(context, atom))))
    except UnsupportedError:
        return None


def _fixed_indent(box: Any) -> float:
    return float(percentage(box.style["text_indent"], box.style, 0))
