"""Brings CSS's newer colours, such as `oklch()`, into sRGB, from which every edition converts."""

from typing import Any

from tinycss2.color4 import Color
from weasyprint.pdf.stream import Stream

_original_set_color = Stream.set_color
_XYZ_SPACE = {
    **dict.fromkeys(("oklab", "oklch", "xyz-d65"), "xyz-d65"),
    **dict.fromkeys(("lab", "lch", "xyz-d50"), "xyz-d50"),
}
_TO_LINEAR_SRGB = {
    "xyz-d65": ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570)),
    "xyz-d50": ((3.1341, -1.6174, -0.4907), (-0.9788, 1.9163, 0.0334), (0.0720, -0.2290, 1.4054)),
}
"""The matrices of CSS Color 4. tinycss2 converts as far as XYZ."""


def srgb(colour: Any) -> tuple[float, ...]:
    """Its red, green and blue, from 0 to 1."""
    if colour.space == "srgb":
        return tuple(colour.coordinates)
    if colour.space in ("hsl", "hwb"):
        return tuple(colour.to("srgb").coordinates)
    if space := _XYZ_SPACE.get(colour.space):
        xyz = colour.to(space).coordinates
        linear = (sum(a * b for a, b in zip(row, xyz, strict=True)) for row in _TO_LINEAR_SRGB[space])
        return tuple(
            min(1, max(0, 12.92 * it if it < 0.0031 else 1.055 * it ** (1 / 2.4) - 0.055)) for it in linear
        )
    channels = [each or 0 for each in colour.coordinates]
    if colour.space == "device-cmyk":
        return tuple((1 - ink) * (1 - channels[3]) for ink in channels[:3])
    return (*channels, 0, 0)[:3]  # As WeasyPrint takes a space that it does not know.


def set_color(stream: Any, colour: Any, stroke: bool = False) -> None:
    if colour.space in _XYZ_SPACE:
        colour = Color("srgb", srgb(colour), colour.alpha)
    _original_set_color(stream, colour, stroke)
