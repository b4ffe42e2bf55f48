"""Paragraphs as they come out on the page."""

import json
import os
import random
import re
import subprocess
import sys
from itertools import groupby, pairwise
from pathlib import Path
from statistics import median

import pypdfium2
import pytest
from pages.books import build, letters, pipe_table, png, prose, settings

import dicepress

pytestmark = pytest.mark.slow

STORY = """
The ferryman remembers every traveller who has crossed the marsh, although nobody remembers paying him.
His lantern gives a steady greenish light, and the official history of the village insists that it was
extinguished generations ago. Characters who ask difficult questions find themselves delivered to an
unfamiliar shore, where the flattened reeds suggest that something considerable has recently been
sleeping.
"""
NO_INDENT = ".flow > p, .flow > p + p { text-indent: 0 !important }"


def book_of(folder, text, css="", files=(), **keys):
    project = {"dicepress.yml": settings(title_page="no", **keys), "content/a.md": f"# Title\n\n{text}"}
    return build(folder({**project, "templates/style.css": NO_INDENT + css, **dict(files)}))


def lines_of(book, top=75, bottom=548):
    """The words of each line of an A5 book, without its title, running heads and page numbers."""
    lines = []
    for page in book.words:
        words = [word for word in page if top < word.bottom < bottom and word.text.upper() != "TITLE"]
        for word in words:
            last = lines[-1][-1] if lines else None
            if last and abs(last.bottom - word.bottom) < 5 and word.left > last.left:
                lines[-1].append(word)
            else:
                lines.append([word])
    return lines


def texts_of(book):
    return [" ".join(word.text for word in line) for line in lines_of(book, top=50)]


def shuffled_story(paragraphs):
    chance, words = random.Random(3), STORY.split()
    return "\n\n".join(" ".join(chance.choices(words, k=70)) + " End." for _ in range(paragraphs))


def test_justified_lines_are_flush_and_seldom_loose(folder):
    text = shuffled_story(8)
    book = book_of(folder, text, ".flow > p { width: 25em }", style="{font_size: 10pt}")
    full = [line for line in lines_of(book, top=50) if line[-1].text != "End."]
    assert max(line[-1].right - line[0].left for line in full) == pytest.approx(250, abs=0.4)
    assert min(line[-1].right - line[0].left for line in full) == pytest.approx(250, abs=0.4)
    gaps = [median(after.left - before.right for before, after in pairwise(line)) for line in full]
    assert min(gaps) > 1.6
    assert sum(gap > 4.5 for gap in gaps) <= 0.06 * len(gaps)
    ends = "".join("-" if line[-1].text.endswith("-") else " " for line in full)
    assert "-" in ends
    assert ends.count("---") <= 1
    assert "----" not in ends
    assert sum(len(line) == 1 for line in lines_of(book, top=50)) <= 1
    # Both readers get each word whole, and ligatures as their letters.
    assert re.sub(r"- ", "", " ".join(texts_of(book))).split() == text.split()
    copied = " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(book.data))
    assert " ".join(text.split()[:140]) in " ".join(re.sub("[\x02\ufffe](\r\n)?", "", copied).split())


def test_no_line_ends_inside_a_quantity(folder):
    quantities = ["1d6 IP", "−1 FC", "2–12", "d6 + 2", "3 HP", "DC 15", "10 ft.", "p. 12", "**2d4** *STR*"]
    chance = random.Random(1)
    chosen = chance.choices(quantities, k=200)
    text = " ".join(f"{chance.choice(['rope', 'under the', 'village'])} {each}" for each in chosen)
    lines = texts_of(book_of(folder, text, ".flow > p { width: 11em }"))
    for quantity in quantities:
        assert sum(line.count(quantity.replace("*", "")) for line in lines) == chosen.count(quantity), (
            quantity
        )


