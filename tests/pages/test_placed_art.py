"""Art at the edges of the page, chapter art and tailpieces, read back from the PDF."""

import re
from collections import Counter

import numpy
import pytest
from pages.books import build, png, prose, settings
from pages.illustrated_books import ART, IllustratedBook, art_on, painted, words_on_art
from press import judges

import dicepress

TWO_COLUMNS = {"paper": "letter", "columns": 2}
PAGES = pytest.mark.parametrize("keys", [{"paper": "a5"}, TWO_COLUMNS], ids=["one column", "two columns"])


def project(folder, text, files=None, **keys):
    own = settings(**{"title_page": "no", "chapters": "page", **keys})
    return folder({"dicepress.yml": own, "content/a.md": text, **ART, **(files or {})})


def pages_with_art(book):
    return [number for number in range(1, len(book.pages) + 1) if art_on(book.data, number).any()]


def edges_reached(art):
    sides = {"top": art[0], "bottom": art[-2], "left": art[:, 0], "right": art[:, -2]}
    return {name for name, points in sides.items() if points.any()}


@pytest.mark.slow
@PAGES
@pytest.mark.parametrize("place", ["top", "bottom", "top-outer", "bottom-outer"])
def test_art_bleeds_off_its_edge_on_the_page_of_its_text(folder, place, keys):
    section = f"![It](wide.png){{place={place}}}\n\nMARK{{}} {prose(8)}"
    text = f"# A\n\n{section.replace('MARK{}', 'FIRST')}::page\n\n{section.replace('MARK{}', 'SECOND')}"
    book = build(project(folder, text, **keys))
    found = [book.find(mark)[0] for mark in ("FIRST", "SECOND")]
    assert pages_with_art(book) == found
    for page in found:
        sides = {"right" if page % 2 else "left"} if "outer" in place else {"left", "right"}
        assert edges_reached(art_on(book.data, page)) == {place.partition("-")[0], *sides}
        assert not words_on_art(book, page)


@pytest.mark.slow
def test_art_covers_a_printer_s_bleed_on_either_side(folder):
    text = "# A\n\n" + "![It](wide.png){place=top}\n\nText.\n\n::page\n\n" * 2
    root = project(folder, text, {"content/wide.png": painted((2400, 1200))}, paper="a5")
    book = build(root, "--edition", "mixam", name="book-mixam", warnings=True)
    for page in (1, 2):
        pixels = judges.picture(book.data, page)[:100, :-1]
        assert pixels[:, :, 1].max() < 150


@pytest.mark.slow
@PAGES
def test_art_across_a_spread_meets_at_the_spine(folder, keys):
    slope = painted((1500, 400), (0, 0), (1, 0), (1, 1), (0, 0.5))
    text = f"# A\n\n![It](slope.png){{place=spread}}\n\n{prose(30)}"
    book = build(project(folder, text, {"content/slope.png": slope}, **keys))
    assert pages_with_art(book) == [2, 3]
    left, right = art_on(book.data, 2), art_on(book.data, 3)
    assert abs(left[:, -2].sum() - right[:, 0].sum()) <= 2
    assert left[:, 0].sum() < left[:, -2].sum() < right[:, -2].sum()
    assert len(book.words[1]) > 100
    assert not words_on_art(book, 2) + words_on_art(book, 3)


def test_art_across_a_spread_that_has_no_text_takes_both_pages(folder):
    book = build(project(folder, "# A\n\nText.\n\n![It](long.png){place=spread}\n"))
    assert [art_on(book.data, page)[:-1, :-1].all() for page in (1, 2, 3)] == [False, True, True]
    assert book.pages[1:] == ["", ""]


