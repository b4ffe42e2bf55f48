"""Separates RGB into four inks, with greys in black ink alone and no pixel past the ink limit."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms

from dicepress.press.colour.profile import Profile

Inks = NDArray[np.float32]

_STRIP = 250_000
"""The pixels worked on at once, which bounds the memory that a large picture takes."""
COLOURFUL = 48
"""The chroma, out of 255, from which a colour is wholly the profile's."""


class Separator:
    def __init__(self, profile: Profile) -> None:
        screen, press = ImageCms.createProfile("sRGB"), ImageCms.ImageCmsProfile(io.BytesIO(profile.data))
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._transform = ImageCms.buildTransform(screen, press, "RGB", "CMYK", intent, flags=flags)
        ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
        self._mixed_greys = self._by_profile(ramp.convert("RGB"))[0]
        tints = Image.merge("CMYK", [*[Image.new("L", ramp.size)] * 3, ramp])
        printed = ImageCms.buildTransform(press, screen, "CMYK", "RGB", intent, flags=flags).apply(tints)
        self._black_greys = _black_greys(np.asarray(printed.convert("L"), np.float32)[0])
        self._tables: dict[tuple[int, bool], tuple[NDArray[np.uint32], NDArray[np.bool_]]] = {}

    def separate(self, picture: Image.Image, limit: int, *, photograph: bool = False) -> Image.Image:
        """`picture` is RGB or CMYK, and `limit` in per cent. A photograph keeps the depth of mixed greys."""
        result = Image.new("CMYK", picture.size)
        rows = max(1, _STRIP // picture.width)
        is_large = picture.mode == "RGB" and picture.width * picture.height > _STRIP
        separated = self._by_table if is_large else self._separated
        for top in range(0, picture.height, rows):
            strip = picture.crop((0, top, picture.width, min(top + rows, picture.height)))
            levels = separated(strip, limit, photograph)
            result.paste(Image.frombytes("CMYK", strip.size, levels.tobytes()), (0, top))
        return result

    def forget(self) -> None:
        """Frees the tables of colours."""
        self._tables.clear()

    def _separated(self, picture: Image.Image, limit: int, photograph: bool) -> NDArray[np.uint8]:
        if picture.mode == "CMYK":
            inks = np.asarray(picture, np.float32)
        else:
            inks = self._by_profile(picture) if photograph else self._with_black_greys(picture)
        return limited(inks, limit * 2.55).astype(np.uint8)

    def _by_table(self, picture: Image.Image, limit: int, photograph: bool) -> NDArray[np.uint32]:
        """The same, but each colour is worked out only once in a book. A pixel's four inks are one number."""
        if (limit, photograph) not in self._tables:
            self._tables[limit, photograph] = np.zeros(1 << 24, "<u4"), np.zeros(1 << 24, np.bool_)
        table, is_known = self._tables[limit, photograph]
        colours = np.frombuffer(picture.tobytes("raw", "RGBX"), "<u4") & 0xFFFFFF
        if len(new := np.unique(colours[~is_known.take(colours)]).astype("<u4")):
            swatches = Image.frombytes("RGB", (len(new), 1), new.tobytes(), "raw", "RGBX")
            table[new] = np.frombuffer(self._separated(swatches, limit, photograph).tobytes(), "<u4")
            is_known[new] = True
        return np.asarray(table.take(colours))

    def _by_profile(self, picture: Image.Image) -> Inks:
        return np.asarray(self._transform.apply(picture), np.float32)

    def _with_black_greys(self, picture: Image.Image) -> Inks:
        """Replaces the grey in each colour with black ink, more so in dull colours, so that no edge shows."""
        red, green, blue = (np.asarray(band) for band in picture.split())
        chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
        grey = np.asarray(picture.convert("L"))
        inks: Inks = self._black_greys[grey]
        tinted = chroma > 0
        if tinted.any():
            black, levels, strength = inks[tinted], grey[tinted], chroma[tinted].astype(np.float32)
            dullness = np.clip(1 - strength / COLOURFUL, 0, 1)[:, None]
            mixed = self._by_profile(picture)[tinted] + dullness * (black - self._mixed_greys[levels])
            # The eye takes a faintly tinted black for black, and a thin line is sharper in one ink.
            faintest_visible = 14 * (1 - levels / np.float32(255)) ** 2
            seen = np.clip((strength - faintest_visible) / (1 + faintest_visible), 0, 1)[:, None]
            inks[tinted] = np.rint(np.clip(black + seen * (mixed - black), 0, 255))
        return inks


def total_ink(inks: NDArray[np.uint8]) -> NDArray[np.uint16]:
    """The sum of each pixel's four inks."""
    return np.asarray(inks[..., 0].astype(np.uint16) + inks[..., 1] + inks[..., 2] + inks[..., 3], np.uint16)


def _black_greys(printed: NDArray[np.float32]) -> Inks:
    """The tint of black that matches each grey, given how each tint prints. Shadows ease into solid black."""
    greys = np.arange(256)
    wanted = greys + printed[-1] * (1 - greys / 255) ** 3
    inks = np.zeros((256, 4), np.float32)
    inks[:, 3] = np.rint(np.interp(wanted, np.sort(printed), greys[::-1]))
    inks[0, 3], inks[-1, 3] = 255, 0
    return inks


def limited(inks: Inks, most: float | Inks) -> Inks:
    """Brings a colour within the ink limit by replacing the inks that only darken its hue with black."""
    over = inks[..., 0] + inks[..., 1] + inks[..., 2] + inks[..., 3] > most
    if over.any():
        heavy, most = inks[over], most[over] if isinstance(most, np.ndarray) else most
        colours, black = heavy[:, :3], heavy[:, 3]
        excess, weakest = heavy.sum(axis=1) - most, colours.min(axis=1)
        gained = np.minimum(np.minimum(excess, weakest) / 2, 255 - black)
        black += gained
        shares = (256 - colours + weakest[:, None]) ** 3
        colours -= np.minimum(shares * ((excess + gained) / shares.sum(axis=1))[:, None], colours)
        colours *= np.clip((most - black) / np.maximum(colours.sum(axis=1), 1), 0, 1)[:, None]
        inks[over] = heavy
    return inks
