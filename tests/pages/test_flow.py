"""Text, tables and pictures find their places with nothing placed by hand."""

import random
import re
from itertools import pairwise

import pikepdf
import pytest
from pages.books import build, pipe_table, png, prose, settings
from press import judges

pytestmark = pytest.mark.slow

LETTER = {"paper": "letter", "columns": 2}


def book_of(folder, text, files=(), **keys):
    return build(folder({"dicepress.yml": settings(**keys), "content/a.md": text, **dict(files)}))


@pytest.mark.parametrize(
    ("seed", "keys"),
    [
        (1, {"paper": "a5"}),
        (2, {**LETTER, "theme": "zine", "chapters": "run-on"}),
        (3, {"paper": "a6", "theme": "plain"}),
        (4, {"paper": "digest", "columns": 2}),
        (5, {"kind": "zine", "paper": "6x9"}),
    ],
)
def test_no_word_is_lost_and_no_heading_stranded(folder, seed, keys):
    chance, text = random.Random(seed), ""
    for number in range(30):
        first, last = f"F{number}x", f"L{number}x"
        wide = (
            [[first] + ["snow under lantern village"] * 5]
            + [["winter road and torch"] * 6] * 3
            + [[last] * 6]
        )
        body = chance.choice(
            [
                f"{first} {prose(chance.randint(1, 3), number, chance.randint(5, 70))}{last}\n\n",
                pipe_table(
                    ["Thing", "Use"],
                    [[first, "a"]] + [["rope", "old road"]] * chance.randint(1, 20) + [[last, "b"]],
                ),
                pipe_table(list("ABCDEF"), wide),
                f":::note\n{first} {prose(1, number)}{last}\n:::\n\n",
                f"- {first}\n"
                + "- silver torch under the old road\n" * chance.randint(1, 12)
                + f"- {last}\n\n",
            ]
        )
        text += f"{'#' * (1 if number % 6 == 0 else chance.randint(2, 3))} H{number}X\n\n{body}"
    book = book_of(folder, text, title_page="no", **keys)
    for number in range(30):
        page, first = book.find(f"F{number}x")
        headings = [word for word in book.words[page - 1] if word.text.upper() == f"H{number}X"]
        assert any(0 < first.top - word.top < 110 for word in headings), number
        assert book.find(f"L{number}x")[0] >= page


def test_a_long_table_repeats_its_header_and_keeps_rows_whole(folder):
    rows = [[face, f"Start{face}x {prose(1, face, 22).strip()} End{face}x"] for face in range(1, 41)]
    book = book_of(folder, "# T\n\n" + pipe_table(["d40", "Happening"], rows))
    pages = {book.find(f"Start{face}x")[0] for face in range(1, 41)}
    assert len(pages) > 2
    assert pages == set(book.pages_with("Happening"))
    assert all(book.find(f"Start{face}x")[0] == book.find(f"End{face}x")[0] for face in range(1, 41))


def test_a_narrow_table_folds_and_reads_down(folder):
    book = book_of(folder, "# T\n\n" + pipe_table(["d20", "Name"], [[n, f"N{n}x"] for n in range(1, 21)]))
    boxes = [book.find(f"N{n}x")[1] for n in range(1, 21)]
    assert len({round(box.left) for box in boxes}) > 1
    assert boxes == sorted(boxes, key=lambda box: (round(box.left), box.top))


@pytest.mark.parametrize("keys", [{}, LETTER])
def test_a_folded_table_reads_down_on_every_page_that_it_reaches(folder, keys):
    rows = [[n, f"N{n}x" + " and longer words" * (n % 23 == 0)] for n in range(1, 301)]
    book = book_of(folder, f"# T\n\n{prose(3)}{pipe_table(['d300', 'Name'], rows)}---\n\nEnd", **keys)
    places = [
        (page, round(word.left), word.top) for page, word in (book.find(f"N{n}x") for n in range(1, 301))
    ]
    assert places == sorted(places)
    assert len({page for page, _, _ in places}) > 1
    assert len(re.findall(r"N\d+x", book.text)) == 300


