"""Players' rolls and players' data. In `everything/`, all that is secret is spelt with "xq"."""

import json
import re

import pytest

from dicepress.audience.rolls import programs_for
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller
from dicepress.site.compiler import compile_rolls, script_of


def data_of(project, audience):
    return compile_rolls(programs_for(project, audience).programs(item.id for item in project.rollables()))


def test_players_rolls_hold_no_secret(everything):
    players, referee = Roller(everything, "", "players"), Roller(everything, "")
    seen = ""
    for item in everything.rollables():
        for seed in () if item.id in ("oracle", "cellar", "delve") else map(str, range(30)):
            rolled = players.roll(item.id, seed=seed)
            assert "xq" not in json.dumps([rolled.text, rolled.markdown, rolled.trace]).lower()
            seen += referee.roll(item.id, seed=seed).text + " "
    assert {"xq-crown", "xq-lich", "xq-poison", "xq-summons", "xq-monks"} <= set(re.findall(r"xq-\w+", seen))


def test_players_get_the_referee_s_roll_less_its_secrets(everything):
    for seed in map(str, range(30)):
        whole, told = (Roller(everything, seed, who).roll("encounter").text for who in ("referee", "players"))
        assert told == re.sub(r"They fear \S+ ", "", whole) != whole


def test_reveal_shows_a_secret(everything):
    assert "xq-" in Roller(everything, "1", "players").roll("oracle").text


def test_players_data_holds_no_secret(everything):
    assert "xq" not in script_of(data_of(everything, "players")).lower()
    assert "xq-Pinned" in script_of(data_of(everything, "referee"))


@pytest.mark.parametrize(
    "text",
    [
        'Hi <span class="secret">xq ${one of "xq1", "xq2"}</span>',
        "Hi **xq**{.secret} [xq](a.md){.secret}",
        "## Hi\n\n### xq {.secret}\n\nxq\n\n#### xq\n\n### Bye",
        "Hi\n\n> [!secret]\n> xq",
        "Hi\n\n!!! secret\n    xq",
        'Hi ${secret "xq"}',
        'Hi ${hid or "xq"} ${"a" and hid and "xq"}',
        'Hi ${if hid = "xq" then "xq" else "xq"}',
        'Hi ${let copy = hid}${if copy has "xq" then "xq"}',
        'Hi :secret[${xqname = "xq"}] ${if xqname then "xq"}',
        'Hi ${if boss.xqbane = "xq" then "xq"}',
        'Hi ${bosses where xqbane = "xq"}',
        'Hi ${xqtable where it != "xq"} ${[xqtable]} ${2 of xqtable} ${[${hid}table]}',
        'Hi ${(count hid) of "xq"}',
    ],
)
def test_nothing_that_follows_from_a_secret_is_compiled(folder, text):
    fields = {
        "hid": {"text": "xq", "secret": True},
        "boss": "${bosses}",
        "each": {"for": "hid", "text": "xq"},
    }
    source = {
        "tables": {"xqtable": {"secret": True, "rows": ["xq"]}},
        "records": {"bosses": {
            "fields": {"name": "text", "xqbane": "secret text"}, "rows": [{"name": "Ogre", "xqbane": "xq"}],
        }},
        "generators": {"g": {"fields": fields, "text": text}},
    }  # fmt: skip
    project = load_project(folder({"t.yml": json.dumps(source, indent=1)}))
    data = data_of(project, "players")
    assert "g" in data["items"]
    assert "xq" not in script_of(data)
    rolled = Roller(project, "1", "players").roll("g")
    assert "xq" not in rolled.text + rolled.markdown + json.dumps(rolled.trace)


def test_what_a_browser_cannot_roll_is_left_out(everything):
    ids = {item.id for item in everything.rollables()}
    assert ids - data_of(everything, "referee")["items"].keys() == {"cellar", "delve"}
    left_out = ids - data_of(everything, "players")["items"].keys()
    assert left_out == {"cellar", "delve", "oracle", "xq-plot", everything.find("ambush")[0].id}


def test_only_what_is_asked_for_and_what_it_rolls_is_compiled(everything):
    assert list(programs_for(everything, "referee").programs(["mood", "unknown"]).by_id) == ["mood", "omen"]


def test_the_script_cannot_end_its_own_element(everything):
    script = script_of(data_of(everything, "referee"))
    assert "<" not in script
    assert script.isascii()


@pytest.mark.parametrize(
    "table",
    [
        "{title: 'Talk :secret[xq]', rows: [a, b]}",
        "{columns: [Name, 'Job :secret[xq]'], rows: [[a, b], [c, d]]}",
        """{rows: [a, 'b <!-- secret: ${"xq"} -->']}""",
    ],
)
def test_a_secret_in_a_title_a_header_or_a_comment_is_not_compiled(roller, table):
    project = roller(f"tables: {{t: {table}}}").project
    assert "xq" in script_of(data_of(project, "referee"))
    assert "t" in data_of(project, "players")["items"]
    assert "xq" not in script_of(data_of(project, "players"))


def test_players_are_offered_no_generator_that_only_secrets_roll(folder):
    generators = """
        generators:
          inn: {title: "Inn :secret[xq]", description: "Beds. :secret[xq]", text: "Inn :secret[${plot}]"}
          plot: {text: a plot}
          cult: {secret: true, text: a cult}
    """
    project = load_project(folder({"t.yml": generators}))
    referee, players = (programs_for(project, audience) for audience in ("referee", "players"))
    assert [each.id for each in referee.generators(())] == ["inn", "plot", "cult"]
    assert [each.id for each in players.generators(())] == ["inn"]
    assert [each.id for each in players.generators({"plot", "cult"})] == ["inn", "plot"]
    assert "xq" in repr(referee.generators(()))
    assert "xq" not in repr(players.generators(()))
    assert programs_for(project, "referee", exclude=["t.yml"]).generators(()) == []


def test_the_cache_key_follows_the_tables_and_the_audience_but_not_the_prose(folder):
    def key(prose, row, audience="players"):
        text = f"# A\n\n{prose}\n\n## Weather\n\n| d2 | Sky |\n|-|-|\n| 1 | {row} |\n| 2 | Snow |\n"
        return programs_for(load_project(folder({"a.md": text})), audience).cache_key

    assert key("One line.", "Rain") == key("Two\nlines.", "Rain")
    assert len({key("", "Rain"), key("", "Hail"), key("", "Rain", "referee")}) == 3
