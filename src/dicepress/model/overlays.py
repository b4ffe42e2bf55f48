"""What lies over a picture: a map's labels, its grid, and the areas of an SVG that are links.

Each is a child of the composed `Picture`. It holds no text, so that it is no part of the words round it.
Places are shares of the picture's width and height, from its top left.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

POINT, AREA, TEXT = "data-point", "data-area", "data-text"
"""The attributes that hold `x y` for a label, `x y width height` for anything else, and its words."""
LABEL, LEADER, LINK_AREA, GRID = "map-label", "map-leader", "link-area", "map-grid"
"""Their classes. A leader joins a label that had to move to its place."""
KEYED = "keyed"
"""The class of the figure that `::map` makes."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def widened(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def meets(self, other: "Rect", gap: float) -> bool:
        return (
            -self.width - gap < self.x - other.x < other.width + gap
            and -self.height - gap < self.y - other.y < other.height + gap
        )

    def moved_into(self, bounds: "Rect") -> "Rect":
        x = max(bounds.x, min(self.x, bounds.x + bounds.width - self.width))
        return self._replace(x=x, y=max(bounds.y, min(self.y, bounds.y + bounds.height - self.height)))


def numbers(attribute: str) -> list[float]:
    """Those of a `POINT` or an `AREA`."""
    return [float(each) for each in attribute.split()]


def spread_out(wanted: Sequence[Rect], bounds: Rect) -> list[Rect]:
    """The labels, each as near its place as it can be within `bounds` without touching another.

    Those that can stay where they are come first, so that one crowded corner moves nothing else.
    """
    inside = [label.moved_into(bounds) for label in wanted]
    placed: dict[int, Rect] = {}
    for may_move in (False, True):
        for number in (each for each in range(len(inside)) if each not in placed):
            label = inside[number]
            tries = _places_round(label, bounds) if may_move else [label]
            gap = 0.08 * label.height
            free = (it for it in tries if not any(it.meets(other, gap) for other in placed.values()))
            if found := next(free, label if may_move else None):
                placed[number] = found
    return [placed[number] for number in range(len(inside))]


def leader(label: Rect, x: float, y: float) -> tuple[float, float]:
    """The length and the angle, in radians, of the line from a label's middle to its place; 0 for none."""
    across, down = x - label.middle[0], y - label.middle[1]
    return (0, 0) if label.holds(x, y) else (math.hypot(across, down), math.atan2(down, across))


def _places_round(label: Rect, bounds: Rect) -> Iterator[Rect]:
    for across, down in _steps():
        moved = label._replace(x=label.x + across * label.height, y=label.y + down * label.height)
        yield moved.moved_into(bounds)


@cache
def _steps() -> list[tuple[float, float]]:
    """In heights of a label, the shortest first."""
    rings = (0.3 * ring for ring in range(1, 50))
    turns = [math.tau * turn / 24 for turn in range(24)]
    return [(radius * math.cos(turn), radius * math.sin(turn)) for radius in rings for turn in turns]
