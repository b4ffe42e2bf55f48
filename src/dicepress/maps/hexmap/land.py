"""Raises ranges, cuts valleys, and covers the ground with the author's terrains."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.dice.stream import Stream
from dicepress.maps.graph import steps_from
from dicepress.maps.hexmap.grid import Grid, Hex
from dicepress.model.data import Scalar
from dicepress.model.maps import Terrain


@dataclass
class Land:
    grid: Grid
    heights: dict[Hex, int]
    """Each hex's rank, from 0 for the lowest."""
    terrain: dict[Hex, Terrain]

    def is_on(self, hex_: Hex, names: Sequence[Scalar]) -> bool:
        """Whether a hex has one of some terrains. No names allow any dry ground that can be entered."""
        terrain = self.terrain[hex_]
        if not names:
            return terrain.symbol != "water" and terrain.cost.mean is not None
        return any(name.text.casefold() == terrain.name.casefold() for name in names)


def roll_land(grid: Grid, terrains: Sequence[Terrain], counts: Sequence[int | None], stream: Stream) -> Land:
    """`counts` says how many hexes each terrain must have, or None to go by its share."""
    heights = _heights(grid, stream.child("heights"))
    shared = [
        terrain for terrain, count in zip(terrains, counts, strict=True) if count is None and terrain.share
    ]
    total = sum(terrain.share for terrain in shared)
    land = Land(grid, heights, _bands(sorted(heights, key=heights.__getitem__), shared))
    for terrain in shared:
        if terrain.on:
            damp = _noise(grid, 7, stream.child("patches", terrain.name))
            spots = sorted((at for at in grid.hexes if land.is_on(at, terrain.on)), key=damp.__getitem__)
            size = min(max(1, len(heights) * terrain.share // total), len(spots) * 3 // 4)
            land.terrain.update(dict.fromkeys(spots[:size], terrain))
    taken: list[Hex] = []
    for terrain, count in zip(terrains, counts, strict=True):
        if count:
            _place_counted_terrain(land, terrain, count, taken)
    return land


def _bands(rising: list[Hex], terrains: list[Terrain]) -> dict[Hex, Terrain]:
    """Terrains by height. Each band is widened for the patches that will cover it, to keep its share."""
    bands = [terrain for terrain in terrains if not terrain.on]
    widths = {band.name.casefold(): band.share * 1000 for band in bands}
    for patch in terrains:
        hosts = [
            band for band in bands if any(name.text.casefold() == band.name.casefold() for name in patch.on)
        ]
        for host in hosts:
            widths[host.name.casefold()] += (
                patch.share * 1000 * host.share // sum(each.share for each in hosts)
            )
    covered: dict[Hex, Terrain] = {}
    so_far = 0
    for index, (band, width) in enumerate(zip(bands, widths.values(), strict=True)):
        so_far += width
        end = min(len(rising) * so_far // sum(widths.values()), len(rising) - (len(bands) - index - 1))
        covered.update(dict.fromkeys(rising[len(covered) : max(end, len(covered) + 1)], band))
    return covered


def _place_counted_terrain(land: Land, terrain: Terrain, count: int, taken: list[Hex]) -> None:
    """Puts single hexes on high ground, inside the border and apart from one another where it can."""
    grid, barred = land.grid, set(taken)
    spots = sorted(
        grid.hexes,
        key=lambda at: (not land.is_on(at, terrain.on), len(grid.around[at]) < 6, -land.heights[at]),
    )
    suitable = [at for at in spots if land.is_on(at, terrain.on)]
    chosen: dict[Hex, None] = {}
    for hexes, apart in ((suitable, 2), (spots, 0)):
        for at in hexes:
            if (
                len(chosen) < count
                and at not in barred
                and not any(near in chosen for near in grid.within(at, apart))
            ):
                chosen[at] = None
    land.terrain.update(dict.fromkeys(chosen, terrain))
    taken += chosen


def _heights(grid: Grid, stream: Stream) -> dict[Hex, int]:
    """Ground falls away from the crests of ranges, and towards a few long valleys."""
    size = len(grid.hexes)
    crests: list[Hex] = []
    for _ in range(1 + size // 70):
        crest = _random_walk(
            grid, _inland(grid, crests, stream), 3 + stream.below(3) + min(8, size // 150), stream
        )
        crests += [*crest, *_random_walk(grid, stream.choice(crest), 2, stream)]
    from_crest = steps_from(grid.around, crests)
    lowland = sorted(grid.hexes, key=from_crest.__getitem__)[size // 2 :]
    valleys = [
        at for _ in range(1 + size // 90) for at in _random_walk(grid, stream.choice(lowland), 4, stream)
    ]
    from_valley = steps_from(grid.around, valleys)
    broad, fine = (
        _noise(grid, 12 if size < 400 else 40, stream.child("broad")),
        _noise(grid, 4, stream.child("fine")),
    )
    raw = {
        at: 1500 // (from_crest[at] + 2)
        + 110 * min(2, from_valley[at])
        + broad[at] * (2 + (size >= 400) * 5)
        + fine[at]
        for at in grid.hexes
    }
    return {at: rank for rank, at in enumerate(sorted(raw, key=raw.__getitem__))}


def _inland(grid: Grid, crests: list[Hex], stream: Stream) -> Hex:
    """Of three hexes, the one that is farthest from the border and the latest ranges."""

    def room(at: Hex) -> int:
        border = min(at.column, at.row, grid.columns - 1 - at.column, grid.rows - 1 - at.row)
        return min([2 * border + 1, *(at.steps_to(other) for other in crests[-200:])])

    return max((stream.choice(grid.hexes) for _ in range(3)), key=room)


def _random_walk(grid: Grid, start: Hex, steps: int, stream: Stream) -> list[Hex]:
    """A wandering line through a hex, `steps` long in each direction."""
    line, heading = [start], stream.below(6)
    for way in (heading, heading + 3):
        at = start
        for _ in range(steps):
            at = at.ring()[(way + stream.below(2)) % 6]
            if at not in grid:
                break
            line.append(at)
    return line


def _noise(grid: Grid, pitch: int, stream: Stream) -> dict[Hex, int]:
    """Numbers from 0 to 99 that change smoothly over `pitch` half-widths of a hex's side."""
    across, down = pitch, max(2, pitch * 4 // 7)
    grid_values = [
        [stream.below(100) for _ in range(2 * grid.rows // down + 3)]
        for _ in range(3 * grid.columns // across + 3)
    ]
    found = {}
    for at in grid.hexes:
        (i, x), (j, y) = divmod(at.centre[0], across), divmod(at.centre[1], down)
        west, east = (column[j] * (down - y) + column[j + 1] * y for column in grid_values[i : i + 2])
        found[at] = (west * (across - x) + east * x) // (across * down)
    return found
