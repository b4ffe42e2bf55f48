"""A secret mistyped in YAML, a sheet or the settings is kept from players, and reported at its line."""

import re
from typing import NamedTuple

import pytest

from dicepress.check import check_project
from dicepress.read.project import load_project


class Case(NamedTuple):
    """`Hush` must not reach players, and `Open` must. `<` ends the line that is to be reported."""

    text: str
    severity: str = "error"
    suffix: str = "yml"


def warned(text, suffix="yml"):
    """Format 1 lets this file build, so the report may be no more than a warning."""
    return Case(text, "warning", suffix)


ROWS = "rows:\n  - Hush one\n  - Hush two\n"
ROW = "rows:\n  - Open\n  - text: Hush\n"
TWO = "tables:\n  T:\n    rows: [Hush]\n{}\n  T-b:\n    rows: [{}]\n"
FIELDS = "fields:\n  name: text\n{}\nrows:\n  - {{name: Open, motive: Hush}}\n"
RECORDS = "records:\n  T:\n{}    rows:\n      - name: Open\n      - name: Hush\n"
GENERATOR = "generators:\n  T:\n    fields:\n"
HEXES = "generators:\n  T:\n    kind: hexmap\n    map:\n      columns: 3\n      rows: 3\n      places:\n"
LAIR = HEXES + "        lair:\n          count: 1\n          text: Hush\n"
SHEET = "d4,Rumour,{}\n1,Open,{}\n2,Open,{}\n3,Open,{}\n4,Hush,{}<\n"
PEOPLE = "Name,Job,{}\nOpen,miller,{}\nOpen too,smith,{}\nHush,spy,{}<\n"

