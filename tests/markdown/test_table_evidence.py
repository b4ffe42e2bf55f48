"""What tells a dice table from the numbered tables and lists that look like one."""

import pytest
from typed_tables import BEASTS, D6, D20, labelled, listed, only, pipe, read, tables

TEN, TWELVE = range(1, 11), range(1, 13)


def bullets(*items):
    return "".join(f"- {item}\n" for item in items)


FOUND = {
    "a seventh row under 1D": (labelled("1D", range(1, 8)), "1d6"),
    "a seventh row in several tables": (
        "".join(f"## {name}\n\n" + labelled("d6", range(1, 8)) for name in "ABC"),
        "d6 d6 d6",
    ),
    "a level added to the roll": ("Add the cave's level.\n\n" + labelled("d12", D20), "d12"),
    "Swedish dice": (labelled("T4", range(1, 5)), "d4"),
    "a reaction table under a roll header": (labelled("Roll", ["2 or less", "3-8", "9-11", "12+"]), "2d6"),
    "open rows past both ends": (labelled("Roll", ["0 or less", *D20, "21+"]), "d20"),
    "a score that is rolled": ("Wirf einen W6:\n\n" + labelled("Wert", D6), "d6"),
    "a dice score": (labelled("Dice score", ["2-6", "7", "8-12"]), "2d6"),
    "a note's sign on the die": (labelled("d6<sup>1</sup>", D6), "d6"),
    "dice typed as maths": (labelled("$2d6$", [r"$\leq 6$", "7-9", r"$\geq 10$"]), "2d6"),
    "digits of two named dice": (labelled("d4/d6", [f"{a}{b}" for a in range(1, 5) for b in D6]), "d4*10+d6"),
    "digits with a stroke": (labelled("d6/d6", [f"{a}/{b}" for a in D6 for b in D6]), "d66"),
    "tens and units of a d66": (pipe("d66;x1;x2;x3;x4;x5;x6", *(f"{a}x;a;b;c;d;e;f" for a in D6)), "d66"),
    "a table parted by another": (
        labelled("d20", TEN) + "\n" + labelled("d2", [1, 2]) + "\n" + labelled("d20", range(11, 21)),
        "d20 d2",
    ),
    "a second header in bold": (pipe("d2;Day", "1;a", "2;b", "**d2**;**Night**", "1;c", "2;d"), "d2 d2"),
    "a note in the last row": (
        pipe("Small;Great;Find", "01-50;—;a", "51-00;01-50;b", "—;51-00;c", "Half of them are wet;;"),
        "d100 d100",
    ),
    "a comment between rows": ("| d4 | B |\n|-|-|\n| 1-2 | a |\n<!-- | 3 | x | -->\n| 3-4 | b |\n", "d4"),
    "one die for several tables": (
        "Roll 1d6.\n\n" + labelled("Sea", D6) + "\n" + labelled("Land", D6),
        "1d6 1d6",
    ),
    "an unknown header that is mostly rolled": (
        "".join(f"## {title}\n\n" + labelled("Metimas", D6) for title in ("A (d6)", "B (d6)", "C")),
        "d6 d6 d6",
    ),
    "a die in the file's title": ("---\ntitle: d8 hats\n---\n" + listed(8), "d8"),
    "a list called random": ("## Zufällige Tiere\n\n" + listed(6), "d6"),
    "a list that the reader is told to roll on": ("Roll or choose:\n\n" + listed(8), "d8"),
    "a list from 2 to 12": ("".join(f"{roll}. Wolf\n" for roll in range(2, 13)), "2d6"),
    "plain bullets after a die": ("Roll 1d6:\n\n" + bullets(*BEASTS[:6]), "1d6"),
    "bullets with open ends": ("Roll 2d6:\n\n" + bullets("6 or less: a", "7 to 9: b", "10+: c"), "2d6"),
    "bullets with marked numbers": ("Roll d4:\n\n" + bullets("(1) a", "`2` b", "*3-4*: c"), "d4"),
    "lines with colons": ("## Omens (d6)\n\n" + listed(6, "{}:"), "d6"),
    "lines in Japanese": ("1D6を振る。\n\n" + listed(6, "{}："), "1d6"),
    "lines pasted with tabs": ("d6\tBeast\n" + listed(6, "{}\t"), "d6"),
    "escaped numbers": ("## d4 omens\n\n" + listed(4, "\n{}\\."), "d4"),
    "two lines of ranges": ("Roll 3d6:\n\n3-10: Fog\n11-18: Sun\n", "3d6"),
}


@pytest.mark.parametrize(("text", "dice"), FOUND.values(), ids=FOUND)
def test_found_and_sound(text, dice, faults):
    assert [table.dice for table in tables(text)] == dice.split()
    assert faults(text) == []


