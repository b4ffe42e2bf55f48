"""Points, boxes and polygons."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, Point]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def between(a: Point, b: Point, part: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def heading(a: Point, b: Point) -> Point:
    """The step of length 1 from `a` towards `b`."""
    length = math.dist(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def moved(point: Point, direction: Point, ahead: float, aside: float = 0) -> Point:
    """The point reached by going `ahead` in a direction, and then `aside` to the right."""
    dx, dy = direction
    return point[0] + dx * ahead - dy * aside, point[1] + dy * ahead + dx * aside


def arc(
    centre: Point, rx: float, ry: float, start: float = 0, turn: float = 1, steps: int = 32
) -> list[Point]:
    """Points along an ellipse. Angles are in turns, clockwise from the east."""
    angles = (math.tau * (start + turn * step / steps) for step in range(steps + 1))
    return [(centre[0] + rx * math.cos(angle), centre[1] + ry * math.sin(angle)) for angle in angles]


def crosses(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the segments ab and cd cross. To share an end is not to cross."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = a, b, c, d
    ux, uy = bx - ax, by - ay
    if (ux * (cy - ay) - uy * (cx - ax)) * (ux * (dy - ay) - uy * (dx - ax)) >= 0:
        return False
    vx, vy = dx - cx, dy - cy
    return (vx * (ay - cy) - vy * (ax - cx)) * (vx * (by - cy) - vy * (bx - cx)) < 0


def cuts(a: Point, b: Point, box: Box) -> bool:
    """Whether the segment ab passes through a box."""
    (ax, ay), (bx, by), (left, top, right, bottom) = a, b, box
    if (ax < left and bx < left) or (ax > right and bx > right):
        return False
    if (ay < top and by < top) or (ay > bottom and by > bottom):
        return False
    ux, uy = bx - ax, by - ay
    off_line = abs(ux * (top + bottom - 2 * ay) - uy * (left + right - 2 * ax))
    return off_line < abs(ux) * (bottom - top) + abs(uy) * (right - left)


def chords(polygon: Sequence[Point], direction: Point, offsets: Iterable[float]) -> Iterator[Segment]:
    """The parts inside a polygon of parallel lines, each `offset` to the right of the origin."""
    dx, dy = direction
    turned = [(x * dx + y * dy, y * dx - x * dy) for x, y in polygon]
    sides = list(zip(turned, [*turned[1:], turned[0]], strict=True))
    for offset in offsets:
        hits = sorted(
            u + (offset - v) * (u2 - u) / (v2 - v)
            for (u, v), (u2, v2) in sides
            if (v < offset) != (v2 < offset)
        )
        for enter, leave in zip(hits[::2], hits[1::2], strict=True):
            yield moved((0, 0), direction, enter, offset), moved((0, 0), direction, leave, offset)


def is_inside(point: Point, polygon: Sequence[Point]) -> bool:
    return any(a[0] <= point[0] <= b[0] for a, b in chords(polygon, (1, 0), [point[1]]))


def star(outer: float, inner: float) -> list[Point]:
    """Five points about the origin."""
    return [arc((0, 0), radius, radius, at / 10 - 0.25)[0] for at, radius in enumerate((outer, inner) * 5)]
