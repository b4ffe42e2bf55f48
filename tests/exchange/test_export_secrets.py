"""Every spelling of a secret, in every place that an export reads, in every format."""

import csv
import json
import re
import shutil

import pytest

pytestmark = pytest.mark.slow

SPELLINGS = {
    "mark": ":secret[WOLF]",
    "class": "[WOLF]{.secret}",
    "bare": "[WOLF]{secret}",
    "code": "`WOLF`{.secret}",
    "html": '<u class="secret">WOLF</u>',
    "bold": "**WOLF**{.secret}",
    "within bold": "**a :secret[WOLF] b**",
    "nested": ":secret[a :secret[WOLF] b]",
    "mistyped": ":secert[WOLF]",
    "modifier": '${secret "WOLF"}',
    "misplaced modifier": '${"WOLF" secret}',
    "quoted": '${"a :secret[WOLF ${d6}]"}',
}
BLOCKS = {
    "box": "\n\n:::secret\nWOLF\n:::\n",
    "callout": "\n\n> [!secret]\n> WOLF\n",
    "admonition": "\n\n!!! secret\n    WOLF\n",
    "section": "\n\n## Plot {.secret}\n\nWOLF\n",
}
SECTION = re.compile(
    r'<section class="secret" id="(secret-[A-Za-z0-9]{16})"><p>(.*?)</p></section>', re.DOTALL
)
MARKUP = re.compile(r":secret\[|\{\.?secret\}|&lt;|\$\{|:::|!!!|\[!")


def table(**keys):
    return {"tables/t.yml": json.dumps({"rows": ["moss", "fern"], **keys})}


def records(note="text", row=None, **keys):
    rows = [{"name": "moss", "note": "soft"}, {"name": "fern", "note": "WOLF", **(row or {})}]
    return {"tables/t.yml": json.dumps({"fields": {"name": "text", "note": note}, "rows": rows, **keys})}


def markdown(row):
    return {"t.md": f"{{#t}}\n| d2 | Plant |\n|-|-|\n| 1 | moss |\n| 2 | {row} |\n"}


def rolling(row, **more):
    """An open table with this row, beside a secret table and an open one."""
    tables = {
        "t": {"rows": ["moss", row]},
        "plot": {"title": "WOLF", "secret": True, "rows": ["WOLF one", "WOLF two"]},
        "sky": {"rows": ["rain", "sun"]},
    }
    return {"tables/t.yml": json.dumps({"tables": tables, **more})}


PLACES = {
    "cell": lambda text: table(rows=["moss", text]),
    "Markdown cell": markdown,
    "title": lambda text: table(title=text),
    "description": lambda text: table(description=text),
    "column name": lambda text: table(columns=["Plant", text], apart=True, rows=[["moss", "a"], ["b", "c"]]),
    "record field": lambda text: records(row={"note": text}),
    "list item": lambda text: records("list", {"note": ["tall", text]}),
    "field label": lambda text: records({"type": "text", "label": text}, {"note": "tall"}),
}
CASES = {
    **{
        f"{spelling} in a {place}": make(f"Oak {typed}")
        for spelling, typed in SPELLINGS.items()
        for place, make in PLACES.items()
    },
    **{
        f"{spelling} in a {place}": PLACES[place](f"Oak{typed}")
        for spelling, typed in BLOCKS.items()
        for place in ("cell", "description", "record field")
    },
    "row ending": table(rows=["moss", "WOLF {.secret}"]),
    "Markdown row ending": markdown("WOLF {.secret}"),
    "title ending": table(title="WOLF {.secret}", apart=True, rows=[["moss", "a"], ["b", "c"]]),
    "secret row": table(rows=["moss", {"text": "WOLF", "secret": True}]),
    "secret row under a Secret column": table(
        columns=["Plant", "Secret"],
        rows=[["moss", "It is old"], ["WOLF", "It bites {.secret}"]],
    ),
    "secret row on a second die": table(
        dice="d2",
        second_dice="d2",
        rows={"1": "moss", "2": {"1": "a", "2": {"text": "WOLF", "secret": True}}},
    ),
    "secret field": records("secret text"),
    "secret record": records(row={"secret": True}),
    "unclosed slot": table(rows=["moss", 'Oak ${"WOLF" secret']),
    "secret slot of a generator": rolling('${secret one of pup, "WOLF"}', generators={"pup": {"text": "x"}}),
    "secret generator": rolling("${pup}", generators={"pup": {"title": "WOLF", "secret": True, "text": "x"}}),
    "title of a rolled table": {
        "tables/t.yml": json.dumps(
            {
                "tables": {
                    "t": ["moss", "${u}", "a ${u}"],
                    "u": {"title": "Oak :secret[WOLF]", "rows": ["x", "y"]},
                }
            }
        )
    },
}
SECRET_TABLES = {
    "secret table": table(title="WOLF", description="WOLF", secret=True, rows=["WOLF a", "WOLF b"]),
    "secret columns": table(title="WOLF", secret=True, apart=True, rows=[["WOLF", "WOLF"]] * 2),
    "secret records": records(title="WOLF", secret=True),
    "rolled": rolling("${plot}"),
    "rolled among words": rolling("Oak, ${a plot}"),
    "described": rolling("${2 different plot}"),
    "printed only in a secret": {**table(rows=["WOLF", "WOLF"]), "a.md": "# A\n\n::table[t]{.secret}\n"},
    "printed in a mistyped secret": {**table(rows=["WOLF", "WOLF"]), "a.md": "# A\n\n::table[t]{secret}\n"},
}
EVERY_CASE = pytest.mark.parametrize("case", [*CASES, *SECRET_TABLES])
FILES = CASES | SECRET_TABLES


