"""What a short, illustrated A5 book asks of its pages."""

import pytest
from pages.books import build, pipe_table, prose, settings
from pages.illustrated_books import ART

pytestmark = pytest.mark.slow


def test_the_contents_may_stand_on_the_credits_page(folder):
    files = {
        "dicepress.yml": settings(title_page="true"),
        "content/0.md": "---\ncolophon: true\n---\n# Thanks\n\nTo the goats.\n\n::contents\n",
        "content/1.md": "# Uphill\n\n" + prose(3),
        "content/2.md": "# Downhill\n\n" + prose(3),
    }
    book = build(folder(files))
    assert book.pages_with("Downhill") == [2, book.bookmarks()["Downhill"]]


def test_a_table_of_sentences_is_not_squeezed_into_a_sliver_beside_art(folder):
    row = "A goat wanders the old road with a lamp and a rope"
    table = pipe_table(["d6", "Sight"], [[roll, row] for roll in range(1, 7)])
    picture = "![](upright.png){place=bottom-outer width=68% height=52%}\n\n"
    text = "---\nfit: page\n---\n# Pass\n\n" + picture + prose(2) + table + prose(2)
    book = build(
        folder({**ART, "dicepress.yml": settings(theme="panel", paper="a5"), "content/pass.md": text})
    )
    words = [word for page in book.words for word in page]
    rows = [words[at : at + 4] for at, word in enumerate(words) if word.text == "A"]
    assert len(rows) == 6
    assert all(abs(first.top - fourth.top) < 1 for first, _, _, fourth in rows)