def test_art_behind_lies_under_the_text_and_its_boxes(folder):
    book = build(
        project(folder, f"# A\n\n![](upright.png){{place=behind}}\n\n:::note\n{prose(1)}:::\n\nLAST")
    )
    art, (_, word) = art_on(book.data, 1), book.find("LAST")
    assert edges_reached(art) == {"top", "bottom", "left", "right"}
    assert 0.5 < art[int(word.top) : int(word.bottom), int(word.left) : int(word.right)].mean() < 0.97
    in_note = book.words[0][10]
    assert not art[int(in_note.top) : int(in_note.bottom), int(in_note.left) : int(in_note.right)].any()


def gaps_to_art(book, page, from_left):
    """From the end of each line that has art level with it, to that art."""
    art, lines = art_on(book.data, page), {}
    for word in book.words[page - 1]:
        lines.setdefault((int(word.top), int(word.bottom)), []).append(word)
    for (top, bottom), words in lines.items():
        taken = numpy.flatnonzero(art[top:bottom].any(axis=0))
        if len(taken) and len(words) > 3:
            ends = min(word.left for word in words), max(word.right for word in words)
            yield (ends[0], ends[0] - taken[-1]) if from_left else (ends[1], taken[0] - ends[1])


@pytest.mark.parametrize(
    ("picture", "from_left"),
    [
        ("![It](peak.png){.left wrap=outline}", True),
        ("![It](disc.svg){.right wrap=outline}", False),
        ("![It](peak.png){place=bottom-outer wrap=outline}", False),
        ("![It](disc.svg){place=bottom-outer wrap=outline}", False),
    ],
)
def test_text_follows_an_outline(folder, picture, from_left):
    book = build(project(folder, f"# A\n\n{picture}\n\n{prose(1, words=700)}"))
    ends, gaps = zip(*gaps_to_art(book, 1, from_left), strict=True)
    assert max(ends) - min(ends) > 20
    assert min(gaps) > 2 and numpy.median(gaps) < 14
    assert book.text.count("goat") == prose(1, words=700).lower().count("goat") - book.text.count("Goat")


@pytest.mark.parametrize(("place", "sides"), [("top", (0, -2)), ("top-outer", (-2,))])
def test_a_mask_shapes_only_the_edges_that_are_on_the_page(folder, place, sides):
    book = build(project(folder, f"# A\n\n![It](upright.png){{place={place} mask=torn}}\n\n{prose(3)}"))
    art = art_on(book.data, 1)
    assert art[0, -100:-1].all()
    assert all(art[:100, side].all() for side in sides)
    assert len(set(art[:, -100:-1].sum(axis=0))) > 3


def test_a_list_beside_art_takes_its_bullets_with_it(folder):
    items = "".join(f"- ITEM {prose(1, seed, 14).strip()}\n" for seed in range(18))
    text = f"# A\n\nText.\n\n::page\n\n![It](peak.png){{place=bottom-outer wrap=outline}}\n\n{items}"
    book = build(project(folder, text))
    bullets, openings = ([word for word in book.words[1] if word.text == mark] for mark in ("•", "ITEM"))
    assert len({round(word.left) for word in openings}) > 3
    for opening in openings:
        assert any(0 < opening.left - each.right < 6 and abs(opening.top - each.top) < 3 for each in bullets)
    assert not words_on_art(book, 2)


def test_footnotes_and_captions_stand_clear_of_art_at_the_foot(folder):
    text = '# A\n\nCited.[^1]\n\n![It](wide.png "CAPTION"){place=bottom}\n\n[^1]: NOTE here.\n'
    book = build(project(folder, text))
    top = numpy.flatnonzero(art_on(book.data, 1).any(axis=1))[0]
    assert book.find("NOTE")[1].bottom < book.find("CAPTION")[1].top < top - 5
    assert top - book.find("CAPTION")[1].bottom < 10