CASES = {
    "table-over-indented": Case(ROWS + "    secret: true<\n"),
    "table-beside-dashes": Case(ROWS + "  secret: true<\n"),
    "table-bad-value": Case("secret: ture<\n" + ROWS),
    "table-no-value": warned("secret:<\n" + ROWS),
    "table-misspelt": Case("secert: true<\n" + ROWS),
    "table-synonym": Case("gm_only: true<\n" + ROWS),
    "table-twice": Case("secret: false\nSecret: true<\n" + ROWS),
    "table-no-space": Case("secret:true<\n" + ROWS),
    "table-in-title": warned("title: Plot\n  secret:true<\n" + ROWS),
    "table-in-block": warned("description: >\n  A plot.\n  secret: true<\n" + ROWS),
    "table-as-item": Case(ROWS + "  - secret: true<\n"),
    "table-as-misspelt-item": warned(ROWS + "  - secert: true<\n"),
    "table-as-capital-item": warned(ROWS + "  - Secret: True<\n"),
    "table-as-tight-item": warned(ROWS + "  - secret:true<\n"),
    "table-as-numbered-row": Case("rows:\n  1: Hush\n  2: Hush\n  secret: true<\n"),
    "table-of-second-die": Case(
        "second_dice: d2\nrows:\n  1:\n    1: Hush\n    2: Hush\n    secret: true<\n"
    ),
    "table-as-an-id": Case(TWO.format("  secret: true<", "Hush")),
    "table-at-the-top": Case("tables:\n  T:\n    rows: [Hush]\nsecret: true<\n"),
    "table-unreadable-at-the-top": Case("secret: maybe<\ntables:\n  T:\n    rows: [Hush]\n"),
    "table-syntax-elsewhere": Case('rows:\n  - "Hush one<\n  - text: Hush\n    secret: true\n'),
    "row-swallowed": warned(ROWS + "    secret:true<\n"),
    "row-no-colon": warned(ROWS + "    secret true<\n"),
    "row-word-alone": warned(ROWS + "    secret<\n"),
    "row-semicolon": warned(ROWS + "    secret; true<\n"),
    "row-under-indented": Case("rows:\n  1:\n    text: Hush\n  secret: maybe<\n"),
    "row-equals": warned(ROWS + "    secret = yes<\n"),
    "row-same-line": warned(ROWS + "  - Hush, secret: true<\n"),
    "row-in-braces": warned(ROWS + "  - Hush {secret: true}<\n"),
    "row-in-block": warned("rows:\n  - text: |\n      Hush\n      secret: true<\n"),
    "row-bad-value": Case(ROW + "    secret: ture<\n"),
    "row-misspelt": Case(ROW + "    Secrte: true<\n"),
    "row-twice": Case(ROW + "    secret: no\n    secret: yes<\n"),
    "row-misspelt-beside-false": Case(ROW + "    secret: no\n    secert: yes<\n"),
    "row-tight-in-braces": Case("rows:\n  - Hush\n  - {text: Hush, secret:true}<\n"),
    "row-as-column": warned("rows:\n  - {who: Hush, job: a, secert: true}<\n  - {who: Open, job: b}\n"),
    "row-declared-column": warned("columns: [Who, Secret]\nrows:\n  - [Open, no]\n  - [Hush, yes]<\n"),
    "records-bad-value": Case("records:\n  T:\n    secret: maybe<\n    rows: [{name: Hush}]\n"),
    "records-as-item": Case("fields: [name]\nrows:\n  - name: Hush\n  - secret: true<\n"),
    "records-as-inferred-item": warned(
        "records:\n  T:\n    rows:\n      - name: Hush\n      - secret: true<\n"
    ),
    "records-as-field": Case("fields:\n  name: text\n  secret: true<\nrows:\n  - name: Hush\n"),
    "records-fields-misspelt": Case(
        "records:\n  T:\n    feilds:<\n      motive: secret text\n    rows: [{name: A, motive: Hush}]\n"
    ),
    "record-bad-value": warned(RECORDS.format("") + "        secret: ture<\n"),
    "record-capital": warned(RECORDS.format("") + "        secret: Yes<\n"),
    "record-misspelt": warned(RECORDS.format("") + "        secert: true<\n"),
    "record-declared-misspelt": Case(RECORDS.format("    fields: [name]\n") + "        secert: true<\n"),
    "record-boolean-unreadable": Case(
        RECORDS.format("    fields: {name: text, secret: optional boolean}\n") + "        secret: maybe<\n"
    ),
    "field-misspelt-type": Case(FIELDS.format("  motive: optional secert text<")),
    "field-comma": Case(FIELDS.format("  motive: secret, text<")),
    "field-bad-value": Case(FIELDS.format("  motive: {secret: ture}<")),
    "field-twice": Case(FIELDS.format("  motive: text\n  motive: secret text<").replace("Open", "A")),
    "generator-misspelt": Case("generators:\n  T:\n    text: Hush\n    secrets: true<\n"),
    "generator-in-text": warned("generators:\n  T:\n    text: |\n      Hush\n      secret: true<\n"),
    "generator-as-an-id": warned("generators:\n  T:\n    text: Hush\n  secret: true<\n"),
    "generator-as-field": warned(GENERATOR + "      motive:\n        text: Hush\n      secret: true<\n"),
    "generator-in-group": warned(GENERATOR + "      plot:\n        who: Hush\n        secret: true<\n"),
    "generator-as-parameter": warned(
        "generators:\n  T:\n    text: Hush\n    parameters:\n      secret: true<\n"
    ),
    "generator-field-misspelt": Case(GENERATOR + "      a: Open\n      b: {text: Hush, secert: true}<\n"),
    "generator-field-bad-value": Case(GENERATOR + "      a: Open\n      b: {text: Hush, secret: tru}<\n"),
    "map-entry-misspelt": Case(LAIR + "          secert: true<\n"),
    "map-entry-no-value": warned(LAIR + "          secret:<\n"),
    "map-entry-as-entry": Case(LAIR + "        secret: true<\n"),
    "map-entry-as-setting": Case(LAIR + "      secret: true<\n"),
    "sheet-unreadable": Case(SHEET.format("Secret", "no", "no", "no", "maybe"), suffix="csv"),
    "sheet-only-unreadable": warned(SHEET.format("Secret", "", "", "", "GM only"), "csv"),
    "sheet-misspelt": warned(SHEET.format("Secert", "no", "no", "no", "yes"), "csv"),
    "sheet-aside": warned(SHEET.format("Secret? (y/n)", "n", "n", "n", "y"), "csv"),
    "sheet-records-unreadable": Case(PEOPLE.format("Secret", "no", "no", "maybe"), suffix="csv"),
    "sheet-records-misspelt": warned(PEOPLE.format("Secrets", "", "", "x"), "csv"),
    "sheet-misspelt-type": warned("Motive: secert text,Name<\nHush,Ada\nHush,Bo\n", "csv"),
}
SPARSE = ["Open a", "Open b", "Open c", "Open d", "Open e", "Open f"]
SOUND = {
    "sentence.yml": "rows:\n  - 'Secret: a door'\n  - Her secret: true love\n  - Is it a secret: yes\n",
    "comment.yml": "# secret: true\nrows:\n  - Open  # secret: true\n  - text: Open\n    secret: false\n",
    "doors.yml": "columns: [Room, Secret door]\nrows:\n  - [Hall, yes]\n  - [Crypt, no]\n",
    "anchor.yml": "x-gm: &gm\n  secret: true\ntables:\n  a:\n    rows: [Open]\n",
    "field.yml": "generators:\n  a:\n    fields:\n      secret: owes money\n",
    "group.yml": "generators:\n  secret:\n    fields:\n      secret:\n\n        who: Secret 1\n",
    "switch.yml": "generators:\n  a:\n    parameters:\n      secret: true\n"
    "    fields:\n      b: {text: Open, if: secret}\n",
    "sect.yml": "records:\n  a:\n    rows:\n      - {name: A, sect: yes, secure: true}\n",
    "declared.yml": "fields: {name: text, secret: optional text}\nrows: [{name: A, secret: Spy}, B]\n",
    "results.csv": "d3,Who,Secret\n1,Ada,Owes the miller money\n2,Bo,Is a spy\n3,Cy,\n",
}


