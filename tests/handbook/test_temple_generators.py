"""The handbook's molecule dungeons, hex maps and scenarios."""

import json
import re
from collections import Counter
from itertools import combinations, cycle

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow

D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]
MOLECULES = ["ethanol", "urea", "halothane", "acetone", "sulphuric acid", "C[Si](C)=O", "CC#N", "benzene"]


@pytest.fixture(scope="module")
def project(handbook):
    return load_project(handbook)


@pytest.fixture(scope="module")
def dungeons(project):
    roller = Roller(project, "")
    return [
        roller.roll("molecule-dungeon", seed=str(seed), parameters={"molecule": molecule})
        for seed, molecule in zip(range(200), cycle(MOLECULES))
    ]


@pytest.fixture(scope="module")
def lands(project):
    roller = Roller(project, "")
    return [roller.roll("mondotron", seed=str(seed)) for seed in range(40)]


def assert_sound(plan):
    """No rooms overlap, and all can be walked to, picking up each key before its lock."""
    for a, b in combinations(plan["rooms"], 2):
        assert any(
            a[at] + a[size] <= b[at] or b[at] + b[size] <= a[at]
            for at, size in (("x", "width"), ("y", "height"))
        )
    reached = set(plan["entrances"])
    for _ in plan["rooms"]:
        for passage in plan["passages"]:
            ends = {passage["from"], passage["to"]}
            if ends & reached and (passage["kind"] != "locked" or passage["key_room"] in reached):
                reached |= ends
    assert reached == {room["id"] for room in plan["rooms"]}


def test_dungeons_are_sound_and_fully_keyed(dungeons):
    for dungeon in dungeons:
        assert_sound(dungeon.extra)
        assert dungeon.problems == []
        assert "${" not in dungeon.markdown
        keyed = re.findall(r"^\*\*(\d+)\.\*\* [A-Z*]", dungeon.markdown, re.M)
        assert len(keyed) == len(dungeon.extra["rooms"])
        locks = sum(passage["kind"] == "locked" for passage in dungeon.extra["passages"])
        assert len(re.findall(r" key\* \([A-Z]+\)", dungeon.markdown)) == locks


def test_the_rooms_of_the_temple_never_overlap(project):
    roller = Roller(project, "")
    for seed in range(30):
        assert_sound(roller.roll("temple-halls", seed=str(seed)).extra)


def test_three_bonds_in_ten_are_barred(dungeons):
    kinds = Counter(
        p["kind"] for dungeon in dungeons for p in dungeon.extra["passages"] if p["origin"] == "bond"
    )
    assert set(kinds) == {"open", "door", "locked", "hidden"}
    assert 1 - kinds["open"] / kinds.total() == pytest.approx(0.3, abs=0.04)


def test_caffeine_has_a_room_for_each_atom(handbook, run):
    result = run(
        "roll", "molecule-dungeon", "-p", handbook, "--set", "molecule=caffeine", "--seed", "1", "--json"
    )
    [dungeon] = json.loads(result.stdout)
    assert Counter(room["element"] for room in dungeon["rooms"]) == {"C": 8, "N": 4, "O": 2, "H": 10}
    assert set(dungeon["rooms"][0]) >= {"id", "element", "x", "y", "width", "height"}
    assert set(dungeon["passages"][0]) >= {"from", "to", "kind", "key_room", "trapped", "origin"}
    assert_sound(dungeon)


@pytest.mark.parametrize(
    ("molecule", "rooms", "title"),
    [("cholesterol", 74, "The Duke's Last Dinner"), ("cubane", 16, "The Thunder Works")],
)
def test_hard_molecules_lay_out_with_no_room_repeated(project, molecule, rooms, title):
    dungeon = Roller(project, "1").roll("molecule-dungeon", parameters={"molecule": molecule})
    assert_sound(dungeon.extra)
    assert title in dungeon.markdown
    assert len(set(re.findall(r"^\*\*\d+\.\*\* ([^.(]+)", dungeon.markdown, re.M))) == rooms


