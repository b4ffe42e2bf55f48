"""A deck has one size of type."""

import pytest
from pages.books import build, prose, settings

pytestmark = pytest.mark.slow

OWN_LEADING = '<div style="font: 1em/1.5 serif"><p>{{ name }}</p><p>{{ record.notes }}</p></div>'


def deck(folder, lengths, **keys):
    rows = "".join(f"Beast{n}x,{prose(1, 0, words).strip()} End{n}x\n" for n, words in enumerate(lengths))
    return folder({
        "dicepress.yml": settings(kind="cards", records="[beasts]", back_template="none", **keys),
        "tables/beasts.csv": "name,notes\n" + rows,
        "templates/own.html": OWN_LEADING,
    })  # fmt: skip


def type_sizes(book, count):
    """Each card's last word is as tall as its type is large."""
    words = [book.find(f"End{n}x")[1] for n in range(count)]
    return [word.bottom - word.top for word in words]


def leading(book, card):
    """Of a card in the sheet's top row."""
    name, end = (book.find(f"{word}{card}x")[1] for word in ("Beast", "End"))
    within = (word for word in book.words[0] if abs(word.left - name.left) < 1 and word.top < end.top)
    *_, above, last = sorted(word.top for word in within)
    return last - above


@pytest.mark.parametrize("keys", [{}, {"template": "own.html"}])
def test_the_fullest_card_gives_up_leading_and_not_size(keys, folder):
    book = build(deck(folder, [60, 105, 70, 40, 85, 20], **keys))
    sizes = type_sizes(book, 6)
    assert max(sizes) == pytest.approx(min(sizes), rel=0.002)
    assert 0.85 < leading(book, 1) / leading(book, 0) < 0.97


def test_a_card_that_shrinks_the_deck_is_named(folder):
    book = build(deck(folder, [20, 30, 170, 25, 30]), warnings=True)
    sizes = type_sizes(book, 5)
    assert max(sizes) == pytest.approx(min(sizes), rel=0.002)
    assert book.messages.count("warning[crowded-card]") == 1
    assert 'the card "Beast2x"' in book.messages
    assert "tables/beasts.csv:4" in book.messages


def test_a_card_that_can_never_fit_is_the_only_complaint(folder, run):
    result = run("build", deck(folder, [20, 700, 25, 30]))
    assert result.exit_code == 1
    assert 'the card "Beast1x" does not hold its text' in result.output
    assert "crowded-card" not in result.output
