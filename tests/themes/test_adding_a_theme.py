"""A theme is one folder, and one line in one list."""

import pytest
from pages.books import Book, prose

from dicepress import themes
from dicepress.read.schemas import schemas

FOLDER = {
    "theme.toml": """
        [colours]
        accent = "#004400"
        tint = "#eeffee"
        [fonts]
        body = "Inter"
        heading = "Vollkorn"
        table = "Inter"
        [medium]
        outer = 40
        """,
    "print.css": "h1 { text-transform: uppercase }",
    "site.css": ".md-typeset h1 { letter-spacing: .37em }",
}


@pytest.fixture
def moss(tmp_path, monkeypatch):
    (folder := tmp_path / "moss").mkdir()
    for name, text in FOLDER.items():
        (folder / name).write_text(text)
    monkeypatch.setattr(themes, "THEMES", [*themes.THEMES, folder])


def test_a_book_and_a_site_take_a_new_theme(moss, folder, run):
    settings = "title: T\ntheme: moss\npublications:\n  book: {title_page: no}\n  site: {}\n"
    root = folder({"dicepress.yml": settings, "content/a.md": "# Bogs\n\n" + prose(2)})
    result = run("build", root)
    assert result.exit_code == 0, result.output
    book = Book((root / "build/book.pdf").read_bytes())
    fonts = {str(font.BaseFont) for font in book.pdf.pages[0].Resources.Font.values()}
    assert "BOGS" in book.text
    assert any("Inter" in font for font in fonts) and any("Vollkorn" in font for font in fonts)
    assert 100 < max(word.right for word in book.words[0]) / 72 * 25.4 <= 148 - 40 + 0.5
    css = (root / "build/site/assets/dicepress.css").read_text()
    assert all(part in css for part in ('--body-font:"Inter"', "--accent-light:#004400", ".37em"))


def test_messages_and_the_schema_name_a_new_theme(moss, folder, run):
    result = run("check", folder({"dicepress.yml": "theme: mosss\n", "content/a.md": "# A\n"}))
    assert (
        "classic, zine, plain, panel, tome, grim, orbit or moss" in result.output
        and '"moss"' in result.output
    )
    assert schemas()["dicepress.schema.json"]["properties"]["theme"]["examples"][-1] == "moss"
