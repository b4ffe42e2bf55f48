"""Drop capitals, by `style.drop_caps` and by the author's CSS."""

import numpy
import pytest
from pages.books import build, letters, prose, settings
from press import judges

RED = "color: #f00"
TEXT = f"Hollow {prose(1, words=90)}"


def book_of(folder, text, css="", **keys):
    own = settings(title_page="no", style=f"{{drop_caps: {not css}}}", **keys)
    css = css or f".drop-cap::first-letter {{ {RED} }}"
    return build(folder({"dicepress.yml": own, "content/a.md": f"# A\n\n{text}", "templates/style.css": css}))


def capital_of(book):
    """The left, top, right and bottom of what is red, in points. None if nothing is."""
    red = abs(judges.picture(book.data, dpi=288) - (255, 0, 0)).sum(axis=2) < 60
    rows, columns = (numpy.flatnonzero(red.any(axis=axis)) / 4 for axis in (1, 0))
    return (columns[0], rows[0], columns[-1], rows[-1]) if len(rows) else None


def line_starts(book):
    """The first word of each line of the first column's text."""
    lines = {}
    for word in sorted(book.words[0], key=lambda word: word.left):
        if word.bottom - word.top < 18:
            lines.setdefault(round(word.bottom), word)
    return [lines[foot] for foot in sorted(lines)]


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize(
    ("css", "lines"),
    [
        ("", 3),
        (f"p::first-letter {{ initial-letter: 2; {RED} }}", 2),
        (f"p::first-letter {{ -webkit-initial-letter: 4; initial-letter: 4; {RED} }}", 4),
        (f"p::first-letter {{ float: left; font-size: 4.2em; line-height: .8; {RED} }}", 3),
        (f"p::first-letter {{ initial-letter: 3; {RED} }} p::first-line {{ font-variant: small-caps }}", 3),
    ],
)
def test_lines_stand_beside_the_capital_and_the_rest_under_it(folder, css, lines, columns):
    book = book_of(folder, f"Hollow {prose(1, words=300)}", css, paper="letter", columns=columns)
    left, top, right, bottom = capital_of(book)
    starts = line_starts(book)
    assert all(0 < word.left - right < 7 for word in starts[:lines])
    assert abs(starts[lines].left - left) < 4
    assert starts[0].top - 2 < top < starts[0].bottom
    assert bottom < starts[lines - 1].bottom
    if "float" not in css:
        assert bottom == pytest.approx(
            starts[lines - 1].bottom - 0.3 * (starts[0].bottom - starts[0].top), abs=1.5
        )
    assert sorted(letters(book.text)) == sorted(letters(f"A Hollow {prose(1, words=300)}"))


@pytest.mark.parametrize(
    ("before", "has_capital"),
    [
        (
            "*An epigraph, long enough to take a capital if it were the prose that opens this chapter.*\n\n",
            True,
        ),
        (":::read-aloud\nA box.\n:::\n\n", True),
        ("## A subheading\n\n", True),
        ("## One\n\nShort.\n\n## Two\n\n", False),
        ("- A list\n\n", False),
        ("2d6 ", False),
        ("**Range:** ", False),
    ],
)
def test_the_capital_opens_the_chapter_s_first_prose(folder, before, has_capital):
    book = book_of(folder, before + TEXT + prose(1))
    capital = capital_of(book)
    assert bool(capital) == has_capital
    assert not capital or abs(book.find("ollow")[1].top - capital[1]) < 5


def test_a_short_paragraph_keeps_the_next_clear_of_its_capital(folder):
    book = book_of(
        folder, "{.first}\nHo.\n\nNEXT one.\n", f".first::first-letter {{ initial-letter: 3; {RED} }}"
    )
    assert book.find("NEXT")[1].top > capital_of(book)[3]
