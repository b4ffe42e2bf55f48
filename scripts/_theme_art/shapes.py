"""Outlines, as lists of points. A point is a complex number, with y downwards as in SVG."""

import cmath
import math
from collections.abc import Callable, Iterable
from random import Random

Shape = list[complex]


def polar(length: float, degrees: float) -> complex:
    return cmath.rect(length, math.radians(degrees))


def steps(count: int) -> list[float]:
    """From 0 to 1, both included."""
    return [step / count for step in range(count + 1)]


def polygon(typed: str) -> Shape:
    """From pairs such as "0,0 10,0 5,8"."""
    return [complex(*map(float, pair.split(","))) for pair in typed.split()]


def rectangle(left: float, top: float, width: float, height: float) -> Shape:
    return [complex(left, top) + corner for corner in (0, width, complex(width, height), height * 1j)]


def disc(centre: complex, radius: float, sides: int = 12) -> Shape:
    return [centre + polar(radius, 360 * side / sides) for side in range(sides)]


def star(centre: complex, outer: float, inner: float, points: int = 4) -> Shape:
    return [centre + polar(inner if n % 2 else outer, 180 * n / points - 90) for n in range(2 * points)]


def curve(start: complex, control: complex, end: complex, count: int = 10) -> Shape:
    """A quadratic Bézier curve."""
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in steps(count)]


def stroke(line: Shape, width: Callable[[float], float]) -> Shape:
    """The outline of a pen stroke. `width` takes the share of the line that has been drawn."""
    left, right = [], []
    for n, point in enumerate(line):
        along = line[min(n + 1, len(line) - 1)] - line[max(n - 1, 0)]
        across = along / abs(along) * 0.5j * width(n / (len(line) - 1))
        left.append(point + across)
        right.append(point - across)
    return left + right[::-1]


def tapered(line: Shape, first: float, last: float) -> Shape:
    return stroke(line, lambda t: first + (last - first) * t)


def pointed(line: Shape, width: float) -> Shape:
    """A stroke that comes to a point at both ends."""
    return stroke(line, lambda t: width * abs(math.sin(math.pi * t)) ** 0.8)


def mapped(shapes: Iterable[Shape], move: Callable[[complex], complex]) -> list[Shape]:
    return [[move(point) for point in shape] for shape in shapes]


def placed(shapes: Iterable[Shape], at: complex, scale: complex = 1) -> list[Shape]:
    """A complex `scale` turns them too."""
    return mapped(shapes, lambda point: at + point * scale)


def mirrored(shapes: Iterable[Shape]) -> list[Shape]:
    """With left and right changed, about x = 0."""
    return mapped(shapes, lambda point: -point.conjugate())


def roughened(shape: Shape, chance: Random, depth: float, halvings: int) -> Shape:
    """Each side is halved again and again, and its middle pushed aside by up to about `depth`."""
    for _ in range(halvings):
        sides = zip(shape, shape[1:] + shape[:1], strict=True)
        shape = [
            point
            for start, end in sides
            for point in (
                start,
                (start + end) / 2 + polar(chance.gauss(0, depth / 2), chance.uniform(0, 360)),
            )
        ]
        depth *= 0.68
    return shape


def die_edges() -> list[Shape]:
    """The lines of a twenty-sided die of radius 1, seen face on."""
    rim = [polar(1, 60 * n - 90) for n in range(6)]
    face = [polar(0.62, 120 * n - 90) for n in range(3)]
    spokes = [[face[n], rim[(2 * n + turn) % 6]] for n in range(3) for turn in (-1, 0, 1)]
    return [rim + rim[:2], face + face[:2], *spokes]
