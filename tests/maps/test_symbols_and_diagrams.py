"""The symbols that rows choose for places, and the formula that is drawn beside a molecule's dungeon."""

import json
import math
from collections import Counter
from typing import get_args
from xml.etree import ElementTree

import pytest

from dicepress.maps.hexmap.landmarks import LANDMARKS
from dicepress.model.maps import Landmark
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

HOLDINGS = """\
tables:
  holding:
    columns: [Name, Sign]
    rows:
      - [Apiary, hive]
      - [Menhir, Standing Stone]
      - [Sawmill, {third}]
generators:
  g:
    kind: hexmap
    unique: true
    map:
      columns: 3
      rows: 2
      places:
        outpost:
          count: 3
          fields: {{site: "${{holding}}", name: "${{site.name}}"}}
          symbol: {symbol}
          {more}
"""


def holdings(folder, third="mill", symbol="${site.sign}", more=""):
    return folder({"t.yml": HOLDINGS.format(third=third, symbol=symbol, more=more)})


def texts(drawing):
    return list(ElementTree.fromstring(drawing).iter("{http://www.w3.org/2000/svg}text"))


def drawn(project, audience="referee"):
    """The symbols on the map itself, and all of its words."""
    (drawing,) = Roller(load_project(project), "1", audience).roll("g").pictures.values()
    symbols = {name for name, markup in LANDMARKS.items() if markup and drawing.count(markup) >= 2}
    return symbols - {"house"}, {text.text for text in texts(drawing)}


def test_every_symbol_has_a_drawing_of_its_own():
    assert set(LANDMARKS) == set(get_args(Landmark))
    assert len(set(LANDMARKS.values())) == len(LANDMARKS)


def test_a_row_chooses_its_symbol_and_the_legend_follows(folder):
    symbols, words = drawn(holdings(folder))
    assert symbols == {"hive", "standing stone", "mill"} <= words
    assert "outpost" not in words


def test_a_label_with_a_slot_names_each_symbol(folder):
    _, words = drawn(holdings(folder, third="hive", more="label: ${lower site.name}"))
    assert "menhir" in words
    assert {"apiary, sawmill", "sawmill, apiary"} & words


def test_an_empty_symbol_or_for_players_a_secret_one_gives_the_default(folder):
    assert drawn(holdings(folder, third='""'))[0] == {"hive", "standing stone", "tower"}
    assert drawn(holdings(folder, symbol="${secret site.sign}"), "players")[0] == {"tower"}


def test_a_field_called_symbol_is_only_the_author_s_text(folder):
    yaml = "generators: {g: {kind: hexmap, map: {places: {apiary: {count: 1, fields: {symbol: a fish}}}}}}"
    assert drawn(folder({"t.yml": yaml}))[0] == {"hive"}


@pytest.mark.parametrize(("given", "line"), [({"third": "mil"}, 7), ({"symbol": "mil"}, 19)])
def test_check_reports_an_unknown_symbol_where_it_is_typed(run, folder, given, line):
    problems = json.loads(run("check", holdings(folder, **given), "--format", "json").stdout)
    (problem,) = (each for each in problems if each["code"] == "bad-value")
    assert (problem["message"], problem["line"]) == ('no place can be drawn as "mil"', line)
    assert 'did you mean "mill"' in str(problem)


def test_a_roll_refuses_a_symbol_that_was_worked_out_wrongly(run, folder):
    result = run("roll", "g", "-p", holdings(folder, symbol="big ${site.sign}"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert 'no place can be drawn as "big ' in result.stderr


@pytest.mark.parametrize("molecule", ["caffeine", "aspirin", "[He]", "CC#N", "cubane"])
def test_a_formula_numbers_each_atom_as_its_room_and_lies_as_the_plan_does(atlas, molecule):
    rolled = Roller(atlas, "1").roll("retort", parameters={"molecule": molecule})
    rooms, labels = rolled.extra["rooms"], texts(rolled.pictures["retort-diagram.svg"])
    spots = {label: complex(float(label.get("x")), float(label.get("y"))) for label in labels}
    numbers = {int(label.text): at for label, at in spots.items() if label.text.isdecimal()}
    letters = [(label.text, at) for label, at in spots.items() if not label.text.isdecimal()]
    assert sorted(numbers) == [room["id"] for room in rooms]
    others = [room for room in rooms if room["element"] != "C"]
    assert Counter(text for text, _ in letters if text != "C") == Counter(room["element"] for room in others)
    for room in others:
        assert room["element"] in [text for text, at in letters if abs(at - numbers[room["id"]]) < 20]
    if len(rooms) > 16:
        plan = [complex(room["x"] + room["width"] / 2, room["y"] + room["height"] / 2) for room in rooms]
        assert likeness(plan, [numbers[room["id"]] for room in rooms]) > 0.75


def likeness(these, those):
    """1 if two sets of points differ only in size and place, and 0 if one is turned through a right angle."""
    these, those = ([at - sum(each) / len(each) for at in each] for each in (these, those))
    size = math.prod(math.hypot(*map(abs, each)) for each in (these, those))
    return sum(a * b.conjugate() for a, b in zip(these, those, strict=True)).real / size


def test_players_get_no_formula(atlas):
    rolled = Roller(atlas, "1", "players").roll("retort", parameters={"molecule": "urea"})
    assert "diagram" not in rolled.markdown + "".join(rolled.pictures)


def test_a_diagram_needs_a_molecule(run, folder):
    result = run(
        "roll", "g", "-p", folder({"t.yml": "generators: {g: {kind: dungeon, map: {diagram: true}}}"})
    )
    assert "no molecule to draw" in result.stderr


def test_a_template_prints_a_symbol_and_refuses_an_unknown_one(run, folder, tmp_path):
    files = {
        "dicepress.yml": "title: T\npublications: {site: {kind: site}}",
        "content/index.md": "# Places\n\n::records[sites]{template=site}",
        "templates/site.html": "<p>{{ map_symbol(record.symbol) }} {{ name }}</p>",
        "tables/t.yml": "records: {sites: {rows: [{name: Apiary, symbol: hive}]}}",
    }
    assert run("build", folder(files), "--out", tmp_path / "out").exit_code == 0
    page = (tmp_path / "out/site/index.html").read_text("utf-8")
    assert 'class="map-symbol"' in page
    assert ElementTree.fromstring(f"<g>{LANDMARKS['hive']}</g>")[0].get("d") in page
    files["tables/t.yml"] = files["tables/t.yml"].replace("hive", "hiv")
    result = run("build", folder(files), "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert 'did you mean "hive"' in result.output
