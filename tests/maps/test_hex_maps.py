"""Hex maps over 200 seeds, judged by the values that a template gets."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import inf

import pytest

from dicepress.dice.stream import Stream
from dicepress.maps.hexmap.grid import Grid, hexes_at
from dicepress.maps.hexmap.land import roll_land
from dicepress.maps.hexmap.lines import roll_lines
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lands(atlas):
    roller = Roller(atlas, "")
    return [roller.roll("wilds", seed=str(seed)).result for seed in range(200)]


def hexes(land):
    """Each hex's fields as text, by its number."""
    found = ({key: value.text for key, value in each.fields.items()} for each in land.get("hexes").items)
    return {each["number"]: each for each in found}


def beside(number):
    """Columns with even numbers sit half a hex lower."""
    column, row = int(number[:2]), int(number[2:])
    slant = row + (1 if column % 2 == 0 else -1)
    around = [
        (column, row - 1),
        (column, row + 1),
        *((column + dx, y) for dx in (-1, 1) for y in (row, slant)),
    ]
    return {f"{x:02}{y:02}" for x, y in around}


def test_the_route_runs_from_start_to_goal_over_ground_that_can_be_crossed(lands):
    for land in lands:
        grid, route = hexes(land), [step.text for step in land.get("route").get("hexes").items]
        assert [route[0], route[-1]] == [land.get(end).get("number").text for end in ("start", "goal")]
        assert all(after in beside(before) for before, after in pairwise(route))
        assert "impassable" not in [grid[number]["cost"] for number in route]
        assert "ridge" not in [step.get("over").text for step in land.get("route").get("steps").items]
        assert grid[route[-1]]["terrain"] == "volcano"


def test_the_route_is_the_cheapest(folder):
    yaml = """
        generators:
          g:
            kind: hexmap
            map:
              terrain: {plains: {cost: 1}, hills: {cost: 2}, mountains: {cost: 7}}
              places: {town: {count: 1, start: true}, tower: {count: 1, goal: true}}
    """
    roller = Roller(load_project(folder({"t.yml": yaml})), "")
    for seed in range(20):
        land = roller.roll("g", seed=str(seed)).result
        grid, costs = hexes(land), {land.get("start").get("number").text: 0}
        for _ in range(30):
            for number, each in grid.items():
                way_in = min(costs.get(other, inf) for other in beside(number)) + int(each["cost"])
                costs[number] = min(costs.get(number, inf), way_in)
        assert land.get("route").get("mean").number == costs[land.get("goal").get("number").text]


def test_hexes_follow_their_die(lands):
    rolled = [each for land in lands for each in land.get("hexes").items if each.get("roll").text]
    faces = Counter(each.get("roll").number for each in rolled)
    assert [faces[face] / len(rolled) for face in range(1, 7)] == pytest.approx([1 / 6] * 6, abs=0.015)
    for each in rolled:
        due = {1: "hoard", 2: "village", 3: "village"}.get(each.get("roll").number, "")
        assert each.get("place").get("kind").text == ("" if each.get("cost").text == "impassable" else due)


def test_terrain_lies_in_ranges_and_patches(lands):
    alike = by_chance = 0
    for grid in map(hexes, lands):
        pairs = [
            (each, grid[other]) for number, each in grid.items() for other in beside(number) & grid.keys()
        ]
        alike += sum(a["terrain"] == b["terrain"] for a, b in pairs) / len(pairs)
        by_chance += sum(
            (n / len(grid)) ** 2 for n in Counter(each["terrain"] for each in grid.values()).values()
        )
    assert alike > 1.5 * by_chance


def test_dealings_are_between_neighbours_in_the_key(lands):
    dealings = [(land, dealing) for land in lands for dealing in land.get("dealings").items]
    assert dealings
    for land, dealing in dealings:
        giver, taker = (dealing.get(end).get("number").text for end in ("from", "to"))
        assert taker in beside(giver)
        assert {giver, taker} <= {place.get("number").text for place in land.get("places").items}


def test_rivers_run_downhill_to_water_or_the_border(atlas):
    spec = atlas.generators["wilds"].map
    for stream in (Stream(str(seed)) for seed in range(200)):
        land = roll_land(Grid(7, 6), spec.terrain, [None] * 5 + [1], stream.child("land"))
        river, *ridges = roll_lines(land, spec.edges, [1, 2], stream.child("lines"))
        banks = [[at for at in hexes_at(corner) if at in land.grid] for corner in river.corners]
        heights = [Fraction(sum(land.heights[at] for at in bank), len(bank)) for bank in banks]
        assert all(above > below for above, below in pairwise(heights))
        assert len(banks[-1]) < 3 or any(land.terrain[at].name == "lake" for at in banks[-1])
        assert all(ridge.crossings for ridge in ridges if len(ridge.sides) >= 3)


def test_a_template_sorts_and_compares_hex_numbers_past_the_ninth_column(folder):
    files = {
        "tables/m.yml": "generators: {m: {kind: hexmap, template: m.md, map: {columns: 11, rows: 1}}}",
        "templates/m.md": '{{ (hexes | sort(attribute="number") | last).number == "1101" }}',
    }
    assert Roller(load_project(folder(files)), "1").roll("m").text == "True"
