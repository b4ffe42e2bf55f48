"""Dungeons from molecules, graphs and random plans, judged by their JSON."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from dicepress.maps.dungeon.floorplan.layout import lay_out
from dicepress.maps.dungeon.skeleton import from_molecule
from dicepress.model.diagnostic import Span
from dicepress.read.maps.molecules import NAMED, read_molecule
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cellars(atlas):
    roller = Roller(atlas, "")
    return [roller.roll("cellar", seed=str(seed)) for seed in range(200)]


@pytest.fixture(scope="module")
def ureas(atlas):
    roller = Roller(atlas, "")
    return [roller.roll("vault", seed=str(seed), parameters={"molecule": "urea"}) for seed in range(100)]


def explored(plan, start):
    """The rooms that a party reaches, opening each lock only once it has been to the key."""
    seen, size = {start}, 0
    while len(seen) > size:
        size = len(seen)
        for passage in plan["passages"]:
            ends = {passage["from"], passage["to"]}
            if ends & seen and (passage["kind"] != "locked" or passage["key_room"] in seen):
                seen |= ends
    return seen


def assert_sound(plan):
    for a, b in combinations(plan["rooms"], 2):
        sides = (("x", "width"), ("y", "height"))
        assert any(a[at] + a[size] < b[at] or b[at] + b[size] < a[at] for at, size in sides)
    assert any(len(explored(plan, start)) == len(plan["rooms"]) for start in plan["entrances"])
    assert all((each["kind"] == "locked") == (each["key_room"] is not None) for each in plan["passages"])


def test_rooms_never_overlap_and_every_key_comes_before_its_lock(cellars, ureas):
    for rolled in (*cellars, *ureas):
        assert_sound(rolled.extra)
        assert "${" not in rolled.markdown


def test_three_bonds_in_ten_are_barred(cellars, ureas):
    for rolls in (cellars, ureas):
        kinds = Counter(
            p["kind"] for rolled in rolls for p in rolled.extra["passages"] if p["origin"] == "bond"
        )
        assert kinds["open"] / kinds.total() == pytest.approx(0.7, abs=0.04)
        for kind in ("hidden", "locked", "door"):
            assert kinds[kind] / kinds.total() == pytest.approx(0.1, abs=0.03)


def test_a_double_bond_is_two_passages_or_a_split_room(ureas):
    for rolled in ureas:
        seconds = sum(passage["origin"] == "extra-bond" for passage in rolled.extra["passages"])
        splits = sum(bool(room.get("split").text) for room in rolled.result.get("rooms").items)
        assert seconds + splits == 1


def test_one_open_corridor_in_eight_of_a_random_plan_is_trapped(cellars):
    trapped = [p["trapped"] for rolled in cellars for p in rolled.extra["passages"] if p["kind"] == "open"]
    assert sum(trapped) / len(trapped) == pytest.approx(1 / 8, abs=0.035)


def test_a_secret_door_seldom_leads_from_the_porch_to_the_goal(cellars):
    added = [
        {passage["from"], passage["to"]}
        == {rolled.extra["entrances"][0], rolled.result.get("goal").get("number").number}
        for rolled in cellars
        for passage in rolled.extra["passages"]
        if passage["origin"] == "added"
    ]
    assert len(added) > 50
    assert sum(added) < len(added) / 20


def test_caffeine(run, atlas):
    (plan,) = json.loads(run("roll", "vault", "-p", atlas.root, "--seed", 1, "--json").stdout)
    assert Counter(room["element"] for room in plan["rooms"]) == {"C": 8, "N": 4, "O": 2, "H": 10}
    assert plan["rooms"][0].keys() == {"id", "element", "x", "y", "width", "height"}
    assert plan["passages"][0].keys() == {"from", "to", "kind", "key_room", "trapped", "origin"}
    assert sum(passage["origin"] == "bond" for passage in plan["passages"]) == 25
    assert_sound(plan)


@pytest.mark.parametrize(
    ("molecule", "rooms"), [("cholesterol", 74), ("cubane", 16), ("[He]", 1), ("N#N", 2)]
)
def test_awkward_molecules(atlas, molecule, rooms):
    plan = Roller(atlas, "1").roll("vault", parameters={"molecule": molecule}).extra
    assert len(plan["rooms"]) == rooms
    assert_sound(plan)
    if molecule == "N#N":
        assert len(plan["passages"]) == 3


@pytest.mark.parametrize("molecule", ["caffeine", "cubane", "cholesterol"])
def test_corridors_join_their_rooms_and_go_round_the_others(molecule):
    dungeon = from_molecule(read_molecule(molecule, {}, Span("")))
    plan = lay_out(dungeon, (118, 141), Random(molecule).getrandbits(48))
    room_at = {cell: index for index, chamber in enumerate(plan.chambers) for cell in chamber.rect.cells()}
    for passage, corridor in zip(dungeon.passages, plan.corridors, strict=True):
        (run,) = corridor.runs
        assert [room_at.get(cell) for cell in run] == [passage.start, *[None] * (len(run) - 2), passage.end]


def test_every_named_molecule_is_one_piece():
    formulas = {name: read_molecule(name.upper(), {}, Span("")).formula for name in NAMED}
    known = {
        "caffeine": "C8H10N4O2",
        "cholesterol": "C27H46O",
        "sucrose": "C12H22O11",
        "morphine": "C17H19NO3",
    }
    assert known.items() <= formulas.items()


@pytest.mark.parametrize(
    ("molecule", "said"),
    [
        ("cafeine", 'did you mean "caffeine"'),
        ("C(C", "bracket has no partner"),
        ("C2H6O", "A formula"),
        ("CC O", "neither a known name nor"),
        ("[Na+].[Cl-]", "2 pieces"),
        ("C(C)(C)(C)(C)C", "more bonds than it can hold"),
        ("c1cccc1", "aromatic ring"),
        ("C" * 200, "may have 500 rooms"),
    ],
    ids=lambda text: text[:16],
)
def test_a_molecule_that_will_not_do_is_explained(run, atlas, molecule, said):
    result = run("roll", "vault", "-p", atlas.root, "--set", f"molecule={molecule}")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def test_a_typed_graph_is_kept(atlas):
    referee, players = (Roller(atlas, "1", who).roll("tomb").extra for who in ("referee", "players"))
    assert [(p["from"], p["to"], p["kind"], p["trapped"]) for p in referee["passages"]] == [
        (1, 2, "open", False),
        (2, 3, "locked", False),
        (3, 4, "secret", True),
    ]
    assert [passage["kind"] for passage in players["passages"]] == ["open", "door"]
    assert players["rooms"] == referee["rooms"][:3]