def test_hexes_follow_their_die(lands):
    kinds = {1: "dungeon", 2: "special place", 3: "hidden place", 4: "outpost", 5: "village", 6: ""}
    rolls = Counter()
    for land in lands:
        assert land.problems == []
        for each in land.result.get("hexes").each():
            kind = each.get("place").get("kind").text
            if each.get("terrain").text in ("valley", "hills", "forest") and kind not in (
                "home",
                "goal",
                "town",
            ):
                assert kind == kinds[each.get("roll").number]
                rolls[kind] += 1
    assert [count / rolls.total() for count in rolls.values()] == pytest.approx([1 / 6] * 6, abs=0.05)


def test_every_table_that_the_mondotron_rolls_is_printed_with_a_real_die(project, lands, handbook):
    drawn = {item.id: item for land in lands for item, _ in land.drawn_from()}
    book = "".join(path.read_text("utf-8") for path in (handbook / "content").rglob("*.md"))
    assert {"land-three-sided", "land-hazard", "land-burial", "land-lair", "place-trait"} <= drawn.keys()
    for id_, item in drawn.items():
        if id_ in project.records:
            assert f"::records[{id_}]" in book
            throws = [[int(end) for end in str(row.values["throw"]).split("–")] for row in item.rows]
            assert sorted(n for ends in throws for n in range(ends[0], ends[-1] + 1)) == D66, id_
        elif id_ in project.tables and len(item.rows) > 1:
            assert f"::table[{id_}]" in book
            assert re.fullmatch(r"[12]?d(4|6|8|10|12|20|66|100)", item.dice), id_
    assert "one of" not in str(project.generators["mondotron"].map)


def test_a_place_has_its_own_symbol_and_lists_the_creatures_that_it_names(project):
    monsters = [row.values for row in project.records["monsters"].rows]

    def named(text):
        return {it["name"] for it in monsters if re.search(rf"\b({it['name']}|{it['plural']})\b", text, re.I)}

    for kind in ("dungeons", "wonders", "hideaways", "outposts", "villages"):
        for site in (row.values for row in project.records[f"land-{kind}"].rows):
            assert (site["symbol"] == "village") == (kind == "villages")
            assert named(" ".join(site[key] for key in ("seen", "truth", "rumour"))) == set(
                site.get("creatures", ())
            )
    for table in (table for table in project.tables.values() if "/land/" in table.span.file):
        assert not named(" ".join(cell for row in table.rows for cell in row.cells)), table.id


def test_a_three_sided_dealing_names_three_places_of_the_key(lands):
    dealings = [
        each for land in lands for each in land.result.get("dealings").each() if each.get("third").text
    ]
    assert len(dealings) > 10
    for dealing in dealings:
        assert all(dealing.get(end).text in dealing.text for end in ("from", "to", "third"))
    assert not any(re.search(r"\((this|that|third) place\)", land.markdown) for land in lands)


@pytest.mark.parametrize(
    "molecule", ["caffeine", "ethanol", "vanillin", "urea", "benzene", "aspirin", "water"]
)
def test_dead_ends_follow_their_theme(project, molecule):
    dungeon = Roller(project, "1").roll("molecule-dungeon", parameters={"molecule": molecule}).result
    ends = [room for room in dungeon.get("rooms").each() if room.get("kind").text == "dead end"]
    assert {end.get(part).get("theme").text for end in ends for part in ("loot", "danger")} == {
        dungeon.get("theme").text
    }


def test_a_larger_die_or_a_crowded_neighbourhood_gives_a_plainer_land(project):
    def places(**given):
        return len(Roller(project, "1").roll("mondotron", parameters=given).result.get("places").each())

    assert places(die="1d20") < places(die="1d6") - 5
    assert places(spread="1") < places(spread="0")


@pytest.mark.parametrize("setting", ["dungeon", "wilderness", "town", "mix"])
def test_a_scenario_ties_each_character_to_a_contact(project, setting):
    for seed in range(10):
        given = {"setting": setting, "party": "Anna, Bea, Col"}
        scenario = Roller(project, str(seed)).roll("scenario", parameters=given)
        assert scenario.problems == []
        ties = {
            (tie.get("from").text, tie.get("to").get("kind").text)
            for tie in scenario.result.get("ties").each()
        }
        assert {("Anna", "contact"), ("Bea", "contact"), ("Col", "contact")} <= ties
        assert scenario.markdown.count("If thwarted") + 1 == scenario.result.get("principals").number >= 2
        assert not re.search(
            "thwarted|Secretly", Roller(project, str(seed), "players").roll("scenario").markdown
        )
