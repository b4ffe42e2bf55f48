"""Converts the pictures that come in colours of their own: those with a profile, and those in CMYK.

It is done before flattening, after which every picture is sRGB, grey, or in the inks of the edition's press.
"""

from functools import partial

import numpy as np
import pikepdf
from PIL import Image

from dicepress.assets.colour_profiles import converted, is_for_ink, is_same_profile, to_srgb
from dicepress.assets.paintings import is_photograph
from dicepress.press.colour.palette import MODES, Palette
from dicepress.press.colour.separation import COLOURFUL
from dicepress.press.content_stream import colour_model, entry, profile_in
from dicepress.press.stored_pictures import Stored, decoded, encoded, is_jpeg, remade, store
from dicepress.progress import counted

_STRIP = 256
"""The rows worked on at once, which bounds the memory that a large picture takes."""


def convert_own_colours(pdf: pikepdf.Pdf, palette: Palette) -> None:
    pictures = [item for item in pdf.objects if entry(item, "/Subtype") == "/Image"]
    for stream in counted("converting colour profiles", pictures):
        space = stream.get("/ColorSpace")
        model, profile = colour_model(space, None), profile_in(space, None) or b""
        if profile or (model == "cmyk" and palette.model != "cmyk"):
            make = partial(_converted, stream, MODES[model], profile, palette)
            store(stream, remade(stream, palette.cache, make, "own colours", palette.key, model, profile))


def _converted(stream: pikepdf.Object, mode: str, profile: bytes, palette: Palette) -> Stored:
    picture = _for_edition(decoded(stream, mode), profile, palette)
    # A CMYK JPEG is compressed once more, when its ink is limited.
    quality = 100 if picture.mode == "CMYK" else 95
    return encoded(picture, quality if is_jpeg(stream) else None)


def _for_edition(picture: Image.Image, profile: bytes, palette: Palette) -> Image.Image:
    if picture.mode == "L" and is_for_ink(profile) and palette.model != "rgb":
        return picture  # Its greys are tints of black already.
    if picture.mode == "CMYK" and palette.model == "grey":
        return _in_black_ink(picture, profile)
    if picture.mode == "L" or not palette.press:
        return to_srgb(picture, profile)
    if picture.mode == "RGB":
        return _separated(picture, profile, palette)
    if is_same_profile(profile, palette.press):
        return picture
    tints = _tints_of_black()
    mixed, mixed_tints = (converted(each, profile, palette.press) for each in (picture, tints))
    return _with_black_kept(mixed, picture, mixed_tints, tints)


def _separated(picture: Image.Image, profile: bytes, palette: Palette) -> Image.Image:
    """As an sRGB picture would be, but a colour beyond sRGB goes straight to the press, which may have it."""
    srgb = to_srgb(picture, profile)
    red, green, blue = (np.asarray(band) for band in srgb.split())
    least, most = np.minimum(np.minimum(red, green), blue), np.maximum(np.maximum(red, green), blue)
    is_beyond = ((least == 0) | (most == 255)) & (most - least >= COLOURFUL)
    if not is_beyond.any():
        return srgb
    usual = palette.picture(srgb, photograph=is_photograph(srgb))
    return Image.composite(converted(picture, profile, palette.press), usual, Image.fromarray(is_beyond))


def _in_black_ink(inks: Image.Image, profile: bytes) -> Image.Image:
    tints = _tints_of_black()
    grey, grey_tints = (to_srgb(each, profile).convert("L") for each in (inks, tints))
    return _with_black_kept(grey, inks, grey_tints, tints.getchannel("K").point(lambda tint: 255 - tint))


def _tints_of_black() -> Image.Image:
    return Image.frombytes("CMYK", (256, 1), b"".join(bytes((0, 0, 0, tint)) for tint in range(256)))


def _with_black_kept(
    picture: Image.Image, inks: Image.Image, converted_tints: Image.Image, wanted_tints: Image.Image
) -> Image.Image:
    """Corrects a picture made from `inks`, so that what was in black ink alone keeps its tint.

    The correction fades as the other inks come in, so that no edge shows.
    """
    wanted, got = (np.asarray(each, np.float32).reshape(256, -1) for each in (wanted_tints, converted_tints))
    for top in range(0, picture.height, _STRIP):
        box = 0, top, picture.width, min(top + _STRIP, picture.height)
        cyan, magenta, yellow, black = (np.asarray(band)[..., None] for band in inks.crop(box).split())
        share = np.maximum(1 - np.maximum(np.maximum(cyan, magenta), yellow) / np.float32(COLOURFUL), 0)
        levels = np.atleast_3d(np.asarray(picture.crop(box))) + share * (wanted - got)[black[..., 0]]
        pixels = np.rint(levels).clip(0, 255).astype(np.uint8).tobytes()
        picture.paste(Image.frombytes(picture.mode, (picture.width, len(levels)), pixels), box)
    return picture
