"""The browser's interpreter, in Chromium, against Python."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from playwright.sync_api import sync_playwright
from roll import fact_maker, slot_maker
from roll.runaways import RUNAWAYS, ladder

from dicepress.audience.rolls import programs_for
from dicepress.model.diagnostic import ProblemError
from dicepress.model.project import Project
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller
from dicepress.site.compiler import compile_dice, compile_rolls, script_of
from dicepress.site.interpreter import interpreter_script

ROLL_ALL = """(asks) => {
  const roller = Dicepress.roller(window.DICEPRESS_DATA, {base: "../"});
  return JSON.stringify(JSON.parse(asks).map(([id, options, key]) => {
    try {
      const rolled = roller.roll(id, options);
      return key ? rolled[key] : rolled;
    } catch (error) {
      if (error instanceof Dicepress.RollError) return null;
      throw error;
    }
  }));
}"""
AUDIENCES = ("referee", "players")


@pytest.fixture(scope="module")
def browser():
    """Runs a function in a page. Playwright has a thread to itself, since other tests may be using it."""

    def start():
        playwright = sync_playwright().start()
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_page()
        page.add_script_tag(content=interpreter_script(reads_dice=True))
        return playwright, chromium, page

    with ThreadPoolExecutor(1) as thread:
        playwright, chromium, page = thread.submit(start).result()

        def call(function, argument=None, data=None):
            if data:
                thread.submit(page.add_script_tag, content=script_of(data)).result()
            return thread.submit(page.evaluate, function, argument).result()

        yield call
        thread.submit(chromium.close).result()
        thread.submit(playwright.stop).result()


def compiled(project, audience, **options):
    ids = [item.id for item in project.rollables()]
    return compile_rolls(programs_for(project, audience).programs(ids), **options)


def in_browser(browser, data, asks):
    return json.loads(browser(ROLL_ALL, json.dumps(asks), data))


def in_python(roller, id_, options, key):
    pins = {path: f"${{reroll {number}}}" for path, number in options.get("rerolls", {}).items()}
    try:
        rolled = roller.roll(
            id_, seed=options["seed"], name=options.get("name", ""), parameters=options.get("set"), pins=pins
        )
    except ProblemError:
        return None
    return getattr(rolled, key)


def assert_agree(browser, project, data, asks):
    roller = Roller(project, "", "players" if data["redacted"] else "referee")
    results = in_browser(browser, data, asks)
    for ask, result in zip(asks, results, strict=True):
        assert result == in_python(roller, *ask), ask
    return results


@pytest.mark.parametrize("audience", AUDIENCES)
def test_the_handbook_rolls_alike_over_100_seeds(browser, handbook, audience):
    project = load_project(handbook)
    data = compiled(project, audience)
    assert {"npc", "mostrotron", "character", "spell", "monsters"} <= data["items"].keys()
    if audience == "referee":
        assert project.tables.keys() | project.records.keys() <= data["items"].keys()
    asks = [(id_, {"seed": str(seed)}, "text") for id_ in data["items"] for seed in range(100)]
    assert None not in assert_agree(browser, project, data, asks)


@pytest.mark.parametrize("audience", AUDIENCES)
def test_every_feature_rolls_alike(browser, everything, audience):
    data = compiled(everything, audience)
    seeds = [*map(str, range(60)), "", "Käse 🧀", "x" * 200]
    asks = [(id_, {"seed": seed}, "text") for id_ in data["items"] for seed in seeds]
    assert None not in assert_agree(browser, everything, data, asks)


def test_traces_are_alike(browser, everything):
    ids = ("mood", "looks", "loot", "layers", "monsters", "encounter", "pinned")
    asks = [(id_, {"seed": str(seed)}, "trace") for id_ in ids for seed in range(20)]
    assert_agree(browser, everything, compiled(everything, "referee"), asks)


@pytest.mark.parametrize("audience", AUDIENCES)
def test_names_parameters_and_rerolls_are_alike(browser, everything, audience):
    ways = [
        ("pinned", {"name": "Other"}),
        ("greeting", {"set": {"who": "Jost, my son", "party": "Morag, Ueli,Verena,"}}),
        ("pinned", {"rerolls": {"other": 1, "leader.name": 3}}),
        ("encounter", {"set": {"danger": "1"}, "rerolls": {"number": 2}}),
        ("cult", {"rerolls": {"leader": 1, "cells.1.head": 2, "signs.2": 1}}),
        ("listed", {"rerolls": {"meeting.foe": 1, "who.looks": 1}}),
    ]
    asks = [(id_, {"seed": str(seed), **options}, "text") for id_, options in ways for seed in range(30)]
    assert None not in assert_agree(browser, everything, compiled(everything, audience), asks)


@pytest.mark.parametrize("audience", AUDIENCES)
def test_random_slots_roll_alike(browser, everything, tmp_path, audience):
    chance = Random(audience)
    generators = {f"made-{number}": slot_maker.generator(chance) for number in range(200)}
    root = shutil.copytree(everything.root, tmp_path / "project")
    (root / "tables/made.yml").write_text(json.dumps({"generators": generators}, indent=1))
    project = load_project(root)
    data = compile_rolls(programs_for(project, audience).programs(generators))
    assert generators.keys() <= data["items"].keys()
    roller = Roller(project, "", audience)
    asks = [(id_, {"seed": str(seed)}, "text") for id_ in generators for seed in range(3)]
    expected = [in_python(roller, *ask) for ask in asks]
    assert expected.count(None) < len(asks) / 10
    for ask, result, text in zip(asks, in_browser(browser, data, asks), expected, strict=True):
        # Players' data cannot tell that a secret would have failed.
        if text is not None or audience == "referee":
            assert result == text, (ask, generators[ask[0]])


@pytest.mark.parametrize("audience", AUDIENCES)
def test_facts_roll_alike(browser, roller, audience):
    chance = Random(audience)
    written = fact_maker.project(chance)
    for generator in written["generators"].values():
        generator["fields"]["f1"] |= {"own_facts": True, "repeat": 2}
        generator["fields"]["f3"]["text"] += ' ${facts} ${if facts has "wet" then "splash"} ${t0 at 1}'
    written["generators"]["own"] = {"own_facts": True, "text": "${t1}"}
    written["generators"]["caller"] = "${t0} ${3 different own} ${2 different (t2 or t3)} ${t4}"
    project = roller(json.dumps(written, indent=0)).project
    asks = [
        (id_, {"seed": str(seed), "rerolls": {f"f{seed}": seed % 3} if seed < 6 else {}}, "text")
        for id_ in written["generators"]
        for seed in range(12)
    ]
    assert None not in assert_agree(browser, project, compiled(project, audience), asks)


def test_players_data_names_no_fact_that_only_secrets_state(roller):
    project = roller("""
