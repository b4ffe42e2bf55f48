"""Decodes raster pictures, for paper and for the web, and keeps only what a reader can see of them.

What comes out is sRGB, but for a printer's edition, which converts from each picture's own profile.
"""

import io
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from dicepress.assets.bands import bands_of, decoded_bands, deflated
from dicepress.assets.cmyk_alpha import INKS_CHUNK, PROFILE_CHUNK
from dicepress.assets.colour_profiles import kind_of_pixels, needed_profile, to_srgb
from dicepress.assets.decoding import (
    Decoded,
    at_eight_bits,
    decode,
    embedded_and_kind,
    joined,
    printable,
    raster_size,
    scale_within,
    with_alpha,
    without_erased,
)
from dicepress.assets.raster_files import DAMAGE, RasterFile, contents_of, length_of, opened
from dicepress.assets.strip_metadata import without_metadata

if TYPE_CHECKING:
    from PIL.Image import Image

PaperPicture = tuple[int, int, str, bool, bytes, bytes]
"""Width, height, Pillow's mode, whether it is a JPEG, the pixels, and those of its mask if it has one."""
WebPicture = tuple[bytes, str]
"""A file, and the suffix of its format."""

_WEB_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_READ_FOR_WEB = (*_WEB_SUFFIXES, "TIFF", "BMP", "AVIF", "ICO")
_MOST_PIXELS = 4_000_000
"""Enough for a page of the book on a fine screen."""
_HEAVY = 500_000
"""The bytes past which a picture of many colours is worth a lossy format."""
_LONGEST_LOSSY_SIDE = 16_000
MOST_REWORKED = 36_000_000
"""A picture with more pixels is scaled down if it must be held whole and changed, as for a mask."""
_LONGEST_FILE = 100_000_000
"""The bytes past which a file is not passed on to a site as it is."""
_SAMPLED = 1_000_000
"""The pixels that are decoded to learn what a picture is like."""
_TIFF_SUBFILE_TYPE = 254
"""Its lowest bit marks a thumbnail."""


class Channels(NamedTuple):
    colours: "Image"
    """Grey, RGB or CMYK."""
    alpha: "Image | None" = None
    profile: bytes = b""
    """That of the colours. Empty for sRGB, and for CMYK that has none."""


def for_paper(
    file: RasterFile, scale: float, quality: int, *, in_own_colours: bool = False, as_painting: bool = False
) -> PaperPicture | None:
    """None if it is damaged. A JPEG that needs no scaling, turning or converting is not compressed again.

    It is sRGB or grey, unless it is to stay `in_own_colours`, which are those of `profile_of`. A picture that
    is taken `as_painting` becomes a JPEG even for a press, unless it has exact inks to keep.
    """
    if scale == 1 and (stored := _as_stored(file, in_own_colours)):
        return stored
    if not (decoded := decode(file, scale)):
        return None
    picture = decoded.pixels if in_own_colours else _in_srgb(decoded, decoded.pixels)
    picture, mask = _split_alpha(picture if scale < 1 and not decoded.inks else printable(picture))
    picture = decoded.inks if decoded.inks and in_own_colours else picture
    if picture.mode == "CMYK":
        as_jpeg = as_painting and decoded.format == "JPEG"
    else:
        is_rich = picture.mode == "RGB" and (as_painting or (quality < 90 and decoded.has_many_colours))
        as_jpeg = is_rich or decoded.format == "JPEG"
    # Colour is stored as finely as tone for a press, which will make four plates of it.
    options = {"quality": quality, "subsampling": 0 if in_own_colours else -1}
    pixels = _saved([picture], "JPEG", **options) if as_jpeg else deflated(bands_of(picture), 6)
    return picture.width, picture.height, picture.mode, as_jpeg, pixels, mask


def for_web(file: RasterFile, *, whole: bool) -> WebPicture | None:
    """In sRGB, in a format that browsers show, and no larger than a screen needs unless it is to be `whole`.

    None if it is no picture. A file that needs no change to its pixels is not compressed again.
    """
    scale = scale_within(file, _MOST_PIXELS)
    if not (decoded := decode(file, scale, _READ_FOR_WEB)):
        return None
    if decoded.format == "ICO":
        return _icon(decoded, file), ".ico"
    if decoded.is_animated:
        return _animation(decoded, file)
    is_heavy = length_of(file) > _HEAVY
    is_ready = decoded.is_srgb and (whole or (not is_heavy and scale == 1 and decoded.is_upright))
    is_ready = is_ready and length_of(file) <= _LONGEST_FILE
    if is_ready and decoded.format in _WEB_SUFFIXES and not _file_has_erased(decoded, file):
        return without_metadata(contents_of(file)), _WEB_SUFFIXES[decoded.format]
    if whole and scale < 1:
        decoded = decode(file, scale_within(file, MOST_REWORKED)) or decoded
    return _still(decoded, whole=whole, is_heavy=is_heavy)


