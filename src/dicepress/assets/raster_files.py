"""Opens raster pictures under our own limit on pixels, and reads their headers.

A large file is opened where it lies, so that it is never in memory whole.
"""

import io
import re
import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from dicepress.model.limits import PIXELS

RasterFile = bytes | Path
"""A picture's file: its contents, or its place."""
RASTER_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|II[*+]\0|MM\0[*+]|RIFF....WEBP", re.DOTALL)
ORIENTATION = 0x0112
"""The EXIF tag."""
TURNED = (5, 6, 7, 8)
"""The orientations in which width and height change places."""
DAMAGE = (
    *(OSError, ValueError, SyntaxError, RuntimeError, IndexError, EOFError, KeyError),
    *(struct.error, zlib.error),
)
"""What Pillow raises for a damaged file."""


class TooManyPixelsError(ValueError):
    """The picture is past `limits.PIXELS`."""


def stream_of(file: RasterFile) -> BinaryIO:
    return io.BytesIO(file) if isinstance(file, bytes) else file.open("rb")


def contents_of(file: RasterFile) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()


def length_of(file: RasterFile) -> int:
    return len(file) if isinstance(file, bytes) else file.stat().st_size


def start_of(file: RasterFile) -> bytes:
    """Enough to tell its format."""
    with stream_of(file) as stream:
        return stream.read(2048)


@contextmanager
def opened(file: RasterFile, formats: tuple[str, ...] | None = None) -> Iterator[Any]:
    """As Pillow opens it, with no pixels read. Raises one of `DAMAGE`."""
    from PIL import Image

    Image.MAX_IMAGE_PIXELS = PIXELS
    warnings.filterwarnings("ignore", module=r"PIL\.")  # What matters to an author gets a diagnostic.
    with closing(stream_of(file)) as stream:
        try:
            picture = Image.open(stream, formats=formats)
        except Image.DecompressionBombError:
            raise TooManyPixelsError from None
        if picture.width * picture.height > PIXELS:
            raise TooManyPixelsError
        yield picture


def orientation_of(picture: Any) -> int:
    """That of an opened picture, from 1 to 8. Pillow turns a TIFF upright itself."""
    from PIL import Image

    if picture.format == "PNG":  # Pillow would decode every pixel, to reach any EXIF that follows them.
        header = Image.Image()
        header.info = {**picture.info, **_png_orientation_chunks(picture.fp)}
        picture = header
    orientation = 1 if picture.format == "TIFF" else picture.getexif().get(ORIENTATION, 1)
    return int(orientation) if orientation in range(1, 9) else 1


def upright_size(picture: Any) -> tuple[int, int]:
    return (picture.height, picture.width) if orientation_of(picture) in TURNED else picture.size


def png_chunks(stream: BinaryIO) -> Iterator[tuple[bytes, int, int]]:
    """The kind of each, the place of its body and the length of that."""
    at = 8
    while stream.seek(at) and len(header := stream.read(8)) == 8 and header[4:] != b"IEND":
        length = int.from_bytes(header[:4])
        yield header[4:], at + 8, length
        at += 12 + length


def _png_orientation_chunks(stream: BinaryIO) -> dict[Any, Any]:
    """What Pillow makes of the chunks after the pixels that may hold an orientation."""
    from PIL.PngImagePlugin import PngStream

    reader, is_past_pixels = PngStream(stream), False
    for kind, at, length in list(png_chunks(stream)):
        is_past_pixels |= kind == b"IDAT"
        if is_past_pixels and kind in (b"eXIf", b"iTXt", b"tEXt", b"zTXt"):
            stream.seek(at)
            reader.call(kind, at, length)
    return reader.im_info
