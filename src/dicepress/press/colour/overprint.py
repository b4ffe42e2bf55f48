"""Sets black text to overprint a tinted page, so that plates out of register leave no white edge."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

import numpy as np
import pikepdf
import pypdfium2
from numpy.typing import NDArray
from pikepdf import Dictionary, Name

from dicepress.assets.cache import Cache
from dicepress.assets.pdf_pages import open_pdf
from dicepress.model.paper import INCH
from dicepress.press.colour.separation import total_ink
from dicepress.press.content_stream import SET_COLOUR, SHOW_TEXT, Colour, State, Step, instruction, walk
from dicepress.press.geometry import Box
from dicepress.press.ghostscript import INK_DPI, find_ghostscript, separations
from dicepress.press.page_copies import page_key
from dicepress.press.pdf_files import save_pdf
from dicepress.progress import counted

_BLACK = Colour("grey", (0.0,))
_STATES = {"/Overprint": {"/OP": True, "/op": True, "/OPM": 1}, "/KnockOut": {"/OP": False, "/op": False}}
_ON = instruction("gs", Name.Overprint), instruction("k", 0, 0, 0, 1)
_OFF = instruction("gs", Name.KnockOut), instruction("g", 0)


def overprint_black_text(pdf: pikepdf.Pdf, ink_limit: int, cache: Cache) -> None:
    """Lines that would pass the limit still knock out what is under them, as all do without Ghostscript."""
    if not (program := find_ghostscript()):
        return
    keys = [page_key(page, cache, "lines on heavy ink", str(ink_limit)) for page in pdf.pages]
    heavy = {number: cache.get(key) for number, key in enumerate(keys, 1)}
    if unknown := [number for number, lines in heavy.items() if lines is None]:
        data = save_pdf(pdf)
        grounds = separations(program, data, INK_DPI, unknown, with_text=False)
        with open_pdf(data) as drawn:
            for number, inks in zip(counted("measuring ink under text", unknown), grounds, strict=False):
                with closing(drawn[number - 1]) as text:
                    heavy[number] = list(
                        map(tuple, _lines_on_heavy_ink(text, inks, (ink_limit - 100) * 2.55))
                    )
                cache.put(keys[number - 1], heavy[number])
    for page, lines in zip(counted("overprinting text", list(pdf.pages)), heavy.values(), strict=True):
        if lines is not None:
            content = list(_overprinted(page, [Box(*line) for line in lines]))
            page.obj.Contents.write(pikepdf.unparse_content_stream(content))
            own = page.obj.Resources.get("/ExtGState", Dictionary())
            page.obj.Resources.ExtGState = Dictionary({**dict(own.items()), **_STATES})


def _lines_on_heavy_ink(page: pypdfium2.PdfPage, inks: NDArray[np.uint8], most: float) -> Iterator[Box]:
    totals = total_ink(inks)
    height, text = page.get_height(), page.get_textpage()
    for index in range(text.count_rects()):
        box = Box(*text.get_rect(index)).grown(1)
        edges = height - box.top, height - box.bottom, box.left, box.right
        top, bottom, left, right = (max(0, round(edge * INK_DPI / INCH)) for edge in edges)
        if totals[top:bottom, left:right].max(initial=0) > most:
            yield box


def _overprinted(page: pikepdf.Page, heavy: list[Box]) -> Iterator[Any]:
    is_on = False
    for step in walk(page.obj, page.obj.Resources, State()):
        if step.operator in SHOW_TEXT:
            wanted = _may_overprint(step, heavy)
        else:
            wanted = is_on and step.operator not in SET_COLOUR and step.operator not in ("ET", "q", "Q")
        if wanted != is_on:
            yield from _ON if wanted else _OFF
            is_on = wanted
        yield step.instruction


def _may_overprint(step: Step, heavy: list[Box]) -> bool:
    """Whether it is black, level text that cannot run into any of those boxes."""
    state = step.state
    matrix = state.line @ state.ctm
    if state.fill != _BLACK or state.text_mode or matrix.b or matrix.a <= 0:
        return False
    slack = state.text_size / 2
    return not any(box.bottom - slack < matrix.f < box.top and matrix.e < box.right for box in heavy)
