"""Stat blocks that are typed in Markdown, in a box or in a fence."""

import re

import pytest
from pages.books import pipe_table
from statblocks.composing import composed, lines, problems, with_class, words

import dicepress
from dicepress.book.book import Book
from dicepress.compose import chapters

NAMES = ["STR", "DEX", "CON", "INT", "WIS", "CHA"]
ACROSS = pipe_table(NAMES, [["12 (+1)"] * 6])
DOWN = pipe_table(["STAT", "SCORE", "MOD", "SAVE"], [[name, 12, "+1", "+3"] for name in NAMES])
HEAD = "*Small beast, unaligned*\n\n- **Armor Class** 12\n- **Hit Points** 7 (2d6)\n- **Speed** 30 ft.\n\n"
REST = (
    "**Senses** darkvision 60 ft.\n**Challenge** 1/4\n\n***Slick.*** It slips.\n\n### Actions\n\n"
    "***Bite.*** *Hit:* 3 damage.\n\nThe target must also make a saving throw.\n\n"
)
EEL = HEAD + ACROSS + REST
QUOTED = "".join(f"> {line}\n" for line in f"## Eel\n{EEL}".splitlines()) + "\n"
BREW = re.sub(r"- (\*\*.*\*\*)", r"\1 ::", EEL).replace("slips.\n", "slips.\n:")
FORMS = {
    "six columns": f"## Eel\n\n{EEL}",
    "a row for each ability": f"## Eel\n\n{HEAD}{DOWN}{REST}",
    "a bold name": f"**Eel**\n\n{EEL}",
    "a box": f":::statblock\n## Eel\n{EEL}:::\n\n",
    "a box with a title": f':::statblock{{title="Eel"}}\n{EEL}:::\n\n',
    "a quotation": f"___\n{QUOTED}",
    "a brew": f"{{{{monster,frame\n## Eel\n{BREW}}}}}\n\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gets_the_design_and_keeps_its_words_in_order(folder, form):
    tree = composed(folder, FORMS[form] + "Eels live in mud.")
    [block] = with_class(tree, "fifth")
    assert lines(with_class(block, "vitals")[0]) == ["Armor Class 12", "Hit Points 7 (2d6)", "Speed 30 ft."]
    assert lines(with_class(block, "details")[0]) == ["Senses darkvision 60 ft.", "Challenge 1/4"]
    assert [words(each) for each in with_class(block, "ability")] == NAMES
    assert with_class(block, "stat-heading")[0].attrs["id"] == "actions"
    assert words(block).endswith("make a saving throw.")
    typed = re.sub("statblock|title|monster,frame", "", FORMS[form]) + "Eels live in mud."
    assert re.findall(r"\w+", words(tree)) == re.findall(r"[^\W_]+", typed)


@pytest.mark.parametrize(
    "lore",
    [
        "Eels live in mud.\n\n***Old Age.*** They live long.",
        "### Tactics\n\n***Ambush.*** The target is surprised.",
        "**Treasure.** 2d6 coins.",
        "---\n\n***Habits.*** They sleep.",
        "- Eels are long.\n- Eels are wet.",
        ":::read-aloud\nThe water boils.\n:::",
        pipe_table(["d2", "Mood"], [[1, "Shy"], [2, "Bold"]]),
    ],
)
def test_the_lore_after_a_block_stays_outside(folder, lore):
    [block] = with_class(composed(folder, FORMS["six columns"] + lore), "fifth")
    assert words(block).endswith("make a saving throw.")


@pytest.mark.parametrize(
    "text",
    [
        f"## The usual array\n\n**Class** Fighter\n\n{ACROSS}",
        ":::statblock\n**HP** 4, **STR** 8, spear (d6)\n:::",
        "> **Armor Class** is how hard you are to hit.",
    ],
)
def test_what_only_resembles_one_is_left_alone(folder, text):
    assert not with_class(composed(folder, text), "fifth")


def test_one_in_a_language_that_has_no_labels(folder):
    table = pipe_table(["VOI", "KET", "KES", "ÄLY", "VII", "KAR"], [["12 (+1)"] * 6])
    head = "## Ankerias\n\n*Pieni eläin*\n\n**Puolustus** 12\n**Osumat** 7\n**Nopeus** 9 m\n\n"
    tree = composed(
        folder, f"{head}{table}**Haaste** 1\n\n### Toiminnot\n\n***Purema.*** 3.\n\nSe asuu mudassa."
    )
    assert words(with_class(tree, "fifth")[0]).endswith("Toiminnot Purema. 3.")


@pytest.mark.parametrize(
    "text",
    [f"___\n___\n{QUOTED}", FORMS["a brew"].replace("frame", "frame,wide"), f":::wide\n## Eel\n\n{EEL}:::"],
)
def test_the_wide_forms(folder, text):
    [block] = with_class(composed(folder, text), "fifth")
    assert "wide" in block.attrs["class"].split()


@pytest.mark.parametrize(
    "block", [FORMS["a box"], "```statblock\nname: Eel\nhp: 7\n```", "::records[m]{template=5e}"]
)
def test_a_name_that_the_heading_gives_is_not_repeated(folder, block):
    tree = composed(folder, f"## Eel\n\n{block}", {"tables/m.yml": "records: {m: [{name: Eel, hp: 7}]}"})
    assert words(tree).count("Eel") == 1


FENCE = """
```statblock
layout: Basic 5e Layout
name: Bog hound
hit_dice: 2d8 + 2
stats: [12, 15, 12, 3, 12, 6]
saves:
  - dexterity: 4
cr: 1/4
spells:
  - It knows one trick.
  - At will: light
actions:
  - name: Bite
    desc: "${1d6} damage :secret[and a curse]"
  - [Howl, It wakes the dead.]
  - ...
```
"""


def test_a_fence(folder):
    assert problems(folder, FENCE) == []
    assert lines(composed(folder, FENCE, audience="players")) == [
        "Bog hound",
        "Hit Points 11 (2d8 + 2)",
        "STR DEX CON INT WIS CHA",
        "12 (+1) 15 (+2) 12 (+1) 3 (−4) 12 (+1) 6 (−2)",
        "Saving Throws Dex +4",
        "Challenge 1/4 (50 XP)",
        "Proficiency Bonus +2",
        "Spellcasting. It knows one trick.",
        "At will: light",
        "Actions",
        "Bite. ${1d6} damage",
        "Howl. It wakes the dead.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        FENCE.replace("cr:", "secret: true\ncr:"),
        FENCE.replace("statblock", "statblock {.secret}"),
        FENCE.replace("6]", "6"),
    ],
)
def test_a_secret_fence_is_kept_from_players(folder, text):
    assert "Bog hound" in words(composed(folder, text))
    assert "curse" not in words(tree := composed(folder, text, audience="players"))
    assert "Bog hound" not in words(tree)


