import json
import re
from fractions import Fraction

import pytest
import yaml

from dicepress.check import check_project
from dicepress.dice import odds
from dicepress.exchange.foundry.formulas import from_foundry
from dicepress.exchange.foundry.text import to_markdown
from dicepress.read.project import load_project


def text(low, high, words, **more):
    return {"type": 0, "text": words, "range": [low, high], "weight": 1, **more}


def table(name, formula, *results, **more):
    return {"name": name, "formula": formula, "results": list(results), **more}


@pytest.fixture
def bring(folder, run, tmp_path):
    """Imports documents, and gives the command's result and the new project."""

    def bring(files, *flags):
        source = folder(
            {name: it if isinstance(it, str | bytes) else json.dumps(it) for name, it in files.items()}
        )
        result = run(
            "import",
            source / next(iter(files)) if len(files) == 1 else source,
            "--into",
            tmp_path / "in",
            *flags,
        )
        return result, load_project(tmp_path / "in") if result.exit_code == 0 else None

    return bring


def rows(project, id):
    return [(row.label, *row.cells) for row in project.tables[id].rows]


GULLS = "a" * 16
NESTED = {
    "before 10": {"type": 1, "text": "Old name", "collection": "RollTable", "resultId": GULLS},
    "10": {"type": 1, "text": "Old name", "documentCollection": "RollTable", "documentId": GULLS},
    "12": {"type": "pack", "text": "Old name", "documentCollection": "sea.tables", "documentId": GULLS},
    "13": {
        "type": "document",
        "name": "Old name",
        "documentUuid": f"Compendium.sea.tables.RollTable.{GULLS}",
    },
    "by name": {"type": 1, "text": "Sea Birds", "documentCollection": "RollTable", "documentId": "b" * 16},
    "by name in a pack": {
        "type": 2,
        "text": "Sea Birds",
        "collection": "sea.rolltables",
        "resultId": "b" * 16,
    },
    "by the id that it was exported from": {
        "type": 1,
        "text": "Old",
        "collection": "RollTable",
        "resultId": "c",
    },
}


@pytest.mark.parametrize("link", NESTED.values(), ids=NESTED)
def test_nested_tables_of_every_version_roll(bring, run, link):
    _, project = bring(
        {
            "shore.yml": yaml.safe_dump(table("Shore", "1d2", {**link, "range": [1, 2]})),
            "birds/gulls.json": table(
                "Sea Birds",
                "1",
                text(1, 1, "[[1d1+2]] gulls"),
                _id=GULLS,
                flags={"core": {"sourceId": "RollTable.c"}},
            ),
        }
    )
    assert check_project(project) == []
    assert json.loads(run("roll", "shore", "-p", project.root, "--json").stdout)[0]["text"] == "3 gulls"


def test_a_table_imported_later_links_to_one_imported_before(bring):
    bring({"gulls.json": table("Sea Birds", "1", text(1, 1, "gulls"))})
    _, project = bring({"shore.json": table("Shore", "1", {**NESTED["by name"], "range": [1, 1]})})
    assert rows(project, "shore") == [("1", "${sea-birds}")]


def test_a_missing_nested_table_is_listed(bring):
    result, project = bring({"shore.json": table("Shore", "1", {**NESTED["13"], "range": [1, 1]})})
    assert rows(project, "shore") == [("1", "Old name")]
    assert "Nested tables that were not imported" in result.stdout
    assert "shore.json:1: Old name" in (project.root / "import-notes/shore.txt").read_text()


def test_an_item_is_not_taken_for_a_table_of_its_name_and_keeps_its_count(bring):
    flags = {"better-rolltables": {"brt-result-formula": {"formula": "1d4"}}}
    item = text(1, 1, "Eel", type=2, collection="sea.vegetables", resultId="x", flags=flags)
    _, project = bring({"a.json": [table("Net", "1", item), table("Eel", "1", text(1, 1, "big"))]})
    assert rows(project, "net") == [("1", "${1d4} × Eel")]


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ('<p>A chest</p><section class="secret"><p>It bites.</p></section>', "A chest<br>:secret[It bites.]"),
        ('<section class="secret">a] b</section>', r":secret[a\] b]"),
        ("<dl><dt>Eel</dt><dd><b><i>big</b></i></dd></dl><style>p {}</style>", "Eel<br>***big***"),
        ("@Damage[(2d6 + 1)[fire]], @Check[will|dc:20|basic]", "${(2d6+1)} fire, DC 20 basic Will"),
        ("@Template[type:cone|distance:15] [[/check skill=ath dc=9]]", "15-foot cone DC 9 Athletics"),
        ("%%eel%% :die[2]", r"\%%eel\%% \:die[2]"),
    ],
)
def test_secrets_odd_html_and_the_links_of_game_systems(html, markdown):
    assert to_markdown(html, lambda *_: None, lambda *_: None) == markdown


@pytest.mark.parametrize(
    ("formula", "results"),
    [
        ("ceil(1d6 / 2)", [1, 1, 2, 2, 3, 3]),
        ("round((1d4+1)/3)", [1, 1, 1, 2]),
        ("{1d2, 1d2}kh", [1, 2, 2, 2]),
        ("min(1d2, 1d2)", [1, 1, 1, 2]),
        ("2dc", [0, 1, 1, 2]),
        ("1d4rr1", [2, 3, 4]),
    ],
)
def test_functions_pools_coins_and_rerolls_keep_their_odds(formula, results):
    assert dict(odds(from_foundry(formula))) == {
        result: Fraction(results.count(result), len(results)) for result in results
    }


