import textwrap

import pytest
from typed_tables import BEASTS, D6, D20, D66, labelled, listed, only, pipe, tables

from dicepress.check import check_project
from dicepress.read.markdown import read_document
from dicepress.read.project import load_project
from dicepress.roll.roller import Roller


def results(table):
    return [(row.ranges, *row.cells) for row in table.rows]


SOUND = {
    "die in the header": (labelled("d6", D6), "d6"),
    "German": (labelled("2W6", range(2, 13)), "2d6"),
    "Polish": (labelled("k20", D20), "d20"),
    "Swedish": (labelled("1T6", D6), "1d6"),
    "Russian": (labelled("Бросок к6", D6), "d6"),
    "Japanese": (labelled("１Ｄ６の目", "１２３４５６"), "1d6"),
    "unknown letter": (labelled("Z6", D6), "d6"),
    "percentile": (labelled("d%", ["01–50", "51–96", "97–00"]), "d%"),
    "bare percent": (labelled("%", ["01-50", "51-00"]), "d%"),
    "00 to 99": (labelled("d100", ["00-49", "50-99"]), "d100"),
    "0 to 9": (labelled("d10", range(10)), "d10"),
    "ten as 0": (labelled("d10", ["1-8", "9-0"]), "d10"),
    "roll header": (labelled("Roll", range(1, 8)), "d7"),
    "French roll header": (labelled("Jet", ["1 à 3", "4 ou 5", "6"]), "d6"),
    "Obsidian header": (labelled("dice: 1d3", [1, 2, 3]), "1d3"),
    "spaced and figure dashes": (labelled("d20", ["1 - 12", "13,14", "15‒20"]), "d20"),
    "open ends": (labelled("2d6", ["2 or less", "3-9", "10+"]), "2d6"),
    "open ends in any language": (labelled("2d6", ["4 vagy kevesebb", "5-9", "10 vagy több"]), "2d6"),
    "open ends in a table of three": (labelled("2W6", ["6-", "7–9", "10 und mehr"]), "2d6"),
    "past the die's reach": (labelled("2d6", ["≤1", "2-12", "13+"]), "2d6"),
    "modified": (labelled("d6+", ["2-3", "4-11", "12"]), "d6"),
    "modified by a name": (labelled("2d6 + Wits", ["0-6", "7-9", "10-15"]), "2d6"),
    "modified in the prose": ("Roll d6 + danger.\n\n" + labelled("d6", range(1, 10)), "d6"),
    "modified in words": ("Roll a d6 and add the danger.\n\n" + labelled("d6", range(1, 9)), "d6"),
    "a larger die at night": ("W6, nachts W8.\n\n" + labelled("W6", range(1, 9)), "d6"),
    "with a number added": (labelled("d4+2", range(3, 7)), "d4+2"),
    "two unlike dice": (labelled("d4+d6", range(2, 11)), "d4+d6"),
    "a choice of dice": (labelled("d6/d12", range(1, 13)), "d12"),
    "d66": (labelled("d66", D66), "d66"),
    "d66 in ranges": (labelled("d66", ["11-26", "31-46", "51-66"]), "d66"),
    "d66 in pairs": (labelled("d66", ["-".join(roll) for roll in D66]), "d66"),
    "d66 called 2d6": (labelled("2d6", D66), "d66"),
    "d44": (labelled("d44", ["11-24", "31-44"]), "d4*10+d4"),
    "die faces": (labelled("d6", "⚀⚁⚂⚃⚄⚅"), "d6"),
    "remarks": (labelled("d4", ["1 (fumble)", "2*", "**3**", "4."]), "d4"),
    "counting down": (labelled("d6", ["6", "5-3", "2", "1"]), "d6"),
    "a row that cannot be rolled": (labelled("d4", ["—", "1-2", "3-4"]), "d4"),
    "header in the first row": (pipe(";", "**d4**;**Beast**", "**1-2**;Wolf", "**3-4**;Crow"), "d4"),
    "plain header in the first row": (pipe(";", "2d6;Beast", "2-7;Wolf", "8+;Crow"), "2d6"),
    "first row in the header": (pipe("1;Wolf", "2;Crow", "3;Boar", "4;Stag"), "d4"),
    "no header at all": ("## Beasts (d4)\n\n| 1-2 | Wolf |\n| 3-4 | Crow |\n", "d4"),
    "die in the last column": (pipe("Beast;d4", "Wolf;1-3", "Crow;4"), "d4"),
    "die in a caption": ("Table: Beasts (d8)\n\n" + labelled("Nr.", range(1, 9)), "d8"),
    "die in a bold line": ("**1d4 beasts**\n\n" + labelled("", range(1, 5)), "1d4"),
    "die two headings up": ("# Wilds (d6)\n\n## Hills\n\n" + labelled("", D6), "d6"),
    "die in the prose": ("Heitä n6 kerran.\n\n" + labelled("Silmäluku", D6), "d6"),
    "rows alone": (labelled("", D20), "d20"),
    "rows alone, unknown header": (labelled("Metimas", range(2, 13)), "2d6"),
    "ranges alone, unknown header": (labelled("Metimas", ["1-3", "4-5", "6"]), "d6"),
    "d666 from the rows": (labelled("", [f"{first}{rest}" for first in D6 for rest in D66]), "d666"),
    "subheadings": (pipe("d4;Beast", "**Day**;", "1-2;Wolf", ";**Night**", "3-4;Owl"), "d4"),
    "numbered list": ("## d6 beasts\n\n" + listed(6), "d6"),
    "list numbered 1, 1, 1": ("## W4 Tiere\n\n" + listed(4, "1."), "d4"),
    "list after prose": ("Tira 1d8:\n\n" + listed(8), "1d8"),
    "long list": ("## Beasts\n\n" + listed(20), "d20"),
    "d66 list": ("## d66 beasts\n\n" + "".join(f"{roll}. Wolf\n" for roll in D66), "d66"),
    "2d6 list": ("## Beasts (2d6)\n\n" + "".join(f"{roll}. Wolf\n" for roll in range(2, 13)), "2d6"),
    "list in a list": ("- Roll d4:\n" + textwrap.indent(listed(4), "  "), "d4"),
    "bullets with ranges": ("Roll d6:\n\n- **1-3:** Wolf\n- 4-5: Crow\n- 6 – Owl\n", "d6"),
    "plain bullets": ("## d4 beasts\n\n" + listed(4, "-"), "d4"),
    "one column": (pipe("d3 beasts", "Wolf", "Crow", "Owl"), "d3"),
    "stated": ("{dice=2d6}\n" + labelled("Level", range(2, 13)), "2d6"),
    "stated below, for kramdown": (labelled("Level", D6) + "{: dice=W6}\n", "d6"),
    "stated for a list": ("{dice=2d6}\n" + listed(11), "2d6"),
    "meant gap": ("{gaps=meant}\n" + labelled("d6", [1, 6]), "d6"),
    "meant overlap": ("{overlaps=meant}\n" + labelled("d6", ["1-4", "3-6"]), "d6"),
    "in a box": (":::note\n" + labelled("d6", D6) + ":::\n", "d6"),
    "in a quote": (textwrap.indent(labelled("d6", D6), "> "), "d6"),
    "split in two": (labelled("d6", [1, 2, 3]) + "\n" + labelled("d6", [4, 5, 6]), "d6"),
    "split under two headings": (labelled("d6", [1, 2]) + "\n## More\n\n" + labelled("d6", ["3-6"]), "d6"),
    "header repeated": (pipe("d4;Beast", "1;Wolf", "2;Crow", "d4;Beast", "3;Boar", "4;Stag"), "d4"),
}


