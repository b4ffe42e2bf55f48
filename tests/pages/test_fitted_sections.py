"""`{fit=page}`, `{fit=spread}` and `fit:` in front matter."""

import json

import pytest
from pages.books import build, prose, settings


def project(folder, text, files=None, **keys):
    keys = {"title_page": "no", "chapters": "page", **keys}
    return folder({"dicepress.yml": settings(**keys), "content/a.md": text, **(files or {})})


def pages_of(book, *words):
    return [book.find(word)[0] for word in words]


def height_of(book, word):
    _, box = book.find(word)
    return box.bottom - box.top


@pytest.mark.slow
def test_a_spread_starts_on_the_left_and_shrinks_to_its_two_pages(folder):
    text = (
        f"# Barrow\n\nBefore[^a] {prose(1)}::page\n\nSecond.\n\n## Crypt {{fit=spread}}\n\nInside {prose(17)}"
        "### Niche\n\nLast[^b].\n\n## Moor\n\nAfter[^c].\n\n[^a]: NoteA\n[^b]: NoteB\n[^c]: NoteC\n"
    )
    book = build(project(folder, text))
    assert pages_of(book, "Second", "Crypt", "Inside", "Last", "After") == [2, 5, 4, 5, 6]
    assert book.pages[2] == ""
    assert height_of(book, "Inside") < height_of(book, "Second") == pytest.approx(height_of(book, "After"))
    assert book.bookmarks() == {"Barrow": 1, "Crypt": 4, "Niche": 5, "Moor": 6}
    assert all(note in book.text for note in ("1. NoteA", "2. NoteB", "3. NoteC"))


@pytest.mark.slow
def test_a_short_spread_keeps_its_two_pages_and_the_headings_above_it(folder):
    text = "# Barrow\n\n## Levels\n\n::page\n\n### Crypt {fit=spread}\n\nInside.\n\n### Moor\n\nAfter.\n"
    book = build(project(folder, text))
    assert book.bookmarks() == {"Barrow": 2, "Levels": 2, "Crypt": 2, "Moor": 4}
    assert height_of(book, "Inside") == pytest.approx(height_of(book, "After"))


@pytest.mark.slow
def test_front_matter_fits_a_whole_file_among_chapters_that_run_on(folder):
    files = {
        "content/b.md": f"---\nFit: Page\n---\n# Crypt\n\nInside {prose(8)}# Niche\n\nLast.\n",
        "content/c.md": "# Moor\n\nAfter.\n",
    }
    book = build(project(folder, "# Barrow\n\nBefore.\n", files, chapters="run-on"))
    assert pages_of(book, "Before", "Inside", "Last", "After") == [1, 2, 2, 3]


@pytest.mark.slow
def test_a_fit_may_be_included_rolled_or_secret(folder):
    text = (
        "# Barrow\n\nBefore.\n\n::include[../crypt.md]\n\n## One\n\nFirst.\n\n::roll[lair]\n\n"
        "## Two {.secret}\n\nSecond.\n\n## Vault {.secret fit=page}\n\nHidden.\n\n## Three\n\nThird.\n"
    )
    files = {
        "crypt.md": "## Crypt {fit=page}\n\nIncluded.\n",
        "tables/lair.yml": "generators:\n  lair:\n    fields: {name: Den}\n    template: lair.md\n",
        "templates/lair.md": "## {{ name }} {fit=page}\n\nRolled.\n",
    }
    book = build(project(folder, text, files, content="[content/a.md]"))
    words = "Before", "Included", "First", "Rolled", "Second", "Hidden", "Third"
    assert pages_of(book, *words) == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.slow
def test_too_much_text_is_reported_at_the_heading(folder, run):
    root = project(
        folder, f"# Barrow\n\nBefore.\n\n## Crypt {{fit=page}}\n\n{prose(14)}", min_font_size="9pt"
    )
    result = run("build", root)
    assert result.exit_code == 1
    for words in ('[does-not-fit]: "Crypt"', "content/a.md:5", "cut about", "fit=spread", "min_font_size: "):
        assert words in result.output


@pytest.mark.slow
def test_a_sheet_and_a_site_pass_over_it(folder, run):
    root = project(folder, "# Barrow\n\nBefore.\n\n## Crypt {fit=spread}\n\nInside.\n", kind="sheet")
    assert [text.split() for text in build(root).pages] == [["Barrow", "Before.", "Crypt", "Inside."]]
    assert run("build", root, "--set", "kind=site").exit_code == 0
    assert "fit=spread" not in (root / "build/book/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "severity", "place", "words"),
    [
        ("# A\n\n## B {fit=sprad}\n", "error", "a.md:3", 'did you mean "spread"'),
        ("# A\n\n## B {fit=2}\n", "error", "a.md:3", "{fit=spread}"),
        ("# A\n\n## B {fit: spread}\n", "warning", "a.md:3", "{fit=spread}"),
        ("# A\n\n## B {fti=page}\n", "warning", "a.md:3", "{fit=page}"),
        ("# A {fit=spread}\n\n## B {fit=page}\n", "warning", "a.md:3", "inside a section"),
        ("---\nfit: page\n---\n## B {fit=page}\n", "warning", "a.md:4", "front matter"),
        ("# A {fit=page}\n\n::include[../b.md]\n", "warning", "b.md:1", "inside a section"),
        ("# A\n\nText. {fit=page}\n", "warning", "a.md:3", "only a heading"),
        ("# A\n\n:::note{fit=page}\nText.\n:::\n", "warning", "a.md:3", "only a heading"),
        ("# A\n\n> ## B {fit=page}\n", "warning", "a.md:3", "inside a box"),
        ("---\ntitle: Coats\nfit: loose\n---\nText.\n", "warning", "a.md:3", "neither page nor spread"),
    ],
)
def test_check_explains_a_wrong_fit(folder, run, text, severity, place, words):
    root = project(folder, text, {"b.md": "## B {fit=page}\n"}, content="[content/a.md]")
    problems = json.loads(run("check", root, "--format", "json").stdout)
    (problem,) = (each for each in problems if each["code"] == "bad-fit")
    assert problem["severity"] == severity
    assert f"{problem['file']}:{problem['line']}".endswith(place)
    assert words in " ".join([problem["message"], *problem["hints"]])
