"""The handbook's rules, played out with the figures that its chapters print."""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import cycle, product

import pytest
import yaml

CHAPTERS = ["index.md", "haunted-house.md", "rules/*.md", "referee/*.md", "setting/*.md", "sheets/*.md"]


@pytest.fixture(scope="module")
def text(handbook):
    """Gives a file of `content/` as one line, without its bold."""

    @cache
    def read(name):
        return " ".join((handbook / "content" / name).read_text("utf-8").replace("**", "").split())

    return read


@pytest.fixture(scope="module")
def chapters(handbook, text):
    content = handbook / "content"
    return {path.name: text(path.relative_to(content)) for each in CHAPTERS for path in content.glob(each)}


@pytest.fixture(scope="module")
def rows(handbook):
    def read(file, name):
        return yaml.safe_load((handbook / f"tables/{file}.yml").read_text("utf-8"))["records"][name]["rows"]

    return read


def figure(pattern, text):
    return int(re.search(pattern, text)[1])


def test_no_probability_is_typed_by_hand(chapters):
    prose = {name: re.sub(r"(?:width|height)=\d+%", "", words) for name, words in chapters.items()}
    assert [name for name, words in prose.items() if re.search(r"\d ?%|per cent|\d in \d", words)] == []


def test_no_chapter_of_the_game_speaks_of_the_tool(chapters):
    assert [name for name, words in chapters.items() if re.search(r"(?i)dicepress|\.yml|`", words)] == []


def test_fighter_is_only_ever_the_class(chapters):
    any_combatant = (
        r"(?i)\b(each|both|any|every|other|spare|two|has) fighters?\b|\bfighters\b|fighter (with|in)\b"
    )
    assert [name for name, words in chapters.items() if re.search(any_combatant, words)] == []


def test_undoing_a_death_takes_a_great_caster_and_a_whole_winter(text, rows):
    magic = text("rules/magic.md")
    costs = dict(rows("magic", "effects"))
    reach = figure(r"may be your level plus (\d) at most", magic)
    least = {}
    for effect, cost in costs.items():
        name, magnitude = effect.capitalize(), max(1, cost)
        weeks, *printed = map(int, re.search(rf"\| {name} \| (\d) \| (\d) \| (\d+) \|", magic).groups())
        least[effect] = [max(1, magnitude - reach), weeks * magnitude]
        assert printed == least[effect]
        assert f"| {cost} | {name} |" in magic
        assert f"| {cost} | {name} |" in text("sheets/reference.md")
    assert least == {"minor": [1, 1], "major": [1, 4], "mighty": [5, 24]}


