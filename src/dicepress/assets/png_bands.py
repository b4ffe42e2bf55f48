"""Decodes a PNG a few rows at a time. Pillow decodes only whole pictures, at four bytes a pixel."""

import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dicepress.assets.bands import Inflater
from dicepress.assets.raster_files import png_chunks

MODES = {2: "RGB", 4: "LA", 6: "RGBA"}
"""By the colour type in the header. The other types take Pillow only a byte or two a pixel."""
_PASSES = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))
"""The first column and row of each pass of an interlaced file, and the steps across and down."""
_READ = 1 << 20


def png_bands(picture: Any, rows: int) -> Iterator[Image.Image]:
    """Those of an opened PNG in one of `MODES`, from the top. `rows` is a multiple of 8."""
    picture.fp.seek(24)
    bits, colour_type, _, _, is_interlaced = picture.fp.read(5)
    mode, (width, height) = MODES[colour_type], picture.size
    passes, skipped = [], 0
    for left, top, across, down in _PASSES if is_interlaced else ((0, 0, 1, 1),):
        if left < width and top < height:
            reader = _Rows(picture.fp, mode, bits, len(range(left, width, across)), skipped)
            passes.append((reader, np.s_[top::down, left::across]))
            skipped += reader.row_bytes * len(range(top, height, down))
    for top in range(0, height, rows):
        samples = np.empty((min(rows, height - top), width, len(mode)), np.uint8)
        for reader, places in passes:
            if count := len(samples[places]):
                samples[places] = reader.next(count)
        band = Image.fromarray(samples)
        if (clear := picture.info.get("transparency")) and mode == "RGB":
            band.info["transparency"] = tuple(level >> (bits - 8) for level in clear)
        yield band


class _Rows:
    """Those of one pass, which starts `skipped` bytes into the inflated data."""

    def __init__(self, stream: BinaryIO, mode: str, bits: int, width: int, skipped: int) -> None:
        self._mode, self._width, self._sample_bytes = mode, width, bits // 8
        self.row_bytes = 1 + width * len(mode) * self._sample_bytes
        self._inflater = Inflater(_compressed(stream))
        self._above = bytes(width * len(mode))
        for at in range(0, skipped, _READ):
            self._inflater.read(min(_READ, skipped - at))

    def next(self, count: int) -> NDArray[np.uint8]:
        """Rows are stored as differences from the one above, so Pillow is given that one first."""
        stored = self._inflater.read(count * self.row_bytes)
        if self._sample_bytes == 2:  # The high bytes owe nothing to the low ones.
            rows = np.frombuffer(stored, np.uint8).reshape(count, -1)
            stored = np.hstack([rows[:, :1], rows[:, 1::2]]).tobytes()
        data = zlib.compress(b"\0" + self._above + stored, 0)
        samples = np.asarray(Image.frombytes(self._mode, (self._width, count + 1), data, "zip", self._mode))
        self._above = samples[-1].tobytes()
        return samples[1:]


def _compressed(stream: BinaryIO) -> Iterator[bytes]:
    """Others read the stream meanwhile, so each read says where."""
    for kind, start, length in png_chunks(stream):
        for at in range(start, start + length, _READ) if kind == b"IDAT" else ():
            stream.seek(at)
            yield stream.read(min(_READ, start + length - at))
