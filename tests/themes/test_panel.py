"""The `panel` theme is dense but legible, and its narrow margins and solid fills give way where they must."""

import pypdfium2
import pytest
from pages.books import build, pipe_table, prose, settings

pytestmark = pytest.mark.slow

A5_WIDTH = 419.5
TEXT = (
    f"# Roads\n\n{prose(6)}## Tolls\n\n"
    + pipe_table(["Gate", "Toll"], [["North", "4p"], ["South", "12p"], ["Ferry", "120p"]])
    + f":::sidebar{{title=Tollmen}}\nGreedy.\n:::\n\n{prose(3, 1)}"
)


def project(folder, text=TEXT, **keys):
    return folder({"dicepress.yml": settings(theme="panel", paper="a5", **keys), "content/a.md": text})


def smallest_type(book):
    pages = pypdfium2.PdfDocument(book.data)
    texts = (text for page in pages for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
    return min(text.get_font_size() * abs(text.get_matrix().a) for text in texts)


def test_a_table_just_too_wide_for_a_column_keeps_its_type(folder):
    tables = (pipe_table(["One", "Two"], [["n" * 16, "n" * letters]] * 2) for letters in range(16, 28))
    text = "# Widths\n\n" + "Next.\n\n".join(tables)
    assert smallest_type(build(project(folder, text, title_page="no"))) >= 8


def test_a5_has_two_columns_and_no_type_under_eight_points(folder):
    book = build(project(folder, title_page="no"))
    assert smallest_type(book) >= 8
    middle = (min(word.left for word in book.words[0]) + max(word.right for word in book.words[0])) / 2
    assert not [word.text for word in book.words[0] if word.left < middle < word.right]
    assert sum(word.left > A5_WIDTH / 2 for word in book.words[0]) > 200


def test_the_home_edition_has_no_solid_panels(folder):
    def inked(name):
        book = build(project(folder, title_page="no", editions="[screen, home]"), name=name)
        page = pypdfium2.PdfDocument(book.data)[0].render(grayscale=True).to_pil().convert("L")
        rows = page.resize((1, page.height)).tobytes()
        return sum(grey < 128 for grey in rows)

    assert inked("book") > 20
    assert inked("book-home") < 6


def test_a_printers_edition_keeps_half_an_inch_from_the_trim(folder):
    root = project(folder, TEXT + "::page\n\nMore.\n\n" * 30, title_page="yes", editions="[lulu]")
    book = build(root, name="book-lulu", warnings=True)
    for page, words in zip(book.pdf.pages, book.words, strict=True):
        left, bottom, right, top = map(float, page.TrimBox)
        assert all(left + 35.5 < word.left and word.right < right - 35.5 for word in words)
        assert all(bottom + 36 < (word.top + word.bottom) / 2 < top - 36 for word in words)


def test_contents_and_index_entries_are_not_indented_as_paragraphs(folder):
    names = ["Alpha", "Amber", "Anvil"]
    text = "".join(f"# {name}\n\n:index[{name}ite] {prose(12)}" for name in names)
    book = build(project(folder, text, title_page="yes", contents=1))
    contents = next(words for words in book.words if words and words[0].text == "Contents")
    lefts = [word.left for word in contents if word.text in names]
    assert lefts == pytest.approx([lefts[0]] * 3, abs=0.5)
    page, entry = book.find("Alphaite,")
    letter = next(word for word in book.words[page - 1] if word.text == "A")
    assert entry.left == pytest.approx(letter.left, abs=0.5)
