"""Breaks a line as WeasyPrint does, but for one fault.

When a run of text fits but its last space does not, WeasyPrint ends the line after the first word.
"""

from math import inf
from typing import Any

from weasyprint.css import Style
from weasyprint.text.line_break import split_first_line

from dicepress.pdf.layout.measure import Ruler

LONGEST_TEXT = 2000
"""In characters. A longer run fits on no line, and is too costly to measure at each one."""


def first_line(
    text: str,
    style: Any,
    context: Any,
    room: float | None,
    spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> Any:
    """The layout, its length, where to resume, and its width, height and baseline."""
    if room and room != inf and _may_fit_without_last_space(text, style, room):
        whole = split_first_line(text, style, context, None, spacing, is_line_start, minimum)
        if whole[3] <= room or split_first_line(text.rstrip(" "), style, context, None, spacing)[3] <= room:
            return whole
    return split_first_line(text, style, context, room, spacing, is_line_start, minimum)


def _may_fit_without_last_space(text: str, style: Any, room: float) -> bool:
    if not text.endswith(" ") or len(text) > LONGEST_TEXT or not isinstance(style, Style):
        return False
    words = text.rstrip(" ")
    return bool(words) and style["white_space"] == "normal" and Ruler(style).width(words) < room * 1.1
