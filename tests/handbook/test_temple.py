"""Two hundred Temples, rolled once, and each held to what a referee needs of it."""

import re
import shutil
from collections import Counter
from itertools import combinations, pairwise, permutations
from statistics import mean

import pytest

from dicepress.model.generator import Generator
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller
from tests.handbook.temple_reader import MEMBERS, Temple, members, sentences

pytestmark = pytest.mark.slow

SEEDS = [str(n) for n in range(200)]
SLIPS = re.compile(
    r"\$\{|\{\{|\(\)|\S  \S| [,;]| \.\s|[,.;]{2}|\b(a|an|the) (a|an|the)\b"
    r"|\ba (?!one|ewe)[aeio]|\ban [^aeiouhAEIOUH*]|\bNone\b(?! of)|\. [a-z]|\*\*\*\*|\S- \*\*|\"\""
)
GIVEAWAYS = re.compile(r"\b(temple|idol|cult|cultists?|zealots?|cthulhu|spy|rite)\b", re.I)


@pytest.fixture(scope="module")
def project(handbook):
    return load_project(handbook)


@pytest.fixture(scope="module")
def temples(project):
    roller = Roller(project, "")
    return [Temple(roller.roll("temple", seed=seed)) for seed in SEEDS]


@pytest.fixture(scope="module")
def monsters(project):
    return {row.values["name"]: row.values for row in project.records["monsters"].rows}


def texts(values, field):
    return [value.get(field).text for value in values if value.get(field).text]


def test_every_slot_is_filled_and_the_grammar_holds(temples):
    for temple in temples:
        prose = temple.markdown.split("## Creatures")[0]
        assert temple.rolled.problems == []
        assert [m.string[m.start() - 30 : m.end() + 30] for m in SLIPS.finditer(prose)] == []
        assert len(re.findall(r"^#+ ", prose, re.M)) == len(re.findall(r"(?:\A|\n\n)#+ ", prose))


def test_no_two_rows_of_a_temple_disagree(project, temples):
    ever_stated = set()
    for temple in temples:
        drawn = [(item, rows) for item, rows in temple.rolled.drawn_from() if not isinstance(item, Generator)]
        said = [facts for item, rows in drawn for row in rows if (facts := item.rows[row].facts)]
        stated = {name for facts in said for name in facts.states}
        assert not stated & {name for facts in said for name in facts.rules_out}
        assert stated >= {name for facts in said for name in facts.needs}
        for fact in project.facts.values():
            assert fact.name not in stated or not stated & {project.facts[key].name for key in fact.rivals}
        ever_stated |= stated
    assert ever_stated >= {"dread", "sorrow", "wonder", "folly", "flooded", "prisoner sealed", "rite done"}


def concealed_ways_to(temple, without=""):
    """For each room that can be reached without one lock, the fewest concealed ways that must be found."""
    fewest = dict.fromkeys(temple.entrances, 0)
    for _ in temple.rooms:
        for way in temple.exits:
            if way.room in fewest and not (without and way.lock == without):
                fewest[way.to] = min(fewest.get(way.to, 99), fewest[way.room] + way.concealed)
    return fewest


def test_the_printed_key_leads_to_every_room_and_every_lock_has_its_key_first(temples):
    for temple in temples:
        reached = set(temple.entrances)
        assert reached == {temple.room("gate"), temple.room("back")}
        for _ in temple.rooms:
            held = {"", *(key for key, room in temple.keys.items() if room in reached)}
            reached |= {way.to for way in temple.exits if way.room in reached and way.lock in held}
        assert reached == set(temple.rooms)
        for key, room in re.findall(r"door ([A-Z]), key in (\d+)", temple.markdown):
            assert temple.keys[key] == int(room)


def test_no_lock_is_pointless(temples):
    for temple in temples:
        freely = concealed_ways_to(temple)
        for key, room in temple.keys.items():
            locked_out = concealed_ways_to(temple, without=key)
            barred = {number for number in temple.rooms if locked_out.get(number, 99) > freely[number]}
            assert barred
            assert room not in barred
            assert not barred & {way.to for way in temple.exits if way.room == room}
    assert sum(bool(temple.keys) for temple in temples) > len(temples) / 2


def test_every_exit_has_a_direction_of_its_own_and_a_way_back(temples):
    for temple in temples:
        assert all(re.match("north|east|south|west", way.direction) for way in temple.exits)
        assert len({(way.room, way.direction) for way in temple.exits}) == len(temple.exits)
        assert Counter((way.room, way.to, way.lock) for way in temple.exits) == Counter(
            (way.to, way.room, way.lock) for way in temple.exits
        )


