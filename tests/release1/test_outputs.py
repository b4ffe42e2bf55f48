"""What `build` writes: the files, their words, and what an author's templates are given."""

import json
import re
import unicodedata
from html.parser import HTMLParser

import pikepdf
import pypdfium2
import pytest

PRINTERS = ("lulu", "kdp", "mixam", "drivethru")
PDFS = [
    *(f"canal/{name}" for name in ("book", "guide", "flyer", "flyer-booklet", "permit", "deck")),
    *(f"canal/pamphlet-{edition}" for edition in ("accessible", "home", "booklet", *PRINTERS)),
    *(f"canal/pamphlet-{printer}-cover" for printer in PRINTERS),
    "notes/book",
]
SITES = ["canal/site", "canal/screen", "notes/site"]
PROBED = ["book", "book-lulu", "book-lulu-cover", "sheet", "handout", "cards", "own-cards", "faces"]
MARKERS = re.compile("(?:SECRET|UNPRINTED)[A-Z]+")


@pytest.fixture(scope="module")
def output(cli, projects):
    """Gives the path of `project/name`, and builds that project if it has not been."""

    def find(name):
        project, _, rest = name.partition("/")
        if not (projects / project / "build").exists():
            cli("build", project)
        return projects / project / "build" / rest

    return find


def pdf_text(path):
    """Without the hyphens that part a word at the end of a line."""
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return unicodedata.normalize("NFKC", re.sub("[\x02\ufffe\xad]", "", "\n".join(pages)))


def letters(text):
    """Spaces and punctuation are left to the layout."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).casefold()


def missing_in_order(pieces, text):
    """The pieces that are not in the text, each after the one before."""
    missing, place = [], 0
    for piece in pieces:
        found = text.find(letters(piece), place)
        if found < 0:
            missing.append(piece)
        else:
            place = found + len(letters(piece))
    return missing


class Page(HTMLParser):
    """A web page's blocks and links as text, and the ids of its headings and tables. Drawings are left out."""

    BLOCKS = frozenset("p li td th dt dd h1 h2 h3 h4 h5 h6 div caption figcaption pre a".split())
    SKIPPED = frozenset(("script", "style", "svg", "button"))

    def __init__(self, html):
        super().__init__()
        self._blocks, self.ids, self._skipping = [""], [], 0
        self.feed(html)
        self.blocks = [" ".join(block.split()) for block in self._blocks if letters(block)]

    def handle_starttag(self, tag, attrs):
        self._skipping += tag in self.SKIPPED
        if tag in self.BLOCKS:
            self._blocks.append("")
        if re.fullmatch(r"h\d|table", tag) and "id" in dict(attrs):
            self.ids.append(dict(attrs)["id"])

    def handle_endtag(self, tag):
        self._skipping -= tag in self.SKIPPED
        if tag in self.BLOCKS:
            self._blocks.append("")

    def handle_data(self, data):
        if not self._skipping:
            self._blocks[-1] += data


def describe_pdf(path):
    size = [round(side) for side in pypdfium2.PdfDocument(path)[0].get_size()]
    words = set(re.findall(r"[^\W\d_]{3,}", pdf_text(path))) - {"square"}  # That one is drawn on a map.
    return {"size": size, "words": " ".join(sorted(words))}


@pytest.mark.parametrize("name", PDFS)
def test_a_pdf_keeps_its_size_and_words(name, output, recorded):
    old = recorded("pdfs", lambda: {each: describe_pdf(output(f"{each}.pdf")) for each in PDFS})[name]
    path = output(f"{name}.pdf")
    text = letters(pdf_text(path))
    assert [word for word in old["words"].split() if letters(word) not in text] == []
    assert describe_pdf(path)["size"] == old["size"]
    assert "unprinted" not in text
    assert name == "canal/book" or not MARKERS.search(pdf_text(path))


