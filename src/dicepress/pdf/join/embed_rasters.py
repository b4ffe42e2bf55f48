"""Puts each raster picture in once, no finer than the edition needs."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name

from dicepress.assets.cache import Cache
from dicepress.assets.decoding import raster_size
from dicepress.assets.paintings import LARGE, is_painting
from dicepress.assets.project_files import ProjectFiles, digest_of_file
from dicepress.assets.rasters import PaperPicture, for_paper, profile_of
from dicepress.model.diagnostic import Span
from dicepress.model.printing import PICTURE_SOURCE, Setup
from dicepress.pdf.job import source_at
from dicepress.pdf.join.raster_scales import PRESS_DPI, scale_for, scale_for_painting
from dicepress.progress import counted, tell

_SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
_BLANK: PaperPicture = 1, 1, "L", False, zlib.compress(b"\xff", 0), b""
"""What stands for a picture that cannot be read. Layout read no more than its header."""
_PRINT_DPI = 250

_Place = tuple[pikepdf.Object, str]
"""A dictionary of resources, and a name in it."""


@dataclass
class _Uses:
    """Where one picture is used. Files with the same bytes count as one picture."""

    addresses: list[str] = field(default_factory=list)
    places: list[_Place] = field(default_factory=list)


def embed_rasters(
    pdf: pikepdf.Pdf,
    resources: Iterable[pikepdf.Object],
    files: ProjectFiles,
    setup: Setup,
    cache: Cache,
    line_naming: Callable[[str], Span | None],
) -> list[str]:
    """Replaces the stand-ins that layout left in these resources, and lists the addresses of damaged ones.

    `line_naming` finds an address in the style sheets or the settings, for preflight to cite.
    """
    by_address: dict[str, _Uses] = {}
    by_content: dict[str, _Uses] = {}
    for group, name in _stand_ins(resources):
        if (address := group[name].read_bytes().decode()) not in by_address:
            content = files.from_raster(source_at(address), cache, digest_of_file, "digest")
            by_address[address] = by_content.setdefault(content, _Uses())
            by_address[address].addresses.append(address)
        by_address[address].places.append((group, name))
    damaged: list[str] = []
    profiles: dict[bytes, pikepdf.Object] = {}
    for uses in counted("scaling pictures", by_content.values()):
        made_of = partial(files.from_raster, source_at(uses.addresses[0]), cache)
        coarsest = min(float(group[name].Resolution) for group, name in uses.places)
        picture = _at_resolution(made_of, coarsest, setup)
        damaged += uses.addresses if picture == _BLANK else ()
        image = _image(pdf, picture)
        if setup.own_colours and picture != _BLANK and (profile := made_of(profile_of, "profile")):
            if profile not in profiles:
                profiles[profile] = pdf.make_stream(profile, N=len(picture[2]))
            image.ColorSpace = [Name.ICCBased, profiles[profile]]
        if setup.picture_dpi >= PRESS_DPI and (span := line_naming(uses.addresses[0])):
            image[PICTURE_SOURCE] = Dictionary(File=span.file, Line=span.line or 1)
        for group, name in uses.places:
            group[name] = image
    tell("joining and checking pages")
    return damaged


def _stand_ins(resources: Iterable[pikepdf.Object]) -> Iterator[_Place]:
    pending, seen = list(resources), set()
    while pending:
        held = pending.pop()
        if held.objgen in seen:
            continue
        seen.add(held.objgen)
        for group in (held.get("/XObject", Dictionary()), held.get("/Pattern", Dictionary())):
            for name, item in sorted(group.items(), key=lambda pair: pair[0]):
                if "/Resolution" in item:
                    yield group, name
                elif "/Resources" in item:
                    pending.append(item.Resources)


def _at_resolution(made_of: Callable[..., Any], own_dpi: float, setup: Setup) -> PaperPicture:
    """`made_of` is `ProjectFiles.from_raster` for this picture."""
    width, height = made_of(raster_size, "size") or (1, 1)
    scale = scale_for(own_dpi, width * height, setup)
    quality = 92 if setup.picture_dpi >= _PRINT_DPI else 82
    as_painting = bool(setup.least_dpi) and width * height > LARGE and made_of(is_painting, "is painting")
    if as_painting:
        scale = min(scale, scale_for_painting(own_dpi, setup))
    make = partial(
        for_paper, scale=scale, quality=quality, in_own_colours=setup.own_colours, as_painting=as_painting
    )
    return made_of(make, "picture", repr(make.keywords)) or _BLANK


def _image(pdf: pikepdf.Pdf, picture: PaperPicture) -> pikepdf.Object:
    width, height, mode, is_jpeg, pixels, mask = picture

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
    if is_jpeg and mode == "CMYK":
        image.Decode = [1, 0] * 4
    if mask:
        image.SMask = stream(mask, Name.DeviceGray, Name.FlateDecode)
    return image
