"""Reads off a plan the wall by which each passage and entrance leaves its room."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicepress.maps.dungeon.floorplan.plan import Plan, Run
from dicepress.maps.dungeon.structure import Dungeon
from dicepress.maps.key_text import phrase, wrapped
from dicepress.values.value import EMPTY, Value, value_of

_WALLS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}
"""Clockwise, by the step that leads out of the room."""

Opening = tuple[int, int | None]
"""A room and one of its passages, by their indexes. None stands for the room's entrance."""


@dataclass(frozen=True)
class _Doorway:
    wall: str
    along: int
    """Its column in a north or south wall, and its row in the others."""
    concealed: bool


class Compass:
    def __init__(self, dungeon: Dungeon, plan: Plan, translate: Callable[[str], str]) -> None:
        self._translate = translate
        self._doorways = {
            opening: _doorway(run, concealed) for opening, run, concealed in _openings(dungeon, plan) if run
        }
        self._in_wall: defaultdict[tuple[int, str], list[_Doorway]] = defaultdict(list)
        for (room, _), doorway in sorted(self._doorways.items(), key=lambda item: item[1].along):
            self._in_wall[room, doorway.wall].append(doorway)

    def clockwise(self, opening: Opening) -> tuple[int, int]:
        """Sorts a room's openings from its north-west corner. Those that have no wall come last."""
        if not (doorway := self._doorways.get(opening)):
            return len(_WALLS), 0
        backwards = doorway.wall in ("south", "west")
        return list(_WALLS.values()).index(doorway.wall), -doorway.along if backwards else doorway.along

    def bearing(self, opening: Opening) -> dict[str, Value]:
        """The `wall`, `position` and `direction` of an opening.

        For players it is told apart only from those that they can see, so that it gives none away.
        """
        if not (doorway := self._doorways.get(opening)):
            return dict.fromkeys(("wall", "position", "direction"), EMPTY)
        every = self._in_wall[opening[0], doorway.wall]
        seen = [other for other in every if not other.concealed or other is doorway]
        wall = value_of(self._translate(doorway.wall))
        position = Value(self._position(doorway, every), self._position(doorway, seen))
        return {"wall": wall, "position": position, "direction": phrase(wall, wrapped(position, "(", ")"))}

    def _position(self, doorway: _Doorway, in_wall: list[_Doorway]) -> str:
        first, last = ("west", "east") if doorway.wall in ("north", "south") else ("north", "south")
        index = in_wall.index(doorway)
        if len(in_wall) == 1:
            return ""
        if index in (0, len(in_wall) - 1):
            return self._translate(f"{last if index else first}most")
        if len(in_wall) == 3:
            return self._translate("middle")
        return f"{index + 1} {self._translate(f'from the {first}')}"


def _openings(dungeon: Dungeon, plan: Plan) -> Iterator[tuple[Opening, Run, bool]]:
    """Each with the run that leads out through it, and whether it is concealed."""
    for index, (passage, corridor) in enumerate(zip(dungeon.passages, plan.corridors, strict=True)):
        runs = (corridor.runs[0], corridor.runs[0][::-1]) if corridor.whole else corridor.runs
        for room, run in zip(passage.link, runs, strict=True):
            yield (room, index), run, not dungeon.is_unconcealed(passage)
    for room, run in plan.stairs.items():
        yield (room, None), run, False


def _doorway(run: Run, concealed: bool) -> _Doorway:
    (x, y), (x2, y2) = run[:2]
    return _Doorway(_WALLS[x2 - x, y2 - y], x if x == x2 else y, concealed)
