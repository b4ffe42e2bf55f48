"""Two hundred Temples, each held to what a referee needs of it."""

import re
import shutil
from collections import Counter
from itertools import pairwise

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

pytestmark = pytest.mark.slow

SEEDS = [str(n) for n in range(200)]
SLIPS = re.compile(
    r"\$\{|\{\{|\(\)|\S  \S| [,;]| \.\s|[,.;]{2}|\b(a|an|the) (a|an|the)\b"
    r"|\ba (?!one)[aeio]|\ban [^aeiouhAEIOUH*]|\bNone\b(?! of)|\. [a-z]|\*\*\*\*|\S- \*\*"
)


@pytest.fixture(scope="module")
def project(handbook):
    return load_project(handbook)


@pytest.fixture(scope="module")
def temples(project):
    roller = Roller(project, "")
    return [roller.roll("temple", seed=seed) for seed in SEEDS]


def at(rolled, path):
    value = rolled.result
    for name in path.split("."):
        value = value.get(name)
    return value


def texts(values, field):
    return [value.get(field).text for value in values if value.get(field).text]


def sections(rolled):
    """The text under each heading, by heading."""
    parts = re.split(r"^#{2,4} (.+?)(?: \{#.*\})?$", rolled.markdown, flags=re.M)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_every_slot_is_filled_and_the_grammar_holds(temples):
    for temple in temples:
        assert temple.problems == []
        assert [m.string[m.start() - 30 : m.end() + 30] for m in SLIPS.finditer(temple.markdown)] == []
        assert len(re.findall(r"^#+ ", temple.markdown, re.M)) == len(
            re.findall(r"(?:\A|\n\n)#+ ", temple.markdown)
        )


def test_the_printed_key_leads_to_every_room_and_every_lock_has_its_key_first(temples):
    locks = 0
    for temple in temples:
        rooms = {int(h.split(".")[0]): text for h, text in sections(temple).items() if re.match(r"\d+\. ", h)}
        ways = {
            n: re.findall(r"to (\d+)(?: \(locked door ([A-Z]))?", t.split("Ways out")[1].split("\n")[0])
            for n, t in rooms.items()
        }
        reached = {int(n) for n in re.findall(r"\*\* leads to room (\d+)", temple.markdown)}
        assert len(reached) == 2
        for _ in rooms:
            held = {
                "",
                *(letter for n in reached for letter in re.findall(r"\*\* \(([A-Z])\) opens", rooms[n])),
            }
            reached |= {int(to) for n in reached for to, lock in ways[n] if lock in held}
        assert reached == set(rooms)
        for letter, room in re.findall(r"door ([A-Z]), key in (\d+)", temple.markdown):
            assert f"({letter}) opens" in rooms[int(room)]
            locks += 1
    assert locks > len(temples)


def test_the_route_walks_hex_by_hex_from_the_village_to_the_temple(temples):
    def cube(number):
        column, row = int(number[:2]) - 1, int(number[2:])
        return column, row - column // 2

    steps = {(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)}
    for temple in temples:
        route = re.search(r"to the temple is ([\d, ]+), for", temple.markdown)[1].split(", ")
        assert route[0] == at(temple, "land.start.number").text
        assert f"{route[-1]} The Temple" in sections(temple)
        assert at(temple, "land.goal.terrain").text == "volcano"
        cubes = [cube(number) for number in route]
        assert {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cubes)} <= steps


def test_every_place_named_is_in_the_key_under_that_number(temples):
    for temple in temples:
        named = set(re.findall(r"\*\*([^*]+)\*\* \((\d{4})\)", temple.markdown))
        assert len(named) >= 6
        assert {f"{number} {name}" for name, number in named} <= set(sections(temple))
        assert sections(temple)["Rumours"].count("\n| ") == 2 * 8
        rows = re.findall(r"^\| (\d{4}) \|", temple.markdown, re.M)
        assert len(rows) + len(at(temple, "land.places").each()) == 7 * 6


def test_one_leader_leads_throughout(project, temples):
    names = [row.cells[0] for row in project.tables["temple-leader-name"].rows]
    for temple in temples:
        assert [name for name in names if name in temple.markdown] == [at(temple, "cult.leader.name").text]


def test_every_creature_named_has_statistics(project, temples):
    monsters = Roller(project, "").roll("all monsters").result.each()
    for temple in temples:
        story, statistics = temple.markdown.split("## Creatures")
        words = f" {' '.join(re.findall(r'[a-z-]+', story.lower()))} "
        for monster in monsters:
            if f" {monster.text} " in words or f" {monster.get('plural').text} " in words:
                assert f"**{monster.text.capitalize()}.** FC {monster.get('fc').text}," in statistics
        assert f"**{at(temple, 'leader').text}.** FC" in statistics