def test_most_temples_have_a_trap_and_each_trap_is_described(temples):
    for temple in temples:
        trapped = {tuple(sorted((way.room, way.to))) for way in temple.exits if "trap" in way.notes}
        described = {
            (number, int(to))
            for number, text in temple.rooms.items()
            for to in re.findall(r"\*\*Trap\*\* \(to (\d+)\)", text)
        }
        assert trapped == described
    assert sum("**Trap**" in temple.markdown for temple in temples) > len(temples) / 2


def members_in_room(text, hours):
    """Those whom a room's own entry puts there by day, or by night."""
    other = "night" if hours == "day" else "day"
    found = Counter()
    for line in text.splitlines():
        if line.startswith("- **Off duty:**"):
            found += members(next((part for part in line.split("; ") if f"by {hours}," in part), ""))
        elif f") by {other}" not in line:
            found += members(line)
    return found


def test_the_roster_adds_up_and_agrees_with_the_key_by_day_and_by_night(temples):
    for temple in temples:
        roster = temple.table("Who | By day")
        total = members(" ".join(row[0] for row in roster))
        assert total == members(re.search(r"In all, .*", temple.markdown)[0])
        assert total == members(temple.sections["At a glance"])
        assert 12 <= total.total() <= 45
        outside = [
            *(row[1] for row in temple.table("d4 | Wandering")),
            *(row[1] for row in temple.table("d6 | In the valley")),
            temple.sections[temple.at("plot.title").text],
        ]
        for column, hours in ((1, "day"), (2, "night")):
            placed = members(" ".join(outside))
            for number, text in temple.rooms.items():
                here = members_in_room(text, hours)
                assert here == members(" ".join(row[0] for row in roster if row[column] == f"room {number}"))
                placed += here
            assert placed == total


def test_no_prose_counts_the_cult_by_itself(temples):
    numbers = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|twenty|thirty"
    for temple in temples:
        assert re.findall(rf"\b(?:{numbers}|\dd\d) (?:cultists|zealots)", temple.markdown, re.I) == []


def figures(monster):
    hp = f"HP {monster['hp']}, " if monster["hp"] else ""
    armour = f"armour {monster['armour']}, " if monster["armour"] else ""
    return f"FC {monster['fc']}, {hp}IP {monster['ip']}, {armour}{monster['attack']} {monster['damage']})"


def test_the_creatures_with_stat_blocks_are_just_those_that_are_placed(temples, monsters):
    for temple in temples:
        story = temple.markdown.split("## Creatures")[0]
        placed = {
            name
            for name, monster in monsters.items()
            if re.search(rf"(?i:{name}|{monster['plural']})(\*\* \(|: ){re.escape(figures(monster))}", story)
        }
        assert placed == temple.stat_blocks
        for person in ("leader", "captain"):
            assert f'<b class="called">{temple.at(person).text}</b>' in story


def test_no_creature_is_named_without_being_placed(temples, monsters):
    unplaced = set()
    for temple in temples:
        story = re.sub(r"<div class=\"monster.*?</div>\n</div>", "", temple.markdown, flags=re.S)
        # Capitals are kept: with one, a word is part of a name, such as Wolf Crag.
        words = " ".join(re.findall(r"[\w-]+", story))
        for name in monsters.keys() - temple.stat_blocks:
            found = (words.find(f" {word} ") for word in (name, monsters[name]["plural"]))
            unplaced |= {words[at - 30 : at + 40] for at in found if at > 0}
    assert unplaced == set()


def test_the_way_up_walks_hex_by_hex_and_the_way_out_leaves_the_map(temples):
    def cube(number):
        column, row = int(number[:2]) - 1, int(number[2:])
        return column, row - column // 2

    steps = {(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)}
    for temple in temples:
        route = re.search(r"to the temple is ([\d, ]+), for", temple.markdown)[1].split(", ")
        assert route[0] == temple.at("land.start.number").text
        assert f"{route[-1]} The Temple" in temple.sections
        assert temple.at("land.goal.terrain").text == "volcano"
        assert {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(map(cube, route))} <= steps
        side, column, row = re.search(
            r"leaves the map to the (\w+) at (\d\d)(\d\d)", temple.markdown
        ).groups()
        assert (side, column) in {("west", "01"), ("east", "09")} or (side, row) in {
            ("north", "01"),
            ("south", "07"),
        }


