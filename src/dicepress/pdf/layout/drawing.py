"""Writes a part's PDF, leaving page numbers, fonts and raster pictures for the join to supply."""

import re
from functools import cache
from typing import Any

import pydyf
import weasyprint.draw
import weasyprint.images
import weasyprint.pdf
from weasyprint.draw.text import draw_first_line, draw_text
from weasyprint.matrix import Matrix
from weasyprint.pdf.fonts import Font
from weasyprint.text.line_break import create_layout

from dicepress.assets.fonts import built_in
from dicepress.pdf.job import Glyph, Page, Slot, Typeface
from dicepress.pdf.layout import compact, tagging

_ALIGN = {"left": 0.0, "start": 0.0, "center": 0.5}
_INVISIBLE = {0xA0: " ", 0xAD: None, 0x200B: None, 0x2060: None}


class Drawing:
    """The state of the one part that is being written."""

    def __init__(self) -> None:
        self.pages: dict[int, Page] = {}
        self.page = Page("")
        self.glyphs: dict[tuple[int, str], Glyph] = {}


_current = Drawing()


def write(document: Any, pages: list[Page], tagged: bool) -> tuple[bytes, dict[str, Typeface], set[str]]:
    """The PDF, its fonts, and the characters that no font has. Slots are added to `pages`."""
    global _current
    _current = Drawing()
    _current.pages = {id(laid._page_box): page for laid, page in zip(document.pages, pages, strict=True)}
    for laid in document.pages:  # Each span within a link would get a link of its own.
        laid.links = [link for link in laid.links if link[3].element_tag == "a"]
    pdf: bytes = document.write_pdf(finisher=_finish, pdf_tags=tagged, pdf_version="1.7")
    typefaces: dict[str, Typeface] = {}
    for font in document.fonts.values():
        typeface = typefaces.setdefault(font.hash, _typeface(font))
        typeface.widths.update(font.widths)
        typeface.letters.update(
            {glyph: text.translate(_INVISIBLE) for glyph, text in font.to_unicode.items()}
        )
    missing = {chr(code) for font in document.fonts.values() for code in font.missing}
    return pdf, typefaces, missing


def _finish(document: Any, pdf: Any) -> None:
    compact.tighten(pdf)
    tagging.complete(pdf)


@cache
def _by_size() -> dict[int, list[str]]:
    sizes: dict[int, list[str]] = {}
    for name, path in built_in().items():
        sizes.setdefault(path.stat().st_size, []).append(name)
    return sizes


def _typeface(font: Any) -> Typeface:
    data = font.file_content
    file = next((name for name in _by_size().get(len(data), ()) if built_in()[name].read_bytes() == data), "")
    axes = {"wght": font.weight, **font.variations} if "fvar" in font.tables else {}
    # Metrics are measured at whichever size came first, so they are rounded until that cannot show.
    ascent, descent = round(font.ascent, -1), round(font.descent, -1)
    name = font.name.decode(errors="replace").lstrip("/")
    own = b"" if file else data
    return Typeface(
        name, font.family, file, own, font.index & 0xFFFF, axes, font.flags, ascent, descent, {}, {}
    )


def _draw_text(stream: Any, box: Any, *rest: Any) -> None:
    target = box.element.get("data-slot") if box.element is not None else None
    if target is None or "0" not in box.text:
        draw_text(stream, box, *rest)
        return
    glyphs = {character: _glyph(stream, box, character) for character in sorted({*box.text, *"0123456789"})}
    slot = Slot(
        int(target),
        box.text,
        glyphs,
        box.style["font_size"],
        box.position_x,
        box.position_y + box.baseline,
        box.width,
        _ALIGN.get(box.element.get("data-align", "right"), 1.0),
        tuple(stream.ctm.values),
        tuple(box.style["color"].to("srgb").coordinates),
    )
    stream.stream.append(b"%%slot %d" % len(_current.page.slots))
    _current.page.slots.append(slot)


def _glyph(stream: Any, box: Any, character: str) -> Glyph:
    """Has WeasyPrint draw the character where nobody sees it, which also puts it among the font's glyphs."""
    key = id(box.style), character
    if key not in _current.glyphs:
        lone, scratch = box.copy(), stream.clone()
        lone.text, lone.pango_layout = "0", create_layout(character, box.style, None, None, 0)
        draw_first_line(scratch, lone, "clip", "none", Matrix())
        drawn = b" ".join(map(pydyf._to_bytes, scratch.stream)).decode()
        name, number = (
            re.findall(r"/(\w+) [\d.]+ Tf", drawn)[0],
            int(re.findall(r"<([0-9a-f]{4})", drawn)[0], 16),
        )
        font = next(font for font in stream._fonts.values() if font.hash == name and number in font.widths)
        _current.glyphs[key] = Glyph(name, number, font.widths[number] / 1000)
    return _current.glyphs[key]


def _missing_glyph(font: Any, code: int) -> int:
    font.missing[code] = 0
    font.to_unicode[0] = "\ufffd"
    return 0


def install() -> None:
    draw_page, load = weasyprint.document.draw_page, weasyprint.document.original_get_image_from_uri

    def draw_known_page(box: Any, stream: Any) -> None:
        _current.page = _current.pages[id(box)]
        draw_page(box, stream)

    def load_named(*arguments: Any, **named: Any) -> Any:
        image = load(*arguments, **named)
        if image is not None:
            image.address = named["url"]
        return image

    def stand_in(image: Any, interpolate: bool, scale: float) -> Any:
        about = {"Type": "/XObject", "Subtype": "/Image", "Resolution": round(1 / scale, 2) if scale else 1}
        return pydyf.Stream([image.address.encode()], about)

    weasyprint.document.draw_page = draw_known_page
    weasyprint.document.original_get_image_from_uri = load_named
    weasyprint.draw.draw_border = compact.draw_border
    weasyprint.draw.draw_text = _draw_text
    weasyprint.images.RasterImage.get_x_object = stand_in
    weasyprint.pdf.build_fonts_dictionary = lambda *_: pydyf.Dictionary()
    Font.get_unused_glyph_id = _missing_glyph
