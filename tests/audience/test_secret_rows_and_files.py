"""Rows, columns and whole chapters that are secret, as each audience gets them."""

import json

import pytest
from pages.books import build, settings

import dicepress

RUMOURS = "| d3 | Rumour |{head}\n| --- | --- |{rule}\n| 1 | Wolves |{no}\n{row}\n| 3 | Rain |{no}\n"
PLAIN = {"head": "", "rule": "", "no": ""}
FLAGGED = {"head": " Secret |", "rule": " --- |", "no": " no |"}
TABLES = {
    "last cell": RUMOURS.format(row="| 2 | Killer {.secret} |", **PLAIN),
    "first cell": RUMOURS.format(row="| 2 {.secret} | Killer |", **PLAIN),
    "after the bar": RUMOURS.format(row="| 2 | Killer | {.secret}", **PLAIN),
    "no space": RUMOURS.format(row="| 2 | Killer{.secret} |", **PLAIN),
    "column": RUMOURS.format(row="| 2 | Killer | Yes |", **FLAGGED),
    "ticked": RUMOURS.format(row="| 2 | Killer | x |", **{**FLAGGED, "no": " |"}),
    "list": "Roll a d3.\n\n1. Wolves\n2. Killer {.secret}\n3. Rain\n",
}


def rolls(project, name, audience):
    return [dicepress.Roller(project, str(seed), audience).roll(name).text for seed in range(20)]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_secret_row_keeps_its_number_and_is_a_blank_for_players(folder, run, table):
    root = folder({"dicepress.yml": settings(), "content/a.md": f"# Town\n\n## Rumours\n\n{table}"})
    project = dicepress.load_project(root)
    assert dicepress.check_project(project) == []
    (found,) = json.loads(run("tables", root, "--json").stdout)
    assert [row["ranges"] for row in found["rows"]] == [[[1, 1]], [[2, 2]], [[3, 3]]]
    assert found["rows"][1].get("secret") or table == TABLES["list"]
    pairs = zip(rolls(project, "rumours", "referee"), rolls(project, "rumours", "players"), strict=True)
    assert {(told.split()[0], heard) for told, heard in pairs} == {
        ("Wolves", "Wolves"),
        ("Killer", ""),
        ("Rain", "Rain"),
    }


def test_the_players_page_has_neither_the_row_nor_the_secret_column(folder):
    text = f"## Rumours\n\n{TABLES['column']}\n## Again\n\n::table[rumours]\n\n## Sounds\n\n{TABLES['list']}"
    root = folder({"dicepress.yml": settings(columns=1), "content/a.md": text})
    assert "d3 Rumour Secret 1 Wolves no 2 Killer Yes 3 Rain no" in build(root).text
    printed = build(root, "--set", "audience=players").text
    assert printed.count("d3 Rumour 1 Wolves 3 Rain") == 2
    assert "1. Wolves 3. Rain" in printed


def test_a_column_of_secrets_is_no_column_of_flags(folder):
    table = "| d2 | Name | Secret |\n| --- | --- | --- |\n| 1 | Ada | owes money |\n| 2 | Bo | is a spy |\n"
    project = dicepress.load_project(folder({"a.md": f"## Folk\n\n{table}"}))
    assert set(rolls(project, "folk", "players")) == {"Ada – owes money", "Bo – is a spy"}


def test_a_middle_cell_is_secret_by_itself(folder):
    table = "|d2|Name|Is|Eats|\n|-|-|-|-|\n| 1 | Ada | a spy {.secret} | figs |\n| 2 | Bo | tall | rye |\n"
    project = dicepress.load_project(folder({"a.md": f"## Folk\n\n{table}"}))
    assert set(rolls(project, "folk", "players")) == {"Ada – figs", "Bo – tall – rye"}


def test_a_yaml_row_may_end_in_the_mark(folder):
    project = dicepress.load_project(
        folder({"t.yml": "tables:\n  talk:\n    - Rain\n    - Killer {.secret}\n"})
    )
    assert [(row.cells, row.secret) for row in project.tables["talk"].rows] == [
        (("Rain",), False),
        (("Killer",), True),
    ]


def site_of(root):
    built = dicepress.build(dicepress.Request(root))
    assert built.ok
    files = [file for file in built.folder.glob("site*/**/*") if file.is_file()]
    return "\n".join(file.name + file.read_bytes().decode("latin-1") for file in files).lower()


def test_a_file_whose_title_is_secret_leaves_no_trace(folder):
    files = {
        "content/1-town.md": '## The ${secret "vampire"} well\n\n:secret[[See](2-the-vampire.md)]\n',
        "content/2-the-vampire.md": "# The Vampire {.secret}\n\nHe sleeps.\n\n## His lair\n\nThe mill.\n",
        "content/3-road.md": "# Road\n\nLong.\n",
    }
    published = site_of(folder({"dicepress.yml": settings("site", kind="site"), **files}))
    assert "3-road.html" in published
    assert "vampire" not in published


@pytest.mark.parametrize("title", ["# The Mayor :secret[is a vampire]", "# A vampire {.secret}\n\n# Town"])
def test_a_file_name_that_repeats_a_secret_title_gets_a_warning(folder, title):
    project = dicepress.load_project(folder({"the-vampire.md": f"{title}\n\nOpen.\n"}))
    (problem,) = dicepress.check_project(project)
    assert (problem.code, problem.span.line) == ("secret-reference", 1)
    assert '"vampire"' in problem.message


def test_a_secret_leaves_no_gap_before_punctuation_and_no_empty_box(folder):
    text = "# Inn\n\nThe host smiles :secret[and lies], then bows.\n\n:::note\n:secret[Run.]\n:::\n\nEnd.\n"
    root = folder({"dicepress.yml": settings(audience="players"), "content/a.md": text})
    assert build(root).text == "Inn The host smiles, then bows. End."
