"""What is fitted to its paper: sheets, mini-zines and cards."""

import re

import pytest
from pages.books import build, prose, settings

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("paragraphs", "pages"), [(4, 1), (24, 1), (30, 2)])
def test_any_markdown_fills_its_sheet(folder, paragraphs, pages):
    root = folder({"notes.md": f"# Notes\n\n{prose(paragraphs)}Finis"})
    book = build(root / "notes.md", "--set", "kind=sheet", "--set", f"pages={pages}", out=root / "build")
    assert len(book.pages) == book.find("Finis")[0] == pages
    assert max(word.bottom for word in book.words[-1]) > 842 * 0.9


def test_too_much_text_says_how_much_to_cut_and_holds_up_nothing_else(folder, run):
    both = settings("sheet", kind="sheet", paper="a6") + "  book: {kind: book}\n"
    root = folder({"dicepress.yml": both, "content/a.md": prose(20)})
    result = run("build", root)
    assert result.exit_code == 1
    assert "does-not-fit" in result.output
    assert "6.5 pt" in result.output
    assert sorted(path.name for path in (root / "build").glob("*.pdf")) == ["book.pdf"]
    cut = int(re.search(r"cut about (\d+)%", result.output)[1])
    folder({"content/a.md": prose(int(20 * (1 - cut / 100)))})
    assert len(build(root, name="sheet").pages) == 1


def test_a_sheet_has_fields_to_fill_in(folder):
    text = "Name: :field[Name]\n\n:field[Notes]{lines=3}\n\n:checkbox[Wound]{count=2}\n"
    book = build(folder({"dicepress.yml": settings(kind="sheet"), "content/a.md": text}))
    fields = {str(field.T): field for field in book.pdf.Root.AcroForm.Fields}
    assert {name: str(field.FT) for name, field in fields.items()} == {
        "Name": "/Tx",
        "Notes": "/Tx",
        "Wound 1": "/Btn",
        "Wound 2": "/Btn",
    }
    assert float(fields["Name"].Rect[0]) >= book.find("Name")[1].right


def test_a_mini_zine_has_eight_pages(folder):
    book = build(
        folder({"dicepress.yml": settings(kind="zine", fold="mini-zine"), "content/a.md": prose(12)})
    )
    assert len(book.pages) == 8
    assert all(book.pages)


def test_page_breaks_that_overfill_a_mini_zine_are_named_as_the_cause(folder, run):
    keys = settings(kind="zine", fold="mini-zine")
    result = run(
        "build", folder({"dicepress.yml": keys, "content/a.md": "\n\n::page\n\n".join("abcdefghij")})
    )
    assert 'take out 2 of its "::page" lines' in result.output
    assert "fold: booklet" in result.output


def test_a_sheet_with_nothing_on_it_says_so(folder):
    root = folder(
        {"dicepress.yml": settings(kind="sheet", audience="players"), "content/a.md": ":secret[All]"}
    )
    assert "warning[nothing-to-print]" in build(root, warnings=True).messages


def deck(count, notes="Bites."):
    rows = "".join(f"      - {{name: Beast{n}x, notes: {notes}}}\n" for n in range(count))
    return "records:\n  beasts:\n    fields: {name: text, notes: text}\n    rows:\n" + rows


@pytest.mark.parametrize(("card", "to_a_sheet"), [("poker", 9), ("tarot", 4)])
def test_the_back_of_each_card_is_behind_its_face(folder, card, to_a_sheet):
    keys = {
        "kind": "cards",
        "records": "[beasts]",
        "card": card,
        "template": "f.html",
        "back_template": "b.html",
    }
    files = {
        "templates/f.html": '<p style="text-align: center">F{{ name }}</p>',
        "templates/b.html": '<p style="text-align: center">B{{ name }}</p>',
    }
    book = build(folder({"dicepress.yml": settings(**keys), "tables/b.yml": deck(11), **files}))
    assert len(book.pages) == 2 * -(-11 // to_a_sheet)
    for number in range(11):
        (page, face), (back_page, back) = book.find(f"FBeast{number}x"), book.find(f"BBeast{number}x")
        assert back_page == page + 1
        assert (face.left + face.right + back.left + back.right) / 2 == pytest.approx(595.3, abs=0.5)
        assert face.top == pytest.approx(back.top, abs=2)


def test_a_card_that_cannot_hold_its_text_is_named(folder, run):
    keys = settings(kind="cards", records="[beasts]")
    result = run(
        "build", folder({"dicepress.yml": keys, "tables/b.yml": deck(1, prose(1, words=600).strip())})
    )
    assert result.exit_code == 1
    assert "does-not-fit" in result.output
    assert "tables/b.yml:5" in result.output


def test_a_crowded_sheet_gives_up_white_space_before_it_gives_up(folder):
    text = "# T\n\n" + "".join(f"## Rule {n}\n\n{prose(1, n, 72)}" for n in range(33))
    book = build(folder({"dicepress.yml": settings(kind="sheet"), "content/a.md": text}))
    assert len(book.pages) == 1
    assert "32" in book.text