@pytest.mark.parametrize(("text", "dice"), SOUND.values(), ids=SOUND)
def test_a_sound_table_is_found_and_passes(text, dice, faults):
    assert only(text).dice == dice
    assert faults(text) == []


NOT_TABLES = {
    "levels": labelled("Level", D20),
    "levels below a die": "Roll a d20 to attack.\n\n" + labelled("Stufe", D20),
    "levels in an unknown language": labelled("Lygis", D20),
    "tiers in an unknown language": labelled("Lygis", ["1-4", "5-10", "11-16", "17-20"]),
    "bonuses below a die": "Mesk d6.\n\n" + pipe("Lygis;Priedas", *(f"{level};+{level}" for level in D6)),
    "scores": labelled("Wartość", range(3, 19)),
    "wounds": labelled("HP lost", range(1, 13)),
    "under a heading that is no die": "## D20 Tests\n\n" + labelled("Paso", [1, 2, 3]),
    "steps below a die": "## D20 Tests\n\nRoll a d20, in these steps:\n\n" + listed(3),
    "six steps": "## Making camp\n\n" + listed(6),
    "a room's key": "## K12. Crypt\n\n" + listed(4),
    "damage dice": pipe("Weapon;Damage", "Knife;d4", "Sword;d8"),
    "a die as the first cell": pipe("Die;Use", "d4;Knives", "d6;Clubs", "d8;Swords"),
    "chances": pipe("Danger;Coins;Relic, on a d6", "1;few;1", "2;some;1–2", "3;many;1–3", "4;heaps;1–6"),
    "chances by terrain": pipe("Terrain;Lost (d6);Food (d6)", "Wood;1-2;1-3", "Fen;1-3;1", "Hill;1;1-6"),
    "targets": pipe("Armour;Roll (d6)", "None;3+", "Mail;4+", "Plate;5+"),
    "numbers appearing": pipe("Beast;Number (d6)", "Wolf;2", "Crow;4", "Owl;5"),
    "prices": pipe(";", "Rope;5", "Lamp;10", "Tent;20"),
    "counted bullets": "Roll d4 for gear.\n\n- 1 rope\n- 2 torches\n- 3 rations\n- 4 nails\n",
    "spell slots": pipe("Level;1;2;3;4", *(f"{level};2;1;—;—" for level in D6)),
    "a header and nothing else": pipe("d6;Beast"),
    "denied": "{dice=none}\n" + labelled("d6", D6),
    "in code": "```\n" + labelled("d6", D6) + "```\n",
    "a page's contents": "".join(f"{at}. [Part](#part)\n" for at in D20) + "\n# Part\n",
}


