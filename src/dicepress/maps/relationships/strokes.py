"""The frames round agents' names, and the lines between them."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box, Point, arc, between, heading, is_inside, moved
from dicepress.maps.drawing.pen import solid
from dicepress.model.maps import Outline, Stroke

MARGINS: Mapping[Outline, float] = {"box": 30, "oval": 48, "banner": 62, "hexagon": 58}
"""How much wider than its words each frame is."""
_DASHED: svg.Style = {"stroke_dasharray": "11 8", "stroke_linecap": "butt"}
_HEAD = 24


def _rim(shape: Outline, box: Box) -> list[Point]:
    left, top, right, bottom = box
    middle, radius = box.centre[1], min(42, box.height / 2)
    if shape == "oval":
        centres = box.grown(-radius).corners
        return [
            at
            for turn, centre in enumerate(centres)
            for at in arc(centre, radius, radius, 0.5 + turn / 4, 0.25, 8)
        ]
    if shape == "hexagon":
        return [
            (left, middle),
            (left + 22, top),
            (right - 22, top),
            (right, middle),
            (right - 22, bottom),
            (left + 22, bottom),
        ]
    if shape == "banner":
        return [
            (left, top),
            (right, top),
            (right - 16, middle),
            (right, bottom),
            (left, bottom),
            (left + 16, middle),
        ]
    return box.corners


def cartouche(shape: Outline, box: Box, *, secret: bool) -> str:
    rim = svg.line(_rim(shape, box), closed=True)
    fill = "#e4e4e4" if shape == "hexagon" else svg.PAPER
    if secret:
        return svg.path(rim, fill=fill, stroke_width=3.5, **_DASHED)
    if shape == "banner":
        inner = svg.line(
            _rim(shape, Box(box.left + 10, box.top + 6, box.right - 10, box.bottom - 6)), closed=True
        )
        return svg.path(rim, fill=svg.INK, stroke_width=2) + svg.path(
            inner, stroke=svg.PAPER, stroke_width=1.5
        )
    shadow = svg.placed(solid(rim), (4, 4))
    return shadow + svg.path(rim, fill=fill, stroke_width=2.6, stroke_linejoin="miter")


def clear_of(points: list[Point], shape: Outline, box: Box) -> list[Point]:
    """A line that starts in a frame, without the part that is in it."""
    rim = _rim("box" if shape == "banner" else shape, box.grown(8))
    first = next((index for index, point in enumerate(points) if not is_inside(point, rim)), 0)
    if not first:
        return points
    inside, outside = points[first - 1], points[first]
    for _ in range(7):
        half = between(inside, outside)
        inside, outside = (half, outside) if is_inside(half, rim) else (inside, half)
    return [inside, *points[first:]]


def length(points: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(points))


def along(points: Sequence[Point], part: float) -> Point:
    """The point that is some part of the way along a line."""
    left = length(points) * part
    for a, b in pairwise(points):
        if left < (step := math.dist(a, b)):
            return between(a, b, left / step)
        left -= step
    return points[-1]


def tie(points: Sequence[Point], line: Stroke, *, secret: bool, pointed: bool) -> str:
    whole = length(points) or 1
    reach = max(0.1, 1 - pointed * _HEAD * 0.7 / whole)
    steps = max(2, int(whole * reach / (9 if line == "zigzag" else 25)))
    shaft = [along(points, reach * step / steps) for step in range(steps + 1)]
    if line == "zigzag":
        for at, (a, b) in enumerate(list(pairwise(shaft))[1:], 1):
            shaft[at] = moved(a, heading(a, b), 0, 5 if at % 2 else -5)
    data = svg.line(shaft)
    style: svg.Style = {"stroke_width": {"heavy": 7, "double": 10, "dotted": 5}.get(line, 2.6)}
    style |= (
        _DASHED
        if secret
        else {"stroke_dasharray": "0.1 10"}
        if line == "dotted"
        else {"stroke_linecap": "butt"}
    )
    drawn = svg.path(data, stroke=svg.PAPER, stroke_width=14, stroke_linecap="butt") + svg.path(data, **style)
    if line == "double":
        drawn += svg.path(data, stroke=svg.PAPER, stroke_width=5)
    if pointed:
        way, wide = heading(along(points, reach), points[-1]), 12 if line in ("heavy", "double") else 9
        corners = ((0, 0), (-_HEAD, wide), (-_HEAD * 0.75, 0), (-_HEAD, -wide))
        drawn += solid(svg.line([moved(points[-1], way, *corner) for corner in corners], closed=True))
    return drawn
