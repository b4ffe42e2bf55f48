"""A small typesetter, which gives the press any HTML that a test likes."""

import base64
import io

import pikepdf
from press.samples import saved
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

from dicepress.model.printing import Typeset

WIDTH, HEIGHT = 432, 648


def address(data, kind):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


class StandIn:
    def __init__(self, html, *, pages=0, places=(), problems=(), back_cover=False):
        """Blank pages bring it up to `pages`."""
        self.html, self.least = html, pages
        self.extras = {"places": places, "problems": problems, "back_cover": back_cover}
        self.setups, self.sheets = [], []
        self._laid_out = None

    def pages(self, setup):
        self.setups.append(setup)
        self._laid_out = self._laid_out or _typeset(self.html, WIDTH, HEIGHT, self.least, **self.extras)
        return self._laid_out

    def cover(self, sheet, setup):
        self.sheets.append(sheet)
        html = "<style>@page { background: #200808 }</style><h1 style='color: gold'>Cover</h1>"
        if sheet.barcode:
            html += f"<img src='{address(sheet.barcode.encode(), 'svg+xml')}'>"
        return _typeset(html, 2 * (WIDTH + sheet.bleed) + sheet.spine, HEIGHT + 2 * sheet.bleed, 1)


def _typeset(html, width, height, least, **extras):
    page = f"@page {{ size: {width}pt {height}pt; margin: 54pt; bleed: 9pt }} body {{ margin: 0 }}"
    document = HTML(string=f"<style>{page}</style>{html}").write_pdf(font_config=FontConfiguration())
    with pikepdf.open(io.BytesIO(document)) as pdf:
        while len(pdf.pages) < least:
            pdf.add_blank_page()
        for one in pdf.pages:
            one.MediaBox = one.TrimBox = one.BleedBox = [0, 0, width, height]
        return Typeset(saved(pdf, deterministic_id=True), len(pdf.pages), width, height, **extras)
