"""The breaker finds what trying every set of breaks finds, and the rules say where a break may fall."""

import random
from itertools import combinations, pairwise
from math import inf

import pytest

from dicepress.pdf.layout.paragraphs import break_rules
from dicepress.pdf.layout.paragraphs.bidi import visual_order
from dicepress.pdf.layout.paragraphs.breaker import THIRD_HYPHEN, TOLERABLE, Breaker, Point


def seeded_breaker(seed):
    chance, points, x, stretch = random.Random(seed), [Point(0, 0, 0, 0)], 0, 0
    for _ in range(11):
        x += chance.uniform(8, 34)
        stretch += 0.5
        kind = chance.random()
        if kind < 0.4:
            points.append(Point(x + 3, stretch, x, stretch, 1500, is_hyphen=True))
        else:
            points.append(Point(x, stretch, x + 3, stretch + 5, is_forced=kind > 0.96))
            x, stretch = x + 3, stretch + 5
    points.append(Point(x + 20, stretch, x + 20, stretch, is_forced=True))
    rooms = tuple(chance.uniform(70, 130) for _ in range(chance.randint(1, 3)))
    return Breaker(points, rooms, 10, is_justified=seed % 3 > 0, is_balanced=seed % 6 == 0)


def every_setting(breaker):
    """The cost, the greatest looseness and the number of lines of each setting whose lines all fit."""
    last = len(breaker.points) - 1
    forced = {index for index, point in enumerate(breaker.points) if point.is_forced}
    for count in range(1, 7):
        for inner in combinations(range(1, last), count - 1):
            if forced <= {*inner, last}:
                rooms = [*breaker.rooms, *breaker.rooms[-1:] * count]
                pairs = zip(pairwise((0, *inner, last)), rooms, strict=False)
                looseness, costs = zip(*(breaker.line(*pair, room) for pair, room in pairs), strict=True)
                if min(looseness) >= -1:
                    hyphens = [breaker.points[index].is_hyphen for index in inner]
                    thirds = sum(all(hyphens[at - 2 : at + 1]) for at in range(2, len(hyphens)))
                    yield sum(costs) + thirds * THIRD_HYPHEN, max(looseness), count


@pytest.mark.parametrize("seed", range(60))
def test_the_breaks_are_the_cheapest_of_all(seed):
    breaker = seeded_breaker(seed)
    settings = list(every_setting(breaker))
    tolerable = [each for each in settings if each[1] <= TOLERABLE]
    assert breaker.best().cost == pytest.approx(min(tolerable or settings)[0])
    for count in range(2, 7):
        costs = [cost for cost, loosest, lines in settings if lines == count and loosest <= 1]
        found = breaker.with_lines(count, inf)
        assert (found.cost if found else None) == (pytest.approx(min(costs)) if costs else None)
        assert not found or len(found.breaks) == count


def test_a_word_wider_than_the_line_stands_alone():
    points = [
        Point(0, 0, 0, 0),
        Point(20, 0, 23, 1),
        Point(300, 1, 303, 2),
        Point(320, 2, 320, 2, is_forced=True),
    ]
    assert Breaker(points, (100,), 10, is_justified=True).best().breaks == (1, 2, 3)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("lose 1d6 IP and take −1 FC at once", ["1d6 IP", "−1 FC"]),
        ("deals d6 + 2 damage, or 2d8 − 1 HP", ["d6 + 2", "2d8 − 1 HP"]),
        ("a DC 15 save within 10 ft. (p. 12) for 1,000 gp", ["DC 15", "10 ft", "p. 12", "1,000 gp"]),
        ("STR 12 DEX 10 WIL 8", ["STR 12", "DEX 10", "WIL 8"]),
        ("3 HP 12 STR 10 DEX", ["3 HP", "12 STR", "10 DEX"]),
        ("2 to 4 goblins in 3 of them", []),
        ("il dit « oui » : enfin", ["« o", " »", " :"]),
    ],
)
def test_a_quantity_stays_with_its_unit(text, kept):
    found = [text[start:end] for start, end in sorted(break_rules.kept_together(text))]
    assert [each for each in found if " " in each] == kept


@pytest.mark.parametrize(
    "word",
    ["well-remembered", "www.example.org/information", "somebody@example.org", "12d100rolling", "McAllister"],
)
def test_some_words_are_never_hyphenated(word):
    assert break_rules.syllable_breaks("(remembered),", "en", (6, 3, 3))
    assert break_rules.syllable_breaks(word, "en", (6, 3, 3)) == ()


def test_hyphens_keep_to_their_limits_and_language():
    assert break_rules.syllable_breaks("Lawinen", "de", (5, 2, 2)) == (2, 4)
    assert break_rules.syllable_breaks("Lawinen", "de", (5, 3, 3)) == (4,)
    assert break_rules.syllable_breaks("Lawinen", "de", (8, 2, 2)) == ()
    assert break_rules.syllable_breaks("Lawinen", "tlh", (5, 2, 2)) == ()


def test_a_line_may_end_after_a_dash_or_an_ideograph_but_not_before_punctuation():
    assert break_rules.unhyphenated_breaks("well-known", "en") == (5,)
    assert break_rules.unhyphenated_breaks("wait—then", "en") == (5,)
    assert break_rules.unhyphenated_breaks("10-foot", "en") == ()
    assert break_rules.unhyphenated_breaks("沼地、渡守。", "ja") == (1, 3, 4)


def test_stretches_are_turned_round_by_their_levels():
    assert visual_order([0, 1, 1, 0]) == [0, 2, 1, 3]
    assert visual_order([1, 2, 2, 1]) == [3, 1, 2, 0]
