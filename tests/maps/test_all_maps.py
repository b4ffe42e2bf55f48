"""What every kind of map promises: its pictures, its secrets, its steadiness and its limits."""

import json
import re
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from dicepress.roll.roller import Roller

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


def test_a_pin_reaches_a_room(atlas):
    assert "Pinned here" in Roller(atlas, "1").roll("cellar", pins={"rooms.1.text": "Pinned here"}).text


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
    ],
)
def test_a_map_that_cannot_be_is_refused(run, folder, generator, said):
    result = run("roll", "g", "-p", folder({"t.yml": f"generators:\n  g: {generator}\n"}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
    assert "t.yml:2" in result.stderr
