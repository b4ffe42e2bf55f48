"""Draws rivers, ridges, crevasses and walls, and the ways over them. A hex's side is 50 long."""

import math
from collections.abc import Collection, Sequence
from itertools import pairwise
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point, between, heading, moved
from dicepress.maps.drawing.pen import shape, solid, stroke
from dicepress.maps.hexmap.scenery import WATER
from dicepress.model.maps import Course

Layers = tuple[str, str]
"""What goes under every line, and what goes over. So rivers join without a seam."""


def course(kind: Course, points: Sequence[Point], gaps: Collection[int], weight: float) -> Layers:
    """`gaps` are the indexes of the sides that have a crossing, and `weight` thickens every stroke."""
    rng = Random(svg.line(points))
    sides = list(pairwise(points))
    marks = "".join(
        svg.placed(
            _CROSSINGS[kind == "river"],
            between(a, b),
            weight**0.5,
            math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])),
        )
        for a, b in (sides[index] for index in sorted(gaps))
    )
    if kind == "river":
        banks, water = _river(points, weight, rng)
        return banks, water + marks
    stretches = [[points[0]]]
    for index, (a, b) in enumerate(sides):
        if index in gaps:
            stretches[-1].append(between(a, b, 0.2))
            stretches.append([between(a, b, 0.8)])
        stretches[-1].append(b)
    data = "".join(map(svg.line, stretches))
    casing = svg.path(data, stroke=svg.PAPER, stroke_width=10 * weight)
    if kind == "crevasse":
        return casing, "".join(_crack(stretch, weight, rng) for stretch in stretches) + marks
    if kind == "wall":
        teeth = svg.path(data, stroke_width=7 * weight, stroke_dasharray="5 5", stroke_linecap="butt")
        return casing, stroke(data, 3 * weight) + teeth + marks
    return casing, stroke(data, 6.5 * weight) + marks


_CROSSINGS = (
    solid("M-12-11H12V11H-12Z", svg.PAPER) + stroke("M-12-12Q-3 0-12 12M12-12Q3 0 12 12", 2.6),
    solid("M-5-10H5V10H-5Z", svg.PAPER) + stroke("M-8-13L-5-9V9L-8 13M8-13L5-9V9L8 13", 2.2),
)
"""A gap, and a way over water."""


def _river(points: Sequence[Point], weight: float, rng: Random) -> Layers:
    """It wanders a little from the hexes' sides, and widens from its source."""
    bends = [points[0]]
    for a, b in pairwise(points):
        sway = rng.choice((-1, 1)) * rng.uniform(1.5, 4)
        bends += [
            moved(between(a, b, 1 / 3), heading(a, b), 0, sway),
            moved(between(a, b, 2 / 3), heading(a, b), 0, -sway),
            b,
        ]
    joints = [bends[0], *(between(a, b) for a, b in pairwise(bends[1:-1])), bends[-1]]
    banks, water = [], []
    for first in range(0, len(joints) - 1, 2):
        steps = range(first, min(first + 2, len(joints) - 1))
        data = f"M{svg.pair(joints[first])}" + "".join(
            f"Q{svg.pair(bends[at + 1])} {svg.pair(joints[at + 1])}" for at in steps
        )
        width = min(6.5, 1 + first * 0.4) * weight
        banks.append(stroke(data, width + 2.4 * weight))
        water.append(svg.path(data, stroke=WATER, stroke_width=width))
    return "".join(banks), "".join(water)


def _crack(points: Sequence[Point], weight: float, rng: Random) -> str:
    """A slit between two rough lips, with strokes from one to the other."""
    spine = [(between(a, b, step / 11), heading(a, b)) for a, b in pairwise(points) for step in range(11)][1:]
    widths = [weight * min(4.2, 1.3 * (1 + min(at, len(spine) - 1 - at))) for at in range(len(spine))]
    left, right = (
        [
            moved(at, way, 0, side * width * rng.uniform(0.7, 1.15))
            for (at, way), width in zip(spine, widths, strict=True)
        ]
        for side in (1, -1)
    )
    outline = svg.line([points[0], *left, points[-1], *right[::-1]], closed=True)
    return shape(outline, pen=1.7 * weight) + stroke(
        "".join(map(svg.line, zip(left, right, strict=True))), 1.5 * weight
    )


def swatch(kind: Course, *, crossing: bool) -> str:
    return svg.placed("".join(course(kind, [(-25, 0), (25, 0)], [0] * crossing, 1)), (0, 0), 0.4)