def test_the_book(output, recorded):
    path = output("canal/book.pdf")
    book = pypdfium2.PdfDocument(path)
    bookmarks = [mark.get_title() for mark in book.get_toc()]
    assert missing_in_order(recorded("bookmarks", lambda: bookmarks), letters("".join(bookmarks))) == []
    assert book.get_metadata_value("Title") == "The Long Canal"
    text = "".join(pdf_text(path).split())
    assert re.search(r"thelocks\(p\.\d+\),thesame,bare,", text)
    assert re.search(r"pound,\d+;seealsosluice", text)
    for words in ("Four lock trolls of level 3", "Three mud geese of level 1", "You pass on 5/12, or 42%"):
        assert "".join(words.split()) in text
    with pikepdf.open(path) as pdf:
        fonts = letters(
            " ".join(
                str(each.get("/BaseFont")) for each in pdf.objects if isinstance(each, pikepdf.Dictionary)
            )
        )
    assert all(family in fonts for family in ("vollkorn", "towpathblocks", "firasanscondensed"))


@pytest.mark.parametrize(
    ("name", "words", "accent"),
    [
        ("canal/book", "A paragraph with a class", (0x5A, 0x1F, 0x4A)),
        ("probes/book", "its tiller", (0x0A, 0x7F, 0x3C)),
    ],
)
def test_the_accent_is_set_by_style_or_by_css(name, words, accent, output):
    pages = pypdfium2.PdfDocument(output(f"{name}.pdf"))
    page = next(page for page in pages if letters(words) in letters(page.get_textpage().get_text_range()))
    picture = page.render(scale=2).to_pil().convert("RGB")
    assert accent in {colour for _, colour in picture.getcolors(2**24)}


def test_fixed_page_counts(output):
    counts = {
        "canal/permit": 1,
        "canal/flyer": 8,
        "canal/flyer-booklet": 1,
        "canal/deck": 2,
        "probes/own-cards": 2,
        "probes/faces": 1,
    }
    assert {name: len(pypdfium2.PdfDocument(output(f"{name}.pdf"))) for name in counts} == counts


def test_blanks_can_be_filled_in_and_the_accessible_edition_is_tagged(output):
    with pikepdf.open(output("canal/permit.pdf")) as permit:
        assert sorted(str(field.FT) for field in permit.Root.AcroForm.Fields) == ["/Btn"] * 3 + ["/Tx"] * 2
    with pikepdf.open(output("canal/pamphlet-accessible.pdf")) as accessible:
        assert "/StructTreeRoot" in accessible.Root


def describe_site(folder):
    """The chapters' text is pinned. Of the pages that Dicepress adds, only the address is."""
    pages = {}
    for path in sorted(folder.rglob("*.html")):
        is_added = path.name in ("tables.html", "generators.html", "downloads.html")
        page = Page("" if is_added else re.search("<article.*</article>", path.read_text("utf-8"), re.S)[0])
        pages[path.relative_to(folder).as_posix()] = {"ids": page.ids, "blocks": page.blocks}
    return pages


@pytest.mark.parametrize("name", SITES)
def test_a_site_keeps_its_addresses_and_words(name, output, recorded):
    folder = output(name)
    for address, old in recorded(f"site-{name.replace('/', '-')}", lambda: describe_site(folder)).items():
        html = (folder / address).read_text("utf-8")
        assert missing_in_order(old["blocks"], letters("".join(Page(html).blocks))) == [], address
        assert set(old["ids"]) <= set(re.findall(r'\bid="([^"]+)"', html)), address
        assert "UNPRINTED" not in html
    assert output(f"{name}-source/mkdocs.yml").is_file()


def test_the_players_site_holds_no_secret(output):
    for folder in (output("canal/site"), output("canal/site-source")):
        for path in filter(lambda path: path.is_file(), folder.rglob("*")):
            text = pdf_text(path) if path.suffix == ".pdf" else path.read_bytes().decode(errors="replace")
            assert not MARKERS.search(text), path
            assert path.stem not in ("plot", "orders", "book")


