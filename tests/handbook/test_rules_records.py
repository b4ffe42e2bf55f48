"""The handbook's records hold to its rules, and `check` says so when they stop."""

import json
import random
import re

import pytest

from dicepress.read.project import load_project


@pytest.fixture(scope="module")
def project(handbook):
    return load_project(handbook)


@pytest.fixture(scope="module")
def records(project):
    found = project.records
    return {name: [row.values for row in found[name].rows] for name in found}


@pytest.fixture
def check_edited(handbook, folder, run):
    """Copies some tables, changes the first `old` in the last file, and gives the rules that then break."""

    def check(names, old, new):
        files = {f"tables/{name}.yml": (handbook / f"tables/{name}.yml").read_text("utf-8") for name in names}
        for art in (handbook / "content/art/monsters").iterdir() if "monsters" in names else ():
            files[f"content/art/monsters/{art.name}"] = art.read_text("utf-8")
        last = f"tables/{names[-1]}.yml"
        assert old in files[last]
        files[last] = files[last].replace(old, new, 1)
        result = run("check", folder(files), "--format", "json")
        return result.exit_code, [each for each in json.loads(result.stdout) if each["code"] == "record-rule"]

    return check


def test_the_handbook_passes_a_strict_check(handbook, run):
    result = run("check", handbook, "--strict")
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("fc: 0", "fc: 4", "the herder has FC 4"),
        ("hp: 0", "hp: 5", "the herder has 5 HP"),
        ("ip: 3", "ip: 20", "the wolverine has 20 IP"),
        ("damage: 1d3", "damage: 2d6", "the wolverine deals 2d6"),
        ("morale: 0", "morale: 3", "the herder has morale 3"),
    ],
)
def test_a_monster_that_departs_from_the_guidelines_fails(check_edited, old, new, said):
    status, (problem,) = check_edited(["guidelines", "monsters"], old, new)
    assert (status, problem["file"]) == (1, "tables/monsters.yml")
    assert problem["message"].startswith(said)


def test_a_spell_whose_costs_do_not_add_up_fails(check_edited):
    status, (problem,) = check_edited(["magic"], "magnitude: 7", "magnitude: 2")
    assert status == 1
    assert problem["hints"] == ['write "magnitude" as 7']


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "place: Kirkmatt\n",
            "place: Kirkmatt caves\n",
            ["the Sunday group destroyed Kirkmatt caves on day 9"],
        ),
        (
            "[Foreman Gritli]",
            "[Foreman Gritli, Sir Oswald]",
            ["the Sunday group destroyed Sir Oswald on day 3"],
        ),
        pytest.param("place: Halfway Inn", "place: Three Larches bridge", [], id="not shared"),
        pytest.param("place: Silberloch", "place: Kirkmatt caves", [], id="not yet destroyed"),
        pytest.param("place: Kirkmatt caves", "place: Three Larches bridge", [], id="their own doing"),
    ],
)
def test_the_ledger_warns_of_what_another_group_destroyed(check_edited, old, new, said):
    status, problems = check_edited(["ledger"], old, new)
    assert status == 0
    assert [(each["severity"], each["message"]) for each in problems] == [("warning", text) for text in said]


def test_a_d66_picks_a_family_and_then_a_monster(records):
    families = ["people", "beasts", "hidden folk", "dead", "lurkers", "terrors"]
    assert [(monster["family"], monster["throw"]) for monster in records["monsters"]] == [
        (name, 10 * tens + unit) for tens, name in enumerate(families, 1) for unit in range(1, 7)
    ]


@pytest.mark.parametrize(
    ("name", "throws"),
    [("sizes", [a + b for a in range(1, 7) for b in range(1, 7)]), ("tempers", range(1, 7))],
)
def test_the_generator_draws_with_the_chances_of_the_printed_dice(records, name, throws):
    for row in records[name]:
        ends = [int(end) for end in row["throw"].split("–")]
        assert row["chances"] == sum(ends[0] <= throw <= ends[-1] for throw in throws)
    assert sum(row["chances"] for row in records[name]) == len(throws)


