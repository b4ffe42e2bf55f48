"""CSS that an author might try works, or gets a message at its line. It never stops the build."""

import json
import re
import subprocess
import sys

import pypdfium2
import pytest
from pages.books import build, letters, pipe_table, png, prose, settings
from themes.colour_fonts import colour_font

from dicepress.assets.css.advice import known_properties

SHEET = "templates/style.css"
NOTE = "Heed this.[^1]\n\n[^1]: Footnote words.\n\n"
TEXT = (
    f'# Bogs\n\n![a](p.png "Caption"){{.top}}\n\n## Reeds\n\n{prose(1, words=30)}:::note\n{NOTE}:::\n\n'
    + "- one **goat**\n- two ropes\n\n"
    + pipe_table(["d2", "Sound"], [[1, "Bell"], [2, "Bittern"]])
)


def project(folder, css, files=None, text=TEXT, **keys):
    keys = {"title_page": "no", "columns": 2, **keys}
    own = {"content/a.md": text, "content/p.png": png(size=(90, 60)), SHEET: "/* Mine. */\n" + css}
    return folder({"dicepress.yml": settings(**keys), **own, **(files or {})})


def checked(run, root):
    found = json.loads(run("check", root, "--format", "json").stdout)
    return [
        (f"{it['file']}:{it['line']}", " ".join([it["message"], it["detail"], *it["hints"]])) for it in found
    ]


def warnings_in(book):
    """The place and the whole text of each."""
    found = re.findall(r"^warning\[[\w-]+\]: (.*)\n +([^\s,]+).*((?:\n .*)*)", book.messages, re.M)
    return [(place, message + rest) for message, place, rest in found]


@pytest.mark.parametrize(
    ("css", "words"),
    [
        ('p { font-family: "Mr Eaves", serif }', 'no font "Mr Eaves"'),
        (".page { background: red }", "Homebrewery"),
        ("p { colour: red }", 'did you mean "color"'),
        ("img { -webkit-mask-image: url(../content/p.png) }", "{mask=brush}"),
        ("img { shape-outside: circle() }", "wrap=outline"),
        ("img { filter: sepia(1) }", "picture editor"),
        ("img { mix-blend-mode: multiply }", "transparent background"),
        ("img { clip-path: circle(40%) }", "{mask=torn}"),
        ("h1 { text-shadow: 1px 1px #000 }", "no effect on paper"),
        ("p { color: red\nh2 { color: blue }", '"{" is never closed'),
        ("p { color: red } }", '"}" closes nothing'),
        ("p { width: calc(1em + 2px }\nh2 { color: blue }", '"(" is never closed'),
        ("/* p { color: red }", "comment is never closed"),
        ('p::after { content: "x }', "quotes are never closed"),
        ("// red\np { color: red }", "/* comment */"),
        ("p { color: red\n margin: 0 }", 'end each one with ";"'),
        ("p { color red }", "name: value"),
        ("p { color: red };\nh2 { color: blue }", 'take out the ";"'),
        ("p { background: url(my map.png) }", "put quotes round"),
        ("p { background: url(p.png) }", 'did you mean "../content/p.png"'),
        ("@import 'more.css';", 'no style sheet "templates/more.css"'),
        ("@import url(https:///fonts.css);", "from the web"),
        ("@font-face { font-family: X; src: url(x.ttf) }", 'no font "templates/x.ttf"'),
        ("@media (min-width: 600px) { p { color: red } }", "@media print"),
        (".note { @media print { color: red } }", "top level"),
        ("@supports (display: grid) { p { color: red } }", "no effect on paper"),
        ("@page { size: A4 }", '"paper"'),
        ("body { columns: 3 }", '"columns"'),
        ("p::after { content: counter(pages) }", "one chapter"),
        (".phb h1 { color: red }", "Homebrewery"),
        ("p { font-family: Garamond, 'Times New Roman' }", 'no font "Garamond" or "Times New Roman"'),
        ("p { font: bold 9pt/1.2 Volkorn }", 'did you mean "Vollkorn"'),
        (":root { --body-font: 'Fira Sans' }", "Dicepress has Spectral"),
    ],
)
def test_check_reports_a_slip_once_at_its_line(folder, run, css, words):
    ((place, said),) = checked(run, project(folder, css))
    assert place == f"{SHEET}:2" and words in said