def for_download(data: bytes) -> bytes | None:
    """A TIFF or BMP file with all its pages and pixels, but no layers or notes. None if it is neither."""
    decoded = decode(data, formats=("TIFF", "BMP"))
    if not decoded or not (pages := [decoded.pixels] if decoded.inks else _frames(data)[0]):
        return None
    options = {
        name: decoded.pixels.info[name] for name in ("icc_profile", "dpi") if name in decoded.pixels.info
    }
    if decoded.inks or decoded.format == "BMP":  # Pillow cannot write these with their profiles.
        pages = [_in_srgb(decoded, decoded.pixels)]
    pages = [without_erased(page, "black") for page in pages]
    return _saved(pages, decoded.format, compression="tiff_adobe_deflate", **options)


def colours_and_alpha(file: RasterFile, scale: float = 1) -> Channels | None:
    """Upright, and in its own colours. None if it is damaged."""
    if not (decoded := decode(file, scale)):
        return None
    picture = printable(decoded.pixels)
    if not picture.mode.endswith("A"):
        return Channels(decoded.inks or picture, None, decoded.profile)
    colours = decoded.inks or picture.convert(picture.mode[:-1])
    return Channels(colours, picture.getchannel("A"), decoded.profile)


def alpha_of(file: RasterFile, scale: float) -> "Image | None":
    """None if it has none, or is damaged."""
    found = colours_and_alpha(file, scale)
    return found.alpha if found else None


def is_readable(file: RasterFile) -> bool:
    return decode(file, scale_within(file, _SAMPLED)) is not None


def as_png(colours: "Image", alpha: "Image | None", profile: bytes) -> bytes:
    """Quickly and lightly compressed. This module gets the inks of a CMYK picture back from it."""
    from PIL.PngImagePlugin import PngInfo

    chunks = PngInfo()
    if colours.mode == "CMYK":
        chunks.add(INKS_CHUNK, zlib.compress(colours.tobytes(), 1))
        chunks.add(PROFILE_CHUNK, profile)
        profile = b""
    return _saved([joined(colours, alpha)], "PNG", compress_level=1, pnginfo=chunks, icc_profile=profile)


def colour_sample(file: RasterFile, side: int) -> "Image | None":
    """A square of pixels from all over it, in sRGB with alpha. None if it is no raster picture."""
    from PIL import Image

    if not (decoded := decode(file, scale_within(file, _SAMPLED))):
        return None
    size, nearest = (side, side), Image.Resampling.NEAREST
    small = replace(decoded, inks=decoded.inks and decoded.inks.resize(size, nearest))
    return at_eight_bits(_in_srgb(small, decoded.pixels.resize(size, nearest))).convert("RGBA")


def profile_of(file: RasterFile) -> bytes:
    """The profile that its own colours are in. Empty for sRGB, and for CMYK that has none."""
    return needed_profile(*embedded_and_kind(file))


def _as_stored(file: RasterFile, in_own_colours: bool) -> PaperPicture | None:
    """A sound JPEG that a PDF can hold as it is. None for any other file."""
    decoded = decode(file, min(0.125, scale_within(file, _SAMPLED)), ("JPEG",))
    if not decoded or not decoded.is_upright or decoded.kind == "CMYK" or decoded.format != "JPEG":
        return None
    if (decoded.profile and not in_own_colours) or not (size := raster_size(file)):
        return None
    return *size, decoded.pixels.mode, True, without_metadata(contents_of(file)), b""


def _in_srgb(decoded: Decoded, frame: "Image") -> "Image":
    """One of its frames, with any transparency. It is the same object if it needs no converting."""
    if decoded.kind != "CMYK" and not decoded.profile:
        return frame
    frame = printable(frame)
    colours = decoded.inks or frame.convert(frame.mode.removesuffix("A"))
    alpha = frame.getchannel("A") if frame.mode.endswith("A") else None
    return joined(to_srgb(colours, decoded.profile), alpha)


