"""Orders text that mixes directions. Pango supplies the levels of the Unicode Bidirectional Algorithm."""

import re
from itertools import groupby
from typing import Any

from weasyprint.text.ffi import ffi, pango
from weasyprint.text.line_break import Layout

from dicepress.pdf.writing_direction import DICE, RIGHT_TO_LEFT, first_direction

_SIGNED_OR_RANGE = re.compile(r"(?<!\w)[-+−–]\d+|\d+(?:[-–]\d+)+")
_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}
_ISOLATES = {"ltr": "\u2066", "rtl": "\u2067", "auto": "\u2068"}
_END_OF_ISOLATE = "\u2069"


def resolve(text: str, line: Any, spans: list[tuple[int, int, Any]]) -> tuple[bool, list[int]]:
    """Whether the paragraph's lines start at the right, and the embedding level of each character.

    `spans` gives the start, the end and the box of each inline box.
    """
    first, side = first_direction(text), line.style["direction"]
    is_stated = _stated_direction(line) in _MARKS
    if first == "rtl" and not is_stated:
        side = "rtl"
    # English in a Hebrew book starts at the right like its neighbours, but keeps its full stop at its end.
    is_foreign = first == "ltr" and not is_stated and not RIGHT_TO_LEFT.search(text)
    # Dice count as one word, and "−1" or "2–12" as one number, so that neither is turned round.
    text = DICE.sub(lambda dice: "d" * len(dice[0]), text)
    text = _SIGNED_OR_RANGE.sub(lambda number: "0" * len(number[0]), text)
    characters = list(text)
    for start, end, box in reversed(spans):
        if start < end and (isolate := _ISOLATES.get(_stated_direction(box))):
            characters[start] = isolate + characters[start]
            characters[end - 1] += _END_OF_ISOLATE
    marked = "".join(characters)
    levels = _levels(marked, "ltr" if is_foreign else side, line.style)
    own, offset = [], 0
    for character, with_marks in zip(text, characters, strict=True):
        own.append(levels[offset + with_marks.index(character)])
        offset += len(with_marks)
    return side == "rtl", own


def _stated_direction(box: Any) -> str:
    return "" if box.element is None else str(box.element.get("dir", ""))


def _levels(text: str, direction: str, style: Any) -> list[int]:
    layout, levels = Layout(style), []
    pango.pango_layout_set_auto_dir(layout.layout, True)
    for line in text.split("\n"):
        layout.set_text(_MARKS[direction] + line)
        items, run = [], layout.get_first_line()[0].runs
        while run != ffi.NULL:
            item = run.data.item
            # WeasyPrint declares the level as an integer, of which Pango uses the first byte.
            items.append((item.offset, item.num_chars, item.analysis.level & 0xFF))
            run = run.next
        levels += [level for _, length, level in sorted(items) for _ in range(length)][1:]
        levels.append(int(direction == "rtl"))
    return levels


def visual_order(levels: list[int]) -> list[int]:
    """The indices of a line's stretches from left to right, given their levels in reading order."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        is_deep = [each >= level for each in levels]
        stretches = [(is_in, list(alike)) for is_in, alike in groupby(order, is_deep.__getitem__)]
        order = [at for is_in, alike in stretches for at in (reversed(alike) if is_in else alike)]
    return order
