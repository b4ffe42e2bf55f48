"""Chooses a hex for each place that must be on the map."""

from collections.abc import Sequence

from dicepress.dice.stream import Stream
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.land import Land
from dicepress.maps.random_choices import pick_best
from dicepress.model.maps import Place

_MOST_CANDIDATES = 400
"""The most hexes that are scored for one place."""


def site_places(
    land: Land, places: Sequence[Place], counts: Sequence[int], stream: Stream
) -> dict[Hex, Place]:
    """The goal first, then the start, then those that fewest hexes suit. There must be enough hexes."""
    grid = land.grid
    suitable = {place.name: [at for at in grid.hexes if land.is_on(at, place.on)] for place in places}
    order = sorted(
        zip(places, counts, strict=True),
        key=lambda pair: (not pair[0].goal, not pair[0].start, len(suitable[pair[0].name])),
    )
    sited: dict[Hex, Place] = {}
    for place, count in order:
        own_stream = stream.child(place.name)
        for _ in range(count):
            spots = [at for at in suitable[place.name] if at not in sited] or _second_best(land, sited)
            if len(spots) > _MOST_CANDIDATES:
                spots = [own_stream.choice(spots) for _ in range(_MOST_CANDIDATES // 8)]
            sited[pick_best(own_stream, _scores(land, place, spots, sited))] = place
    return sited


def _scores(
    land: Land, place: Place, spots: list[Hex], sited: dict[Hex, Place]
) -> dict[Hex, tuple[int, ...]]:
    """The start should be far from the goal and off the border. Any other place should have no neighbour."""
    around = land.grid.around
    goal = next((at for at, other in sited.items() if other.goal), None)
    if place.start and goal:
        far = max(at.steps_to(goal) for at in spots) * 4 // 5
        return {at: (min(far, at.steps_to(goal)), len(around[at]) == 6) for at in spots}
    return {at: (not any(near in sited for near in around[at]),) for at in spots}


def _second_best(land: Land, sited: dict[Hex, Place]) -> list[Hex]:
    free = [at for at in land.grid.hexes if at not in sited]
    return [at for at in free if land.is_on(at, ())] or free
