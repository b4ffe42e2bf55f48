"""The column for margin notes, and what it leaves for the text."""

import json

import pytest
from pages.books import build, png, prose, settings

import dicepress
from dicepress.book.book import Book
from dicepress.model.paper import MM
from dicepress.pdf.typesetter import jobs_of

NOTE = ":::margin\nAside.\n:::\n\n"


def chapter_job(folder, text, **keys):
    files = {"dicepress.yml": settings(**keys), "content/a.md": f"# A\n\n{text}", "content/map.png": png()}
    project = dicepress.load_project(folder(files))
    assert dicepress.check_project(project) == []
    return jobs_of(Book(project, project.publications["book"]))[0]


def classes_of(node, tag):
    own = [node[1].get("class", "")] if node[0] == tag else []
    return own + [name for child in node[2:] if isinstance(child, list) for name in classes_of(child, tag)]


@pytest.mark.parametrize(
    ("text", "keys", "width", "measure", "columns"),
    [
        ("Text.", {}, 0, 114, 1),
        (NOTE, {}, 28, 83, 1),
        (NOTE, {"style": "{side_column: 0}"}, 0, 114, 1),
        ("Text.", {"style": "{side_column: 2cm}"}, 20, 91, 1),
        (NOTE, {"paper": "a4"}, 40, 120, 1),
        (NOTE, {"paper": "a4", "style": "{side_column: 25mm}"}, 25, 142, 2),
        (NOTE, {"columns": 3}, 0, 116, 3),
        (NOTE, {"kind": "sheet", "style": "{side_column: 25mm}"}, 0, 188, 1),
    ],
)
def test_the_side_column_comes_out_of_the_text_block(folder, text, keys, width, measure, columns):
    job = chapter_job(folder, text, **keys)
    assert (round(job.side_column / MM), round(job.measure / MM), job.columns) == (width, measure, columns)


def test_a_secret_note_is_still_a_margin_note(folder):
    job = chapter_job(folder, ":::margin{.secret}\nAside.\n:::\n")
    assert "box margin secret" in classes_of(json.loads(job.tree), "div")
    assert job.side_column


def test_a_facing_picture_keeps_its_class(folder):
    job = chapter_job(folder, "![A map](map.png){.facing}\n")
    assert classes_of(json.loads(job.tree), "figure") == ["facing"]


@pytest.mark.parametrize(
    ("width", "words"), [("90mm", "at most 77mm"), ("3mm", "from 10mm to 100mm"), ("wide", "such as 30mm")]
)
def test_a_width_that_cannot_be_used_is_an_error(folder, run, width, words):
    root = folder({"dicepress.yml": settings(style=f"{{side_column: {width}}}"), "content/a.md": NOTE})
    result = run("build", root)
    assert result.exit_code == 1
    assert all(each in result.output for each in ("error[bad-value]", "dicepress.yml:5", words))


@pytest.mark.slow
@pytest.mark.parametrize(("css", "inner", "outer"), [("", 18, 14), ("@page { margin: 22mm }", 22, 22)])
def test_text_keeps_out_of_the_side_column_and_the_page_number_stays_at_the_edge(folder, css, inner, outer):
    files = {
        "dicepress.yml": settings(title_page="no", chapters="page", style="{side_column: 30mm}"),
        "content/a.md": f"# A\n\n{NOTE}{prose(6)}",
        "content/b.md": f"# B\n\n{prose(6)}",
        "templates/style.css": css,
    }
    book = build(folder(files))
    assert len(book.pages) == 4
    for number, words in enumerate(book.words, 1):
        text = [word for word in words if word.text.islower()]
        left, right = min(word.left for word in text) / MM, 148 - max(word.right for word in text) / MM
        assert (left, right)[:: 1 if number % 2 else -1] == pytest.approx((inner, outer + 35), abs=1.2)
        folio = next(word for word in words if word.text == str(number))
        assert (148 - folio.right / MM if number % 2 else folio.left / MM) == pytest.approx(outer, abs=1)
