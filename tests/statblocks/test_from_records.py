"""The `5e` and `line` templates, `:record[...]`, and fields of pictures and of sentences."""

import pytest
from pages.books import png
from statblocks.composing import composed, lines, problems, with_class, words

FIFTH = "::records[m]{template=5e}"
HAG = """
records:
 m:
  - name: Salt hag
    size: medium
    type: fey
    alignment: neutral evil
    Armor Class: 17 (natural armor)
    hit_dice: 11d8+33
    speed: {walk: 30, swim: 40}
    strength: 18
    dex: 12
    con: 16
    int: 13
    wis: 9
    cha: 14
    saves: [con, wis]
    skills:
      sleight of hand: 4
    challenge: 5
    habitat: Marsh
    traits: ["**Amphibious.** She breathes water.", "Keen Smell. She smells fear."]
    actions:
      - name: Claw
        desc: |
          She rakes, and
          rakes again.
          Then she rests.
      - Bite: It hurts.
    rumours: [She was a queen., She is two hags.]
"""
OLD = """
fields: {name: text, id: optional text, ac: text, hd: text, special: optional text,
  fears: optional secret text}
rows:
  - {name: Salt ghoul, id: sg, ac: "6 [13]", hd: "${1d4}", special: Its touch freezes., fears: Bells}
  - {name: Drowned king, ac: "2", hd: "9", secret: true}
"""


def one(fields):
    return {
        "tables/m.yml": "records:\n m:\n  - name: Rat\n"
        + "".join(f"    {line}\n" for line in fields.split("|"))
    }


def test_every_field_has_its_place_and_the_rest_is_worked_out(folder):
    assert problems(folder, FIFTH, {"tables/m.yml": HAG}) == []
    assert lines(composed(folder, FIFTH)) == [
        "Salt hag",
        "Medium fey, neutral evil",
        "Armor Class 17 (natural armor)",
        "Hit Points 82 (11d8 + 33)",
        "Speed 30 ft., swim 40 ft.",
        "STR DEX CON INT WIS CHA",
        "18 (+4) 12 (+1) 16 (+3) 13 (+1) 9 (−1) 14 (+2)",
        "Saving Throws Con +6, Wis +2",
        "Skills Sleight of Hand +4",
        "Challenge 5 (1,800 XP)",
        "Proficiency Bonus +3",
        "Habitat Marsh",
        "Amphibious. She breathes water.",
        "Keen Smell. She smells fear.",
        "Actions",
        "Claw. She rakes, and rakes again.",
        "Then she rests.",
        "Bite. It hurts.",
        "Rumours",
        "She was a queen.",
        "She is two hags.",
    ]


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ("cr: 1/4", "Challenge 1/4 (50 XP)"),
        ("cr: 0.125", "Challenge 1/8 (25 XP)"),
        ("cr: ½", "Challenge 1/2 (100 XP)"),
        ("cr: 0|xp: 0", "Challenge 0 (0 XP)"),
        ("cr: 17", "Proficiency Bonus +6"),
        ("hp: 2d6", "Hit Points 7 (2d6)"),
        ("hp: 9|hit_dice: 2d6", "Hit Points 9 (2d6)"),
        ("hit_dice: 3|size: Large|con: 8", "Hit Points 13 (3d10 − 3)"),
        ("stats: [1, 10, 11, 12, 30, 7]", "1 (−5) 10 (+0) 11 (+0) 12 (+1) 30 (+10) 7 (−2)"),
        ("abilities: {str: 8, cha: 20}", "8 (−1) — — — — 20 (+5)"),
        ("dexterity_save: 5|wis_save: -1", "Saving Throws Dex +5, Wis −1"),
        ("skills: Stealth +6, Perception +2 (in fog)", "Skills Stealth +6, Perception +2 (in fog)"),
        ("ac: 12|armour_class: 14", "Armour class 14"),
    ],
)
def test_values_as_people_type_them(folder, fields, line):
    assert problems(folder, FIFTH, one(fields)) == []
    assert line in lines(composed(folder, FIFTH))


@pytest.mark.parametrize(
    "field", ["str: +3", "dex: 44", "cr: 1/3", "hit_dice: lots", "ac: high", "stats: [1, 2]"]
)
def test_a_wrong_value_is_reported_at_its_line_and_still_printed(folder, field):
    [problem] = problems(folder, FIFTH, one(f"type: beast|{field}"))
    assert (problem.code, str(problem.span), bool(problem.hints)) == ("bad-statistic", "tables/m.yml:5", True)
    assert field.partition(": ")[2].strip("[]") in words(composed(folder, FIFTH))


def test_the_authors_template_wins_and_may_read_the_fields_as_it_likes(folder):
    files = {**one("str: mighty"), "templates/5e.html": "<p>{{ name }} is {{ record.str }}</p>"}
    assert problems(folder, FIFTH, files) == []
    assert words(composed(folder, FIFTH)) == "Rat is mighty"


def test_labels_follow_the_language(folder):
    tree = composed(folder, FIFTH, {"tables/m.yml": HAG}, language="de")
    assert {"Trefferpunkte 82 (11d8 + 33)", "STÄ GES KON INT WEI CHA", "Aktionen"} <= {*lines(tree)}


