"""Lays roads from places to other places, or off the map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from dicepress.maps.hexmap.grid import Grid, Hex
from dicepress.maps.hexmap.place_sites import sites_of
from dicepress.maps.hexmap.route import Step, Travel
from dicepress.model.maps import SIDES, Place, Road

_DETOUR = 1000
"""How much farther a road will go to keep off an obstacle or a place that it should not lead to."""


@dataclass(frozen=True)
class LaidRoad:
    road: Road
    start: Hex
    steps: Sequence[Step]
    side: str
    """The side of the map that it leaves by. Empty if it ends at a place."""

    @property
    def hexes(self) -> list[Hex]:
        return [self.start, *(step.hex for step in self.steps)]


def lay_roads(
    roads: Sequence[Road], grid: Grid, travel: Travel, sited: Mapping[Hex, Place]
) -> list[LaidRoad]:
    """One from each place of the kind that a road starts at, if it has anywhere to go."""
    shunned = {at for at, place in sited.items() if place.secret or place.goal}
    kinds = {place.name.casefold() for place in sited.values()}
    laid = []
    for road in roads:
        to = road.to[0].text.casefold() if road.to else "edge"
        sides = () if to in kinds else [side for side in SIDES if to in (side, "edge")]
        border = {at: side for side in sides for at in grid.hexes if grid.beyond(at, side) not in grid}
        for start in sites_of(road.from_, sited):
            # Even from a place on the border, a road is long enough to be seen.
            if ends := (set(border) or set(sites_of(road.to, sited))) - {start}:
                steps = travel.open_way(
                    start, ends.__contains__, lambda step: _DETOUR * bool(step.over or step.hex in shunned)
                )
                laid.append(LaidRoad(road, start, steps, border.get(steps[-1].hex, "")))
                if road.cost:
                    travel.pave(laid[-1].hexes, road.cost)
    return [replace(each, steps=travel.along(each.hexes)) for each in laid]
