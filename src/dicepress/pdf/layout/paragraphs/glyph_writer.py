"""Writes shaped words as PDF operators, and tells the PDF's fonts of the glyphs that they use."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from dicepress.pdf.layout.paragraphs.faces import Face
from dicepress.pdf.layout.paragraphs.text_style import Measurer
from dicepress.pdf.layout.paragraphs.words import Glyph, Letter, Run, Word

_SPECIAL_BYTES = re.compile(rb"[\\()\r\n<>]")
"""Those that a PDF string must escape, and those that would mislead the later tightening of the stream."""
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")
_NOT_SIMPLE = b"", ()
_LEAST_KERNING = 1.5
"""In thousandths of an em."""


class GlyphWriter(dict[str, bytes]):
    """For each word in one style and one document, what goes between the `[(` and `)] TJ` that show it."""

    def __init__(self, stream: Any, measurer: Measurer) -> None:
        self._stream, self._shaper = stream, measurer.shaper
        self._fonts: dict[Face, Any] = {}
        self._letters: set[Letter] = set()
        """Those of the main font that the PDF's font knows of."""
        self.has_colour = False
        """Whether any word so far is in a colour font."""
        self.font_name: str = self._font(self._shaper.face).hash
        self.size = round(measurer.size, 4)
        self.has_accents = False
        """Whether any word so far has a glyph of no width, which letter spacing must pass over."""
        self.space = self[" "]  # This also has the font embedded when only its fallbacks are seen.

    def __missing__(self, text: str) -> bytes:
        word = self._shaper[text]
        if word.written is None:
            word.written = _NOT_SIMPLE if self._shaper.is_rtl else _simply_written(word, self._shaper.face)
        operators, letters = word.written
        written = self[text] = operators if letters and self._claims(letters) else self.write(text, 0)
        return written

    def _claims(self, letters: tuple[Letter, ...]) -> bool:
        """Tells the font of the glyphs. False if it has one of them standing for other text."""
        if not self._letters.issuperset(letters):
            font, new = self._font(self._shaper.face), set(letters) - self._letters
            if any(font.to_unicode.get(number, text) != text for number, text, _ in new):
                return False
            for number, text, width in new:
                font.to_unicode[number], font.widths[number] = text, width
            self._letters |= new
        return True

    def write(self, text: str, letter_spacing: float) -> bytes:
        word, parts = self._shaper[text], []
        for run in reversed(word.runs) if self._shaper.is_rtl else word.runs:
            glyphs = self._run(run, letter_spacing)
            if run.face is not self._shaper.face or run.scale != 1:
                glyphs = self._select(run.face, run.scale) + glyphs + self._select(self._shaper.face, 1)
            parts.append(glyphs)
        return b"".join(parts)

    def _font(self, face: Face) -> Any:
        if face not in self._fonts:
            self._fonts[face] = face.font_in(self._stream)
            self.has_colour |= face.is_in_colour
        return self._fonts[face]

    def _select(self, face: Face, scale: float) -> bytes:
        return _between(b"/%s %.4f Tf" % (self._font(face).hash.encode(), self.size * scale))

    def _run(self, run: Run, letter_spacing: float) -> bytes:
        face, font, parts = run.face, self._font(run.face), []
        per_unit, size = 1000 / face.units, self.size * run.scale
        back = 0.0  # In thousandths of an em: how far the pen has gone past where the next glyph belongs.
        for text, glyphs in _clusters(run, self._shaper.is_rtl):
            is_spelt = not _map_to_text(face, font, text, glyphs)
            if is_spelt:
                parts.append(_spell_out(face, font, text, glyphs))
            for number, _, advance, x_offset, y_offset in glyphs:
                width = font.widths[number] = round(face.font.get_glyph_h_advance(number) * per_unit)
                back -= x_offset * per_unit
                if abs(back) > _LEAST_KERNING:
                    parts.append(b")%d(" % round(back))
                    back = 0
                code = _code(number)
                if y_offset:
                    code = _between(b"%.2f Ts" % (y_offset * size / face.units)) + code + _between(b"0 Ts")
                parts.append(code)
                back += width + (x_offset - advance) * per_unit
                if not advance:
                    self.has_accents = True
                    back += letter_spacing * 1000 / size
            if is_spelt:
                parts.append(_between(b"EMC"))
        if abs(back) > _LEAST_KERNING:
            parts.append(b")%d(" % round(back))
        return b"".join(parts)


