"""The e-book's pictures, each a PNG or a JPEG, since every reader shows those.

Drawings and labelled maps are painted as they print, so that their lettering needs no font.
"""

import hashlib
import io
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from dicepress.assets.picture_size import picture_size
from dicepress.assets.rasters import WebPicture
from dicepress.assets.svg.vocabulary import NAMESPACE, XML_START
from dicepress.book.writer import Resources
from dicepress.ebook.reading import Reading
from dicepress.model.art import FROM_FRONT_MATTER, PLACE
from dicepress.model.diagnostic import Diagnostic, Span, warning
from dicepress.model.document import Node
from dicepress.model.html import to_html
from dicepress.model.nodes import classes
from dicepress.model.overlays import LABEL
from dicepress.model.picture_address import MASK, file_of, masked
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.layout_problems import missing_description
from dicepress.pdf.painting import Painter, as_jpeg
from dicepress.pdf.plan.lone_pictures import LonePicture
from dicepress.pdf.typesetter import PartsTypesetter

_COVER, _MAP, _DRAWING = 2400, 2000, 1400
"""The most pixels along the longer side."""
_SHARPNESS = 4
"""A small drawing gets this many pixels for each of its own."""
_PAGE = 300.0
"""The longer side of the page on which a map is set, in points. It is small, so that labels suit a phone."""
_HEAVY = 250_000
"""The bytes past which a PNG is worth fewer colours, or a JPEG."""
_UNSEEN = 1.5
"""The mean change in a channel, out of 255, that a drawing may suffer from being given a palette."""


class Shown(NamedTuple):
    address: str
    description: str
    ratio: float
    """Its width over its height."""
    width: float = 0
    """That of a drawing which is not to fill the screen, in CSS pixels."""


class Pictures:
    def __init__(self, reading: Reading, resources: Resources) -> None:
        book = reading.book
        self._files, self._cache = book.files, resources.cache
        self._reading, self._rolled = reading, reading.drawings
        self._typesetter = PartsTypesetter(
            book, CachedLayouts(resources.cache, resources.jobs), resources.progress
        )
        self.contents: dict[str, bytes] = {}
        self.problems: list[Diagnostic] = []
        self.described: list[bool] = []
        """For each picture that is more than ornament, whether it has a description."""
        self._lay_out_together(reading)

    def cover(self) -> str:
        """The address of the front cover, as it prints."""
        typeset = self._typesetter.front_cover()
        self.problems += typeset.problems
        data = self._cached(("cover", typeset.pdf), lambda: as_jpeg(Painter(typeset.pdf).whole(0, _COVER)))
        self.contents["pictures/cover.jpg"] = data
        return "pictures/cover.jpg"

    def shown(self, node: Node, parent: Node | None, span: Span) -> Shown | None:
        """For an `img` or an `svg`. None, with a warning, if it cannot be read."""
        drawing = self._to_paint(node)
        data = self._painted(*drawing) if drawing else self._raster(_source(node))
        if not data:
            message = f'the picture "{file_of(_source(node)).partition(",")[0]}" cannot be read'
            self.problems.append(warning("missing-image", message, span, "save it again as PNG, JPEG or SVG"))
            return None
        description = self._reading.description_of(node)
        is_ornament = node.tag == "svg" or (parent is not None and FROM_FRONT_MATTER in parent.attrs)
        if description or not is_ornament:
            self.described.append(bool(description))
            self.problems += [] if description else [missing_description(span)]
        width, height = Image.open(io.BytesIO(data)).size
        is_small = drawing is not None and max(width, height) < _DRAWING and PLACE not in node.attrs
        return Shown(self._add(data), description, width / height, width / _SHARPNESS if is_small else 0)

    def resource(self, path: str) -> str:
        """The address of a picture that a style sheet names. Empty if it cannot be read."""
        drawing = self._to_paint(Node("img", {"src": path}))
        data = self._painted(*drawing) if drawing else self._raster(path)
        return self._add(data) if data else ""

    def _add(self, data: bytes) -> str:
        suffix = ".png" if data.startswith(b"\x89PNG") else ".jpg"
        address = f"pictures/{hashlib.sha256(data).hexdigest()[:12]}{suffix}"
        self.contents[address] = data
        return address

    def _cached(self, key: tuple[str | bytes, ...], make: Callable[[], bytes]) -> bytes:
        return self._cache.kept(self._cache.key("e-book picture", *key), make)

    def _raster(self, source: str) -> bytes:
        made = self._files.for_web(source, self._cache, whole=False)
        return self._cached((made[0],), lambda: _as_png_or_jpeg(made)) if made else b""

    def _to_paint(self, node: Node) -> tuple[LonePicture, int] | None:
        """A drawing or a labelled map, and the pixels along its longer side."""
        source = _source(node)
        svg = (
            to_html([node.having({"xmlns": NAMESPACE})])
            if node.tag == "svg"
            else self._rolled.get(source, "")
        )
        labels = tuple(each for each in node.nodes() if LABEL in classes(each))
        if not (svg or labels or self._is_drawing(source)):
            return None
        if not (size := picture_size(svg.encode(), None) if svg else self._files.size(source)):
            return None
        is_map = bool(labels) or source in self._rolled
        width, height = (_PAGE * side / max(size) for side in size)
        pixels = _MAP if is_map else min(_DRAWING, max(1, round(_SHARPNESS * max(size))))
        pixels = _DRAWING if PLACE in node.attrs and not is_map else pixels
        return LonePicture(
            "rolled/drawing.svg" if svg else source, svg, labels, width, height, is_map
        ), pixels

    def _is_drawing(self, source: str) -> bool:
        files = self._files
        return not files.is_raster(source) and bool(XML_START.match(files.read(source, self._cache) or b""))

    def _lay_out_together(self, reading: Reading) -> None:
        """Workers then share the drawings between them."""
        nodes = (node for each in reading.divisions for node in _pictures_in(Node("div", {}, each.blocks)))
        wanted = {repr(found[0]): found[0] for node in nodes if (found := self._to_paint(node))}
        self._pages = dict(zip(wanted, self._typesetter.lone_pictures([*wanted.values()]), strict=True))

    def _painted(self, picture: LonePicture, pixels: int) -> bytes:
        pdf = self._pages.get(repr(picture)) or next(self._typesetter.lone_pictures([picture]))
        painter = Painter(pdf, on_white=picture.on_paper)
        return self._cached((pdf, str(pixels)), lambda: _compressed_drawing(painter.whole(0, pixels)))


