"""`tome`, `grim` and `orbit` decorate their pages and covers, and every theme has a handout."""

import numpy as np
import pypdfium2
import pytest
from pages.books import build, prose, settings

from dicepress.book.title_size import title_size
from dicepress.themes import theme_names

ILLUSTRATED = {"tome": "Cinzel", "grim": "Fraunces", "orbit": "Chakra"}
LONG_TITLE = "The Extraordinarily Long Voyage of the Merchant Widow Montgomery"
TEXT = f"# Roads\n\n{prose(3)}"
HANDOUT = f':::handout{{title="Wanted" .wide}}\nFirstword {prose(2, words=60)}Lastword\n:::\n\n'


def project(folder, text=TEXT, css="", **keys):
    return folder({"dicepress.yml": settings(**keys), "content/a.md": text, "templates/style.css": css})


def pixels(book, page):
    return np.asarray(pypdfium2.PdfDocument(book.data)[page].render().to_pil().convert("RGB"))


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "face"), ILLUSTRATED.items())
def test_pages_and_cover_are_decorated_but_not_at_home(theme, face, folder):
    root = project(folder, theme=theme, paper="a5", title_page="yes", editions="[screen, home]")
    screen, home = build(root), build(root, name="book-home")
    fonts = [str(font.BaseFont) for font in screen.pdf.pages[0].Resources.Font.values()]
    assert any(face in font for font in fonts)
    for book, is_decorated in ((screen, True), (home, False)):
        outer_margin = pixels(book, 2)[:, -25:]
        assert ((outer_margin.min(axis=2) < 180).mean() > 0.05) == is_decorated
        assert (pixels(book, 0).mean() < 128) == is_decorated


@pytest.mark.slow
@pytest.mark.parametrize("theme", theme_names())
def test_a_long_title_is_whole_and_a_wide_handout_is_kept_together(theme, folder):
    text = f"# Roads\n\n{prose(9, words=60)}{HANDOUT}{prose(1)}"
    keys = {"theme": theme, "paper": "a5", "columns": 2, "title_page": "yes", "title": LONG_TITLE}
    book = build(project(folder, text, **keys))
    assert [word.text.casefold() for word in book.words[0]] == LONG_TITLE.casefold().split()
    (first_page, first), (last_page, last) = book.find("Firstword"), book.find("Lastword")
    assert first_page == last_page
    line = [word for word in book.words[first_page - 1] if abs(word.bottom - first.bottom) < 4]
    assert max(word.right for word in line) - first.left > 210
    assert last.left == pytest.approx(first.left, abs=3)


@pytest.mark.slow
def test_a_border_image_may_be_measured_in_ems(folder):
    drawing = "%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'%3E%3Cpath fill='%2300f' d='M0 0h9v9H0z'/%3E%3C/svg%3E"  # noqa: E501
    css = f'.note {{ font-size: 10pt; border-image: url("data:image/svg+xml,{drawing}") 3 / 2em }}'
    css += ".note { padding: 3em }"
    page = pixels(build(project(folder, ":::note\nFramed.\n:::\n", css, title_page="no")), 0)
    is_blue = (page[:, page.shape[1] // 2] == (0, 0, 255)).all(axis=1)
    assert is_blue.sum() == pytest.approx(2 * 20, abs=3)


def test_a_handout_may_be_a_callout_and_is_a_box_on_the_site(folder, run):
    text = "# Props\n\n> [!handout] Wanted\n> Dead or alive.\n\n!!! handout\n    Keep out.\n"
    root = folder({"dicepress.yml": "theme: tome\npublications: {site: {}}\n", "content/a.md": text})
    assert run("build", root).exit_code == 0
    assert (root / "build/site/index.html").read_text().count('class="box handout"') == 2


def test_a_title_shrinks_for_its_length_its_wide_letters_and_its_subtitle():
    assert title_size("Salt", "") > title_size("The Drowned Abbey", "") > title_size(LONG_TITLE, "")
    assert title_size("illicitly", "") > title_size("MAMMOTHS", "")
    assert title_size(LONG_TITLE, "") > title_size(LONG_TITLE, "An adventure for four characters " * 3)
    assert title_size("", "") == title_size("Salt", "")
