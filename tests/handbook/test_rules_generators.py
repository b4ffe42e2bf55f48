"""The handbook's generators give whole sentences and legal figures, whatever the seed."""

import json
import re
from functools import cache

import pytest

pytestmark = pytest.mark.slow

SLIPS = re.compile(
    r"\$\{|\(\)|  | [,.;]|[,.;]{2}|\b(a|an|the) (a|an|the)\b|\ba [aeio]|\ban [^aeiouh]|\bNone\b|\. [a-z]"
)


@pytest.fixture(scope="module")
def rolls(handbook, run):
    @cache
    def roll(what, *options, count=100):
        result = run("roll", what, "-p", handbook, "--seed", "1", "-n", count, "--json", *options)
        assert result.exit_code == 0, result.output
        texts = [each["text"] for each in json.loads(result.stdout)]
        assert [text for text in texts if SLIPS.search(text)] == []
        assert len(set(texts)) > 0.95 * count
        return texts

    return roll


def numbers(pattern, text):
    return [int(group or 0) for group in re.search(pattern, text).groups()]


def test_rolled_monsters_follow_the_guidelines(rolls):
    sizes = {
        "Tiny": (0, 1),
        "Small": (0, 3),
        "Medium": (0, 6),
        "Large": (1, 12),
        "Huge": (2, 18),
        "Vast": (3, 30),
    }
    for text in rolls("mostrotron"):
        base, wounds = sizes[re.search(r"(\w+), level", text)[1]]
        level, fc, hp, ip, morale = numbers(
            r"level (\d)\. FC (\d), (?:HP (\d+), )?IP (\d+),.* morale \+(\d)", text
        )
        assert (fc, hp, ip) == (base + morale + level // 2, 3 * level, wounds)


def test_rolled_characters_are_legal(rolls):
    classes = {"fighter": (3, 4), "scout": (2, 3), "caster": (1, 2)}
    seen = set()
    for text in rolls("character"):
        seen.add(name := re.search(r"level 1 (\w+)", text)[1])
        brawn, fc, hp, ip, load = numbers(r"Brawn (\d+),.* FC (\d), HP (\d), IP (\d), load (\d+)", text)
        assert (fc, hp) == classes[name]
        assert (ip, load) == (6 + (brawn >= 13) - (brawn <= 8), brawn + 10)
        assert numbers(r"(\d+) pennies", text)[0] in range(120, 721, 40)
        letter = re.search(r"one letter in (\w+)", text)[1]
        assert not re.search(rf"EXPERT in (\w+ and )?{letter}", text)
        assert bool(re.search(r"your spells are \w.* and \w", text)) == (name == "caster")
        assert ("Dragon Scales" in text) == ("You serve the Mistress" in text)
    assert seen == set(classes)


def test_a_rolled_character_is_addressed_as_you_throughout(rolls):
    for text in rolls("character"):
        story = text.split("\n\n")[-1]
        assert not re.search(r"\b(they|their|them)\b", story, re.IGNORECASE)
        assert all(re.search(r"\byour?\b", each, re.IGNORECASE) for each in story.split(". "))


def test_one_swap_puts_the_best_score_where_the_class_wants_it(rolls):
    wanted = {"fighter": "Brawn", "scout": "Grace", "caster": "Nerve"}
    swaps = 0
    for text in rolls("character"):
        scores = {name: int(score) for name, score in re.findall(r"(Brawn|Grace|Wits|Nerve) (\d+)", text)}
        statistic = wanted[re.search(r"level 1 (\w+)", text)[1]]
        assert scores[statistic] == max(scores.values())
        if swap := re.search(r"\((\w+) and (\w+) swapped\)", text):
            swaps += 1
            assert swap[1] == statistic
            assert scores[swap[2]] < scores[statistic], "the lower score takes the place of the best"
    assert 50 < swaps < 90


def test_an_encounter_suits_its_ground_and_a_deadly_one_gives_warning(rolls):
    for text in rolls("encounter", "--set", "ground=heights", count=30):
        assert not re.search("herder|bandit|kelpie|rat swarm", text)
        assert ("Then:" in text) == bool(re.search("dragon|witch|troll|giant", text))


def test_a_rolled_spell_has_the_magnitude_of_its_costs(rolls):
    costs = {"near": 1, "until dawn": 1, "several": 1, "major": 2, "sight": 2, "a month": 2, "a crowd": 2}
    costs |= {"for good": 3, "mighty": 6, "minor": 0, "touch": 0, "brief": 0, "one": 0}
    for text in rolls("spell"):
        family, magnitude, parts = re.search(r"(\w+ \w+) (\d+): ([^.]+)\.", text).groups()
        assert int(magnitude) == max(1, sum(costs[part] for part in parts.split(", ")))
        assert "brief" in parts or not family.startswith("Mend")


def test_people_keep_what_the_referee_has_fixed(rolls):
    for text in rolls("npc", "--set", "work=executioner"):
        assert "an executioner" in text
        assert numbers(r", (\d+),", text)[0] >= 21


def test_any_part_of_a_person_may_be_left_open(rolls):
    for text in rolls("npc", "--set", "friend=", "--set", "class=", count=20):
        assert not re.search("Friend:|Class:", text)
        assert "Interest:" in text


def test_hoards_grow_with_danger(rolls):
    for text in rolls("hoard", "--set", "danger=3"):
        assert numbers(r"worth (\d+) nobles", text)[0] in range(18, 109, 9)
        assert text.count(" nobles)") == 3