def test_a_fence_for_another_game_loses_nothing(folder):
    fence = "```statblock\nlayout: Pathfinder\nname: Rat\nhd: 2+1\nstats: [-1, 3]\n"
    fence += "perception:\n  - {name: Nose, desc: Keen}\n```"
    assert problems(folder, fence) == []
    assert lines(composed(folder, fence)) == ["Rat", "Hd 2+1", "Stats -1, 3", "Perception", "Nose. Keen"]


def test_a_fence_that_cannot_be_read_is_reported_and_printed(folder):
    fence = "Text.\n\n```statblock\nname: Rat\nstats: [1, 2\nhp: 3\n```"
    [problem] = problems(folder, fence)
    assert (problem.severity, problem.code, str(problem.span)) == ("warning", "yaml-syntax", "a.md:5")
    assert "stats: [1, 2 hp: 3" in words(composed(folder, fence))


@pytest.mark.parametrize(
    ("path", "count"), [("srd52-pipe/13_Animals.md", 94), ("srd521-html/animals.md", 95)]
)
def test_the_srd_keeps_every_word_and_anchor(corpus, monkeypatch, path, count):
    project = dicepress.load_project(corpus / path)

    def tree():
        return Book(project, project.publications["book"]).chapters[0].tree

    def ids(tree):
        return [node.attrs["id"] for node in tree.walk() if "id" in node.attrs]

    dressed = tree()
    monkeypatch.setattr(chapters, "with_stat_blocks", lambda tree: tree)
    plain = tree()
    assert len(with_class(dressed, "fifth")) == count
    assert {block.tag for block in dressed.nodes()} == {"h1", "h2", "div"}
    assert (words(dressed), ids(dressed)) == (words(plain), ids(plain))
