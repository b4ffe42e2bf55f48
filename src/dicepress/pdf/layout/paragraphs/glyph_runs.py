"""Draws the text boxes of our own lines, writing each distinct word's operators once for a document."""

import re
import unicodedata
from itertools import groupby
from typing import Any

from weasyprint.draw.text import draw_text as original_draw_text
from weasyprint.text.line_break import create_layout

from dicepress.pdf.layout.paragraphs.faces import Face
from dicepress.pdf.layout.paragraphs.text_style import Measurer, words_of
from dicepress.pdf.layout.paragraphs.words import Run

_SPECIAL_BYTES = re.compile(rb"[\\()\r\n<>]")
"""Those that a PDF string must escape, and those that would mislead the later tightening of the stream."""
_ESCAPES = {bytes([byte]): b"\\%03o" % byte for byte in b"\r\n<>"} | {
    b"\\": b"\\\\",
    b"(": b"\\(",
    b")": b"\\)",
}
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")


class _Writer(dict[str, bytes]):
    """For each word in one style, what goes between the `[(` and the `)] TJ` that show it."""

    def __init__(self, stream: Any, measurer: Measurer) -> None:
        self._stream, self._measurer = stream, measurer
        self._fonts: dict[Face, Any] = {}
        self._codes: dict[tuple[Face, int], tuple[bytes, int]] = {}
        self.font_name: str = self._font(measurer.shaper.face).hash
        self.size = round(measurer.size, 4)
        self.has_accents = False
        """Whether any word so far has a glyph of no width, which letter spacing must pass over."""

    def __missing__(self, word: str) -> bytes:
        written = self[word] = self.write(word, 0)
        return written

    def write(self, word: str, letter_spacing: float) -> bytes:
        shaper, parts = self._measurer.shaper, []
        runs = shaper[word].runs
        for run in reversed(runs) if shaper.is_rtl else runs:
            glyphs = self._glyphs(run, letter_spacing)
            if run.face is not shaper.face or run.scale != 1:
                other = _between(b"/%s %g Tf" % (self._font(run.face).hash.encode(), self.size * run.scale))
                glyphs = (
                    other + glyphs + _between(b"/%s %s Tf" % (self.font_name.encode(), b"%.4f" % self.size))
                )
            parts.append(glyphs)
        return b"".join(parts)

    def _font(self, face: Face) -> Any:
        if face not in self._fonts:
            self._fonts[face] = self._stream.add_font(face.pango_font)[0]
        return self._fonts[face]

    def _glyphs(self, run: Run, letter_spacing: float) -> bytes:
        face, codes, parts = run.face, self._codes, []
        per_unit, size = 1000 / face.units, self.size * run.scale
        back = 0.0  # In thousandths of an em: how far the pen has gone past where the next glyph belongs.
        for number, _, advance, x_offset, y_offset in run.glyphs:
            if not number or (face, number) not in codes:
                self._enrol(run)
            code, width = codes[face, number]
            back -= x_offset * per_unit
            if abs(back) > 1.5:
                parts.append(b")%d(" % round(back))
                back = 0
            if y_offset:
                code = _between(b"%.2f Ts" % (y_offset * size / face.units)) + code + _between(b"0 Ts")
            parts.append(code)
            back += width + (x_offset - advance) * per_unit
            if not advance:
                self.has_accents = True
                back += letter_spacing * 1000 / size
        if abs(back) > 1.5:
            parts.append(b")%d(" % round(back))
        return b"".join(parts)

    def _enrol(self, run: Run) -> None:
        """Tells the PDF's font the width of each glyph, and the text that it stands for."""
        face, font = run.face, self._font(run.face)
        for number, text in _texts(run, self._measurer.shaper.is_rtl):
            if not number:
                for character in text:
                    font.get_unused_glyph_id(ord(character))
            elif not font.to_unicode.get(number):
                font.to_unicode[number] = text
            width = font.widths.setdefault(
                number, round(face.font.get_glyph_h_advance(number) * 1000 / face.units)
            )
            code = _SPECIAL_BYTES.sub(lambda byte: _ESCAPES[byte[0]], number.to_bytes(2))
            self._codes[face, number] = code, width


def _between(operators: bytes) -> bytes:
    """Interrupts the showing of glyphs for other operators."""
    return b")] TJ %s [(" % operators


def _texts(run: Run, is_rtl: bool) -> list[tuple[int, str]]:
    """Each glyph with its text. Of several glyphs that stand for one text, the first takes it."""
    glyphs = reversed(run.glyphs) if is_rtl else run.glyphs
    clusters = [
        (start, [each[0] for each in alike]) for start, alike in groupby(glyphs, lambda glyph: glyph[1])
    ]
    ends = [*(start for start, _ in clusters[1:]), len(run.text)]
    texts: list[tuple[int, str]] = []
    for (start, numbers), end in zip(clusters, ends, strict=True):
        text = "".join(each for each in run.text[start:end] if unicodedata.category(each) != "Cf")
        text = text.translate(_MIRRORED) if is_rtl else text
        apart = unicodedata.normalize("NFD", text)
        is_taken_apart = len(numbers) > 1 and len(apart) == len(numbers)
        texts += zip(numbers, apart if is_taken_apart else [text] + [""] * (len(numbers) - 1), strict=True)
    return texts


_writers: dict[Measurer, _Writer] = {}
_document_fonts: Any = None
"""The fonts of the document that `_writers` belong to."""


def _writer_for(stream: Any, measurer: Measurer) -> _Writer:
    global _document_fonts
    if stream._fonts is not _document_fonts:
        _document_fonts = stream._fonts
        _writers.clear()
    if measurer not in _writers:
        _writers[measurer] = _Writer(stream, measurer)
    return _writers[measurer]


def draw_text(
    stream: Any, box: Any, offset_x: float, text_overflow: str, block_ellipsis: Any = "none"
) -> None:
    """Takes the place of WeasyPrint's, to which it passes the boxes that WeasyPrint has set."""
    if "spacing" not in box.__dict__:
        original_draw_text(stream, box, offset_x, text_overflow, block_ellipsis)
        return
    style = box.style
    if style["visibility"] != "visible":
        return
    if style["text_decoration_line"] != "none":
        blank = box.copy_with_text(" ")
        blank.pango_layout = create_layout(" ", style, None, None, 0)
        original_draw_text(stream, blank, offset_x, "clip", "none")
    measurer, word_gap, letter_gap = box.spacing
    writer = _writer_for(stream, measurer)
    letter_spacing = measurer.letter_spacing + letter_gap
    shown = b"[(%s)] TJ" % _show(writer, box.text, measurer, word_gap, letter_spacing)
    if letter_spacing:
        shown = b"%g Tc %s 0 Tc" % (round(letter_spacing, 3), shown)
    stream.set_color(style["color"])
    stream.begin_text()
    stream.set_font_size(writer.font_name, writer.size)
    stream.stream.append(b"1 0 0 -1 %.2f %.2f Tm %s" % (box.position_x, box.position_y + box.baseline, shown))
    stream.end_text()


def _show(writer: _Writer, text: str, measurer: Measurer, word_gap: float, letter_spacing: float) -> bytes:
    words = words_of(text)
    if measurer.shaper.is_rtl:
        words.reverse()
    written = [writer[word] for word in words]
    if letter_spacing and writer.has_accents:
        written = [writer[word] if word.isascii() else writer.write(word, letter_spacing) for word in words]
    if len(written) == 1:
        return written[0]
    wider = round((measurer.word_spacing + word_gap) * 1000 / measurer.size)
    return (writer[" "] + b")%d(" % -wider if wider else writer[" "]).join(written)
