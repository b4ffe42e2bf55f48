"""CMYK pictures with an alpha channel, for which Pillow has no mode.

Within Dicepress such a picture is an RGBA picture, with its inks beside it.
"""

import struct
from typing import TYPE_CHECKING

from dicepress.assets.raster_files import (
    RasterFile,
    TooManyPixelsError,
    contents_of,
    opened,
    start_of,
    stream_of,
)
from dicepress.model.limits import PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

INKS_CHUNK = b"inKs"
"""The private chunk in which one of our own PNG files keeps its inks, deflated."""
PROFILE_CHUNK = b"inPr"
"""The one in which it keeps their profile, since a PNG's own cannot be CMYK."""
_WIDTH, _BITS, _COLOURS, _SAMPLES, _PLANES, _PREDICTOR, _TILES = 256, 258, 262, 277, 284, 317, 322
_HEIGHT, _EXTRA_SAMPLES, _SAMPLE_FORMAT, _PROFILE, _UNUSED_TAG = 257, 338, 339, 34675, 65000
_CMYK, _PREMULTIPLIED, _STRAIGHT = 5, 1, 2
_BYTE_ORDERS = {b"II*\0": "<", b"MM\0*": ">"}


def inks_and_alpha(file: RasterFile) -> "tuple[Image, Image] | None":
    """Those of a TIFF that has both, in strips with interleaved channels. None for any other file.

    The inks have the file's profile in their `info`.
    """
    if (start := start_of(file))[:4] not in _BYTE_ORDERS:
        return None
    import numpy as np
    from PIL import Image, TiffImagePlugin

    tags = TiffImagePlugin.ImageFileDirectory_v2(start[:8])
    with stream_of(file) as stream:
        stream.seek(tags.next)
        tags.load(stream)
    alpha_kind = (tags.get(_EXTRA_SAMPLES) or (0,))[0]
    is_interleaved = tags.get(_PLANES, 1) == 1 and _TILES not in tags
    if tags.get(_COLOURS) != _CMYK or alpha_kind not in (_PREMULTIPLIED, _STRAIGHT) or not is_interleaved:
        return None
    width, channels, bits = tags[_WIDTH], tags[_SAMPLES], tags[_BITS][0]
    if width * tags[_HEIGHT] > PIXELS // channels:  # Pillow is to take each sample for a pixel.
        raise TooManyPixelsError
    data = contents_of(file)
    grey = _relabelled(data, {_WIDTH: width * channels, _BITS: bits, _COLOURS: 1, _SAMPLES: 1, _PREDICTOR: 1})
    with opened(grey) as picture:
        samples = np.asarray(picture).reshape(-1, width, channels)
    if tags.get(_PREDICTOR) == 2:  # Each sample is stored as its difference from the one to its left.
        samples = samples.cumsum(axis=1, dtype=f"u{bits // 8}")
    samples = (samples >> (bits - 8)).astype(np.uint8)
    inks, alpha = samples[..., :4], samples[..., 4]
    if alpha_kind == _PREMULTIPLIED:
        inks = np.minimum(255, inks.astype(np.uint16) * 255 // np.maximum(alpha, 1)[..., None]).astype(
            np.uint8
        )
    size = width, len(alpha)
    colours = Image.frombytes("CMYK", size, inks.tobytes())
    colours.info = {"icc_profile": tags[_PROFILE]} if _PROFILE in tags else {}
    return colours, Image.frombytes("L", size, alpha.tobytes())


def _relabelled(data: bytes, values: dict[int, int]) -> bytes:
    """The file as a grey picture with a column for each sample, which Pillow can decompress."""
    order, changed = _BYTE_ORDERS[data[:4]], bytearray(data)
    (start,) = struct.unpack_from(f"{order}I", data, 4)
    (count,) = struct.unpack_from(f"{order}H", data, start)
    for at in range(start + 2, start + 2 + 12 * count, 12):
        (tag,) = struct.unpack_from(f"{order}H", data, at)
        if tag in values:
            struct.pack_into(f"{order}HHII", changed, at, tag, 4, 1, values[tag])
        elif tag in (_EXTRA_SAMPLES, _SAMPLE_FORMAT, _PROFILE):
            struct.pack_into(f"{order}H", changed, at, _UNUSED_TAG + tag % 100)
    return bytes(changed)
