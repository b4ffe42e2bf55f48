"""Page backgrounds and thumb tabs, read back as pixels."""

import numpy as np
import pikepdf
import pytest
from pages.books import build, png, prose, settings
from press import judges

import dicepress

CREAM, BLUE, WHITE = [243, 230, 196], [200, 220, 255], [255, 255, 255]
TEXT = f"# Bogs\n\n{prose(2)}::page\n\n{prose(1)}# Fens\n\n:::note\nBring a lantern.\n:::\n"


def project(folder, files=None, text=TEXT, **keys):
    own = settings(**{"paper": "a5", "title_page": "no", "chapters": "page", **keys})
    return folder({"dicepress.yml": own, "content/a.md": text, **(files or {})})


def edge_colours(book, page):
    pixels = judges.picture(book.data, page)[:-1, :-1]
    return np.unique(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0).tolist()


def contrast_of(book, word):
    page, box = book.find(word)
    area = np.s_[int(box.top * 2) : int(box.bottom * 2), int(box.left * 2) : int(box.right * 2)]
    return np.ptp(judges.picture(book.data, page, 144)[area].mean(axis=2))


@pytest.mark.slow
@pytest.mark.parametrize("selector", ["@page", "body", "html"])
def test_a_background_from_css_lies_under_the_text_and_fills_the_bleed(folder, selector):
    root = project(folder, {"templates/style.css": f"{selector} {{ background: #f3e6c4 }}"})
    book = build(root, "--edition", "lulu", "--set", "printer.min_pages=2", name="book-lulu")
    assert [edge_colours(book, page) for page in (1, 2, 3, 4)] == [[CREAM]] * 4
    assert contrast_of(book, "Bogs") > 100


@pytest.mark.slow
def test_each_side_has_its_own_and_a_picture_is_stored_once(folder):
    style = '{background: {left: paper.png, right: "#f3e6c4"}}'
    root = project(folder, {"paper.png": png(tuple(BLUE))}, style=style, title_page="yes", chapters="right")
    book = build(root)
    pages = range(2, len(book.pages) + 1)
    assert "" in book.pages, "blank pages have it too"
    assert [edge_colours(book, page) for page in pages] == [[CREAM if n % 2 else BLUE] for n in pages]
    assert len({row[10] for row in judges.listing("pdfimages", book.data, "-list")}) == 1
    tagged = build(root, "--edition", "accessible", name="book-accessible")
    assert tagged.pdf.pages[2].obj.Contents[0].read_bytes().startswith(b"/Artifact BMC /ground")


@pytest.mark.slow
def test_named_pages_and_none(folder):
    css = "@page { background: #f3e6c4 } @page plain { background: #c8dcff }"
    root = project(folder, {"templates/style.css": css}, title_page="yes")
    book = build(root)
    assert (edge_colours(book, 3), edge_colours(book, 5)) == ([BLUE], [CREAM])
    book = build(root, "--set", "style.background.left=none")
    assert (edge_colours(book, 4), edge_colours(book, 5)) == ([WHITE], [CREAM])


@pytest.mark.slow
def test_blank_pages_that_a_binding_adds_have_it_but_for_drivethru_s_last(folder):
    judges.need("gs")
    root = project(folder, text="# Bogs\n\nWet.\n", style='{background: "#f3e6c4"}')
    book = build(root, "--edition", "drivethru", name="book-drivethru")
    assert [edge_colours(book, page) == [WHITE] for page in (1, 2, 3, 4)] == [False, False, False, True]
    booklet = build(root, "--edition", "booklet", name="book-booklet")
    assert judges.picture(booklet.data, 2)[300, [200, 600]].tolist() == [CREAM, CREAM]
    assert "3 blank pages were added" in booklet.messages


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "css"),
    [
        ('{background: "#15171c"}', ""),
        ('{background: "#15171c", ink: white, tint: "#333"}', ""),
        (
            "{}",
            "@page { background: #111 } :root { --ink: #eee; --accent: #fc6; --tint: #333 }p { color: #fff }",
        ),
    ],
)
def test_a_dark_book_is_readable_and_so_is_its_home_edition(folder, style, css):
    root = project(folder, {"templates/style.css": css}, style=style, editions="[screen, home]")
    dark, home = build(root), build(root, name="book-home")
    assert max(edge_colours(dark, 1)[0]) < 30
    assert edge_colours(home, 1) == [WHITE]
    for word in ("Bogs", "Trial", "Bring", "goat"):
        assert min(contrast_of(dark, word), contrast_of(home, word)) > 75, word


