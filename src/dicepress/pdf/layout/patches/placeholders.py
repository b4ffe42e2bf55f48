"""Draws placeholders for what the join supplies: page numbers, raster pictures and fonts."""

import re
from typing import Any

import pydyf
from weasyprint.draw import draw_page as original_draw_page
from weasyprint.draw.text import draw_first_line
from weasyprint.images import get_image_from_uri
from weasyprint.matrix import Matrix
from weasyprint.text.line_break import create_layout

from dicepress.pdf.job import OWN_NUMBER, Glyph, Page, Slot
from dicepress.pdf.layout import paragraphs
from dicepress.pdf.layout.own_page_numbers import slot_target
from dicepress.pdf.layout.patches.colours import srgb

_ALIGN = {"left": 0.0, "start": 0.0, "center": 0.5}


class _Drawing:
    """The state of the one part that is being written."""

    def __init__(self, pages: dict[int, Page]) -> None:
        self.pages = pages
        self.page = Page("")
        self.glyphs: dict[tuple[int, str], Glyph] = {}


_current = _Drawing({})


def begin_part(document: Any, pages: list[Page]) -> None:
    """The slots that are found while the document is drawn will be added to `pages`."""
    global _current
    _current = _Drawing({id(laid._page_box): page for laid, page in zip(document.pages, pages, strict=True)})


def draw_page(box: Any, stream: Any) -> None:
    _current.page = _current.pages[id(box)]
    original_draw_page(box, stream)


def draw_text(stream: Any, box: Any, *rest: Any) -> None:
    """Draws the text, unless it holds a page number: that becomes a slot."""
    target = slot_target(box)
    if target is None or "0" not in box.text:
        paragraphs.draw_text(stream, box, *rest)
        return
    glyphs = {
        character: _glyph(stream, box, character)
        for character in sorted({*box.text, *"0123456789"} - {OWN_NUMBER[0]})
    }
    slot = Slot(
        target,
        box.text,
        glyphs,
        box.style["font_size"],
        box.position_x,
        box.position_y + box.baseline,
        box.width,
        _alignment(box),
        tuple(stream.ctm.values),
        srgb(box.style["color"]),
    )
    stream.stream.append(b"%%slot %d" % len(_current.page.slots))
    _current.page.slots.append(slot)


def _alignment(box: Any) -> float:
    """A number from the author's CSS follows the text's own alignment."""
    if OWN_NUMBER in box.text:
        return _ALIGN.get(
            box.style["text_align_all"], 0.0 if box.style["text_align_all"] == "justify" else 1.0
        )
    return _ALIGN.get(box.element.get("data-align", "right"), 1.0)


def _glyph(stream: Any, box: Any, character: str) -> Glyph:
    """Draws the character on a scratch stream, which also puts it among the font's glyphs."""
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


def missing_glyph(font: Any, code: int) -> int:
    font.missing[code] = 0
    font.to_unicode[0] = "\ufffd"
    return 0


def no_fonts(*_: Any) -> Any:
    return pydyf.Dictionary()


def load_picture(*arguments: Any, **named: Any) -> Any:
    image = get_image_from_uri(*arguments, **named)
    if image is not None:
        image.address = named["url"]
    return image


def picture_placeholder(image: Any, interpolate: bool, scale: float) -> Any:
    """Holds the picture's address and its resolution on the page, in place of its pixels."""
    about = {"Type": "/XObject", "Subtype": "/Image", "Resolution": round(1 / scale, 2) if scale else 1}
    return pydyf.Stream([image.address.encode()], about)
