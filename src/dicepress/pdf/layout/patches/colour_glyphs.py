"""Gives the lines that WeasyPrint sets the same pictures for colour glyphs as our own lines have."""

from typing import Any

from weasyprint.draw.text import draw_first_line as original_draw_first_line
from weasyprint.text.ffi import FROM_UNITS, ffi

from dicepress.assets.font_files import has_colour_glyphs
from dicepress.pdf.layout.paragraphs.colour_glyphs import Placed, placed
from dicepress.pdf.layout.paragraphs.faces import opened


def draw_first_line(stream: Any, box: Any, *rest: Any) -> list[Placed]:
    """Draws the text, and returns the pictures to draw over it."""
    original_draw_first_line(stream, box, *rest)
    size, x, found = box.style["font_size"], 0.0, []
    run = box.pango_layout.get_first_line()[0].runs if box.text.strip() and size > 1e-6 else ffi.NULL
    while run != ffi.NULL:
        font, glyphs = stream.add_font(run.data.item.analysis.font)[0], run.data.glyphs
        face = opened(font.file_content, font.index & 0xFFFF)
        for info in glyphs.glyphs[0 : glyphs.num_glyphs]:
            place = info.geometry
            if info.glyph < font.glyph_count and has_colour_glyphs(face):
                origin = x + place.x_offset * FROM_UNITS, place.y_offset * FROM_UNITS
                found += placed(face, info.glyph, origin, size)
            x += place.width * FROM_UNITS
        run = run.next
    return found
