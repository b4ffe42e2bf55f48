"""An author's CSS and drawings, read back from the page's pixels."""

import numpy as np
import pypdfium2
import pytest
from pages.books import build, png, prose, settings

pytestmark = pytest.mark.slow
RED = 255, 0, 0
RECORDS = {"tables/f.yml": "records:\n  f:\n    - {name: Hag, stats: [10, 11, 12, 13, 14, 15]}"}


def book_of(folder, text, css="", files=None, warnings=False, **keys):
    own = {"content/a.md": text, "templates/style.css": css, "content/p.png": png("red"), **(files or {})}
    keys = {"title_page": "no", "paper": "a5", "columns": 1, **keys}
    return build(folder({"dicepress.yml": settings(**keys), **own}), warnings=warnings)


def pixels(book, page=0):
    return np.asarray(pypdfium2.PdfDocument(book.data)[page].render(2).to_pil().convert("RGB")).astype(int)


def where(picture, colour):
    return np.abs(picture - colour).max(axis=2) < 30


@pytest.mark.parametrize(
    ("first", "second", "has_rule"),
    [
        ("border-inline-start: 9pt solid red", "border: 0", False),
        ("border: 0", "border-inline-start: 9pt solid red", True),
        ("border-inline-start: 9pt solid red", "border-right: 0", True),
    ],
)
def test_the_later_of_a_logical_and_a_physical_property_wins(folder, first, second, has_rule):
    book = book_of(folder, "# A\n\n{.x}\nWords.", f".x {{ {first} }} .x {{ {second} }}")
    assert where(pixels(book), RED).any() == has_rule


def test_a_font_size_may_be_a_sum(folder):
    sizes = ["20pt", "calc(1em + 10pt)", "min(2em, 30pt)", "calc(150% + .5em)", "clamp(1em, 90pt, 2em)"]
    css = "p { font-size: 10pt }" + "".join(f".s{at} {{ font-size: {it} }}" for at, it in enumerate(sizes))
    book = book_of(folder, "# A\n\n" + " ".join(f"[Word]{{.s{at}}}" for at in range(len(sizes))), css)
    heights = [round(word.bottom - word.top) for word in book.words[0] if word.text == "Word"]
    assert len(heights) == len(sizes) and len(set(heights)) == 1


def test_a_page_reference_has_the_colour_of_the_text_round_its_link(folder):
    text = "# A\n\n:::note{.dark}\nSee [it](#b).\n:::\n\n## B\n\nWords."
    book = book_of(folder, text, ".dark { background: black; color: white } a { color: yellow }")
    assert "(p. 1)" in book.text.replace("\xa0", " ") and "hidden-text" not in book.messages


def test_a_radius_on_a_picture_rounds_it(folder):
    rows, columns = np.nonzero(
        red := where(pixels(book_of(folder, "# A\n\n![a](p.png){.r}", ".r { border-radius: 50% }")), RED)
    )
    assert 0.75 < red.sum() / (np.ptp(rows) * np.ptp(columns)) < 0.82


def test_transparent_text_is_reported(folder):
    book = book_of(folder, "# A\n\n## Gone\n\nWords.", "h2 { color: transparent }", warnings=True)
    assert "hidden-text" in book.messages and "content/a.md:3" in book.messages


def test_a_background_of_the_papers_size_covers_the_page(folder):
    css = "@page { background: url(../content/p.png) no-repeat 0 0 / 148mm 210mm }"
    red = where(pixels(book_of(folder, "# A\n\nWords.", css, warnings=True)), RED)
    assert red[:2].all() and red[-2:].all() and red[:, -2:].all()


def test_a_huge_ornament_is_reported_and_spoils_no_earlier_page(folder):
    css = "h2::after { content: url(../content/big.png); display: block }"
    text = f"# A\n\n{prose(3, words=40)}Before.\n\n## B\n\n{prose(3)}"
    book = book_of(folder, text, css, {"content/big.png": png(size=(900, 1400))}, warnings=True, columns=2)
    assert book.find("Before")[0] == 1
    assert "1 | h2::after" in book.messages


def test_a_halo_is_drawn_under_its_letters(folder):
    style = "font-size:20px;fill:red;stroke:blue;stroke-width:4;paint-order:stroke"
    label = f'<text x="30" y="20" text-anchor="middle" style="{style}"><tspan>Halo</tspan></text>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 30" width="240">{label}</svg>'
    page = pixels(book_of(folder, "# A\n\n![a](h.svg)", files={"content/h.svg": svg}))
    assert where(page, RED).sum() > 1000 < where(page, (0, 0, 255)).sum()


def test_a_paragraph_after_placed_art_is_indented(folder):
    book = book_of(folder, f"# A\n\nFirst {prose(1)}![a](p.png){{place=bottom}}\n\nSecond {prose(1)}")
    assert book.find("Second")[1].left > book.find("First")[1].left + 5


@pytest.mark.parametrize("theme", ["orbit", "grim", "tome", "panel"])
def test_a_record_and_a_fence_have_one_design(folder, theme):
    def printed(block):
        page = pixels(
            book_of(
                folder,
                f"# A\n\n{block}",
                files={"tables/f.yml": "records:\n  f:\n    - {name: Hag, ac: 12}"},
                theme=theme,
                index="no",
                style="{background: none}",
            )
        )
        return np.sort(page.sum(axis=(1, 2)) / page[0].size)

    record, fence = printed("::records[f]{template=5e}"), printed("```statblock\nname: Hag\nac: 12\n```")
    assert np.abs(record - fence).mean() < 0.15


def test_each_side_of_a_card_has_colours_to_suit_it(folder):
    def cards(back):
        style = f'{{background: {{left: "{back}", right: "#f3e6c4"}}}}'
        keys = settings(kind="cards", records="f", template="5e", style=style)
        return build(folder({"dicepress.yml": keys, **RECORDS}))

    dark = cards("#111")
    assert (pixels(dark) == pixels(cards("#eee"))).all()
    assert dark.find("(+2)")[1].top > dark.find("15")[1].top + 5
