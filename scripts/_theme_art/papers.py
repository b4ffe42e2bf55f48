"""The page backgrounds of `tome` and `grim`. They are square, and are stretched to the page."""

import io
from random import Random

import numpy as np
from _theme_art.shapes import curve, polar
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

Field = NDArray[np.floating]

PRINTED = 3600
"""Pixels: 300 dpi along the longer side of A4 or Letter, with the bleed."""
DRAWN = 1800
_DOWN, _ACROSS = np.mgrid[0:DRAWN, 0:DRAWN] / DRAWN


def parchments() -> dict[str, bytes]:
    left, right = _parchment(1).transpose(Image.Transpose.FLIP_LEFT_RIGHT), _parchment(2)
    middle = right.crop((150, 150, DRAWN - 150, DRAWN - 150))
    return {
        "paper-left.jpg": _jpeg(left, PRINTED, 50),
        "paper-right.jpg": _jpeg(right, PRINTED, 50),
        "paper-site.jpg": _jpeg(middle, 1100, 75),
    }


def inked_papers() -> dict[str, bytes]:
    left, right = _inked_paper(3).transpose(Image.Transpose.FLIP_LEFT_RIGHT), _inked_paper(8)
    return {"paper-left.jpg": _jpeg(left, PRINTED, 45), "paper-right.jpg": _jpeg(right, PRINTED, 45)}


def _parchment(seed: int) -> Image.Image:
    """A right-hand page: mottled, and browned towards its three open edges."""
    chance = np.random.default_rng(seed)
    clouds, mottle, grain = (_noise(chance, slope) for slope in (1.5, 1.05, 0.35))
    edge = np.exp(-_from_open_edges(0) / 0.028) * (0.36 + 0.07 * clouds + 0.045 * mottle)
    glow = 0.13 * np.exp(-_from_open_edges(0) / 0.12) + 0.1 * np.exp(-_ACROSS / 0.03)
    tide = _noise(chance, 1.7) + 9 * np.exp(-_from_open_edges(0) / 0.06) / 4 - 1.9
    stains = (tide > 0) * (0.025 + 0.06 * np.exp(-np.abs(tide) / 0.05))
    age = 0.15 + 0.028 * clouds + 0.022 * mottle + 0.014 * grain + edge + glow + stains + 0.09 * _fibres(seed)
    ramp = {0: (253, 248, 233), 0.2: (245, 233, 204), 0.5: (226, 200, 150), 1: (168, 120, 66)}
    channels = [np.interp(age, list(ramp), levels) for levels in zip(*ramp.values(), strict=True)]
    return Image.fromarray(np.dstack(channels).round().astype(np.uint8))


def _inked_paper(seed: int) -> Image.Image:
    """A right-hand page: ink has soaked in from its open edges, in washes that each dried to a dark line."""
    chance = np.random.default_rng(seed)
    distance, grain = _from_open_edges(0.012), _noise(chance, 0.45)
    light = 0.985 - 0.007 * _noise(chance, 1.2) - 0.004 * grain - 0.1 * np.exp(-distance / 0.045)
    for reach, wander, tone in ((0.055, 0.012, 0.06), (0.041, 0.008, 0.16), (0.033, 0.0055, 0.36)):
        depth = reach + wander * _noise(chance, 1.5) - distance
        wash = tone * (0.75 + 0.16 * _noise(chance, 1.1) + 0.7 * np.exp(-np.abs(depth) / 0.0016))
        light *= 1 - np.clip(depth / 0.0006, 0, 1) * wash
    solid = 0.0275 + 0.0042 * _noise(chance, 1.3) + 0.0013 * grain - distance
    light *= 1 - 0.97 * np.clip(solid / 0.0005, 0, 1)
    return Image.fromarray((255 * np.clip(light, 0, 1)).round().astype(np.uint8))


def _from_open_edges(spare_at_top: float) -> Field:
    """The distance to the top, the foot or the outer edge, with rounded corners."""
    distances = (1 - _ACROSS, (1 - _DOWN) * 1.15, _DOWN * 1.3 + spare_at_top)
    return np.asarray(-0.012 * np.log(sum(np.exp(-each / 0.012) for each in distances)))


def _noise(chance: np.random.Generator, slope: float) -> Field:
    """With a mean of 0 and a deviation of 1. The steeper the slope of its spectrum, the smoother it is."""
    frequency = np.hypot(np.fft.fftfreq(DRAWN)[:, None], np.fft.rfftfreq(DRAWN)) * DRAWN
    spectrum = np.fft.rfft2(chance.normal(size=(DRAWN, DRAWN))) / np.hypot(frequency, 5) ** slope
    field = np.fft.irfft2(spectrum)
    return np.asarray((field - field.mean()) / field.std())


def _fibres(seed: int) -> Field:
    chance, picture = Random(seed), Image.new("L", (DRAWN, DRAWN))
    pen = ImageDraw.Draw(picture)
    for _ in range(1100):
        start = complex(chance.uniform(0, DRAWN), chance.uniform(0, DRAWN))
        control, end = (start + polar(chance.uniform(4, 20), chance.uniform(0, 360)) for _ in range(2))
        pen.line([(point.real, point.imag) for point in curve(start, control, end)], chance.randint(90, 255))
    return np.asarray(picture.filter(ImageFilter.GaussianBlur(0.5))) / 255


def _jpeg(picture: Image.Image, side: int, quality: int) -> bytes:
    file = io.BytesIO()
    picture.resize((side, side), Image.Resampling.BICUBIC).save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()
