import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Span
from dicepress.read.records import read_records
from dicepress.read.tables import read_table
from dicepress.read.yaml import parse_documents

WEATHER = (
    "title: Météo\ndice: 2d6\nrows:\n  2: Blizzard\n  3-5: Sleet — ${1d4} hours\n  6-8: No\n  9+: Clear\n"
)


def rows(table):
    return [(row.ranges, *row.cells) for row in table.rows]


@pytest.mark.parametrize(
    "saved",
    [
        WEATHER.encode(),
        codecs.BOM_UTF8 + WEATHER.encode(),
        WEATHER.encode("utf-16"),
        WEATHER.encode("utf-16-be"),
        WEATHER.replace("\n", "\r\n").encode(),
        WEATHER.replace("\n", "\r").encode(),
        WEATHER.replace("\n  ", "\n\t").encode(),
        WEATHER.replace("\n  ", "\n    ").replace("    2:", "\t2:").encode(),
        f"```yaml\n{WEATHER}```\n".encode(),
        WEATHER.replace("\n  ", "\n\xa0\xa0").replace(": ", ":\xa0").encode(),
        WEATHER.replace("dice", "DICE").replace("rows", "Rows").replace("3-5", "3 – 5").encode(),
        f"---\n{WEATHER}...\n".encode(),
    ],
)
def test_files_as_people_save_them(table, saved):
    read = table(saved, "Tables/Mes Météos.YAML")
    assert (read.id, read.title, read.dice) == ("Mes Météos", "Météo", "2d6")
    assert rows(read) == [
        (((2, 2),), "Blizzard"),
        (((3, 5),), "Sleet — ${1d4} hours"),
        (((6, 8),), "No"),
        (((9, None),), "Clear"),
    ]


def test_windows_1252_is_read_with_a_warning(load):
    project = load({"t.yml": WEATHER.encode("cp1252")})
    assert project.tables["t"].title == "Météo"
    assert [(p.severity, p.code, p.span.line) for p in project.problems] == [("warning", "encoding", 1)]


TRIPPING = [
    *("No", "00", "010", "1:30", "null", "~", "1e3", "2026-12-25", "50% chance", "@ dawn", "`code` first"),
    *("Trap: a pit", "Secret: a door", "Weight: too much", "Trap: a pit: deep", "Note:", "Roll: twice"),
    *("**Cursed** sword", "*Cursed* sword", '"Help!" he cries', "'Tis a ghost", "!Danger! ahead"),
    *("[A map](maps.md) of drains", "[[A note]]", "[Cursed] sword", "{Curly} braces", "${1d6}: a pit"),
    *("& more", "> 3 wolves", "*whispers*", "? unknown"),
]


@pytest.mark.parametrize("text", TRIPPING)
@pytest.mark.parametrize("form", ["  - {}\n  - plain\n", "  1: {}\n  2: plain\n"])
def test_rows_stay_as_typed(load, form, text):
    project = load({"t.yml": "rows:\n" + form.format(text)})
    assert project.problems == ()
    assert [row.cells for row in project.tables["t"].rows] == [(text,), ("plain",)]


def test_slots_in_brackets(table):
    assert rows(table("rows: [${1d4} rats, ${one of 1, 2}]"))[1] == (((2, 2),), "${one of 1, 2}")


def test_a_comment_that_ate_part_of_a_row(problems):
    (problem,) = problems({"t.yml": "rows:\n  - Room #3\n  - Hall  # a real comment\n"})
    assert (problem.code, problem.span.line) == ("yaml-comment", 2)
    assert '- "Room #3"' in problem.hints[0]


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("rows:\n  - a\n  -b\n  - c\n", 3, "- b"),
        ("rows:\n  1: a\n  2:b\n  3: c\n", 3, "2: b"),
        ("rows:\n  1: a\n 2: b\n  3: c\n", 3, "2 spaces"),
        ('rows:\n  - a\n  - "b\n  - c\n', 3, '"b"'),
        ("rows: [a, b, c\n", 1, "[a, b, c]"),
    ],
)
def test_a_slip_gets_the_corrected_line_and_no_other_alarm(problems, text, line, hint):
    (problem,) = problems({"t.yml": text})
    assert (problem.code, problem.span.line) == ("yaml-syntax", line)
    assert hint in problem.hints[0]


def test_weights(table):
    read = table("""
        rows:
          - text: cheese
            weight: 3
          - tooth
          - {text: never, weight: 0}
          - Trap: a pit
            weight: 2
            secret: true
        """)
    assert read.dice == "d6"
    assert rows(read) == [
        (((1, 3),), "cheese"),
        (((4, 4),), "tooth"),
        ((), "never"),
        (((5, 6),), "Trap: a pit"),
    ]
    assert [row.secret for row in read.rows] == [False, False, False, True]


@pytest.mark.parametrize(("dice", "count", "seventh"), [("d66", 36, 21), ("2d6", 11, 8), ("W8", 8, 7)])
def test_a_list_takes_the_results_of_its_die(table, dice, count, seventh):
    assert table(f"dice: {dice}\nrows:\n" + "  - x\n" * count).rows[6].ranges == ((seventh, seventh),)


def test_sixty_six_rows_are_not_a_d66(table):
    assert table("rows:\n" + "  - x\n" * 66).dice != "d66"


