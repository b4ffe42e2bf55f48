"""Finds where two pictures of a page differ by more than two renderers would."""

import numpy
from baselines.drawing import DPI
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageChops, ImageFilter

# Each limit is in levels out of 255. Between pdfium, pdfium without smoothing, and Poppler, the same PDF
# differs by up to 45 over 3 x 3 pixels, by up to 7 over 25 x 25, and not at all where its colour is flat.
_SHAPE_LIMIT = 56
_SHADE_LIMIT = 9
_FLAT_COLOUR_LIMIT = 2


def changed_pixels(before, after):
    """A mask that is white where a shape moved, the text's shade changed, or a flat colour did."""
    if before.size != after.size:
        return Image.new("L", after.size, 255)
    moved = _difference(before, after, radius=1) > _SHAPE_LIMIT
    shaded = _difference(before, after, radius=12) > _SHADE_LIMIT
    recoloured = _is_flat(before) & _is_flat(after) & (_difference(before, after) > _FLAT_COLOUR_LIMIT)
    return Image.fromarray(moved | shaded | recoloured).convert("L")


def place_of(mask):
    """Where the changes lie, in words. Empty if there are none."""
    if not mask.getbbox():
        return ""
    left, top, right, bottom = (round(edge * 25.4 / DPI) for edge in mask.getbbox())
    return f"{top} to {bottom} mm from the top, {left} to {right} mm from the left"


def side_by_side(before, after, mask):
    """Before, after, and a pale copy of after with the changes in red."""
    pale = Image.blend(after.convert("L").convert("RGB"), Image.new("RGB", after.size, "white"), 0.6)
    marked = Image.composite(ImageChops.multiply(pale, Image.new("RGB", after.size, "#f44")), pale, mask)
    width, height = max(before.width, after.width) + 8, max(before.height, after.height)
    sheet = Image.new("RGB", (3 * width - 8, height), "grey")
    for place, picture in enumerate((before, after, marked)):
        sheet.paste(picture, (place * width, 0))
    return sheet


def _difference(before, after, radius=0):
    """Of the mean colours within `radius` of each pixel, in the channel that differs most."""
    blurred = (picture.filter(ImageFilter.BoxBlur(radius)) for picture in (before, after))
    return numpy.asarray(ImageChops.difference(*blurred)).max(axis=2)


def _is_flat(picture):
    """Whether each pixel is of one shade with all those within two pixels of it."""
    shades = numpy.asarray(picture.convert("L"))
    around = sliding_window_view(numpy.pad(shades, 2, "edge"), shades.shape)
    return (around == shades).all(axis=(0, 1))