@pytest.mark.slow
def test_a_sheet_and_cards_take_it(folder):
    files = {"tables/t.yml": "records:\n  beasts:\n    - {name: Eel, hp: 3}\n"}
    sheet = build(project(folder, files, "Words.\n", kind="sheet", style="{background: '#f3e6c4'}"))
    assert edge_colours(sheet, 1) == [CREAM]
    cards = build(project(folder, files, kind="cards", records="[beasts]", style="{background: '#f3e6c4'}"))
    _, name = cards.find("Eel")
    pixels = judges.picture(cards.data)
    assert pixels[int(name.top) + 100, int(name.left)].tolist() == CREAM
    assert pixels[-40, -40].tolist() == WHITE


@pytest.mark.parametrize(
    ("typed", "code", "said"),
    [
        ("parchmint", "bad-value", "a picture such as paper.jpg"),
        ("f3e6c4", "bad-value", 'write "#f3e6c4"'),
        ("linear-gradient(red, blue)", "bad-value", "templates/style.css"),
        ("papr.png", "missing-image", "paper.png"),
        ("{left: red, rihgt: blue}", "unknown-key", '"right"'),
        ("{left: gone.jpg}", "missing-image", "gone.jpg"),
    ],
)
def test_a_wrong_background_is_reported_at_its_line(folder, typed, code, said):
    files = {"dicepress.yml": f"style:\n  background: {typed}\n", "content/a.md": "Hi", "paper.png": png()}
    (problem,) = dicepress.check_project(dicepress.load_project(folder(files)))
    assert (problem.code, problem.span.line) == (code, 2)
    assert said in " ".join([problem.message, *problem.hints])


def test_a_colour_needs_no_quotes(folder):
    root = folder({"dicepress.yml": "style:\n  background: #f3e6c4\n", "content/a.md": "Hi"})
    assert dicepress.load_project(root).publications["book"].style.background.left == "#f3e6c4"


def tab_on(book, page):
    """The first and last row of the outer edge that are coloured."""
    edge = judges.picture(book.data, page)[:-1, -2 if page % 2 else 0]
    rows = np.flatnonzero(edge.min(axis=1) < 200)
    return (rows[0], rows[-1]) if len(rows) else None


@pytest.mark.slow
def test_tabs_step_down_the_outer_edge_and_pass_preflight(folder):
    files = {
        "content/b.md": "---\ntab: Wet\n---\n# The long road through the marshes\n\nOn.\n",
        "content/c.md": "---\ntab: no\n---\n# Last\n\n:index[Over].\n",
    }
    root = project(
        folder, files, style="{tabs: true}", editions="[screen, home, lulu]", printer="{min_pages: 2}"
    )
    book, lulu = build(root), build(root, name="book-lulu")
    tabs = [tab_on(book, page) for page in range(1, 7)]
    assert tabs[0] == tabs[1]
    assert tabs[1][1] < tabs[2][0] < tabs[2][1] < tabs[3][0]
    assert tabs[4:] == [None, None]
    assert book.pages_with("Wet") == lulu.pages_with("Wet") == [4]
    assert tab_on(lulu, 1)
    text_ends = max(word.right for word in lulu.words[0] if word.text != "Bogs")
    gap = judges.picture(lulu.data, 1)[100:250, int(text_ends) + 2 : int(text_ends) + 5]
    assert gap.min() > 250
    assert tab_on(build(root, name="book-home"), 1) is None


@pytest.mark.slow
def test_many_tabs_have_numbers_and_start_again_at_the_top(folder):
    text = "".join(f"# The long and winding chapter {letter}\n\nOn.\n\n" for letter in "ABCDEFGHIJKLMN")
    book = build(project(folder, text=text, style="{tabs: true}"))
    assert tab_on(book, 13) == tab_on(book, 1) != tab_on(book, 2)
    assert book.pages[12].split().count("13") == 2


def test_an_ornament_that_is_on_every_page_is_in_the_file_once(folder):
    star = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0 9 0 9 8.125 0 9z"/></svg>'
    css = ".furniture.head { background: url(star.svg) 0 0 / 9pt 9pt no-repeat }"
    chapters = {f"content/{n}.md": f"# Part {n}\n\n{prose(14)}" for n in range(4)}
    files = {"templates/star.svg": star, "templates/style.css": css, **chapters}
    book = build(folder({"dicepress.yml": settings(title_page="no", paper="a5"), **files}))
    forms = [each for each in book.pdf.objects if isinstance(each, pikepdf.Stream) and "/BBox" in each]
    stars = [form for form in forms if b"9 8.125 l" in form.read_bytes()]
    assert len(stars) == 2  # One for each side.
    users = [form for form in forms if b" Do" in form.read_bytes()]
    assert len(users) > len(stars)