def test_check_passes_sound_css(folder, run):
    css = """@import "more.css";
    @font-face { font-family: Runes; src: url(x.woff2), url(fonts/e.ttf); font-display: swap }
    @media screen { p { filter: none } }
    @page wide { size: A4 landscape; @top-center { content: "{" counter(page) } }
    .note { cursor: help; -webkit-hyphens: auto; a:first-child { font: 9pt Runes } }
    p { font-family: Garamond, Spectral, serif; background: url(data:image/png;base64,//AA) }
    h1 { font-family: tiny emoji } h2 { font-family: "Spectral Light" } h3 { font: 1em var(--x) }
    """
    template = '<p style="width: {{ 1 }}em; font-family: {{ f }}">{% if 1 %}a{% endif %}</p>'
    files = {"templates/more.css": "p {}", "templates/fonts/e.ttf": colour_font("SVG")}
    assert checked(run, project(folder, css, {**files, "templates/part.html": template})) == []


def test_check_looks_in_imports_templates_themes_and_markdown(folder, run):
    files = {
        "templates/more.css": "p {}\np { colour: red }",
        "templates/chapter.html": '{{ heading }}\n<style>\np { filter: none }</style>\n<p style="widht: 0">',
        "templates/themes/mine/print.css": "p {}\n@page { background: url(paper.png) }",
        "content/b.md": '# B\n\n`<b style="color: red">`\n\n<div style="color: red">Hot</div>\n',
    }
    found = checked(run, project(folder, '@import "more.css";', files, theme="mine"))
    assert [place for place, _ in found] == [
        *("content/b.md:5", "templates/chapter.html:3", "templates/chapter.html:4"),
        *("templates/more.css:2", "templates/themes/mine/print.css:2"),
    ]


def test_a_font_that_does_not_exist_is_reported_with_those_that_do(folder, run):
    files = {
        "templates/themes/mine/theme.toml": '[fonts]\nbody = "Inter"\ntable = "Tiny Emojis"\n',
        "templates/themes/mine/fonts/e.ttf": colour_font("SVG"),
        "templates/fonts/broken.ttf": b"no font",
    }
    found = dict(checked(run, project(folder, "", files, theme="mine", style="{body_font: Garamond}")))
    assert len(found) == 3 and "cannot be read" in found["templates/fonts/broken.ttf:None"]
    assert all(name in found["dicepress.yml:5"] for name in ("Garamond", "Vollkorn", "Tiny Emoji"))
    assert 'did you mean "Tiny Emoji"' in found["templates/themes/mine/theme.toml:3"]


@pytest.mark.slow
def test_the_known_properties_are_weasyprints():
    code = (
        "from weasyprint.css import validation as v;"
        "print(*v.properties.PROPERTIES, *v.EXPANDERS, *v.NOT_PRINT_MEDIA)"
    )
    theirs = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert known_properties() == {*theirs.stdout.split(), "initial-letter"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "css",
    [
        ".note { position: relative; top: 1mm } .note::after { content: ''; position: absolute; inset: 0 }",
        "figure { float: right; width: 40% } .note { transform: rotate(-2deg); box-shadow: 1px 1px grey }",
        ".note { display: flex } ul { display: grid; grid-template-columns: 1fr 2em } h2{column-span:all}",
        ".note, p { columns: 2 }",
        "img { break-after: column }",
        "td, div { padding: calc(1% + 1px) } figure { width: 20vw; margin-top: -3mm }",
        ".note { border: 6px solid; border-image: url(../content/p.png) 20; p:has(b) { color: red } }",
        "h2 { string-set: t content() } @page { @top-center { content: string(t) } }",
    ],
)
def test_what_works_keeps_every_word(folder, css):
    printed = letters(build(project(folder, css)).text)
    assert all(
        letters(words) in printed for words in ("Caption", "Heed", "Footnote words", "ropes", "Bittern")
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("css", "words"),
    [
        ("p { margin: 10 }", "a unit"),
        ("h2 { position: sticky }", "position: fixed"),
        ("p { colour: red }", 'did you mean "color"'),
        ("p { color: var(--acent) }", "variable that has no value"),
        (":root { --accent: blod }", "does not suit the variable --accent"),
        ("p::selection { color: red }", "selector"),
        ("p { background: url(lost.png) }", "no picture"),
        ("@font-face { font-family: X; src: url(../content/p.png) }", "cannot be loaded"),
        ("@page { size: A3 }", '"paper"'),
        ("@page { margin: 200mm }", "set without it"),
        (
            "p { color: navy } h2 { float: footnote; color: red }",
            '"float: footnote", so they were set without',
        ),
        (".flow { font-size: 0 }", "set without it"),
    ],
)
def test_what_does_not_work_is_reported_once_and_the_pages_are_whole(folder, css, words):
    book = build(project(folder, css), warnings=True)
    ((place, said),) = warnings_in(book)
    assert place == f"{SHEET}:2" and words in said
    assert "Reeds" in book.text and "Bittern" in book.text
    assert float(book.pdf.pages[0].MediaBox[2]) == pytest.approx(419.5, abs=0.1)