facts: [priest is guilty, raining]
tables:
  sky: [{text: Rain, facts: [raining, not priest is guilty]}]
  culprit: {secret: true, rows: [{text: The priest, facts: priest is guilty}]}
  mixed: [Nobody, {text: The priest, secret: true, facts: priest is guilty}]
generators:
  quiet: ${sky}
  telling: ${sky} ${facts}
""").project
    data = compiled(project, "players")
    assert data["items"].keys() == {"sky", "quiet", "telling"}
    assert "guilty" not in script_of(data)
    assert "raining" in script_of(data)
    assert "raining" not in script_of(compile_rolls(programs_for(project, "players").programs(["quiet"])))


@pytest.fixture
def typed_dice(roller):
    return roller("generators: {g: {parameters: {damage: 1d6}, text: '${roll damage}'}}").project


def test_compiled_and_typed_dice_roll_alike(browser, tmp_path, typed_dice):
    notations = ["2d6", "D20 + 3", "4d6kh3", "5d6dh2", "d66", "d666", "d066", "d%", "4dF", "3d2!", "4d4!kl2"]
    notations += ["3d6×40", "(1d6-4)/2", "-1d4", "1d6+2 > 1d6", "(1d2=1)*5", "1000d1000000"]
    asks = [(notation, str(seed)) for notation in notations for seed in range(10)]
    trees = [(compile_dice(notation), seed) for notation, seed in asks]
    texts = browser("(asks) => asks.map(([dice, seed]) => Dicepress.dice(dice, seed).text)", trees)
    assert texts == [Roller(Project(tmp_path), seed).roll(notation).text for notation, seed in asks]
    typed = [("g", {"seed": seed, "set": {"damage": notation}}, "text") for notation, seed in asks]
    assert None not in assert_agree(browser, typed_dice, compiled(typed_dice, "referee"), typed)


@pytest.mark.parametrize("notation", ["2d", "1d1!", "1001d6", "1d0", "2d6kh3", "1d6/0", "(2d6", "2d6 cats"])
def test_bad_dice_are_refused(browser, typed_dice, notation):
    asks = [("g", {"set": {"damage": notation}}, "text")]
    assert in_browser(browser, compiled(typed_dice, "referee"), asks) == [None]


@pytest.mark.parametrize(
    ("slot", "reads"), [("2d6", False), ("t with 1d4", False), ("roll t", True), ("t with t", True)]
)
def test_notation_is_read_only_where_it_is_worked_out(roller, slot, reads):
    project = roller(f"tables: {{t: {{rows: [1d2, 1d3]}}, u: {{rows: ['${{{slot}}}']}}}}").project
    assert ("readsDice" in compiled(project, "referee")["items"]["u"]) is reads


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_refused_after_few_streams(browser, roller, name):
    count = """() => {
      const { encode } = TextEncoder.prototype;
      let streams = 0;
      TextEncoder.prototype.encode = function (text) {
        streams += text[0] === "/";
        return encode.call(this, text);
      };
      try {
        Dicepress.roller(window.DICEPRESS_DATA).roll("a0", {seed: "1"});
      } catch (error) {
        return [error.message, streams];
      } finally {
        TextEncoder.prototype.encode = encode;
      }
    }"""
    message, streams = browser(count, data=compiled(roller(RUNAWAYS[name]).project, "referee"))
    assert "too many expansions" in message and 0 < streams < 70_000


def test_a_list_of_empty_texts_cannot_double_for_ever(browser, roller):
    fields = {"f0": '${("", "")}'} | {f"f{n + 1}": f"${{(f{n}, f{n})}}" for n in range(40)}
    project = roller(json.dumps({"generators": {"g": {"fields": fields, "text": "${count f40}"}}})).project
    assert assert_agree(browser, project, compiled(project, "referee"), [("g", {"seed": "1"}, "text")]) == [
        None
    ]


def test_a_long_roll_within_the_limit_is_made(browser, roller):
    data = compiled(roller(ladder(14, "${<a>} ${<b>}")).project, "referee")
    assert in_browser(browser, data, [("a0", {}, "text")])[0].count("end") == 2**14


def test_a_modifier_and_another_die_match_the_slot(browser, everything):
    asks = [
        ("mood", {"seed": str(seed), "plus": -2, "dice": compile_dice("3d6")}, "text") for seed in range(30)
    ]
    texts = [Roller(everything, str(seed)).roll("[mood] plus -2 with 3d6").text for seed in range(30)]
    assert in_browser(browser, compiled(everything, "referee"), asks) == texts


@pytest.mark.parametrize("audience", AUDIENCES)
def test_ways_of_rolling_are_alike(browser, folder, audience):
    tables = """
        tables:
          twice: {rolls: 2, rows: [a, b, "${2W4} c", {text: d, secret: true}]}
          unlike: {rolls: 3, different: true, apart: true, columns: [X, Y],
            rows: [[a, b], [c, d], [e, f], [g, h]]}
          low: {description: Roll 2d4 and take the lowest., rows: [a, b, c, d]}
          mixed: {dice: "higher(d3, d4)", rows: [a, b, c, d]}
          hidden: {rolls: 2, secret: true, rows: [a, b]}
        generators:
          all:
            fields: {bite: d6+d8+1, kept: "lower(d20,d12,d10)"}
            text: >-
              ${twice}, ${one of twice}, ${unlike.y}, ${twice at 2}, ${low plus 1}, ${hidden}, ${count twice},
              ${d8+d8}, ${1d8+1d8}, ${roll bite}, ${roll kept}, ${W%}, ${1W6+2}, ${k20 x mixed}
    """
    project = load_project(
        folder({"dicepress.yml": "format: 2\npaired_dice: higher", "tables/t.yml": tables})
    )
    ids = ("twice", "unlike", "low", "mixed", "all")
    asks = [(id_, {"seed": str(seed)}, "text") for id_ in ids for seed in range(25)]
    expected = [Roller(project, options["seed"], audience).roll(id_).text for id_, options, _ in asks]
    assert in_browser(browser, compiled(project, audience), asks) == expected


def test_hits_name_the_rows(browser, everything):
    asks = [(id_, {"seed": str(seed)}, "") for id_ in ("name", "looks", "layers") for seed in range(30)]
    for (id_, _, _), rolled in zip(
        asks, in_browser(browser, compiled(everything, "referee"), asks), strict=True
    ):
        rows, hits = everything.tables[id_].rows, rolled["hits"]
        assert [hit["column"] for hit in hits] == ([0, 1] if id_ == "looks" else [None])
        cells = [rows[row].cells[hit["column"] or 0] for hit in hits for row in hit["rows"]]
        assert (" – " if id_ == "looks" else "; ").join(cells) == rolled["text"]


def test_a_reroll_changes_one_field(browser, everything):
    asks = [("pinned", {"seed": "1", "rerolls": {"leader.age": number}}, "fields") for number in range(8)]
    rolls = in_browser(browser, compiled(everything, "players"), asks)
    assert [field["label"] for field in rolls[0]] == ["Leader", "Foe", "Sign", "Other"]
    assert all(fields[1:] == rolls[0][1:] for fields in rolls)
    ages = [fields[0]["fields"][1] for fields in rolls]
    assert {age["path"] for age in ages} == {"leader.age"}
    assert len({age["text"] for age in ages}) > 3


def test_html_is_marked_up_and_holds_no_script(browser, everything):
    data = compiled(
        everything, "referee", address=lambda tag, typed, file: "road.html" if tag == "a" else None
    )
    finds = everything.find("finds")[0].id
    asks = [(id_, {"seed": str(seed)}, "html") for id_ in ("omen", finds, "cult") for seed in range(40)]
    asks.append(("greeting", {"set": {"who": "\x02img\x1fonerror\x1f1\x03<b>"}}, "html"))
    *pages, greeting = in_browser(browser, data, asks)
    assert greeting == "<p>Hail, imgonerror1&#60;b&#62;, and your 2 friends</p>"
    assert "<strong>red</strong> sky" in pages
    read = """(html) => {
      const body = new DOMParser().parseFromString(html, "text/html").body;
      return [[...new Set([...body.querySelectorAll("*")].map((node) => node.localName))], body.textContent];
    }"""
    tags, text = browser(read, "".join(pages))
    assert {"h2", "ol", "ul", "table", "blockquote", "em", "code", "br", "p"} <= set(tags)
    assert "script" not in tags
    assert '<script>alert("x")</script>' in text
    assert any('<a href="../road.html">a map</a>' in page for page in pages)
    assert not any("<p></p>" in page or "<li></li>" in page for page in pages)


def test_a_secret_that_shares_counts_rolls_alike_for_the_referee(browser, roller):
    project = roller("""
        tables: {name: {rows: [a, b, c, d, e, f, g, h]}}
        generators:
          g:
            unique: true
            text: >-
              ${name} [${n = d3} ${n of name} :secret[${name}]]{secret} ${name}
              [${n of d100}]{secret} ${n of d100} ${d100}
    """).project
    asks = [("g", {"seed": str(seed)}, "text") for seed in range(30)]
    assert None not in assert_agree(browser, project, compiled(project, "referee"), asks)


VARIANTS = """
    tables:
      foe:
        rows:
          - ${upper system} rat of level ${variables.level + 1d4}, for ${host}
          - :only[${1d100} gp,]{system=ose} ${1d100} bats and ${[loot-${system}]}
          - :only[${secret 1d100}${let n = 1d100}${n}]{system=cairn} ${if draft then "x" else 1d100}
      loot-ose: [gold, gems]
      loot-cairn: [a relic]
      level: ["table"]
      cry: ["${mood}!"]
    records:
      beasts: [{name: Ghoul, system: ose}, {name: Wight, system: cairn}]
    generators:
      room:
        parameters: {danger: "${variables.level * 2}"}
        fields:
          mood: glum
          trap: {if: system = "ose", text: "a pit, ${1d100}"}
          beast: ${beasts where system = variables.system}
        text: ${danger} ${beast} ${trap or "no trap"} ${cry} ${level}
"""


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("system", ["ose", "cairn"])
def test_variables_and_only_roll_alike(browser, folder, audience, system):
    settings = """
        variables: {level: 3, draft: no, mood: merry, host: "*Ada* :secret[the lich]"}
        publications:
          ose: {variables: {system: ose}}
          cairn: {variables: {system: cairn}}
    """
    root = folder({"dicepress.yml": settings, "tables/t.yml": VARIANTS})
    project = load_project(root).for_publication(system)
    data = compiled(project, audience)
    assert ("lich" in json.dumps(data["items"])) == (audience == "referee")
    asks = [(id_, {"seed": str(seed)}, "text") for id_ in ("foe", "room", "cry") for seed in range(30)]
    assert None not in assert_agree(browser, project, data, asks)