def test_a_chip_off_a_great_treasure_earns_no_level_and_the_whole_earns_several(text):
    rules = text("rules/characters.md")
    levels = [int(xp) for xp in re.findall(r"\| \d \| (\d+) \| \d /", rules)]
    scrap, kilograms = figure(r"(\d+) XP at most", rules), figure(r"1 XP for every (\d+) kg", rules)

    def level(xp):
        return sum(xp >= each for each in levels)

    assert level(3 * scrap) == 1
    assert [level(weight // kilograms) for weight in (100, 280, 400, 720)] == [2, 3, 3, 4]
    for name in ("referee/treasure.md", "sheets/reference.md"):
        assert f"{scrap} XP at most" in text(name)
        assert f"1 XP for every {kilograms} kg" in text(name)


def blows_in_mayhem(foes, *, gets_past=None, rounds=3000):
    """The bandits' blows a round on each of a new party. With `gets_past`, the fighter guards the caster."""
    dice, blows = random.Random(1), Counter()
    party = {"fighter": 3, "scout": 2, "other scout": 2} | ({} if gets_past else {"caster": 1})
    for _ in range(rounds):
        ours = sorted(
            ((dice.randint(1, 6) + fc, dice.random(), name) for name, fc in party.items()), reverse=True
        )
        theirs = sorted((dice.randint(1, 6) + 1 for _ in range(foes)), reverse=True)
        for foe, (total, _, name) in zip(theirs, cycle(ours)):
            if gets_past and name == "fighter" and foe - total >= gets_past:
                blows["caster"] += 1
            elif foe > total:
                blows[name] += 1
    return Counter({name: count / rounds for name, count in blows.items()})


def test_spare_foes_in_mayhem_do_not_all_fall_on_the_caster(text):
    assert "deal them round again in the same order, starting with the other side's best" in text(
        "rules/fighting.md"
    )
    blows = {foes: blows_in_mayhem(foes) for foes in (4, 6, 8)}
    assert all(each["caster"] < 0.4 * each.total() for each in blows.values())
    assert blows[8]["caster"] < 0.75
    assert blows[4].total() < blows[6].total() < blows[8].total(), "numbers still tell"


def test_a_guard_keeps_off_most_blows_and_pays_for_it(text):
    gets_past = figure(r"beats you by (\d) or more gets past", text("rules/fighting.md"))
    alone, guarded = blows_in_mayhem(6), blows_in_mayhem(6, gets_past=gets_past)
    assert 0 < guarded["caster"] < alone["caster"] / 4
    assert guarded["scout"] > alone["scout"]


def test_an_arquebus_has_the_best_first_shot_but_outshoots_a_crossbow_only_against_plate(text, rows):
    notes = {row[0]: row[2] for row in rows("gear", "gear")}
    assert notes["Arquebus"].startswith("2d6;")
    assert notes["Crossbow"].startswith("1d6+2;")
    rules = text("rules/fighting.md")
    assert "Reloading takes three rounds" in rules
    pierces = figure(r"ignores (\d) points of armour", rules)
    for armour in range(4):
        ball = Fraction(sum(a + b - max(0, armour - pierces) for a, b in product(range(1, 7), repeat=2)), 36)
        bolt = Fraction(sum(max(0, die + 2 - armour) for die in range(1, 7)), 6)
        assert ball > bolt
        assert (ball / 4 > bolt / 2) == (armour == 3)


def night_in_the_house(rules, guests, dice):
    """Whether the House wins, and how many it takes, when guests use their traits as often as they may."""
    mixed, failed, limit, clues_each = rules
    dread, may_confess, clues = dict.fromkeys(range(guests), 0), set(range(guests)), 0
    # All four moves come before any is repeated. Every second guest is open, and reaches out with the trait.
    for hour, bonus in enumerate([2, 2, 0, 0, 2, 2]):
        for guest in list(dread):
            total = dice.randint(1, 6) + dice.randint(1, 6) + bonus
            clues += total >= 10
            if clues == clues_each * guests:
                return False, guests - len(dread)
            dread[guest] += 0 if total >= 10 else mixed if total >= 6 else failed
            reaches_out = hour in ((1, 5) if guest % 2 else (3,))
            if reaches_out and total >= 6 and (others := [each for each in dread if each != guest]):
                friend = max(others, key=dread.get)
                dread[friend] = max(0, dread[friend] - 1)
            if dread[guest] >= limit and guest in may_confess:
                may_confess.remove(guest)
                dread[guest] = 0
            elif dread[guest] >= limit:
                del dread[guest]
    return True, guests - len(dread)


@pytest.mark.parametrize("guests", [2, 3, 4, 5])
def test_the_house_wins_nearly_half_of_its_nights(text, guests):
    game, dice = text("haunted-house.md"), random.Random(1)
    assert "two clues for each guest" in game
    patterns = [r"House says how\. Take (\d) dread", r"you fail\. Take (\d) dread", r"At (\d) dread"]
    rules = [*(figure(each, game) for each in patterns), 2]
    wins, taken = zip(*(night_in_the_house(rules, guests, dice) for _ in range(1500)), strict=True)
    assert 0.35 < sum(wins) / len(wins) < 0.55
    assert 0.05 < sum(taken) / len(taken) / guests < 0.3