@pytest.mark.parametrize(
    "typed", ["wide.png", '"[[wide.png]]"', "content/wide.png {height=30%}", '"![It](wide.png)"']
)
def test_chapter_art_opens_a_page_with_the_title_under_it(folder, typed):
    second = f"---\nart: {typed}\n---\n# Second\n\nText.\n"
    root = project(folder, "# First\n\nText.\n", {"content/b.md": second}, chapters="run-on")
    book = build(root)
    art = art_on(book.data, 2)
    assert pages_with_art(book) == [2]
    assert edges_reached(art) == {"top", "left", "right"}
    depth = art[:, 0].sum()
    assert 0 < book.words[1][0].top - depth < 40
    assert "height" not in typed or abs(depth / len(art) - 0.3) < 0.01


def test_an_art_key_that_names_no_picture_is_left_alone(folder):
    root = project(folder, "---\nart: Drawn by the author. Thanks!\n---\n# A\n\nText.\n")
    assert pages_with_art(build(root)) == []


def test_a_part_s_page_takes_chapter_art(folder):
    files = {"content/b.md": "# B\n\nText.\n"}
    book = build(project(folder, "---\nart: wide.png\npart: true\n---\n# Opening\n\nWords.\n", files))
    assert pages_with_art(book) == [1]
    assert "Words." in book.pages[0]
    assert not words_on_art(book, 1)


def test_a_running_head_gives_way_to_art(folder):
    text = "# A\n\nText.\n\n::page\n\nOne.\n\n::page\n\n![It](wide.png){place=top}\n\nTwo.\n"
    book = build(project(folder, text))
    assert book.pages[1].split() == ["2", "Trial", "One."]
    assert book.pages[2].split() == ["Two.", "3"]


def test_a_number_at_the_middle_of_the_foot_stays_beside_art_in_the_corner(folder):
    book = build(
        project(
            folder,
            "# A\n\n![It](upright.png){place=bottom-outer width=30%}\n\n::page\n\nText.\n",
            theme="tome",
        )
    )
    assert book.pages[0].split() == ["A", "1"]


@pytest.mark.parametrize("theme", ["classic", "tome", "grim", "orbit"])
def test_a_page_with_art_at_its_foot_has_its_number_at_the_head(folder, theme):
    text = "# A\n\nText.\n\n::page\n\n![It](wide.png){place=bottom}\n\nOne.\n"
    book = build(project(folder, text, theme=theme, style="{tabs: false}"))
    assert sorted(book.pages[1].upper().split()) == ["2", "ONE.", "TRIAL"]
    assert book.find("2")[1].bottom < book.find("One.")[1].top


def test_in_panel_the_number_moves_towards_the_spine(folder):
    text = "# A\n\nText.\n\n::page\n\n![It](upright.png){place=bottom-outer}\n\nOne.\n"
    page, number = build(project(folder, text, theme="panel")).find("2")
    assert page == 2
    assert number.left > 350


def test_a_figure_keeps_its_head_on_the_page_and_a_map_is_whole(folder):
    text = "# A\n\n![It](peak.png){place=top-outer}\n\nText.\n\n"
    text += "::page\n\n::map[upright.png]{place=top}\n\nText.\n"
    book = build(project(folder, text))
    assert not edges_reached(art_on(book.data, 1)) | edges_reached(art_on(book.data, 2))
    rows, columns = (art_on(book.data, 2).any(axis=axis).sum() for axis in (1, 0))
    assert columns / rows == pytest.approx(450 / 600, rel=0.02)


def test_art_at_an_edge_lies_over_art_behind_which_gets_no_tailpiece(folder):
    text = "# A\n\n![It](wide.png){place=top}\n\n![](pale.png){place=behind}\n\nText.\n"
    files = {"content/pale.png": png("ivory"), "spots/1.svg": ART["content/disc.svg"]}
    art = art_on(build(project(folder, text, files, style="{tailpieces: spots}")).data, 1)
    assert art[:100, :-1].all()
    assert not art[300:].any()