def test_what_is_wider_than_its_column_is_broken_as_gently_as_it_can_be(folder):
    text = "100d100 + 1000 HP\n\nincomprehensibilities\n\n" + "x9" * 20
    book = book_of(folder, text, ".flow > p { width: 5em; hyphens: manual }", style="{font_size: 10pt}")
    lines = texts_of(book)
    assert " ".join(lines[:2]) == "100d100 + 1000 HP"
    assert lines[2].endswith("-")
    assert letters("".join(lines)) == letters(text)
    assert max(line[-1].right - line[0].left for line in lines_of(book)) < 50.5


def test_hyphens_follow_the_style_and_the_authors_soft_hyphens(folder):
    text = "a b c abcde\u00adfghijkl\n\na b c abcde\u00adfghijkl {.none}\n\n"
    text += "a b c remembering {.manual}\n\na b c remembering"
    css = ".flow > p { width: 7em } .flow > .none { hyphens: none } .flow > .manual { hyphens: manual }"
    expected = [
        "a b c abcde-",
        "fghijkl",
        "a b c",
        "abcdefghijkl",
        "a b c",
        "remembering",
        "a b c remember-",
        "ing",
    ]
    assert texts_of(book_of(folder, text, css)) == expected


def test_a_heading_leaves_no_short_word_alone(folder):
    book = book_of(
        folder, "## What the ferryman saw in the marsh at the end of it\n\nText.", "h2 { width: 24em }"
    )
    first, second, _ = texts_of(book)
    assert len(second) > len(first) * 0.6


def test_every_line_has_one_height_whatever_small_things_are_in_it(folder):
    inner = ["plain", "`code`", "x<sup>2</sup>", "H<sub>2</sub>O", "a[^1]", "→ ✓", ":die[4]", ":checkbox[a]"]
    inner += [
        "![icon](icon.png){.inline}",
        "<small>small</small>",
        "[link](#title)",
        "[huge]{.huge}",
        "plain",
    ]
    text = "\\\n".join(f"Line {each}" for each in [*inner, "plain"]) + "\n\n[^1]: Note."
    book = book_of(folder, text, ".huge { font-size: 2em }", {"content/icon.png": png(size=(20, 20))})
    feet = [word.bottom for word in book.words[0] if word.text == "Line"]
    *even, before_huge, after_huge, last = (below - above for above, below in pairwise(feet))
    assert even == pytest.approx([last] * 10, abs=0.03)
    assert before_huge + after_huge > 2.5 * last


def test_text_runs_round_a_picture_and_widens_below_it(folder):
    text = f"![A view](view.png){{.left}}\n\n{prose(1, words=220)}"
    lines = lines_of(book_of(folder, text, files={"content/view.png": png()}))
    starts = [(left, len(list(alike))) for left, alike in groupby(round(line[0].left) for line in lines)]
    (beside, count), (below, _) = starts
    assert beside > below + 100
    assert 5 <= count <= 10
    assert len({round(line[-1].right) for line in lines[:-1]}) <= 2


def test_a_paragraph_in_a_cell_goes_on_overleaf_with_no_word_lost_or_repeated(folder):
    words = [f"**é{n}** *x{n}*" if n % 3 else f"[w{n}ß](#title){{.bare}}" for n in range(900)]
    book = book_of(folder, pipe_table(["A"], [[" ".join(words)]]))
    assert len(book.pages) > 1
    assert re.findall(r"[éxw]\d+", book.text) == re.findall(r"[éxw]\d+", " ".join(words))


def test_small_capitals_are_imitated_in_a_font_that_has_none(folder):
    css = '.flow > p { font-family: "Fira Code" } .caps { font-variant: small-caps }'
    css += ".wide-set { letter-spacing: .05em }"
    book = book_of(folder, "marsh\n\nmarsh {.caps}\n\nmarsh {.wide-set}", css, style="{font_size: 10pt}")
    plain, capitals, spaced = (line[0].right - line[0].left for line in lines_of(book))
    assert capitals == pytest.approx(plain * 0.8, abs=0.1)
    assert spaced == pytest.approx(plain + 2, abs=0.6)