@pytest.mark.parametrize("text", NOT_TABLES.values(), ids=NOT_TABLES)
def test_other_tables_are_left_alone(text, faults):
    assert tables(text) == ()
    assert faults(text) == []


FOUR = [(((roll, roll),), beast) for roll, beast in zip(range(1, 5), BEASTS, strict=False)]


@pytest.mark.parametrize(
    "text",
    [
        pipe("d4;Beast;d4;Beast", "1;Wolf;3;Adder", "2;Crow;4;Boar"),
        pipe(";;;", "1;Wolf;3;Adder", "2;Crow;4;Boar"),
        pipe("d4;Beast;;", "1;Wolf;2;Crow", "3;Adder;4;Boar"),
        pipe("d4;Beast;;d4;Beast", "1;Wolf;;4;Boar", "2;Crow;;;", "3;Adder;;;"),
        pipe("1;2;3;4", "Wolf;Crow;Adder;Boar"),
        pipe("d4;1;2;3;4", "Beast;Wolf;Crow;Adder;Boar"),
        pipe(";", "1;2", "Wolf;Crow", "3;4", "Adder;Boar"),
        "<table><tr><th>d4<th>Beast<tr><td>1<td>Wolf<tr><td>2<td>Crow<tr><td>3<td>Adder<tr><td>4<td>Boar",
    ],
)
def test_folds_and_rows_across_read_as_one_table(text):
    table = only(text)
    assert (table.dice, results(table)) == ("d4", FOUR)


def test_independent_tables_side_by_side():
    beasts, moods = tables(
        "# Wilds\n\n" + pipe("d2;Beast;d3;Mood", "1;Wolf;1;Calm", "2;Crow;2;Wary", ";;3;Wild")
    )
    assert (beasts.id, beasts.dice, len(beasts.rows)) == ("wild/wilds/beast", "d2", 2)
    assert (moods.id, moods.dice, moods.rows[2].cells) == ("wild/wilds/mood", "d3", ("Wild",))


