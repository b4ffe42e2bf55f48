"""Decodes a TIFF a few of its strips at a time. Pillow decodes only whole pictures."""

import io
from collections.abc import Iterator
from typing import Any

from PIL import Image, TiffImagePlugin

from dicepress.assets.raster_files import ORIENTATION

_HEIGHT, _COMPRESSION, _OFFSETS, _STRIP_ROWS, _LENGTHS, _PLANES = 257, 259, 273, 278, 279, 284
_OF_THE_PIXELS = (256, 258, 259, 262, 266, 277, 317, 320, 338, 339, 347, 530, 532)
"""The tags that say how a strip is to be read."""
_UNCOMPRESSED = 1


def is_in_strips(picture: Any) -> bool:
    """Whether an opened TIFF is upright, with all the channels of a few rows in each strip."""
    tags = picture.tag_v2
    return bool(
        tags.get(_PLANES, 1) == tags.get(ORIENTATION, 1) == 1 and _OFFSETS in tags and _LENGTHS in tags
    )


def tiff_bands(picture: Any, rows: int) -> Iterator[Image.Image]:
    """Of about so many rows each, from the top."""
    strips, strip_rows = _strips(picture)
    step = max(1, rows // strip_rows)
    for first in range(0, len(strips), step):
        data = []
        for offset, length in strips[first : first + step]:
            picture.fp.seek(offset)
            data.append(picture.fp.read(length))
        height = min(len(data) * strip_rows, picture.height - first * strip_rows)
        yield _decoded(picture.tag_v2, data, strip_rows, height)


def _strips(picture: Any) -> tuple[list[tuple[int, int]], int]:
    """The offset and length of each, and the rows that it holds. One that is not compressed can be cut up."""
    tags = picture.tag_v2
    strips = list(zip(tags[_OFFSETS], tags[_LENGTHS], strict=True))
    if len(strips) > 1 or tags.get(_COMPRESSION, _UNCOMPRESSED) != _UNCOMPRESSED:
        return strips, max(1, min(tags.get(_STRIP_ROWS, picture.height), picture.height))
    start, row = strips[0][0], strips[0][1] // picture.height
    return [(start + row * at, row) for at in range(picture.height)], 1


def _decoded(own_tags: Any, strips: list[bytes], strip_rows: int, height: int) -> Image.Image:
    """By way of a file that has only these strips."""
    header = b"II*\0\x08\0\0\0" if own_tags.prefix == b"II" else b"MM\0*\0\0\0\x08"
    tags = TiffImagePlugin.ImageFileDirectory_v2(header)
    for tag in filter(own_tags.__contains__, _OF_THE_PIXELS):
        tags.tagtype[tag], tags[tag] = own_tags.tagtype[tag], own_tags[tag]
    tags[_HEIGHT], tags[_STRIP_ROWS], tags[_LENGTHS] = height, strip_rows, tuple(map(len, strips))
    # Pillow counts these from the end of the tags.
    tags[_OFFSETS] = tuple(sum(map(len, strips[:at])) for at in range(len(strips)))
    band = Image.open(io.BytesIO(b"".join([header, tags.tobytes(len(header)), *strips])))
    band.load()
    return band
