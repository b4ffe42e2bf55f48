"""Converts the pictures stored in a PDF."""

import math
from functools import partial

import pikepdf
from pikepdf import Matrix
from PIL import Image

from dicepress.assets.cache import Cache
from dicepress.assets.paintings import LARGE, is_photograph
from dicepress.model.paper import INCH
from dicepress.press.colour.jpeg_ink import lower_for_jpeg
from dicepress.press.colour.palette import MODES, Palette
from dicepress.press.content_stream import colour_model
from dicepress.press.painted_marks import BESIDE_PATCH, PATCH
from dicepress.press.stored_pictures import Stored, copy_of, decoded, encoded, is_jpeg, remade, store

JPEG_SPARE = 12
"""Ink held back, in per cent, for the ripples that JPEG adds."""
_FINE, _FOR_PAINTINGS = 95, 85
"""JPEG qualities. A press's screen is far coarser than the grain that the second adds to a painting."""


def convert_picture(stream: pikepdf.Object, resources: pikepdf.Object, palette: Palette) -> None:
    # Smoothing is for screens. On a press it can overshoot the ink limit at hard edges.
    if "/Interpolate" in stream:
        del stream["/Interpolate"]
    model = colour_model(stream.get("/ColorSpace"), resources)
    if model not in ("rgb", "cmyk") or model == palette.model == "rgb":
        return
    facts = "converted", palette.key, repr((model, PATCH in stream, BESIDE_PATCH in stream))
    store(stream, remade(stream, palette.cache, partial(_converted, stream, MODES[model], palette), *facts))


def _converted(stream: pikepdf.Object, mode: str, palette: Palette) -> Stored:
    """A JPEG stays one, unless that would take some pixel past the ink limit."""
    picture = decoded(stream, mode)
    photograph = PATCH not in stream and BESIDE_PATCH not in stream and is_photograph(picture)
    is_painting = photograph and mode == "RGB" and picture.width * picture.height > LARGE
    spare = JPEG_SPARE * (is_jpeg(stream) or BESIDE_PATCH in stream)
    picture = palette.picture(picture, photograph=photograph, spare=spare)
    quality = _FOR_PAINTINGS if is_painting else _FINE
    if is_jpeg(stream) and (picture.mode != "CMYK" or lower_for_jpeg(picture, palette.ink, quality)):
        return encoded(picture, quality)
    if is_jpeg(stream):
        matches_a_jpeg = BESIDE_PATCH in stream or PATCH in stream
        del picture
        picture = palette.picture(decoded(stream, mode), photograph=photograph, spare=spare * matches_a_jpeg)
    return encoded(picture, None)


def allowed_pixels(stream: pikepdf.Object, ctm: Matrix, dpi: int) -> tuple[int, int] | None:
    """The width and height that keep a picture within `dpi` where it is drawn, or None if its own do."""
    own = int(stream.Width), int(stream.Height)
    most = (max(1, int(math.hypot(*side) * dpi / INCH + 0.01)) for side in ((ctm.a, ctm.b), (ctm.c, ctm.d)))
    width, height = map(min, own, most)
    return None if (width, height) == own else (width, height)


def scaled(pdf: pikepdf.Pdf, stream: pikepdf.Object, size: tuple[int, int], cache: Cache) -> pikepdf.Object:
    """A copy with fewer pixels."""

    def make() -> Stored:
        picture = decoded(stream, MODES[colour_model(stream.ColorSpace, None)])
        return encoded(picture.resize(size, Image.Resampling.LANCZOS), _FINE if is_jpeg(stream) else None)

    return copy_of(pdf, stream, remade(stream, cache, make, "scaled", repr(size)))
