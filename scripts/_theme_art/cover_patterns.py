"""The patterns on the covers of `classic`, `zine` and `plain`."""

import math
from random import Random

from _theme_art.shapes import disc, polar, steps
from _theme_art.svg import circle, drawing, fill, lines


def engraved_rosette() -> dict[str, bytes]:
    """Waves that cross in two rings, as on a banknote."""
    cream, waves = "#e9d5a6", []
    for middle, swing, lobes, count in ((410, 68, 15, 6), (305, 24, 30, 3)):
        for n in range(count):
            radii = ((middle + swing * math.sin(math.tau * (lobes * t + n / count)), t) for t in steps(330))
            waves.append(lines(cream, 1.7, [[polar(radius, 360 * t) for radius, t in radii]]))
    rings = [circle(0j, radius, edge=cream, width=width) for radius, width in ((492, 5), (335, 2), (272, 5))]
    return {"rosette.svg": drawing((-500, -500, 1000, 1000), *waves, *rings)}


def halftone_burst() -> dict[str, bytes]:
    """Dots that shrink outwards from a clear middle."""
    grid = (complex(x, y) * polar(24, 45) for x in range(-21, 22) for y in range(-21, 22))
    dots = [disc(at, 13.5 * (500 - abs(at)) / 230, 8) for at in grid if 200 < abs(at) < 480]
    return {
        "burst.svg": drawing(
            (-500, -500, 1000, 1000), fill("#000000", dots), circle(0j, 290, "#ffffff", "#000000", 14)
        )
    }


def hex_field() -> dict[str, bytes]:
    """A grid of hexes with a ragged upper edge, a few of them filled."""
    chance, outlines, filled = Random(4), [], []
    for column in range(41):
        for row in range(8):
            centre = complex(2400 - 60 * column, 520 - 69.28 * (row + column % 2 / 2))
            if row < 7 - column * 0.3 + chance.uniform(-1.5, 0.5) or row < 2:
                outlines.append([*(hexagon := disc(centre, 40, 6)), hexagon[0]])
                filled += [disc(centre, 32, 6)] if chance.random() < 0.16 else []
    return {"hexes.svg": drawing((0, 0, 2400, 520), lines("#ffffff", 1.6, outlines), fill("#ffffff", filled))}
