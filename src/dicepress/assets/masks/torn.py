"""The picture is on paper that was torn by hand, which bares a rim of white fibres."""

import math

import numpy as np
from PIL import Image, ImageDraw

from dicepress.assets.masks.strips import Edge, Field, Strip, ramp

SHADOW = 0.3
"""How dark the shadow is, by which the white rim shows on a white page."""
_DEEPEST = 0.1
_FIBRES = 700
"""Along an edge of one unit."""


def edge(strip: Strip) -> Edge:
    depth = strip.depths(_DEEPEST)
    rows, pixel = len(depth), 1 / strip.unit
    wander = 0.013 * strip.noise(1, 0.3, octaves=3) + 0.0036 * strip.noise(1, 0.04, octaves=4, gain=0.6)
    tear = np.clip(0.033 + wander, 0.01, 0.06)
    rim = 0.002 + 0.017 * ramp(strip.noise(1, 0.16, octaves=3), -0.8, 1.1)
    rim += 0.0026 * strip.noise(1, 0.022, octaves=4, gain=0.65)
    within_paper = depth - tear + 0.0011 * strip.noise(rows, 0.004, octaves=2, gain=0.8)
    within_ink = depth - tear - np.maximum(rim, 0.001) + 0.0017 * strip.noise(rows, 0.005, 0.003, 3, 0.8)
    paper = np.maximum(ramp(within_paper, -pixel, 0.0012), _fibres(strip, tear[0], rows))
    picture = ramp(within_ink, -pixel, 0.0012) * paper * (1 - 0.8 * _fibres(strip, (tear + rim)[0], rows))
    return Edge(picture, paper, ramp(depth - tear, -0.007, 0.004))


def _fibres(strip: Strip, line: Field, rows: int) -> Field:
    """Short hairs that lie across a line of depths. They are drawn at twice the size, to be smooth."""
    hairs = Image.new("L", (2 * strip.length, 2 * rows))
    pen, scale = ImageDraw.Draw(hairs), 2 * strip.unit
    for place, turn, reach, tone in strip.random.random((round(_FIBRES * strip.length / strip.unit), 4)):
        x, y = 2 * place * strip.length, scale * line[int(place * strip.length)]
        across, down = (scale * 0.0042 * reach**2 * part(math.pi * turn) for part in (math.cos, math.sin))
        pen.line(
            (x - across, y - down, x + across, y + down), int(130 + 125 * tone), max(1, round(scale / 2400))
        )
    return np.asarray(hairs.reduce(2), np.float32) / 255
