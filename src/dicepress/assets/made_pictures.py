"""Makes the picture that a `PictureAddress` asks for, out of its file."""

from dicepress.assets import pdf_pages, rasters
from dicepress.assets.decoding import is_surely_opaque, raster_size, scale_within, scaled_size
from dicepress.assets.raster_files import RasterFile
from dicepress.assets.svg.cleaning import parse_svg
from dicepress.model.picture_address import PictureAddress


def made_picture(data: RasterFile, address: PictureAddress, seed: int, *, is_blank: bool = False) -> bytes:
    """A PNG or an SVG, or empty if the file is damaged. A blank raster has only its size and its outline."""
    if address.mask and isinstance(data, bytes) and (svg := parse_svg(data)) is not None:
        from dicepress.assets.masks.shaping import shaped_svg

        return shaped_svg(svg, address, seed)
    if not (found := _colours_and_alpha(data, address.page, is_blank=is_blank)):
        return b""
    colours, alpha, profile = found
    if address.mask:
        from dicepress.assets.masks.shaping import shaped_raster

        colours, alpha = shaped_raster(colours, alpha, address, seed)
    return rasters.as_png(colours, alpha, profile)


def _colours_and_alpha(data: RasterFile, page: int | None, *, is_blank: bool) -> rasters.Channels | None:
    from PIL import Image

    if page is not None and isinstance(data, bytes) and pdf_pages.is_pdf(data):
        from pypdfium2 import PdfiumError

        try:
            if is_blank:
                return rasters.Channels(Image.new("L", pdf_pages.page_pixels(data, page)))
            return rasters.Channels(pdf_pages.painted_page(data, page))
        except PdfiumError:
            return None
    scale = scale_within(data, rasters.MOST_REWORKED)
    if is_blank and is_surely_opaque(data) and (size := raster_size(data)):
        return rasters.Channels(Image.new("L", scaled_size(size, scale)))
    found = rasters.colours_and_alpha(data, scale)
    return rasters.Channels(Image.new("L", found.colours.size), found.alpha) if found and is_blank else found
