"""An SVG's paths as straight lines, and its transforms as matrices."""

import math
import re
from bisect import bisect_left
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any

from fontTools.misc.bezierTools import cubicPointAtT
from fontTools.misc.transform import Transform
from fontTools.pens.basePen import decomposeQuadraticSegment
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path.parser import parse_path

from dicepress.assets.svg.lengths import numbers_in

Point = tuple[float, float]
_STEPS = 32
"""The lines that stand for one curve."""


def flattened(path: str) -> list[list[Point]]:
    """The points of each of its parts. Like a browser, it reads a faulty path as far as the fault."""
    pen = RecordingPen()
    with suppress(ValueError, IndexError, TypeError, ZeroDivisionError):
        parse_path(path, pen)
    parts: list[list[Point]] = []
    for step, points in pen.value:
        if step == "moveTo":
            parts.append([points[0]])
        elif parts:
            parts[-1] += _points_of(step, points, parts[-1])
    return parts


def _points_of(step: str, points: Any, part: list[Point]) -> list[Point]:
    start = part[-1]
    if step == "qCurveTo":
        (x, y), end = decomposeQuadraticSegment(points)[0]
        step, points = "curveTo", (*(((2 * x + at[0]) / 3, (2 * y + at[1]) / 3) for at in (start, end)), end)
    if step == "curveTo":
        return [cubicPointAtT(start, *points, at / _STEPS) for at in range(1, _STEPS + 1)]
    return [part[0]] if step == "closePath" else list(points)


def parse_transform(typed: str) -> Transform:
    matrix = Transform()
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", typed):
        match name, numbers_in(arguments):
            case "matrix", [*six] if len(six) == 6:
                matrix = matrix.transform(six)
            case "translate", [x, *y]:
                matrix = matrix.translate(x, y[0] if y else 0)
            case "scale", [x, *y]:
                matrix = matrix.scale(x, y[0] if y else x)
            case "rotate", [angle, *centre]:
                x, down = [*centre, 0, 0][:2]
                matrix = matrix.translate(x, down).rotate(math.radians(angle)).translate(-x, -down)
            case "skewX" | "skewY", [angle]:
                matrix = matrix.skew(**{name[-1].lower(): math.radians(angle)})
    return matrix


class Track:
    """A path that text can follow."""

    def __init__(self, parts: list[list[Point]]) -> None:
        self._lines = [(start, end) for part in parts for start, end in pairwise(part) if start != end]
        self._ends = list(accumulate(math.dist(*line) for line in self._lines))
        self.length = self._ends[-1] if self._ends else 0

    def at(self, distance: float) -> tuple[float, float, float] | None:
        """The point so far along it, and its direction there in radians. None if that is off the path."""
        if not self._lines or not 0 <= distance <= self.length:
            return None
        number = bisect_left(self._ends, distance)
        (x, y), (end_x, end_y) = self._lines[number]
        angle, back = math.atan2(end_y - y, end_x - x), self._ends[number] - distance
        return end_x - back * math.cos(angle), end_y - back * math.sin(angle), angle