@pytest.mark.parametrize(("corner", "guessed"), [("d6 \\ d4", False), ("d4/d6", False), ("", True)])
def test_a_grid_of_two_dice(corner, guessed):
    table = only(pipe(f"{corner};1-2;3-4", "1-3;Wolf;Crow", "4-6;Boar;Stag"))
    assert (table.dice, table.second_dice, table.guessed) == ("d6", "d4", guessed)
    assert [(row.ranges, row.second, *row.cells) for row in table.rows][2] == (((4, 6),), ((1, 2),), "Boar")


def test_a_d66_grid():
    table = only(pipe("d66;1;2;3;4;5;6", *(f"{tens};" + ";".join(BEASTS[:6]) for tens in D6)))
    assert (table.dice, table.second_dice, len(table.rows)) == ("d6", "d6", 36)


def test_one_die_and_then_another(faults):
    text = pipe("d4;d6;Find", "1-2;-;Nothing", "3-4;1-5;Coins", ";6;A ring")
    assert [(row.ranges, row.second) for row in only(text).rows] == [
        (((1, 2),), ()),
        (((3, 4),), ((1, 5),)),
        (((3, 4),), ((6, 6),)),
    ]
    assert faults(text) == []


def test_columns_of_dice_that_share_results():
    wood, fen = tables(pipe("Beast;Wood;Fen", "Wolf;1-5;—", "Toad;6;1-2", "Pike;—;3-6"))
    assert results(wood) == [(((1, 5),), "Wolf"), (((6, 6),), "Toad"), ((), "Pike")]
    assert (fen.id, fen.dice) == ("wild/fen", "d6")


def test_results_in_the_header():
    _, winter = tables(
        "# Sky\n\n" + pipe("Season;Sun;Rain;Snow", "Summer;1-15;16-20;—", "Winter;1;2-9;10-20")
    )
    assert (winter.title, winter.dice) == ("Sky: Winter", "d20")
    assert results(winter) == [(((1, 1),), "Sun"), (((2, 9),), "Rain"), (((10, 20),), "Snow")]


def test_html_cells_that_span_and_hold_markup():
    table = only(
        "<table>\n<tr><th>d2</th><th>Beast</th><th>Lair</th></tr>\n<tr><td>1</td><td><b>Wolf</b> 2*3</td>\n"
        '<td rowspan="2">Cave</td></tr>\n<tr><td>2</td><td>${1d4} bats</td></tr>\n</table>'
    )
    assert [row.cells for row in table.rows] == [("**Wolf** 2\\*3", "Cave"), ("${1d4} bats", "Cave")]
    assert [row.span.line for row in table.rows] == [3, 5]


def test_a_row_with_no_number_carries_on_the_one_above():
    assert only(pipe("d2;Beast", "1;A wolf", ";with cubs", "2;_Crow_")).rows[0].cells == ("A wolf with cubs",)


def test_a_set_of_short_lists_is_a_set_of_tables():
    assert [table.dice for table in tables("".join(f"## {name}\n\n{listed(6)}\n" for name in "ABC"))] == [
        "d6"
    ] * 3


