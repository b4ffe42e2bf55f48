"""The epub edition, of a book that has one of everything, and HTML as careless as a browser allows."""

import io
import re
from itertools import pairwise

import pytest
from ebook.ebooks import Epub, built, text_of
from pages.books import pipe_table, png, prose
from PIL import Image

pytestmark = pytest.mark.slow

SETTINGS = """title: Salt & <Ash>
authors: [Ann Other, Bo]
publisher: Tide Press
date: 2026-03-01
licence: CC BY 4.0
language: en_GB
publications:
  book: {audience: players, contents: 2, cover: {back: Nine days of salt.}, glossary: terms.md}
"""
CARELESS = """# Über 1 <careless> things

#### Straight to four

<center><big>cq-big</big></center>

<b><p>cq-bold</p><ul>cq-loose<li value="x">cq-item</li></ul></b>

<span lang="not a tag" dir="up" style="direction:rtl;color:;font-weight:bold;}">cq-span</span>

<dl><dd>cq-orphan</dd><dt><h3>cq-term</h3></dt></dl>

<table><tfoot><tr><td colspan="x" rowspan="0">cq-foot</td></tr></tfoot><caption>cq-caption</caption>
<thead><tr><th><h2>cq-head</h2></th><th></th></tr></thead></table>

<details><summary>cq-summary</summary>cq-details</details>

<ol start="two" type="z"><li value="5">cq-five</li></ol>

<figure><figcaption>cq-figcaption</figcaption><p>cq-figure</p></figure>

<ruby>cq-ruby <rt>cq-rt</rt></ruby> <time>cq-time</time> <dfn>cq-dfn</dfn>

[cq-spaces](<https://example.com/a b|c?q=[1]#x#y>) [cq-host](https://) [cq-mail](mailto:a@example.com)
[cq-percent](https://example.com/100%) [cq-idn](https://bücher.example/ü) [cq-file](notes.pdf)

[cq-linked](1-road.md)[^n] <a id="1 odd"></a> <a id="1-odd"></a> cq-\x0cfeed

[^n]: cq-note

## {#empty}
"""
ROAD = f"""# The Road

Salt[^a] and :index[brine]{{see-also=salt}}, again[^a], and :index[salt]. See [the well](2-well.md#the-well).

[^a]: A note.

    - With a list

:field[Name] :checkbox[Wounds]{{count=2}} :die[5] A caravan.

![A teal field](teal.webp)

![](teal.png)

::odds[2d6]

{pipe_table(["d2", "Weather"], [[1, "Fog"], [2, "Hail"]])}
{pipe_table(["Name", *(f"Column {n}" for n in "ABCDEF")], [["Eel", *"123456"], ["Crab", "", *"23456"]])}
::records[beasts]{{template=5e}}
"""
WELL = """# Wells

::map[map.svg]{alt="The wells"}

## The Well {at="25% 50%"}

More :index[brine].

## The Vault {at="75% 50%" .secret}

Gold.
"""
MAP = """<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
<rect width="200" height="100" fill="#0f0"/>
<rect class="secret" width="200" height="20" fill="#00f"/></svg>"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    webp = io.BytesIO()
    Image.new("RGB", (30, 20), "teal").save(webp, "WEBP")
    files = {
        "dicepress.yml": SETTINGS,
        "content/1-road.md": ROAD,
        "content/2-well.md": WELL,
        "content/3-careless.md": CARELESS,
        "content/4-long.md": "# Long\n\n" + "".join(f"## Day {n}\n\n{prose(30, n)}\n\n" for n in range(9)),
        "content/map.svg": MAP,
        "content/teal.png": png(),
        "content/teal.webp": webp.getvalue(),
        "content/notes.pdf": b"%PDF",
        "terms.md": "# Glossary\n\nCaravan\n: Carts in a row.\n",
        "tables/b.yml": "records: {beasts: {rows: [{name: Ghoul, ac: 12, hp: 4d8, str: 13, dex: 15}]}}",
        "templates/ebook.css": "h2 { letter-spacing: 3px; background: url(../content/teal.png) }",
    }
    root = tmp_path_factory.mktemp("epub")
    for name, content in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


@pytest.fixture(scope="module")
def made(root):
    return built(root, "epub", keep_going=True)


@pytest.fixture(scope="module")
def epub(made):
    return Epub(made[0])


def picture(epub, node):
    return Image.open(io.BytesIO(epub.files[node.get("src")]))


def test_it_passes_epubcheck(epub):
    assert epub.complaints() == []


def test_careless_html_loses_no_word(epub):
    assert set(re.findall("cq-[a-z]+", epub.text)) == set(re.findall("cq-[a-z]+", CARELESS))


def test_its_metadata_is_the_books(epub):
    facts = {(node.tag, node.text) for node in epub.package.find("metadata")}
    assert facts >= {
        ("title", "Salt & <Ash>"),
        ("creator", "Ann Other"),
        ("creator", "Bo"),
        ("language", "en-GB"),
        ("date", "2026-03-01"),
        ("rights", "CC BY 4.0"),
        ("description", "Nine days of salt."),
    }


def test_a_picture_with_no_description_is_reported_and_no_claim_hides_it(made, epub):
    (problem,) = (each for each in made[1] if each.code == "missing-alt")
    assert (problem.span.file, problem.span.line) == (
        "content/1-road.md",
        ROAD.split("\n").index("![](teal.png)") + 1,
    )
    assert "alternativeText" not in epub.facts("schema:accessibilityFeature")
    assert epub.facts("schema:accessModeSufficient") == ["textual,visual"]


def test_a_book_whose_pictures_are_described_says_so(folder):
    epub = Epub(built(folder({"a.md": "# A\n\n![Teal](t.png)\n", "t.png": png()}), "epub")[0])
    assert "alternativeText" in epub.facts("schema:accessibilityFeature")
    assert "textual" in epub.facts("schema:accessModeSufficient")


def test_it_opens_with_its_cover_title_and_contents(epub):
    (cover,) = (item for item in epub.package.iter("item") if item.get("properties") == "cover-image")
    assert max(Image.open(io.BytesIO(epub.files[cover.get("href")])).size) == 2400
    assert epub.pages[epub.order[0]].find(".//img").get("src") == cover.get("href")
    assert epub.pages[epub.order[1]].find(".//h1").text == "Salt & <Ash>"
    links = epub.pages[epub.order[2]].find("nav").findall(".//a")
    assert [each.text for each in links[:3]] == ["The Road", "Wells", "The Well"]
    assert all(text_of(epub.at(it.get("href"))).strip() in it.text for it in links if "#" in it.get("href"))


def test_no_heading_skips_a_level(epub):
    levels = [int(node.tag[1]) for node in epub.all("*") if re.fullmatch(r"h\d", node.tag)]
    assert levels[0] == 1 and all(b <= a + 1 for a, b in pairwise(levels))


def test_notes_link_both_ways(epub):
    calls = epub.all("a[@role='doc-noteref']")
    assert [each.text for each in calls] == ["1", "1", "2"]
    note = epub.at(calls[0].get("href"))
    assert "A note." in text_of(note) and epub.at(note.find(".//a").get("href")) is calls[0]


def test_the_index_names_each_place_by_its_heading(epub):
    (brine,) = (
        each for each in epub.pages["index.xhtml"].iter("li") if text_of(each).strip().startswith("brine")
    )
    assert text_of(brine).strip() == "brine: The Road; The Well, see also salt"
    assert [text_of(epub.at(each.get("href"))).split()[0] for each in brine.iter("a")] == [
        "brine",
        "brine",
        "salt:",
    ]


def test_a_map_has_its_open_labels_and_links_and_no_secret(epub):
    (frame,) = epub.all("span[@class='overlaid']")
    shown = picture(epub, frame.find("img")).convert("RGB")
    green = (0, 255, 0)
    assert shown.getpixel((1000, 50)) == shown.getpixel((1500, 500)) == green
    assert shown.crop((470, 470, 530, 530)).getcolors(10_000) != [(3600, green)]
    (area,) = frame.findall("a")
    assert text_of(epub.at(area.get("href"))).strip() == area.get("aria-label") == "The Well"
    assert b"Vault" not in b"".join(epub.files.values())


def test_pictures_are_in_formats_that_every_reader_shows(epub):
    assert {picture(epub, each).format for each in epub.all("img")} == {"JPEG", "PNG"}


def test_a_heavy_drawing_takes_a_palette_only_if_its_colours_are_flat(folder, tmp_path):
    rings = "".join(f'<circle cx="90" cy="70" r="{radius}"/>' for radius in range(3, 360, 3))
    wash = "".join(
        f'<rect x="{x}" y="{y}" width="4" height="400" fill="rgb({x // 2},{y // 2},{(x + y) // 4})"/>'
        for y in range(0, 400, 40)
        for x in range(0, 400, 4)
    )
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{}'
        f'<g fill="none" stroke="#b5371f">{rings}</g></svg>'
    )
    root = folder(
        {
            "dicepress.yml": "title: Rings",
            "content/rings.md": "# Rings\n\n![Flat](flat.svg)\n\n![Washed](washed.svg)\n",
            "content/flat.svg": drawing.format(""),
            "content/washed.svg": drawing.format(wash),
        }
    )
    book = Epub(built(root, "epub", "book", tmp_path / "out")[0])
    modes = {each.get("alt"): picture(book, each).mode for each in book.all("img")}
    assert (modes["Flat"], modes["Washed"]) == ("P", "RGB")


def test_a_long_chapter_is_cut_at_a_heading(epub):
    first, second = (name for name in epub.order if "-long" in name)
    assert epub.pages[second].find("section")[0].tag == "h2" and len(epub.files[first]) < 100_000


def test_a_wide_table_goes_row_by_row_on_a_phone_alone(epub, browser, tmp_path):
    address = next(each for each in epub.unpacked(tmp_path) if "road" in each)
    tops = {}
    for width in (320, 900):
        page = browser.new_page(viewport={"width": width, "height": 640})
        page.goto(address)
        cells = page.locator("tr", has_text="Eel").locator("td")
        tops[width] = {cell.bounding_box()["y"] for cell in cells.all()}
        label = cells.last.evaluate("(cell) => getComputedStyle(cell, '::before').content")
        assert ("Column F" in label) == (width == 320)
        assert page.locator("th", has_text="Weather").is_visible()
        page.close()
    assert len(tops[900]) == 1 < len(tops[320])


def test_the_authors_style_sheet_comes_last_with_its_picture(epub):
    address = re.search(
        r'letter-spacing: 3px; background: url\("(.*)"\) }$', epub.files["book.css"].decode()
    )[1]
    assert address in epub.files


def test_a_cold_build_gives_the_same_bytes(root, epub, tmp_path):
    assert built(root, "epub", out=tmp_path, keep_going=True)[0].read_bytes() == epub.path.read_bytes()


def test_cards_become_headed_entries(folder):
    records = "records:\n  items:\n    rows: [{name: Eel Ring, text: It wriggles.}, {name: Blade}]"
    root = folder(
        {
            "dicepress.yml": "title: Relics\npublications: {book: {kind: cards, records: items}}",
            "tables/i.yml": records,
        }
    )
    epub = Epub(built(root, "epub")[0])
    assert [each.text for each in epub.all("h2")] == [
        "Eel Ring",
        "Blade",
    ] and "It wriggles." in epub.text


def test_a_book_in_hebrew_turns_its_pages_the_other_way(folder):
    root = folder({"dicepress.yml": "title: T\nlanguage: he\n", "content/a.md": "# A\n\nB\n"})
    assert Epub(built(root, "epub")[0]).package.find("spine").get("page-progression-direction") == "rtl"


def test_a_book_that_is_all_inside_its_cover_still_has_a_way_in(folder):
    root = folder({"dicepress.yml": "cover: {inside_front: content/a.md}\n", "content/a.md": "# A\n\nB\n"})
    epub = Epub(built(root, "epub")[0])
    (link,) = epub.pages["contents.xhtml"].find("nav").iter("a")
    assert text_of(epub.pages[link.get("href")]).split() == ["A", "B"]
