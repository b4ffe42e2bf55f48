"""Decodes a raster picture at the size that is needed, with what its file says of its colours."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from dicepress.assets.bands import decoded_bands, resized, stacked
from dicepress.assets.cmyk_alpha import INKS_CHUNK, PROFILE_CHUNK, inks_and_alpha
from dicepress.assets.colour_profiles import kind_of_pixels, needed_profile, profile_fault
from dicepress.assets.embedded_profiles import embedded_profile
from dicepress.assets.raster_files import (
    DAMAGE,
    RasterFile,
    TooManyPixelsError,
    contents_of,
    opened,
    orientation_of,
    upright_size,
)

if TYPE_CHECKING:
    from PIL.Image import Image

_FEW_COLOURS = 4096
_TO_UPRIGHT = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
"""For each orientation."""


@dataclass(frozen=True)
class Decoded:
    format: str
    is_upright: bool
    is_animated: bool
    pixels: "Image"
    """The first frame, turned upright."""
    embedded: bytes
    """The file's colour profile, which may be of no use."""
    has_many_colours: bool
    """Before it was scaled."""
    inks: "Image | None" = None
    """Those of a CMYK picture that has an alpha channel. Its `pixels` are then RGBA, in rough colours."""

    @property
    def kind(self) -> str:
        return kind_of_pixels((self.inks or self.pixels).mode)

    @property
    def profile(self) -> bytes:
        """Empty unless its colours must be converted from one."""
        return needed_profile(self.embedded, self.kind)

    @property
    def is_srgb(self) -> bool:
        """Whether any program would show its file in the colours that we do, with or without its profile."""
        return self.kind != "CMYK" and not self.profile and not profile_fault(self.embedded, self.kind)


def decode(file: RasterFile, scale: float = 1, formats: tuple[str, ...] | None = None) -> Decoded | None:
    """None if it is damaged. One that is scaled down is `printable`, and any other is as it was stored."""
    try:
        if cut_out := inks_and_alpha(file):
            return _with_inks("TIFF", *cut_out, embedded_profile(cut_out[0], b"", "CMYK"), scale)
        with opened(file, formats) as picture:
            return _decoded(picture, file, scale)
    except DAMAGE:
        return None


def raster_size(file: RasterFile) -> tuple[int, int] | None:
    """Upright. None if its header cannot be read."""
    try:
        with opened(file) as picture:
            return upright_size(picture)
    except TooManyPixelsError:
        return None
    except DAMAGE:
        return decoded.pixels.size if (decoded := decode(file)) else None


def is_surely_opaque(file: RasterFile) -> bool:
    """Whether its header rules transparency out."""
    try:
        with opened(file) as picture:
            return not picture.has_transparency_data and (picture.format, picture.mode) != ("TIFF", "CMYK")
    except DAMAGE:
        return False


def scale_within(file: RasterFile, most_pixels: int) -> float:
    """The largest scale, up to 1, at which it has no more than so many."""
    width, height = raster_size(file) or (1, 1)
    return float(min(1, (most_pixels / (width * height)) ** 0.5))


def embedded_and_kind(file: RasterFile) -> tuple[bytes, str]:
    """The profile in its file, and the kind that its pixels need. Only the header is read, if that tells."""
    try:
        with opened(file) as picture:
            return _embedded_and_kind(picture, file)
    except DAMAGE:
        return (decoded.embedded, decoded.kind) if (decoded := decode(file)) else (b"", "RGB")


def printable(picture: "Image") -> "Image":
    """Grey, RGB or CMYK at 8 bits, with any transparency as alpha, and white where that is clear."""
    picture = without_erased(at_eight_bits(picture), "white")
    if picture.mode in ("L", "LA", "RGB", "RGBA", "CMYK"):
        return picture
    return picture.convert("L" if picture.mode == "1" else "RGB")


def at_eight_bits(picture: "Image") -> "Image":
    if picture.mode == "F":
        return picture.point(lambda level: level * 255).convert("L")
    if not picture.mode.startswith("I"):
        return picture
    return picture.convert("I").point(lambda level: level / 257).convert("L")


def with_alpha(picture: "Image") -> "Image":
    return picture.convert("LA" if picture.mode in ("1", "L", "LA") else "RGBA")