def test_the_settings_of_a_site(output):
    home = output("canal/site/index.html").read_text("utf-8")
    for expected in ("Canal Online", "these terms", "https://example.org/source", "https://example.org/post"):
        assert expected in home
    styles = "".join(path.read_text("utf-8") for path in output("canal/site").rglob("*.css"))
    assert ".web-only-rule" in styles
    assert "SealedByListedSheet" in styles
    assert "StampedByStyleSheet" not in styles
    assert "book.pdf" in output("canal/screen/downloads.html").read_text("utf-8")


def probes(path):
    """What the templates printed between « and », with no spaces, and with N for a page number."""
    found = re.findall("«([^«»]*)»", "".join(pdf_text(path).split()))
    return sorted({re.sub(r"#=\d+$", "#=N", probe) for probe in found})


@pytest.mark.parametrize("name", PROBED)
def test_templates_are_given_the_same(name, output, recorded):
    path = output(f"probes/{name}.pdf")
    found = probes(path)
    assert [each for each in recorded(f"templates-{name}", lambda: found) if each not in found] == [], (
        "\n".join(found)
    )
    assert name != "handout" or not MARKERS.search(pdf_text(path))


def test_what_templates_print_for_themselves(output):
    sheet = letters(pdf_text(output("probes/sheet.pdf")))
    for words in ("TableTool", "RecordsTool", "ChartTool", "Rope 1p 33%", "lock troll 3"):
        assert letters(words) in sheet
    with pikepdf.open(output("probes/sheet.pdf")) as pdf:
        assert len(pdf.Root.AcroForm.Fields) == 3
    book = "".join(pdf_text(output("probes/book.pdf")).split())
    for before_a_page_number in ("Printedthings", "Leaf", "Folio"):
        assert re.search(rf"{before_a_page_number}\W*\d", book)


def test_the_options_of_build(cli, projects):
    options = "--only guide --edition home --out elsewhere --set paper=a6 --seed 7 --jobs 1"
    cli("build", "canal", *options.split(), "--set", "bargee.job=cook")
    path = projects / "elsewhere" / "guide-home.pdf"
    assert list(path.parent.glob("*.pdf")) == [path]
    assert describe_pdf(path)["size"] == [298, 420]
    assert "seed7" in letters(pdf_text(path))


def test_keep_going_prints_a_faulty_table(cli, projects):
    (projects / "gap").mkdir()
    (projects / "gap" / "gap.md").write_text(
        "# Gap\n\n| d6 | Find |\n|---|---|\n| 1-2 | Boot |\n| 4-6 | Kettle |\n"
    )
    cli("build", "gap/gap.md", "--only", "book", "--keep-going")
    assert "Kettle" in pdf_text(projects / "gap" / "build" / "book.pdf")


def test_preflight(cli, output):
    cli("preflight", output("canal/pamphlet-lulu-cover.pdf"), "--printer", "lulu", "--cover")
    options = "--printer lulu --interior --paper 6x9 --set min_pages=2 --strict"
    cli("preflight", output("canal/pamphlet-lulu.pdf"), *options.split())
    problems = json.loads(
        cli("preflight", output("canal/permit.pdf"), "--printer", "kdp", "--format", "json", status=1)
    )
    assert {"page-count", "bleed"} <= {problem["code"] for problem in problems}
    kinds = {"severity": str, "file": str, "line": int | None, "column": int | None, "page": int | None}
    for problem in problems:
        assert all(
            isinstance(problem[key], kind) for key, kind in {**kinds, "message": str, "hints": list}.items()
        )


@pytest.mark.parametrize(
    ("options", "name", "sides"),
    [
        ("", "flyer-booklet.pdf", 4),
        ("--as mini-zine --sheet letter --no-marks -o zine.pdf", "zine.pdf", 1),
        (
            "--as signatures --signature 4 --flip long --creep 0.2mm --back-cover --keep-size --out sewn.pdf",
            "sewn.pdf",
            4,
        ),
    ],
)
def test_impose(options, name, sides, cli, output, projects):
    (projects / "flyer.pdf").write_bytes(output("canal/flyer.pdf").read_bytes())
    cli("impose", "flyer.pdf", *options.split())
    assert len(pypdfium2.PdfDocument(projects / name)) == sides
    assert "stiefel" in letters(pdf_text(projects / name))
