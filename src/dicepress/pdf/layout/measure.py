"""Widths of text in CSS pixels, for choices that are made before it is laid out."""

import re
from contextlib import suppress
from typing import Any

from weasyprint.text.line_break import split_first_line

from dicepress.model.writing_direction import RIGHT_TO_LEFT
from dicepress.pdf.layout.paragraphs.break_rules import kept_together
from dicepress.pdf.layout.paragraphs.faces import UnsupportedError
from dicepress.pdf.layout.paragraphs.text_style import NO_BREAK_SPACE, text_style_of

_BREAKS = re.compile(r"[ \n\t\u200b]+|(?<=[^\W\d][-/—])(?=[^\W\d])")


class Ruler:
    """Measures text in one style."""

    def __init__(self, style: Any) -> None:
        self._style = style

    def width(self, text: str) -> float:
        text = text.replace("\n", " ")
        try:
            style = text_style_of(self._style)
            return (style.rtl if RIGHT_TO_LEFT.search(text) else style.ltr).measure(text)[0]
        except UnsupportedError:
            return float(split_first_line(text, self._style, None, None, 0)[3])

    def longest_word(self, text: str) -> float:
        """A quantity such as "1d6 HP" counts as one word."""
        if text.isalnum():
            return self.width(text)
        for start, end in kept_together(text) if " " in text else ():
            text = text[:start] + text[start:end].replace(" ", NO_BREAK_SPACE) + text[end:]
        words = _BREAKS.split(text)
        if not RIGHT_TO_LEFT.search(text):
            with suppress(UnsupportedError):
                return max(map(text_style_of(self._style).ltr.measure, words))[0]
        return max(map(self.width, words))