@pytest.mark.parametrize(
    ("labels", "dice"),
    [
        ("1-3 4-6", "d6"),
        ("2-6 7 8-12", "2d6"),
        ("01-50 51-00", "d100"),
        ("11-36 41-66", "d66"),
        ("1-9 10+", "d10"),
    ],
)
def test_the_die_follows_from_the_rows(table, labels, dice):
    assert table("rows:\n" + "".join(f"  {label}: x\n" for label in labels.split())).dice == dice


@pytest.mark.parametrize(
    "text",
    [
        "rows:\n  - 1-3: a\n  - 4: b\n",
        "rows:\n  - {roll: 1-3, text: a}\n  - b\n",
        "tables:\n  t:\n    1-3: a\n    4: b\n",
        "tables:\n  t:\n    - {text: a, weight: 3}\n    - b\n",
    ],
)
def test_other_ways_to_number_rows(table, text):
    assert rows(table(text)) == [(((1, 3),), "a"), (((4, 4),), "b")]


@pytest.mark.parametrize(
    "text",
    [
        "columns: [Dish, Price]\nrows:\n  - [Broth, 1p]\n  - {price: 3p, dish: Mutton}\n",
        "rows:\n  - {dish: Broth, price: 1p}\n  - {dish: Mutton, price: 3p}\n",
    ],
)
def test_columns(table, text):
    read = table(text)
    assert read.columns == ("Dish", "Price")
    assert [row.cells for row in read.rows] == [("Broth", "1p"), ("Mutton", "3p")]


def test_two_dice(table):
    read = table("dice: d2\nsecond_dice: d4\nrows:\n  1: heath\n  2:\n    1-3: cairn\n    4: hut\n")
    assert [(row.ranges, row.second) for row in read.rows] == [
        (((1, 1),), ()),
        (((2, 2),), ((1, 3),)),
        (((2, 2),), ((4, 4),)),
    ]


def test_merged_keys_stand_where_the_merge_does():
    (data,), _ = parse_documents("a: &a {m: 1, z: 1}\nb: {first: 2, <<: *a, z: 2}", "t.yml")
    assert [(key.text, value.text) for key, value in data.get("b").entries] == [
        ("first", "2"),
        ("m", "1"),
        ("z", "2"),
    ]


def test_anchors_merges_and_documents(load):
    text = "x-base: &base {dice: d2, rows: [a, b]}\ntables:\n  one: {<<: *base}\n---\ntables:\n  two: [c]\n"
    project = load({"t.yml": text})
    assert project.problems == ()
    assert [len(table.rows) for table in project.tables.values()] == [2, 1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tables:\n  a: [x]\n  A: [y]\n", "duplicate-key t.yml:3"),
        ("dice: d2\nrows:\n  1: a\n  2: b\n  2: c\n", "duplicate-key t.yml:5"),
        ("tables:\n  a: [x]\nrecords:\n  a: [y]\n", "duplicate-id t.yml:4"),
        ("tables:\n  d6: [x]\n", "bad-id t.yml:2"),
        ("tables:\n  a:\n    title: A\n", "missing-key t.yml:2"),
        ("dcie: d2\nrows: [a, b]\n", "unknown-key t.yml:1"),
        ("dice: 6\nrows: [a, b]\n", "bad-dice t.yml:1"),
        ("dice: d3\nrows:\n  1: a\n  two: b\n  3: c\n", "bad-range t.yml:4"),
        ("columns: [A, B]\nrows:\n  - [a, b, c]\n", "extra-cells t.yml:3"),
        ("rows:\n  - text: a\n    weight: -1\n", "bad-value t.yml:3"),
        ("rows:\n  - text: a\n    wieght: 2\n", "unknown-key t.yml:3"),
        ("tables:\n  a:\n    dice: d2\n    rows:\n    1: x\n    2: y\n", "unknown-key t.yml:5"),
        ("rows:\n  1: a\n  2:\n    1: b\n    2: c\n", "missing-key t.yml:3"),
    ],
)
def test_each_fault_is_reported_once(found, text, expected):
    assert found({"t.yml": text}) == [expected]


def test_yaml_of_other_tools_is_passed_over(load):
    files = {
        "_config.yml": "theme: [",
        "ci.yaml": "rows: 24",
        "tables/x.yml": "name: x",
        "t.yml": "rows: [a]",
    }
    project = load(files)
    assert (list(project.tables), project.problems) == (["t"], ())


WORDS = [
    *"[]{},\"'#*&|:-a",
    "${",
    "d6",
    "1:",
    "2-3:",
    "rows:",
    "fields:",
    "rules:",
    "require:",
    "text:",
    "weight:",
]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(st.sampled_from([*WORDS, "\n", "\n  ", "\n  - ", "\n    ", "\t"]), max_size=25))
def test_any_text_is_read_or_explained(words):
    documents, problems = parse_documents("rows: " + " ".join(words), "t.yml")
    for data in documents:
        read_table(Scalar("t", Span("t.yml", 1)), data, problems)
        read_records(Scalar("t", Span("t.yml", 1)), data, problems)
    assert documents or problems
    assert all(problem.hints and problem.span.file == "t.yml" for problem in problems)


def test_a_dash_among_listed_numbers(table):
    rows = table("dice: d4\nrows:\n  - —: Calm\n  - 1-4: Storm\n").rows
    assert [(row.ranges, *row.cells) for row in rows] == [((), "Calm"), (((1, 4),), "Storm")]


def test_no_hint_names_a_die_that_nobody_owns(problems):
    (problem,) = problems({"tables/t.yml": "dice: 2d6\nrows:\n  2-11: Calm\n  12-112: Storm\n"})
    assert not any("rows fit" in hint for hint in problem.hints)
