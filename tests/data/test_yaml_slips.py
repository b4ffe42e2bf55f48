"""The slips of someone new to YAML get one message, whose hint mends them."""

import pytest


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ("rows:\n  - text: a\n  weight: 3\n  - b", 3, 'by 4 spaces, so that it starts under "text"'),
        ("rows:\n  - text: a\n      weight: 3\n  - b", 3, "by 4 spaces"),
        ("records:\n  foes:\n    - name: a\n     level: 3", 4, 'by 6 spaces, so that it starts under "name"'),
        ("rows:\n  - a\n    weight: 3\n  - b", 2, "write: - text: a"),
        ("rows:\n  -a\n  -b", 2, "a space after each dash"),
        ("rows:\n  * a\n  * b", 2, "a plain dash"),
        ("rows:\n  1-2:a\n  3-4:b", 2, "a space after each colon"),
        ("rows:\n  1. a\n  2. b", 2, "a colon after"),
        ("rows:\n  - 1-2 Wolves\n  - 3-4 Bears", 2, "1-2: Wolves"),
        ("tables:\n  - id: w\n    rows: [a, b]", 2, 'write "w:" as the name'),
        ("tables:\n  w:\n    dice:d2\n    rows: [a, b]", 3, "write: dice: d2"),
        ("rows:\n  1: A long row that\n  goes on here\n  2: b", 3, "by 4 spaces, or join it"),
        ("records:\n  gear:\n    rows:\n      - name: a\n      price: 3", 5, "by 8 spaces"),
        ("tables:\n  w:\n    entries: [a, b]", 3, 'did you mean "rows"?'),
        ("dice: d4\nrows:\n  - 1-2 Wolves\n  - 3-4 Bears", 3, "1-2: Wolves"),
        ("rows:\n  - Fog: 3\n  - Rain: 1", 2, '"- text: Fog"'),
        ("rows:\n  Fog: 3\n  Rain: 1", 2, '"- text: Fog"'),
        ("rows:\n  - text: a\n    weight: 2.5\n  - b", 3, "multiply every weight"),
        ("dice: d20 + Wis\nrows: {1-10: a, 11+: b}", 1, '"modified: true"'),
        ("generators:\n  g:\n    kind: hexmap\n    columns: 4", 4, 'under a line "map:"'),
        ("generators:\n  g:\n    map: {columns: 4}", 3, 'add "kind:"'),
        ("generators:\n  g:\n    fields:\n      a: {text: x, count: 3}", 4, '"repeat"'),
        ("generators:\n  g:\n    fields:\n      a: {text: x, else: y}", 4, "${if"),
        ("dice: 1-2\nrows: [a, b]", 1, '"d2"'),
        ("dice: “d2”\nrows: [a, b]", 1, '"d2"'),
        ("columns: Item, Price\nrows: [[a, 1], [b, 2]]", 1, "[Item, Price]"),
        ("records:\n  gear: [{name: a, price: 1}, {name: b, price: 2}, {name: c, prise: 3}]", 2, '"price"'),
        ("tables:\n  w:\n    rows: [a, b]\n  secret: true", 4, "line it up"),
    ],
)
def test_a_slip_gets_its_own_hint(problems, text, line, hint):
    (problem,) = problems({"tables/t.yml": text + "\n"})
    assert problem.span.line == line
    assert hint in problem.hints[0]


@pytest.mark.parametrize("rows", ["[1-2 wolves, 1-3 bears]", "[1 wolf, 2 bears]", "[2-3 wolves, 4-6 bears]"])
def test_amounts_are_not_taken_for_rolls(table, rows):
    assert table(f"rows: {rows}").dice == "d2"


def test_an_open_slot_in_brackets_is_not_blamed_on_the_yaml(problems):
    found = problems({"tables/t.yml": 'tables:\n  t: {rows: ["${1d6", b]}\n'})
    assert "yaml-syntax" not in [problem.code for problem in found]


def test_rows_from_two_or_less_to_twelve_call_for_2d6(table):
    assert table("rows: {2 or less: a, 3-11: b, 12+: c}").dice == "2d6"


def test_a_file_of_nothing_but_numbered_rows(load):
    project = load({"dicepress.yml": "title: Fen", "tables/sky.yml": "1-3: Fog\n4-6: Rain\n"})
    assert project.tables["sky"].dice == "d6"