def test_art_shrinks_rather_than_stand_on_a_page_alone(folder):
    book = build(project(folder, f"# A\n\n{prose(4)}![It](upright.png){{place=bottom}}\n"))
    assert pages_with_art(book) == [1] == [len(book.pages)]


def test_a_footnote_stands_beside_art_in_the_corner(folder):
    text = "# A\n\n![It](upright.png){place=bottom-outer}\n\nCited.[^1]\n\n"
    text += f"{prose(14)}[^1]: NOTE {prose(1, 5, 30)}"
    book = build(project(folder, text, **TWO_COLUMNS))
    assert book.find("NOTE")[1].top > 650
    assert pages_with_art(book) == [1]
    assert not words_on_art(book, 1)


def test_a_strip_stands_beside_the_title_and_leaves_no_sliver(folder):
    text = f"# TITLE\n\n{prose(1)}![It](upright.png){{place=top-outer width=42% height=100%}}\n\n{prose(20)}"
    book = build(project(folder, text, **TWO_COLUMNS))
    assert pages_with_art(book) == [1] == book.pages_with("TITLE")[:1]
    edge = numpy.flatnonzero(art_on(book.data, 1)[400])[0]
    assert 5 < edge - max(word.right for word in book.words[0]) < 25


def test_art_parts_no_paragraphs_and_may_have_a_rule(folder):
    text = f"# A\n\n{prose(1)}![It](wide.png){{place=bottom}}\n\nNEXT {prose(1)}"
    css = {"templates/style.css": "figure.placed { border-top: 6pt solid #0f0 }"}
    book = build(project(folder, text, css))
    assert book.find("NEXT")[1].left > book.words[0][1].left + 5
    top = numpy.flatnonzero(art_on(book.data, 1)[:, 200])[0]
    assert tuple(judges.picture(book.data)[top - 3, 200]) == (0, 255, 0)


def test_text_does_not_jump_over_an_arm_of_the_art(folder):
    cross = painted(
        (600, 800), (0.7, 0), (1, 0), (1, 1), (0.7, 1), (0.7, 0.5), (0, 0.5), (0, 0.3), (0.7, 0.3)
    )
    text = f"# A\n\n![It](cross.png){{place=bottom-outer wrap=outline width=80%}}\n\n{prose(1, words=600)}"
    book = build(project(folder, text, {"content/cross.png": cross}))
    tops = sorted({round(word.top) for word in book.words[0][1:] if word.text != "1"})
    assert max(numpy.diff(tops)) < 16


def test_tailpieces_take_turns_and_change_no_break(folder):
    files = {
        "spots/1.svg": ART["content/disc.svg"],
        "spots/2.png": painted((900, 300)),
        "content/b.md": f"# B\n\n{prose(2)}",
        "content/c.md": f"# C\n\n{prose(7)}",
    }
    root = project(folder, f"# A\n\n{prose(2)}", files)
    plain, book = build(root), build(root, "--set", "style.tailpieces=spots/")
    assert book.words == plain.words
    assert pages_with_art(book) == [1, 2]
    for page, ratio in ((1, 1), (2, 3)):
        art = art_on(book.data, page)
        rows, columns = (numpy.flatnonzero(art.any(axis=axis)) for axis in (1, 0))
        assert len(columns) / len(rows) == pytest.approx(ratio, rel=0.05)
        assert rows[0] > book.words[page - 1][-2].bottom + 10


def test_the_home_edition_keeps_only_art_that_has_a_caption(folder):
    text = (
        "---\nart: wide.png\n---\n# A\n\n![It](peak.png){place=bottom-outer #it}\n\n[See](#it).\n\n"
        '::page\n\n![It](wide.png "The bay"){place=top}\n\nText.\n'
    )
    root = project(folder, text, {"spots/1.png": painted((900, 300))}, style="{tailpieces: spots}")
    book = build(root, "--edition", "home", name="book-home")
    assert pages_with_art(book) == [2]
    assert not edges_reached(art_on(book.data, 2))
    assert "The bay" in book.pages[1]


