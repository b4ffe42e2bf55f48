"""The pictures of a colour font's glyphs. A raster one is embedded by the join, like any other."""

import gzip
import io
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring

import uharfbuzz
from PIL import Image
from weasyprint import DEFAULT_OPTIONS
from weasyprint.images import RasterImage, SVGImage

from dicepress.assets.data_urls import encode_data_url
from dicepress.assets.project_files import digest_of
from dicepress.pdf.layout.paragraphs.text_style import Measurer, words_of

_PIXELS_AN_EM = 400
"""Enough for 300 dpi in type of 96 pt."""

Placed = tuple[Any, None, float, float, float, float]
"""For `draw_emojis`: a picture, no font, its width, height and left in ems, and its top in pixels."""


def pictures_in(text: str, measurer: Measurer, word_gap: float, letter_spacing: float) -> list[Placed]:
    """Those of a text box of our own, from the left end of its baseline."""
    shaper, size, x, found = measurer.shaper, measurer.size, 0.0, []
    step = -1 if shaper.is_rtl else 1
    for word in words_of(text)[::step]:
        for face, scale, _, glyphs in shaper[word].runs[::step]:
            unit = size * scale / face.units
            for number, _, advance, x_offset, y_offset in glyphs:
                if face.is_in_colour:
                    found += placed(face.font.face, number, (x + x_offset * unit, -y_offset * unit), size)
                x += advance * unit + (letter_spacing if advance else 0)
        x += shaper[" "].width * size + letter_spacing + measurer.word_spacing + word_gap
    return found


def placed(face: Any, glyph: int, origin: tuple[float, float], size: float) -> list[Placed]:
    """The glyph's picture, with its origin at this place in pixels. None if it is a plain outline."""
    if (found := _picture(face, glyph)) is None:
        return []
    picture, (left, top, width, height) = found
    return [(picture, None, width, height, origin[0] / size + left, origin[1] + top * size)]


@lru_cache(maxsize=256)
def _picture(face: Any, glyph: int) -> tuple[Any, tuple[float, ...]] | None:
    """With its left, top, width and height in ems."""
    font = uharfbuzz.Font(face)
    font.scale = _PIXELS_AN_EM, _PIXELS_AN_EM
    if png := bytes(font.get_glyph_color_png(glyph).data) or _painted(font, glyph):
        picture = RasterImage(
            Image.open(io.BytesIO(png)), digest_of(png)[:32], png, options={**DEFAULT_OPTIONS, "dpi": 1}
        )
        picture.address = encode_data_url("image/png", png)
        left, top, width, height = (each / _PIXELS_AN_EM for each in font.get_glyph_extents(glyph))
        return picture, (left, -top, width, -height)
    if svg := bytes(face.get_glyph_color_svg(glyph).data):
        return _drawing(svg, glyph, face.upem), (0, 0, 1, 1)
    return None


def _painted(font: Any, glyph: int) -> bytes:
    """A COLR glyph as a PNG that fills its extents. Empty if it is no such glyph."""
    paint, extents = uharfbuzz.RasterPaint(), font.get_glyph_extents(glyph)
    is_painted = font.face.glyph_has_color_paint(glyph) or font.face.get_glyph_color_layers(glyph)
    if not (is_painted and extents and paint.set_glyph_extents(extents)):
        return b""
    paint.paint_glyph(font, glyph)
    if (painted := paint.render()) is None:
        return b""
    size, saved = (painted.extents.width, painted.extents.height), io.BytesIO()
    # Its rows run from the bottom up, and its colours are multiplied by their opacity.
    Image.frombytes("RGBA", size, painted.buffer, "raw", "BGRa", painted.extents.stride, -1).save(
        saved, "PNG"
    )
    return saved.getvalue()


def _drawing(svg: bytes, glyph: int, units: int) -> Any:
    """One document may hold many glyphs, each under its id. It is given no way to fetch anything."""
    tree = fromstring(gzip.decompress(svg) if svg.startswith(b"\x1f\x8b") else svg)
    if tree.get("id") != f"glyph{glyph}":
        definitions = Element("defs")
        definitions[:], tree[:] = list(tree), [definitions]
        SubElement(tree, "use", href=f"#glyph{glyph}")
    tree.attrib.setdefault("viewBox", f"0 0 {units} {units}")
    return SVGImage(tree, None, None, None)
