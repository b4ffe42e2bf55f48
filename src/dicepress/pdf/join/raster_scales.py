"""Chooses how far a raster picture is scaled down for an edition."""

import math

from dicepress.model.printing import Setup

PRESS_DPI = 600
"""Printers take nothing finer. Below it, a picture that is only a little too fine is left as it is."""
_VAST = 100_000_000
"""In pixels."""
_QUICK_SCALES = 1 / 2, 1 / 4, 1 / 8
"""A JPEG is decoded straight to these, in a fraction of the time that any other takes."""
_WORTH_A_QUICK_SCALE = 1.1
_PAINTING_ALLOWANCE = 1.1
"""A painting keeps at least this much more than the printer asks for."""


def scale_for(own_dpi: float, pixels: int, setup: Setup) -> float:
    """For a picture of so many pixels that prints at `own_dpi`."""
    dpi = setup.picture_dpi
    limit = dpi if dpi >= PRESS_DPI else dpi * 1.25
    scale = int(1000 * dpi / own_dpi) / 1000 if own_dpi > limit else 1
    if dpi < PRESS_DPI:
        scale = next((each for each in _QUICK_SCALES if scale <= each <= scale * _WORTH_A_QUICK_SCALE), scale)
    # A JPEG can be decoded at half its size, in a quarter of the memory, and at nothing larger but the whole.
    return min(scale, 0.5) if pixels > _VAST and own_dpi / 2 >= setup.least_dpi else scale


def scale_for_painting(own_dpi: float, setup: Setup) -> float:
    """In eighths of 1, 1/2, 1/4 and so on. A press screens a painting, and so shows nothing finer.

    There are few scales, so that a picture is seldom made again when an edit changes its size a little.
    """
    least, whole = setup.least_dpi * _PAINTING_ALLOWANCE / own_dpi, 1.0
    while whole / 2 >= least:
        whole /= 2
    return min(1, whole * math.ceil(8 * least / whole) / 8)
