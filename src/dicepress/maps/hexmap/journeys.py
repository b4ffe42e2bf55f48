"""Ways across a hex map as values: their hexes, steps and costs."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from dicepress.maps.builder import with_fields
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.land import Land
from dicepress.maps.hexmap.route import Step, Travel, costs_of
from dicepress.model.maps import Cost
from dicepress.values.value import Numeral, Value, group_of, value_of


def way_value(land: Land, start: Hex, steps: Sequence[Step]) -> Value:
    """It reads as the numbers of its hexes."""
    costs = [cost for step in steps for cost in costs_of(land, step)]
    numbers = [Numeral(land.grid.number(at)) for at in (start, *(step.hex for step in steps))]
    fields = {
        "hexes": value_of(numbers),
        "cost": value_of(_sum(costs)),
        "mean": value_of(float(sum(cost.mean or 0 for cost in costs))),
        "steps": value_of(_step_value(land, step) for step in steps),
    }
    return group_of(fields, ", ".join(numbers))


def with_journeys(places: Mapping[Hex, Value], land: Land, travel: Travel) -> dict[Hex, Value]:
    """Gives each place its cheapest way to every other that can be reached from it."""
    found = {}
    for start, place in places.items():
        costs = {at: cost for at in places if (cost := travel.cost(start, at)) is not None}
        ways = {
            at: with_fields(
                way_value(land, start, travel.steps(start, at)),
                to=places[at],
                kind=places[at].get("kind"),
                number=places[at].get("number"),
            ).as_secret(places[at].secret)
            for at in sorted(costs, key=costs.__getitem__)
        }
        found[start] = with_fields(
            place,
            journeys=[way for at, way in ways.items() if at != start],
            journey_to=group_of({land.grid.number(at): way for at, way in ways.items()}, ""),
        )
    return found


def _step_value(land: Land, step: Step) -> Value:
    over, by = (line.edge if line else None for line in (step.over, step.by))
    return group_of(
        {
            "number": Numeral(land.grid.number(step.hex)),
            "terrain": land.terrain[step.hex].name,
            "cost": _sum(costs_of(land, step)),
            "over": value_of(over.name).as_secret(over.secret) if over else None,
            "by": value_of(by.crossing or "gap").as_secret(by.secret) if by else None,
        }
    )


def _sum(costs: Sequence[Cost]) -> str:
    """As a referee would add them up: `14 + 2d6`."""
    whole = sum(int(cost.text) for cost in costs if cost.text.isdigit())
    dice: Counter[str] = Counter()
    others = []
    for cost in costs:
        if plain := re.fullmatch(r"(\d*)d(\d)", cost.text):
            dice[plain[2]] += int(plain[1] or 1)
        elif not cost.text.isdigit():
            others.append(cost.text)
    return " + ".join([str(whole), *(f"{count}d{sides}" for sides, count in dice.items()), *others])
