"""Puts each raster picture in once, no finer than the edition needs."""

import io
import zlib
from collections.abc import Iterable
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from dicepress.assets.cache import Cache
from dicepress.assets.pixels import visible
from dicepress.assets.project_files import ProjectFiles, digest_of
from dicepress.pdf.job import source_at

Converted = tuple[int, int, str, bool, bytes, bytes]
"""Width, height, Pillow's mode, whether it is a JPEG, the pixels, and those of its mask if it has one."""

_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_BLANK: Converted = 1, 1, "L", False, zlib.compress(b"\xff", 0), b""
"""What stands for a picture that cannot be read."""
_PRINT_DPI = 250
_PRESS_DPI = 600
"""Printers take nothing finer. Below it, a picture that is only a little too fine is left as it is."""
_NOTES = frozenset((0xE1, *range(0xE3, 0xEE), 0xEF, 0xFE))
"""The segments of a JPEG that say nothing of its colours."""


def embed_pictures(
    pdf: pikepdf.Pdf, resources: Iterable[pikepdf.Object], files: ProjectFiles, dpi: int, cache: Cache
) -> list[str]:
    """Replaces the stand-ins that layout left in these resources, and lists the addresses of damaged ones."""
    sources: dict[bytes, bytes] = {}
    uses: dict[str, tuple[bytes, list[tuple[pikepdf.Object, str]]]] = {}
    pending, seen = list(resources), set()
    while pending:
        held = pending.pop()
        if held.objgen in seen:
            continue
        seen.add(held.objgen)
        for group in (held.get("/XObject", Dictionary()), held.get("/Pattern", Dictionary())):
            for name, item in sorted(group.items(), key=lambda pair: pair[0]):
                if "/Resolution" in item:
                    address = item.read_bytes()
                    data = sources.get(address) or sources.setdefault(
                        address, files.read(source_at(address.decode())) or b""
                    )
                    uses.setdefault(digest_of(data), (data, []))[1].append((group, name))
                elif "/Resources" in item:
                    pending.append(item.Resources)
    damaged: list[str] = []
    for digest, (data, places) in uses.items():
        coarsest = min(float(group[name].Resolution) for group, name in places)
        limit = dpi if dpi >= _PRESS_DPI else dpi * 1.25
        scale = int(1000 * dpi / coarsest) / 1000 if coarsest > limit else 1
        quality = 92 if dpi >= _PRINT_DPI else 82
        key = cache.key("picture", digest, str(scale), str(quality))
        converted = cache.get(key)
        if converted is None:
            cache.put(key, converted := _convert(data, scale, quality))
        if converted == _BLANK:
            damaged += (address.decode() for address, held in sources.items() if held == data)
        image = _image(pdf, converted)
        for group, name in places:
            group[name] = image
    return damaged


def _convert(data: bytes, scale: float, quality: int) -> Converted:
    from PIL import Image, ImageOps

    try:
        opened = Image.open(io.BytesIO(data))
        is_jpeg, is_upright = opened.format in ("JPEG", "MPO"), opened.getexif().get(0x0112, 1) == 1
        picture = ImageOps.exif_transpose(opened)
    except (OSError, ValueError, SyntaxError):  # Layout read no more than its header.
        return _BLANK
    if is_jpeg and is_upright and scale == 1 and picture.mode in ("L", "RGB"):
        return picture.width, picture.height, picture.mode, True, _without_notes(data), b""
    picture = visible(picture, "white")
    is_grey = picture.mode in ("1", "L", "LA")
    if picture.mode not in _SPACES and not picture.has_transparency_data:
        picture = picture.convert("L" if is_grey else "RGB")
    is_photograph = is_jpeg or (quality < 90 and not is_grey and picture.getcolors(4096) is None)
    if scale < 1:
        size = max(1, int(picture.width * scale)), max(1, int(picture.height * scale))
        picture = picture.resize(size, Image.Resampling.LANCZOS)
    mask = b""
    if picture.mode.endswith("A"):
        alpha = picture.getchannel("A")
        mask = _deflated(alpha) if alpha.getextrema()[0] != 255 else b""
        picture = picture.convert(picture.mode[:-1])
    if not is_photograph or picture.mode == "CMYK":
        return picture.width, picture.height, picture.mode, False, _deflated(picture), mask
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=quality)
    return picture.width, picture.height, picture.mode, True, saved.getvalue(), mask


def _without_notes(jpeg: bytes) -> bytes:
    """A camera's notes hold a place and an uncropped thumbnail."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at : at + 1] == b"\xff" and jpeg[at + 1 : at + 2] not in (b"", b"\xda", b"\xff"):
        end = at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        kept += [] if jpeg[at + 1] in _NOTES else [jpeg[at:end]]
        at = end
    return b"".join([*kept, jpeg[at:]])


def _deflated(picture: Any) -> bytes:
    return zlib.compress(picture.tobytes(), 6)


def _image(pdf: pikepdf.Pdf, converted: Converted) -> pikepdf.Object:
    width, height, mode, is_jpeg, pixels, mask = converted

    def stream(data: bytes, space: Name, encoding: Name) -> pikepdf.Object:
        about = {
            "Width": width,
            "Height": height,
            "ColorSpace": space,
            "BitsPerComponent": 8,
            "Filter": encoding,
        }
        return pdf.make_stream(data, Type=Name.XObject, Subtype=Name.Image, **about)

    image = stream(pixels, _SPACES[mode], Name.DCTDecode if is_jpeg else Name.FlateDecode)
    if mask:
        image.SMask = stream(mask, Name.DeviceGray, Name.FlateDecode)
    return image
