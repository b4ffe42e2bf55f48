"""Tables as other games, languages and tools write them."""

import pytest
from typed_tables import D6, D20, D66, labelled, listed, only, pipe, tables

FOUND = {
    "a bonus of one": ("Roll, and add 1 at night.\n\n" + labelled("d6", range(1, 8)), "d6"),
    "dashes between groups": (pipe("d4;Beast", "1-2;Wolf", "---;---", "3-4;Owl"), "d4"),
    "natural 1 and 20": (labelled("d20", ["Natural 1", "2-19", "Natural 20"]), "d20"),
    "a last row for every other roll": (labelled("d6", ["1", "2", "Otherwise"]), "d6"),
    "a row for any other roll": (labelled("d20", ["1", "20", "Any other"]), "d20"),
    "a last row of words, in German": (labelled("W6", ["1", "2-3", "sonst"]), "d6"),
    "a first row of words": (labelled("2d6", ["Snake eyes", "3-6", "7-12"]), "2d6"),
    "three bands, counting down": (labelled("2d6+stat", ["10+", "7-9", "6-"]), "2d6"),
    "three bands under a roll header": (labelled("Roll", ["10+", "7-9", "6-"]), "2d6"),
    "a band above an open one": (labelled("2d6", ["6-", "7-9", "10+", "12+"]), "2d6"),
    "three bands as bullets": (
        "When you fight, roll 2d6+Str.\n\n- **10+**: you win\n- **7-9**: both hurt\n- **6-**: you lose\n",
        "2d6",
    ),
    "two sixes in a pool": (labelled("d6", ["1-3", "4-5", "6", "6,6"]), "d6"),
    "Fudge dice": (labelled("4dF", ["−4", "−3–−1", "0", "+1–+3", "+4"]), "4dF"),
    "percentile as d00": (labelled("d00", ["01-50", "51-00"]), "d100"),
    "upper bounds alone": (labelled("d100", ["≤25", "≤50", "≤75", "≤100"]), "d100"),
    "lower bounds alone": (labelled("d20", ["1+", "5+", "10+", "15+", "20+"]), "d20"),
    "2D for two six-sided dice": (labelled("2D", range(2, 13)), "2d6"),
    "3d for three six-sided dice": (labelled("3d", ["3", "4", "5-16", "17", "18"]), "3d6"),
    "spaces in the dice": (labelled("1 d 20", D20), "1d20"),
    "a times sign in the dice": (labelled("2×D6", range(2, 13)), "2d6"),
    "a die times ten": (labelled("d6×10", [10, 20, 30, 40, 50, 60]), "d6*10"),
    "two dice as digits": (labelled("d6, d6", D66), "d66"),
    "digits of unlike dice": (
        labelled("d36", [f"{a}{b}" for a in range(1, 4) for b in range(1, 7)]),
        "d3*10+d6",
    ),
    "a d44 in pairs": (labelled("d44", [f"{a}-{b}" for a in range(1, 5) for b in range(1, 5)]), "d4*10+d4"),
    "a list of 36 under d66": ("## d66 trinkets\n\n" + listed(36), "d66"),
    "a list of 11 under 2d6": ("## 2d6 encounters\n\n" + listed(11), "2d6"),
    "the lower of two dice": (labelled("2d6 (take lowest)", D6), "2d6kl1"),
    "a die for each column": (pipe("3d6;Look;Job;Wish", *(f"{i};a{i};b{i};c{i}" for i in range(1, 7))), "d6"),
    "a die for each column, in the heading": (
        "## Spark table (roll 2d20)\n\n" + pipe("#;A;B", *(f"{i};a{i};b{i}" for i in D20)),
        "d20",
    ),
    "a row for none, on a d10": (
        pipe(
            "Successes (d10);Outcome",
            "0;Fail",
            "1;Marginal",
            "2;Moderate",
            "3;Complete",
            "4;Exceptional",
            "5+;Phenomenal",
        ),
        "d10",
    ),
    "thresholds that start above the lowest roll": (
        pipe("2d6;Difficulty", "4+;Easy", "6+;Routine", "8+;Average", "10+;Hard", "12+;Formidable"),
        "2d6",
    ),
    "a table for each name in the first column": (
        pipe("Terrain;d4;Beast", "Wood;1-2;Wolf", ";3-4;Boar", "Fen;1;Toad", ";2-4;Eel"),
        "d4 d4",
    ),
    "sections that start again": (
        pipe("d4;Beast", "**Day**;", "1-2;Wolf", "3-4;Boar", "**Night**;", "1-3;Owl", "4;Bat"),
        "d4 d4",
    ),
    "a note's sign, typed raised": (labelled("d4", ["1¹", "2", "3²", "4"]), "d4"),
    "a note's sign in a tag": (labelled("d4", ["1<sup>1</sup>", "2", "3<sup>a</sup>", "4"]), "d4"),
    "two numbers on two lines": (labelled("d6", ["1<br>2", "3<br>4", "5-<br>6"]), "d6"),
    "keycaps": (labelled("🎲", ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣"]), "d6"),
    "Roman numerals": (labelled("d6", ["I", "II", "III", "IV", "V", "VI"]), "d6"),
    "Chinese ranges": (labelled("1d6", ["1至2", "3到4", "5～6"]), "1d6"),
    "Spanish ranges": (labelled("2d6", ["6 o menos", "Entre 7 y 9", "10 o más"]), "2d6"),
    "numbers before words": (labelled("2d6", ["2-6 Miss", "7-9 Weak hit", "10-12 Strong hit"]), "2d6"),
    "numbers after words": (labelled("2d6", ["Miss (2-6)", "Weak (7-9)", "Strong (10+)"]), "2d6"),
    "court cards": (labelled("d13", ["A", *range(2, 11), "J", "Q", "K"]), "d13"),
    "from and to columns": (pipe("d100 from;to;Beast", "1;30;Wolf", "31;80;Crow", "81;100;Owl"), "d100"),
    "a column of dashes": (pipe("d100;;;Beast", "01;-;30;Wolf", "31;-;80;Crow", "81;-;00;Owl"), "d100"),
    "numbers within the cells": (
        "## Names (d6)\n\n" + pipe(";", "1. Ada;4. Dov", "2. Bo;5. Eli", "3. Cy;6. Fay"),
        "d6",
    ),
    "lines that start with ranges": ("## Omens (d6)\n\n1-2: Crows  \n3-4: Ash  \n5-6: Fog\n", "d6"),
    "paragraphs that start with bold ranges": (
        "## Omens (d6)\n\n**1-2** Crows\n\n**3-4** Ash\n\n**5-6** Fog\n",
        "d6",
    ),
    "a range in a numbered list": ("## Omens (d6)\n\n1. Crows\n2. Ash\n3-5. Fog\n6. Rain\n", "d6"),
    "die above the results": (pipe("Nr;Beast (d7)", *(f"{i};B" for i in range(1, 8))), "d7"),
    "die in a caption below": (labelled("", range(1, 6)) + "\n*Table 3: Beasts (d5)*\n", "d5"),
    "HTML from Word": (
        "<table class=MsoTable><tr><td><p class=MsoNormal><b><span lang=EN>d4<o:p></o:p></span>"
        "</b></p></td><td><p><b>Beast</b></p></td></tr><tr><td><p><span>1-2<o:p></o:p></span>"
        "</p></td><td><p>Wolf</p></td></tr><tr><td><p>3-4<o:p></o:p></p></td><td><p>Crow</p>"
        "</td></tr></table>",
        "d4",
    ),
    "a die that spans two columns": (
        "<table><tr><th colspan=2>d6</th><th rowspan=2>Beast</th></tr><tr><th>Day</th><th>"
        "Night</th></tr><tr><td>1-4<td>1<td>Hare<tr><td>5<td>2-3<td>Wolf<tr><td>6<td>4-6<td>"
        "Owl</table>",
        "d6 d6",
    ),
    "Pandoc's simple table": ("  d4    Beast\n  ----- -------\n  1-2   Wolf\n  3-4   Crow\n", "d4"),
    "Pandoc's multiline table": (
        "  -----------------\n  d4    Beast\n  ----- -----------\n  1-2   Wolf, and\n"
        "        cubs\n\n  3-4   Crow\n  -----------------\n",
        "d4",
    ),
    "Pandoc's grid table": (
        "+-----+------+\n| d4  | Beast|\n+=====+======+\n| 1-2 | Wolf |\n+-----+------+\n"
        "| 3-4 | Crow |\n+-----+------+\n",
        "d4",
    ),
    "escaped dashes from Google Docs": (
        "| d4 | Beast |\n| :---- | :---- |\n| 1\\-2 | Wolf |\n| 3\\-4 | Crow |\n",
        "d4",
    ),
    "a modifier in a note below": (labelled("W6", range(1, 9)) + "\n*Nachts +2.*\n", "d6"),
    "rows past both ends": (labelled("d6", range(8)), "d6"),
    "a starred header": (labelled("d6*", range(1, 9)), "d6"),
    "any die": (labelled("dX", range(1, 13)), "d12"),
    "levels along the top": (pipe("d8;1-3;4-6;7+", *(f"{i};a;b;c" for i in range(1, 9))), "d8"),
    "tens down and units across": (
        pipe("d100;0;1;2;3;4;5;6;7;8;9", *(f"{i}0;" + ";".join("abcdefghij") for i in range(10))),
        "d100",
    ),
    "a row wrapped over three lines": (
        "| d4 | B |\n|---|---|\n| 1 | a\nlong\nthing |\n| 2 | b |\n| 3 | c |\n| 4 | d |\n",
        "d4",
    ),
    "Dutch ranges": (labelled("Worp", ["1 t/m 3", "4 t/m 6"]), "d6"),
    "Turkish dice": (labelled("1z6", D6), "d6"),
    "Hebrew dice": (labelled("ק20", ["1-5", "6-10", "11-20"]), "d20"),
    "a d66 with the lower die first": (labelled("D66", [f"{a}{b}" for a in D6 for b in range(a, 7)]), "d66"),
    "a second die that is no key": (
        pipe("d4;Item;d6 uses;Note", "1;a;1;x", "2;b;2;x", "3;c;3;x", "4;d;4;x"),
        "d4",
    ),
    "ranges among the results": (
        pipe("d4;Weapon;;Note", "1;a;5-10;x", "2;b;10-20;x", "3;c;20-40;x", "4;d;40-80;x"),
        "d4",
    ),
    "numbers among the results": (
        pipe("d6;Count;What", "1;1;a", "2;2;a", "3;3;a", "4;4;a", "5;5;a", "6;10;a"),
        "d6",
    ),
    "rooms numbered on from a table": (
        "## Rumours (d4)\n\n"
        + listed(4)
        + "\n## Cellar\n\n5. **Hall.** Dust\n6. **Well.** Wet\n7. **Cell.** Bones\n",
        "d4",
    ),
    "an open row far past the die": (
        labelled("d20", ["1", "2-11", "12-13", "14-17", "18-19", "20-23", "24-27", "28-29", "30-31", "32+"]),
        "d20",
    ),
    "a block id, with numbers that are no rolls": (
        pipe("Klasse;Wert", "1;a", "2;b", "5;c", "9;d") + "^x1\n",
        "d4",
    ),
    "a list that ends at 00": (
        "## Omens (d100)\n\n" + "".join(f"{i % 100:02}. X\n" for i in range(1, 101)),
        "d100",
    ),
}


@pytest.mark.parametrize(("text", "dice"), FOUND.values(), ids=FOUND)
def test_a_sound_table_is_found_and_passes(text, dice, faults):
    assert [table.dice for table in tables(text)] == dice.split()
    assert faults(text) == []


LEFT_ALONE = {
    "shares under a percent sign": pipe("%;Beast", "50;Wolf", "30;Crow", "20;Owl"),
    "percentages of something else": pipe("%;State", "100;Well", "75;Hurt", "50;Bloodied", "25;Dying"),
    "difficulties": labelled("d20 + Wis", ["5", "10", "15", "20", "25"]),
    "a number of foes in the heading": (
        "## Room 4: 2d4 bandits\n\n1. Leader\n2. Archer\n3. Cook\n4. Thief\n5. Boy\n"
    ),
    "a die amid the heading": (
        "## The d20 system\n\n1. Roll a d20\n2. Add modifiers\n3. Compare\n4. Resolve\n"
    ),
    "a set of procedures": "".join(
        f"## Procedure {n}\n\n"
        + "".join(f"{i}. Then roll 1d6 and see page {i}.\n" for i in range(1, 7))
        + "\n"
        for n in "ABC"
    ),
    "contents that link to other files": "# Contents\n\n"
    + "".join(f"{i}. [Chapter {i}](wild.md)\n" for i in D20),
    "numbers of dice": pipe("Number of d6;Chance", "1;17%", "2;31%", "3;42%", "4;52%"),
    "hit dice": pipe("Hit Dice (d8);XP", "1;10", "2;20", "3;35", "4;75", "5;175"),
    "an attack matrix": pipe("d20 to hit;9;8;7;6", "1-3;10;11;12;13", "4-6;8;9;10;11", "7-9;5;6;7;8"),
    "a class table with hit dice": pipe("Level;XP;HD (d6);Title", *(f"{i};{i * 2000};{i};T{i}x" for i in D6)),
    "dice by level": pipe("Level;d6;Feature", *(f"{2 * i - 1};{i};Thing" for i in D6)),
    "prices below a die": "You start with 1d6 coins.\n\n"
    + pipe("Preis;Ware", "1;Kerze", "2;Seil", "3;Sack", "4;Öl", "5;Stab", "6;Lampe"),
    "hexes": pipe("Hex;Contents", *(f"{i};Dust" for i in D66)),
    "blank lines to fill in": pipe("#;Item", *(f"{i};" for i in range(1, 11))),
    "chances that all start at 1": pipe("Chance on d6;Terrain", "1;Road", "1-2;Wood", "1-3;Swamp"),
    "chances in six": pipe("d6;Terrain", "1 in 6;Road", "2 in 6;Wood", "3 in 6;Swamp"),
    "sizes of dice": pipe("Die;Meaning", "4;Poor", "6;Fair", "8;Good", "10;Great", "12;Superb"),
    "levels in a compound word": "Wirf 1W20.\n\n" + pipe("Charakterstufe;Titel", *(f"{i};Rang" for i in D20)),
    "experience under a hit die": "## Hit die d10\n\n"
    + pipe("Lygis;XP;Titulas", *(f"{i};{i * 1000};Karys" for i in range(1, 11))),
    "modifiers to a roll": pipe("Roll modifier;Case", "-2;Dark", "-1;Dim", "+1;Aim", "+2;Point blank"),
    "modifiers as bullets": "## Attack (2d6)\n\n- **+1** aiming\n- **+2** close\n- **-1** dark\n",
    "numbers of monsters": pipe("No.;Monster", "1-4;Goblin", "2-8;Wolf", "1-6;Orc", "1-10;Rat", "3-12;Bat"),
    "rows compared with a score": pipe(
        "d20;Outcome", "1;Critical", "≤ Stat;Success", "> Stat;Failure", "20;Fumble"
    ),
    "thresholds by likelihood": pipe(
        "Odds;d100", "Almost certain;11+", "Likely;26+", "Even;51+", "Unlikely;76+"
    ),
    "an id for links": pipe("Item #;Cost", "10;a", "20;b", "35;c") + "{: #prices}\n",
    "steps under a heading with a die": (
        "## Skill checks (d20)\n\n1. Pick a skill.\n2. Roll.\n3. Add your bonus.\n4. Compare.\n5. Narrate.\n"
    ),
    "moves under a weapon's damage": "**Longsword (1d8)**\n\n1. Slash\n2. Parry\n3. Thrust\n4. Feint\n",
}


@pytest.mark.parametrize("text", LEFT_ALONE.values(), ids=LEFT_ALONE)
def test_other_tables_are_left_alone(text, faults):
    assert tables(text) == ()
    assert faults(text) == []


FAULTY = {
    "one row over, and talk of adding": (
        "Roll d6 and add it to your pack.\n\n" + labelled("d6", range(1, 8)),
        [("warning", "table-unreachable", 11)],
    ),
    "a gap under an unknown header": (
        "## Ženklai (d6)\n\n" + labelled("Metimas", [1, 2, "4-6"]),
        [("warning", "table-gap", 7)],
    ),
    "a list well short": ("## Omens (d12)\n\n" + listed(9), [("warning", "table-gap", 3)]),
    "the wrong die in the last column": (
        pipe("Beast;d8", "Wolf;1-4", "Owl;5-6"),
        [("error", "table-gap", 1)],
    ),
    "fused, with a short rule": (
        pipe("d4;Beast", "1-4;Wolf", "d2;Mood", "-;-", "1;Calm", "2;Wary"),
        [("error", "table-fused", 4)],
    ),
    "only the two ends of a large die": (
        pipe("d20;Effect", "1;Fumble", "20;Critical hit"),
        [("warning", "table-gap", 4)],
    ),
    "a gap in one of two columns of rolls": (
        "<table><tr><th colspan=2>d6</th><th rowspan=2>Beast</th></tr><tr><th>Day</th><th>"
        "Night</th></tr><tr><td>1-4<td>1<td>Hare<tr><td>5<td>2<td>Wolf<tr><td>6<td>4-6<td>"
        "Owl</table>",
        [("warning", "table-gap", 1)],
    ),
    "an excerpt": (labelled("d100", ["1", "2", "…", "100"]), [("warning", "table-gap", 6)]),
    "modifiers in the table above": (
        "## Reaction\n\n"
        + pipe("Situation;Mod", "Gift;+1", "Armed;-1")
        + "\n"
        + labelled("2d6", range(1, 14)),
        [("warning", "table-unreachable", 10), ("warning", "table-unreachable", 22)],
    ),
    "a gap in percentages under an unknown header": (
        labelled("Metimas", ["01-10", "11-20", "22-40", "41-00"]),
        [("warning", "table-gap", 5)],
    ),
    "a bonus that may be for something else": (
        "Goblins get +1 to hit in the dark.\n\n" + labelled("d6", range(1, 9)),
        [("warning", "table-unreachable", 11)],
    ),
    "2d6 numbered from 1": (labelled("2d6", range(1, 13)), [("error", "table-unreachable", 3)]),
    "a gap in a d66 of pairs": (
        labelled("d66", ["-".join(x) for x in D66[:10] + D66[11:]]),
        [("error", "table-gap", 13)],
    ),
    "an open row that overlaps": (labelled("2d6", ["2-6", "7-10", "10+"]), [("error", "table-overlap", 5)]),
    "a list under the wrong die": ("## d20 omens\n\n" + listed(12), [("error", "table-gap", 3)]),
    "a list one short of the prose's die": ("Roll 1d8:\n\n" + listed(7), [("warning", "table-gap", 9)]),
    "an item swallowed by the one before": (
        "## d4 omens\n\n1. Crows\n2. Ash 3. Fog\n4. Rain\n",
        [("warning", "table-swallowed-row", 4), ("error", "table-gap", 5)],
    ),
    "two lists fused": ("## Omens (d4)\n\n" + listed(4) + "\n" + listed(4), [("warning", "table-fused", 8)]),
    "one row alone": (pipe("Usage die (d6);Effect", "1-2;Steps down"), [("warning", "table-gap", 1)]),
}


@pytest.mark.parametrize(("text", "expected"), FAULTY.values(), ids=FAULTY)
def test_faults(text, expected, faults):
    assert faults(text) == expected


@pytest.mark.parametrize(
    ("header", "labels", "expected"),
    [
        ("d20", ["1", "20", "Any other"], [[(1, 1)], [(20, 20)], [(2, 19)]]),
        ("d5", ["A", "2", "3", "4", "K"], [[(roll, roll)] for roll in range(1, 6)]),
        ("2d6", ["2-6", "7-12", "Doubles"], [[(2, 6)], [(7, 12)], []]),
        ("d100", ["≤25", "≤75", "≤100"], [[(None, 25)], [(26, 75)], [(76, 100)]]),
        ("2d6", ["12+", "7+", "6-"], [[(12, None)], [(7, 11)], [(None, 6)]]),
        ("d6", ["De 1 a 3", "4 5", "Un 6"], [[(1, 3)], [(4, 4), (5, 5)], [(6, 6)]]),
    ],
)
def test_the_rolls_of_each_row(header, labels, expected):
    assert [list(row.ranges) for row in only(labelled(header, labels)).rows] == expected


def test_a_row_of_words_hides_no_gap_elsewhere(faults):
    assert faults(labelled("2d6", ["2-4", "6-12", "Doubles"])) == [("error", "table-gap", 4)]


def test_a_header_that_the_prose_contradicts(faults):
    assert faults("Roll a d8.\n\n" + labelled("d6", range(1, 9))) == [("warning", "table-unreachable", 11)]


def test_a_range_that_was_pasted_as_a_date(faults):
    assert ("warning", "range-as-date", 5) in faults(labelled("d6", ["1", "2", "3-May", "6"]))


OVERSIZE = {
    "pipes": (lambda: "|d6|x|\n|-|-|\n" + "|1|a|\n" * 100_001, "too-large"),
    "a list": (lambda: "1. a\n" * 100_001, "too-large"),
    "HTML": (lambda: "<table>" + "<tr><td>a" * 100_002, "too-large"),
    "boxes": (lambda: ":::note\n" * 20_000, "too-deep"),
    "dice": (lambda: labelled("1001d6", D6), "too-large"),
}


@pytest.mark.parametrize(("text", "code"), OVERSIZE.values(), ids=OVERSIZE)
def test_what_is_past_a_limit_is_refused(text, code, faults):
    assert [fault[:2] for fault in faults(text())] == [("error", code)]