def test_there_is_time_for_one_errand_and_the_temple_but_never_for_all(temples):
    for temple in temples:
        columns = re.search(r"\| Points to \| (.*) \|", temple.markdown)[1].split(" | ")
        cost = {
            (row[0][-5:-1], to): int(points)
            for row in temple.table("Points to")
            for to, points in zip(columns, row[1:], strict=True)
            if points != "–"
        }
        village = temple.at("land.start.number").text
        *errands, goal = (row[2][-5:-1] for row in temple.table("Errand | For"))
        stops = [(village, *order, goal) for order in permutations(errands)]
        everything = min(sum(cost[leg] + 8 for leg in pairwise(each)) for each in stops)
        given, needed = map(
            int, re.search(r"party (\d+) points, .*? take (\d+)", temple.markdown, re.S).groups()
        )
        assert given == 16 * len(temple.calendar)
        assert abs(needed - everything) <= 3, "each of five legs is rounded"
        assert cost[village, errands[0]] + cost[errands[0], goal] + 2 * 8 <= given < min(needed, everything)
        assert cost[village, goal] >= 15


def test_the_calendar_knows_the_patrons_deadline_and_it_can_be_met(temples):
    days = {"three": 3, "four": 4, "five": 5, "six": 6}
    deadlines = 0
    for temple in temples:
        late = [day for day, events in enumerate(temple.calendar, 1) if "**Deadline" in events]
        said = re.findall(
            r"(?:in|within|me|for|about) (three|four|five|six) days", temple.at("job.speech").text
        )
        assert late == [days[word] for word in said]
        for day in late:
            assert f"by dusk on day {day}" in temple.sections["At a glance"]
            assert 2 * temple.at("land.route.mean").number + 8 <= 16 * day
            deadlines += 1
    assert deadlines > 20


def test_the_calendar_moves_only_what_the_key_has_placed(temples):
    for temple in temples:
        need = temple.at("sect.need").text.split(" ", 1)[1]
        kept = {
            "site": f"{temple.at('spot.need.place.number').text} {temple.at('relic.name').text}",
            "lair": f"{temple.at('spot.lair.place.number').text} {temple.at('spot.lair.place.name').text}",
            "village": temple.at("plot.title").text,
            "treasury": next(h for h in temple.sections if h.startswith(f"{temple.room('treasury')}. ")),
        }
        assert need in temple.sections[kept[temple.at("plot.kept").text]]
        events = " ".join(temple.calendar)
        assert not MEMBERS.search(events)
        assert {int(room) for room in re.findall(r"room (\d+)", events)} <= set(temple.rooms)
        assert events.count(f"begins {temple.at('sect.rite').text}.") == (
            temple.at("shape").text != "aftermath"
        )


def test_a_fire_never_cuts_off_a_room_that_is_left(temples):
    fires = [temple for temple in temples if temple.at("shape").text == "fire"]
    assert fires
    for temple in fires:
        left = set(temple.rooms)
        for _, rooms in temple.table("At dusk | Rooms lost"):
            left -= {int(number) for number in re.findall(r"\*\*(\d+)\*\*", rooms)}
            reached = {temple.room("gate")}
            for _ in temple.rooms:
                reached |= {way.to for way in temple.exits if way.room in reached and way.to in left}
            assert reached == left
        assert {temple.room("sanctum"), temple.room("cells")} <= left < set(temple.rooms)


def test_every_place_named_is_in_the_key_under_that_number(temples):
    for temple in temples:
        named = set(re.findall(r"\*\*([^*]+)\*\* \((\d{4})\)", temple.markdown))
        keyed = {heading.removesuffix(" (hidden)") for heading in temple.sections}
        assert len(named) >= 6
        assert {f"{number} {name}" for name, number in named} <= keyed
        assert len(temple.table("d10 | Heard")) == 10
        keyed = {heading[:4] for heading in keyed} | {row[0] for row in temple.table("Hex | Open")}
        assert {number.text for number in temple.at("land.route.hexes").each()[1:]} <= keyed


def test_one_leader_leads_throughout(project, temples):
    names = [row.cells[0] for row in project.tables["temple-leader-name"].rows]
    for temple in temples:
        assert [name for name in names if name in temple.markdown] == [temple.at("cult.leader.name").text]