def _source(node: Node) -> str:
    source = node.attrs.get("src", "")
    return masked(source, node.attrs.get(MASK, ""))


def _pictures_in(parent: Node) -> Iterator[Node]:
    for node in parent.nodes():
        if node.tag not in ("img", "svg"):
            yield from _pictures_in(node)
        elif "die-face" not in classes(node):
            yield node


def _as_png_or_jpeg(made: WebPicture) -> bytes:
    """An animation keeps its first frame."""
    picture = Image.open(io.BytesIO(made[0]))
    is_ready = made[1] in (".png", ".jpg") and not getattr(picture, "is_animated", False)
    return made[0] if is_ready else _compressed(picture.convert("RGBA"))


def _compressed_drawing(picture: Image.Image) -> bytes:
    """A heavy drawing in a few flat colours is smallest with a palette, which also keeps its edges clean."""
    plain = _without_unused_alpha(picture)
    if len(png := _as_png(plain)) > _HEAVY:
        few = picture.quantize(method=Image.Quantize.FASTOCTREE)
        change = ImageStat.Stat(ImageChops.difference(picture, few.convert(picture.mode)))
        if max(change.mean) < _UNSEEN:
            return _as_png(few)
    return _lightened(plain, png)


def _compressed(picture: Image.Image) -> bytes:
    picture = _without_unused_alpha(picture)
    return _lightened(picture, _as_png(picture))


def _without_unused_alpha(picture: Image.Image) -> Image.Image:
    is_opaque = picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] == 255
    return picture.convert("RGB") if is_opaque else picture


def _lightened(picture: Image.Image, png: bytes) -> bytes:
    """`png` is the picture saved without loss, which is kept unless it is heavy."""
    if len(png) <= _HEAVY:
        return png
    if picture.mode == "RGBA":
        return png if len(png) <= 4 * _HEAVY else _as_png(picture.quantize())
    return min(png, as_jpeg(picture), key=len)


def _as_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
