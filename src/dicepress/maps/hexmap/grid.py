"""Flat-topped hexes. Their centres and corners lie on one lattice of whole numbers."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

Corner = tuple[int, int]
Side = tuple[Corner, Corner]
"""The lesser corner first."""

_CORNERS = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


class Hex(NamedTuple):
    """Counted from 0. Odd columns lie half a hex lower."""

    column: int
    row: int

    @property
    def centre(self) -> Corner:
        return 3 * self.column, 2 * self.row + self.column % 2

    @property
    def corners(self) -> list[Corner]:
        x, y = self.centre
        return [(x + dx, y + dy) for dx, dy in _CORNERS]

    def ring(self) -> list["Hex"]:
        """The six hexes round it, clockwise, on the map or not."""
        x, y = self.centre
        return [_at(x + dx, y + dy) for dx, dy in ((3, 1), (0, 2), (-3, 1), (-3, -1), (0, -2), (3, -1))]

    def steps_to(self, other: "Hex") -> int:
        across, down = abs(self.column - other.column), abs(self.centre[1] - other.centre[1])
        return across + max(0, down - across) // 2

    def direction_of(self, other: "Hex") -> str:
        (x, y), (x2, y2) = self.centre, other.centre
        eighths = math.atan2((y2 - y) * math.sqrt(3), x2 - x) / math.tau * 8
        return "" if other == self else _COMPASS[round(eighths) % 8]


def _at(x: int, y: int) -> Hex:
    return Hex(x // 3, y // 2)


def hexes_at(corner: Corner) -> list[Hex]:
    """The three that meet at a corner."""
    x, y = corner
    return [_at(x - dx, y - dy) for dx, dy in _CORNERS if (x - dx) % 3 == 0]


def corners_by(corner: Corner) -> list[Corner]:
    """The three that are one side away."""
    x, y = corner
    way = 1 if x % 3 == 2 else -1
    return [(x + 2 * way, y), (x - way, y + 1), (x - way, y - 1)]


def side_of(a: Corner, b: Corner) -> Side:
    return (a, b) if a < b else (b, a)


def side_between(a: Hex, b: Hex) -> Side:
    corners, index = a.corners, a.ring().index(b)
    return side_of(corners[index], corners[(index + 1) % 6])


def hexes_by(side: Side) -> list[Hex]:
    """The two hexes on either side of it."""
    return sorted(set(hexes_at(side[0])) & set(hexes_at(side[1])))


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.hexes = [Hex(column, row) for column in range(columns) for row in range(rows)]

    def __contains__(self, hex_: Hex) -> bool:
        return 0 <= hex_.column < self.columns and 0 <= hex_.row < self.rows

    def beyond(self, hex_: Hex, side: str) -> Hex:
        """A neighbour to the north, south, east or west, on the map or not."""
        across, down = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}[side]
        return Hex(hex_.column + across, hex_.row + down)

    def number(self, hex_: Hex) -> str:
        digits = max(2, len(str(max(self.columns, self.rows))))
        return f"{hex_.column + 1:0{digits}}{hex_.row + 1:0{digits}}"

    @cached_property
    def around(self) -> dict[Hex, list[Hex]]:
        return {hex_: [other for other in hex_.ring() if other in self] for hex_ in self.hexes}

    def within(self, hex_: Hex, steps: int) -> Iterator[Hex]:
        """The other hexes that are at most so many steps away."""
        for column in range(max(0, hex_.column - steps), min(self.columns, hex_.column + steps + 1)):
            for row in range(max(0, hex_.row - steps), min(self.rows, hex_.row + steps + 1)):
                if 0 < hex_.steps_to(Hex(column, row)) <= steps:
                    yield Hex(column, row)
