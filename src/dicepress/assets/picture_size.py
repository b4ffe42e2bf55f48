"""The width and height of a picture, from its header."""

from dicepress.assets.decoding import raster_size
from dicepress.assets.pdf_pages import is_pdf, page_pixels
from dicepress.assets.svg.cleaning import parse_svg
from dicepress.assets.svg.lengths import canvas_size


def picture_size(data: bytes, page: int | None) -> tuple[float, float] | None:
    """In pixels, and upright. `page` is that of a PDF. None if it is no picture."""
    if page and is_pdf(data):
        return page_pixels(data, page)
    svg = parse_svg(data)
    return raster_size(data) if svg is None else canvas_size(svg)