LEFT_ALONE = {
    "a tier that looks like a Swedish die": pipe("T4;T5", "1;a", "2;b", "7;c"),
    "a tier with its prices": labelled("T4", [10, 20, 40]),
    "levels below a hit die, in an unknown language": "Uhai: d10\n\n" + labelled("Daraja", TEN),
    "levels beside a rising bonus": "Tupa d20.\n\n"
    + pipe("Daraja;Kipaji;Ziada", *(f"{i};Gift;+{i // 4}" for i in D20)),
    "levels beside hit dice": "## Guard (d8)\n\n"
    + pipe(";HP;Title", *(f"{i};{i}d8;Sir" for i in range(1, 9))),
    "an unknown header that is mostly levels": "Kete d6.\n\n"
    + "\n## B\n\n".join(labelled("Daraja", range(1, top)) for top in (7, 15, 15)),
    "ability scores": "Tupa 3d6.\n\n"
    + labelled("Akili", ["3", "4-5", "6-8", "9-12", "13-15", "16-17", "18"]),
    "sizes that widen": labelled("Watu", ["1", "2-10", "11-40", "41-100"]),
    "months": pipe("#;Month", *(f"{i};Thaw" for i in TWELVE)),
    "contents with pages": pipe("No.;Title;Page", *(f"{i};Wolves;{i * 7}" for i in TEN)),
    "a matrix of signs": "Roll 2d6.\n\n" + pipe(";1;2;3;4;5;6", *(f"{i};T;7;9;11;—;—" for i in D6)),
    "the ranges of weapons": pipe("Arm;Near;Far", "Sling;1-30;31-100", "Dart;1-5;6-20"),
    "the levels of each class": pipe("Guard;Priest;Bonus", "1-3;1-4;+0", "4-6;5-8;+2", "7-12;9-12;+5"),
    "targets in a later column": pipe("Task;d20", "Trivial;1", "Easy;5", "Hard;15", "Heroic;20"),
    "years as bullets": bullets("**1-20:** Founding", "**21-55:** War", "**56-100:** Peace"),
    "twenty rules": "## House rules\n\n" + listed(20),
    "steps after a mention of a die": "A knife deals d4. To attack:\n\n1. Aim\n2. Roll\n3. Wound\n4. Gloat\n",
    "choices after damage": "Deal d4 damage and choose one:\n\n" + listed(4),
    "a list some way below a die": "The game uses a d6.\n\nIt has these beasts:\n\n" + listed(6),
    "lines with no die above": "## Watches\n\n" + listed(6, "{}:"),
}


@pytest.mark.parametrize("text", LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_left_alone(text, faults):
    assert tables(text) == ()
    assert faults(text) == []


FAULTY = {
    "the top half of a German table": (labelled("W20", ["12-15", "16-20"]), [("error", "table-gap", 3)]),
    "three rows past 1D": (labelled("1D", range(1, 10)), [("error", "table-unreachable", 9)]),
    "a bonus for this table, far above": (
        "Hunters add 1 to beast rolls.\n\n## Wood\n\n" + labelled("d6", range(1, 8)),
        [("warning", "table-unreachable", 13)],
    ),
    "a bonus for something else": (
        "Hunters add 1 to attack rolls.\n\n## Wood\n\n" + labelled("d6", range(1, 8)),
        [("error", "table-unreachable", 13)],
    ),
    "a later column that stops short": (
        pipe("Part;d20", "Legs;1-8", "Body;9-12", "Arms;13-18"),
        [("error", "table-gap", 5)],
    ),
    "a slip in the second of two tables": (
        pipe("d4;A;d4;B", "1;a;1;a", "2;a;2;a", "3;a;2;a", "4;a;4;a"),
        [("error", "table-gap", 6), ("error", "table-overlap", 5)],
    ),
    "a gap on a second die": (
        pipe("d4;d6;Beast", "1-2;1-3;a", ";5-6;b", "3-4;1-6;c"),
        [("error", "table-gap", 4)],
    ),
}


@pytest.mark.parametrize(("text", "expected"), FAULTY.values(), ids=FAULTY)
def test_faults(text, expected, faults):
    assert sorted(faults(text)) == expected


@pytest.mark.parametrize(
    ("header", "labels", "expected"),
    [
        ("2d6", ["〜4", "5〜9", "10〜"], [(None, 4), (5, 9), (10, None)]),
        ("2d6", ["-6", "7-9", "+10"], [(None, 6), (7, 9), (10, None)]),
        ("2d6", ["2-6", "7-9", "10-"], [(2, 6), (7, 9), (10, None)]),
        ("d20", ["1-5", "6-15", "16 & up"], [(1, 5), (6, 15), (16, None)]),
        ("d1,000", ["1-500", "501-999", "1,000"], [(1, 500), (501, 999), (1000, 1000)]),
        ("d100", ["(-50)-(-01)", "00-50", "51-150"], [(-50, -1), (0, 50), (51, 150)]),
    ],
)
def test_the_rolls_of_each_row(header, labels, expected):
    assert [pair for row in only(labelled(header, labels)).rows for pair in row.ranges] == expected


@pytest.mark.parametrize("marker", ["- ", "\n"])
def test_words_in_bold_with_the_numbers_belong_to_the_result(marker):
    text = "Roll d6:\n\n" + "".join(f"{marker}**{rolls}: Fog.** Thick\n" for rolls in ("1-2", "3-4", "5-6"))
    assert {row.cells for row in only(text).rows} == {("**Fog.** Thick",)}


@pytest.mark.parametrize("rooms", [range(1, 7), range(19, 26)])
def test_a_key_to_rooms_stays_in_paragraphs(rooms):
    text = "The cellar holds 1d6 rats.\n\n" + "".join(f"**{room}. Hall.** 1d6 bats.\n\n" for room in rooms)
    assert {block.tag for block in read(text).document.tree.nodes()} == {"p"}


def test_ditto_marks_and_a_second_line_of_headers():
    table = only(pipe("d2;Place;", ";Wood;Fen", "1;Wolf;Eel", '2;";Toad'))
    assert (table.columns, table.rows[1].cells) == (("Wood", "Fen"), ("Wolf", "Toad"))
