"""A PDF's fonts cannot hold colour. Such glyphs are drawn as pictures, over blank ones that keep the text."""

import io
from typing import Any

import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from dicepress.pdf.job import Typeface


def without_colour(face: Any, typeface: Typeface) -> bytes:
    """A TrueType font with the same glyph numbers, and the outlines of those in use that have no colour."""
    font = uharfbuzz.Font(face)
    font.set_variations(typeface.axes)
    names = [".notdef", *(f"g{number}" for number in range(1, max(typeface.widths) + 1))]
    glyphs = {}
    for number, name in enumerate(names):
        pen = TTGlyphPen(None)
        is_used = number in typeface.widths
        if is_used and _is_in_colour(font, number):
            glyphs[name] = _unseen_glyph(face.upem // 2)
            continue
        if is_used:
            font.draw_glyph_with_pen(number, Cu2QuPen(pen, 1))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(face.upem, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {
            name: (round(typeface.widths.get(number, 0) * face.upem / 1000), glyphs[name].xMin)
            for number, name in enumerate(names)
        }
    )
    builder.setupHorizontalHeader(ascent=face.upem, descent=0)
    builder.setupNameTable({"familyName": typeface.family, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    builder.save(saved := io.BytesIO())
    return saved.getvalue()


def _unseen_glyph(size: int) -> Any:
    """Two lone points, which draw nothing. Chrome's pdfium finds no text in a glyph of no size."""
    glyph = TTGlyphPen(None).glyph()
    glyph.numberOfContours, glyph.endPtsOfContours, glyph.flags = 2, [0, 1], bytearray((1, 1))
    glyph.coordinates.extend([(0, 0), (size, size)])
    return glyph


def _is_in_colour(font: Any, glyph: int) -> bool:
    face = font.face
    is_painted = face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)
    return bool(is_painted or face.get_glyph_color_svg(glyph).data or font.get_glyph_color_png(glyph).data)
