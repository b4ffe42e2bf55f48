"""What each slot gives."""

from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress.model.diagnostic import ProblemError
from dicepress.read.slots import parse_slot, parse_text
from dicepress.roll import english
from dicepress.roll.chances import row_chances
from dicepress.roll.roller import Roller
from dicepress.slots import Slot, SlotError, split

WORDS = """if then else of different where at plus with a x one all let more or not has
    plural for count total roll sorted by apart bullets title words reveal omen monsters mood level"""
PIECES = [*'"[]().,=<+-*/\\`} \n20', "${", "1d6", ":secret[", *(f" {word} " for word in WORDS.split())]


def texts(project, what, seeds=60, **options):
    roller = Roller(project, "")
    return [roller.roll(what, seed=str(seed), **options).text for seed in range(seeds)]


@pytest.mark.parametrize(
    ("slot", "text"),
    [
        ("${7 / 2} ${-7 / 2} ${1.5 * 3} ${2 + 3 * 4}", "3 -4 4.5 14"),
        ("\\${omen} and `${omen}`", "${omen} and ${omen}"),
        (
            "${mood at 3}, ${mood at -5}, ${mood minus 99}, ${mood with 1d2}",
            "hostile, hostile, hostile, hostile",
        ),
        ('${(monsters at "OX").level}', "2"),
        (
            '${let foe = monsters at "ice witch"}${foe}: ${foe.weapon.damage}, ${foe.tags}',
            "ice witch: 1d8+1, cold",
        ),
        ('${all monsters where tags has "cold"}', "wolf and ice witch"),
        ("${either (all monsters sorted by speed).name}", "ice witch, ox or wolf"),
        ("${let level = 1}${monsters where level <= level}", "wolf"),
        ('${(monsters where level = 9) or "nobody"}', "nobody"),
        ("${total (all monsters).level} ${highest (1, 5, 2)} ${count 99 different name}", "6 5 6"),
        ('${3 x weapons at "axe"}, ${1 x "an owl"}, ${words 2 x "wolf"}', "3 axen, 1 owl, two wolves"),
        ('${if 2 > 3 then "a" else if "Wolf" = "wolf" then "b" else "c"}', "b"),
        ('${let land = "hills"}${[${land}-beast] at 2}', "eagle"),
        ("${layers at 3}, ${list layers at 3} [${layers at 6}]", "fog; rain, fog and rain []"),
        ("${(folk at 11).last-name}, ${folk at 11}, ${plural folk at 11}", "Smith, Anna – Smith, Annas"),
        ("${gossip at 1}", "(leader name) has a twin"),
        ('so **${""}** on', "so on"),
    ],
)
def test_slots_that_leave_nothing_to_chance(everything, slot, text):
    assert set(texts(everything, slot, 5)) == {text}


@pytest.mark.parametrize(
    ("change", "before", "after"),
    [
        *(("with_article", word, f"an {word}") for word in ("owl", "hour", "NPC", "**elk**", "11-foot pole")),
        *(("with_article", word, f"a {word}") for word in ("unicorn", "ewe", "one-eyed ox", "hill")),
        ("with_article", "the ford", "the ford"),
        ("with_the", "an owl", "the owl"),
        ("plural", "a *wolf*", "*wolves*"),
        ("plural", "man-at-arms", "men-at-arms"),
        ("plural", "box filled with teeth", "boxes filled with teeth"),
        ("plural", "small, hairy goat", "small, hairy goats"),
        ("plural", "[knife](gear.md) +1", "[knives](gear.md) +1"),
        ("plural", "shaman", "shamans"),
        ("plural", "sheep", "sheep"),
        ("possessive", "wolves", "wolves’"),
        ("title", "ash on the **snow** of d6 peaks", "Ash on the **Snow** of d6 Peaks"),
        ("capitalise", "*éclair*", "*Éclair*"),
        ("number_words", "1021 cows", "one thousand and twenty-one cows"),
        ("number_words", "40th", "fortieth"),
        ("ordinal", "112", "112th"),
        ("signed", "0", "+0"),
    ],
)
def test_english(change, before, after):
    assert getattr(english, change)(before) == after


@pytest.mark.parametrize("id_", ["mood", "folk", "loot", "layers", "monsters"])
def test_rows_come_up_as_often_as_their_odds(everything, id_):
    roller, rolls = Roller(everything, ""), 2000
    seen = Counter(row for seed in range(rolls) for row in roller.roll(id_, seed=str(seed)).trace[0]["rows"])
    for row, chance in enumerate(row_chances(everything.find(id_)[0]), 1):
        assert abs(seen[row] - rolls * chance) < 4.5 * sqrt(rolls * chance * (1 - chance))


def test_different_never_repeats_and_of_may(everything):
    assert {len(set(text.split(", "))) for text in texts(everything, "commas 4 different name")} == {4}
    assert min(len(set(text.split(", "))) for text in texts(everything, "commas 4 of name")) < 4


def test_more_gives_two_other_rows(everything):
    for seed in range(40):
        below = Roller(everything, str(seed)).roll("loot at 8").trace[0]["trace"]
        rows = [step["rows"][0] for step in below]
        assert len(set(rows)) == 2
        assert 4 not in rows


def test_columns_roll_apart_or_together(everything):
    assert len(set(texts(everything, "looks", 200))) == 16
    assert len(set(texts(everything, "looks together"))) == 4


def test_a_remembered_value_holds(everything):
    pairs = {tuple(text.split()) for text in texts(everything, "${who = name} ${who}")}
    assert len(pairs) == 6
    assert all(first == second for first, second in pairs)


def test_a_gap_says_so(roller):
    assert roller("dice: d6\nrows:\n  1-2: a\n  5-6: b\n").roll("t at 3").text == "(nothing on a roll of 3)"


@pytest.mark.parametrize(
    ("slot", "words"),
    [
        ("${omen + 1}", "is not a number"),
        ("${1 / count ()}", "divides by zero"),
        ("${monsters plus 1}", "needs dice"),
    ],
)
def test_a_slot_that_cannot_be_worked_out_says_why(everything, slot, words):
    with pytest.raises(ProblemError) as failure:
        texts(everything, slot, 1)
    assert words in failure.value.problems[0].message


@settings(max_examples=1500, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=12))
def test_any_slot_rolls_or_is_refused(everything, source):
    typed = "${" + source + "}"
    assert "".join(piece.typed if isinstance(piece, Slot) else piece for piece in split(typed)) == typed
    assert parse_text(typed).kind == "text"
    try:
        parse_slot(source)
    except SlotError as refusal:
        assert refusal.message and refusal.hint
    try:
        assert isinstance(Roller(everything, "1").roll(typed).text, str)
    except ProblemError as refusal:
        assert refusal.problems[0].hints


@pytest.mark.parametrize(
    ("generator", "hint"),
    [
        ("text: '${one of red, green}'", 'double quotes: "red"'),
        ("text: '${2d6 wolves}'", "${2d6 of wolves}"),
        ("text: '${if 1d6 => 3 then 1}'", "write >="),
        ("fields: {first name: Jo}, text: '${first name}'", "first-name"),
        ("template: 'Hello ${1d6}'", '"text:"'),
    ],
)
def test_a_common_slip_gets_its_own_hint(run, folder, generator, hint):
    result = run("roll", "g", "-p", folder({"t.yml": f"generators: {{g: {{{generator}}}}}"}))
    assert result.exit_code == 1
    assert hint in result.stderr
