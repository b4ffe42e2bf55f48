"""An author's own theme: a folder in templates/themes/."""

import io
import json

import pypdfium2
import pytest
from pages.books import Book, build, png, prose
from PIL import Image

MINE = "templates/themes/mine/"
TEXT = {"content/a.md": "# Bogs\n\n" + prose(1)}


def project(folder, files, settings="theme: mine\n"):
    listed = "publications:\n  book: {title_page: no}\n  site: {}\n"
    return folder({"dicepress.yml": "title: T\n" + settings + listed, **TEXT, **files})


def fonts_in(book):
    return " ".join(str(font.BaseFont) for font in book.pdf.pages[0].Resources.Font.values())


def problems(run, root):
    found = json.loads(run("check", root, "--format", "json").stdout)
    return [(it["code"], it["file"], it["line"], " ".join([it["message"], *it["hints"]])) for it in found]


@pytest.mark.slow
def test_a_theme_extends_another_on_paper_and_on_the_site(folder, run):
    files = {
        "templates/themes/house/theme.toml": 'extends = "plain"\n[fonts]\nheading = "Vollkorn"\n',
        "templates/themes/house/templates/chapter.html": "<header>{{ heading }}<p>House rule</p></header>",
        MINE + "theme.toml": 'extends = "house"\n[colours]\naccent = "#004400"\n[medium]\nouter = 40\n',
        MINE + "print.css": "h1 { text-transform: uppercase }\nh1::after { content: url(dot.png) }",
        MINE + "site.css": "@import 'x.css'; h1 { background: url(dot.png), url(https:///far.png) }",
        MINE + "dot.png": png(size=(9, 9)),
    }
    root = project(folder, files)
    result = run("build", root)
    assert result.exit_code == 0, result.output
    book = Book((root / "build/book.pdf").read_bytes())
    assert "BOGS" in book.text and "House rule" in book.text and len(book.pdf.pages[0].get_images()) == 1
    assert "Vollkorn" in fonts_in(book) and "Alegreya" in fonts_in(book)
    assert 100 < max(word.right for word in book.words[0]) / 72 * 25.4 <= 148 - 40 + 0.5
    css = (root / "build/site/assets/dicepress.css").read_text()
    assert "--accent-light:#004400" in css and "files/dot-" in css
    assert "far.png" not in css and "@import" not in css


@pytest.mark.slow
def test_an_edit_is_seen_and_the_cached_build_equals_a_cold_one(folder, tmp_path):
    root = project(folder, {MINE + "theme.toml": ""}, settings="")
    assert "Spectral" in fonts_in(build(root, "--set", "theme=Mine"))
    (root / MINE / "theme.toml").write_text('[fonts]\nbody = "Inter"\n')
    (root / MINE / "print.css").write_text("p { text-transform: uppercase }")
    again = build(root, "--set", "theme=Mine")
    assert "Inter" in fonts_in(again) and "LANTERN" in again.text
    assert again.data == build(root, "--set", "theme=Mine", out=tmp_path / "cold").data


@pytest.mark.slow
def test_a_folder_named_after_a_built_in_theme_changes_it_and_style_still_wins(folder):
    css = ':root { --body-font: "Vollkorn"; --heading-font: "Fira Code" }'
    root = project(folder, {"templates/themes/classic/print.css": css}, "style: {body_font: Inter}\n")
    fonts = fonts_in(build(root))
    assert "Inter" in fonts and "Fira" in fonts and "Vollkorn" not in fonts


@pytest.mark.parametrize(
    ("toml", "code", "line", "words"),
    [
        ("[colours]\naccent = #004400\n", "toml-syntax", 2, "double quotes"),
        ("#\nextends: zine\n", "toml-syntax", 2, '"=" and not ":"'),
        ("[medium]\nouter = 12mm\n", "toml-syntax", 2, "without a unit"),
        ('#\nextend = "zine"\n', "unknown-key", 2, 'did you mean "extends"'),
        ('[colors]\n\nacent = "red"\n', "unknown-key", 3, 'did you mean "accent"'),
        ('#\ncolours.tint = "reddish"\n', "bad-value", 2, "a colour"),
        ('#\ncolours = "red"\n', "bad-value", 2, "write [colours]"),
        ('#\nfonts = {body = "a;b"}\n', "bad-value", 2, "one font family"),
        ("[large]\ngap = 3\nouter = 400\n", "bad-value", 3, "millimetres"),
        ("[large]\nouter = nan\n", "bad-value", 2, "millimetres"),
        ("[small]\ncolumns = 1.5\n", "bad-value", 2, "whole number"),
        ('#\nchapters = "rigth"\n', "bad-value", 2, 'did you mean "right"'),
        ('#\nextends = "pannel"\n', "bad-value", 2, 'did you mean "panel"'),
        ('#\nextends = "../../.."\n', "bad-value", 2, "templates/themes/NAME/"),
        ('#\nextends = "mine"\n', "theme-cycle", 2, "extend a built-in theme"),
    ],
)
def test_a_mistake_in_theme_toml_gets_its_line_and_a_fix(folder, run, toml, code, line, words):
    ((*place, said),) = problems(run, project(folder, {MINE + "theme.toml": toml}))
    assert place == [code, MINE + "theme.toml", line] and words in said


def test_themes_that_extend_each_other_are_reported(folder, run):
    files = {MINE + "theme.toml": 'extends = "b"', "templates/themes/b/theme.toml": 'extends = "mine"'}
    assert [found[:2] for found in problems(run, project(folder, files))] == [
        ("theme-cycle", "templates/themes/b/theme.toml")
    ]


def test_a_mistyped_name_suggests_the_authors_theme(folder, run):
    root = project(folder, {MINE + "print.css": ""}, "theme: mime\n")
    ((*place, said),) = problems(run, root)
    assert place == ["bad-value", "dicepress.yml", 2] and 'did you mean "mine"' in said
    result = run("build", root, "--set", "theme=mien")
    assert result.exit_code == 2 and 'did you mean "mine"' in result.output


def test_misplaced_files_and_broken_templates_are_reported(folder, run):
    files = {MINE + "style.css": "", MINE + "cover.html": "", MINE + "templates/part.html": "a\n{% if %}"}
    assert {found[:3] for found in problems(run, project(folder, files))} == {
        ("unused-file", MINE + "style.css", None),
        ("unused-file", MINE + "cover.html", None),
        ("bad-template", MINE + "templates/part.html", 2),
    }


def test_a_theme_that_links_out_of_the_project_is_not_read(folder, run, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "theme.toml").write_text("private = 1\n")
    root = project(folder, {MINE + "print.css": ""})
    (root / MINE / "theme.toml").symlink_to(outside / "theme.toml")
    assert [found[0] for found in problems(run, root)] == ["outside-project"]


@pytest.mark.slow
def test_a_picture_takes_the_place_of_the_built_in_themes(folder):
    saved = io.BytesIO()
    Image.new("RGB", (50, 70), "#00ff00").save(saved, "JPEG")
    files = {MINE + "theme.toml": 'extends = "tome"', MINE + "paper-right.jpg": saved.getvalue()}
    page = pypdfium2.PdfDocument(build(project(folder, files)).data)[0].render(scale=0.5).to_pil()
    assert page.convert("RGB").getpixel((page.width // 2, page.height * 3 // 4)) == pytest.approx(
        (0, 255, 0), abs=9
    )
