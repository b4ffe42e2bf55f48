"""The rock round the walls: small patches of parallel strokes, each at an angle to its neighbours."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Point, between, chords

Patch = tuple[int, int]
"""A hexagon of a honeycomb, by its two axes."""

_CORNERS = ((1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2), (2, -1))
"""In thirds of those axes."""
_RISE = math.sqrt(3) / 2


def hatching(walls: Iterable[Sequence[Point]], pitch: float, pen: float) -> str:
    """Patches `pitch` wide along some lines. It depends only on them, so it gives no secret away."""
    patches = {_patch_at(point, pitch) for wall in walls for point in _beside(wall, pitch * 0.42)}
    strokes = []
    for q, r in sorted(patches):
        x, y = (q + r / 2) * pitch, r * _RISE * pitch
        for (ax, ay), (bx, by) in _strokes(q % 12, r % 12):
            start = f"M{round(x + ax * pitch)} {round(y + ay * pitch)}"
            strokes.append(f"{start}l{round((bx - ax) * pitch)} {round((by - ay) * pitch)}")
    return svg.paths(strokes, stroke_width=pen)


def _beside(wall: Sequence[Point], reach: float) -> Iterator[Point]:
    """Points on a closed, clockwise line, and just outside it."""
    for a, b in zip(wall, [*wall[1:], wall[0]], strict=True):
        length = math.dist(a, b) or 1
        out_x, out_y = (b[1] - a[1]) / length * reach, (a[0] - b[0]) / length * reach
        steps = math.ceil(length / reach)
        for step in range(steps + 1):
            x, y = between(a, b, step / steps)
            yield x + out_x * 0.4, y + out_y * 0.4
            yield x + out_x * 1.3, y + out_y * 1.3


def _patch_at(point: Point, pitch: float) -> Patch:
    r = point[1] / pitch / _RISE
    q = point[0] / pitch - r / 2
    near_q, near_r = round(q), round(r)
    dq, dr = q - near_q, r - near_r
    if abs(dq) >= abs(dr):
        return near_q + round(dq + dr / 2), near_r
    return near_q, near_r + round(dr + dq / 2)


@cache
def _strokes(q: int, r: int) -> list[tuple[Point, Point]]:
    """The strokes of a patch 1 wide, about its middle. The pattern repeats every 12 patches."""
    outline = []
    for dq, dr in _CORNERS:
        wobble = Random(f"{(3 * q + dq) % 36} {(3 * r + dr) % 36}")
        x, y = (dq + dr / 2) / 3, dr * _RISE / 3
        outline.append((x + (wobble.random() - 0.5) * 0.3, y + (wobble.random() - 0.5) * 0.3))
    angle = math.pi * ((q - r) % 3 + 0.3 + 0.6 * Random(f"{q} {r}").random()) / 3
    found = chords(outline, (math.cos(angle), math.sin(angle)), (-0.39, -0.13, 0.13, 0.39))
    return [(a, b) for a, b in found if math.dist(a, b) > 0.2]
