"""Draws the text boxes of our own lines."""

import re
from typing import Any

from weasyprint.draw.text import draw_emojis
from weasyprint.draw.text import draw_text as original_draw_text
from weasyprint.text.line_break import create_layout

from dicepress.pdf.layout.paragraphs.colour_glyphs import pictures_in
from dicepress.pdf.layout.paragraphs.glyph_writer import GlyphWriter
from dicepress.pdf.layout.paragraphs.text_style import Measurer, words_of

_MOVE_BEFORE_FONT = re.compile(rb"(?<!\\)\)(-?\d+)\((\)\] TJ /\w+ ([\d.]+) Tf \[\()")
_writers: dict[Measurer, GlyphWriter] = {}
_document_fonts: Any = None
"""The fonts of the document that `_writers` belong to."""


def _writer_for(stream: Any, measurer: Measurer) -> GlyphWriter:
    global _document_fonts
    if stream._fonts is not _document_fonts:
        _document_fonts = stream._fonts
        _writers.clear()
    if measurer not in _writers:
        _writers[measurer] = GlyphWriter(stream, measurer)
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
    if b" Tf " in shown:
        shown = _MOVE_BEFORE_FONT.sub(lambda found: _moved_after_font(found, writer.size), shown)
    if letter_spacing:
        shown = b"%g Tc %s 0 Tc" % (round(letter_spacing, 3), shown)
    _set_ink(stream, style["color"])
    stream.begin_text()
    stream.set_font_size(writer.font_name, writer.size)
    stream.stream.append(b"1 0 0 -1 %.2f %.2f Tm %s" % (box.position_x, box.position_y + box.baseline, shown))
    stream.end_text()
    if writer.has_colour:
        pictures = pictures_in(box.text, measurer, word_gap, letter_spacing)
        draw_emojis(stream, style, box.position_x, box.position_y + box.baseline, pictures)


def _set_ink(stream: Any, colour: Any) -> None:
    """Most text has the colour of the last, which WeasyPrint is slow to find out."""
    last = getattr(stream, "last_ink", None)
    if not last or last[0] is not colour or last[1:] != (stream._current_color, stream._current_alpha):
        stream.set_color(colour)
        stream.last_ink = colour, stream._current_color, stream._current_alpha


def _moved_after_font(found: re.Match[bytes], size: float) -> bytes:
    """Chrome's pdfium passes over a move that ends an array of glyphs, so it opens the next array instead."""
    move, change_of_font, new_size = found.groups()
    return change_of_font + b")%d(" % round(int(move) * size / float(new_size))


def _show(
    writer: GlyphWriter, text: str, measurer: Measurer, word_gap: float, letter_spacing: float
) -> bytes:
    words = words_of(text)
    if measurer.shaper.is_rtl:
        words.reverse()
    written = [writer[word] for word in words]
    if letter_spacing and writer.has_accents:
        written = [writer[word] if word.isascii() else writer.write(word, letter_spacing) for word in words]
    if len(written) == 1:
        return written[0]
    wider = round((measurer.word_spacing + word_gap) * 1000 / measurer.size)
    return (writer.space + b")%d(" % -wider if wider else writer.space).join(written)
