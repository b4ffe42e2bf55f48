"""Tells whether text stands on a dark ground, by rendering its page without the text."""

from contextlib import closing

from PIL import Image
from pypdfium2 import raw

from dicepress.assets.pdf_pages import open_pdf
from dicepress.press.geometry import Box

_SCALE = 0.5
"""Pixels to the point."""
_DARK = 128


class TextGrounds:
    """`pdf` has the pages as they were typeset. One is rendered only when it is asked about."""

    def __init__(self, pdf: bytes) -> None:
        self._pdf = pdf
        self._index = -1
        self._pictures: list[Box] = []
        self._rendered: dict[bool, Image.Image] = {}
        """The page that was last asked about, by whether its pictures are drawn, which takes far longer."""

    def is_dark(self, index: int, x: float, y: float) -> bool:
        """At this point of the page, whose index counts from 0."""
        if index != self._index:
            self._index, self._rendered = index, {}
            self._render(with_pictures=False)
        is_on_picture = any(
            box.left <= x <= box.right and box.bottom <= y <= box.top for box in self._pictures
        )
        picture = self._rendered.get(is_on_picture) or self._render(with_pictures=True)
        left = min(max(0, int(x * _SCALE)), picture.width - 1)
        top = min(max(0, int(picture.height - y * _SCALE)), picture.height - 1)
        return picture.crop((left, top, left + 1, top + 1)).tobytes()[0] < _DARK

    def _render(self, *, with_pictures: bool) -> Image.Image:
        with open_pdf(self._pdf) as document, closing(document[self._index]) as page:
            drawn = list(page.get_objects([raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_IMAGE], max_depth=32))
            texts = [each for each in drawn if each.type == raw.FPDF_PAGEOBJ_TEXT]
            pictures = [each for each in drawn if each.type == raw.FPDF_PAGEOBJ_IMAGE and not each.level]
            self._pictures = [Box(*each.get_bounds()).grown(1 / _SCALE) for each in pictures]
            for each in texts if with_pictures else (*texts, *pictures):
                raw.FPDFPageObj_SetIsActive(each, False)
            self._rendered[with_pictures] = page.render(_SCALE, draw_annots=False).to_pil().convert("L")
        return self._rendered[with_pictures]
