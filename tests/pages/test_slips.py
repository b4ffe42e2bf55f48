"""What is printed when an author's files are a little wrong, or hold something in an unusual place."""

import pytest
from pages.books import build, settings

from dicepress.book.book import Book
from dicepress.check import check_project
from dicepress.read.project import load_project

pytestmark = pytest.mark.slow


def composed(folder, files, **keys):
    """All that is composed, attributes and titles included, and the codes of the problems."""
    project = load_project(folder({"dicepress.yml": settings(**keys), **files}))
    book = Book(project, project.publications["book"])
    return repr((book.publication, book.chapters, book.pictures)), [
        problem.code for problem in check_project(project)
    ]


TITLES = {
    "content/a.md": """---
title: Inn :secret[Hush1]
---
[Up](#x "Tip :secret[Hush2]")

## X

::table[talk]

::odds[talk]

::table[outer]
""",
    "tables/t.yml": """
        tables:
          talk: {title: "Talk :secret[Hush3]", rows: [rain, snow]}
          outer: {rows: ["${talk}", none]}
          loot: {secret: true, title: Hush4, rows: [a, b]}
        """,
    "templates/s.html": "{{content}}{% for t in tables.values() %}{{t.title}}{% endfor %}{{ tables.loot }}",
}


@pytest.mark.parametrize("keys", [{}, {"kind": "sheet", "template": "s.html", "content": "[content/a.md]"}])
def test_secrets_in_titles_are_for_the_referee(folder, keys):
    players, _ = composed(folder, TITLES, audience="players", **keys)
    assert "Talk" in players
    assert "Hush" not in players
    referee, _ = composed(folder, TITLES, **keys)
    assert "Hush2" in referee
    assert "Hush3" in referee
    assert ":secret[" not in referee


@pytest.mark.parametrize(
    "slip",
    [
        ":::secrets\nHush\n:::",
        ":::secert\nHush\n:::",
        "a :secret[Hush",
        "a :secret [Hush]",
        "a :secrets[Hush]",
        "::secret[Hush]",
        "::secret\nHush\n:::",
    ],
)
def test_a_mistyped_secret_is_an_error_and_stays_hidden(folder, slip):
    files = {"content/a.md": f"# A\n\n{slip}\n\nOpen.\n"}
    players, codes = composed(folder, files, audience="players")
    assert len(codes) == 1
    assert "Open" in players
    assert "Hush" not in players
    assert "Hush" in composed(folder, files)[0]


@pytest.mark.parametrize("options", ["", "{template=statblock}"])
def test_a_value_of_the_wrong_type_prints_as_typed(folder, options):
    records = "records: {foes: {fields: {name: text, level: integer}, rows: [{name: Wolf, level: high}]}}"
    printed, codes = composed(folder, {"content/a.md": f"::records[foes]{options}", "tables/t.yml": records})
    assert codes == ["field-type"]
    assert "high" in printed


@pytest.mark.parametrize(
    "front",
    [
        "secrets: true\n---",
        "secret:true\n---",
        "secret = yes\n---",
        "title: A\n  secret: true\n---",
        "secret: true",
    ],
)
def test_a_file_with_mistyped_front_matter_stays_hidden(folder, front):
    printed, codes = composed(folder, {"content/a.md": f"---\n{front}\n\n# A\n\nHush\n"}, audience="players")
    assert {"unknown-key", "yaml-syntax"} & {*codes}
    assert "Hush" not in printed


@pytest.mark.parametrize(
    ("directive", "yaml"),
    [
        ("table", "tables: {t: {secrets: true, rows: [Hush, Hush]}}"),
        ("table", "tables: {t: {secret: tru, rows: [Hush, Hush]}}"),
        ("table", "tables: {t: {rows: [{text: Hush, secert: true}, open]}}"),
        ("records", "records: {t: {secret: y3s, rows: [{name: Hush}]}}"),
        ("records", "records: {t: {fields: {name: text, m: {secrit: true}}, rows: [{name: A, m: Hush}]}}"),
        ("records", "records: {t: {fields: {name: text}, rows: [{name: Hush, secrets: true}]}}"),
        ("roll", "generators: {t: {secrets: true, text: Hush}}"),
    ],
)
def test_a_mistyped_secret_key_stays_hidden(folder, directive, yaml):
    files = {"content/a.md": f"::{directive}[t]", "tables/t.yml": yaml}
    printed, codes = composed(folder, files, audience="players")
    assert {"unknown-key", "bad-value"} & {*codes}
    assert "Hush" not in printed
    assert "Hush" in composed(folder, files)[0]


