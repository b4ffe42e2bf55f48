"""Finds the cheapest route across the land, and clears one if there is none."""

from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise

from dicepress.maps.hexmap.grid import Hex, Side, side_between
from dicepress.maps.hexmap.land import Land
from dicepress.maps.hexmap.lines import Line
from dicepress.model.maps import Cost

_NO_WAY = Fraction(10**30)


@dataclass(frozen=True)
class Step:
    hex: Hex
    over: Line | None
    """What had to be climbed or swum on the way in."""
    by: Line | None
    """What was passed at a crossing."""


def open_route(land: Land, lines: list[Line], start: Hex, goal: Hex) -> list[Step]:
    """The steps after the start. Where the goal is cut off, as few obstacles as possible are cleared."""
    along = {side: line for line in lines for side in line.sides}
    hexes = _cheapest(land, along, start, goal)
    passable = [terrain for terrain in land.terrain.values() if terrain.cost.mean is not None]
    steps = []
    for before, at in pairwise(hexes):
        if land.terrain[at].cost.mean is None:
            near = [land.terrain[other] for other in (before, *land.grid.around[at])]
            land.terrain[at] = next(
                terrain for terrain in (*near, *passable) if terrain.cost.mean is not None
            )
        side = side_between(before, at)
        line = along.get(side)
        if line and line.edge.cost.mean is None and side not in line.crossings:
            line.crossings.append(side)
        crossed = bool(line and side in line.crossings)
        steps.append(Step(at, None if crossed else line, line if crossed else None))
    return steps


def costs_of(land: Land, step: Step) -> list[Cost]:
    return [land.terrain[step.hex].cost, *([step.over.edge.cost] if step.over else [])]


def _price(cost: Cost) -> Fraction:
    return _NO_WAY if cost.mean is None else cost.mean


def _cheapest(land: Land, along: dict[Side, Line], start: Hex, goal: Hex) -> list[Hex]:
    queue = [(Fraction(0), 0, start, start)]
    came: dict[Hex, Hex] = {}
    while goal not in came:
        cost, steps, at, before = heappop(queue)
        if at in came:
            continue
        came[at] = before
        for other in land.grid.around[at]:
            if other not in came:
                line = along.get(side := side_between(at, other))
                toll = _price(line.edge.cost) if line and side not in line.crossings else 0
                heappush(queue, (cost + toll + _price(land.terrain[other].cost), steps + 1, other, at))
    hexes = [goal]
    while hexes[-1] != start:
        hexes.append(came[hexes[-1]])
    return hexes[::-1]
