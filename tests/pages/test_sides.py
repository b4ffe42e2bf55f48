"""Pages that know whether they are on the left or the right."""

import json

import pytest
from pages.books import build, png, prose, settings

from dicepress.model.diagnostic import Span
from dicepress.model.paper import MM
from dicepress.pdf.job import Job, Page, Part
from dicepress.pdf.join.pagination import paginate
from dicepress.pdf.placer import Placer
from dicepress.pdf.plan.pieces import Piece, Plan, starting

A5_WIDTH = 148 * MM


def piece(name, on_right, on_left=None, start="", foresees=True):
    """One that takes so many pages on each side. Without `on_left`, it does not depend on its side."""
    job = Job(json.dumps([name, on_right, on_left, foresees]), (), (), "en", 10, 100, 100)
    return starting(Piece("chapter", name, Span("a.md"), job, (), ()), start)


def placed(*pieces):
    """A letter for each page, with "-" for a blank, and the names that each round laid out."""
    rounds = []

    def part_for(job):
        _, on_right, on_left, foresees = json.loads(job.tree)
        side = "" if on_left is None else job.side or "right"
        pages, other = (on_left, on_right) if side == "left" else (on_right, on_left or 0)
        made = [Page("") for _ in range(pages)]
        return Part(b"", made, {}, [], {}, 10, 1, side=side, pages_on_other_side=other * foresees)

    def lay_out(wanted):
        rounds.append("".join(each.title for each in wanted))
        return [part_for(each.job) for each in wanted]

    pages = paginate(Placer(lay_out).place(pieces), Plan([])).book_pages
    for page in filter(None, pages):
        assert page.index or page.part.side in ("", "right" if page.number % 2 else "left")
    return "".join(page.piece.title if page else "-" for page in pages), rounds


def test_a_part_that_does_not_depend_on_its_side_is_laid_out_once():
    assert placed(piece("a", 1), piece("b", 2), piece("c", 1)) == ("abbc", ["abc"])


def test_one_more_round_is_enough_when_parts_foresee_their_other_length():
    pieces = piece("a", 1), piece("b", 2, 3), piece("c", 1, 1), piece("d", 2, 2)
    assert placed(*pieces) == ("abbbcdd", ["abcd", "bd"])


def test_a_wrong_guess_takes_a_third_round_and_no_more():
    pieces = [piece("a", 1), *(piece(name, 1, 2, foresees=False) for name in "bcdefg")]
    pages, rounds = placed(*pieces)
    assert pages == "abbccddeeffgg"
    assert rounds == ["abcdefg", "bdf", "ceg"]


def test_a_side_that_is_known_beforehand_takes_no_second_round():
    assert placed(piece("a", 2, 1, "left"), piece("b", 2, 3, "left")) == ("-a-bbb", ["ab"])


@pytest.mark.parametrize(
    ("on_right", "on_left", "pages"),
    [
        (1, None, "aab"),
        (1, 1, "aab"),
        (3, None, "aabbb"),
        (2, None, "aa-bb"),
        (3, 3, "aa-bbb"),
        (2, 1, "aa-b"),
    ],
)
def test_a_spread_takes_a_free_right_page_only_if_it_loses_nothing(on_right, on_left, pages):
    assert placed(piece("a", 2), piece("b", on_right, on_left, "spread"))[0] == pages


def test_a_book_of_spreads_does_not_open_with_a_blank():
    assert placed(piece("a", 2, 2, "spread"))[0] == "aa"


def chapters(folder, lengths, css="", **keys):
    """A book of chapters that are so many pages long. Page 2 of chapter 1 starts with the word C1p2."""
    files = {
        f"content/{number}.md": f"# Chapter{number}\n\n"
        + "::page\n\n".join(f"C{number}p{page} {prose(2, page)}" for page in range(1, pages + 1))
        for number, pages in enumerate(lengths, 1)
    }
    keys = {"title_page": "no", "chapters": "page", **keys}
    return folder({**files, "dicepress.yml": settings(**keys), "templates/style.css": css})


def margins(book, page):
    """The left and right margins of a page's text, in millimetres."""
    text = [word for word in book.words[page - 1] if 70 < word.top < 500]
    return min(word.left for word in text) / MM, (A5_WIDTH - max(word.right for word in text)) / MM


def blanks(book):
    return [number for number, text in enumerate(book.pages, 1) if not text]


@pytest.mark.slow
@pytest.mark.parametrize("is_imported", [False, True])
def test_left_and_right_rules_match_the_real_side(folder, is_imported):
    rules = "@page :left { margin-left: 60mm } @page :right { margin-right: 50mm }"
    root = chapters(folder, [1, 2, 1], '@import "more/pages.css";' if is_imported else rules)
    book = build(folder({"templates/more/pages.css": rules}))
    for page in range(1, 5):
        assert margins(book, page) == pytest.approx((19, 50) if page % 2 else (60, 19), abs=1)
        assert str(page) in book.pages[page - 1].split()
    assert "Chapter2" in book.pages[2]
    assert build(root, out=root.parent / "cold").data == book.data


@pytest.mark.slow
def test_an_edit_that_turns_later_chapters_gives_the_same_book_as_a_cold_build(folder):
    css = "@page :left { margin-left: 60mm }"
    build(chapters(folder, [1, 2, 1], css))
    root = chapters(folder, [2, 2, 1], css)
    book = build(root)
    assert margins(book, 4)[0] == pytest.approx(60, abs=1)
    assert build(root, out=root.parent / "cold").data == book.data


