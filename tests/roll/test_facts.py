"""Rows that state facts, rule them out and need them."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from roll import fact_maker

from dicepress.check import check_project
from dicepress.exchange.exporting import exportable
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller

CELLAR = """\
facts:
  floor: [dry, flooded]
  haunted: Something dead walks here.
tables:
  floor:
    rows:
      - {text: dust, facts: dry}
      - {text: water, facts: flooded}
  tenant:
    rows:
      - {text: sleeper, facts: not flooded}
      - {text: ghost, facts: "needs flooded, haunted"}
      - rats
  punt:
    rows: [{text: punt, facts: needs flooded}]
"""
AGREEING = {"dust sleeper", "dust rats", "water ghost", "water rats"}


def generator(body):
    return CELLAR + f"generators:\n  g: {json.dumps(body)}\n"


def results(roller, what="g", **options):
    return {roller.roll(what, seed=str(seed), **options).text for seed in range(80)}


def warnings(roller, **options):
    return {each.code for seed in range(20) for each in roller.roll("g", seed=str(seed), **options).problems}


def test_later_rows_agree_with_earlier_ones(roller):
    assert results(roller(generator("${floor} ${tenant}"))) == AGREEING


def test_ruling_out_works_in_either_order_and_needs_does_not(roller):
    assert results(roller(generator("${tenant} ${floor}"))) == {"sleeper dust", "rats dust", "rats water"}


def test_the_rows_that_agree_keep_their_odds(roller):
    rows = "{1: {text: a}, 2-4: {text: b}, 5-100: {text: c, facts: haunted}}"
    made = roller(f"{CELLAR}  odd: {{rows: {rows}}}\n  calm: [{{text: x, facts: not haunted}}]")
    counts = Counter(made.roll("${calm}${odd}", seed=str(seed)).text for seed in range(600))
    assert counts.keys() == {"xa", "xb"}
    assert counts["xa"] / 600 == pytest.approx(1 / 4, abs=0.06)


def test_a_gap_that_is_meant_still_comes_up(roller):
    made = roller(CELLAR + "  rare: {dice: d2, gaps: meant, rows: {1: {text: x, facts: dry}}}")
    assert results(made, "-${rare}") == {"-", "-x"}


def test_overlapping_rows_do_not_contradict_each_other(roller):
    rows = "{1-2: {text: a, facts: dry}, 2-3: {text: b, facts: flooded}}"
    assert results(roller(f"{CELLAR}  both: {{overlaps: meant, rows: {rows}}}"), "both") == {"a", "b"}


def test_own_facts_bind_each_item_alone_and_outer_facts_bind_all(roller):
    people = {"repeat": 2, "own_facts": True, "text": "${floor} ${tenant}"}
    free = results(roller(generator({"fields": {"two": people}, "text": "${two}"})))
    assert {part for text in free for part in text.split(" and ")} == AGREEING
    assert any("dust" in text and "water" in text for text in free)
    bound = results(
        roller(generator({"fields": {"one": "${floor}", "two": people}, "text": "${one} ${two}"}))
    )
    assert not any("dust" in text and "water" in text for text in bound)


def test_slots_and_templates_read_the_facts(roller, folder):
    made = roller(generator('${floor} ${tenant} ${if facts has "haunted" then "boo"}'))
    assert results(made) == AGREEING - {"water ghost"} | {"water ghost boo"}
    body = {"fields": {"a": "${floor}", "b": {"text": "${tenant}", "secret": True}}, "template": "g.md"}
    project = load_project(
        folder({"tables/t.yml": generator(body), "templates/g.md": "{{ facts | join(' ') }}"})
    )
    assert results(Roller(project, "1")) == {"dry", "flooded", "flooded haunted"}
    assert results(Roller(project, "1", "players")) == {"dry", "flooded"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("${floor} ${punt}", {"no-row-fits"}),
        ('${floor} ${punt or "no boat"}', set()),
        ("${floor} ${3 different tenant}", set()),
        ("${floor} ${tenant at 1}", {"facts-disagree"}),
        ('${floor} ${tenant at "sleeper"}', {"facts-disagree"}),
        ("${floor} ${all tenant}", set()),
    ],
)
def test_an_empty_draw_and_a_forced_contradiction_are_reported(roller, text, expected):
    assert warnings(roller(generator(text))) == expected


@pytest.mark.parametrize(
    ("pin", "expected"),
    [
        ("water", {"water ghost", "water rats"}),
        ("marble", {"marble sleeper", "marble rats"}),
        ("${reroll}", AGREEING),
        ("${reroll 0}", AGREEING),
    ],
)
def test_a_pin_replaces_the_facts_of_what_it_replaces(roller, pin, expected):
    made = roller(generator({"fields": {"a": "${floor}", "b": "${tenant}"}, "text": "${a} ${b}"}))
    assert results(made, pins={"a": pin}) == expected
    assert not warnings(made, pins={"a": pin})


def test_a_secret_gives_way_to_open_rows_that_come_after_it(roller):
    fields = {"hidden": {"text": "${tenant}", "secret": True}, "seen": "${floor}"}
    with_secret = generator({"fields": fields, "text": "${seen} ${hidden}"})
    assert results(roller(with_secret)) == {"dust sleeper", "dust rats", "water rats"}
    players, plain = (
        roller(with_secret, "players"),
        roller(generator({"fields": {"seen": "${floor}"}, "text": "${seen}"})),
    )
    for seed in map(str, range(40)):
        assert players.roll("g", seed=seed).text == plain.roll("g", seed=seed).text


@pytest.mark.parametrize("seed", range(4))
def test_random_tables_never_contradict_themselves(roller, seed):
    written = fact_maker.project(Random(seed))
    made = roller(json.dumps(written, indent=0))
    texts = [made.roll(id_, seed=str(n)).text for id_ in written["generators"] for n in range(6)]
    assert not any(map(fact_maker.contradiction, texts))
    careless = Roller(replace(made.project, facts={}), "1")
    assert sum(bool(fact_maker.contradiction(careless.roll(id_).text)) for id_ in written["generators"]) > 20


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("yml", "rows:\n  - {text: eel, facts: [Flooded]}\n  - text: cat\n    facts: NOT flooded;\n"),
        ("yml", "rows:\n  - {name: eel, legs: 0, facts: flooded}\n  - {name: cat, legs: 4, facts: dry}"),
        ("yml", "records:\n  pet:\n    - {name: eel, facts: flooded}\n    - {name: cat, facts: dry}"),
        ("yml", "fields: [name]\nrows:\n  eel: {facts: flooded}\n  cat: {facts: dry}"),
        ("csv", "d2,Pet,Facts\n1,eel,flooded\n2,cat,not flooded\n"),
        ("csv", "Facts,Pet,d2\nflooded,eel,1\ndry,cat,2\n"),
        ("csv", "Facts,Name,Legs\nflooded,eel,0\ndry,cat,4\n"),
        ("csv", 'Name,Legs,Facts\neel,0,"flooded, haunted"\ncat,4,dry\n'),
    ],
)
def test_facts_in_each_kind_of_file(folder, kind, text):
    project = load_project(folder({"tables/z.yml": CELLAR, f"tables/pet.{kind}": text}))
    assert not project.problems
    rolled = results(Roller(project, "1"), "${floor} ${pet}")
    assert {" ".join(text.split()[:2]) for text in rolled} == {"dust cat", "water eel"}
    assert not any(word in text for text in rolled for word in ("flooded", "dry"))


def test_a_column_called_facts_stays_text_where_none_are_declared_or_it_is_listed(folder):
    trivia = "rows:\n  - {beast: Owl, facts: It hoots.}\n"
    other_tool = {"_data/trivia.yml": "facts:\n  owl: It hoots.\n"}
    listed = {"tables/z.yml": CELLAR, "tables/trivia.yml": "columns: [Beast, Facts]\n" + trivia}
    for files in ({"tables/trivia.yml": trivia, **other_tool}, listed):
        assert Roller(load_project(folder(files)), "1").roll("trivia").text == "Owl – It hoots."


@pytest.mark.parametrize(
    ("more", "code", "line", "said"),
    [
        ("  t: [{text: x, facts: floded}]", "unknown-fact", 16, 'did you mean "flooded"?'),
        ("  t: [{text: x, facts: requires a storm}]", "unknown-fact", 16, '"needs FACT"'),
        ("  t: ['${if facts has \"hanted\" then 1}']", "unknown-fact", 16, 'did you mean "haunted"?'),
        ("  t: [{text: x, facts: [dry, flooded]}]", "bad-fact", 16, "Only one fact of a set"),
        ("  t: [{text: x, facts: [dry, needs flooded]}]", "bad-fact", 16, 'rules out "dry"'),
        ("  t: [{text: x, facts: needs not dry}]", "bad-fact", 16, 'write "not dry"'),
        ("  t: [{text: x, facts: needs lit}]\nfacts: [lit]", "bad-fact", 16, "no row states"),
        ("  t: [{text: x, facts: dry, haunted}]", "unknown-key", 16, "quotes"),
        ("facts:\n  weather: [wet, dry]", "bad-fact", 17, "declared twice"),
        ("facts:\n  not lit:", "bad-fact", 17, 'call it "lit"'),
        ("facts: lit", "bad-value", 16, "floor: [dry, flooded]"),
    ],
)
def test_mistakes_are_named(folder, more, code, line, said):
    problems = check_project(load_project(folder({"tables/t.yml": CELLAR + more})))
    (problem,) = [each for each in problems if not each.code.startswith("unused")]
    assert (problem.code, problem.span.line) == (code, line)
    assert said in " ".join((problem.message, problem.detail, *problem.hints))


def test_facts_that_would_do_nothing_are_reported(folder):
    (problem,) = load_project(folder({"tables/t.yml": "rows: [{text: x, facts: dry}]"})).problems
    assert "once a file declares them" in problem.hints[0]
    printed = "# Pets\n\n| d2 | Pet | Facts |\n|-|-|-|\n| 1 | eel | flooded |\n| 2 | cat | dry |\n"
    problems = check_project(load_project(folder({"tables/t.yml": CELLAR, "pets.md": printed})))
    assert [each.span.file for each in problems if each.code == "bad-fact"] == ["pets.md"]


def test_an_export_says_that_facts_are_left_out(roller):
    losses = []
    exportable(roller(CELLAR).project, losses)
    assert [loss.span.line for loss in losses if loss.kind.startswith("Facts")] == [7, 8, 11, 12, 15]


def test_roll_stops_at_a_mistyped_fact(folder, run):
    root = folder({"tables/t.yml": generator("${floor} ${tenant}").replace("not flooded", "not floded")})
    result = run("roll", "g", "-p", root)
    assert result.exit_code == 1
    assert 'did you mean "flooded"?' in result.stderr
