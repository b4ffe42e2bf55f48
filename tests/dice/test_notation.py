"""What reads as dice, what is refused, and how."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress import dice
from dicepress.dice.stream import Stream

PIECES = [*"0123456789dDF%!+-*/()<>= x×−²٣", "d6", "d66", "kh", "kl", "dl", "1000", "999999", ">="]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("D6", "1d6"),
        (" 2d6 + 1 ", "2d6+1"),
        ("3d6 x 40", "3d6*40"),
        ("3d6×40", "3d6*40"),
        ("1d6 − 1", "1d6-1"),
        ("d%", "d100"),
        ("d00", "d100"),
        ("2d20k", "2d20kh1"),
        ("4d6dl1", "4d6kh3"),
        ("4d6kh3!", "4d6!kh3"),
        ("1d6 ≥ 5", "1d6>=5"),
        ("1+2*1d6", "1+(2*1d6)"),
        ("1d6-1-1", "(1d6-1)-1"),
    ],
)
def test_spellings(typed, plain):
    assert dice.parse(typed) == dice.parse(plain)


def test_division_rounds_down_even_below_zero():
    assert list(dice.outcomes("(1d2-2)/2")) == [-1, 0]


def test_not_equal_is_no_explosion():
    assert dice.is_comparison("1d6!=3")


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("1d1!", "explode for ever"),
        ("1d6/(1d3-2)", "divide by zero"),
        ("1d0", "no sides"),
        ("2d6kh3", "keeps 3 of 2"),
        ("d66!", "cannot explode"),
        ("1001d6", "limit is 1,000"),
        ("600d6+600d6", "limit is 1,000"),
        ("1d1000001", "limit is 1,000,000"),
        ("9" * 5000 + "d6", "larger than"),
        ("d1000000*d1000000*d1000000", "more than"),
        ("(" * 5000 + "1d6" + ")" * 5000, "nested more than 100"),
        ("1d2" + "+1" * 5000, "more than 300 parts"),
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize("command", ["roll", "odds"])
def test_unsound_dice_are_refused_with_a_hint(run, command, notation, words):
    result = run(command, notation)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert "hint:" in result.stderr


@pytest.mark.parametrize("notation", ["1000d1000000", "1000d100kh500", "1d100000*1d100000", "100d1000!"])
def test_dice_too_costly_to_count_can_still_be_rolled(run, notation):
    assert "too many ways to count" in run("odds", notation).stderr
    low, high = dice.bounds(notation)
    assert low <= int(run("roll", notation).stdout) <= high


@pytest.mark.slow
@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join) | st.text(max_size=12))
def test_any_text_is_refused_or_rolls_within_its_bounds(text):
    try:
        low, high = dice.bounds(text)
    except dice.DiceError as refusal:
        assert refusal.message and refusal.hint
    else:
        assert low <= Stream(text).roll(text) <= high


@pytest.mark.parametrize("words", [["roll", "2d6"], ["odds", "2d6"], ["--help"], ["roll", "--help"]])
def test_quick_commands_load_nothing_heavy(words):
    script = (
        "import json, sys\nfrom dicepress.cli.main import cli\n"
        f"cli({words}, standalone_mode=False)\nprint(json.dumps(list(sys.modules)))"
    )
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    loaded = {name.partition(".")[0] for name in json.loads(printed.splitlines()[-1])}
    assert "dicepress" in loaded
    assert not loaded & {"weasyprint", "mkdocs", "rdkit", "numpy", "pikepdf"}
