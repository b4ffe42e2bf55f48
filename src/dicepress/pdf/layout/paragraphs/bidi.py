"""Orders text that mixes directions. Pango supplies the levels of the Unicode Bidirectional Algorithm."""

import re
from itertools import groupby
from typing import Any

from weasyprint.text.ffi import ffi, pango
from weasyprint.text.line_break import Layout

from dicepress.model.writing_direction import DICE, RIGHT_TO_LEFT, first_direction

_SIGNED_OR_RANGE = re.compile(r"(?<!\w)[-+−–]\d+|\d+(?:[-–]\d+)+")
_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}
_ISOLATES = {"ltr": "\u2066", "rtl": "\u2067", "auto": "\u2068"}
_END_OF_ISOLATE = "\u2069"
_JOINER = "\u200d"
_JOINED_PAIR = re.compile("(?![ءآأؤإاةدذرزوٱڈڑژۀۆۇۈۋۍےە])[ئ-يٮ-ۓ][\u064b-\u065f]*(?=[آ-يٮ-ۓ])")
"""An Arabic letter, with its vowels, that joins the letter after it."""


def embedding_levels(text: str, line: Any, spans: list[tuple[int, int, Any]]) -> list[int]:
    """The level of each character. `spans` gives the start, the end and the box of each inline box."""
    direction = _base_direction(text, line)
    # Dice count as one word, and "−1" or "2–12" as one number, so that neither is turned round.
    text = DICE.sub(lambda dice: "d" * len(dice[0]), text)
    text = _SIGNED_OR_RANGE.sub(lambda number: "0" * len(number[0]), text)
    characters = list(text)
    for start, end, box in reversed(spans):
        if start < end and (isolate := _ISOLATES.get(_stated_direction(box))):
            characters[start] = isolate + characters[start]
            characters[end - 1] += _END_OF_ISOLATE
    levels = _levels("".join(characters), direction, line.style)
    own, offset = [], 0
    for character, with_marks in zip(text, characters, strict=True):
        own.append(levels[offset + with_marks.index(character)])
        offset += len(with_marks)
    return own


def _base_direction(text: str, line: Any) -> str:
    """An English cell of a Hebrew table starts at the right like the others, but reads from the left."""
    direction: str = line.style["direction"]
    if _stated_direction(line) in _MARKS or (direction == "rtl" and RIGHT_TO_LEFT.search(text)):
        return direction
    return first_direction(text) or direction


def _stated_direction(box: Any) -> str:
    """Code, and a page number's slot, run from the left."""
    attributes = {} if box.element is None else box.element.attrib
    is_ltr = "data-slot" in attributes or box.element_tag in ("code", "kbd", "samp")
    return str(attributes.get("dir", "ltr" if is_ltr else ""))


def _levels(text: str, direction: str, style: Any) -> list[int]:
    layout, levels = Layout(style), []
    pango.pango_layout_set_auto_dir(layout.layout, True)
    for line in text.split("\n"):
        layout.set_text(_MARKS[direction] + line.replace("\0", " "))
        items, run = [], layout.get_first_line()[0].runs
        while run != ffi.NULL:
            item = run.data.item
            # WeasyPrint declares the level as an integer, of which Pango uses the first byte.
            items.append((item.offset, item.num_chars, item.analysis.level & 0xFF))
            run = run.next
        levels += [level for _, length, level in sorted(items) for _ in range(length)][1:]
        levels.append(int(direction == "rtl"))
    return levels


def joins(text: str) -> set[int]:
    """The offsets at which one Arabic letter is joined to the next."""
    return {pair.end() for pair in _JOINED_PAIR.finditer(text)}


def with_joiners(text: str, joins_before: bool, joins_after: bool) -> str:
    """Part of a word, such as its bold letters, marked so that it is shaped as if the rest were there."""
    return _JOINER * joins_before + text + _JOINER * joins_after


def visual_order(levels: list[int]) -> list[int]:
    """The indices of a line's stretches from left to right, given their levels in reading order."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        is_deep = [each >= level for each in levels]
        stretches = [(is_in, list(alike)) for is_in, alike in groupby(order, is_deep.__getitem__)]
        order = [at for is_in, alike in stretches for at in (reversed(alike) if is_in else alike)]
    return order
