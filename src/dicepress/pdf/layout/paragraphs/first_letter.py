"""`::first-letter`, which may be a drop capital: by `initial-letter`, or by a float as older CSS has it.

A drop capital is an inline block at the start of the first line. It hangs below that line, and the lines
beside it are set shorter.
"""

import re
from math import ceil
from typing import Any, NamedTuple

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes

from dicepress.pdf.layout.paragraphs.text_style import TextStyle, text_style_of

INITIAL_LETTER = "--initial-letter"
"""WeasyPrint does not know the property, so a patch stores it as this variable."""

_FIRST_LETTER = re.compile(r"\s*([^\w\s]{0,2}[^\W_][\u0300-\u036f]*)")
_MOST_LINES = 12
_GAP = 0.28
"""Between the letter and the text, in ems of the text, unless the letter has a margin."""
_OVERHANG = 0.25
"""The share of a line by which the letter may reach into the line below it, where that has no ink."""


class Drop(NamedTuple):
    """The values of `initial-letter`, in lines. Both are 0 for a letter that floats at its own size."""

    size: float
    sink: int


class Ink(NamedTuple):
    """Of some letters, in ems from where they start on their baseline."""

    left: float
    right: float
    top: float
    depth: float


def take_first_letter(line: Any, declared: dict[str, Any]) -> None:
    """Puts the first letter of an unlaid line box in a box of its own, with the `declared` style."""
    line.has_first_letter = True
    parent, at = _first_text(line)
    if parent is None or not (found := _FIRST_LETTER.match(parent.children[at].text)):
        return
    source, drop = parent.children[at], _drop_of(declared)
    style = source.style.copy()
    for name, value in declared.items():
        style[name] = value
    style["float"], style["position"] = "none", "static"
    if drop:
        style["text_indent"], style["white_space"] = Dimension(0, "px"), "nowrap"
        style["vertical_align"] = "baseline"
    tag, element = f"{source.element_tag}::first-letter", source.element
    text = boxes.TextBox(tag, style, element, found[1])
    text.process_text_transform()
    if drop and drop.size:
        style["font_size"] = _size_for(drop, text_style_of(style.copy()), text_style_of(line.style))
    text.style = style.anonymous_style
    if drop:
        letter = boxes.InlineBlockBox(tag, style, element, [boxes.LineBox(tag, text.style, element, [text])])
        letter.drop = drop
    else:
        letter = boxes.InlineBox(tag, style, element, [text])
    rest = source.text[found.end() :]
    after = [source.copy_with_text(rest)] if rest else []
    parent.children = [*parent.children[:at], letter, *after, *parent.children[at + 1 :]]


def _first_text(parent: Any) -> tuple[Any, int]:
    """The box that holds the first text, and that text's index. None if a picture comes before it."""
    for at, child in enumerate(parent.children):
        if isinstance(child, boxes.TextBox):
            if child.text.strip():
                return parent, at
        elif isinstance(child, boxes.InlineBox):
            if child.children:
                return _first_text(child)
        elif child.is_in_normal_flow():
            break
    return None, 0


def _drop_of(declared: dict[str, Any]) -> Drop | None:
    tokens = declared.get(INITIAL_LETTER.replace("-", "_"), ())
    numbers = [min(token.value, _MOST_LINES) for token in tokens if token.type == "number"]
    if numbers and numbers[0] >= 1:
        is_raised = any(token.type == "ident" and token.lower_value == "raise" for token in tokens)
        return Drop(numbers[0], 1 if is_raised else max(1, int(numbers[-1])))
    return Drop(0, 0) if declared.get("float") in ("left", "inline-start") else None


def _size_for(drop: Drop, letter: TextStyle, text: TextStyle) -> float:
    """At this size, a capital reaches from the top of the first line's capitals to a later baseline."""
    height: float = (drop.size - 1) * text.line_height + _ink("H", text).top * text.size
    return height / (_ink("H", letter).top or 0.7)


def _ink(letters: str, style: TextStyle) -> Ink:
    x, marks = 0.0, []
    for face, scale, _, glyphs in style.ltr.shaper[letters].runs:
        unit = scale / face.units
        for number, _, advance, _, _ in glyphs:
            if (box := face.font.get_glyph_extents(number)) and box.width:
                left, top = x + box.x_bearing * unit, box.y_bearing * unit
                marks.append(Ink(left, left + box.width * unit, top, -top - box.height * unit))
            x += advance * unit
    lefts, rights, tops, depths = zip(*marks or [Ink(0, x, 0.7, 0)], strict=True)
    return Ink(min(lefts), max(rights), max(tops), max(depths))


def hang(letter: Any, text: TextStyle) -> int:
    """Makes a drop capital that has been laid out hang from its line. Returns the lines beside it."""
    drop: Drop = letter.drop
    if drop.size:
        depth = _fit_to_ink(letter)
        letter.margin_top = 0
        gap = "margin_left" if letter.style["direction"] == "rtl" else "margin_right"
        setattr(letter, gap, getattr(letter, gap) or _GAP * text.size)
        foot = letter.padding_bottom + letter.border_bottom_width
        is_framed = foot or letter.style["background_color"].alpha
        baseline = letter.border_height() - foot
        letter.baseline = baseline - (drop.sink - 1) * text.line_height
        below = max(depth, foot + letter.margin_bottom, text.size / 8 if is_framed else 0)
        reach = text.baseline + (drop.sink - 1) * text.line_height + below
    else:
        letter.baseline, reach = text.baseline, letter.margin_height()
    # The line makes room for the margin box, so that ends on the line's own baseline.
    letter.margin_bottom = letter.baseline - letter.margin_top - letter.border_height()
    return max(1, ceil(reach / text.line_height - _OVERHANG))


def _fit_to_ink(letter: Any) -> float:
    """Makes the letter's content box hold it from its top to its baseline. Returns its depth below that."""
    (line,) = letter.children
    style = text_style_of(line.style)
    ink = Ink(*(ems * style.size for ems in _ink(line.children[0].text, style)))
    letter.width, letter.height = ink.right - ink.left, _ink("H", style).top * style.size
    line.children[0].side_bearing, line.children[0].width = ink.left, letter.width
    top = letter.position_y + letter.border_top_width + letter.padding_top
    line.translate(
        letter.content_box_x() - ink.left - line.position_x,
        top + letter.height - line.baseline - line.position_y,
    )
    return ink.depth