def test_a_wide_table_spans_the_page_and_the_columns_resume(folder):
    rows = [[f"Left{n}x", *["extraordinary underground"] * 5, f"Right{n}x"] for n in range(3)]
    text = f"# T\n\n{prose(2)}{pipe_table(list('ABCDEFG'), rows)}Below {prose(4)}Last"
    book = book_of(folder, text, **LETTER)
    left, right, below, last = (book.find(word)[1] for word in ("Left2x", "Right2x", "Below", "Last"))
    assert left.right < 306 < right.left
    assert below.top > left.bottom
    assert below.right < 306 < last.left


def test_odds_are_printed_as_a_column_and_a_chart(folder):
    table = "dice: 2d6\nrows:\n  2-6: Fog\n  7: Sleet\n  8+: Sun for ${1d4} hours\n"
    book = book_of(folder, "::table[sky]{odds}\n\n::odds[1d4]\n", {"tables/sky.yml": table})
    assert {"2–6", "42%", "17%", "1d4"} <= set(book.text.split())
    assert book.text.count("25%") == 4


def test_many_short_files_run_on_as_one_chapter(folder):
    beasts = {f"content/bestiary/{n}.md": f"# Beast{n}x\n\n{prose(1, n, 20)}" for n in range(12)}
    book = book_of(folder, "# Rules\n\n" + prose(3), beasts)
    assert len({book.bookmarks()[f"Beast{n}x"] for n in range(12)}) <= 3
    assert "Bestiary" in book.bookmarks()


def test_a_footnote_is_on_the_page_that_cites_it(folder):
    text = f"# T\n\n{prose(9)}Cited[^a] here.\n\n{prose(9)}[^a]: Noted below.\n"
    for keys in ({}, LETTER):
        book = book_of(folder, text, **keys)
        (page, cited), (note_page, note) = book.find("Cited"), book.find("Noted")
        assert page == note_page
        assert note.top > cited.bottom


@pytest.mark.parametrize("keys", [{"paper": "a6"}, {"paper": "a5"}, LETTER])
def test_no_footnote_drifts_overleaf(folder, keys):
    chance = random.Random(3)
    lengths = [(chance.randint(4, 60), chance.randint(4, 50), chance.randint(3, 30)) for _ in range(70)]
    text = "".join(
        f"{prose(1, n, before).strip()} C{n}x[^{n}] {prose(1, n, after)}[^{n}]: F{n}x {prose(1, n, note)}"
        for n, (before, after, note) in enumerate(lengths)
    )
    book = book_of(folder, f"# T\n\n{text}", title_page="no", **keys)
    assert [n for n in range(70) if book.find(f"C{n}x")[0] != book.find(f"F{n}x")[0]] == []


def test_columns_below_a_wide_block_stop_above_an_earlier_footnote(folder):
    text = f"# T\n\nCited.[^a]\n\n:::wide\n{prose(1)}:::\n\n{prose(30)}[^a]: Noted {prose(1)}"
    book = book_of(folder, text, title_page="no", **LETTER)
    _, note = book.find("Noted")
    assert not [word for word in book.words[0] if word.top < note.top - 1 < word.bottom]


def test_a_heading_in_a_kept_or_wide_stretch_is_in_the_contents(folder):
    kept = f":::keep\n## Kept\n\n{prose(4)}Closing.\n:::\n\n"
    text = f"# T\n\n{prose(5)}{kept}:::wide\n## Broad\n\n{prose(1)}:::\n"
    book = book_of(folder, text, title_page="yes", theme="plain")
    page, _ = book.find("Kept")
    assert page == book.find("Closing")[0] == 6
    assert f"Kept {page} Broad" in book.pages[3]


def test_a_paragraph_that_ends_in_a_colon_stays_with_its_table(folder):
    def section(n):
        table = pipe_table(["d6", "Event"], [[face, f"R{n}r{face}x on the old road"] for face in range(1, 7)])
        return f"{prose(1, n, 30 + n * 7 % 40).strip()} Roll{n}x:\n\n{table}"

    book = book_of(folder, "# T\n\n" + "".join(map(section, range(14))), paper="a6", title_page="no")
    assert all(book.find(f"Roll{n}x")[0] == book.find(f"R{n}r1x")[0] for n in range(14))