def files_of(name):
    case = CASES[name]
    text = re.sub(r"\bT\b", name, case.text).replace("<\n", "\n")
    return {
        f"tables/{name}.{case.suffix}": text.replace("Hush", f"Hush-{name}").replace("Open", f"Open-{name}")
    }


@pytest.mark.parametrize("name", CASES)
def test_it_is_reported_at_its_line_with_a_fix(problems, name):
    case = CASES[name]
    line = case.text.partition("<\n")[0].count("\n") + 1
    found = [problem for problem in problems(files_of(name)) if problem.code != "secret-reference"]
    # A record is reported at its first line, and a key that lacks a dash at the line that needs mending.
    near = [problem for problem in found if line - 1 <= problem.span.line <= line and problem.hints]
    assert case.severity in {problem.severity for problem in near}
    assert case.severity == "error" or {problem.severity for problem in found} == {"warning"}


@pytest.mark.parametrize("name", CASES)
def test_players_cannot_roll_it(run, folder, name):
    root = folder(files_of(name))
    players = run("roll", name, "-p", root, "--audience", "players", "-n", 40, "--seed", 1, "--json")
    assert "Hush" not in players.stdout
    if CASES[name].severity == "warning":
        assert players.exit_code == 0
        assert "Hush" in run("roll", name, "-p", root, "-n", 40, "--seed", 1, "--json").stdout


def test_a_site_that_keeps_going_shows_only_what_is_open(run, folder):
    files = {path: text for name in CASES for path, text in files_of(name).items()}
    root = folder({**files, "dicepress.yml": "publications:\n  site: {kind: site}\n"})
    project = load_project(root)
    directives = {"table": project.tables, "records": project.records, "roll": project.generators}
    page = "\n\n".join(f"::{directive}[{id}]" for directive, ids in directives.items() for id in ids)
    folder({"content/all.md": f"# All\n\n{page}\n"})
    run("build", root, "--keep-going")
    site = b"".join(path.read_bytes() for path in (root / "build/site").rglob("*") if path.is_file())
    assert set(re.findall(rb"Hush-([a-z-]+)", site)) == set()
    assert set(re.findall(rb"Open-([a-z-]+)", site)) == {
        name.encode() for name, case in CASES.items() if "Open" in case.text
    }


