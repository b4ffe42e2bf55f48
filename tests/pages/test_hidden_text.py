"""The proof's report of text that is covered, or is the colour of its ground."""

import io
import re

import pytest
from pages.books import build, png, prose, settings
from PIL import Image

pytestmark = pytest.mark.slow

TEXT = f"# Bogs\n\n{prose(1)}:::note{{.odd}}\nBring a lantern.\n:::\n\n{prose(1)}"
LID = ".odd { position: relative }"
LID += '.odd::after { content: ""; position: absolute; inset: 0 40% 0 0; background: tan }'


def reports(folder, css="", text=TEXT, files=None, **keys):
    own = {"dicepress.yml": settings(title_page="no", paper="a5", **keys), "templates/style.css": css}
    root = folder({**own, "content/a.md": text, **(files or {})})
    messages = build(root, warnings=True).messages
    return re.findall(r"warning\[hidden-text\]: (.*)\n  ([\w/.]+:\d+)", messages), messages


@pytest.mark.parametrize(
    ("css", "said"),
    [
        (".odd p { color: #f3eee4 }", "is the colour of the box behind it"),
        (".odd { background: none; color: #fafafa }", "is the colour of the page"),
        ("@page { background: tan } .odd { background: none; color: tan }", "is the colour of the page"),
        (".odd { background: linear-gradient(#111, #000) }", "is the colour of the box behind it"),
        (".odd { background: url(black.png) }", "is the colour of the box behind it"),
        (".odd { transform: rotate(-4deg); background: #000 }", "is the colour of the box behind it"),
        (".odd { opacity: .05 }", "is too faint to read"),
        (LID, "is covered by a picture or a box"),
    ],
)
def test_it_is_reported_at_its_line_with_its_cause(folder, css, said):
    found, _ = reports(folder, css, files={"templates/black.png": png("black")})
    assert found == [(f"this text {said}", "content/a.md:6")]


def test_a_whole_book_of_it_is_told_a_few_times(folder):
    found, messages = reports(folder, text=prose(12), style="{ink: white}")
    assert [place for _, place in found] == [f"content/a.md:{line}" for line in (1, 3, 5, 7, 9)]
    assert "It is #ffffff on #ffffff. So are 7 more blocks." in messages


def test_text_on_dark_art_and_under_furniture(folder):
    found, _ = reports(
        folder, text="![It](b.png){place=behind}\n\nLost.\n", files={"content/b.png": png("black")}
    )
    assert found == [("this text is lost against a picture or box of its own colour", "content/a.md:3")]
    sheet = {"templates/furniture.html": '<div style="height: 100%; background: white"></div>'}
    found, _ = reports(folder, text="One.\n\n::page\n\nTwo.\n", files=sheet)
    assert {said for said, _ in found} == {"this text is covered by what furniture.html draws"}


def test_only_the_text_on_the_dark_part_of_a_background(folder):
    css = "@page { background: linear-gradient(#fff 50%, #000 50%) }"
    found, _ = reports(folder, css + ".low { padding-top: 130mm }", "Seen.\n\n{.low}\nLost.\n")
    assert found == [("this text is the colour of the page", "content/a.md:4")]


def test_readable_text_is_left_alone(folder):
    speckled = io.BytesIO()
    Image.effect_noise((600, 850), 70).point(lambda level: level + 100).save(speckled, "PNG")
    css = "th { background: #222; color: #fff } .odd { background: #000c; color: #fff } h1 { color: #999 }"
    css += LID.replace("tan", "#d2b48c33")
    text = (
        TEXT + "| Head | Other |\n|-|-|\n| a | b |\n\n![It](pale.png){place=behind}\n\n    code      apart\n"
    )
    files = {"paper.png": speckled.getvalue(), "content/pale.png": png("wheat", (100, 100))}
    assert reports(folder, css, text, files, style="{background: paper.png}")[0] == []


def test_a_records_template_is_reported_at_the_record(folder):
    files = {
        "tables/fish.yml": "records:\n  fish:\n    rows:\n      - {name: Eel}\n",
        "templates/fish.html": '<div><p style="color: white">{{ name }} in white ink</p></div>',
    }
    found, _ = reports(
        folder, text="# A\n\nOne.\n\nTwo.\n\n::records[fish]{template=fish.html}\n", files=files
    )
    assert [place for _, place in found] == ["tables/fish.yml:4"]


def test_a_running_head_is_judged_on_each_ground_that_it_lies_on(folder):
    css = "@page { background: white } @page :left { background: #333 } body { color: #999 }"
    css += ".furniture, .furniture * { color: #333 }"
    found, messages = reports(folder, css, "# Bogs\n\n" + "\n\n::page\n\n".join(["Bogs."] * 5))
    assert [said for said, _ in found] == ["the running head or page number is the colour of the page"]
    assert "page 2" in messages