def test_a_kept_stretch_longer_than_a_page_starts_under_its_heading(folder):
    book = book_of(
        folder, f"# T\n\n## Tale\n\n:::keep\nOnce {prose(14)}:::\n", title_page="no", theme="plain"
    )
    assert book.find("Tale")[0] == book.find("Once")[0] == 1


def test_a_last_line_does_not_get_a_page_to_itself(folder):
    lengths = []
    for lines in range(26, 36):
        book = book_of(folder, "# T\n\n" + "".join(f"Line{n}  \n" for n in range(lines + 38)))
        lengths.append(len(re.findall(r"Line\d", book.pages[-1])))
    assert min(lengths) > 2


def test_pictures_float_fill_the_width_or_bleed(folder):
    text = (
        f'# T\n\n![a](p.png "Floated"){{.left}}\n\nBeside {prose(2)}![b](p.png "Wide"){{.wide}}\n\n'
        f"![c](p.png){{.bleed}}\n\n{prose(1)}"
    )
    book = book_of(folder, text, {"content/p.png": png()})
    assert book.find("Beside")[1].left > book.find("Floated")[1].right
    plate = judges.picture(book.data, book.pages.index("") + 1)
    assert (abs(plate[:-1, :-1] - (0, 128, 128)) < 4).all()
    assert len({row[10] for row in judges.listing("pdfimages", book.data, "-list")}) == 1


def test_each_font_is_embedded_once_and_none_is_the_machines(folder):
    files = {f"content/{n}.md": f"# C{n}\n\n{prose(9, n)}**bold** Жук" for n in range(3)}
    book = build(folder({"dicepress.yml": settings(), **files}))
    fonts = judges.listing("pdffonts", book.data)
    names = [font[0].partition("+")[2] for font in fonts]
    assert len(names) == len(set(names))
    assert all(name.startswith(("Spectral", "Alegreya")) for name in names)
    assert all(font[-5] == "yes" for font in fonts)


def test_settings_css_and_templates_override_the_theme(folder):
    files = {
        "templates/style.css": "h2 { color: #00f; font-size: 40pt }",
        "templates/chapter.html": "<p>Herein</p>{{ heading }}",
    }
    style = '{accent: "#008000", body_font: Vollkorn}'
    book = book_of(folder, "# Title\n\n## Blue\n\nText", files, style=style)
    colours = {tuple(pixel) for row in judges.picture(book.data, dpi=100) for pixel in row}
    assert {(0, 0, 255), (0, 128, 0)} <= colours
    assert "Herein" in book.text
    assert any("Vollkorn" in font[0] for font in judges.listing("pdffonts", book.data))


def test_ragged_lines_end_more_evenly_than_if_each_took_all_it_could(folder):
    chance = random.Random(1)
    marked = [f"**{word}**" if chance.random() < 0.1 else word for word in prose(1, words=300).split()]
    css = {"templates/style.css": ".flow > p { hyphens: manual; text-indent: 0 }"}
    book = book_of(folder, "# Title\n\n" + " ".join(marked), css, theme="plain", title_page="no")
    words = [word for word in book.words[0] if word.text.strip(".").lower() in prose(9).split()]
    left, right = min(word.left for word in words), max(word.right for word in words)
    shortfalls = [right - last.right for last, first in pairwise(words) if first.top > last.top + 5]
    space, greedy, x = words[1].left - words[0].right, [], left
    for word in words:
        if x + word.right - word.left > right + 0.01:
            greedy.append(right - x + space)
            x = left
        x += word.right - word.left + space
    assert len(words) == 300
    assert len(shortfalls) == len(greedy)
    assert sum(each**2 for each in shortfalls) < sum(each**2 for each in greedy)


def test_lists_print_their_own_numbers(folder):
    book = book_of(
        folder, "## d4 Omens\n\n1. ash\n2. bell\n3. crow\n4. dust\n\n## Steps\n\n7. seven\n8. eight\n"
    )
    lines = judges.tool("pdftotext", "-layout", "{}", "-", data=book.data).decode()
    assert re.findall(r"(\d)\.\s*[a-z]", lines) == list("123478")


