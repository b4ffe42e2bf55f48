import itertools
import random
import re

import pytest


def table(dice, labels, *more):
    return {
        "t.yml": "\n".join([f"dice: {dice}", "rows:", *(f"  {label}: x" for label in labels.split()), *more])
    }


@pytest.mark.parametrize(
    ("dice", "labels", "code", "line", "words"),
    [
        ("2d6", "2-4 6-8 9+", "table-gap", 4, 'change "6-8" to "5-8"'),
        ("d8", "2-4 5-8", "table-gap", 3, "roll of 1"),
        ("d20", "1 2 3 4 5 6", "table-gap", 1, "change d20 to d6"),
        ("d12", "2-6 7 8-12", "table-gap", 3, "change d12 to 2d6"),
        ("d66", "11-26 32-66", "table-gap", 4, "roll of 31"),
        ("d6", "1-3 3-6", "table-overlap", 4, 'change "3-6" to "4-6"'),
        ("d6", "1-6 7 8", "table-unreachable", 4, "change d6 to d8"),
        ("2d6", "1 2-12", "table-unreachable", 3, "2 to 12"),
        ("d66", "11-16 17 21-66", "table-unreachable", 4, "17"),
        ("1d4*2", "2 3 4-8", "table-unreachable", 4, "not every number"),
        ("d6", "1-4 5-8", "table-unreachable", 4, "change d6 to d8"),
    ],
)
def test_faults(problems, dice, labels, code, line, words):
    (problem,) = problems(table(dice, labels))
    assert (problem.code, problem.span.line) == (code, line)
    assert words in " ".join([problem.message, problem.detail, *problem.hints])


@pytest.mark.parametrize(
    ("dice", "labels", "more"),
    [
        ("d66", "11-16 21-36 41-66", ""),
        ("d100", "01-96 97-00", ""),
        ("d10", "1-9 0", ""),
        ("1d4*10", "10 20 30 40", ""),
        ("4dF", "<=-1 0 1+", ""),
        ("1d6!", "1-5 7+", ""),
        ("1000d1000000", "<=5000 5001+", ""),
        ("d6", "1,3,5 2,4,6 —", ""),
        ("d6", "2-6 7-12", "modified: true"),
        ("d6", "1-2", "gaps: meant"),
        ("d6", "1-6 1-6 3", "overlaps: meant"),
    ],
)
def test_sound_tables(problems, dice, labels, more):
    assert problems(table(dice, labels, more)) == []


def test_a_modified_table_may_not_have_a_hole(found):
    assert found(table("d6", "1-7 9-12", "modified: true")) == ["table-gap t.yml:4"]


def test_only_a_table_that_may_not_be_rolled_gets_off_with_a_warning(problems):
    found = problems({"t.yml": "rows: {1-2: a, 4-6: b}", "tables/s.csv": "#,Find\n1-2,a\n4-6,b\n"})
    assert [(p.span.file, p.severity) for p in found] == [("t.yml", "error"), ("tables/s.csv", "warning")]


def test_the_second_die_is_checked_under_each_roll_of_the_first(problems):
    text = "dice: d2\nsecond_dice: d4\nrows:\n  1: {1-4: a}\n  2:\n    1: b\n    3-4: c\n"
    assert [p.message for p in problems({"t.yml": text})] == ["nothing happens on a roll of 2 after 2"]


def test_agrees_with_brute_force(problems):
    chance = random.Random(3)
    dice = {"2d6": sum, "d66": lambda pair: pair[0] * 10 + pair[1], "1d6*1d6": lambda pair: pair[0] * pair[1]}
    for (notation, total), _ in itertools.product(dice.items(), range(40)):
        rolls = set(map(total, itertools.product(range(1, 7), repeat=2)))
        cuts = sorted(chance.sample(range(min(rolls), max(rolls) + 1), 4))
        rows = {
            (low + chance.choice([0, 1, 1, 2]), high)
            for low, high in itertools.pairwise([0, *cuts, max(rolls)])
        }
        rows = [(low, high) for low, high in sorted(rows) if low <= high]
        found = problems(table(notation, " ".join(f"{low}-{high}" for low, high in rows)))
        counts = {roll: sum(low <= roll <= high for low, high in rows) for roll in rolls}
        for code, wrong in (("table-gap", lambda n: n == 0), ("table-overlap", lambda n: n > 1)):
            spans = [[*map(int, re.findall(r"\d+", p.message))] for p in found if p.code == code]
            named = {roll for roll in rolls for span in spans if span[0] <= roll <= span[-1]}
            assert named == {roll for roll in rolls if wrong(counts[roll])}, rows
        dead = any(not rolls & set(range(low, high + 1)) for low, high in rows)
        assert dead == any(problem.code == "table-unreachable" for problem in found), rows


def test_unused_tables(problems):
    files = {
        "book.md": "::table[printed]\n\nIt is ${a rolled}. The word lonely is no use.\n",
        "templates/sheet.html": '{{ table("templated") }} <p>lonely</p>',
        "t.yml": """
            tables:
              printed: ["${nested}"]
              rolled: [x]
              nested: [x]
              templated: [x]
              names-x: [x]
              kept: {rows: [x], unused: meant}
              lonely: [x, "${lonely}"]
            generators:
              name: ${[names-${rolled}]}
            """,
    }
    assert [(p.code, p.span.line) for p in problems(files)] == [("unused-table", 8)]