def without_erased(picture: "Image", blank: str) -> "Image":
    """With any transparency as an alpha channel, and every wholly transparent pixel in the colour `blank`.

    An eraser leaves the colours that it makes transparent, which may be the secret door on a players' map.
    """
    if not picture.has_transparency_data:
        return picture
    picture = with_alpha(picture)
    alpha = picture.getchannel("A")
    if not alpha.getextrema()[0]:
        picture.paste(blank, mask=alpha.point(lambda level: 0 if level else 255))
        picture.putalpha(alpha)
    return picture


def joined(colours: "Image", alpha: "Image | None") -> "Image":
    picture = colours.convert("L" if colours.mode == "L" else "RGB")
    if alpha:
        picture.putalpha(alpha)
    return picture


def _decoded(picture: Any, file: RasterFile, scale: float) -> Decoded:
    from PIL import Image

    embedded, _ = _embedded_and_kind(picture, file)
    format_ = "JPEG" if picture.format == "MPO" else str(picture.format)
    if kept := _private_chunk(picture, file, INKS_CHUNK):
        alpha = picture.getchannel("A") if picture.has_transparency_data else None
        return _with_inks(format_, _inks_in(kept, picture.size), alpha, embedded, scale)
    orientation = orientation_of(picture)
    is_animated = format_ in ("GIF", "PNG", "WEBP", "AVIF") and getattr(picture, "is_animated", False)
    colours = _ColourCount()
    if scale < 1:
        size = scaled_size(picture.size, scale)
        picture.draft(None, size)
        pixels = _at_size(map(printable, colours.of(decoded_bands(picture))), picture.size, size)
    else:
        picture.load()
        (pixels,) = colours.of([picture])
    if orientation != 1:
        pixels = pixels.transpose(Image.Transpose[_TO_UPRIGHT[orientation]])
    return Decoded(format_, orientation == 1, is_animated, pixels, embedded, colours.are_many)


def scaled_size(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, int(size[0] * scale)), max(1, int(size[1] * scale))


def _at_size(bands: Iterable["Image"], own: tuple[int, int], size: tuple[int, int]) -> "Image":
    # Scaling leaves transparent pixels black, which a viewer would blend into the edge.
    return stacked(bands if own == size else map(printable, resized(bands, own[1], size)), size[1])


class _ColourCount:
    """Counts the colours of the bands that pass through it, until there are many."""

    def __init__(self) -> None:
        self._seen: set[object] = set()
        self.are_many = False

    def of(self, bands: Iterable["Image"]) -> Iterator["Image"]:
        for band in bands:
            if not self.are_many and len(band.getbands()) > 2:
                counts = band.getcolors(_FEW_COLOURS)
                self._seen.update(colour for _, colour in counts or ())
                self.are_many = counts is None or len(self._seen) > _FEW_COLOURS
            yield band


def _inks_in(chunk: bytes, size: tuple[int, int]) -> "Image":
    from PIL import Image

    return Image.frombytes("CMYK", size, zlib.decompress(chunk))


def _with_inks(format_: str, inks: "Image", alpha: "Image | None", embedded: bytes, scale: float) -> Decoded:
    from PIL import Image

    if alpha:
        inks.paste((0, 0, 0, 0), mask=alpha.point(lambda level: 0 if level else 255))
    if scale < 1:
        size, lanczos = scaled_size(inks.size, scale), Image.Resampling.LANCZOS
        inks, alpha = inks.resize(size, lanczos), alpha and alpha.resize(size, lanczos)
    pixels = joined(inks, alpha)
    pixels.info = {}
    return Decoded(format_, True, False, pixels, embedded, pixels.getcolors(_FEW_COLOURS) is None, inks)


def _embedded_and_kind(picture: Any, file: RasterFile) -> tuple[bytes, str]:
    if (profile := _private_chunk(picture, file, PROFILE_CHUNK)) is not None:
        return profile, "CMYK"
    data = contents_of(file) if picture.format in ("BMP", "GIF") else b""
    return embedded_profile(picture, data, kind := kind_of_pixels(picture.mode)), kind


def _private_chunk(picture: Any, file: RasterFile, name: bytes) -> bytes | None:
    """Only the files that we make have them, and those are never on the disk."""
    chunks = getattr(picture, "private_chunks", ()) if isinstance(file, bytes) else ()
    return next((chunk[1] for chunk in chunks if chunk[0] == name), None)
