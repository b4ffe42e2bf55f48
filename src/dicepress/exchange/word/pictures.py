"""A document's pictures, saved as files and cut as the author cropped them."""

import io
import posixpath
import re

from dicepress.assets.raster_files import DAMAGE, opened
from dicepress.exchange.word.content import Lose, Picture
from dicepress.exchange.word.elements import Element, child, first, number, own_text, value
from dicepress.exchange.word.package import Package, Part
from dicepress.model.art import PICTURE_SUFFIXES

_EMU_PER_POINT = 12_700
_WHOLE = 100_000
"""A crop is measured in these parts of the picture."""
_POINTS_PER_UNIT = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 7.2 / 2.54, "px": 0.75}
_AUTOMATIC = re.compile(
    r"\s*(?:Description automatically generated.*|AI-generated content may be incorrect\.?)"
)
_FILE_NAME = re.compile(r".*\.(?:png|jpe?g|gif|bmp|tiff?|webp|svg|emf|wmf)", re.I)
_NOT_PRINTABLE = (
    'Pictures in a format that cannot be printed are left out; in Word, choose "Save as Picture" and PNG'
)

Edits = tuple[tuple[int, ...], int, bool, bool]
"""What is cropped from the left, top, right and bottom; degrees clockwise; and the two flips."""
_UNEDITED: Edits = ((0, 0, 0, 0), 0, False, False)


class Pictures:
    def __init__(self, package: Package, text_width: float, lose: Lose) -> None:
        """`text_width` is in points."""
        self._package, self._text_width, self._lose = package, text_width, lose
        self._names: dict[tuple[str, Edits], str] = {}
        self.files: dict[str, bytes] = {}
        self.unprintable: dict[str, bytes] = {}

    def of_drawing(self, frame: Element, picture: Element, part: Part) -> Picture | None:
        """`frame` is the `wp:inline` or `wp:anchor` that holds the picture."""
        about, extent, blip = child(frame, "wp:docPr"), child(frame, "wp:extent"), first(picture, "blip")
        description = _description(value(about, "descr") or value(about, "title"))
        crop, turn = first(picture, "srcRect"), first(picture, "xfrm")
        edits = (
            tuple(max(0, number(crop, side)) for side in "ltrb"),
            round(number(turn, "rot") / 60_000) % 360,
            value(turn, "flipH") in ("1", "true"),
            value(turn, "flipV") in ("1", "true"),
        )
        file = self._saved(value(blip, "r:embed") or value(blip, "r:link"), edits, part, description)
        width, height = (number(extent, side) / _EMU_PER_POINT for side in ("cx", "cy"))
        if edits[1] in (90, 270):
            width, height = height, width
        share = width / self._text_width
        return Picture(file, description, share, height, self._side(frame, share)) if file else None

    def of_shape(self, shape: Element, part: Part) -> Picture | None:
        """A picture in Word's older form, which is also how it shows an embedded object."""
        description = _description(value(shape, "alt"))
        file = self._saved(value(child(shape, "v:imagedata"), "r:id"), _UNEDITED, part, description)
        width, height = (_length(value(shape, "style"), side) for side in ("width", "height"))
        return Picture(file, description, width / self._text_width, height) if file else None

    def _side(self, frame: Element, share: float) -> str:
        if share > 0.6 or not any(child(frame, f"wp:wrap{way}") for way in ("Square", "Tight", "Through")):
            return ""
        position = child(frame, "wp:positionH")
        if align := own_text(child(position, "wp:align")):
            return {"left": "left", "inside": "left", "right": "right", "outside": "right"}.get(align, "")
        offset = own_text(child(position, "wp:posOffset"))
        left = int(offset) / _EMU_PER_POINT / self._text_width if offset.isdecimal() else 0
        return "right" if left + share / 2 > 0.5 else "left"

    def _saved(self, id: str, edits: Edits, part: Part, description: str) -> str:
        """The name of its file, or "" if it is lost."""
        link = part.relationships.get(id)
        if link is None or link.is_external:
            what = f"{link.target if link else ''} {description}".strip()
            self._lose("Pictures that are only linked to are not fetched", what or "a picture")
            return ""
        if (link.target, edits) not in self._names:
            self._names[link.target, edits] = self._save(link.target, edits, description)
        return self._names[link.target, edits]

    def _save(self, path: str, edits: Edits, description: str) -> str:
        content, suffix = self._package.read(path), posixpath.splitext(path)[1].lower()
        name = f"picture-{len(self._names) + 1}{suffix if suffix[1:].isalnum() else ''}"
        if content and suffix not in PICTURE_SUFFIXES:
            self.unprintable[name] = content
            self._lose(_NOT_PRINTABLE, f"{name} {description}".strip())
            return ""
        if content and edits != _UNEDITED and suffix != ".svg":
            content = _edited(content, edits)
        if not content:
            self._lose("Pictures that are missing or damaged are left out", f"{path} {description}".strip())
            return ""
        self.files[name] = content
        return name


def _edited(content: bytes, edits: Edits) -> bytes | None:
    """Word keeps what was cropped, which on a map may be a secret. None if the picture is damaged."""
    from PIL import ImageOps

    crop, degrees, is_mirrored, is_flipped = edits
    left, top, right, bottom = (side / _WHOLE for side in crop)
    try:
        with opened(content) as file:
            wide, high = file.size
            edges = (left * wide, top * high, (1 - right) * wide, (1 - bottom) * high)
            picture = file.crop(edges)
            picture = ImageOps.mirror(picture) if is_mirrored else picture
            picture = ImageOps.flip(picture) if is_flipped else picture
            picture = picture if degrees % 90 else picture.rotate(-degrees, expand=True)
            saved = io.BytesIO()
            picture.save(saved, file.format, quality=95, icc_profile=file.info.get("icc_profile"))
    except (*DAMAGE, SystemError):
        return None
    return saved.getvalue()


def _description(text: str) -> str:
    text = _AUTOMATIC.sub("", " ".join(text.split()))
    return "" if _FILE_NAME.fullmatch(text) else text


def _length(style: str, name: str) -> float:
    found = re.search(rf"(?<![\w-]){name}:\s*(\d+(?:\.\d+)?)(pt|in|cm|mm|px)", style)
    return float(found[1]) * _POINTS_PER_UNIT[found[2]] if found else 0
