"""A dungeon's `compass` and `strict_locks`."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def dungeons(atlas):
    roller = Roller(atlas, "")
    return {
        f"{id_} {seed}": roller.roll(id_, seed=str(seed)) for id_ in ("keep", "still") for seed in range(20)
    }


def exits(rolled):
    return {room.get("number").number: room.get("exits").items for room in rolled.result.get("rooms").items}


def test_directions_are_frozen(dungeons):
    """A failure here means that published keys would change: mend the code."""
    frozen = json.loads(Path(__file__).with_name("directions.json").read_text("utf-8"))
    assert {
        name: ["; ".join(way.text for way in ways) for ways in exits(dungeons[name]).values()]
        for name in frozen
    } == frozen
    assert len(frozen) == 8


def drawn_doorways(rolled):
    """For each room, where the picture's corridors cross its walls: `{"north": [column, ...]}`."""
    (drawing,) = rolled.pictures.values()
    floors = [
        path.get("d")
        for group in ElementTree.fromstring(drawing).iter()
        if group.get("stroke-width") == "16"
        for path in group
    ]
    found = {room["id"]: {} for room in rolled.extra["rooms"]}
    for line in "".join(floors).split("M")[1:]:
        points = [[float(number) // 20 for number in point.split()] for point in line.split("L")]
        for (x, y), (x2, y2) in (points[:2], points[:-3:-1]):
            wall = "east" if x2 > x else "west" if x2 < x else "south" if y2 > y else "north"
            for room in rolled.extra["rooms"]:
                if 0 <= x - room["x"] < room["width"] and 0 <= y - room["y"] < room["height"]:
                    found[room["id"]].setdefault(wall, []).append((x if x == x2 else y, points))
    return found


def test_each_exit_is_in_the_wall_that_the_picture_shows(dungeons):
    shared_walls = 0
    for rolled in dungeons.values():
        drawn, plan = drawn_doorways(rolled), {room["id"]: room for room in rolled.extra["rooms"]}
        for number, room in enumerate(rolled.result.get("rooms").items, 1):
            ways = [*room.get("exits").items, *[room.get("way_in")] * room.get("way_in").get("wall").is_true]
            assert len({way.get("direction").text for way in ways}) == len(ways)
            assert sorted(way.get("wall").text for way in ways) == sorted(
                wall for wall, doorways in drawn[number].items() for _ in doorways
            )
            for way in room.get("exits").items:
                doorways, there = sorted(drawn[number][way.get("wall").text]), plan[way.get("to").number]
                position = way.get("position").text
                index = -1 if position in ("eastmost", "southmost") else int(position == "middle")
                points = doorways[index][1]
                shared_walls += bool(position)
                assert len(points) == 2 or any(
                    0 <= x - there["x"] < there["width"] and 0 <= y - there["y"] < there["height"]
                    for x, y in (points[0], points[-1])
                )
    assert shared_walls > 20


def test_a_direction_gives_no_concealed_exit_away(dungeons):
    beside_a_secret = 0
    for ways in (ways for rolled in dungeons.values() for ways in exits(rolled).values()):
        for way in (way for way in ways if not way.secret and way.get("position").text):
            beside_a_secret += not way.get("position").open_text
            assert ("(" in way.open_text) == bool(way.get("position").open_text)
    assert beside_a_secret


def reached(plan, passable):
    seen, size = set(plan["entrances"]), 0
    while len(seen) > size:
        size = len(seen)
        for passage in plan["passages"]:
            if {passage["from"], passage["to"]} & seen and passable(passage, seen):
                seen |= {passage["from"], passage["to"]}
    return seen


def test_each_lock_bars_the_only_open_way_and_its_key_is_worth_fetching(dungeons):
    locks = 0
    for plan in (rolled.extra for rolled in dungeons.values()):
        opened = reached(plan, lambda way, seen: way["kind"] != "locked" or way["key_room"] in seen)
        assert len(opened) == len(plan["rooms"])
        for lock in (way for way in plan["passages"] if way["kind"] == "locked"):
            locks += 1
            sides = [
                reached(
                    {**plan, "entrances": [end]},
                    lambda way, _, lock=lock: way is not lock and way["kind"] not in ("hidden", "secret"),
                )
                for end in (lock["from"], lock["to"])
            ]
            (far,) = (side for side in sides if lock["key_room"] not in side)
            assert not far & set(plan["entrances"])
            assert lock["key_room"] not in (lock["from"], lock["to"])
            for way in plan["passages"]:
                ends = {way["from"], way["to"]}
                assert not (lock["key_room"] in ends and ends & far)
    assert locks > 30


def test_a_typed_lock_stays_though_it_bars_nothing(folder):
    graph = "['a - b - c - a: open', 'a - c: locked', 'c - d: locked']"
    settings = f"strict_locks: true, graph: {graph}, rooms: {{a: {{entrance: true}}}}"
    yaml = f"generators: {{g: {{kind: dungeon, map: {{{settings}}}}}}}"
    plan = Roller(load_project(folder({"t.yml": yaml})), "1").roll("g").extra
    keys = {(way["from"], way["to"]): way["key_room"] for way in plan["passages"] if way["kind"] == "locked"}
    assert keys.keys() == {(1, 3), (3, 4)}
    assert keys[3, 4] in (1, 2)