def test_signs_and_stars_in_numbers_survive(folder):
    table = "dice: 1d6-4\nrows:\n  -3--2: low\n  -1-2: high\n"
    printed, codes = composed(folder, {"content/a.md": "2*3*4 feet\n\n::table[t]", "tables/t.yml": table})
    assert codes == []
    assert "−3 – −2" in printed
    assert "2*3*4 feet" in printed


@pytest.mark.parametrize(
    ("text", "keys", "code"),
    [
        ("::odds[100d1000]", {}, "too-large"),
        (":odds[100d1000 > 5]", {}, "too-large"),
        ("::records[foes]{template=statblok}", {}, "missing-template"),
        ("::records[foes]{template=broken}", {}, "bad-template"),
        ("::records[foes]", {"kind": "sheet", "template": "broken.html"}, "bad-template"),
        ("::records[foes]", {"kind": "cards", "records": "[foes]", "template": "nope"}, "missing-template"),
    ],
)
def test_check_finds_what_would_stop_the_build(folder, text, keys, code):
    files = {
        "dicepress.yml": settings(**keys),
        "content/a.md": text,
        "tables/t.yml": "records: {foes: [{name: Wolf}]}",
        "templates/broken.html": "{% for x in %}",
    }
    problems = check_project(load_project(folder(files)))
    assert [problem.code for problem in problems if problem.severity == "error"] == [code]


@pytest.mark.parametrize("slip", ["::table(t)", "::table t", "::table: t", "::table[t", "::table[t] below"])
def test_a_mistyped_directive_is_reported(folder, slip):
    printed, codes = composed(folder, {"content/a.md": f"Words.\n\n{slip}\n"})
    assert codes == ["bad-directive"]
    assert slip in printed


def test_editions_may_be_typed_without_brackets(folder):
    root = folder({"dicepress.yml": "publications:\n  b:\n    editions: screen, home\n"})
    assert load_project(root).publications["b"].editions == ("screen", "home")


def test_tables_with_no_markdown_make_a_book(folder):
    tables = """
        tables:
          omen: {rows: [ravens, ash]}
        records:
          foes: [{name: Wolf, level: 2}]
        generators:
          meeting: {text: "A wolf waits"}
        """
    root = folder({"wilds.yml": tables})
    text = build(root / "wilds.yml", out=root / "build").text
    assert all(word in text for word in ("Wilds", "ravens", "ash", "Wolf", "A wolf waits"))


def test_prose_names_the_same_person_as_the_roll_on_any_page(folder):
    inn = "generators:\n  inn:\n    fields: {age: '${d99999}', keeper: Bo}\n    text: A${age} K${keeper}\n"
    files = {
        "dicepress.yml": settings() + "pins:\n  inn.keeper: Orsola\n",
        "tables/inn.yml": inn,
        "content/a.md": "# One\n\n::roll[inn]\n",
        "content/b.md": "# Two\n\nA${inn.age} K${inn.keeper}\n\n${inn}\n",
    }
    words = build(folder(files)).text.split()
    first, again, another = (word for word in words if word[0] == "A")
    assert first == again != another
    assert words.count("KOrsola") == 2


def test_an_obsidian_header_prints_as_its_dice(folder):
    book = build(
        folder({"a.md": "# A\n\n| dice: 1d2 | Side |\n|---|---|\n| 1 | Heads |\n| 2 | Tails |\n^coin\n"})
    )
    assert book.text.startswith("A 1d2")
    assert "dice" not in book.text


def test_an_id_spelt_with_spaces_means_the_same_to_check_and_to_the_book(folder):
    files = {"a.md": "# A\n\n::table[Hit dice]\n", "tables/hit-dice.yml": "rows: [sturdy, frail]\n"}
    book = build(folder(files))
    assert "sturdy" in book.text
    assert "unused-table" not in book.messages
