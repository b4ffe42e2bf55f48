"""Works through a picture in bands of rows, so that a large one is never copied whole."""

import zlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

_BAND_PIXELS = 1_000_000
_LANCZOS_REACH = 3
"""A new pixel takes from the old ones within this many new pixels' widths."""


def bands_of(picture: "Image") -> Iterator["Image"]:
    """From the top. Each has a multiple of 8 rows, but for the last."""
    rows = _rows_in_a_band(picture)
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))


def decoded_bands(picture: Any) -> Iterator["Image"]:
    """Those of an opened file. Most PNG and TIFF files are decoded only as their bands are asked for."""
    from dicepress.assets import png_bands, tiff_bands

    if picture.width * picture.height > _BAND_PIXELS and picture.tile:
        if picture.format == "PNG" and picture.mode in png_bands.MODES.values():
            return png_bands.png_bands(picture, _rows_in_a_band(picture))
        if picture.format == "TIFF" and tiff_bands.is_in_strips(picture):
            return tiff_bands.tiff_bands(picture, _rows_in_a_band(picture))
    return bands_of(picture)


def stacked(bands: Iterable["Image"], height: int) -> "Image":
    from PIL import Image

    whole, top = None, 0
    for band in bands:
        whole = whole or Image.new(band.mode, (band.width, height), None)
        whole.paste(band, (0, top))
        top += band.height
    if whole is None or top < height:
        raise EOFError("the picture ends too soon")
    return whole


def resized(bands: Iterable["Image"], height: int, size: tuple[int, int]) -> Iterator["Image"]:
    """The bands of a picture of this `height`, scaled down to `size`. They are grey, RGB or CMYK."""
    from PIL import Image

    lanczos, step = Image.Resampling.LANCZOS, height / size[1]
    reach = _LANCZOS_REACH * step + 1
    held, held_top, done = None, 0, 0
    for band in bands:
        mode = band.mode
        # Colours are weighted by their opacity, or those that are erased would run into the edge.
        band = band.convert(mode[:-1] + "a") if mode.endswith("A") else band
        band = band.resize((size[0], band.height), lanczos, reducing_gap=2)
        held = stacked((held, band), held.height + band.height) if held else band
        bottom = held_top + held.height
        if (ready := size[1] if bottom >= height else int((bottom - reach) / step)) > done:
            box = 0, done * step - held_top, size[0], min(ready * step, height) - held_top
            yield held.resize((size[0], ready - done), lanczos, box).convert(mode)
            spent = max(0, int(ready * step - reach) - held_top)
            held, held_top, done = held.crop((0, spent, *held.size)), held_top + spent, ready


def deflated(bands: Iterable["Image"], level: int) -> bytes:
    deflater = zlib.compressobj(level)
    return b"".join([*(deflater.compress(band.tobytes()) for band in bands), deflater.flush()])


class Inflater:
    """Inflates data that comes in pieces, only as far as it is read."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces, self._state = pieces, zlib.decompressobj()

    def read(self, length: int) -> bytes:
        parts = []
        while length:
            piece = self._state.unconsumed_tail or next(self._pieces, b"")
            parts.append(self._state.decompress(piece, length))
            length -= len(parts[-1])
            if not parts[-1] and (not piece or self._state.eof):
                raise EOFError("the picture ends too soon")
        return b"".join(parts)


def _rows_in_a_band(picture: "Image") -> int:
    return 8 * max(1, _BAND_PIXELS // 8 // picture.width)
