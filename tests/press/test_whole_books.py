"""Real projects through `dicepress build`, judged by Ghostscript, poppler and qpdf."""

import re

import pytest
from press import judges, samples

pytestmark = pytest.mark.slow

PRINTERS = {"lulu": (9, 36), "kdp": (0, 27), "mixam": (9, 18), "drivethru": (0, 36)}
"""The bleed at the spine, and the safe margin."""
FORBIDDEN = r'RGB|/Lab|/ICCBased|/SMask|/Transparency|/Annots|"/(ca|CA|BM)"'
ART = {
    "dicepress.yml": """
        title: Ash
        publications:
          book:
            paper: 6x9
            title_page: false
            cover: {image: content/night.svg, back: Smoke on the hill., spine: 0, isbn: 0-306-40615-2}
        """,
    "content/ash.md": """
        # Ash

        Plain words and [a link](https://example.org/ash).

        ![Dusk](dusk.jpg){width=40%}

        :::note
        Beside a token

        ![A token](token.png){width=40%}
        :::

        ![The isles](map.svg){width=60%}

        ![Night](night.svg){.bleed}
        """,
    "content/dusk.jpg": samples.photograph(),
    "content/token.png": samples.token(),
    "content/map.svg": samples.MAP,
    "content/night.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 9">'
    '<rect width="6" height="9" fill="#201"/></svg>',
}


def build(run, *words):
    result = run("build", *words)
    assert (result.exit_code, "warning" in result.output) == (0, False), result.output
    return result


@pytest.fixture(scope="module")
def printed(run, handbook, tmp_path_factory):
    judges.need("gs")
    out = tmp_path_factory.mktemp("handbook")
    build(run, handbook, "--only", "handbook", "--set", f"editions={','.join(PRINTERS)}", "--out", out)
    return out


@pytest.mark.parametrize("printer", PRINTERS)
def test_the_handbook_meets_each_printers_figures(printed, printer):
    spine_bleed, margin = PRINTERS[printer]
    data = (printed / f"handbook-{printer}.pdf").read_bytes()
    trims, pages = judges.boxes(data, "TrimBox"), judges.words(data)
    assert set(judges.boxes(data, "MediaBox")) == {(0, 0, round(428.53 + spine_bleed, 2), 613.28)}
    assert [trim[0] for trim in trims] == [spine_bleed, 9] * (len(pages) // 2)
    assert {row[-5] for row in judges.listing("pdffonts", data)} == {"yes"}
    assert sum(map(len, pages)) > 20_000
    clear = min(
        min(word.left - left, word.top - bottom, right - word.right, top - word.bottom)
        for (left, bottom, right, top), words in zip(trims, pages, strict=True)
        for word in words
    )
    assert clear >= margin
    ((_, _, width, height),) = judges.boxes(
        (printed / f"handbook-{printer}-cover.pdf").read_bytes(), "MediaBox"
    )
    assert (width - 2 * 428.53, height) == (pytest.approx(26, abs=8), 613.28)


def test_the_handbook_for_drivethru_has_nothing_forbidden(printed):
    for name in ("handbook-drivethru.pdf", "handbook-drivethru-cover.pdf"):
        data = (printed / name).read_bytes()
        assert not re.findall(FORBIDDEN, judges.structure(data))
        assert judges.inks(data).sum(axis=2).max() <= 240.001


def test_photographs_tokens_and_maps_become_pdfx(run, folder):
    judges.need("gs")
    root = folder(ART)
    build(run, root, "--edition", "drivethru")
    inside, cover = ((root / f"build/book-drivethru{end}.pdf").read_bytes() for end in ("", "-cover"))
    assert not re.findall(FORBIDDEN, judges.structure(inside) + judges.structure(cover))
    for words in ("Plain words", "Beside a token", "Greenholm", "Whirlpool"):
        assert words in judges.text(inside)
    pages = [judges.inks(inside, page, 100).sum(axis=2) for page in range(1, len(judges.words(inside)) + 1)]
    assert 200 < max(page.max() for page in pages) <= 240.001
    assert [page[:-1, :-1].min() > 100 for page in pages].count(True) == 1, "one page is inked to its edges"
    assert pages[-1].max() == 0
    assert "Smoke on the hill." in judges.text(cover)
    assert "ISBN 9780306406157" in judges.text(cover)


def test_a_coarse_picture_is_traced_to_its_line_and_nothing_is_written(run, folder):
    root = folder(ART | {"content/dusk.jpg": samples.photograph(100)})
    result = run("build", root, "--edition", "mixam")
    assert result.exit_code == 1
    assert re.search(r"error\[low-resolution\].*\n  content/ash.md:5, page 1\n", result.output)
    assert not list(root.glob("build/*.pdf"))


def test_the_temple_folds_as_a_booklet(run, handbook, tmp_path):
    build(run, handbook, "--only", "temple", "--out", tmp_path)
    sides = judges.words((tmp_path / "temple-booklet.pdf").read_bytes())
    count = 2 * len(sides)
    assert count % 4 == 0

    def folios(side, right):
        """The numbers in the outer corners of one half of a sheet."""
        outer = (word for word in side if (word.left > 760 if right else word.right < 80))
        return [int(word.text) for word in outer if word.text.isdigit() and not 50 < word.top < 545]

    found = 0
    for index, side in enumerate(sides):
        pages = (index + 1, count - index) if index % 2 else (count - index, index + 1)
        for right, page in enumerate(pages):
            assert folios(side, right) in ([], [page])
            found += len(folios(side, right))
    assert found >= count - 5


def test_no_picture_for_lulu_is_finer_than_it_takes(run, folder):
    sizes = "".join(f"![Dusk](dusk.jpg){{width={width}}}\n\n" for width in ("1.5in", "0.3in"))
    files = {**ART, "content/ash.md": f"# Ash\n\n{sizes}![A token](token.png){{width=0.5in}}\n"}
    root = folder(files)
    build(run, root, "--edition", "lulu", "--set", "printer.min_pages=2")
    rows = judges.listing("pdfimages", (root / "build/book-lulu.pdf").read_bytes(), "-list")
    assert [int(row[-4]) for row in rows] == [400, 600, 576]


def test_a_coarse_picture_is_reported_on_the_cover_as_well_as_inside(run, folder):
    files = {
        **ART,
        "dicepress.yml": "publications: {book: {paper: 6x9, cover: {image: content/dusk.jpg, spine: 0}}}",
        "content/ash.md": "# Ash\n\nWords.\n\n![Dusk](dusk.jpg){.bleed}\n",
    }
    said = run("build", folder(files), "--edition", "mixam").output
    assert "on the cover, a picture prints at 65 dpi" in said and "content/ash.md:5" in said
