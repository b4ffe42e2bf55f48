"""Keeps a CMYK picture within the ink limit through JPEG's ripples.

A JPEG is compressed in blocks of 8 by 8 pixels, each on its own. So the blocks that would pass the limit can
be found, and have more of their colour replaced by black, with no change to any other.
"""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dicepress.press.colour.separation import limited, total_ink
from dicepress.press.stored_pictures import as_jpeg

_SIDE = 8
_MOST_BLOCKS = 8000
"""Those that are tried at once, as a picture one block wide. A JPEG may be 65,500 pixels high."""
_ROUNDING = 2
"""The levels by which another program's decoding may differ, in the four inks together."""
_STEP, _MOST_STEPS = 6, 14
"""The levels of ink that a block gives up at each try, and the tries."""
_SURELY_SAFE = 160
"""No ripple adds so many levels."""


def lower_for_jpeg(picture: Image.Image, limit: int, quality: int) -> bool:
    """Changes the picture in place. False if its edges are too hard for that. `limit` is in per cent."""
    most, across = limit * 2.55 - _ROUNDING, -(-picture.width // _SIDE)
    rows = _SIDE * max(1, _MOST_BLOCKS // across)
    for top in range(0, picture.height, rows):
        strip = np.asarray(picture.crop((0, top, picture.width, min(top + rows, picture.height))))
        blocks = _as_blocks(strip)
        peaks = _peaks(blocks)
        heavy = np.flatnonzero(peaks > most - _SURELY_SAFE)
        if len(over := heavy[_peaks_as_jpeg(blocks[heavy], quality) > most]):
            if (lowered := _lowered(blocks[over], most, quality)) is None:
                return False
            blocks[over] = lowered
            picture.paste(_as_strip(blocks, across), (0, top))
    return True


def _lowered(blocks: NDArray[np.uint8], most: float, quality: int) -> NDArray[np.uint8] | None:
    result, over, own = blocks.copy(), np.arange(len(blocks)), _peaks(blocks)
    for step in range(1, _MOST_STEPS + 1):
        ceilings = np.repeat(own[over] - np.float32(step * _STEP), _SIDE * _SIDE).reshape(-1, _SIDE, _SIDE)
        result[over] = limited(blocks[over].astype(np.float32), ceilings).astype(np.uint8)
        if not len(over := over[_peaks_as_jpeg(result[over], quality) > most]):
            return result
    return None


def _as_blocks(strip: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A block that the edge cuts is filled out as JPEG fills it, by repeating the last pixel."""
    pixels = strip.view(np.uint32)[..., 0]
    pixels = np.pad(pixels, [(0, -length % _SIDE) for length in pixels.shape], mode="edge")
    blocks = pixels.reshape(len(pixels) // _SIDE, _SIDE, -1, _SIDE).swapaxes(1, 2).copy()
    return blocks.view(np.uint8).reshape(-1, _SIDE, _SIDE, 4)


def _as_strip(blocks: NDArray[np.uint8], across: int) -> Image.Image:
    pixels = blocks.view(np.uint32).reshape(-1, across, _SIDE, _SIDE).swapaxes(1, 2)
    return Image.frombytes("CMYK", (across * _SIDE, len(pixels) * _SIDE), pixels.tobytes())


def _peaks(blocks: NDArray[np.uint8]) -> NDArray[np.uint16]:
    return np.asarray(total_ink(blocks).reshape(-1, _SIDE * _SIDE).max(axis=1))


def _peaks_as_jpeg(blocks: NDArray[np.uint8], quality: int) -> NDArray[np.uint16]:
    if not len(blocks):
        return np.zeros(0, np.uint16)
    column = Image.frombytes("CMYK", (_SIDE, _SIDE * len(blocks)), blocks.tobytes())
    return _peaks(np.asarray(Image.open(io.BytesIO(as_jpeg(column, quality)))))
