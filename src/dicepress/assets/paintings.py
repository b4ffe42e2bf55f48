"""Tells a painting or a photograph from a drawing of lines and flat colours."""

from typing import TYPE_CHECKING

from dicepress.assets.raster_files import RasterFile
from dicepress.assets.rasters import colour_sample

if TYPE_CHECKING:
    from PIL.Image import Image

LARGE = 1_000_000
"""The pixels from which a picture is worth more care over its size and the time that it takes."""
_SIDE = 64
_MOSTLY = 0.6
_NEAR_PAPER = 12
"""Levels of grey, out of 255."""


def is_photograph(picture: "Image") -> bool:
    """Whether it has many colours. A drawing has few, or only greys."""
    import numpy as np
    from PIL import Image

    sample = picture.resize((_SIDE, _SIDE), Image.Resampling.NEAREST)
    return sample.getcolors(512) is None and int(np.ptp(np.asarray(sample), axis=2).max()) > 8


def is_painting(file: RasterFile) -> bool:
    """A scan of a drawing has many colours too, but most of it is its paper."""
    if not (sample := colour_sample(file, _SIDE)) or not is_photograph(sample.convert("RGB")):
        return False
    counts = sample.convert("L").histogram(sample.getchannel("A"))
    paper = max(sum(counts[level : level + 2 * _NEAR_PAPER]) for level in range(160, 256))
    return paper < _MOSTLY * sum(counts)