def test_overlaps_are_meant_and_keep_their_order(bring):
    _, project = bring(
        {"a.json": table("Net", "1d4", text(1, 4, "You haul up"), text(3, 4, "a boot"), text(3, 4, "No"))}
    )
    assert rows(project, "net") == [("1-4", "You haul up"), ("3-4", "a boot"), ("3-4", "No")]
    assert project.tables["net"].allow_overlaps
    assert check_project(project) == []


def test_real_faults_are_left_for_check(bring):
    _, project = bring(
        {"a.json": table("Net", "1d4", text(1, 2, "weed"), text(4, 4, "eel"), text(5, 5, "pearl"))}
    )
    assert {problem.code for problem in check_project(project)} == {"table-gap", "table-unreachable"}


def test_with_no_formula_the_weights_decide(bring):
    _, project = bring({"a.json": table("Net", "", text(1, 1, "weed", weight=3), text(1, 1, "eel"))})
    assert [row.ranges for row in project.tables["net"].rows] == [((1, 3),), ((4, 4),)]


def test_a_pack_is_a_log_of_changes(bring):
    lines = [
        table("Net", "1", text(1, 1, "old"), _id="n"),
        table("Gone", "1", text(1, 1, "x"), _id="g"),
        {"$$indexCreated": {"fieldName": "name"}},
        table("Net", "1", text(1, 1, "new"), _id="n"),
        {"$$deleted": True, "_id": "g"},
    ]
    _, project = bring({"tables.db": "\r\n".join(map(json.dumps, lines)).encode("utf-16")})
    assert list(project.tables) == ["net"]
    assert rows(project, "net") == [("1", "new")]


def test_awkward_names_and_rows_survive(bring):
    words = [
        "No",
        "010",
        "Trap: a pit",
        "Room #3",
        "*not* [a](link) ${1d6}",
        "<b>Bold</b> &amp; <name>",
        "- 5",
        "null",
    ]
    results = [text(number, number, word) for number, word in enumerate(words, -3)]
    _, project = bring({"a.json": [table(name, "1d8-4", *results) for name in ("d20", "../d20", "Гавань")]})
    assert set(project.tables) == {"table-d20", "table-d20-2", "гавань"}
    assert check_project(project) == []
    assert [cells for _, cells in rows(project, "гавань")] == [
        *words[:4], r"\*not\* \[a](link) \${1d6}", r"**Bold** & \<name>", "- 5", "null",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("html", "markdown"),
    [
        ("[[1d6 + 6]] rats", "${1d6+6} rats"),
        ("[[/r 2d4[fire]#Burns]]", "${2d4}"),
        ("[[/r 1d4 * 10]]{1d4 × 10} feet", "${1d4*10} feet"),
        ("[[/gmr 1d2]]{a coin}", "a coin (${1d2})"),
        ("[[/damage 2d6 + 1 type=cold]] damage", "${2d6+1} cold damage"),
        ("[[/save ability=con dc=12 format=long]]", "DC 12 Constitution saving throw"),
        ("a @UUID[Actor.abcdefgh12345678]{Kelpie} is &amp;Reference[prone]", "a Kelpie is prone"),
        ("<p>One <em>two </em>three</p>\n<p>Four</p>", "One *two* three<br>Four"),
        ("[[1d20 + @prof]]", "1d20 + @prof"),
    ],
)
def test_html_and_enrichers(html, markdown):
    assert to_markdown(html, lambda *_: None, lambda *_: None) == markdown


@pytest.mark.parametrize(
    ("formula", "dice"),
    [("d100", "1d100"), ("1d66", "1d066"), ("(1d6*10) + 1d6", "d66"), ("1d6x", "1d6!"), ("4d6d1", "4d6dl1"),
     ("floor(1d6/2)", "(1d6/2)"), ("5d10cs>7", None), ("1d6x5", None)],
)  # fmt: skip
def test_formulas(formula, dice):
    assert from_foundry(formula) == dice


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"name": "Net",\n"results": [', "a.json:2"),
        ('{"name": "Kelpie", "type": "npc"}', "no Foundry roll table"),
        (json.dumps(table("Net", "1d4", {"text": "eel", "range": ["one", 2]})), "two whole numbers"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=["cut short", "an actor", "bad range", "deep"],
)
def test_bad_files_are_explained_and_write_nothing(bring, tmp_path, content, message):
    result, _ = bring({"a.json": content})
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "in").exists()


def test_nothing_is_overwritten_unasked(bring, tmp_path):
    files = {"a.json": table("Net", "1", text(1, 1, "eel"))}
    bring(files)
    edited = tmp_path / "in/tables/net.yml"
    edited.write_text(edited.read_text().replace("eel", "my own eel"))
    result, _ = bring(files)
    assert result.exit_code == 2
    assert "--force" in result.stderr
    assert "my own eel" in edited.read_text()
    _, project = bring(files, "--force")
    assert rows(project, "net") == [("1", "eel")]


@pytest.mark.parametrize(
    ("name", "faults"),
    [
        ("foundry-legacy", []),
        ("foundry-dnd5e", []),
        ("foundry-exports-v11", [("table-unreachable", "supplier-name.yml")]),
    ],
)
def test_the_corpus(corpus, run, tmp_path, name, faults):
    assert run("import", corpus / name, "--into", tmp_path).exit_code == 0
    project = load_project(tmp_path)
    assert len(project.tables) == sum(path.suffix in (".json", ".yml") for path in (corpus / name).rglob("*"))
    assert [(problem.code, problem.span.file.split("/")[-1]) for problem in check_project(project)] == faults
    cells = [cell for each in project.tables.values() for row in each.rows for cell in row.cells]
    assert [
        cell for cell in cells if re.search(r"\[\[|@\w+\\?\[|Reference\\?\[|<(?!br>)/?\w|&\w+;", cell)
    ] == []