def test_no_entry_comes_up_twice(temples):
    for temple in temples:
        places, rooms = at(temple, "land.places").each(), at(temple, "halls.rooms").each()
        open_country = [h for h in at(temple, "land.hexes").each() if not h.get("place").text]
        people = [at(temple, who) for who in ("captive", "patron", "captain", "deputy", "stranger")] + [
            *at(temple, "villagers").each()
        ]
        entries = [
            *texts(places, "name"),
            *texts(places, "seen"),
            *texts(rooms, "name"),
            *texts(open_country, "name"),
            *texts(open_country, "landmark"),
            *texts(open_country, "hazard"),
            *texts(at(temple, "halls.keys").each(), "name"),
            *texts(at(temple, "halls.passages").each(), "trap"),
            *(word for person in people for word in person.text.split()),
            *re.findall(r"^\| [1-6] \| (.*?) \|", temple.markdown, re.M),
        ]
        assert [entry for entry, count in Counter(entries).items() if count > 1] == []


def test_two_seeds_are_different_adventures(temples):
    parts = ("sect", "leader.nature", "idol", "job", "confidence", "rivals", "power")
    plots = [tuple(at(temple, part).text for part in parts) for temple in temples]
    assert len(set(plots)) == len(temples)
    assert all(len(set(column)) >= 16 for column in zip(*plots, strict=True))


def test_seeds_differ_in_shape_and_each_shape_says_where_the_need_lies(temples):
    assert {len(at(temple, "plot.days").each()) for temple in temples} == {3, 4, 5, 6, 7}
    assert 0.3 < sum("hired to find the prisoner" in each.markdown for each in temples) / len(temples) < 0.7
    for temple in temples:
        told = sections(temple)
        name, number, room = re.search(
            r"cannot do without,\s+(?:at \*\*(.+?)\*\* \((\d+)\)|in room (\d+))", temple.markdown
        ).groups()
        heading = next(h for h in told if h.startswith(f"{room}. " if room else f"{number} {name}"))
        assert at(temple, "sect.need").text.split(" ", 1)[1] in told[heading]
        assert temple.markdown.count(f"begins {at(temple, 'sect.rite').text}.") == 1


def test_two_seeds_share_few_sentences(temples):
    told = [set(re.split(r"(?<=[.!?])\s+|\n", each.markdown.split("## Creatures")[0])) for each in temples]
    frame = set.intersection(*told)
    shares = sorted(len(a & b - frame) / len(a - frame) for a, b in pairwise(told))
    assert shares[len(shares) // 2] < 0.15
    assert shares[-1] < 0.35


def test_most_temples_have_a_trap_and_each_trap_is_described(temples):
    traps = [temple.markdown.count("**Trap,**") for temple in temples]
    assert sum(map(bool, traps)) > len(temples) / 2
    for temple, count in zip(temples, traps, strict=True):
        assert temple.markdown.count("trap)") == 2 * count


def test_nothing_that_players_may_be_handed_gives_the_game_away(project):
    told = {
        "temple-jobs": ("patron", "speech", "pay", "lead"),
        "temple-openings": ("scene", "meeting"),
        "temple-villagers": ("name", "manner"),
        **dict.fromkeys(
            ("land-dungeons", "land-wonders", "land-outposts", "land-villages"), ("name", "seen")
        ),
    }
    said = [
        row.values[f] for name, fields in told.items() for row in project.records[name].rows for f in fields
    ]
    assert [text for text in said if re.search(r"\b(temple|idol|cult|cthulhu|spy)\b", text, re.I)] == []


def test_players_are_told_no_secret(project, temples):
    roller = Roller(project, "", "players")
    for temple in temples[:8]:
        told = roller.roll("temple", seed=temple.seed)
        everything = " ".join([told.markdown, *told.pictures.values(), str(told.trace)])
        hidden = [place for place in at(temple, "land.places").each() if place.get("secret").is_true]
        secrets = [
            at(temple, path).text
            for path in ("sect", "leader", "deputy", "idol", "rivals", "power", "job.truth", "stranger")
        ]
        assert [secret for secret in secrets + texts(hidden, "name") if secret in everything] == []
        assert not re.search(r"\b(temple|idol|cult|cthulhu|spy)\b", told.text, re.I)
        assert at(temple, "job.speech").text in told.markdown
        assert len(told.pictures) == 1


def test_a_pinned_leader_is_followed_everywhere(project, temples):
    before = temples[0]
    after = Roller(project, before.seed).roll("temple", pins={"cult.leader.name": "Mother Orsola"})
    assert after.markdown == before.markdown.replace(at(before, "leader").text, "Mother Orsola")


def test_editing_the_rumours_moves_nothing_else(handbook, temples, tmp_path):
    for folder in ("tables", "templates"):
        shutil.copytree(handbook / folder, tmp_path / folder)
    (tmp_path / "dicepress.yml").write_text("format: 1\n")
    talk = tmp_path / "tables/adventures/temple/talk.yml"
    goats = "".join(f'      - ["Goat {n} is loose at ${{place}}.", "False."]\n' for n in range(7))
    talk.write_text(re.sub(r"(      - \[.*\n)+", goats, talk.read_text("utf-8"), count=1), "utf-8")
    roller = Roller(load_project(tmp_path), "")
    for before in temples[:3]:
        after = roller.roll("temple", seed=before.seed)
        assert [
            heading for heading, text in sections(after).items() if text != sections(before)[heading]
        ] == ["Rumours"]
        assert dict(after.pictures) == dict(before.pictures)
