"""What a layout is given in place of a raster picture: a PNG file with its size, and no pixels."""

import hashlib
import os
import struct
from typing import TYPE_CHECKING

from dicepress.assets.decoding import is_surely_opaque, raster_size
from dicepress.assets.raster_files import RasterFile
from dicepress.assets.rasters import alpha_of
from dicepress.assets.strip_metadata import PNG_START, png_chunk

if TYPE_CHECKING:
    from PIL.Image import Image

_PICTURES: dict[bytes, RasterFile] = {}
"""What each stand-in that this process has made stands for. It is decoded only if its outline is needed."""


def stand_in(file: RasterFile) -> bytes:
    """Empty if its header cannot be read."""
    if not (size := raster_size(file)):
        return b""
    name = hashlib.sha256(file if isinstance(file, bytes) else os.fsencode(file)).digest()
    header = png_chunk(b"IHDR", struct.pack(">II5B", *size, 8, 0, 0, 0, 0))
    data = PNG_START + header + png_chunk(b"IDAT", name) + png_chunk(b"IEND", b"")
    _PICTURES[data] = file
    return data


def opacity_sample(data: bytes, side: int) -> "Image":
    """A grey picture of at most `side` pixels each way, white where a raster or its stand-in is opaque."""
    from PIL import Image

    file = _PICTURES.get(data, data)
    size = raster_size(file) or (1, 1)
    alpha = None if is_surely_opaque(file) else alpha_of(file, min(1, 4 * side / max(size)))
    alpha = alpha or Image.new("L", (1, 1), 255)
    alpha.thumbnail((side, side), Image.Resampling.BOX)
    return alpha
