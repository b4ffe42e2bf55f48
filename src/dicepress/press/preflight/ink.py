"""Checks the most ink on any one pixel, which a page's average would not show."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from dicepress.model.paper import INCH
from dicepress.press.colour.separation import total_ink
from dicepress.press.geometry import Box
from dicepress.press.ghostscript import INK_DPI, INSTALL, find_ghostscript, separations
from dicepress.press.page_copies import page_key
from dicepress.press.preflight.ink_ceiling import ink_ceiling
from dicepress.press.preflight.proof import Finding, Page, Proof
from dicepress.progress import counted

_MOST_PIXELS = 6000
"""Along one side. Only a poster is measured more coarsely for it."""
_Peak = tuple[int, float, float]
"""The most ink on a page, in levels of which each ink has 255, and a point that has it."""


def peak_ink(proof: Proof) -> Iterator[Finding]:
    """Finds pages past the ink limit. An RGB file is skipped if the printer will separate it."""
    printer = proof.printer
    if not printer.ink or not proof.models & ({"cmyk", "spot", "rgb", "lab"} if printer.pdfx else {"cmyk"}):
        return
    if not (program := find_ghostscript()):
        yield Finding("warning", "ink-unchecked", "ink cannot be measured without Ghostscript", INSTALL)
        return
    # Four inks, each rounded to one part in 255, can add up to two parts too many.
    allowed = printer.ink * 2.55 + 2
    inked = [page for page in proof.pages if printer.pdfx or _has_cmyk(page)]
    doubtful = [
        page for page in counted("preflight: pictures", inked) if ink_ceiling(page, proof) > allowed - 2
    ]
    peaks = _peaks(program, proof, doubtful)
    for page in doubtful:
        if page.number not in peaks:
            message = "Ghostscript stopped here, so ink was not measured from this page on"
            yield Finding("warning", "ink-unchecked", message, "export the PDF again", page.number)
            return
        most, x, y = peaks[page.number]
        if most > allowed:
            message = f"ink reaches {most / 2.55:.0f}%, and {printer.name} allows {printer.ink}%"
            hint = f"lighten the darkest colours, or convert them with a profile limited to {printer.ink}%"
            spot = Box(x, y, x, y)
            yield Finding("error", "ink-limit", message, hint, page.number, spot, topic="ink", excess=most)


def _has_cmyk(page: Page) -> bool:
    return any(colour.model == "cmyk" for mark in page.marks for colour in mark.colours)


def _peaks(program: str, proof: Proof, pages: list[Page]) -> dict[int, _Peak]:
    """By page number, as Ghostscript renders them. A page that the cache knows is not rendered again."""
    longest = max(max(page.view.media[2:]) for page in proof.pages)
    dpi, cache = max(1, min(INK_DPI, _MOST_PIXELS * INCH / longest)), proof.cache
    keys = {
        page.number: page_key(page.source, cache, "peak ink", str(dpi)) for page in pages if cache.is_kept
    }
    peaks = {number: peak for number, key in keys.items() if (peak := cache.get(key))}
    unknown = [page for page in pages if page.number not in peaks]
    rendered = separations(program, proof.data, dpi, [page.number for page in unknown])
    for page, inks in zip(counted("preflight: ink", unknown), rendered, strict=False):
        peaks[page.number] = _peak(total_ink(inks), page.view.media)
        if cache.is_kept:
            cache.put(keys[page.number], peaks[page.number])
    return peaks


def _peak(totals: NDArray[np.uint16], media: Box) -> _Peak:
    rows, columns = np.nonzero(totals == (most := int(totals.max())))
    pixel, middle = media.width / totals.shape[1], len(rows) // 2
    return most, float(columns[middle]) * pixel, media.top - float(rows[middle]) * pixel
