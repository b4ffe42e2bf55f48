"""Crops a picture and gives it the shaped edges that its address asks for."""

import io
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from PIL import Image, ImageChops

from dicepress.assets.data_urls import encode_data_url
from dicepress.assets.masks import brush, fade, torn
from dicepress.assets.masks.strips import Field, Strip
from dicepress.assets.svg.lengths import canvas_size
from dicepress.assets.svg.vocabulary import NAMESPACE, SHAPED_EDGE
from dicepress.model.overlays import Rect
from dicepress.model.picture_address import EDGES, PictureAddress

_MASKS = {"brush": brush.edge, "torn": torn.edge, "fade": fade.edge}
_UNIT = 1500
"""The size in pixels at which a mask is drawn, so that it is the same shape for any size of picture."""
_LONGEST = 6000
_PAPER = 248
"""The grey of bare paper."""


class Shape(NamedTuple):
    shown: Image.Image
    """White where the picture shows."""
    under: Image.Image | None
    """Bare paper and its shadow, as grey with alpha."""


def cropped(width: float, height: float, ratio: float) -> Rect:
    across, down = (min(width, height * ratio), min(height, width / ratio)) if ratio else (width, height)
    return Rect((width - across) / 2, (height - down) / 2, across, down)


def shaped_raster(
    colours: Image.Image, alpha: Image.Image | None, address: PictureAddress, seed: int
) -> tuple[Image.Image, Image.Image]:
    """Its colours, in the mode that they came in, and its alpha channel."""
    x, y, width, height = cropped(*colours.size, address.ratio)
    box = int(x), int(y), int(x) + max(1, round(width)), int(y) + max(1, round(height))
    colours = colours.crop(box)
    shape = _shape(colours.width / colours.height, address, seed)
    shown = shape.shown.resize(colours.size, Image.Resampling.BILINEAR)
    if shape.under is None:
        return colours, ImageChops.multiply(shown, alpha.crop(box)) if alpha else shown
    grey, paper = (band.resize(colours.size, Image.Resampling.BILINEAR) for band in shape.under.split())
    colours = Image.composite(colours, grey.convert(colours.mode), shown)
    return colours, ImageChops.multiply(paper, alpha.crop(box)) if alpha else paper


def shaped_svg(svg: Element, address: PictureAddress, seed: int) -> bytes:
    """The drawing stays a drawing, under a mask."""
    width, height = canvas_size(svg)
    frame = cropped(width, height, address.ratio)
    shape = _shape(frame.width / frame.height, address, seed)
    size = {"width": f"{frame.width:g}", "height": f"{frame.height:g}"}
    own_size = size if "%" not in svg.get("width", "%") else {}
    outer = Element("svg", own_size, xmlns=NAMESPACE, viewBox=f"0 0 {frame.width:g} {frame.height:g}")
    mask = SubElement(outer, "mask", size, id=SHAPED_EDGE, maskUnits="userSpaceOnUse", x="0", y="0")
    for parent, picture in ((mask, shape.shown), (outer, shape.under)):
        if picture:
            SubElement(parent, "image", size, href=_data_url(picture), preserveAspectRatio="none")
    svg.attrib |= {"x": f"{-frame.x:g}", "y": f"{-frame.y:g}", "width": f"{width:g}", "height": f"{height:g}"}
    SubElement(outer, "g", mask=f"url(#{SHAPED_EDGE})").append(svg)
    return ElementTree.tostring(outer, encoding="unicode").encode()


def _data_url(picture: Image.Image) -> str:
    saved = io.BytesIO()
    picture.save(saved, "PNG", compress_level=3)
    return encode_data_url("image/png", saved.getvalue())


def _shape(ratio: float, address: PictureAddress, seed: int) -> Shape:
    """A long, thin picture has the edges of a smaller one, so that they do not meet in its middle."""
    longer = max(ratio, 1 / ratio)
    shorter_side = min(_UNIT / min(longer**0.5, 1.5), _LONGEST / longer)
    unit = max(8, shorter_side * min(longer**0.5, 1.5))
    width, height = (max(8, round(shorter_side * max(1, each))) for each in (ratio, 1 / ratio))
    layers = [np.ones((height, width), np.float32) for _ in ("picture", "paper", "shadow")]
    has_paper = False
    for turns, name in enumerate(EDGES):
        if name in address.edges:
            is_side = name in ("left", "right")
            strip = Strip(height if is_side else width, unit, is_side, np.random.default_rng([seed, turns]))
            edge = _MASKS[address.mask](strip)
            has_paper = edge.paper is not None
            for layer, field in zip(layers, edge, strict=True):
                if field is not None:
                    _apply(np.rot90(layer, turns), field)
    return Shape(_grey(layers[0]), _bare_paper(*layers[1:]) if has_paper else None)


def _apply(layer: Field, field: Field) -> None:
    layer[: len(field)] *= field[: len(layer)]


def _bare_paper(paper: Field, shadow: Field) -> Image.Image:
    alpha = paper + (1 - paper) * shadow * torn.SHADOW
    return Image.merge("LA", (_grey(paper / np.maximum(alpha, 0.004) * (_PAPER / 255)), _grey(alpha)))


def _grey(field: Field) -> Image.Image:
    return Image.fromarray((field * 255 + 0.5).astype(np.uint8))
