"""Lays a dungeon out a few times, and keeps the plan with the shortest, least tangled corridors.

Compass directions are read off the plan, and seeds promise them. A better layout must leave this one in place
for maps that have a `compass`.
"""

import math
from collections import Counter
from random import Random

from dicepress.maps.drawing.geometry import Box, Point
from dicepress.maps.dungeon.floorplan import shapes
from dicepress.maps.dungeon.floorplan.placement import place
from dicepress.maps.dungeon.floorplan.plan import Cell, Chamber, Corridor, Plan, Run
from dicepress.maps.dungeon.floorplan.routing import Digger
from dicepress.maps.dungeon.structure import Dungeon

_GAP = 2

_CROWDED = 36
"""With more rooms than this, each is kept small, so that the squares can be large."""
_ROOMS_TO_TRY = 240
"""The total over all attempts, so a small dungeon gets many attempts and a large one few."""


def lay_out(dungeon: Dungeon, page: Point, seed: int) -> Plan:
    """`page` is the space for the plan, in millimetres."""
    rng = Random(seed)
    sizes = _sizes(dungeon, rng)
    tries: list[tuple[float, int, Plan]] = []
    for _ in range(max(1, min(8, _ROOMS_TO_TRY // len(sizes)))):
        plan, faults = _attempt(
            dungeon, sizes, page, rng, with_secret_ways=len(sizes) <= _CROWDED and len(tries) % 2 == 0
        )
        dug = sum(len(run) - 2 for corridor in plan.corridors for run in corridor.runs)
        slack = dug / max(1, len(plan.corridors)) - _GAP
        tries.append((faults * 2 + slack + 10 * _wasted_scale(plan, page), len(tries), plan))
        if min(tries)[0] < 2.6 + 0.6 * len(tries):
            break
    return min(tries)[2].at_origin()


def _sizes(dungeon: Dungeon, rng: Random) -> list[Cell]:
    exits = Counter([*(room for passage in dungeon.passages for room in passage.link), *dungeon.entrances])
    keyed = {passage.key_room for passage in dungeon.passages}
    sizes, crowded = [], len(dungeon.rooms) > _CROWDED
    for index, room in enumerate(dungeon.rooms):
        roomy = index in keyed or exits[index] > 1 + crowded
        least = (4, 4) if room.split else (3, 3) if roomy else (2 + (index >= 99), 2)
        if crowded and index in keyed:
            # Type is large beside small squares, and the key must fit under the number.
            least = least[0], 4
        sizes.append(shapes.dimensions(room.size, room.shape, exits[index], least, rng, tight=crowded))
    return sizes


def _attempt(
    dungeon: Dungeon, sizes: list[Cell], page: Point, rng: Random, *, with_secret_ways: bool
) -> tuple[Plan, float]:
    """Also gives a penalty for its faults. Unless `with_secret_ways`, secret shortcuts are dug last."""
    links = [passage.link for passage in dungeon.passages]

    bonds = [
        at for at, passage in enumerate(dungeon.passages) if with_secret_ways or passage.origin != "added"
    ]
    added = [link for at, link in enumerate(links) if at not in bonds]
    rects = place(sizes, list(dict.fromkeys(links[at] for at in bonds)), added, page[0] / page[1], _GAP, rng)
    chambers = [
        Chamber(rect, room.shape, shapes.outline(rect, room.shape, rng))
        for rect, room in zip(rects, dungeon.rooms, strict=True)
    ]
    digger = Digger(chambers)
    dug = dict(zip(bonds, digger.dig_all([links[at] for at in bonds]), strict=True))
    runs = [dug[at] if at in dug else digger.tunnel(link) for at, link in enumerate(links)]
    corridors = [
        Corridor((run,)) if run else digger.stubs(link) for run, link in zip(runs, links, strict=True)
    ]
    stairs = {room: digger.stub(room) for room in dungeon.entrances}
    return Plan(chambers, corridors, stairs), _penalty(
        digger, runs, list(dug.values()), list(stairs.values())
    )


def _penalty(digger: Digger, runs: list[Run], planned: list[Run], stairs: list[Run]) -> float:
    """For crossings, the longest corridor, and whatever could not be dug. `planned` runs count most."""
    return (
        digger.crossings() * 0.6
        + max(map(len, runs), default=0) / 30
        + sum(not run for run in runs)
        + 1.5 * sum(digger.abuts(run) for run in stairs if run)
        + 2 * sum(not run for run in (*planned, *stairs))
    )


def _wasted_scale(plan: Plan, page: Point) -> float:
    """How much the squares must shrink because the plan's shape differs from the page's, from 0 to 1."""
    box = Box.around(plan.cells()).grown(1.5)
    ratio = box.width / box.height * page[1] / page[0]
    return 0 if len(plan.chambers) < 10 else 1 - math.sqrt(min(ratio, 1 / ratio))
