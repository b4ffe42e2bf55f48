"""`cover.inside_front` and `cover.inside_back`."""

import pytest
from pages.books import build, png, prose, settings
from press import judges

import dicepress

FILES = {
    "content/a.md": f"# Bogs\n\nSee [the glance](front.md).\n\n{prose(2)}",
    "content/front.md": "# Glance\n\nFRONT :secret[HUSH], and [bogs](a.md).\n\n"
    "| d2 | Sky |\n|-|-|\n| 1 | Rain |\n| 2 | Fog |\n",
    "back.md": "BACK\n\n::odds[2d4]\n",
}
COVER = "{inside_front: content/front.md, inside_back: back.md, back: BLURB}"


def project(folder, files=None, **keys):
    return folder({"dicepress.yml": settings(**{"cover": COVER, **keys}), **FILES, **(files or {})})


@pytest.mark.slow
def test_they_are_printed_once_and_on_the_same_pages_in_every_edition(folder):
    root = project(folder, editions="[screen, mixam]", credits="CREDITS", audience="players")
    book, printed = build(root), build(root, name="book-mixam")
    for each in (book, printed):
        found = [each.pages_with(word) for word in ("FRONT", "CREDITS", "goat", "BACK", "HUSH", "Glance")]
        assert found == [[2], [4], [6], [7], [], [2]]
        assert "bogs (p. 6)" in each.pages[1]
        assert "glance (p. 2)" in each.pages[5]
    assert book.pages_with("BLURB") == [8]
    assert "what you wrote for it is on pages 2, 7" in printed.messages


@pytest.mark.slow
@pytest.mark.parametrize("back", [", back: BLURB", ""])
def test_in_a_booklet_they_share_the_inside_of_the_outer_sheet(folder, back):
    cover = f"{{inside_front: content/front.md, inside_back: back.md{back}}}"
    book = build(project(folder, kind="zine", cover=cover), "--edition", "booklet", name="book-booklet")
    assert len(book.pages) == 4
    assert book.pages_with("FRONT") == book.pages_with("BACK") == [2]


@pytest.mark.slow
def test_in_a_mini_zine_they_are_the_second_panel_and_the_seventh(folder):
    book = build(project(folder, kind="zine", fold="mini-zine"))
    assert [book.pages_with(word) for word in ("FRONT", "BACK", "BLURB")] == [[2], [7], [8]]


@pytest.mark.slow
def test_a_picture_may_fill_one(folder):
    book = build(project(folder, {"back.md": "![A map](map.png){.bleed}\n", "map.png": png("black")}))
    assert len(book.pages) == 8
    assert judges.picture(book.data, 7)[:-1, :-1].max() == 0


@pytest.mark.slow
def test_one_that_is_too_full_is_an_error(folder, run):
    result = run("build", project(folder, {"back.md": prose(40)}, paper="a6"))
    assert result.exit_code == 1
    assert "error[does-not-fit]: the inside back cover does not fit on 1 page\n  back.md" in result.output


@pytest.mark.parametrize(
    ("files", "cover", "found"),
    [
        ({"back.md": "[gone](gone.md)\n"}, COVER, ("broken-link", "back.md")),
        ({}, "{inside_back: bak.md}", ("missing-file", "dicepress.yml")),
        ({"map.png": png()}, "{inside_back: map.png}", ("bad-value", "dicepress.yml")),
    ],
)
def test_check_covers_them(folder, files, cover, found):
    problems = dicepress.check_project(dicepress.load_project(project(folder, files, cover=cover)))
    assert [(each.code, each.span.file) for each in problems] == [found]
