"""Quick widths of text: the sum of its characters' own, without kerning, which errs on the wide side."""

import re
from typing import Any

from weasyprint.text.line_break import _font_style_cache_key, create_layout, line_size

_BREAKS = re.compile(r"[ \n\t\u200b]+|(?<=[^\W\d][-/—])(?=[^\W\d])")


class Ruler(dict[str, float]):
    """The width of each character in one style, in CSS pixels."""

    def __init__(self, style: Any) -> None:
        self._style = style

    def __missing__(self, character: str) -> float:
        layout = create_layout(character, self._style, None, None, 0)
        width: float = line_size(layout.get_first_line()[0], self._style)[0]
        self[character] = width
        return width

    def width(self, text: str) -> float:
        return sum(map(self.__getitem__, text))

    def longest_word(self, text: str) -> float:
        return max(map(self.width, _BREAKS.split(text)))


def ruler_for(style: Any) -> Ruler:
    ruler: Ruler | None = getattr(style, "ruler", None)
    if ruler is None:
        rulers = style.font_config.__dict__.setdefault("rulers", {})
        key = _font_style_cache_key(style, include_size=True), style["letter_spacing"], style["word_spacing"]
        ruler = style.ruler = rulers.setdefault(key, Ruler(style))
    return ruler