def test_the_accessible_edition_describes_pictures_and_heads_tables(folder):
    text = "# T\n\n![A teal field](p.png)\n\n![](p.png)\n\n:die[3] [**Bold** link](#t)\n\n" + pipe_table(
        "AB", ["cd"]
    )
    root = folder({"dicepress.yml": settings(), "content/a.md": text, "content/p.png": png()})
    book = build(root, "--edition", "accessible", name="book-accessible", warnings=True)
    assert re.findall(r"warning\[(.*?)\].*\n +(\S+),", book.messages) == [("missing-alt", "content/a.md:5")]
    tags = [each for each in book.pdf.objects if isinstance(each, pikepdf.Dictionary) and "/P" in each]
    assert sorted(str(tag.Alt) for tag in tags if tag.S == "/Figure") == ["3", "A teal field"]
    assert [tag.A.Scope for tag in tags if tag.S == "/TH"] == ["/Column"] * 2
    assert len(book.pdf.pages[0].Annots) == 1
    assert dict(book.pdf.open_metadata()) == {
        "{http://www.aiim.org/pdfua/ns/id/}part": "1",
        "{http://purl.org/dc/elements/1.1/}title": str(book.pdf.docinfo.Title),
        "{http://purl.org/dc/elements/1.1/}creator": [],
    }


@pytest.mark.parametrize("paragraphs", [2, 3])
def test_evening_the_last_columns_does_not_cut_a_short_table(folder, paragraphs):
    rows = [[n, f"R{n}x {prose(1, n, 22).strip()}"] for n in range(1, 7)]
    table = pipe_table(["d6", "Happening"], rows)
    text = f"# T\n\n{prose(paragraphs)}{table}{prose(6 - paragraphs, 1)}"
    book = book_of(folder, text, title_page="no", **LETTER)
    assert len({round(book.find(f"R{n}x")[1].left) for n in range(1, 7)}) == 1
    assert book.text.count("Happening") == 1


def test_no_line_of_a_list_stands_alone_on_a_page(folder):
    sizes = [2 + number * 5 % 6 for number in range(60)]
    lists = ["".join(f"- L{n}i{at}x goes by the old road\n" for at in range(s)) for n, s in enumerate(sizes)]
    book = book_of(folder, "# T\n\n" + "\nThen again.\n\n".join(lists), paper="a6", title_page="no")
    assert len(book.pages) > 8
    for number, size in enumerate(sizes):
        pages = [book.find(f"L{number}i{at}x")[0] for at in range(size)]
        assert all(pages.count(page) > 1 for page in pages), number


def test_the_die_stays_beside_its_result_in_a_sparse_table(folder):
    book = book_of(folder, "# T\n\n" + pipe_table(["d4", "Sky"], enumerate(["Sun", "Fog", "Hail", "Ice"], 1)))
    assert 0 < book.find("Sky")[1].left - book.find("d4")[1].right < 20


def test_contents_leave_out_headings_that_many_chapters_share(folder):
    short = "".join(f"## Brief{n}x\n\n{prose(1, n, 55)}" for n in range(6))
    long = "".join(f"## Ample{n}x\n\n{prose(3, n)}" for n in range(6))
    chapters = "".join(f"# Short {n}\n\n{short}" for n in range(6))
    book = book_of(folder, f"# Long\n\n{long}{chapters}", **LETTER)
    contents = book.pages[3]
    assert "Ample5x" in contents
    assert "Short 5" in contents
    assert "Brief" not in contents


def test_a_web_address_is_never_hyphenated(folder):
    address = "https://example.org/extraordinary/underground/mountaineering"
    text = "".join(f"{'and so ' * n}<{address}> too.\n\n" for n in range(1, 12))
    assert "-" not in book_of(folder, f"# T\n\n{text}").text


def test_a_title_in_the_first_header_cell_spans_the_table(folder):
    rows = [["Day", "Dawn", "Noon", "Dusk", "Night"], *[[1, *["heavy snow and sleet"] * 4]] * 2]
    book = book_of(folder, "# T\n\n" + pipe_table(["Weather on the high passes", "", "", "", ""], rows))
    assert book.find("passes")[1].top == book.find("Weather")[1].top
    assert book.find("passes")[1].right > book.find("Dawn")[1].left
