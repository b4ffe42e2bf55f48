"""Finds where one of WeasyPrint's pictures is transparent."""

import io
from typing import Any

import pydyf
from PIL import Image
from weasyprint.images import RasterImage
from weasyprint.pdf import _reference_resources
from weasyprint.pdf.stream import Stream

from dicepress.assets.layout_stand_ins import opacity_sample

_LONGEST_SIDE = 600
"""In pixels. An outline needs no more."""
_CUT_OFF = 0.14
"""The share of an edge that is opaque where a picture has been cut off, and does not merely touch it."""


def opacity_of(picture: Any) -> Image.Image:
    """A small grey picture, which is white where this one is opaque."""
    if not hasattr(picture, "opacity"):
        picture.opacity = _of_raster(picture) if isinstance(picture, RasterImage) else _of_drawing(picture)
    opacity: Image.Image = picture.opacity
    return opacity


def is_cut_out(picture: Any) -> bool:
    """Whether it is transparent anywhere."""
    return any(opacity_of(picture).histogram()[:128])


def edges_reached(picture: Any) -> set[str]:
    """Those along which a good part of it is opaque, as where a landscape or a bust is cut off."""
    opacity = opacity_of(picture)
    width, height = opacity.size
    lines = {
        "top": (0, 0, width, 1),
        "right": (width - 1, 0, width, height),
        "bottom": (0, height - 1, width, height),
        "left": (0, 0, 1, height),
    }
    cuts = {edge: opacity.crop(line).tobytes() for edge, line in lines.items()}
    return {edge for edge, levels in cuts.items() if _is_cut_off(levels)}


def _is_cut_off(levels: bytes) -> bool:
    """A strip of ground that runs into a corner is, though it takes little of the edge."""
    strip = 1 + len(levels) // 100
    is_opaque = [level >= 128 for level in levels]
    return sum(is_opaque) > _CUT_OFF * len(levels) or all(is_opaque[:strip]) or all(is_opaque[-strip:])


def _of_raster(picture: Any) -> Image.Image:
    return opacity_sample(picture.image_data.data, _LONGEST_SIDE)


class _Shadow:
    """Stands for a raster picture within a drawing: black, and as opaque as the picture is."""

    def __init__(self, picture: Any) -> None:
        self._alpha = opacity_of(picture)

    def get_x_object(self, *_: Any) -> Any:
        about = {"Subtype": "/Image", "ColorSpace": "/DeviceGray", "BitsPerComponent": 8}
        mask = pydyf.Stream(
            [self._alpha.tobytes()], {**about, "Width": self._alpha.width, "Height": self._alpha.height}
        )
        return pydyf.Stream([b"\0"], {**about, "Width": 1, "Height": 1, "SMask": mask})


def _of_drawing(picture: Any) -> Image.Image:
    """An SVG is drawn on a page of its own, which pdfium paints."""
    import pypdfium2

    ratio = picture.get_intrinsic_size(1, 16)[2] or 1
    width, height = max(1, _LONGEST_SIDE * min(1, ratio)), max(1, _LONGEST_SIDE / max(1, ratio))
    page = pypdfium2.PdfDocument(_as_pdf(picture, width, height))[0]
    painted: Image.Image = page.render(fill_color=(0, 0, 0, 0)).to_pil()
    return painted.getchannel("A").crop((0, 0, int(width), int(height)))


def _as_pdf(picture: Any, width: float, height: float) -> bytes:
    pdf, page = pydyf.PDF(), (0, 0, width, height)
    kinds = ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")
    resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in kinds} | {"Font": None})
    rasters: dict[str, dict[str, Any]] = {}
    stream = Stream({}, page, resources, rasters, None, {}, None)
    stream.transform(d=-1, f=height)
    picture.draw(stream, width, height, None)
    for raster in rasters.values():
        raster["image"] = _Shadow(raster["image"])
    pdf.add_object(stream)
    about = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": pydyf.Array(page)}
    held = _reference_resources(pdf, resources, rasters, pydyf.Dictionary(), {})
    pdf.add_page(pydyf.Dictionary({**about, "Contents": stream.reference, "Resources": held}))
    written = io.BytesIO()
    pdf.write(written)
    return written.getvalue()
