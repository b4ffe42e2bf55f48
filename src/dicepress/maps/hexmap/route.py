"""Finds the cheapest way across the land, and clears one if there is none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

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
    road: Cost | None
    """What it cost by road, in place of the terrain's cost."""


Surcharge = Callable[[Step], int]
"""What a search adds to a step's true cost, to keep away from it."""


class _Arrival(NamedTuple):
    cost: Fraction
    before: Hex


class Travel:
    """The ways across a land. Dice count at their mean."""

    def __init__(self, land: Land, lines: Sequence[Line]) -> None:
        self._land = land
        self._along = {side: line for line in lines for side in line.sides}
        self._paved: dict[Side, Cost] = {}
        self._searched: dict[Hex, dict[Hex, _Arrival]] = {}

    def cost(self, start: Hex, goal: Hex) -> Fraction | None:
        """None if the goal is cut off."""
        return _if_passable(self._from(start)[goal].cost)

    def cost_back(self, start: Hex, goal: Hex) -> Fraction | None:
        """The same as `cost`, by a search from the goal. Both ways enter the same hexes, but for the ends.

        It is right only until a road is paved.
        """
        return _if_passable(self._from(goal)[start].cost - self._entry(start) + self._entry(goal))

    def steps(self, start: Hex, goal: Hex) -> list[Step]:
        """Those after the start, on the cheapest way."""
        return self.along(_traced(self._from(start), start, goal))

    def open_way(
        self, start: Hex, is_goal: Callable[[Hex], bool], surcharge: Surcharge | None = None
    ) -> list[Step]:
        """The steps to the nearest goal. Where it is cut off, as few obstacles as possible are cleared."""
        arrivals = {}
        for at, arrival in self._search(start, surcharge):
            arrivals[at] = arrival
            if is_goal(at):
                break
        pairs = list(pairwise(_traced(arrivals, start, at)))
        passable = next(terrain for terrain in self._land.terrain.values() if terrain.cost.mean is not None)
        for before, at in pairs:
            terrain = self._land.terrain
            if terrain[at].cost.mean is None:
                near = (terrain[other] for other in (before, *self._land.grid.around[at]))
                terrain[at] = next((each for each in near if each.cost.mean is not None), passable)
            if (line := self._step(before, at).over) and line.edge.cost.mean is None:
                line.crossings.append(side_between(before, at))
        self._searched.clear()
        return [self._step(*pair) for pair in pairs]

    def pave(self, hexes: Sequence[Hex], cost: Cost) -> None:
        """Sets the cost of each step along a road, where no cheaper road has."""
        for side in (side_between(a, b) for a, b in pairwise(hexes)):
            self._paved[side] = min(self._paved.get(side, cost), cost, key=_price)
        self._searched.clear()

    def along(self, hexes: Sequence[Hex]) -> list[Step]:
        return [self._step(*pair) for pair in pairwise(hexes)]

    def _step(self, before: Hex, at: Hex) -> Step:
        line = self._along.get(side := side_between(before, at))
        over, by = (None, line) if line and side in line.crossings else (line, None)
        return Step(at, over, by, self._paved.get(side))

    def _entry(self, at: Hex) -> Fraction:
        return _price(self._land.terrain[at].cost)

    def _from(self, start: Hex) -> dict[Hex, _Arrival]:
        if start not in self._searched:
            self._searched[start] = dict(self._search(start, None))
        return self._searched[start]

    def _search(self, start: Hex, surcharge: Surcharge | None) -> Iterator[tuple[Hex, _Arrival]]:
        """Every hex, from the cheapest to reach to the dearest."""
        queue = [(Fraction(0), 0, start, start)]
        seen: set[Hex] = set()
        while queue:
            cost, steps, at, before = heappop(queue)
            if at in seen:
                continue
            seen.add(at)
            yield at, _Arrival(cost, before)
            for other in self._land.grid.around[at]:
                if other not in seen:
                    step = self._step(at, other)
                    price = sum(map(_price, costs_of(self._land, step)), surcharge(step) if surcharge else 0)
                    heappush(queue, (cost + price, steps + 1, other, at))


def costs_of(land: Land, step: Step) -> list[Cost]:
    return [step.road or land.terrain[step.hex].cost, *([step.over.edge.cost] if step.over else [])]


def _price(cost: Cost) -> Fraction:
    return _NO_WAY if cost.mean is None else cost.mean


def _if_passable(cost: Fraction) -> Fraction | None:
    return cost if cost < _NO_WAY else None


def _traced(arrivals: dict[Hex, _Arrival], start: Hex, goal: Hex) -> list[Hex]:
    hexes = [goal]
    while hexes[-1] != start:
        hexes.append(arrivals[hexes[-1]].before)
    return hexes[::-1]
