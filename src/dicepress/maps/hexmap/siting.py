"""Sites the places that must be on the map."""

from collections.abc import Sequence

from dicepress.dice.stream import Stream
from dicepress.maps.chance import best
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.land import Land
from dicepress.model.maps import Place

_LOOKS = 400
"""The most hexes that are weighed for one place."""


def site_places(
    land: Land, places: Sequence[Place], counts: Sequence[int], stream: Stream
) -> dict[Hex, Place]:
    """The goal first, then the start, far from it, and then the fussiest. There must be hexes enough."""
    grid = land.grid
    suitable = {place.name: [at for at in grid.hexes if land.is_on(at, place.on)] for place in places}
    order = sorted(
        zip(places, counts, strict=True),
        key=lambda pair: (not pair[0].goal, not pair[0].start, len(suitable[pair[0].name])),
    )
    sited: dict[Hex, Place] = {}
    for place, count in order:
        dice = stream.child(place.name)
        for _ in range(count):
            spots = [at for at in suitable[place.name] if at not in sited] or _second_best(land, sited)
            if len(spots) > _LOOKS:
                spots = [dice.choice(spots) for _ in range(_LOOKS // 8)]
            goal = next((at for at, other in sited.items() if other.goal), None)
            merits: dict[Hex, tuple[int, ...]]
            if place.start and goal:
                far = max(at.steps_to(goal) for at in spots) * 4 // 5
                merits = {at: (min(far, at.steps_to(goal)), len(grid.around[at]) == 6) for at in spots}
            else:
                merits = {at: (not any(near in sited for near in grid.around[at]),) for at in spots}
            sited[best(dice, merits)] = place
    return sited


def _second_best(land: Land, sited: dict[Hex, Place]) -> list[Hex]:
    free = [at for at in land.grid.hexes if at not in sited]
    return [at for at in free if land.is_on(at, ())] or free