@cache
def _code(glyph: int) -> bytes:
    return _SPECIAL_BYTES.sub(lambda byte: b"\\%03o" % ord(byte[0]), glyph.to_bytes(2))


@lru_cache(maxsize=10_000)
def _letter(face: Face, glyph: int, text: str) -> Letter:
    return glyph, text, round(face.font.get_glyph_h_advance(glyph) * (1000 / face.units))


def _simply_written(word: Word, face: Face) -> tuple[bytes, tuple[Letter, ...]]:
    """No letters, unless the word is in that font and has one glyph, in line, for each letter or ligature."""
    if len(word.runs) != 1 or word.runs[0][:2] != (face, 1) or not word.runs[0].text.isprintable():
        return _NOT_SIMPLE
    _, _, text, glyphs = word.runs[0]
    per_unit, back, parts = 1000 / face.units, 0.0, []
    letters: dict[int, Letter] = {}
    for at, (number, start, advance, x_offset, y_offset) in enumerate(glyphs, 1):
        own = text[start : glyphs[at][1] if at < len(glyphs) else None]
        letter = _letter(face, number, own)
        if (
            x_offset
            or y_offset
            or not (number and advance and own)
            or letters.setdefault(number, letter) != letter
        ):
            return _NOT_SIMPLE
        parts.append(_code(number))
        back += letter[2] - advance * per_unit
        if abs(back) > _LEAST_KERNING:
            parts.append(b")%d(" % round(back))
            back = 0
    return b"".join(parts), tuple(letters.values())


def _map_to_text(face: Face, font: Any, text: str, glyphs: list[Glyph]) -> bool:
    """Makes the font give that text for the glyph when it is copied. False if it cannot.

    It cannot where a letter is built of parts that other letters share, as in many Arabic fonts.
    """
    if not all(glyph[0] for glyph in glyphs):
        for character in text:
            if character not in face.characters:
                font.get_unused_glyph_id(ord(character))
        return True
    return len(glyphs) == 1 and font.to_unicode.setdefault(glyphs[0][0], text) == text


def _spell_out(face: Face, font: Any, text: str, glyphs: list[Glyph]) -> bytes:
    """Opens a span that says what the glyphs read. It may add a blank glyph before them."""
    if glyphs[0][3] and (blank := face.font.get_nominal_glyph(ord(" "))):
        # A reader takes the first glyph's place for the letter's, so that must not be a dot.
        glyphs.insert(0, (blank, 0, 0, 0, 0))
        font.to_unicode.setdefault(blank, " ")
    return _between(b"/Span<</ActualText<feff%s>>>BDC" % text.encode("utf-16-be").hex().encode())


def _between(operators: bytes) -> bytes:
    """Interrupts the showing of glyphs for other operators."""
    return b")] TJ %s [(" % operators


def _clusters(run: Run, is_rtl: bool) -> list[tuple[str, list[Glyph]]]:
    """From left to right, each least stretch of the text that has glyphs of its own, and those glyphs."""
    found = [(start, list(glyphs)) for start, glyphs in groupby(run.glyphs, itemgetter(1))]
    starts = sorted(start for start, _ in found)
    ends = dict(zip(starts, [*starts[1:], len(run.text)], strict=False))
    clusters = []
    for start, glyphs in found:
        text = run.text[start : ends[start]]
        if not text.isascii():
            text = "".join(each for each in text if unicodedata.category(each) != "Cf") or text
        # A reader turns brackets round again in text that runs from the right.
        clusters.append((text.translate(_MIRRORED) if is_rtl else text, glyphs))
    return clusters
