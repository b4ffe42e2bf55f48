"""Shapes each distinct word once. Lengths here are in ems, so that every size of a font shares its words."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz
from weasyprint.text.constants import LST_TO_ISO
from weasyprint.text.fonts import font_features

from dicepress.pdf.layout.paragraphs.faces import Face, UnsupportedError, face_for

FONT_PROPERTIES = ("font_family", "font_style", "font_stretch", "font_weight", "font_variation_settings")
LANGUAGE_PROPERTIES = ("lang", "font_language_override")
FEATURE_PROPERTIES = (
    "font_kerning",
    "font_variant_ligatures",
    "font_variant_position",
    "font_variant_caps",
    "font_variant_numeric",
    "font_variant_alternates",
    "font_variant_east_asian",
    "font_feature_settings",
)
"""In the order of the arguments of WeasyPrint's `font_features`."""

_OPTIONAL_LIGATURES = ("liga", "clig", "dlig", "hlig")
_SMALL_CAPITAL = 0.8
"""The size of the capitals that stand in for small capitals in a font that has none."""
_JOINER = "\u200d"
_buffer = uharfbuzz.Buffer()
"""One serves every word, since making it takes as long as shaping."""
_buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS

Glyph = tuple[int, int, int, int, int]
"""Its number, its first character's index, and its advance, x offset and y offset in the font's units."""
Letter = tuple[int, str, int]
"""A glyph's number, the text that it stands for, and its width in thousandths of an em."""


class Run(NamedTuple):
    """The part of a word that is in one font at one size."""

    face: Face
    scale: float
    text: str
    glyphs: list[Glyph]
    """From left to right."""


class Word:
    """Text without spaces, shaped."""

    __slots__ = ("letters", "runs", "width", "written")

    def __init__(self, runs: list[Run]) -> None:
        self.runs = runs
        """In reading order."""
        self.written: tuple[bytes, tuple[Letter, ...]] | None = None
        """Once it has been drawn: its operators, and its letters, if those are the same in any document."""
        self.width = 0.0
        self.letters = 0
        """How many of its glyphs take letter spacing, which accents do not."""
        for run in runs:
            advances = [glyph[2] for glyph in run.glyphs]
            self.width += sum(advances) * run.scale / run.face.units
            self.letters += len(advances) - advances.count(0)

    def advances(self, size: float, letter_spacing: float) -> list[float]:
        """The width of each character at that size. A ligature's width goes to its first character."""
        widths: list[float] = []
        for face, scale, text, glyphs in self.runs:
            start, unit = len(widths), size * scale / face.units
            widths += [0.0] * len(text)
            for _, index, advance, _, _ in glyphs:
                if advance:
                    widths[start + index] += advance * unit + letter_spacing
        return widths


class Shaper(dict[str, Word]):
    """The words of one list of font families, with one set of features, in one direction."""

    def __init__(self, style: Any, face: Face, is_rtl: bool) -> None:
        self.face, self.is_rtl = face, is_rtl
        self._style = style
        self._features = font_features(*(style[name] for name in FEATURE_PROPERTIES))
        if style["letter_spacing"] not in ("normal", 0):
            self._features = dict.fromkeys(_OPTIONAL_LIGATURES, 0) | self._features
        self._wants_small_capitals = style["font_variant_caps"].endswith(("small-caps", "petite-caps"))
        override = style["font_language_override"]
        self._language = style["lang"] if override == "normal" else LST_TO_ISO.get(override.lower(), override)
        self._fallbacks: dict[str, Face] = {}

    def __missing__(self, text: str) -> Word:
        if self.face.characters.issuperset(text) and not self._wants_small_capitals:
            runs = [self._shape(self.face, 1, text)] if text else []
        else:
            alike = groupby(_clusters(text), self._face_and_scale)
            runs = [self._shape(face, scale, "".join(clusters)) for (face, scale), clusters in alike]
        word = self[text] = Word(runs)
        return word

    def _face_and_scale(self, cluster: str) -> tuple[Face, float]:
        face = self.face
        # HarfBuzz hides joiners and makes up any width of space, so neither needs a glyph.
        seen = "".join(each for each in cluster if unicodedata.category(each) not in ("Cf", "Zs"))
        if not face.characters.issuperset(seen):
            if seen not in self._fallbacks:
                self._fallbacks[seen] = face_for(seen, self._style)
            face = self._fallbacks[seen]
        is_imitated = self._wants_small_capitals and not face.has_small_capitals and cluster.islower()
        return face, _SMALL_CAPITAL if is_imitated and len(cluster.upper()) == len(cluster) else 1

    def _shape(self, face: Face, scale: float, text: str) -> Run:
        if face.is_bitmap:
            raise UnsupportedError
        text = text if scale == 1 else text.upper()
        buffer = _buffer
        buffer.clear_contents()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if self.is_rtl else "ltr"
        buffer.language = self._language or "en"
        buffer.guess_segment_properties()
        uharfbuzz.shape(face.font, buffer, self._features)
        glyphs = [
            (glyph.codepoint, glyph.cluster, place.x_advance, place.x_offset, place.y_offset)
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]
        return Run(face, scale, text, glyphs)


def _clusters(text: str) -> Iterator[str]:
    """Each character with the accents and joiners after it, which must come from the same font."""
    start = 0
    for index in range(1, len(text)):
        category = unicodedata.category(text[index])
        if category[0] != "M" and category != "Cf" and text[index - 1] != _JOINER:
            yield text[start:index]
            start = index
    if text:
        yield text[start:]
