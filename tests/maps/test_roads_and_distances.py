"""A hex map's roads, its places' `travel`, their journeys, and dealings that bear on a third."""

from itertools import pairwise

import pytest

from dicepress.maps.hexmap.grid import Hex
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def lands(atlas):
    roller = Roller(atlas, "")
    return [roller.roll("march", seed=str(seed)).result for seed in range(25)]


def hex_at(number):
    return Hex(int(number.text[:2]) - 1, int(number.text[2:]) - 1)


def by_kind(things):
    return {thing.get("kind").text: thing for thing in things.items}


def mean(start, end):
    return start.get("journey_to").get(end.get("number").text).get("mean").number


def test_places_lie_as_far_off_as_they_ask(lands):
    for land in lands:
        town, shrine, mine, den = map(by_kind(land.get("places")).get, ("town", "shrine", "mine", "den"))
        assert 12 <= land.get("route").get("mean").number == mean(town, shrine) <= 15
        assert 3 <= mean(town, mine) <= 5
        assert min(mean(town, den), mean(mine, den)) >= 5


def test_a_journey_costs_what_its_hexes_do_and_no_stop_on_the_way_is_cheaper(lands):
    for land in lands:
        costs = {each.get("number").text: each.get("cost").number for each in land.get("hexes").items}
        road = by_kind(land.get("roads"))["high road"].get("hexes").items
        paved = [{a.text, b.text} for a, b in pairwise(road)]
        places = {place.get("number").text: place for place in land.get("places").items}
        for journey in (start := land.get("start")).get("journeys").items:
            steps, end = journey.get("steps").items, places[journey.get("number").text]
            numbers = [number.text for number in journey.get("hexes").items]
            entered = sum(1 if {a, b} in paved else costs[b] for a, b in pairwise(numbers))
            assert journey.get("mean").number == entered + 3.5 * sum(
                step.get("over").is_true for step in steps
            )
            for stop in (places[each.get("number").text] for each in start.get("journeys").items):
                assert mean(start, end) <= mean(start, stop) + mean(stop, end)


def test_roads_run_unbroken_from_their_place_to_their_end(lands):
    for land in lands:
        roads, grid = by_kind(land.get("roads")), by_number(land)
        for kind, road in roads.items():
            numbers = road.get("hexes").items
            assert numbers[0].text == road.get("from").get("number").text
            assert all(a.steps_to(b) == 1 for a, b in pairwise(map(hex_at, numbers)))
            assert all(
                grid[at.text].get("cost").number and kind in grid[at.text].get("roads").text for at in numbers
            )
        column, row = hex_at(roads["high road"].get("last"))
        sides = {"north": row == 0, "south": row == 5, "west": column == 0, "east": column == 6}
        assert sides[roads["high road"].get("direction").text]
        assert hex_at(roads["drove"].get("last")).row == 5
        assert roads["track"].get("last").text == by_kind(land.get("places"))["mine"].get("number").text


def by_number(land):
    return {each.get("number").text: each for each in land.get("hexes").items}


def test_roads_are_drawn_and_keyed_but_for_those_to_secret_places(atlas):
    referee, players = (Roller(atlas, "1", who).roll("march") for who in ("referee", "players"))
    assert "High road from Ayr off the map (" in players.text
    assert "A toll is due." in players.text
    for rolled, secrets in ((referee, True), (players, False)):
        (drawing,) = rolled.pictures.values()
        assert ">high road<" in drawing
        assert ("xq-path" in drawing, "xq" in rolled.text.lower()) == (secrets, secrets)
    assert "den" not in [
        way.get("kind").text for way in players.result.get("start").get("journeys").items if not way.secret
    ]


def test_a_dealing_may_bear_on_a_third_place_nearby(lands):
    dealings = [dealing for land in lands for dealing in land.get("dealings").items]
    assert len(dealings) > 20
    for dealing in dealings:
        *two, third = (hex_at(dealing.get(end).get("number")) for end in ("from", "to", "third"))
        assert 0 < min(third.steps_to(at) for at in two) <= 2


def test_a_field_called_roads_is_the_author_s_on_a_map_with_none(folder):
    yaml = "generators: {g: {kind: hexmap, fields: {roads: muddy}, text: '${roads}'}}"
    assert Roller(load_project(folder({"t.yml": yaml})), "1").roll("g").text == "muddy"


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("places: {a: {count: 1, start: true}, b: {count: 1, travel: 90+}}", "cannot be put as far off"),
        ("places: {a: {count: 1}, b: {count: 1, travel: 3+}}", "nowhere to start from"),
        ("places: {a: {count: 1, start: true}, b: {roll: 1, travel: 3+}}", 'cannot have a "travel"'),
        ("places: {a: {count: 1, start: true, travel: 3+}}", "counted from itself"),
        ("places: {a: {count: 1}, b: {count: 1, from: a}}", "does not say how far"),
        ("places: {town: {count: 1}}, roads: {r: {from: twon}}", 'did you mean "town"'),
        ("places: {a: {count: 1, start: true}, b: {roll: 1}}, roads: {r: {to: b}}", "may not be on the map"),
        ("places: {a: {count: 1, start: true}}, roads: {r: {to: [north, east]}}", "more than one end"),
    ],
)
def test_what_cannot_be_is_refused(run, folder, settings, said):
    yaml = f"generators:\n  g: {{kind: hexmap, map: {{columns: 3, rows: 2, {settings}}}}}\n"
    result = run("roll", "g", "-p", folder({"t.yml": yaml}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
    assert "t.yml:2" in result.stderr
