"""The size and outline of each room."""

import math
from collections.abc import Callable
from random import Random

from dicepress.maps.drawing.geometry import Box, Point, arc
from dicepress.maps.dungeon.floorplan.plan import Rect

INSET = 0.1
"""Floors stop this far short of their squares, so that two floors side by side keep a wall between them."""

_SIZES = {
    "small": ((2, 2), (3, 2), (3, 2), (3, 3), (4, 2)),
    "medium": ((3, 3), (4, 3), (4, 3), (4, 4), (5, 3), (5, 4)),
    "large": ((5, 5), (6, 4), (6, 5), (7, 4), (7, 5)),
    "huge": ((7, 7), (9, 6), (9, 7), (10, 5)),
}
_EVEN_SIDED = ("round", "octagon", "cross", "square")


def dimensions(
    size: str, shape: str, exits: int, least: tuple[int, int], rng: Random, *, tight: bool
) -> tuple[int, int]:
    """A width and height with wall enough for the exits, and at least the floor that a number needs."""
    long, short = rng.choice(_SIZES[size][: 3 if tight else None])
    if shape in _EVEN_SIDED:
        long = short = max(3, (long + short) // 2, *least)
    elif shape != "rectangle":
        long, short = max(long, 4), max(short, 3)
    while long + short < exits + (2 if shape == "rectangle" else exits - 2):
        long, short = long + 1, short + 1
    width, height = (long, short) if rng.random() < 0.5 else (short, long)
    return max(width, least[0]), max(height, least[1])


def outline(rect: Rect, shape: str, rng: Random) -> list[Point]:
    return _OUTLINES.get(shape, _rectangle)(rect.box.grown(-INSET), rng)


def _rectangle(box: Box, _: Random) -> list[Point]:
    return box.corners


def _round(box: Box, _: Random) -> list[Point]:
    return arc(box.centre, box.width / 2 + INSET, box.height / 2 + INSET, steps=36)[:-1]


def _cut_corners(box: Box, cut: float, *, notched: bool) -> list[Point]:
    points = []
    for (x, y), (dx, dy) in zip(box.corners, ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
        notch = [(x + dx * cut, y + dy * cut)] if notched else []
        corner = [(x, y + dy * cut), *notch, (x + dx * cut, y)]
        points += corner if dx == dy else corner[::-1]
    return points


def _octagon(box: Box, _: Random) -> list[Point]:
    return _cut_corners(box, min(box.width, box.height) * 0.28, notched=False)


def _cross(box: Box, _: Random) -> list[Point]:
    side = min(box.width, box.height)
    return _cut_corners(box, 0.55 if side < 3 else 1 if side < 6 else 2, notched=True)


def _apse(box: Box, rng: Random) -> list[Point]:
    """A room with one end rounded."""
    radius = min(box.width, box.height) / 2
    side = (0 if box.width > box.height else 1) + (2 if rng.random() < 0.5 else 0)
    reach = max(box.width, box.height) / 2 - radius
    dx, dy = ((1, 0), (0, 1), (-1, 0), (0, -1))[side]
    centre = box.centre[0] + dx * reach, box.centre[1] + dy * reach
    square_end = [box.corners[(side + 3) % 4], box.corners[side]]
    return [*arc(centre, radius, radius, side / 4 - 0.25, 0.5, 16), *square_end]


def _cave(box: Box, rng: Random) -> list[Point]:
    """A rounded box with lobes and a rough edge."""
    count = int((box.width + box.height) * 3.4)
    phases = rng.random() * math.tau, rng.random() * math.tau
    points = []
    for index, (x, y) in enumerate(arc((0, 0), 1, 1, steps=count)[:-1]):
        angle = math.tau * index / count
        lobes = 0.07 * math.sin(3 * angle + phases[0]) + 0.06 * math.sin(5 * angle + phases[1])
        reach = (0.98 + lobes + (rng.random() - 0.5) * 0.12) / (abs(x) ** 3 + abs(y) ** 3) ** (1 / 3)
        dx, dy = (max(-1.03, min(1.03, part * reach)) for part in (x, y))
        points.append((box.centre[0] + dx * box.width / 2, box.centre[1] + dy * box.height / 2))
    return points


_OUTLINES: dict[str, Callable[[Box, Random], list[Point]]] = {
    "round": _round,
    "octagon": _octagon,
    "cross": _cross,
    "apse": _apse,
    "cave": _cave,
}
