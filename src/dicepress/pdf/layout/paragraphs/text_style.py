"""What a computed style says about setting text, worked out once for all the styles that say the same."""

from operator import itemgetter
from typing import Any

from weasyprint.text.line_break import split_first_line, strut

from dicepress.pdf.layout.paragraphs.faces import UnsupportedError, face_for
from dicepress.pdf.layout.paragraphs.words import (
    FEATURE_PROPERTIES,
    FONT_PROPERTIES,
    LANGUAGE_PROPERTIES,
    Shaper,
)

NO_BREAK_SPACE = "\u00a0"

_SHAPING = itemgetter(*FONT_PROPERTIES, *LANGUAGE_PROPERTIES, *FEATURE_PROPERTIES)
_SETTING = itemgetter(
    *("font_size", "line_height", "letter_spacing", "word_spacing"),
    *(
        "white_space",
        "overflow_wrap",
        "word_break",
        "hyphens",
        "hyphenate_character",
        "hyphenate_limit_chars",
    ),
)
_SMALLEST_SIZE = 0.01
_MOST_WORDS = 50_000
"""How many words a style remembers. They outlast a job, so that a chapter is set faster after an edit."""


class Measurer:
    """Measures text in one style and one direction. Lengths are in CSS pixels."""

    def __init__(self, shaper: Shaper, size: float, letter_spacing: float, word_spacing: float) -> None:
        self.shaper, self.size = shaper, size
        self.letter_spacing, self.word_spacing = letter_spacing, word_spacing
        self.space = shaper[" "].width * size + letter_spacing + word_spacing
        self._advances: dict[str, list[float]] = {}

    def measure(self, text: str) -> tuple[float, int, int]:
        """The text's width, the number of its spaces, and the number of its glyphs, spaces included."""
        shaper, ems, letters = self.shaper, 0.0, 0
        words = words_of(text)
        for each in words:
            word = shaper[each]
            ems += word.width
            letters += word.letters
        spaces = len(words) - 1
        return ems * self.size + letters * self.letter_spacing + spaces * self.space, spaces, letters + spaces

    def advances(self, text: str) -> list[float]:
        """The width of each character."""
        known, widths = self._advances, list[float]()
        if len(known) > _MOST_WORDS:
            known.clear()
            self.shaper.clear()
        for word in words_of(text):
            if word not in known:
                known[word] = [*self.shaper[word].advances(self.size, self.letter_spacing), self.space]
            widths += known[word]
        del widths[-1]
        return widths


def words_of(text: str) -> list[str]:
    """What lies between the spaces, which may be nothing."""
    return text.replace(NO_BREAK_SPACE, " ").split(" ")


class TextStyle:
    """Lengths are in CSS pixels."""

    def __init__(self, style: Any) -> None:
        self.size: float = style["font_size"]
        if self.size < _SMALLEST_SIZE:
            raise UnsupportedError
        self.line_height, self.baseline = strut(style)
        """The baseline is measured from the top of the line."""
        self.font_height: float = split_first_line(" ", style, None, None, 0)[4]
        self.wraps = style["white_space"] in ("normal", "pre-wrap", "pre-line")
        self.keeps_spaces = style["white_space"] not in ("normal", "nowrap", "pre-line")
        self.breaks_anywhere = style["word_break"] == "break-all"
        self.breaks_long_words = self.breaks_anywhere or style["overflow_wrap"] != "normal"
        self.language: str = style["lang"] or ""
        self.hyphens: str = style["hyphens"]
        self.hyphen: str = style["hyphenate_character"]
        self.hyphen_limits: tuple[int, int, int] = tuple(style["hyphenate_limit_chars"])
        """The fewest letters in a word, before its hyphen, and after it."""
        self.breaks_in_words: dict[str, tuple[tuple[int, float, bool], ...]] = {}
        """Where a line may end within each word that has been met."""
        letter_spacing = 0 if style["letter_spacing"] == "normal" else style["letter_spacing"]
        self.ltr, self.rtl = (
            Measurer(shaper, self.size, letter_spacing, style["word_spacing"])
            for shaper in _shapers(style, bool(letter_spacing))
        )
        self.space_stretch: float = max(0, min(0.15 * self.size, 0.6 * self.ltr.space))
        """How much a word space may grow before its line looks loose."""
        self.letter_stretch = 0.012 * self.size
        """How much the space between letters may grow with it, which is too little to see."""


def _shapers(style: Any, is_spaced: bool) -> tuple[Shaper, Shaper]:
    """For text that runs from the left, and from the right."""
    known: dict[Any, tuple[Shaper, Shaper]] = style.font_config.__dict__.setdefault("shapers", {})
    key = repr(_SHAPING(style)), is_spaced
    if key not in known:
        face = face_for(" ", style)
        known[key] = Shaper(style, face, is_rtl=False), Shaper(style, face, is_rtl=True)
    return known[key]


def text_style_of(style: Any) -> TextStyle:
    found: TextStyle | None = style.__dict__.get("text_style")
    if found is None:
        known = style.font_config.__dict__.setdefault("text_styles", {})
        key = repr((_SHAPING(style), _SETTING(style)))
        if key not in known:
            known[key] = TextStyle(style)
        found = style.text_style = known[key]
    return found
