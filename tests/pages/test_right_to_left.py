"""Hebrew and Arabic, alone and mixed with English. Places are read from the glyphs, from left to right."""

import ctypes
import re
from importlib.resources import files

import pypdfium2
import pytest
from click.testing import CliRunner
from pages.books import build, pipe_table, settings
from press import judges

from dicepress.cli.main import cli
from dicepress.model.writing_direction import first_direction, language_direction

FONTS = {
    "templates/fonts/hebrew.ttf": (files("fontpkg_heebo") / "files/Heebo[wght].ttf").read_bytes(),
    "templates/fonts/arabic.ttf": (
        files("fontpkg_noto_sans_arabic") / "files/NotoSansArabic[wdth,wght].ttf"
    ).read_bytes(),
    "templates/style.css": ".flow > p, .flow > p + p { text-indent: 0 !important }",
}
MIDDLE = 210


def book_of(folder, text, **keys):
    project = {"dicepress.yml": settings(**{"title_page": "no", **keys}), "content/a.md": text, **FONTS}
    return build(folder(project))


def lines_of(book, page=0):
    """Each line's characters as they stand from left to right, without spaces, and the x of each."""
    text, lines = pypdfium2.PdfDocument(book.data)[page].get_textpage(), {}
    x, y = ctypes.c_double(), ctypes.c_double()
    for at in range(text.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))
        if not character.isspace():
            pypdfium2.raw.FPDFText_GetCharOrigin(text, at, x, y)
            lines.setdefault(round(y.value), []).append((x.value, character))
    ordered = [sorted(lines[y]) for y in sorted(lines, reverse=True)]
    return {"".join(character for _, character in line): [x for x, _ in line] for line in ordered}


def seen(*words):
    """The words as a right-to-left line shows them: the first at the right, and Hebrew turned round."""
    return "".join(word[::-1] if re.search("[א-ת]", word) else word for word in reversed(words))


@pytest.mark.slow
def test_a_hebrew_book_runs_from_the_right_with_its_dice_whole(folder):
    text = "# ביצה\n\nסופר 2d6 **מטבעות זהב** או 1d6+2 עם −1 עד 2–12 של Old *Tom* היום.\n\n2d6 דגים\n\n"
    text += "1. אחת\n\n> ציטוט\n\n" + pipe_table(["שם", "סוג"], [["חרב", "Sword."]]) + "Plain English.\n"
    lines = lines_of(book_of(folder, text, language="he"))
    first = seen(
        *["סופר", "2d6", "מטבעות", "זהב", "או", "1d6+2", "עם", "−1", "עד", "2–12", "של", "OldTom", "היום."]
    )
    edge = lines[first][-1]
    assert edge > 350
    assert lines[seen("2d6", "דגים")][-1] == pytest.approx(edge, abs=2)
    assert edge - 12 < lines[seen("1", ".", "אחת")][-1] < edge + 2
    assert edge - 20 < lines[seen("ציטוט")][-1] < edge - 5
    assert seen("חרב", "Sword.") in lines
    assert lines["PlainEnglish."][0] < 60


@pytest.mark.slow
def test_an_english_book_sets_hebrew_paragraphs_and_phrases_from_the_right(folder):
    text = "# Marsh\n\nHe says אחת **שתיים** שלוש twice.\n\n2d6 דגים!\n\n- One\n- שתיים\n- Three\n"
    lines = lines_of(book_of(folder, text))
    assert lines["Hesays" + seen("אחת", "שתיים", "שלוש") + "twice."][0] < 60
    assert lines[seen("2d6", "דגים", "!")][0] > MIDDLE
    assert lines[seen("•", "שתיים")][0] > MIDDLE


@pytest.mark.slow
def test_a_closing_bracket_faces_right_at_the_left_of_its_words(folder):
    book = book_of(folder, "# ביצה\n\nאב (גד)", language="he")
    word = min((word for word in book.words[0] if re.search("[גד()]", word.text)), key=lambda word: word.left)
    grey = judges.picture(book.data, dpi=360).min(axis=2)
    ink = grey[
        round(word.top * 5) : round(word.bottom * 5), round(word.left * 5) - 5 : round(word.left * 5) + 15
    ]
    starts = [row.argmax() for row in ink < 128 if row.any()]
    assert starts[len(starts) // 2] < min(starts[0], starts[-1]) - 3


@pytest.mark.slow
def test_arabic_letters_join_even_across_a_change_of_style(folder):
    text = "# ن\n\nبالكتاب\n\nب<span>الكتاب</span>\n\nب\u200cالكتاب\n\nيعدّ 2d6 قطعة نقدية"
    book = book_of(folder, text, language="ar")
    words = [word for word in book.words[0] if set(word.text) <= set("بالكت")]
    rows = sorted({round(word.bottom) for word in words})
    joined, in_two_boxes, apart = (min(w.left for w in words if abs(w.bottom - row) < 3) for row in rows[:3])
    assert in_two_boxes == pytest.approx(joined, abs=2)
    assert apart < in_two_boxes - 2
    assert "2d6" in book.text


@pytest.mark.slow
def test_the_contents_of_a_hebrew_book_are_centred_with_their_numbers_at_the_left(folder):
    book = book_of(folder, "# ביצה\n\nאב\n\n## נהר\n\nגד\n", language="he", title_page="yes")
    page = book.pages_with("Contents")[0] - 1
    (xs,) = [xs for line, xs in lines_of(book, page).items() if re.fullmatch(r"\d+" + seen("ביצה"), line)]
    assert (xs[0] + xs[-1]) / 2 == pytest.approx(MIDDLE, abs=12)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "body", "marked"), [("yi", "rtl", "ltr"), ("en", "ltr", "rtl")])
def test_the_site_has_the_books_direction_and_marks_the_exceptions(folder, language, body, marked):
    project = f"title: T\nlanguage: {language}\npublications:\n  site: {{}}\n"
    root = folder({"dicepress.yml": project, "content/a.md": "# T\n\n2d6 דגים\n\nSome fish.\n"})
    assert CliRunner().invoke(cli, ["build", str(root)]).exit_code == 0
    page = (root / "build/site/index.html").read_text("utf-8")
    assert f'<body dir="{body}"' in page
    assert re.findall(r'<p dir="(\w+)"', page) == [marked]


def test_directions():
    assert [first_direction(text) for text in ("2d6 דגים", "d6 fish דג", "12")] == ["rtl", "ltr", None]
    assert [language_direction(tag) for tag in ("he", "ar-EG", "az-Arab", "ku-Latn", "en")] == [
        *["rtl"] * 3,
        *["ltr"] * 2,
    ]
