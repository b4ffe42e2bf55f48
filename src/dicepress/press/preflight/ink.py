"""Checks the most ink on any one pixel, which a page's average would not show."""

from collections.abc import Iterator

import numpy as np

from dicepress.model.paper import INCH
from dicepress.press.colour.separation import total_ink
from dicepress.press.geometry import Box
from dicepress.press.ghostscript import INK_DPI, INSTALL, find_ghostscript, separations
from dicepress.press.preflight.proof import Finding, Proof

_MOST_PIXELS = 6000
"""Along one side. Only a poster is measured more coarsely for it."""


def peak_ink(proof: Proof) -> Iterator[Finding]:
    """Finds pages past the ink limit. An RGB file is skipped if the printer will separate it."""
    printer = proof.printer
    if not printer.ink or not proof.models & ({"cmyk", "spot", "rgb", "lab"} if printer.pdfx else {"cmyk"}):
        return
    if not (program := find_ghostscript()):
        yield Finding("warning", "ink-unchecked", "ink cannot be measured without Ghostscript", INSTALL)
        return
    longest = max(max(page.view.media[2:]) for page in proof.pages)
    dpi = max(1, min(INK_DPI, _MOST_PIXELS * INCH / longest))
    measured = 0
    for inks, page in zip(separations(program, proof.data, dpi), proof.pages, strict=False):
        measured += 1
        if not printer.pdfx and not any(c.model == "cmyk" for mark in page.marks for c in mark.colours):
            continue
        totals = total_ink(inks)
        # Four inks, each rounded to one part in 255, can add up to two parts too many.
        if (most := int(totals.max())) > printer.ink * 2.55 + 2:
            rows, columns = np.nonzero(totals == most)
            pixel, middle = page.view.media.width / totals.shape[1], len(rows) // 2
            x, y = float(columns[middle]) * pixel, page.view.media.top - float(rows[middle]) * pixel
            message = f"ink reaches {most / 2.55:.0f}%, and {printer.name} allows {printer.ink}%"
            hint = f"lighten the darkest colours, or convert them with a profile limited to {printer.ink}%"
            spot = Box(x, y, x, y)
            yield Finding("error", "ink-limit", message, hint, page.number, spot, topic="ink", excess=most)
    if measured < len(proof.pages):
        message = "Ghostscript stopped here, so ink was not measured from this page on"
        yield Finding("warning", "ink-unchecked", message, "export the PDF again", measured + 1)