@pytest.mark.slow
def test_fatal_css_is_found_in_imports_and_templates_and_the_cache_follows_it(folder, tmp_path):
    files = {
        "templates/more.css": "p { color: navy }\nh2 { float: footnote }",
        "templates/chapter.html": '{{ heading }}\n\n<div style="color: red; float: footnote"><p>A</p></div>',
    }
    root = project(folder, '@import "more.css";', files)
    places = {place for place, _ in warnings_in(build(root, warnings=True))}
    assert places == {"templates/more.css:2", "templates/chapter.html:3"}
    (root / "templates/more.css").write_text("h2 { text-transform: uppercase }")
    book = build(root, warnings=True)
    assert "REEDS" in book.text and book.data == build(root, warnings=True, out=tmp_path / "cold").data


@pytest.mark.slow
def test_the_declaration_that_loses_text_is_named(folder):
    book = build(project(folder, "p { color: navy }\nli { font-size: 0 }\nh2 { color: red }"), warnings=True)
    assert "keeps some text off the pages" in dict(warnings_in(book))[f"{SHEET}:3"]


@pytest.mark.slow
def test_counter_page_is_the_page_of_the_book(folder):
    css = 'h2::after{content: " on " counter(page)} @page { @top-center { content: "2020 P" counter(page) } }'
    text = "# One\n\n" + prose(14) + "# Two\n\n## Reeds\n\nText.\n"
    book = build(project(folder, css, text=text, chapters="page", theme="plain"))
    last = len(book.pages)
    assert last > 2 and f"Reeds on {last}" in book.pages[-1]
    assert all(f"2020 P{number}" in page for number, page in enumerate(book.pages, 1))


@pytest.mark.slow
@pytest.mark.parametrize("columns", [1, 2])
def test_a_picture_is_where_position_absolute_puts_it(folder, columns):
    css = "@page { margin: 60pt } .top { position: absolute; bottom: 10pt; right: 0; margin: 0 }"
    root = project(folder, css, text="# Bogs\n\n![a](p.png){.top}\n\nText.\n", columns=columns)
    page = pypdfium2.PdfDocument(build(root).data)[0]
    picture = page.render(scale=1).to_pil().convert("RGB")
    teal = picture.getchannel("R").point(lambda v: 255 * (v < 9)).crop((0, 300, *picture.size)).getbbox()
    assert (teal[2], teal[3] + 300) == pytest.approx((419.5 - 60, 595.3 - 70), abs=1.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("colour", "expected"),
    [("oklch(.628 .2577 29.23)", (255, 0, 0)), ("lab(29.57 68.29 -112.03)", (0, 0, 255))],
)
def test_newer_colours_are_printed(folder, colour, expected):
    css = f":root {{ --accent: {colour} }} h2 {{ background: var(--accent); color: white }}"
    book = build(project(folder, css))
    picture = pypdfium2.PdfDocument(book.data)[0].render(scale=1).to_pil().convert("RGB")
    vivid = [each for each in picture.getcolors(10**6) if max(each[1]) - min(each[1]) > 200]
    assert max(vivid)[1] == pytest.approx(expected, abs=6)


@pytest.mark.slow
def test_running_heads_can_be_hidden(folder):
    text = "# Bogs\n\n" + prose(30)
    book = build(project(folder, ".furniture-page { display: none }", text=text, chapters="page"))
    assert len(book.pages) > 2 and book.pages_with("Bogs") == [1] and "Trial" not in book.text


@pytest.mark.slow
def test_text_that_a_transform_takes_off_the_page_is_reported(folder):
    book = build(project(folder, "h2 { transform: translate(300mm, 0) }"), warnings=True)
    ((place, said),) = warnings_in(book)
    assert place == "content/a.md:5" and "outside" in said


@pytest.mark.slow
@pytest.mark.parametrize("css", ["p { margin: 10 }", ":root { --wide: red } p { margin-top: var(--wide) }"])
def test_a_worker_that_has_met_a_fault_in_a_sheet_reports_it_for_the_next_book_too(folder, css):
    said = []
    for words in ("First.", "Second."):
        book = build(project(folder, css, text=TEXT + words), "--jobs", 1, warnings=True)
        said.append([place for place, _ in warnings_in(book)])
    assert said == [[f"{SHEET}:2"]] * 2