@pytest.fixture
def export(run, tmp_path):
    def export(root, format, name="out"):
        result = run("export", root, "--to", format, "--out", tmp_path / name, "--keep-going")
        assert result.exit_code == 0, result.stderr
        return tmp_path / name, result.stdout

    return export


def documents(out):
    return {path.stem: json.loads(path.read_text("utf-8")) for path in sorted(out.glob("*.json"))}


def foundry_texts(out):
    """The names, and the HTML."""
    shown = [each for document in documents(out).values() for each in (document, *document["results"])]
    return "\n".join(each["name"] for each in shown), "\n".join(each["description"] for each in shown)


def assert_secret_in_foundry(out):
    names, html = foundry_texts(out)
    assert "WOLF" not in names + SECTION.sub("", html)
    assert "WOLF" in html
    assert "<section" not in SECTION.sub(r"\2", html)
    ids = [id for id, _ in SECTION.findall(html)]
    assert len(set(ids)) == len(ids)
    assert not MARKUP.search(names + SECTION.sub("", html))


@EVERY_CASE
def test_foundry_has_secrets_only_in_secret_blocks_even_after_a_round_trip(
    case, folder, export, run, tmp_path
):
    out, _ = export(folder(FILES[case]), "foundry")
    assert_secret_in_foundry(out)
    assert run("import", out, "--into", tmp_path / "back").exit_code == 0
    again, _ = export(tmp_path / "back", "foundry", "again")
    if re.search("generator|unclosed|misplaced", case):  # Such a slot comes back as typed, within a secret.
        assert "WOLF" not in SECTION.sub("", "".join(foundry_texts(again)))
        return
    ids = re.compile(r"(?:RollTable\.|secret-)\w{16}")  # They follow from the project's title.
    assert [ids.sub("", text) for text in foundry_texts(again)] == [
        ids.sub("", t) for t in foundry_texts(out)
    ]


@EVERY_CASE
def test_a_table_edited_in_foundry_keeps_its_secrets(case, folder, export, run, tmp_path):
    out, _ = export(folder(FILES[case]), "foundry")
    for name, document in documents(out).items():
        (out / f"{name}.json").write_text(json.dumps(document | {"flags": {}}))
    assert run("import", out, "--into", tmp_path / "back").exit_code == 0
    assert_secret_in_foundry(export(tmp_path / "back", "foundry", "again")[0])


@pytest.mark.parametrize("case", CASES)
def test_roll20_hides_the_table_and_leaves_its_secrets_out(case, folder, export):
    out, printed = export(folder(CASES[case]), "roll20")
    blocks = (out / "roll20.txt").read_text("utf-8").split("\n\n")
    script = "\n".join(block for block in blocks if not block.startswith("!import-table --plot "))
    assert "!import-table --t --hide" in script
    assert "moss" in script
    assert "WOLF" not in script
    assert not MARKUP.search(script.replace("<%%91%%>", "[").replace("<%%93%%>", "]"))
    if not re.search("title|description|column name", case):  # Roll20 has no place for those.
        assert "Secrets are left out" in printed


@pytest.mark.parametrize("case", SECRET_TABLES)
def test_roll20_keeps_a_secret_table_hidden_and_rolls_it_from_no_other(case, folder, export):
    out, printed = export(folder(SECRET_TABLES[case]), "roll20")
    script = (out / "roll20.txt").read_text("utf-8")
    assert set(re.findall(r"--(\S+) --show", script)) <= {"sky"}
    assert "WOLF" in script
    assert "%%>plot<" not in script
    assert "unless you whisper" in printed


