"""Chooses how far a raster picture is scaled down for an edition."""

from dicepress.assets.rasters import MOST_REWORKED
from dicepress.model.printing import Setup

PRESS_DPI = 600
"""Printers take nothing finer. Below it, a picture that is only a little too fine is left as it is."""
_PAINTING_ALLOWANCE = 1.1
"""A painting keeps at least this much more than the printer asks for."""


def scale_for(own_dpi: float, pixels: int, setup: Setup) -> float:
    """For a picture of so many pixels that prints at `own_dpi`."""
    dpi = setup.picture_dpi
    limit = dpi if dpi >= PRESS_DPI else dpi * 1.25
    scale = int(1000 * dpi / own_dpi) / 1000 if own_dpi > limit else 1
    # A JPEG can be decoded at half its size, in a quarter of the memory, and at nothing larger but the whole.
    is_vast = pixels > 2 * MOST_REWORKED
    return min(scale, 0.5) if is_vast and own_dpi / 2 >= setup.least_dpi else scale


def scale_for_painting(own_dpi: float, setup: Setup) -> float:
    """One of 1, 3/4, 1/2, 3/8 and so on. A press screens a painting, and so shows nothing finer.

    There are few scales, so that a picture is seldom made again when an edit changes its size a little.
    """
    least, scale = setup.least_dpi * _PAINTING_ALLOWANCE / own_dpi, 1.0
    while scale / 2 >= least:
        scale /= 2
    return scale * 0.75 if scale * 0.75 >= least else scale
