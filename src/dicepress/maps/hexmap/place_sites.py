"""Chooses a hex for each place that must be on the map."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from dicepress.dice.stream import Stream
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.land import Land
from dicepress.maps.hexmap.route import Travel
from dicepress.maps.random_choices import pick_best
from dicepress.model.data import Scalar
from dicepress.model.maps import Place

_MOST_CANDIDATES = 400
"""The most hexes that are scored for one place."""
_CUT_OFF = Fraction(10**9)
"""The miss of a place that cannot be reached."""


def site_places(
    land: Land, travel: Travel, places: Sequence[Place], counts: Sequence[int], stream: Stream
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
            if any(other.travel for other in places):
                missed = {at: sum(misses({**sited, at: place}, travel, at).values()) for at in spots}
                least = min(missed.values())
                spots = [at for at in spots if missed[at] == least]
            sited[pick_best(own_stream, _scores(land, place, spots, sited))] = place
    return sited


def sites_of(kinds: Sequence[Scalar], sited: Mapping[Hex, Place]) -> list[Hex]:
    names = {kind.text.casefold() for kind in kinds}
    return [at for at, place in sited.items() if place.name.casefold() in names]


def misses(sited: Mapping[Hex, Place], travel: Travel, trial: Hex | None = None) -> dict[Hex, Fraction]:
    """By how much each place with a `travel` is too near or too far, from the nearest of its `from`.

    `trial` is a hex that is only being tried, and is not worth a search of its own.
    """
    found = {}
    for at, place in sited.items():
        if starts := sites_of(place.from_, sited):
            costs = (
                travel.cost_back(start, at) if start == trial else travel.cost(start, at) for start in starts
            )
            cost = min((cost for cost in costs if cost is not None), default=None)
            found[at] = _CUT_OFF if cost is None else _miss(place, cost)
    return found


def _miss(place: Place, cost: Fraction) -> Fraction:
    return min(
        max(Fraction(0), (least or 0) - cost, Fraction(0) if most is None else cost - most)
        for least, most in place.travel
    )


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