LAY_OUT = """
import json, sys
import weasyprint
from weasyprint.layout import block
from dicepress.pdf.layout import font_setup, paragraphs
from dicepress.pdf.layout.patches.install import install

install()
fonts, ours, extra_lines = font_setup.font_configuration([]), block.iter_line_boxes, {}

def with_extra_lines(context, box, *rest):
    box.extra_lines = extra_lines.get(box.element.get("id"), 0)
    return ours(context, box, *rest)

def lay_out():
    page = weasyprint.HTML(string=sys.stdin.html).render(font_config=fonts).pages[0]._page_box
    return {p.element.get("id"): p.deepcopy().children for p in page.children[0].children[0].children}

block.iter_line_boxes, sys.stdin.html = with_extra_lines, sys.stdin.read()
usual, found = lay_out(), []
offers = {name: paragraphs.other_lengths(lines[0]) for name, lines in usual.items()}
for extra in (0, 1, -1):
    extra_lines = dict.fromkeys(usual, extra)
    for name, lines in lay_out().items():
        texts = ["".join(getattr(box, "text", "") for box in line.descendants()) for line in lines]
        hyphens = [getattr(line, "ends_in_hyphen", False) for line in lines]
        found.append([extra, offers[name].get(extra), len(usual[name]), texts, hyphens])
print(json.dumps(found))
"""


def test_a_paragraph_is_set_a_line_longer_or_shorter_where_it_offers_that():
    css = "@page { size: 25em 1000em; margin: 0 } body { margin: 0; font: 16px Spectral }"
    css += "p { text-align: justify; hyphens: auto; hyphenate-character: '-' }"
    texts = shuffled_story(30).split("\n\n")
    html = f"<html lang=en><style>{css}</style>" + "".join(
        f"<p id=p{n}>{text}" for n, text in enumerate(texts)
    )
    fonts = Path(dicepress.__file__).parent / "pdf/layout/fonts.conf"
    result = subprocess.run(
        [sys.executable, "-c", LAY_OUT],
        input=html,
        env={**os.environ, "FONTCONFIG_FILE": str(fonts)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    found = json.loads(result.stdout)
    for (extra, cost, usual, lines, hyphens), text in zip(found, texts * 3, strict=True):
        assert len(lines) == usual + (0 if cost is None else extra)
        assert cost is None or (0 <= cost <= 1 and lines[-1] != "End.")
        assert hyphens == [line.endswith("-") for line in lines]
        assert " ".join(lines).replace("- ", "") == text
    assert {extra for extra, cost, *_ in found if cost is not None} == {1, -1}


def test_line_ends_and_tabs_in_any_form_lose_no_word(folder):
    items = "".join(f"- item{n}\\\n  more{n}\n" for n in range(12))
    table = pipe_table(["A", "B"], [["one\u2028two", "three<br>four\u2029five"]])
    book = book_of(folder, f"{items}\n{table}```\nsix\tseven\n\n\teight\n```\n")
    assert {"item11", "more11", "two", "five"} <= set(book.text.split())
    assert book.find("seven")[1].left == pytest.approx(book.find("eight")[1].left, abs=0.1)


@pytest.mark.slow
def test_justified_text_in_a_fallback_font_is_flush_in_pdfium_too(folder):
    text = (
        "# T\n\n"
        + "Ο περαματάρης ζητά τρία νομίσματα για τη διάβαση και μετράει κάθε επιβάτη δύο φορές. " * 9
    )
    book = build(folder({"dicepress.yml": settings(title_page="no", language="el"), "content/a.md": text}))
    letters = pypdfium2.PdfDocument(book.data)[0].get_textpage()
    ends = {}
    for number in range(letters.count_chars()):
        if letters.get_text_range(number, 1).strip():
            _, bottom, right, _ = letters.get_charbox(number, loose=True)
            line = round(bottom / 12.73)
            ends[line] = max(ends.get(line, 0), right)
    full = [right for right in ends.values() if right > 345]
    assert len(full) > 8
    assert sorted(full)[1] > max(full) - 1
