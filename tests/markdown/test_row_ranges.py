import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress.read.ranges import parse_ranges


@pytest.mark.parametrize(
    ("labels", "dice", "expected"),
    [
        ("3|03|3.|(3)|３|⚂", "", [(3, 3)]),
        ("3-5|3–5|3 — 5|3‒5|3--5|3..5|3 to 5|3 bis 5|3 à 5|3〜5|5-3|3\xa0-\xa05|03-05%", "", [(3, 5)]),
        ("9+|9 +|>=9|≥ 9|>8|9 or more|9 oder mehr|9 и выше|9以上|at least 9|9-12+", "", [(9, None)]),
        ("2-|<=2|≤2|<3|2 or less|2 ou moins|2 o menos|up to 2|2以下", "", [(None, 2)]),
        ("13,14|13, 14|13/14|13 or 14|13 & 14", "", [(13, 13), (14, 14)]),
        ("1-2, 6", "", [(1, 2), (6, 6)]),
        ("-3--1|−3 to −1|-3–-1", "", [(-3, -1)]),
        ("97-00|97–100", "d100", [(97, 100)]),
        ("00", "d%", [(100, 100)]),
        ("00-04", "1d100", [(1, 4), (100, 100)]),
        ("0", "d10", [(10, 10)]),
        ("0", "2d6", [(0, 0)]),
        ("991-000", "", [(991, 1000)]),
        ("—|-", "d6", []),
    ],
)
def test_ranges(labels, dice, expected):
    for label in labels.split("|"):
        assert parse_ranges(label, dice) == tuple(expected), label


@pytest.mark.parametrize("label", ["", "wolf", "1d6", "3 wolves", "1.5", "1st", "2-3-4", "1,", "9" * 5000])
def test_what_is_not_a_range(label):
    assert parse_ranges(label) is None


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(
    st.text("0019-–+,<=> .%²٣or()", max_size=9) | st.text(max_size=6), st.sampled_from(["", "d10", "d%", "x"])
)
def test_any_label_gives_sound_ranges_or_none(label, dice):
    for low, high in parse_ranges(label, dice) or ():
        assert (low, high) != (None, None)
        assert low is None or high is None or low <= high
