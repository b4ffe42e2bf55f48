"""Converts the gradients stored in a PDF."""

import numpy as np
import pikepdf
from pikepdf import Name
from PIL import Image

from dicepress.press.colour.palette import MODES, SPACES, Palette
from dicepress.press.content_stream import colour_model
from dicepress.press.geometry import number, numbers

_SAMPLES = 64


def convert_gradient(
    pdf: pikepdf.Pdf, shading: pikepdf.Object, resources: pikepdf.Object, palette: Palette
) -> None:
    """Converts colours all along the gradient, since a blend of its converted ends would differ."""
    model = colour_model(shading.ColorSpace, resources)
    if model not in ("rgb", "cmyk") or model == palette.model == "rgb":
        return

    def converted(function: pikepdf.Object) -> pikepdf.Object:
        if "/Functions" in function:
            function.Functions = [converted(part) for part in function.Functions.as_list()]
            return function
        domain = numbers(function.Domain)
        start, end = np.array(numbers(function.C0)), np.array(numbers(function.C1))
        along = np.linspace(0, 1, _SAMPLES)[:, None] ** number(function.N, 1)
        levels = np.rint(255 * np.clip(start + along * (end - start), 0, 1)).astype(np.uint8)
        blend = palette.picture(Image.frombytes(MODES[model], (_SAMPLES, 1), levels.tobytes()))
        limits = [0, 1] * len(blend.getbands())
        keys = {"FunctionType": 0, "Domain": domain, "Range": limits, "Size": [_SAMPLES], "BitsPerSample": 8}
        return pdf.make_stream(blend.tobytes(), **keys)

    shading.Function = converted(shading.Function)
    shading.ColorSpace = Name(SPACES[palette.model])