def test_nothing_is_worked_out_from_a_secret(folder):
    files = one('cr: ":secret[5]"|str: ":secret[18]"|dex: 12')
    assert "Challenge 5 (1,800 XP)" in lines(composed(folder, FIFTH, files))
    assert lines(composed(folder, FIFTH, audience="players"))[1:] == [
        "STR DEX CON INT WIS CHA",
        "— 12 (+1) — — — —",
    ]


def test_a_record_in_a_line_may_ask_for_hit_points_that_are_worked_out(folder, run):
    rows = "records: {m: {rows: [{name: Hag, ac: 17, hit_dice: 11d8+33, cr: 5}]}}"
    tree = composed(folder, 'A :record[Hag]{fields="hp,ac"} waits.', {"tables/m.yml": rows})
    assert lines(tree) == ["A Hag (HP 82, AC 17) waits."]
    assert run("check", folder({}), "--strict").exit_code == 0


def test_a_line(folder):
    tree = composed(folder, '::records[m]{template=line fields="name,ac,hd,special"}', {"tables/m.yml": OLD})
    assert lines(tree)[0] == "Salt ghoul: AC 6 [13], HD 1d4. Special: Its touch freezes."


@pytest.mark.parametrize("name", ["Salt ghoul", "SALT GHOUL", "salt-ghoul", "sg", "m/Salt ghoul"])
def test_a_record_in_a_line_is_indexed_and_linked_to_its_block(folder, name):
    text = f"A :record[{name}] waits.\n\n::records[m]\n\n::records[m]{{template=line}}"
    tree = composed(folder, text, {"tables/m.yml": OLD})
    assert lines(tree)[0] == "A Salt ghoul (AC 6 [13], HD 1d4, Fears Bells) waits."
    assert with_class(tree, "entry")[0].term == "Salt ghoul"
    assert with_class(tree, "record-name")[0].place == ("a.md", with_class(tree, "record")[0].attrs["id"])


def test_it_links_to_a_row_or_else_nowhere(folder):
    tree = composed(folder, ":record[sg]\n\n::records[m]", {"tables/m.yml": OLD})
    assert with_class(tree, "record-name")[0].place == ("a.md", "record-salt-ghoul")
    assert with_class(composed(folder, ":record[sg]"), "record-name")[0].place is None


def test_players_get_no_secret_record_or_field_in_prose_rows_or_rolls(folder):
    files = {"tables/m.yml": OLD, "tables/t.yml": 'rows: [":record[sg] and :record[Drowned king]"]'}
    text = ":record[sg] serves :record[Drowned king].\n\n::table[t]\n\n${t}"
    printed = words(composed(folder, text, files, audience="players"))
    assert printed.count("Salt ghoul (AC 6 [13], HD 1d4)") == 3
    assert "Bells" not in printed and "king" not in printed
    assert [each.code for each in problems(folder, text)] == ["secret-reference"]


def test_unknown_and_ambiguous_names(folder):
    files = {"tables/m.yml": OLD, "tables/n.yml": OLD, "tables/t.yml": 'rows:\n  - ":record[Nobody]"'}
    found = problems(folder, ":record[Salt goul]\n\n:record[sg]\n\n::table[t]", files)
    assert [(each.code, str(each.span)) for each in found] == [
        ("unknown-reference", "a.md:1"),
        ("ambiguous-reference", "a.md:3"),
        ("unknown-reference", "tables/t.yml:2"),
    ]
    assert found[0].hints == ('did you mean "Salt ghoul"?',)
    assert ":record[m/sg]" in found[1].hints[0]


def test_records_that_name_each_other_come_to_an_end(folder):
    files = {"tables/m.yml": 'records: {m: [{name: A, eats: ":record[B]"}, {name: B, eats: ":record[A]"}]}'}
    assert words(composed(folder, ":record[A]", files)) == "A (Eats B)"


@pytest.mark.parametrize("template", ["table", "statblock", "5e", "line"])
def test_a_picture_is_found_beside_the_yaml_or_from_the_top(folder, template):
    rows = "fields: {name: text, art: picture}\nrows:\n"
    rows += "- [Rat, r_a_t.png]\n- [Eel, art/eel.png]\n- [Bat, bat.png]"
    files = {"tables/m.yml": rows, "tables/r_a_t.png": png(), "art/eel.png": png()}
    text = f"::records[m]{{template={template}}}"
    [missing] = problems(folder, text, files)
    assert (missing.code, str(missing.span)) == ("missing-image", "tables/m.yml:5")
    pictures = [
        (node.source, node.attrs["alt"]) for node in composed(folder, text).walk() if node.tag == "img"
    ]
    assert pictures == [("tables/r_a_t.png", "Rat"), ("art/eel.png", "Eel")]


def test_a_list_of_sentences_gets_a_paragraph_each(folder):
    files = one('traits: ["**Wet.** It drips.", "It squeaks."]|haunts: [cellars and drains, ships]')
    assert lines(composed(folder, "::records[m]{template=statblock}", files)) == [
        *("Rat", "Traits", "Wet. It drips.", "It squeaks.", "Haunts. cellars and drains, ships")
    ]
