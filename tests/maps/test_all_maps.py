"""What every kind of map promises: its pictures, its secrets, its steadiness and its limits."""

import json
import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow

KINDS = ["cellar", "tomb", "wilds", "plot"]


def picture(rolled):
    (drawing,) = rolled.pictures.values()
    return ElementTree.fromstring(drawing)


def words_on(rolled):
    return [element.text for element in picture(rolled).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize("id_", KINDS)
def test_a_picture_is_grey_and_fits_a5(atlas, id_):
    for seed in range(4):
        root = picture(Roller(atlas, str(seed)).roll(id_))
        assert float(root.get("width").removesuffix("mm")) <= 118
        assert float(root.get("height").removesuffix("mm")) <= 165
        colours = {element.get(key, "none") for element in root.iter() for key in ("fill", "stroke")}
        assert all(re.fullmatch(r"none|#(\w\w?)\1\1", colour) for colour in colours), colours


@pytest.mark.parametrize("id_", KINDS)
def test_players_get_no_secret(atlas, id_):
    known = ""
    for seed in map(str, range(6)):
        rolled = Roller(atlas, seed, "players").roll(id_)
        told = json.dumps([rolled.markdown, rolled.extra, rolled.trace, words_on(rolled)])
        assert not re.search("xq|secret|locked|hidden", told)
        assert "xq-" not in "".join(rolled.pictures.values())
        known += Roller(atlas, seed).roll(id_).markdown
    assert "xq" in known.lower()


@pytest.mark.parametrize("audience", ["referee", "players"])
def test_room_numbers_match_the_key(atlas, audience):
    for seed in range(6):
        rolled = Roller(atlas, str(seed), audience).roll("cellar")
        numbers = [str(room["id"]) for room in rolled.extra["rooms"]]
        assert numbers == [str(number + 1) for number in range(len(numbers))]
        assert sorted(filter(str.isdecimal, words_on(rolled))) == sorted(numbers)
        assert re.findall(r"^(\d+)\. ", rolled.text, re.MULTILINE) == numbers


def test_a_hex_map_has_numbers_names_a_legend_and_a_scale(atlas):
    words = set(words_on(Roller(atlas, "1").roll("wilds")))
    assert {f"{column:02}{row:02}" for column in range(1, 8) for row in range(1, 7)} <= words
    assert {"Bog & <Fort>", "valley", "volcano", "river", "town", "1 block = 1 hex"} <= words


@pytest.mark.parametrize("id_", ["cellar", "wilds"])
def test_editing_the_rumours_moves_nothing_on_the_map(atlas, id_):
    table = atlas.tables["rumour"]
    rows = tuple(replace(row, cells=("${2d6} wolves, and ${1d4} more",)) for row in table.rows)
    edited = replace(atlas, tables={"rumour": replace(table, rows=rows)})
    before, after = (Roller(project, "3").roll(id_) for project in (atlas, edited))
    assert before.text != after.text
    assert (before.pictures, before.extra) == (after.pictures, after.extra)


def test_a_place_that_the_die_cannot_give_is_pointed_out(run, folder):
    yaml = "generators: {g: {kind: hexmap, map: {places: {inn: {roll: 7-8}, well: {roll: 6+}}}}}"
    problems = json.loads(run("check", folder({"t.yml": yaml}), "--format", "json").stdout)
    assert [each["message"] for each in problems if each["code"] == "bad-map"] == [
        'no roll of 1d6 gives "inn"'
    ]


def test_a_pin_reaches_a_room(atlas):
    assert "Pinned here" in Roller(atlas, "1").roll("cellar", pins={"rooms.1.text": "Pinned here"}).text


def test_a_pin_names_what_has_no_name_of_its_own(run, folder):
    project = folder({"t.yml": "generators: {g: {kind: dungeon, map: {size: 2, rooms: [cell]}}}"})
    pins = ("--pin", "rooms.1.name=Porch", "--pin", "rooms.2.text=Damp")
    told = run("roll", "g", "-p", project, *pins).stdout
    assert "1. Porch." in told
    assert "2. Cell. Damp." in told


def test_a_way_in_and_a_goal_come_once_unless_counted(run, folder):
    rooms = "{dock: {entrance: true}, boss: {goal: true}, hall: Dull.}"
    project = folder({"t.yml": f"generators: {{g: {{kind: dungeon, map: {{size: 6, rooms: {rooms}}}}}}}"})
    for rolled in json.loads(run("roll", "g", "-p", project, "--seed", "1", "-n", "5", "--json").stdout):
        assert "1. Dock. Way in." in rolled["text"]
        assert (rolled["text"].count("Dock"), rolled["text"].count("Boss")) == (1, 1)


def test_a_hidden_or_misspelt_name_is_pointed_out(run, folder):
    yaml = "generators: {g: {kind: hexmap, fields: {goal: gold}, map: {hex: '${hex.terain}'}}}"
    assert 'has its own "goal"' in run("check", folder({"t.yml": yaml})).stdout
    assert 'did you mean "terrain"' in run("roll", "g", "-p", folder({"t.yml": yaml})).stderr


def test_a_secret_in_a_label_or_the_scale_is_not_drawn_for_players(folder):
    label = "label: 'Open :secret[HUSH]'"
    sorts = (
        f"terrain: {{fen: {{{label}}}}}, edges: {{wall: {{{label}}}}}, places: {{a: {{count: 1, {label}}}}}"
    )
    yaml = f"generators: {{g: {{kind: hexmap, map: {{scale: '1 mile :secret[HUSH]', {sorts}}}}}}}"
    rolled = Roller(load_project(folder({"t.yml": yaml})), "1", "players").roll("g")
    assert "Open" in words_on(rolled)
    assert "HUSH" not in str([words_on(rolled), rolled.text, rolled.trace])


def test_a_web_is_in_one_piece_and_shares_its_ties_out(atlas):
    roller = Roller(atlas, "")
    for seed in range(200):
        web = roller.roll("plot", seed=str(seed)).result
        ties = [
            (tie.get("kind").text, tie.get("from").text, tie.get("to").text) for tie in web.get("ties").items
        ]
        assert Counter(to for kind, _, to in ties if kind == "knows") == {
            f"Contact {n}": 1 for n in (1, 2, 3)
        }
        pairs = {frozenset(tie[1:]) for tie in ties}
        assert len(pairs) == len(ties)
        reached = {"Hero 1"}
        for _ in ties:
            reached = reached.union(*(pair for pair in pairs if pair & reached))
        assert len(reached) == 7


@pytest.mark.parametrize(
    ("generator", "said"),
    [
        ("{kind: dungeon, map: {size: 501}}", "may have 500"),
        ("{kind: dungeon, map: {size: '${1d2 * 100000}'}}", "may have 500"),
        ("{kind: hexmap, map: {columns: 101, rows: 100}}", "may have 10,000"),
        ("{kind: relationships, map: {agents: {a: {count: 61}}}}", "60"),
        ("{kind: dungeon, map: {size: 2, rooms: {a: {count: 3}}}}", "counts need 3"),
        ("{kind: dungeon, map: {graph: [a - b, c - d]}}", "nothing leads from"),
        ("{kind: dungeon, map: {trapped: often}}", "a chance"),
        ("{kind: dungeon, map: {sise: 3}}", 'did you mean "size"'),
        ("{kind: hexmap, map: {places: {a: {count: 1, on: [swamp]}}}}", "swamp"),
        ("{kind: hexmap, map: {terrain: {fen: 3}}}", "{share: 3}"),
        ("{kind: hexmap, map: {size: 5x5}}", '"columns" and "rows"'),
        ("{kind: hexmap, map: {places: {a: {count: 1, name: Ayr}}}}", 'under "fields:"'),
        ("{kind: dungeon, map: {rooms: 6}}", "size: 6"),
        ("{kind: dungeon, map: {traps: [gas, darts]}}", "one of"),
        ("{kind: dungeon, map: {graph: [hall-crypt]}}", "spaces round the dash"),
        ("{kind: dungeon, map: {graph: [hall - crypt (locked)]}}", '": locked"'),
        ("{kind: dungeon, map: {molecule: H2O}}", "A formula"),
    ],
)
def test_a_map_that_cannot_be_is_refused(run, folder, generator, said):
    result = run("roll", "g", "-p", folder({"t.yml": f"generators:\n  g: {generator}\n"}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
    assert "t.yml:2" in result.stderr
