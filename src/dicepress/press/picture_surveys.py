"""Decodes a finished picture once, for all that checks need of it: its heaviest ink, and a small copy."""

import math
from typing import NamedTuple

import numpy as np
import pikepdf

from dicepress.assets.bands import bands_of
from dicepress.assets.cache import Cache
from dicepress.assets.paintings import LARGE
from dicepress.assets.raster_files import DAMAGE
from dicepress.press.colour.separation import total_ink
from dicepress.press.geometry import number, numbers
from dicepress.press.pdf_files import filters
from dicepress.press.stored_pictures import MODES_OF_SPACES, Stored, decoded, digest_of, encoded

REDUCTION = 4
"""A small copy has a pixel for so many each way."""
_PLAIN_FILTERS: tuple[list[str], ...] = ([], ["/FlateDecode"], ["/DCTDecode"])


class Survey(NamedTuple):
    most_ink: float
    """On any pixel, in levels of which each ink has 255. Infinite if it is not known."""
    small: Stored | None
    """None unless the picture is large."""


class Surveys:
    """For the pictures of one PDF, whose pixels must not change meanwhile."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._known: dict[tuple[int, int], Survey] = {}

    def of(self, picture: pikepdf.Object | None) -> Survey:
        if not isinstance(picture, pikepdf.Stream) or not (mode := plain_mode(picture)):
            return Survey(math.inf, None)
        if picture.objgen not in self._known:
            key = self._cache.key("picture survey", digest_of(picture))
            self._known[picture.objgen] = Survey(*self._cache.kept(key, lambda: _surveyed(picture, mode)))
        return self._known[picture.objgen]


def is_large(picture: pikepdf.Object) -> bool:
    return number(picture.get("/Width"), 0) * number(picture.get("/Height"), 0) > LARGE


def plain_mode(picture: pikepdf.Object) -> str:
    """Pillow's mode for a picture that is stored as we store ours. Empty for any other."""
    space = picture.get("/ColorSpace")
    mode = MODES_OF_SPACES.get(str(space), "") if isinstance(space, pikepdf.Name) else ""
    is_plain = (
        picture.get("/BitsPerComponent") == 8
        and filters(picture) in _PLAIN_FILTERS
        and numbers(picture.get("/Decode")) in ([], [0, 1] * len(mode), [1, 0] * len(mode))
        and not {"/DecodeParms", "/Mask", "/ImageMask", "/Alternates"} & {*picture.keys()}
    )
    return mode if is_plain else ""


def _surveyed(picture: pikepdf.Object, mode: str) -> tuple[float, Stored | None]:
    try:
        pixels = decoded(picture, mode)
    except (*DAMAGE, AttributeError, TypeError):
        return math.inf, None
    most = 255.0 if mode == "L" else math.inf
    if mode == "CMYK":
        most = float(max(total_ink(np.asarray(band)).max() for band in bands_of(pixels)))
    return most, encoded(pixels.reduce(REDUCTION), None) if is_large(picture) else None
