"""Renders, as an opaque picture, the part of a page that transparent things change."""

import math
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Self

import numpy as np
import pikepdf
from numpy.typing import NDArray
from pikepdf import Name
from PIL import Image, ImageDraw, ImageFilter

from dicepress.assets.pdf_pages import open_pdf
from dicepress.model.paper import INCH
from dicepress.model.printing import PICTURE_SOURCE
from dicepress.press.colour.cells import boxes_of_cells
from dicepress.press.colour.palette import Palette
from dicepress.press.colour.plates import Plates
from dicepress.press.content_stream import entry
from dicepress.press.geometry import Box, read_box
from dicepress.press.page_copies import saved_with_what_is_used
from dicepress.press.painted_marks import BESIDE_PATCH, PATCH, Mark
from dicepress.press.stored_pictures import Stored, encoded, store

_CELL = 3
"""A patch is made of squares of this many points."""
_COARSEST, _FINEST = 5, 9
"""In pixels to the point: 360 and 648 dpi. Whole numbers keep pixels on the cells' edges."""
_ON_A_PICTURE = 360
"""The finest, in dpi, that a patch on a picture need be."""
_MOST_PIXELS = 8_000_000


@dataclass(frozen=True)
class Patch:
    pixels: Stored
    box: Box
    cells: list[Box]
    """The parts of it to show."""
    source_dpi: float
    coarsest: pikepdf.Object | None = None
    """The picture whose resolution is `source_dpi`."""

    def stored_in(self, pdf: pikepdf.Pdf) -> pikepdf.Object:
        stream = pdf.make_stream(b"", Type=Name.XObject, Subtype=Name.Image, BitsPerComponent=8)
        store(stream, self.pixels)
        stream[PATCH] = {"/Dpi": round(self.source_dpi, 1)} if math.isfinite(self.source_dpi) else {}
        if (source := entry(self.coarsest, PICTURE_SOURCE)) is not None:
            stream[PICTURE_SOURCE] = source
        return stream


@dataclass(frozen=True)
class Flattening:
    """What the patches of one PDF have in common."""

    max_dpi: int
    plates: Plates
    palette: Palette