@EVERY_CASE
def test_csv_is_still_secret_when_it_is_read_back(case, folder, export, tmp_path):
    out, _ = export(folder(FILES[case]), "csv")
    written = "".join(path.read_text("utf-8") for path in out.glob("*.csv"))
    shutil.copytree(out, tmp_path / "back" / "tables")
    names, html = foundry_texts(export(tmp_path / "back", "foundry", "again")[0])
    assert "WOLF" not in names + SECTION.sub("", html)
    if not re.search("title|description|label|secret generator", case):  # A sheet has no place for those.
        assert "WOLF" in written


@EVERY_CASE
def test_json_keeps_each_secret_as_typed_or_flagged(case, folder, export):
    out, _ = export(folder(FILES[case]), "json")
    items = [item for found in documents(out).values() for item in found]
    assert "WOLF" in json.dumps(items) or case == "secret generator"
    for item in items:
        secret_fields = {field["name"] for field in item.get("fields", []) if field["secret"]}
        for row in item["rows"]:
            assert "WOLF" not in row.get("players_text", row.get("text", ""))
            if not (item.get("secret") or row.get("secret")):
                values = row.get("cells") or [
                    row["values"][key] for key in row["values"].keys() - secret_fields
                ]
                assert all(re.search("secret|secert", str(value)) for value in values if "WOLF" in str(value))


def test_foundry_keeps_the_open_words_open(folder, export):
    rows = [
        ["An oak door :secret[with *${1d4}* needles]", "shut"],
        [":secret[A pit]", "deep"],
        ["A well", ":secret[A way down]"],
        ['${one of "a cup :secret[of ${d4} poisons]", "a jug"}', ""],
    ]
    out, _ = export(folder(table(title="Doors :secret[and traps]", rows=rows)), "foundry")
    names, html = foundry_texts(out)
    assert names.strip() == "Doors"
    assert SECTION.sub(r"{\2}", html).splitlines() == [
        "{<strong>Doors and traps</strong>}",
        "An oak door {with <em>[[1d4]]</em> needles} – shut",
        "{A pit}deep",
        "A well{A way down}",
        "a cup or a jug{a cup of d4 poisons or a jug}",
    ]


def test_foundry_draws_only_secret_tables_from_a_secret(folder, export):
    out, printed = export(folder(rolling("Oak ${plot} ${secret sky} :secret[${sky}]")), "foundry")
    found = documents(out)
    links = [(each["name"], each["documentUuid"]) for each in found["t"]["results"] if each["name"]]
    assert links == [("Secret table 1", f"RollTable.{found['plot']['_id']}")]
    assert foundry_texts(out)[1].count(f"@UUID[RollTable.{found['sky']['_id']}]{{Sky}}") == 2
    assert "An open table that a secret rolls is only linked" in printed
    assert 'plot is "Secret table 1"' in printed


def test_roll20_closes_up_the_gaps_and_keeps_the_odds(folder, export):
    rows = ["A door :secret[with a trap], shut", {"text": "A pit", "secret": True, "weight": 3}]
    files = {**table(rows=rows), "tables/u.yml": "rows: ['${t}', b]", "tables/v.yml": "rows: [a, b]"}
    lines = (export(folder(files), "roll20")[0] / "roll20.txt").read_text("utf-8").splitlines()
    assert lines[:3] == [
        "!import-table --t --hide",
        "!import-table-item --t --A door, shut --1 --",
        "!import-table-item --t --Secret --3 --",
    ]
    assert {"!import-table --u --hide", "!import-table --v --show"} <= set(lines)


def test_csv_marks_only_what_is_secret(folder, export):
    files = {
        **CASES["secret row"],
        "tables/u.yml": "rows: [a]",
        "tables/v.yml": records("secret text")["tables/t.yml"],
    }
    out, _ = export(folder(files), "csv")
    read = {
        path.stem: list(csv.reader(path.read_text("utf-8-sig").splitlines())) for path in out.glob("*.csv")
    }
    assert [line[-1] for line in read["t"]] == ["Secret", "no", "yes"]
    assert read["u"][0] == ["d1", "Result", "Weight", "Chance"]
    assert read["v"][0] == ["name", "note: secret text"]


@pytest.mark.parametrize("format", ["foundry", "roll20", "csv", "json"])
def test_a_mistyped_secret_stops_an_export(format, folder, run, tmp_path):
    result = run("export", folder(CASES["mistyped in a cell"]), "--to", format, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert not (tmp_path / "out").exists()
