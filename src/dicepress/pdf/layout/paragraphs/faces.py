"""Asks Pango which font sets a piece of text, and opens that font with HarfBuzz."""

from copy import copy
from functools import lru_cache
from typing import Any

import uharfbuzz
from weasyprint.pdf.fonts import Font
from weasyprint.text.ffi import ffi
from weasyprint.text.fonts import get_pango_font_key
from weasyprint.text.line_break import Layout

from dicepress.assets.font_files import has_colour_glyphs


class UnsupportedError(Exception):
    """The paragraph holds something that only WeasyPrint can set."""


class Face:
    """One font file at one weight and width, at any size."""

    def __init__(self, layout: Any, pango_font: Any) -> None:
        self._layout = layout  # It owns the Pango font.
        self._key, description, size = get_pango_font_key(pango_font)
        self._embedded = embedded = Font(pango_font, description, size)
        face = opened(embedded.file_content, embedded.index & 0xFFFF)
        self.is_bitmap = bool(embedded.bitmap)
        """Whether its glyphs are black and white pixels, and not outlines."""
        self.is_in_colour = has_colour_glyphs(face)
        self.font = uharfbuzz.Font(face)
        if face.has_var_data:
            self.font.set_variations({"wght": embedded.weight, **embedded.variations})
        self.units: int = face.upem
        self.characters = frozenset(map(chr, face.unicodes))
        self.has_small_capitals = "smcp" in face.get_language_feature_tags("GSUB")

    def font_in(self, stream: Any) -> Any:
        """WeasyPrint's record of the font in that stream's document. It would read the file anew for each."""
        if self._key not in stream._fonts:
            font = stream._fonts[self._key] = copy(self._embedded)
            font.widths, font.to_unicode, font.missing = {}, {}, {}
        return stream._fonts[self._key]


@lru_cache(maxsize=64)
def opened(data: bytes, index: int) -> Any:
    return uharfbuzz.Face(data, index)


def face_for(text: str, style: Any) -> Face:
    """The font in which Pango starts to set the text."""
    # It is asked at one size, so that the answer does not depend on which size was set first.
    style = style.copy()
    style["font_size"], style["font_variant_caps"] = 16, "normal"
    layout = Layout(style)
    layout.set_text(text)
    runs = layout.get_first_line()[0].runs
    if runs == ffi.NULL or (pango_font := runs.data.item.analysis.font) == ffi.NULL:
        raise UnsupportedError
    faces: dict[int, Face] = style.font_config.__dict__.setdefault("faces", {})
    key = get_pango_font_key(pango_font)[0]
    if key not in faces:
        faces[key] = Face(layout.layout, pango_font)
    return faces[key]