class PatchRenderer:
    """Renders one page in several states.

    Each pair of `views` is its content without some marks, and with them. `in_inks` are its CMYK pictures.
    """

    def __init__(
        self,
        page: pikepdf.Page,
        views: list[tuple[list[Any], list[Any]]],
        in_inks: list[pikepdf.Object],
        flattening: Flattening,
    ) -> None:
        self._finest = max(1, int(flattening.max_dpi // INCH)) if flattening.max_dpi else _FINEST
        self._plates = flattening.plates
        media = read_box(page.obj.MediaBox) or Box(0, 0, 1, 1)
        columns, rows = math.ceil(media.width / _CELL), math.ceil(media.height / _CELL)
        left, top = math.floor(media.left), math.ceil(media.top)
        self._frame = Box(left, top - (rows + 1) * _CELL, left + (columns + 1) * _CELL, top)
        self._in_inks, self._cache = in_inks, flattening.palette.cache
        self._opened = ExitStack()
        scratch = self._scratch = self._opened.enter_context(pikepdf.new())
        scratch.pages.append(page)
        resources = scratch.make_indirect(scratch.pages[0].obj.Resources)
        for content in (content for pair in views for content in pair):
            added = scratch.add_blank_page().obj
            added.MediaBox, added.Resources = list(self._frame), resources
            added.Contents = scratch.make_stream(pikepdf.unparse_content_stream(content))
        del scratch.pages[0]
        self._file = saved_with_what_is_used(scratch)
        self._key = self._cache.key(self._file, flattening.palette.key, str(self._finest))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def patch(self, view: int, marks: list[Mark], pictures: list[Mark]) -> Patch | None:
        """What `marks` add to the page in that view, or None if they do not show.

        `pictures` are the opaque ones that were drawn before them.
        """
        found = self._cache.kept(
            self._cache.key("changed cells", self._key, str(view)), lambda: self._cells(view)
        )
        if not (cells := [Box(*cell) for cell in found]):
            return None
        box = reduce(Box.joined, cells)
        finest = max(mark.dpi if mark.kind == "picture" else math.inf for mark in marks)
        under = [each for each in pictures if any(each.box.within(cell) for cell in cells)]
        is_on_picture = any(_area(each.box.within(box)) > _area(box) / 2 for each in under)
        finest = min(finest, _ON_A_PICTURE) if is_on_picture else finest
        affordable = math.sqrt(_MOST_PIXELS / (box.width * box.height))
        scale = min(self._finest, max(_COARSEST, math.ceil(min(finest / INCH, affordable))))
        for each in (mark.picture for mark in under if is_on_picture and mark.picture is not None):
            each[BESIDE_PATCH] = True
        key = self._cache.key("patch", self._key, repr((view, scale, is_on_picture)))
        pixels = self._cache.kept(key, lambda: self._pixels(view, scale, box, cells, is_on_picture))
        coarsest = min(marks, key=lambda mark: mark.dpi)
        return Patch(pixels, box, cells, coarsest.dpi, coarsest.picture)

    def _pixels(self, view: int, scale: int, box: Box, cells: list[Box], is_on_picture: bool) -> Stored:
        """A patch on a picture has that picture's grain all over, and is stored as a JPEG."""
        paintings = [
            _painted(document, 2 * view + 1, scale, box.insets(self._frame))
            for document in self._with_plates or [self._document]
        ]
        picture = self._plates.joined(paintings, is_jpeg=is_on_picture) if self._with_plates else paintings[0]
        return encoded(_cleared_outside(cells, picture, box), 93) if is_on_picture else encoded(picture, None)

    @cached_property
    def _document(self) -> Any:
        return self._opened.enter_context(open_pdf(self._file))

    @cached_property
    def _with_plates(self) -> list[Any]:
        """The same pages, once with each plate of their CMYK pictures."""
        documents = []
        for plates in zip(*map(self._plates.of, self._in_inks), strict=True):
            for plate, picture in zip(plates, self._in_inks, strict=True):
                plate.put_in(self._scratch.copy_foreign(picture))
            documents.append(self._opened.enter_context(open_pdf(saved_with_what_is_used(self._scratch))))
        return documents

    def _changed(self, view: int) -> NDArray[np.bool_]:
        """Which cells differ, or lie within a point of a difference."""
        without, within = (np.asarray(_painted(self._document, 2 * view + shown, 1)) for shown in (0, 1))
        differs = Image.fromarray((without != within).any(axis=2).astype(np.uint8))
        near = np.asarray(differs.filter(ImageFilter.MaxFilter(3)))
        return np.asarray(near.reshape(len(near) // _CELL, _CELL, -1, _CELL).any(axis=(1, 3)))

    def _cells(self, view: int) -> list[tuple[float, ...]]:
        frame = self._frame
        return [
            tuple(box) for box in boxes_of_cells(self._changed(view), frame.left, frame.top, _CELL, _CELL)
        ]


def _painted(document: Any, index: int, scale: int, crop: tuple[float, ...] = (0, 0, 0, 0)) -> Image.Image:
    page = document[index]
    picture: Image.Image = page.render(scale=scale, crop=crop, rev_byteorder=True).to_pil().convert("RGB")
    page.close()
    return picture


def _area(box: Box | None) -> float:
    return box.width * box.height if box else 0


def _cleared_outside(cells: list[Box], picture: Image.Image, box: Box) -> Image.Image:
    """What is well outside the cells is never shown, and takes less room if it is plain."""
    scale, shown = picture.width / box.width, Image.new("1", picture.size)
    draw = ImageDraw.Draw(shown)
    for cell in (each.grown(_CELL) for each in cells):
        edges = cell.left - box.left, box.top - cell.top, cell.right - box.left, box.top - cell.bottom
        draw.rectangle([edge * scale for edge in edges], fill=1)
    plain = Image.new(picture.mode, picture.size, "silver" if picture.mode == "RGB" else 0)
    return Image.composite(picture, plain, shown)
