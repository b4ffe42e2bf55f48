"""Tells whether text stands on a dark ground, by rendering its page without the text."""

from contextlib import closing

from PIL import Image
from pypdfium2 import raw

from dicepress.assets.pdf_pages import open_pdf

_SCALE = 0.5
"""Pixels to the point."""
_DARK = 128


class TextGrounds:
    """`pdf` has the pages as they were typeset. One is rendered only when it is asked about."""

    def __init__(self, pdf: bytes) -> None:
        self._pdf = pdf
        self._last: tuple[int, Image.Image] | None = None

    def is_dark(self, index: int, x: float, y: float) -> bool:
        """At this point of the page, whose index counts from 0."""
        if not self._last or self._last[0] != index:
            self._last = index, self._rendered(index)
        picture = self._last[1]
        left = min(max(0, int(x * _SCALE)), picture.width - 1)
        top = min(max(0, int(picture.height - y * _SCALE)), picture.height - 1)
        return picture.crop((left, top, left + 1, top + 1)).tobytes()[0] < _DARK

    def _rendered(self, index: int) -> Image.Image:
        with open_pdf(self._pdf) as document, closing(document[index]) as page:
            for text in list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=32)):
                raw.FPDFPageObj_SetIsActive(text, False)
            picture: Image.Image = page.render(_SCALE, draw_annots=False).to_pil().convert("L")
        return picture
