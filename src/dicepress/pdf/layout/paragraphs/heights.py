"""Places a line's boxes up and down. A line keeps its paragraph's height unless something needs more room.

CSS would let every change of font push the line open a little, which would take it off the baseline grid.
"""

from typing import Any

from weasyprint.layout.percent import percentage
from weasyprint.text.line_break import character_ratio

from dicepress.pdf.layout.paragraphs.text_style import TextStyle, text_style_of

_ASCENDER, _DESCENDER = 0.75, 0.22
"""About how far letters reach from their baseline, in ems."""
_OVERHANG = 0.15
"""Ems by which something may stand out of its line, into the leading of the next."""


class Heights:
    def __init__(self, style: TextStyle, line: Any) -> None:
        self._style, self._line = style, line
        self._top, self._bottom = line.position_y, line.position_y + line.height

    def place_span(self, box: Any, style: TextStyle, parent: Any, parent_baseline: float) -> float:
        """Gives the span's own baseline."""
        half_leading = (style.line_height - style.size) / 2
        box.height, box.baseline = style.size, style.baseline
        box.margin_top = half_leading - box.border_top_width - box.padding_top
        box.margin_bottom = half_leading - box.border_bottom_width - box.padding_bottom
        top = box.position_y = self._top_of(box, style.line_height, parent, parent_baseline)
        baseline: float = top + style.baseline
        is_larger = style.size > self._style.size or not self._style.line_height
        if is_larger and self._stands_out(
            baseline - _ASCENDER * style.size, baseline + _DESCENDER * style.size
        ):
            self._take_in(top, top + style.line_height)
        return baseline

    def place_atom(self, box: Any, x: float, parent: Any, parent_baseline: float) -> None:
        height = box.margin_height()
        top = self._top_of(box, height, parent, parent_baseline)
        box.translate(x - box.position_x, top - box.position_y)
        if self._stands_out(top, top + height):
            self._take_in(top, top + height)

    def make_room(self) -> None:
        line = self._line
        if above := line.position_y - self._top:
            for child in line.children:
                child.translate(0, above)
            line.baseline += above
        if above or self._bottom > line.position_y + line.height:
            line.height = self._bottom - self._top

    def _stands_out(self, top: float, bottom: float) -> bool:
        line, allowed = self._line, _OVERHANG * self._style.size
        return bool(top < line.position_y - allowed or bottom > line.position_y + line.height + allowed)

    def _take_in(self, top: float, bottom: float) -> None:
        self._top, self._bottom = min(self._top, top), max(self._bottom, bottom)

    def _top_of(self, box: Any, height: float, parent: Any, baseline: float) -> float:
        """The top of the box's margin, by its `vertical-align`."""
        align, line = box.style["vertical_align"], self._line
        if align == "baseline":
            return float(baseline - box.baseline)
        outer = text_style_of(parent.style)
        text_top = baseline - outer.baseline + (outer.line_height - outer.size) / 2
        match align:
            case "middle":
                top = baseline - (outer.size * character_ratio(parent.style, "ex") + height) / 2
            case "text-top":
                top = text_top
            case "text-bottom":
                top = text_top + outer.size - height
            case "top":
                top = line.position_y
            case "bottom":
                top = line.position_y + line.height - height
            case int() | float():
                top = baseline - align - box.baseline
            case _:
                top = baseline - percentage(align, parent.style, outer.line_height) - box.baseline
        return float(top)
