"""Carries the inks of CMYK pictures through flattening, though pdfium paints only in RGB.

A page is painted with those pictures blank, and again with their plates standing for red, green and blue.
The difference is how much of each ink shows, whatever lies over or under it.
"""

import zlib
from typing import NamedTuple

import pikepdf
from pikepdf import Name
from PIL import Image, ImageChops

from dicepress.press.colour.convert_pictures import JPEG_SPARE
from dicepress.press.colour.palette import Palette
from dicepress.press.stored_pictures import decoded

_KEPT = 8
"""The pictures whose plates are kept for later pages, which may have the same background."""


class Plate(NamedTuple):
    space: Name
    pixels: bytes
    """Deflated. White is bare paper."""

    def put_in(self, picture: pikepdf.Object) -> None:
        picture.write(self.pixels, filter=Name.FlateDecode)
        picture.ColorSpace, picture.Decode = self.space, [0, 1] * (3 if self.space == Name.DeviceRGB else 1)


class Plates:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._known: dict[tuple[int, int], list[Plate]] = {}

    def of(self, picture: pikepdf.Object) -> list[Plate]:
        """A blank one, one for cyan, magenta and yellow, and one for black."""
        if not (plates := self._known.pop(picture.objgen, None)):
            *colours, black = ImageChops.invert(decoded(picture, "CMYK")).split()
            blank, coloured = Image.new("L", black.size, 255), Image.merge("RGB", colours)
            spaces = (Name.DeviceGray, blank), (Name.DeviceRGB, coloured), (Name.DeviceGray, black)
            plates = [Plate(space, zlib.compress(each.tobytes(), 1)) for space, each in spaces]
        self._known = dict([*self._known.items(), (picture.objgen, plates)][-_KEPT:])
        return plates

    def joined(self, paintings: list[Image.Image], *, is_jpeg: bool) -> Image.Image:
        """One picture from the page as painted with each plate. It stays RGB if none of their ink shows."""
        blank, coloured, black = paintings
        bands = *ImageChops.subtract(blank, coloured).split(), ImageChops.subtract(blank, black).convert("L")
        if not any(band.getbbox() for band in bands):
            return blank
        rest = self._palette.picture(blank, spare=JPEG_SPARE * is_jpeg)
        return ImageChops.add(rest, Image.merge("CMYK", bands))