@pytest.mark.slow
def test_the_authors_margins_are_not_moved_and_the_running_head_keeps_clear(folder):
    book = build(chapters(folder, [3], "@page { margin: 12mm; background: #fed }", title_page="yes"))
    for page in (6, 7):
        assert margins(book, page) == pytest.approx((12, 12), abs=1)
        folio = next(word for word in book.words[page - 1] if word.text == str(page))
        assert 0 < folio.top < folio.bottom < 12 * MM
    title = book.words[0][0]
    assert (title.left + title.right) / 2 == pytest.approx(A5_WIDTH / 2, abs=2)


@pytest.mark.slow
def test_a_printers_edition_keeps_the_authors_margins_but_for_what_the_binding_needs(folder):
    keys = {"editions": "[lulu]", "printer": "{min_pages: 2, gutter: 22mm}"}
    book = build(chapters(folder, [3], "@page { margin: 18mm }", **keys), name="book-lulu")
    bleed = 9 / MM
    assert [margins(book, page)[0] - bleed for page in (2, 3)] == pytest.approx([14, 22], abs=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("css", "keys", "starts", "blank"),
    [
        ("", {"chapters": "left"}, [2, 4, 6], [1, 3]),
        ("", {"chapters": "spread"}, [1, 2, 4], []),
        ("h1 { break-before: left }", {}, [2, 4, 6], [1, 3]),
        (".opener { page-break-before: right }", {"chapters": "left"}, [1, 3, 5], [2]),
        (".flow { break-after: recto }", {}, [1, 3, 5], [2]),
    ],
)
def test_chapters_start_on_the_side_asked_for(folder, css, keys, starts, blank):
    book = build(chapters(folder, [1, 2, 1], css, **keys))
    assert [book.bookmarks()[f"Chapter{number}"] for number in (1, 2, 3)] == starts
    assert blanks(book) == blank


@pytest.mark.slow
def test_every_edition_has_the_title_and_the_parts_on_the_right_and_the_same_page_numbers(folder):
    keys = {"title_page": "yes", "licence": "Copy freely", "printer": "{min_pages: 2}"}
    chapters(folder, [1, 1, 1], editions="[screen, home, accessible, lulu]", **keys)
    root = folder({"content/2.md": "---\npart: true\n---\n# Realms\n"})
    screen = build(root)
    assert screen.pdf.Root.PageLayout == "/TwoPageRight"
    for name in ("book", "book-home", "book-accessible", "book-lulu"):
        book = build(root, name=name)
        assert book.pages[:3] == ["Trial", "Copy freely", "Trial"]
        assert [book.find(word)[0] for word in ("Contents", "C1p1", "Realms", "C3p1")] == [4, 5, 7, 8]
        assert blanks(book) == [6]


@pytest.mark.slow
def test_a_copyright_notice_goes_on_the_credits_page(folder):
    chapters(folder, [1], title_page="yes")
    notice = "---\ntitle: legal\n{}---\nCopyright 2026 Ida Marl.\n"
    links = {"content/1.md": "# Chapter1\n\nSee [the terms](0.md).\n"}
    book = build(folder({"content/0.md": notice.format(""), **links}))
    assert book.pages_with("Ida Marl") == [2]
    assert "(p. 2)" in book.pages[4].replace("\xa0", " ")
    assert build(folder({"content/0.md": notice.format("colophon: false\n")})).pages_with("Ida Marl") == [5]


@pytest.mark.slow
def test_contents_take_one_more_column_to_save_a_page_of_a_few_lines(folder):
    text = "# Keys\n\n" + "".join(f"## Key {number}\n\nEmpty.\n\n" for number in range(76))
    book = build(folder({"dicepress.yml": settings(title_page="yes"), "content/a.md": text}))
    assert "Key 75" in book.pages[3]
    assert len({round(word.left) for word in book.words[3] if word.text == "Key"}) == 3


WEIR = "---\ntitle: The Weir\n---\n\n# Arrival\n\nMud.\n\n## Rumours\n\nEels.\n\n# Monsters\n\nMore eels.\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "keys", "tops", "pages"),
    [
        (WEIR, {"chapters": "page"}, ["Arrival", "Monsters"], 2),
        (WEIR, {}, ["The Weir"], 1),
        (WEIR.replace("The Weir", "Arrival"), {}, ["Arrival"], 1),
    ],
)
def test_short_top_headings_are_chapters_if_asked_and_otherwise_sections(folder, text, keys, tops, pages):
    book = build(folder({"dicepress.yml": settings(**keys), "content/a.md": text}))
    outline = book.pdf.open_outline().root
    assert [item.title for item in outline] == tops
    assert len(book.pages) == pages
    if tops == ["The Weir"]:
        assert [item.title for item in outline[0].children] == ["Arrival", "Monsters"]


@pytest.mark.slow
def test_pages_after_a_full_bleed_picture_know_their_side(folder):
    chapters(folder, [1], "@page :left { margin-left: 60mm }")
    text = f"# Chapter1\n\n{prose(1)}![Art](art.png){{.bleed}}\n\n{prose(24)}"
    book = build(folder({"content/1.md": text, "content/art.png": png()}))
    assert blanks(book) == [2]
    assert [margins(book, page)[0] for page in (1, 3, 4)] == pytest.approx([19, 19, 60], abs=1)
