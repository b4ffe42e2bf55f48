"""Exact odds, against known facts, brute force and icepool."""

import itertools
import json
from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import icepool
import pytest

from dicepress import dice
from dicepress.dice.stream import Stream

FACTS = [
    ("2d6", "7", "1/6"),
    ("3d6*40", "400", "1/8"),
    ("4d6kh3", "18", "7/432"),
    ("2d20kl1", "1", "39/400"),
    ("d66", "36", "1/36"),
    ("d666", "111", "1/216"),
    ("d%", "100", "1/100"),
    ("4dF", "0", "19/81"),
    ("1d6!", "8", "1/36"),
    ("(1d6+1)/2", "1", "1/3"),
    ("1d6+2 > 1d6", "true", "13/18"),
    ("1d6+2 < 1d6", "true", "1/6"),
    ("2d6kl1 <= 4", "true", "8/9"),
    ("3d8kh1 <= 7", "true", "343/512"),
    ("2d6+2 >= 10", "true", "5/12"),
]


@pytest.mark.parametrize(("notation", "outcome", "chance"), FACTS)
def test_known_chances(run, notation, outcome, chance):
    outcomes = json.loads(run("odds", notation, "--json").stdout)["outcomes"]
    assert outcomes[outcome] == chance
    assert sum(map(Fraction, outcomes.values())) == 1


def small_dice(chance, depth=2):
    """Notation, and a result for each equally likely throw, worked out here."""
    if depth and chance.random() < 0.7:
        (left, lefts), (right, rights) = small_dice(chance, depth - 1), small_dice(chance, 0)
        sign = chance.choice(
            ["+", "-", "*", "<", "<=", "==", "!=", ">", ">="] + ["/"] * 2 * (0 not in rights)
        )
        work = eval(f"lambda a, b: int(a {sign.replace('/', '//')} b)")
        return f"({left}){sign}({right})", [work(a, b) for a in lefts for b in rights]
    count, die = chance.randint(1, 3), chance.choice(["2", "3", "F"])
    faces = (-1, 0, 1) if die == "F" else range(1, int(die) + 1)
    throws = [sorted(throw) for throw in itertools.product(faces, repeat=count)]
    n = chance.randint(1, count)
    kept = {"": slice(None), f"kh{n}": slice(-n, None), f"kl{n}": slice(n)}
    kept |= {f"dl{count - n}": slice(-n, None), f"dh{count - n}": slice(n)}
    how = chance.choice(list(kept))
    return f"{count}d{die}{how}", [sum(throw[kept[how]]) for throw in throws]


def test_odds_match_brute_force():
    chance = Random(1)
    for _ in range(300):
        notation, results = small_dice(chance)
        expected = {result: Fraction(ways, len(results)) for result, ways in Counter(results).items()}
        assert dice.odds(notation) == expected, notation
        assert list(dice.outcomes(notation)) == sorted(expected), notation
        assert dice.mean(notation) == Fraction(sum(results), len(results)), notation
        low, high = dice.bounds(notation)
        assert low <= min(results) and max(results) <= high, notation


@pytest.mark.parametrize(
    ("notation", "die"),
    [
        ("30d10", lambda: 30 @ icepool.d10),
        ("12d8kh5", lambda: icepool.d8.highest(12, 5)),
        ("9d12kl4", lambda: icepool.d12.lowest(9, 4)),
        ("3d6!", lambda: 3 @ icepool.d6.explode(depth=9)),
        ("4d4!kh2", lambda: icepool.d4.explode(depth=9).highest(4, 2)),
        ("2d66", lambda: 2 @ (10 * icepool.d6 + icepool.d6)),
    ],
)
def test_large_pools_match_icepool(notation, die):
    theirs = die()
    assert dice.odds(notation) == {
        face: Fraction(ways, theirs.denominator()) for face, ways in theirs.items()
    }


@pytest.mark.parametrize("notation", [notation for notation, _, _ in FACTS] + ["3d2!kl2", "d066", "1d4-2d3"])
def test_throws_come_up_as_often_as_the_odds_say(notation):
    """A chi-squared test, with rare results pooled and a bound of five standard deviations."""
    stream, throws, odds = Stream(notation), 10_000, dice.odds(notation)
    seen = Counter(stream.roll(notation) for _ in range(throws))
    assert seen.keys() <= odds.keys()
    groups = [[result] for result in odds if odds[result] * throws >= 10]
    groups += filter(None, [[result for result in odds if odds[result] * throws < 10]])
    pairs = [(sum(seen[r] for r in group), float(sum(odds[r] for r in group)) * throws) for group in groups]
    assert sum((got - due) ** 2 / due for got, due in pairs) < len(pairs) + 5 * sqrt(2 * len(pairs))


def test_a_die_explodes_nine_times_at_most():
    assert dice.throw(dice.parse("1d6!"), lambda sides: sides - 1) == 60 == max(dice.odds("1d6!"))


def test_a_table_s_outcomes_are_its_rows(run, folder):
    root = folder({"t.yml": "dice: 2d6\nrows:\n  2-6: '*Rain*'\n  7: Fog\n  8+: Rain\n"})
    assert json.loads(run("odds", "t", "-p", root, "--json").stdout) == {
        "outcomes": {"Rain": "5/6", "Fog": "1/6"},
        "mean": None,
    }


def test_the_chart_has_a_bar_for_each_result_and_the_mean(run):
    *bars, mean = run("odds", "2d4+1d2").stdout.splitlines()
    assert [line.split()[0] for line in bars] == [str(result) for result in range(3, 11)]
    assert bars[0].count("█") < bars[3].count("█")
    assert mean == "Mean 6.5 (13/2)"