def test_no_entry_comes_up_twice(temples):
    for temple in temples:
        places, rooms = temple.at("land.places").each(), temple.at("halls.rooms").each()
        people = [temple.at(who) for who in ("captive", "patron", "captain", "deputy", "stranger")]
        entries = [
            *texts(places, "name"),
            *texts(places, "seen"),
            *texts(rooms, "name"),
            *(cell for row in temple.table("Hex | Open") for cell in row),
            *texts(temple.at("halls.keys").each(), "name"),
            *texts(temple.at("halls.passages").each(), "trap"),
            *(word for person in [*people, *temple.at("villagers").each()] for word in person.text.split()),
            *(
                row[1]
                for die in ("d4 | Wandering", "d6 | In the", "d10 | Heard")
                for row in temple.table(die)
            ),
        ]
        assert [entry for entry, count in Counter(entries).items() if count > 1] == []


def test_two_seeds_are_different_adventures(project, temples):
    parts = ("sect", "prophet", "idol", "job", "confidence", "rivals", "power")
    casts = [tuple(temple.at(part).text for part in parts) for temple in temples]
    assert len(set(casts)) == len(temples)
    assert all(len(set(column)) >= 16 for column in zip(*casts, strict=True))
    assert len({temple.at("shape").text for temple in temples}) == len(project.records["temple-plots"].rows)
    assert len({len(temple.calendar) for temple in temples}) > 1
    assert 0.3 < mean(not temple.at("job.aim").text for temple in temples) < 0.7


def test_two_seeds_share_at_most_twelve_in_a_hundred_sentences(temples):
    told = [sentences(temple.rolled.text) for temple in temples[:60]]
    shares = [len(a & b) / min(len(a), len(b)) for a, b in combinations(told, 2)]
    assert mean(shares) <= 0.12
    assert max(shares) < 0.35


def test_nothing_that_players_may_be_handed_gives_the_game_away(project):
    told = {
        "temple-jobs": ("who", "speech", "pay", "lead"),
        "temple-openings": ("scene", "meeting"),
        "temple-bounds": ("text",),
        "temple-villagers": ("name", "manner"),
        "temple-villages": ("seen",),
        **dict.fromkeys(("land-dungeons", "land-wonders", "land-outposts"), ("name", "seen")),
    }
    said = [
        row.values[f] for name, fields in told.items() for row in project.records[name].rows for f in fields
    ]
    assert [text for text in said if GIVEAWAYS.search(text)] == []


def test_a_patrons_lead_never_opens_with_a_word_for_somebody_unnamed(project):
    leads = [row.values["lead"] for row in project.records["temple-jobs"].rows]
    assert [
        lead for lead in leads if re.search(r"^(They|Their|It)\b|^[^.]*\bof them\b|The patron", lead)
    ] == []


def test_players_are_told_no_secret(project, temples):
    roller = Roller(project, "", "players")
    for temple in temples[:8]:
        told = roller.roll("temple", seed=temple.seed)
        everything = " ".join([told.markdown, *told.pictures.values(), str(told.trace)])
        hidden = [place for place in temple.at("land.places").each() if place.get("secret").is_true]
        secrets = [
            temple.at(path).text
            for path in ("sect", "leader", "deputy", "idol", "rivals", "power", "job.truth", "stranger")
        ]
        assert [secret for secret in secrets + texts(hidden, "name") if secret in everything] == []
        assert not GIVEAWAYS.search(told.text)
        assert temple.at("job.speech").text.replace('"', "'") in told.markdown
        assert len(told.pictures) == 1
        known = [place for place in temple.at("land.places").each() if not place.get("secret").is_true]
        assert [text for text in texts(known, "name") + texts(known, "seen") if text not in told.text] == []


def test_a_pinned_leader_is_followed_everywhere(project, temples):
    before = temples[0]
    after = Roller(project, before.seed).roll("temple", pins={"cult.leader.name": "Mother Orsola"})
    assert after.markdown == before.markdown.replace(before.at("leader").text, "Mother Orsola")


def test_editing_the_rumours_moves_nothing_else(handbook, temples, tmp_path):
    for folder in ("tables", "templates", "content/art/monsters"):
        shutil.copytree(handbook / folder, tmp_path / folder)
    (tmp_path / "dicepress.yml").write_text("format: 2\n")
    talk = tmp_path / "tables/adventures/temple/talk.yml"
    goats = "".join(f'      - ["Goat {n} is loose at ${{place}}.", "False."]\n' for n in range(7))
    talk.write_text(re.sub(r"(      - \[.*\n)+", goats, talk.read_text("utf-8"), count=1), "utf-8")
    roller = Roller(load_project(tmp_path), "")
    for before in temples[:3]:
        after = Temple(roller.roll("temple", seed=before.seed))
        assert [name for name, text in after.sections.items() if text != before.sections[name]] == ["Rumours"]
        assert dict(after.rolled.pictures) == dict(before.rolled.pictures)
