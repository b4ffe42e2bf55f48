"""A dungeon's geometry, in squares of the grid."""

from dataclasses import dataclass
from typing import NamedTuple

from dicepress.maps.drawing.geometry import Box, Point

Cell = tuple[int, int]
Run = tuple[Cell, ...]
STEPS: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.width, self.y + self.height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def cells(self, margin: int = 0) -> list[Cell]:
        columns = range(self.x - margin, self.x + self.width + margin)
        return [(x, y) for y in range(self.y - margin, self.y + self.height + margin) for x in columns]


@dataclass(frozen=True)
class Chamber:
    rect: Rect
    shape: str
    outline: list[Point]


@dataclass(frozen=True)
class Corridor:
    """Each run starts on a square of its room. A whole corridor is one run, which ends in the other room.

    A corridor that found no way through is a stub at each end instead, or as many of them as had room.
    """

    runs: tuple[Run, ...]
    whole: bool = True


@dataclass(frozen=True)
class Plan:
    chambers: list[Chamber]
    """By room."""
    corridors: list[Corridor]
    """By passage."""
    stairs: dict[int, Run]
    """By the room that each entrance leads into; empty where there was no wall to spare."""

    def cells(self) -> list[Cell]:
        runs = [*(run for corridor in self.corridors for run in corridor.runs), *self.stairs.values()]
        return [
            cell for cells in (*runs, *(chamber.rect.cells() for chamber in self.chambers)) for cell in cells
        ]

    def at_origin(self) -> "Plan":
        """The same plan, with its top left corner at 0, 0."""
        left, top = (min(along) for along in zip(*self.cells(), strict=True))

        def shifted(run: Run) -> Run:
            return tuple((x - left, y - top) for x, y in run)

        chambers = [
            Chamber(
                Rect(each.rect.x - left, each.rect.y - top, each.rect.width, each.rect.height),
                each.shape,
                [(x - left, y - top) for x, y in each.outline],
            )
            for each in self.chambers
        ]
        corridors = [Corridor(tuple(map(shifted, each.runs)), each.whole) for each in self.corridors]
        return Plan(chambers, corridors, {room: shifted(run) for room, run in self.stairs.items()})


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5
