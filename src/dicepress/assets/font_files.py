"""What a font file says of itself."""

from typing import Any

import uharfbuzz

_FAMILY_NAMES = (uharfbuzz.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, uharfbuzz.OTNameIdPredefined.FONT_FAMILY)
_MOST_FACES = 100


def family_names(data: bytes) -> list[tuple[str, ...]]:
    """For each font in the file, the names that it answers to, the usual one first. Empty for no font."""
    faces = (uharfbuzz.Face(data, index) for index in range(min(uharfbuzz.Face(data).count, _MOST_FACES)))
    return [names for face in faces if (names := _names(face))]


def has_colour_glyphs(face: Any) -> bool:
    return bool(face.has_color_png or face.has_color_svg or face.has_color_layers or face.has_color_paint)


def _names(face: Any) -> tuple[str, ...]:
    listed = sorted(face.list_names(), key=lambda entry: entry[1] != "en")
    names = (face.get_name(*entry) for kind in _FAMILY_NAMES for entry in listed if entry[0] == kind)
    return tuple(dict.fromkeys(filter(None, names)))
