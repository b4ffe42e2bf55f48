"""The build reads its own pages, and reports what is wrong at the author's line."""

import re

import pytest
from pages.books import build, letters, prose, settings
from press import judges

from dicepress.read.project import load_project

pytestmark = pytest.mark.slow

TEXT = "# Title\n\nFine words.\n\n:::note\nBoxed words go here, enough to wrap to a second line.\n:::\n"


@pytest.mark.parametrize(
    ("css", "code"),
    [
        (".note p { margin-left: 300pt; width: 300pt }", "outside-page"),
        (".note p { line-height: 0.1; width: 100pt }", "overprinted"),
        (".note p { visibility: hidden }", "lost-text"),
    ],
)
def test_spoiled_text_is_reported_at_its_line(folder, css, code):
    root = folder({"dicepress.yml": settings(), "content/a.md": TEXT, "templates/style.css": css})
    assert re.search(rf"\[{code}\].*\n +content/a.md:6", build(root, warnings=True).messages)


def test_a_character_that_no_font_has_is_reported_with_its_place(folder):
    book = build(folder({"a.md": "# T\n\nFine → ★.\n\nA \U00013000 here.\n"}), warnings=True)
    assert re.findall(r"missing-glyph.*U\+(\w+).*\n +(a.md:\d)", book.messages) == [("13000", "a.md:5")]


def test_a_slip_in_a_style_sheet_is_reported_at_its_line(folder):
    files = {
        "dicepress.yml": settings(),
        "content/a.md": TEXT,
        "templates/style.css": "p {\n  colour: red\n}\n",
    }
    assert "templates/style.css:2" in build(folder(files), warnings=True).messages


def test_a_damaged_picture_is_reported(folder):
    book = build(folder({"a.md": "# T\n\n![Map](m.png)\n", "m.png": b"not a picture"}), warnings=True)
    assert re.search(r"missing-image.*m\.png.*\n +a.md:3", book.messages)


def test_layout_that_hangs_is_stopped_and_the_chapter_named(folder, run, monkeypatch):
    root = folder({"a.md": "# Endless Stair\n\n" + prose(100)})
    monkeypatch.setenv("DICEPRESS_LAYOUT_SECONDS", "0.001")
    result = run("build", root, "--only", "book", "--set", "title_page=no", "--jobs", 1)
    assert result.exit_code == 1
    assert re.search(r"layout-hung.*Endless Stair", result.output)
    monkeypatch.delenv("DICEPRESS_LAYOUT_SECONDS")
    assert build(root).pages


@pytest.mark.parametrize(
    ("name", "options"),
    [("mausritter", ["paper=a5"]), ("cairn/second-edition", ["paper=letter", "columns=2"])],
)
def test_real_books_lose_no_word(corpus, tmp_path, name, options):
    sets = [word for option in options for word in ("--set", option)]
    book = build(corpus / name, "--keep-going", *sets, out=tmp_path, warnings=True)
    assert not re.search("lost-text|outside-page|overprinted|bad-style", book.messages)
    assert stranded_headings(book) == []
    printed = letters(" ".join(page for page in raw_pages(book)))
    project = load_project(corpus / name)
    words = {
        word
        for document in project.documents.values()
        for node in document.tree.walk()
        for child in node.children
        if isinstance(child, str)
        for word in child.split()
    }
    assert len(words) > 3000
    assert [word for word in words if letters(word) not in printed] == []


def stranded_headings(book):
    """Bookmarks with no more than their own words below them in their column."""
    numbers = {page.obj.objgen: number for number, page in enumerate(book.pdf.pages)}
    stranded, pending = [], [below for item in book.pdf.open_outline().root for below in item.children]
    while pending:
        pending += (item := pending.pop()).children
        page, _, _, y, _ = item.destination
        top, words = float(page.MediaBox[3] - y), book.words[numbers[page.objgen]]
        own = [
            word for word in words if 0 < word.top - top < 30 and letters(word.text) in letters(item.title)
        ]
        left = min((word.left for word in own if letters(word.text)), default=0)
        below = [word for word in words if word.top > top and left - 20 < word.left < left + 220]
        if (
            own
            and top > 200
            and len(letters("".join(word.text for word in below))) <= len(letters(item.title))
            and not item.children
        ):
            stranded.append((numbers[page.objgen] + 1, item.title))
    return stranded


def raw_pages(book):
    """In the order of drawing, which keeps the halves of a hyphenated word together."""
    return judges.tool("pdftotext", "-raw", "{}", "-", data=book.data).decode().split("\f")