FAULTY = {
    "gap": (labelled("d6", ["1-2", "4-6"]), [("error", "table-gap", 4)]),
    "overlap": (labelled("W6", ["1-3", "3-6"]), [("error", "table-overlap", 4)]),
    "wrong die": (labelled("d20", D6), [("error", "table-gap", 1)]),
    "row out of reach": (labelled("d4", range(1, 6)), [("error", "table-unreachable", 7)]),
    "gap in a fold": (pipe("d6;A;d6;A", "1;a;5;c", "2-3;b;6;d"), [("error", "table-gap", 3)]),
    "overlap in a fold": (pipe("d6;A;d6;A", "1;a;3-5;c", "2-3;b;6;d"), [("error", "table-overlap", 3)]),
    "gap in a split": (labelled("d6", [1, 2]) + "\n" + labelled("d6", ["4-6"]), [("error", "table-gap", 8)]),
    "die in the heading": ("## Beasts (d6)\n\n" + labelled("", [1, 2, "4-6"]), [("error", "table-gap", 7)]),
    "short list": ("## 1d20 beasts\n\n" + listed(19), [("error", "table-gap", 21)]),
    "die in the prose": ("Roll d6.\n\n" + labelled("", [1, "2-3", "5-6"]), [("warning", "table-gap", 7)]),
    "roll header": (labelled("Roll", [1, "2-3", "3-6"]), [("warning", "table-overlap", 5)]),
    "swallowed": (
        pipe("d4;Beast", "1;Wolf", "2;A crow. 3 Adder", "4;Boar"),
        [("warning", "table-swallowed-row", 4), ("error", "table-gap", 5)],
    ),
    "a number in the text": (
        pipe("d4;Beast", "1;Wolf", "2;Up to 3 crows", "4;Boar"),
        [("error", "table-gap", 5)],
    ),
    "two rows on a line": (
        pipe("d4;Beast", "1;Wolf;;2;Crow", "3-4;Boar"),
        [
            ("warning", "table-extra-cells", 3),
            ("warning", "table-swallowed-row", 3),
            ("error", "table-gap", 4),
        ],
    ),
    "fused": (labelled("d2", [1, 2]) + labelled("d3", [1, 2, 3]), [("error", "table-fused", 5)]),
    "fused with no header": (labelled("d3", [1, 2, 3, 1, 2, 3]), [("error", "table-fused", 6)]),
    "mistyped number": (
        labelled("d20", ["1-9", "1O", "11-20"]),
        [("warning", "bad-range", 4), ("error", "table-gap", 5)],
    ),
    "bad die": ("{dice=d0}\n" + labelled("", D6), [("error", "bad-dice", 2)]),
    "bad option": ("{gaps=maybe}\n" + labelled("d6", D6), [("error", "bad-value", 2)]),
}


@pytest.mark.parametrize(("text", "expected"), FAULTY.values(), ids=FAULTY)
def test_faults(text, expected, faults):
    assert faults(text) == expected


def test_ids():
    one = labelled("d2", [1, 2]) + "\n"
    text = f"# Open Moor\n\n{one}# Fen\n\n{one}{one}{one.replace('Beast', 'Bird')}{{#omen}}\n{one}"
    assert [table.id for table in read_document("wild/north.md", text).tables] == [
        "wild/north/open-moor",
        "wild/north/fen/beast",
        "wild/north/fen/beast-2",
        "wild/north/fen/bird",
        "omen",
    ]


def test_cells_are_marked_for_rolling():
    read = read_document("wild.md", pipe("d2;Beast;d2;Mood", "1;Wolf;1;Calm", "2;Crow;2;Wary"))
    (table,) = read.document.tree.nodes()
    assert table.attrs["data-table"] == "wild/beast|wild/mood"
    marks = {cell.text(): dict(cell.attrs) for cell in table.walk() if cell.tag == "td"}
    assert marks["Wary"] == {"data-row": "1", "data-of": "1"}
    assert "data-die" in marks["2"]


def test_options_and_secrets():
    assert only("{columns=apart}\n" + pipe("d2;A;B", "1;a;b", "2;c;d")).apart
    assert only(":::secret\n" + labelled("d6", D6) + ":::").secret
    assert only("{.secret}\n" + labelled("d6", D6)).secret
    assert only("---\nsecret: yes\n---\n" + labelled("d6", D6)).secret
    hidden = only("# Den :secret[of the mayor]\n\n" + pipe("d1;Who :secret[lies]", "1;:secret[Ada]"))
    assert (hidden.id, hidden.title, hidden.columns) == ("wild/den", "Den", ("Who",))
    assert hidden.rows[0].cells == (":secret[Ada]",)


def test_obsidian_rolls_in_place(folder):
    root = folder(
        {
            "Folk.md": pipe("dice: 1d1;Who", "1;`dice: [[Sea Life#^main]]|Name` and `dice: [[#^pet]]`")
            + "^main\n\n- a cat\n\n^pet\n",
            "Sea Life.md": pipe("Name;Depth", "an eel;deep") + "\n^main\n",
        }
    )
    project = load_project(root)
    assert sorted(project.tables) == ["Folk/main", "Sea Life/main", "pet"]
    assert check_project(project) == []
    assert Roller(project, "1").roll("Folk/main").text == "an eel and a cat"
