"""Symbols, characters that no font has, and colour fonts."""

import re

import numpy
import pypdfium2
import pytest
from pages.books import build, settings
from themes.colour_fonts import FORMATS, colour_font

SYMBOLS = "⚔☠⚀⚁⚂⚃⚄⚅★♥♠♦♣☐☑✓✗→◆●♔♕♖♗♘♙♚♛♜♝♞♟🎲💀🗡"


def sheet(folder, text, files=None, **keys):
    return folder({"dicepress.yml": settings(title_page="no", **keys), "content/a.md": text, **(files or {})})


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["classic", "orbit"])
def test_game_symbols_print_whatever_the_themes_fonts(folder, theme):
    line = " ".join(SYMBOLS) + " ⚔\ufe0f ☠\ufe0f ♥\ufe0f ⚀\ufe0f"
    book = build(sheet(folder, f"# ⚔ A\n\n{line}\n\n**{line}**\n\n| ⚄ |\n|-|\n| {line} |\n", theme=theme))
    assert all(book.text.count(symbol) >= 3 for symbol in SYMBOLS)


@pytest.mark.slow
def test_each_script_that_no_font_has_gets_one_warning(folder):
    files = {"content/b.md": "# B\n\n摆渡人，不要。\n\nالمستنقع، ضباب\n\nהביצה\n"}
    root = sheet(folder, "# A\n\n「注意」してください。\n", files, chapters="page")
    found = re.findall(
        r"missing-glyph.* other (.*) characters\n +(\S+),", build(root, warnings=True).messages
    )
    assert found == [
        ("Chinese or Japanese", "content/a.md:3"),
        ("Arabic", "content/b.md:5"),
        ("Hebrew", "content/b.md:7"),
    ]


def coloured(data):
    """The rows and columns, in points, of the red and of the blue pixels on the first page."""
    pixels = numpy.asarray(pypdfium2.PdfDocument(data)[0].render(scale=4).to_pil().convert("RGB")).astype(int)
    red, green, blue = pixels[..., 0], pixels[..., 1], pixels[..., 2]
    return [numpy.argwhere(it) / 4 for it in ((red > 200) & (green < 90), (blue > 120) & (red < 90))]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "css"), [*((kind, "") for kind in FORMATS), ("COLRv1", "p::first-line { color: #111 }")]
)
def test_a_colour_font_prints_its_pictures_in_the_line(folder, kind, css):
    files = {"templates/fonts/emoji.ttf": colour_font(kind), "templates/style.css": css}
    book = build(sheet(folder, "Before 🎲 after.\n", files, theme="zine", style="{font_size: 10pt}"))
    (red, blue), before, after = coloured(book.data), book.find("Before")[1], book.find("after")[1]
    assert "🎲" in book.text and red[:, 0].max() <= blue[:, 0].min() + 0.5
    assert before.right < red[:, 1].min() < red[:, 1].max() < after.left < before.right + 17
    assert numpy.ptp(red[:, 1]) == pytest.approx(8, abs=0.7)
    assert before.top < red[:, 0].min() + 2 and blue[:, 0].max() < before.bottom


@pytest.mark.slow
def test_a_colour_font_passes_a_printers_preflight(folder, run):
    root = sheet(folder, "Before 🎲 after.\n", {"templates/fonts/e.ttf": colour_font("CBDT")}, theme="zine")
    book = build(root, "--edition", "drivethru", name="book-drivethru")
    assert all(map(len, coloured(book.data)))
    assert run("preflight", root / "build/book-drivethru.pdf", "--printer", "drivethru").exit_code == 0