@pytest.mark.parametrize("kind", ["dungeons", "wonders", "hideaways", "outposts", "villages"])
def test_a_d66_picks_each_place_of_the_mondotron_equally(records, kind):
    throws = [f"{tens}{unit}–{tens}{unit + 1}" for tens in range(1, 7) for unit in (1, 3, 5)]
    assert [row["throw"] for row in records[f"land-{kind}"]] == throws


def test_a_d66_picks_each_relic_equally(records):
    throws = [f"{tens}{unit}–{tens}{unit + 2}" for tens in range(1, 7) for unit in (1, 4)]
    assert [row["throw"] for row in records["relic"]] == throws


def test_every_encounter_is_a_monster_that_haunts_that_ground(project, records):
    haunts = {row["name"]: set(row["haunts"]) for row in records["monsters"]}
    grounds = [
        {"road", "meadow"},
        {"forest", "hills"},
        {"mountains", "glacier"},
        {"marsh", "lake", "river"},
        {"dungeon", "caves"},
    ]
    for row in project.tables["wilderness-encounter"].rows:
        for name, ground in zip(row.cells, grounds, strict=True):
            assert haunts[name] & ground, name


def test_a_monster_can_be_cited_without_bringing_in_another_or_a_place(records):
    monsters = records["monsters"]
    local = ["mule", "hospice", "valley", "priest", "Harga", "Bogfort", "Cthulhu"]
    for monster in monsters:
        others = [each[form] for each in monsters if each is not monster for form in ("name", "plural")]
        entry = " ".join(monster[field] for field in ("power", "wants", "weakness"))
        assert not re.search(rf"\b({'|'.join(others + local)})\b", entry), monster["name"]
        assert "only 1 hit" not in entry or not monster["armour"] or "after armour" in entry


def test_the_appendix_names_only_generators_and_parameters_that_exist(handbook, project):
    lines = re.findall(
        r"^\| A.* \| `([\w-]+)` \| (.*) \|$", (handbook / "content/tools.md").read_text("utf-8"), re.M
    )
    assert len(lines) >= 9
    for name, options in lines:
        assert set(re.findall(r"(\w+)=", options)) <= {
            each.name for each in project.generators[name].parameters
        }


def test_three_courts_stand_against_four(records):
    sides = {
        side: {row["name"] for row in records["courts"] if row["side"] == side}
        for side in ("the Three", "the Four")
    }
    assert sides == {
        "the Three": {"Untervald", "Obervald", "Oberschwartztal"},
        "the Four": {"Oberland", "Erminelin", "Farturm", "Zeegau"},
    }


def test_every_tradition_has_its_nine_families_and_spells_to_start_with(records):
    for tradition in records["traditions"]:
        families = {row["name"] for row in records["families"] if row["tradition"] == tradition["name"]}
        assert families == {f"{verb} {noun}" for verb in tradition["verbs"] for noun in tradition["nouns"]}
        assert (
            sum(row["tradition"] == tradition["name"] and row["magnitude"] == 1 for row in records["spells"])
            > 2
        )


def test_the_table_of_levels_follows_the_classes(handbook, records):
    text = (handbook / "content/rules/characters.md").read_text("utf-8")
    for level in range(1, 7):
        cells = " | ".join(f"{row['fc'] + level // 2} / {row['hp'] * level}" for row in records["classes"])
        assert re.search(
            rf"^\| {level} \| \d+ \| {re.escape(cells)} \| {2 + 2 * level} \|$", text, re.MULTILINE
        )


def test_a_wolverine_cannot_beat_three_armoured_soldiers(records):
    monsters = {row["name"]: row for row in records["monsters"]}
    beast, soldier, dice = monsters["wolverine"], monsters["soldier"], random.Random(1)

    def total(fighter, left):
        return dice.randint(1, 6) + fighter["fc"] - (left <= fighter["ip"] // 2)

    def blow(winner, loser):
        return max(0, dice.randint(1, int(winner["damage"].removeprefix("1d"))) - loser["armour"])

    for _ in range(2000):
        left, rank = beast["ip"], [soldier["ip"]] * 3
        while left > 0 and (rank := [each for each in rank if each > 0]):
            own, theirs = total(beast, left), [total(soldier, each) for each in rank]
            left -= sum(blow(soldier, beast) for each in theirs if each > own)
            if beaten := [at for at, each in enumerate(theirs) if each < own]:
                rank[beaten[0]] -= blow(beast, soldier)
        assert left <= 0
