"""A chapter's breaks are chosen together: text on a grid, level feet, and what belongs together kept so."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from pages.books import build, pipe_table, png, prose, settings
from pages.random_books import PAGES, RandomBook
from press import judges

pytestmark = pytest.mark.slow

LETTER = {"paper": "letter", "columns": 2}
MIDDLE = 306
LINE = 9.5 * 1.34
PLAIN_WORDS = {"lantern", "village", "silver", "winter", "miner", "torch"}


def book_of(folder, text, files=(), **keys):
    keys = {"title_page": "no", **keys}
    own = {"templates/furniture.html": "", **dict(files)}
    return build(folder({"dicepress.yml": settings(**keys), "content/a.md": text, **own}))


def page_of(book, word):
    return book.find(word)[0]


def spread_of(book, word):
    return page_of(book, word) // 2


def dice_table(name, faces, words=4):
    rows = [[face, f"{name}r{face}x {prose(1, face, words).strip()}"] for face in range(1, faces + 1)]
    return pipe_table([f"d{faces}", "Omen"], rows)


def mixed_text(sections):
    extras = [
        "",
        "- one goat\n- two goats\n\n",
        ":::note\nA box.\n:::\n\n",
        pipe_table("AB", ["cd", "ef"]),
        "",
    ]
    return "# T\n\n" + "".join(
        f"{'#' * (2 + n % 3)} Heading {n}\n\n{prose(1 + n % 3, n, 25 + n * 13 % 70)}{extras[n % 5]}"
        for n in range(sections)
    )


@pytest.mark.parametrize("seed", range(len(PAGES)))
def test_a_book_of_every_kind_of_block_loses_nothing_and_parts_nothing(folder, seed):
    made = RandomBook(seed)
    book = build(folder(made.files))
    found = [(mark, n) for n, page in enumerate(book.pages) for mark in re.findall(r"Q\d+Z", page.upper())]
    assert Counter(mark for mark, _ in found) == Counter(made.marks)
    pages = dict(found)
    assert [group for group in made.together if len({pages[mark] for mark in group}) > 1] == []
    assert [pages[mark] for mark in made.in_order] == sorted(pages[mark] for mark in made.in_order)


def test_body_text_is_on_one_grid_at_one_size_and_columns_end_level(folder):
    book = book_of(folder, mixed_text(60), **LETTER)
    body = [word for page in book.words for word in page if word.text in PLAIN_WORDS]
    assert len(book.pages) > 5
    assert len({round(word.bottom - word.top, 1) for word in body}) == 1
    lines = [(word.bottom - body[0].bottom) / LINE for word in body]
    assert max(abs(line - round(line)) for line in lines) < 0.02
    for page in book.words[:-1]:
        left, right = (max(w.bottom for w in page if (w.left > MIDDLE) == side) for side in (False, True))
        assert abs(left - right) < 1.05 * LINE
        assert left > 792 * 0.8


@pytest.mark.parametrize(
    ("css", "apart", "indent"), [("", 1, 9.5), ("1rlh", 2, 0), (".5em", 1 + 0.5 / 1.34, 0)]
)
def test_paragraphs_are_indented_unless_the_author_parts_them(folder, css, apart, indent):
    style = {"templates/style.css": f"p {{ margin-bottom: {css} }}" if css else ""}
    book = book_of(folder, "# T\n\nFirst of two.\n\nSecond of two.\n", style)
    first, second = book.find("First")[1], book.find("Second")[1]
    assert second.top - first.top == pytest.approx(apart * LINE, abs=0.1)
    assert second.left - first.left == pytest.approx(indent, abs=0.1)


@pytest.mark.parametrize("keys", [{}, LETTER])
def test_a_dice_table_that_fits_a_page_is_whole_with_its_heading_and_introduction(folder, keys):
    sizes = [6, 20, 12, 20, 8, 20, 10, 12, 20, 6]
    text = "".join(
        f"{prose(1 + n % 3, n)}## H{n}x\n\nIntro{n}x {prose(1, n, 20)}{dice_table(f'T{n}', faces, 6)}"
        for n, faces in enumerate(sizes)
    )
    book = book_of(folder, f"# T\n\n{text}", theme="plain", **keys)
    for n, faces in enumerate(sizes):
        assert len({page_of(book, w) for w in (f"H{n}x", f"Intro{n}x", f"T{n}r1x", f"T{n}r{faces}x")}) == 1, n


@pytest.mark.parametrize("paragraphs", [4, 5, 8])
def test_a_table_longer_than_a_page_breaks_within_a_spread(folder, paragraphs):
    book = book_of(folder, f"# T\n\n{prose(paragraphs)}## Omens\n\n{dice_table('T', 44, 7)}{prose(3)}")
    assert page_of(book, "Tr1x") < page_of(book, "Tr44x")
    assert spread_of(book, "Tr1x") == spread_of(book, "Tr44x")


def test_a_chapter_with_a_long_table_is_composed_for_the_side_that_it_lands_on(folder):
    long = f"# B\n\n{prose(3, words=62)}## Omens\n\n{dice_table('T', 36, 7)}{prose(3)}"
    for first in ("# A\n\nOne page.", f"# A\n\n{prose(9)}"):
        book = book_of(folder, first, {"content/b.md": long}, chapters="page")
        assert spread_of(book, "Tr1x") == spread_of(book, "Tr36x")
    root = folder({})
    assert build(root, out=root.parent / "cold").data == book.data


def test_stat_blocks_are_not_cut_whether_boxed_or_typed(folder):
    def typed(n):
        figures = "- **Armor Class:** 12\n- **Hit Points:** 9\n\n"
        return f"## A{n}x\n\n{figures}### Actions\n\n{prose(1 + n % 3, n, 40)}Z{n}x.\n\n"

    def boxed(n):
        return f"## Boxed\n\n:::statblock\nA{n}x\n\n{prose(1 + n % 3, n, 40)}Z{n}x.\n:::\n\n"

    book = book_of(
        folder, "# T\n\n" + "".join((typed if n < 8 else boxed)(n) for n in range(16)), theme="plain"
    )
    assert [n for n in range(16) if page_of(book, f"A{n}x") != page_of(book, f"Z{n}x")] == []


@pytest.mark.parametrize("label", ["**Kit{}x**", "***Kit{}x***", "**Kit{}x**:", "_**Kit{}x**_"])
def test_a_bold_label_stays_with_its_list(folder, label):
    text = "".join(
        f"{prose(1, n, 10 + n * 11 % 50)}{label.format(n)}\n\n- Pole{n}x\n- lamp\n- net\n- knife\n\n"
        for n in range(24)
    )
    book = book_of(folder, f"# T\n\n{text}", paper="a6")
    assert [n for n in range(24) if page_of(book, f"Kit{n}x") != page_of(book, f"Pole{n}x")] == []


def grouped_table(kind):
    rows = [f"Town{n}x" for n in range(70)]
    if kind == "rowspan":
        cells = ['<td rowspan="70">Fenland</td>', *[""] * 69]
        body = "".join(f"<tr>{cell}<td>{row}</td></tr>" for cell, row in zip(cells, rows, strict=True))
        return f"<table><thead><tr><th>Land</th><th>Town</th></tr></thead><tbody>{body}</tbody></table>\n"
    if kind == "blank":
        return pipe_table(["Land", "Town"], [["" if n else "Fenland", row] for n, row in enumerate(rows)])
    trade = "eels, salt, peat and some reeds for thatch"
    return pipe_table(["Town", "Trade"], [["**Fenland**", ""], *([row, trade] for row in rows)])


@pytest.mark.parametrize("kind", ["rowspan", "blank", "row"])
def test_a_cut_table_repeats_its_groups_label(folder, kind):
    book = book_of(folder, f"# T\n\n{prose(2)}{grouped_table(kind)}")
    pages = {page_of(book, f"Town{n}x") for n in range(70)}
    assert len(pages) > 1
    assert pages == set(book.pages_with("Fenland"))


def test_a_cell_that_spans_rows_reaches_the_foot(folder):
    css = {"templates/style.css": "td[rowspan] { background: #00f; color: #fff }"}
    book = book_of(folder, f"# T\n\n{grouped_table('rowspan')}", css)
    for page in (1, 2):
        towns = [word for word in book.words[page - 1] if re.fullmatch(r"Town\d+x", word.text)]
        label = next(word for word in book.words[page - 1] if word.text == "Fenland")
        pixels = judges.picture(book.data, page, dpi=72)
        assert tuple(pixels[round(towns[-1].bottom) - 3, round(label.left) + 2]) == (0, 0, 255)


def test_small_tables_stand_side_by_side_under_their_headings(folder):
    text = "".join(f"### {name}\n\n{dice_table(name, 6, 1)}" for name in ("Coat", "Tail"))
    book = book_of(folder, f"# T\n\n{text}After.")
    coat, tail = book.find("Coatr1x")[1], book.find("Tailr1x")[1]
    assert coat.top == pytest.approx(tail.top, abs=0.1)
    assert book.find("Coatr6x")[1].left == coat.left < tail.left - 100
    assert book.find("After")[1].top > book.find("Tailr6x")[1].bottom


@pytest.mark.parametrize(
    ("css", "face"), [("table { border-collapse: collapse } td { border: 1pt solid }", ""), ("", ":die[3]")]
)
def test_a_table_folds_with_collapsed_borders_or_dice_faces(folder, css, face):
    rows = [[n, f"N{n}x {face}"] for n in range(1, 21)]
    book = book_of(folder, "# T\n\n" + pipe_table(["d20", "Name"], rows), {"templates/style.css": css})
    assert book.find("N20x")[1].left > book.find("N1x")[1].left + 100


def test_neighbours_of_one_shape_share_their_column_widths(folder):
    def wares(name, item):
        return f"### {name}\n\n" + pipe_table(
            ["Item", "Use"], [[item, f"{name}x {prose(1, 1, 5).strip()}"]] * 3
        )

    book = book_of(folder, f"# T\n\n{wares('Arms', 'Axe')}{wares('Food', 'Twice-baked oatcake')}")
    assert book.find("Armsx")[1].left == book.find("Foodx")[1].left
    assert book.find("Armsx")[1].top < book.find("Foodx")[1].top


def test_in_spreads_a_section_of_one_tall_table_faces_the_sections_after_it(folder):
    rows = [[n, f"J{n}x", *["lantern and silver rope"] * 3] for n in range(1, 37)]
    tall = "## Trades\n\n" + pipe_table(["d36", "Trade", "Tool", "Pet", "Debt"], rows)
    small = "".join(f"## {name}\n\n{dice_table(name, 8, 2)}" for name in ("Sign", "Coat", "Mark"))
    book = book_of(folder, f"# T\n\n{prose(4, words=60)}{tall}{small}", theme="panel", chapters="left")
    assert page_of(book, "Signr1x") == page_of(book, "Markr8x") == len(book.pages) - 1
    assert page_of(book, "J1x") == page_of(book, "J36x") == len(book.pages)


def test_numbered_sections_keep_their_order(folder):
    tall = f"## 1. Trades\n\n{dice_table('T', 28, 7)}"
    book = book_of(folder, f"# T\n\n{prose(2)}{tall}## 2. Later\n\nAfterwards {prose(3)}", chapters="left")
    assert page_of(book, "Tr28x") <= page_of(book, "Afterwards")


@pytest.mark.parametrize(("keys", "width"), [(LETTER, 78), ({}, 90), (LETTER, 52)])
def test_an_ascii_map_keeps_its_lines_whole(folder, keys, width):
    lines = [f"{letter}{'.' * (width - 2)}{letter}" for letter in "ABC"]
    book = book_of(folder, "# T\n\n```\n" + "\n".join(lines) + "\n```\n", **keys)
    assert [line for line in lines if line not in book.text] == []


def pages_with_pictures(book):
    return [int(row[0]) for row in judges.listing("pdfimages", book.data, "-list")]


@pytest.mark.parametrize(
    ("before", "size", "keys"),
    [(0, (900, 1300), {}), (5, (900, 1300), {}), (11, (1200, 500), {}), (6, (900, 900), LETTER)],
)
def test_a_facing_picture_is_on_every_spread_of_its_section_and_no_other(folder, before, size, keys):
    rooms = "".join(f"### Room {n}\n\nKey{n}x {prose(1, n, 70)}" for n in range(30 if keys else 14))
    text = f"# T\n\n{prose(before)}## Crypt\n\n![Plan](map.png){{.facing}}\n\n{rooms}## Later\n\n{prose(40)}"
    book = book_of(folder, text, {"content/map.png": png(size=size)}, **keys)
    keyed = {page // 2 for page in book.pages_with("Key")}
    assert len(keyed) > 1
    assert sorted(page // 2 for page in pages_with_pictures(book)) == sorted(keyed)


@pytest.mark.parametrize("words", [8, 60, 190, 330])
def test_each_of_many_sections_is_on_the_spreads_of_its_own_picture(folder, words):
    text = "".join(
        f"## S{n}\n\n![It]({n}.png){{.facing}}\n\nA{n}x {prose(1, n, words)}Z{n}x.\n\n" for n in range(7)
    )
    files = {f"content/{n}.png": png(size=(500 + n, 300)) for n in range(7)}
    book = book_of(folder, f"# T\n\n{text}", files)
    shown = {(int(row[3]) - 500, int(row[0]) // 2) for row in judges.listing("pdfimages", book.data, "-list")}
    assert shown == {(n, spread_of(book, f"{end}{n}x")) for n in range(7) for end in "AZ"}


@pytest.mark.parametrize("keys", [{}, LETTER])
def test_margin_notes_stand_at_the_outer_edge_level_with_their_text(folder, keys):
    text = "".join(f":::margin\nN{n}x aside\n:::\n\nP{n}x {prose(4 if keys else 2, n)}" for n in range(9))
    book = book_of(folder, f"# T\n\n{text}", style="{side_column: 25mm}", **keys)
    sides = set()
    for n in range(9):
        (page, note), (text_page, word) = book.find(f"N{n}x"), book.find(f"P{n}x")
        body = [each for each in book.words[page - 1] if each.text in PLAIN_WORDS]
        assert page == text_page
        assert note.bottom == pytest.approx(word.bottom, abs=LINE + 3 if keys else 3)
        if page % 2:
            assert note.left > max(each.right for each in body)
        else:
            assert note.right < min(each.left for each in body)
        sides.add(page % 2)
    assert sides == {0, 1}


def test_crowded_margin_notes_stack_within_the_page(folder):
    text = "".join(f":::margin\nN{n}x {prose(1, n, 22)}:::\n\nShort{n}x.\n\n" for n in range(9))
    book = book_of(folder, f"# T\n\n{prose(4)}{text}")
    notes = [book.find(f"N{n}x") for n in range(9)]
    assert all(page == page_of(book, f"Short{n}x") for n, (page, _) in enumerate(notes))
    assert all(one[0] < other[0] or one[1].top + 50 < other[1].top for one, other in pairwise(notes))


def test_a_break_to_the_left_within_a_chapter_leaves_a_blank_if_it_must(folder):
    css = {"templates/style.css": "h2 { break-before: left }"}
    book = book_of(folder, "# T\n\nStart.\n\n## One\n\nFirstx.\n\n## Two\n\nSecondx.\n", css)
    assert (page_of(book, "Firstx"), page_of(book, "Secondx")) == (2, 4)


def test_a_named_page_has_its_own_size(folder):
    css = {"templates/style.css": "@page chart { size: a4 landscape } table { page: chart }"}
    book = book_of(folder, "# T\n\nBefore.\n\n" + pipe_table("AB", [["Leftx", "Rightx"]]) + "After.\n", css)
    assert [page_of(book, word) for word in ("Before", "Rightx", "After")] == [1, 2, 3]
    assert [round(page.MediaBox[2]) for page in book.pdf.pages] == [420, 842, 420]
    assert book.find("Rightx")[1].left > 300


def test_a_row_taller_than_a_page_goes_on_under_its_header(folder):
    words = " ".join(f"w{n}x" for n in range(1500))
    book = book_of(folder, "# T\n\n" + pipe_table(["Teller", "Tale"], [["Ueli", words]]))
    assert re.findall(r"w\d+x", book.text) == words.split()
    assert book.pages_with("Teller") == list(range(1, len(book.pages) + 1))


def test_a_few_brief_chapters_in_a_long_book_share_a_page_unless_chapters_is_set(folder):
    files = {
        f"content/{n}.md": f"# C{n}\n\nText{n}x {prose(1 if n in (3, 4) else 5, n, 25)}" for n in range(9)
    }
    for keys, apart in (({}, 0), ({"chapters": "page"}, 1)):
        book = build(folder({"dicepress.yml": settings(**keys), **files}))
        assert page_of(book, "Text4x") - page_of(book, "Text3x") == apart
        assert page_of(book, "Text5x") - page_of(book, "Text4x") == 1


def test_a_long_table_of_prose_spans_the_page_even_after_a_small_one(folder):
    small = pipe_table(["Name", "Hits"], [[f"Beast {n} of the long fen", n] for n in range(18)])
    rows = [[f"B{n}x", n, "1d6", prose(1, n, 50).strip()] for n in range(18)]
    book = book_of(
        folder, f"# T\n\n{small}{pipe_table(['Name', 'Hits', 'Harm', 'Notes'], rows)}", theme="panel"
    )
    assert len({round(book.find(f"B{n}x")[1].left) for n in range(18) if page_of(book, f"B{n}x") == 2}) == 1
    assert len(book.pages) <= 3


def test_a_picture_in_a_secret_section_faces_it(folder):
    rooms = "".join(f"### Room {n}\n\nKey{n}x {prose(1, n, 70)}" for n in range(14))
    text = f"# T\n\n## Crypt {{.secret}}\n\n![Plan](map.png){{.facing}}\n\n{rooms}## Later\n\n{prose(20)}"
    book = book_of(folder, text, {"content/map.png": png(size=(900, 900))})
    assert sorted(page // 2 for page in pages_with_pictures(book)) == sorted(
        {n // 2 for n in book.pages_with("Key")}
    )


def test_a_margin_note_may_cite_a_footnote(folder):
    book = book_of(folder, "# T\n\n:::margin\nAside.[^a]\n:::\n\nText.\n\n[^a]: Belowx.\n")
    assert book.find("Belowx")[1].top > 450


@pytest.mark.parametrize("paragraphs", [4, 5, 6])
def test_floats_within_a_wrapper_or_a_box_stay_whole_on_the_page(folder, paragraphs):
    floats = '![a](p.png "Leftx"){.left}\n\n![b](p.png "Rightx"){.right}\n\n'
    note = f":::note\nShort.\n\n{floats}{dice_table('T', 20)}:::\n"
    text = f"# T\n\n{prose(paragraphs)}:::keep\n{floats}:::\n\n{prose(2)}{note}"
    book = book_of(folder, text, {"content/p.png": png(size=(600, 800))})
    assert len(pages_with_pictures(book)) == 4


def test_the_authors_own_columns_read_down_each_page(folder):
    words = "".join(f"W{n}x {prose(1, n, 30)}" for n in range(40))
    css = {"templates/style.css": ".twin { columns: 2 }"}
    book = book_of(folder, f'# T\n\n<div class="twin">\n\n{words}</div>\n', css)
    places = [(page, word.left > 200, word.top) for page, word in (book.find(f"W{n}x") for n in range(40))]
    assert places == sorted(places)
    assert {(1, False), (1, True), (2, False), (2, True)} <= {place[:2] for place in places}


def test_a_list_keeps_its_bullets_within_a_numbered_one(folder):
    book = book_of(folder, "# T\n\n1. One\n    - inner\n    - other\n2. Two\n")
    assert (book.text.count("•"), book.text.count("1.")) == (2, 1)


def test_notes_that_no_page_could_hold_are_set_in_the_text(folder):
    calls = "".join(f"[^{n}]" for n in range(40))
    footnotes = "".join(f"[^{n}]: F{n}x {prose(1, n, 40)}" for n in range(40))
    aside = "".join(f":::margin\nM{n}x {prose(1, n, 40)}:::\n\n" for n in range(12))
    book = book_of(folder, f"# T\n\nCited{calls}\n\n{aside}One line.\n\n{footnotes}")
    assert len(re.findall(r"[FM]\d+x", book.text)) == 52


def test_a_kept_table_spans_the_page_if_it_is_cramped(folder):
    rows = [[f"L{n}x", *[prose(1, n, 9).strip()] * 2, f"{prose(1, n, 9).strip()} R{n}x"] for n in range(6)]
    book = book_of(
        folder, f"# T\n\n{prose(2)}:::keep\n{pipe_table('ABCD', rows)}:::\n\n{prose(2)}", theme="panel"
    )
    assert book.find("R0x")[1].left - book.find("L0x")[1].left > 200


@pytest.mark.parametrize("keys", [{}, LETTER])
def test_a_fitted_spread_uses_both_its_pages_for_a_map_and_a_short_key(folder, keys):
    crypt = f"## Crypt {{fit=spread}}\n\n![Plan](map.png){{.facing}}\n\nKeyx {prose(2)}"
    text = f"# T\n\nStart.\n\n{crypt}## Later\n\nEndx."
    book = book_of(folder, text, {"content/map.png": png(size=(900, 1000))}, **keys)
    assert (page_of(book, "Keyx"), pages_with_pictures(book), page_of(book, "Endx")) == (2, [3], 4)


def test_a_section_that_cannot_fit_is_refused_when_the_least_size_is_in_millimetres(folder, run):
    text = f"# T\n\n## Crypt {{fit=page}}\n\n{prose(24)}"
    root = folder({"dicepress.yml": settings(title_page="no", min_font_size="2.5mm"), "content/a.md": text})
    result = run("build", root, "--only", "book")
    assert "error[does-not-fit]" in result.output
    assert "7.09 pt" in result.output


def test_recto_is_the_right_hand_page_in_right_to_left_text_too(folder):
    css = {"templates/style.css": ".flow { direction: rtl } h2 { break-before: recto }"}
    book = book_of(folder, "# T\n\nStart.\n\n## One\n\n:::margin\nAsidex\n:::\n\nFirstx\n", css)
    (page, note), (_, word) = book.find("Asidex"), book.find("Firstx")
    assert page == 3
    assert note.left > word.right