def test_art_is_lifted_from_a_paragraph_or_a_box_and_secret_art_is_kept_back(folder):
    text = (
        "# A\n\n![It](wide.png){place=Top}\nWords.\n\n:::secret\nMore.\n![It](wide.png){place=bottom}\n:::\n"
    )
    root = project(folder, text, paper="letter")
    referee, players = build(root), build(root, "--set", "audience=players")
    assert edges_reached(art_on(players.data, 1)) == {"top", "left", "right"}
    assert len(players.pages) == 1
    assert "bottom" in edges_reached(art_on(referee.data, len(referee.pages)))
    assert "Words." in referee.text and "More." in referee.text


@pytest.mark.parametrize(
    ("typed", "message", "hint"),
    [
        ("![](wide.png){place=botom}", '"place" must be top, bottom', 'did you mean "bottom"?'),
        ("![](wide.png){place=top-left}", '"place" must be', 'write "top-outer"'),
        ("![](wide.png){place=right}", '"place" must be', 'write "{.right}"'),
        ("![](wide.png){place=top height=tall}", '"height" must be a length', "height=40%"),
        ("![](wide.png){place=top .left}", '".left" is passed over', "take out"),
        ("![](peak.png){wrap=outline}", "no text stands beside", "{.left wrap=outline}"),
        ("![](peak.png){.left wrap=shape}", '"wrap" must be outline', "wrap=outline"),
        ("![](a.JPG){.left wrap=outline}", "no transparent edge", "save it as a PNG"),
        ("![](wide.png){palce=top}", 'no option "palce"', 'did you mean "place"?'),
        ("![](wide.png){place: top, mask: torn}", "cannot be read as options", '"{place=top mask=torn}"'),
        ("![](wide.png){place=top height=50}", "is in pixels", "height=50%"),
        ("![](wide.png){place=top height=150%}", "more than the page", "height=100%"),
        ("## Hall {place=top}", "not on a picture", "straight after the picture"),
    ],
)
def test_a_mistake_is_reported_at_its_line(folder, typed, message, hint):
    root = project(folder, f"# A\n\n{typed}\n", {"content/a.JPG": painted((9, 9))})
    (problem,) = dicepress.check_project(dicepress.load_project(root))
    assert (problem.code, problem.span.line) == ("bad-art", 3)
    assert message in problem.message
    assert hint in problem.hints[0]


def test_missing_chapter_art_and_tailpieces_are_reported(folder):
    root = project(folder, "---\ntitle: A\nart: wide.pgn\n---\nText.\n", style="{tailpieces: spots}")
    art, tailpieces = dicepress.check_project(dicepress.load_project(root))
    assert (art.span.line, art.message) == (3, 'there is no picture "wide.pgn"')
    assert tailpieces.message == 'there is no folder "spots"'


@pytest.mark.slow
@pytest.mark.parametrize("seed", [2, 7, 30, 59, 75])
def test_a_random_book_loses_no_text_and_prints_none_on_art(folder, seed):
    made = IllustratedBook(seed, sections=8)
    book = build(folder(made.files))
    assert Counter(re.findall(r"Q\d+Z", book.text.upper())) == Counter(made.marks)
    assert not [word for page in pages_with_art(book) for word in words_on_art(book, page)]


@pytest.mark.slow
def test_a_wide_box_goes_below_art_and_keeps_its_width(folder):
    art = "![It](upright.png){place=top-outer width=35%}"
    box = f":::note{{.wide}}\nBOXED {prose(1, words=120)}:::"
    book = build(project(folder, f"# A\n\nText.\n\n::page\n\n{art}\n\n{prose(1)}{box}", **TWO_COLUMNS))
    page, first = book.find("BOXED")
    assert not art_on(book.data, page)[int(first.top) :].any()
    assert max(word.right for word in book.words[page - 1] if word.top == first.top) - first.left > 400
