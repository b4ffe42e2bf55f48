"""Breaks a line as WeasyPrint does, but for one fault.

When a run of text fits but its last space does not, WeasyPrint ends the line after the first word.
"""

from math import inf
from typing import Any

from weasyprint.text.line_break import split_first_line

from dicepress.pdf.layout.measure import ruler_for


def first_line(
    text: str, style: Any, context: Any, room: float | None, spacing: float, is_start: bool, minimum: bool
) -> Any:
    """The layout, its length, where to resume, and its width, height and baseline."""
    may_hang = room not in (None, inf) and text.endswith(" ") and style["white_space"] == "normal"
    if may_hang and room and (words := text.rstrip(" ")) and ruler_for(style).width(words) < room * 1.1:
        whole = split_first_line(text, style, context, None, spacing, is_start, minimum)
        if whole[3] <= room or split_first_line(words, style, context, None, spacing)[3] <= room:
            return whole
    return split_first_line(text, style, context, room, spacing, is_start, minimum)