def test_a_misplaced_secret_leaves_the_next_table_open(load):
    project = load({"t.yml": TWO.format("    description: a\n      secret:true", "Open")})
    assert {id: table.secret for id, table in project.tables.items()} == {"T": True, "T-b": False}


@pytest.mark.parametrize("comma", [",", ""])
def test_a_secret_column_is_found_with_few_rows_marked(table, comma):
    read = table(
        "Rumour,Secret\n" + "".join(f"{row}{comma}\n" for row in SPARSE) + "Hush,yes\n", "tables/t.csv"
    )
    assert [(*row.cells, row.secret) for row in read.rows] == [
        *((row, False) for row in SPARSE),
        ("Hush", True),
    ]


@pytest.mark.parametrize("name", SOUND)
def test_other_uses_of_the_word_stay_open(load, name):
    project = load({f"tables/{name}": SOUND[name]})
    (item,) = project.rollables()
    assert check_project(project) == []
    assert not any(each.secret for each in (item, *getattr(item, "rows", ())))


BOOK = "publications:\n  gm: {audience: referee}\n  handout:\n    kind: book\n"
SITE = "publications:\n  gm: {audience: referee}\n  handout:\n    kind: site\n"


@pytest.mark.parametrize(
    ("settings", "audience", "severity"),
    [
        (BOOK + "    audience: player\n", "players", "error"),
        (BOOK + "    audience: public\n", None, "error"),
        (BOOK + "    audiance: players\n", None, "error"),
        (BOOK + "    for: players\n", None, "error"),
        (BOOK + "    audience:players\n", None, "error"),
        (BOOK + "    audience: referee\n    audience: players\n", None, "error"),
        (BOOK + "    style:\n      audience: players\n", None, "error"),
        (BOOK + "    secrets: false\n", None, "error"),
        (BOOK + "  audience: players\n", None, "error"),
        (BOOK + "    credits: >\n      Ada\n      audience: players\n", "players", "warning"),
        (BOOK + "    variables:\n      audience: players\n", "players", "warning"),
        (SITE + "    audience: plyaers\n", "players", "error"),
        (SITE + "    audience: everyone\n", "players", "error"),
        (SITE + "    audience: refere\n", "players", "error"),
        (SITE + "    audience: referee\n    audience: players\n", "players", "error"),
        (SITE + "    secret: true\n", None, "error"),
    ],
)
def test_a_publication_whose_audience_is_in_doubt(load, settings, audience, severity):
    project = load({"dicepress.yml": settings, "content/a.md": "# A"})
    handout = project.publications.get("handout")
    assert (handout and handout.audience) == audience
    assert [(p.severity, p.span.line, bool(p.hints)) for p in project.problems] == [
        (severity, settings.count("\n"), True)
    ]
    assert "gm" not in project.publications or project.publications["gm"].audience == "referee"


@pytest.mark.parametrize("audience", ["player", ""])
def test_a_site_with_a_mistyped_audience_has_no_secret(run, folder, audience):
    settings = f"publications:\n  site:\n    audience: {audience}\n"
    root = folder({"dicepress.yml": settings, "content/a.md": "# A\n\nOpen-word :secret[Hush]"})
    run("build", root, "--keep-going")
    page = (root / "build/site/index.html").read_text("utf-8")
    assert "Open-word" in page
    assert "Hush" not in page


def test_a_lone_file_takes_a_misspelt_audience(folder):
    root = folder({"dicepress.yml": "audience: player\n", "a.md": "# A"})
    assert load_project(root / "a.md").publications["book"].audience == "players"