def _frames(file: RasterFile) -> tuple[list["Image"], int]:
    """Those that a viewer shows, upright, and how many the file has. There are none if one is damaged."""
    from PIL import ImageOps, ImageSequence

    try:
        with opened(file) as picture:
            frames = [
                ImageOps.exif_transpose(frame)
                for frame in ImageSequence.Iterator(picture)
                if not getattr(frame, "tag_v2", {}).get(_TIFF_SUBFILE_TYPE, 0) & 1
            ]
            shown = frames[1:] if getattr(picture, "default_image", False) else frames
            return shown, getattr(picture, "n_frames", 1)
    except DAMAGE:
        return [], 0


def _still(decoded: Decoded, *, whole: bool, is_heavy: bool) -> WebPicture:

    picture = without_erased(at_eight_bits(_in_srgb(decoded, decoded.pixels)), "black")
    profile = decoded.embedded if decoded.is_srgb and decoded.kind == kind_of_pixels(picture.mode) else None
    if picture.mode not in ("1", "L", "P", "LA", "RGB", "RGBA"):
        picture, profile = picture.convert("RGB"), None
    is_lossy = decoded.format in ("JPEG", "WEBP", "AVIF")
    is_lossy = is_lossy or (is_heavy and not whole and decoded.has_many_colours)
    format_ = "PNG"
    if is_lossy and max(picture.size) < _LONGEST_LOSSY_SIDE:
        format_ = "WEBP" if picture.has_transparency_data else "JPEG"
    return _saved([picture], format_, quality=92 if whole else 85, icc_profile=profile), _WEB_SUFFIXES[
        format_
    ]


def _animation(decoded: Decoded, file: RasterFile) -> WebPicture | None:
    # A GIF has one transparent colour, so nothing can lie under it.
    if decoded.format == "GIF" and decoded.is_srgb:
        return without_metadata(contents_of(file)), ".gif"
    frames, count = _frames(file)
    if not frames:
        return None
    shows_all = len(frames) == count and not any(_has_erased([frame]) for frame in frames)
    if shows_all and decoded.is_srgb and decoded.format in _WEB_SUFFIXES:
        return without_metadata(contents_of(file)), _WEB_SUFFIXES[decoded.format]
    format_, about = "PNG" if decoded.format == "PNG" else "WEBP", frames[0].info
    timing = {"duration": [frame.info.get("duration", 100) for frame in frames], "loop": about.get("loop", 0)}
    frames = [without_erased(_in_srgb(decoded, frame).convert("RGBA"), "black") for frame in frames]
    profile = decoded.embedded if decoded.is_srgb and decoded.kind == "RGB" else None
    saved = _saved(frames, format_, quality=92, icc_profile=profile, **timing)
    return saved, _WEB_SUFFIXES[format_]


def _icon(decoded: Decoded, file: RasterFile) -> bytes:
    with opened(file) as picture:
        sizes = sorted(picture.ico.sizes(), reverse=True)
        try:
            icons = [picture.ico.getimage(size) for size in sizes]
            return _saved([without_erased(icon, "black") for icon in icons], "ICO", sizes=sizes)
        except DAMAGE:  # One of the smaller sizes is damaged.
            return _saved([without_erased(decoded.pixels, "black")], "ICO", sizes=sizes[:1])


def _file_has_erased(decoded: Decoded, file: RasterFile) -> bool:
    if not decoded.pixels.has_transparency_data:
        return False
    with opened(file) as picture:
        return _has_erased(decoded_bands(picture))


def _has_erased(bands: Iterable["Image"]) -> bool:
    """Whether something is drawn under a picture's transparent pixels."""
    blanks = ["black", "white"]
    for band in (band for band in bands if band.has_transparency_data):
        stored = with_alpha(band).tobytes()
        if not (blanks := [blank for blank in blanks if without_erased(band, blank).tobytes() == stored]):
            return True
    return False


def _split_alpha(picture: "Image") -> tuple["Image", bytes]:
    """Its colours, and its deflated alpha channel unless it is opaque."""
    if not picture.mode.endswith("A"):
        return picture, b""
    alpha = picture.getchannel("A")
    mask = deflated(bands_of(alpha), 6) if alpha.getextrema()[0] != 255 else b""
    return picture.convert(picture.mode[:-1]), mask


def _saved(frames: list["Image"], format_: str, **options: Any) -> bytes:
    """Pillow would copy a picture's notes from its `info`, so that is emptied."""
    for frame in frames:
        frame.info = {}
    if len(frames) > 1:
        options |= {"append_images": frames[1:], "save_all": format_ != "ICO"}
    file = io.BytesIO()
    frames[0].save(file, format_, **options)
    return file.getvalue()
