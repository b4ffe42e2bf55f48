"""Rolls all that lies on a hex map before any text is: land, lines, counted places, route and roads."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicepress.maps.builder import MapBuilder, fail_too_large
from dicepress.maps.context import MapContext
from dicepress.maps.hexmap.grid import Grid, Hex
from dicepress.maps.hexmap.land import Land, roll_land
from dicepress.maps.hexmap.lines import Line, roll_lines
from dicepress.maps.hexmap.place_sites import misses, site_places
from dicepress.maps.hexmap.roads import LaidRoad, lay_roads
from dicepress.maps.hexmap.route import Step, Travel
from dicepress.model import limits
from dicepress.model.diagnostic import Diagnostic, ProblemError, error
from dicepress.model.maps import USUAL_HEXES_ACROSS, HexMap, Place

_MOST_LINES = 200
_MOST_TRIES = 100
_HEXES_TO_TRY = 20_000
"""The total over all tries, so that a large map that cannot be made fails soon."""


@dataclass(frozen=True)
class Survey:
    land: Land
    lines: Sequence[Line]
    travel: Travel
    sited: dict[Hex, Place]
    """The places that have a count."""
    start: Hex | None
    route: Sequence[Step]
    roads: Sequence[LaidRoad]


def roll_survey(spec: HexMap, builder: MapBuilder, context: MapContext) -> Survey:
    """Rolls one land after another, until every place lies as far off as its `travel` asks."""
    grid = _grid(spec, builder)
    terrains = [builder.count("terrain", terrain, terrain.count) for terrain in spec.terrain]
    edges, places = _edge_counts(spec, builder), _place_counts(spec, builder, grid)
    tries = max(3, min(_MOST_TRIES, _HEXES_TO_TRY // len(grid.hexes)))
    for attempt in range(tries):
        again = ("again", attempt) if attempt else ()
        land = roll_land(grid, spec.terrain, terrains, context.stream("land", *again))
        lines = roll_lines(land, spec.edges, edges, context.stream("lines", *again))
        travel = Travel(land, lines)
        sited = site_places(land, travel, spec.places, places, context.stream("siting", *again))
        start = next((at for at, place in sited.items() if place.start), None)
        goals = {at for at, place in sited.items() if place.goal}
        route = travel.open_way(start, goals.__contains__) if start and goals else []
        roads = lay_roads(spec.roads, grid, travel, sited)
        misplaced = [sited[at] for at, miss in misses(sited, travel).items() if miss]
        if not misplaced:
            if start and route and roads:
                # A road may have made a cheaper way.
                route = travel.steps(start, route[-1].hex)
            return Survey(land, lines, travel, sited, start, route, roads)
    raise ProblemError(_out_of_range(misplaced[0], tries))


def _out_of_range(place: Place, tries: int) -> Diagnostic:
    return error(
        "bad-map",
        f'"{place.name}" cannot be put as far off as its "travel" asks',
        place.part.span,
        'widen its "travel" or its "on", or change the size of the map',
        detail=f"{tries} lands were rolled, and none had a hex for it.",
    )


def _grid(spec: HexMap, builder: MapBuilder) -> Grid:
    columns = builder.number("columns", spec.columns, USUAL_HEXES_ACROSS, least=1)
    rows = builder.number("rows", spec.rows, USUAL_HEXES_ACROSS, least=1)
    if columns * rows > limits.HEXES:
        fail_too_large(
            f"this map would have {columns * rows:,} hexes",
            (spec.columns or spec.rows or spec).span,
            f"A hex map may have {limits.HEXES:,}.",
            "give it fewer columns or rows, or split it into several maps",
        )
    return Grid(columns, rows)


def _edge_counts(spec: HexMap, builder: MapBuilder) -> list[int]:
    given = (builder.count("edges", edge, edge.count) for edge in spec.edges)
    counts = [1 if count is None else count for count in given]
    if sum(counts) > _MOST_LINES:
        message = f"this map would have {sum(counts):,} lines along its edges"
        fail_too_large(message, spec.span, f"A hex map may have {_MOST_LINES}.", "lower a count")
    return counts


def _place_counts(spec: HexMap, builder: MapBuilder, grid: Grid) -> list[int]:
    counts = [builder.count("places", place, place.count) or 0 for place in spec.places]
    if sum(counts) > len(grid.hexes):
        message = f"this map has {len(grid.hexes):,} hexes, and its places’ counts need {sum(counts):,}"
        raise ProblemError(error("bad-map", message, spec.span, "make it larger, or lower a place’s count"))
    return counts
