"""Areas and lines from typed points, with y downwards.

    "10,10 50,5 60,40! 20,45"    a smooth outline through those points; `!` makes a corner
    "!10,10 50,5 60,40"          every point a corner
    "10,10,8 40,30,5 60,20,0"    a limb along those points, with its width at each
    "50,50,12"                   a disc of that width

`;` parts several of them. An area is a Shapely geometry, so `|`, `&` and `-` join, clip and cut.
"""

import math
from collections.abc import Iterable
from itertools import pairwise

import shapely
from _theme_art.shapes import Shape, disc, steps
from shapely import Geometry

Area = str | Shape | Geometry
Lines = str | list[Shape]


def area(*parts: Area) -> Geometry:
    """Everything that the parts cover."""
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces += [_typed_area(typed) for typed in part.split(";") if typed.strip()]
        else:
            pieces.append(_polygon(part) if isinstance(part, list) else part)
    return shapely.union_all(pieces)


def paths(lines: Lines) -> list[Shape]:
    """Open lines. A limb gives the line along its middle."""
    if not isinstance(lines, str):
        return lines
    return [_spline(*_read(typed)[:2], closed=False) for typed in lines.split(";") if typed.strip()]


def spine(limb: str) -> list[tuple[complex, float]]:
    """The points along a limb, each with the width there."""
    points, corners, widths = _read(limb)
    line = _spline(points, corners, closed=False)
    eased = _spline([complex(width) for width in widths], corners, closed=False)
    return [(point, max(width.real, 0.1)) for point, width in zip(line, eased, strict=True)]


def both(typed: str, axis: float = 100) -> str:
    """What is typed, and its mirror image."""
    return ";".join([typed, *(_flipped(part, axis) for part in typed.split(";"))])


def whole(half: str, axis: float = 100) -> str:
    """A symmetrical outline from one side of it, which starts and ends on the axis."""
    return " ".join([half, *_flipped(half, axis).split()[-2:0:-1]])


def oval(x: float, y: float, width: float, height: float, degrees: float = 0) -> Geometry:
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    rim = disc(0, 0.5, 40)
    return _polygon([complex(x, y) + complex(at.real * width, at.imag * height) * turn for at in rim])


def spaced(line: Shape, gap: float) -> list[tuple[complex, complex]]:
    """Points about `gap` apart along a line, each with the line's direction there."""
    track = shapely.LineString([(at.real, at.imag) for at in line])
    count = max(2, round(track.length / gap))
    marks = shapely.line_interpolate_point(track, steps(count), normalized=True)
    points = [complex(x, y) for x, y in shapely.get_coordinates(marks)]
    return [((a + b) / 2, (b - a) / abs(b - a)) for a, b in pairwise(points) if a != b]


def pieces(whole_area: Geometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(whole_area))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def points_of(ring: Geometry) -> Shape:
    return [complex(x, y) for x, y in shapely.get_coordinates(ring)]


def _flipped(typed: str, axis: float) -> str:
    straight = "!" if typed.strip().startswith("!") else ""
    words = (word.split(",", 1) for word in typed.strip().removeprefix("!").split())
    return straight + " ".join(f"{2 * axis - float(x):g},{rest}" for x, rest in words)


def _read(typed: str) -> tuple[Shape, list[bool], list[float]]:
    """The points, which of them are corners, and any widths."""
    straight = typed.strip().startswith("!")
    words = typed.strip().removeprefix("!").split()
    numbers = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    corners = [straight or word.endswith("!") for word in words]
    return [complex(*row[:2]) for row in numbers], corners, [row[2] for row in numbers if len(row) > 2]


def _typed_area(typed: str) -> Geometry:
    points, corners, widths = _read(typed)
    if not widths:
        return _polygon(_spline(points, corners, closed=True))
    if len(points) == 1:
        return _polygon(disc(points[0], widths[0] / 2, 16 + int(widths[0] / 2)))
    joints = [shapely.Point(at.real, at.imag).buffer(width / 2, 5) for at, width in spine(typed)]
    return shapely.union_all([shapely.MultiPolygon(pair).convex_hull for pair in pairwise(joints)])


def _polygon(outline: Iterable[complex]) -> Geometry:
    return shapely.make_valid(shapely.Polygon([(at.real, at.imag) for at in outline]), method="structure")


def _spline(points: Shape, corners: list[bool], closed: bool) -> Shape:
    """Cubic curves through the points, whose handles are a third as long as their own span."""
    count = len(points)

    def heading(n: int, chord: complex) -> complex:
        if corners[n] or (not closed and n in (0, count - 1)):
            return chord
        arriving, leaving = points[n] - points[n - 1], points[(n + 1) % count] - points[n]
        along = arriving / (abs(arriving) or 1) + leaving / (abs(leaving) or 1)
        return along / (abs(along) or 1) * abs(chord)

    line = []
    for n in range(count if closed else count - 1):
        start, end = points[n], points[(n + 1) % count]
        first = start + heading(n, end - start) / 3
        second = end - heading((n + 1) % count, end - start) / 3
        line += [
            (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end
            for t in steps(8)[:-1]
        ]
    return line if closed else [*line, points[-1]]
