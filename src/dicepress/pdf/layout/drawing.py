"""Writes a part's PDF, leaving page numbers, fonts and raster pictures for the join to supply."""

from functools import cache, lru_cache
from typing import Any

from dicepress.assets.fonts import built_in
from dicepress.pdf.job import Page, Typeface
from dicepress.pdf.layout import compact, tagging
from dicepress.pdf.layout.patches import placeholders

_INVISIBLE = {0xA0: " ", 0xAD: None, 0x200B: None, 0x2060: None, 0xFEFF: None}


def write(document: Any, pages: list[Page], tagged: bool) -> tuple[bytes, dict[str, Typeface], set[str]]:
    """The PDF, its fonts, and the characters that no font has. Slots are added to `pages`."""
    placeholders.begin_part(document, pages)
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
    tagging.complete(pdf)
    compact.tighten(pdf)


@cache
def _by_size() -> dict[int, list[str]]:
    sizes: dict[int, list[str]] = {}
    for name, path in built_in().items():
        sizes.setdefault(path.stat().st_size, []).append(name)
    return sizes


@lru_cache(maxsize=64)
def _built_in_name(data: bytes) -> str:
    """Empty for a font of the author's."""
    return next((name for name in _by_size().get(len(data), ()) if built_in()[name].read_bytes() == data), "")


def _typeface(font: Any) -> Typeface:
    data = font.file_content
    file = _built_in_name(data)
    axes = {"wght": font.weight, **font.variations} if "fvar" in font.tables else {}
    # Metrics are measured at whichever size came first, so they are rounded until that cannot show.
    ascent, descent = round(font.ascent, -1), round(font.descent, -1)
    name = font.name.decode(errors="replace").lstrip("/")
    own = b"" if file else data
    return Typeface(
        name, font.family, file, own, font.index & 0xFFFF, axes, font.flags, ascent, descent, {}, {}
    )
