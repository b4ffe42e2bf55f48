"""What each colour and picture becomes in an edition."""

from typing import Literal

import numpy as np
from PIL import Image, ImageCms

from dicepress.assets.cache import Cache
from dicepress.press.colour.profile import Profile
from dicepress.press.colour.separation import Separator
from dicepress.press.content_stream import Colour
from dicepress.themes.contrast import WHITE, contrast

Model = Literal["grey", "rgb", "cmyk"]

MODES = {"grey": "L", "rgb": "RGB", "cmyk": "CMYK", "lab": "LAB"}
SPACES = {"grey": "/DeviceGray", "rgb": "/DeviceRGB", "cmyk": "/DeviceCMYK"}
SOLID = Colour("grey", (0.0,))
_DARK = 72
"""Text darker than this, out of 255, is solid black when in one ink: a screen would fray its edges."""
_STRONG = 3.0
"""A colour with this contrast against white is strong. One with less is pale on purpose."""
_MOST_CHROMA_OF_GREY = 24


class Palette:
    """Converts to `model`, leaving grey as it is. CMYK needs a profile; `ink` is its limit in per cent."""

    def __init__(
        self,
        model: Model,
        profile: Profile | None = None,
        ink: int = 0,
        black_text: float = 0,
        cache: Cache | None = None,
    ):
        self.model = model
        self.ink = ink or 400
        self._black_text = black_text
        self._separator = Separator(profile) if profile and model == "cmyk" else None
        self.press = profile.data if profile and model == "cmyk" else b""
        """The profile of its four inks, if it has them."""
        self.cache = cache or Cache(None)
        """For the pictures that are converted."""
        self.key = self.cache.key(model, self.press, str(self.ink))
        """Palettes with the same key convert pictures alike."""
        self._known: dict[tuple[Colour, bool | None], Colour] = {}

    def colour(self, colour: Colour, text_size: float | None = None) -> Colour:
        """The colour of a shape, or of text of that size."""
        if colour.pattern is not None or colour.model not in MODES:
            return colour
        key = colour, None if text_size is None else text_size <= self._black_text + 0.05
        if key not in self._known:
            swatch = _swatch(colour)
            converted = self.picture(swatch) if key[1] is None else self._lettering(swatch, small=key[1])
            model = "grey" if converted.mode == "L" else self.model
            self._known[key] = Colour(model, tuple(level / 255 for level in converted.tobytes()))
        return self._known[key]

    def weakens(self, colour: Colour, text_size: float) -> bool:
        """Whether such text has a strong colour, of which one ink would leave only a mid grey."""
        if text_size > self._black_text + 0.05 or colour.pattern is not None or colour.model != "rgb":
            return False
        is_grey = 255 * (max(colour.values) - min(colour.values)) <= _MOST_CHROMA_OF_GREY
        return (
            not is_grey
            and contrast(colour.values, WHITE) >= _STRONG
            and self.colour(colour, text_size) != SOLID
        )

    def picture(self, picture: Image.Image, *, photograph: bool = False, spare: int = 0) -> Image.Image:
        """The picture in this palette's colours. `spare` lowers the ink limit by that many per cent."""
        if picture.mode == "L":
            return picture
        if self._separator:
            return self._separator.separate(picture, self.ink - spare, photograph=photograph)
        return picture.convert(MODES[self.model])

    def forget(self) -> None:
        """Frees the memory that converting large pictures has taken."""
        if self._separator:
            self._separator.forget()

    def _lettering(self, swatch: Image.Image, *, small: bool) -> Image.Image:
        """The colour of text. Black, grey and what the printer calls small are in black ink alone."""
        levels = np.asarray(swatch.convert("RGB"))
        grey = swatch.convert("L")
        dark = grey.tobytes()[0] < _DARK
        if not small and self.model != "grey" and np.ptp(levels) > (_MOST_CHROMA_OF_GREY if dark else 4):
            return self.picture(swatch)
        return Image.new("L", (1, 1), 0) if dark else grey


def _swatch(colour: Colour) -> Image.Image:
    """The colour as one pixel of grey, RGB or CMYK."""
    if colour.model != "lab":
        levels = bytes(round(255 * min(max(value, 0), 1)) for value in colour.values)
        return Image.frombytes(MODES[colour.model], (1, 1), levels.ljust(4, b"\0"))
    lightness, a, b = colour.values
    pixel = round(lightness * 2.55), round(a) + 128, round(b) + 128
    lab = Image.merge("LAB", [Image.new("L", (1, 1), min(max(level, 0), 255)) for level in pixel])
    profiles = ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(*profiles, "LAB", "RGB").apply(lab)
