"""Flattens a large cut-out that lies on bare paper, by laying it on white.

The result owes nothing to the picture's place, so it lasts through an edit that moves it.
"""

import math
from functools import partial
from typing import Any

import numpy as np
import pikepdf
from numpy.typing import NDArray
from pikepdf import Name
from PIL import ImageOps

from dicepress.assets.cache import Cache
from dicepress.assets.pdf_pages import open_pdf
from dicepress.press.colour.cells import boxes_of_cells
from dicepress.press.content_stream import PAINT, State, Step, content_of, entry, instruction, walk
from dicepress.press.geometry import Box, read_box
from dicepress.press.page_copies import light_page
from dicepress.press.painted_marks import Mark, marks_of
from dicepress.press.picture_surveys import Surveys, is_large, plain_mode
from dicepress.press.stored_pictures import Stored, copy_of, decoded, digest_of, encoded, is_jpeg, remade

_CELLS = 160
"""Along the longer side of a picture, in the outline to which it is cut."""
_WHOLE = Box(0, 0, 1, 1)


class Mattes:
    def __init__(self, pdf: pikepdf.Pdf, cache: Cache) -> None:
        self._pdf, self._cache, self._surveys = pdf, cache, Surveys(cache)
        self._made: dict[tuple[int, int], pikepdf.Object] = {}

    def put_in(self, page: pikepdf.Page) -> None:
        """In place of each such picture that the page itself draws."""
        pictures = entry(page.obj, "/Resources", "/XObject") or {}
        names = [name.encode() for name, picture in pictures.items() if _is_cut_out(picture)]
        if not names or not any(map(content_of(page).__contains__, names)):
            return
        content: list[Any] = []
        painted: list[Mark] = []
        for step in walk(page.obj, page.obj.Resources, State()):
            content += self._laid_on_white(page, step, content, painted) or [step.instruction]
            painted += marks_of(step) if step.operator in PAINT else ()
        page.obj.Contents = self._pdf.make_stream(pikepdf.unparse_content_stream(content))

    def _laid_on_white(
        self, page: pikepdf.Page, step: Step, before: list[Any], painted: list[Mark]
    ) -> list[Any]:
        """The instructions to take this one's place, if it draws a cut-out with nothing under it."""
        state, name = step.state, step.instruction.operands[0] if step.operator == "Do" else None
        picture = entry(step.resources, "/XObject", name)
        if not _is_cut_out(picture) or state.fill_alpha < 1 or state.blended or state.masked:
            return []
        with open_pdf(light_page(page, before, painted, self._surveys)) as drawn:
            is_inked = np.asarray(drawn[0].render().to_pil().convert("RGB")).min(axis=2) < 255
        is_bare = partial(_is_bare, is_inked, read_box(page.obj.MediaBox) or _WHOLE)
        clip = []
        if not is_bare(_WHOLE.through(state.ctm)):  # Text may follow its outline.
            cells = self._outline(picture.SMask)
            if not cells or not all(is_bare(cell.through(state.ctm)) for cell in cells):
                return []
            clip = [instruction("re", cell.left, cell.bottom, cell.width, cell.height) for cell in cells]
            clip += [instruction("W"), instruction("n")]
        own_name = Name(f"/Matte{str(name)[1:]}")
        step.resources.XObject[own_name] = self._matte(picture)
        return [instruction("q"), *clip, instruction("Do", own_name), instruction("Q")]

    def _matte(self, picture: pikepdf.Object) -> pikepdf.Object:
        if picture.objgen not in self._made:
            stored = remade(
                picture, self._cache, partial(_on_white, picture), "matte", digest_of(picture.SMask)
            )
            self._made[picture.objgen] = copy_of(self._pdf, picture, stored)
            del self._made[picture.objgen].SMask
        return self._made[picture.objgen]

    def _outline(self, mask: pikepdf.Object) -> list[Box]:
        key = self._cache.key("outline", digest_of(mask))
        return [Box(*cell) for cell in self._cache.kept(key, lambda: list(map(tuple, _cells_shown(mask))))]


def _is_cut_out(picture: Any) -> bool:
    mask = entry(picture, "/SMask")
    return (
        isinstance(mask, pikepdf.Stream)
        and is_large(picture)
        and plain_mode(picture) in ("L", "RGB")
        and plain_mode(mask) == "L"
        and (mask.Width, mask.Height) == (picture.Width, picture.Height)
    )


def _on_white(picture: pikepdf.Object) -> Stored:
    pixels = decoded(picture, plain_mode(picture))
    pixels.paste("white", mask=ImageOps.invert(decoded(picture.SMask, "L")))
    return encoded(pixels, 95 if is_jpeg(picture) else None)


def _cells_shown(mask: pikepdf.Object) -> list[Box]:
    """Those in which any of the picture shows, as shares of its width and height."""
    alpha = decoded(mask, "L")
    side = math.ceil(max(alpha.size) / _CELLS)
    across = np.maximum.reduceat(np.asarray(alpha), np.arange(0, alpha.width, side), axis=1)
    shown = np.maximum.reduceat(across, np.arange(0, alpha.height, side)) > 0
    cells = boxes_of_cells(shown, 0, 1, side / alpha.width, side / alpha.height)
    return [Box(*(round(edge, 5) for edge in cell)) for cell in cells]


def _is_bare(is_inked: NDArray[np.bool_], media: Box, box: Box) -> bool:
    """`is_inked` has a pixel for each point of the page."""
    rows = slice(max(0, math.floor(media.top - box.top) - 1), max(0, math.ceil(media.top - box.bottom) + 1))
    start, end = math.floor(box.left - media.left) - 1, math.ceil(box.right - media.left) + 1
    return not is_inked[rows, max(0, start) : max(0, end)].any()
