"""An imported brew keeps its look: its theme, its wide blocks and the places of its pictures."""

import pytest
from exchange.test_homebrewery_import import converted
from pages.books import png

from dicepress.check import check_project
from dicepress.read.project import load_project

ABSOLUTE = "![](a.jpg){{position:absolute,{}}}".format
MASKED = "{{{{imageMask{}\n  ![](a.jpg){{height:100%}}\n}}}}".format


def chapters(text, tmp_path):
    return list(converted(text, tmp_path).files.values())


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        (ABSOLUTE("top:0,left:0,width:100%"), "place=top"),
        (ABSOLUTE("bottom:-10px,left:0,width:816px,height:264px"), "place=bottom height=25%"),
        (ABSOLUTE("top:700px,right:0,width:408px"), "place=bottom-outer width=50%"),
        (
            ABSOLUTE("top:0,left:-10%,width:50%").replace("jpg", "png"),
            "place=top-outer width=40% wrap=outline",
        ),
        (ABSOLUTE("bottom:0,left:0,height:100%"), "place=behind"),
        (ABSOLUTE("top:0,left:0,width:200%"), "place=spread"),
        (ABSOLUTE("top:0,left:0,width:68px"), "width=20%"),
        ("<img src='a.jpg' style='position:absolute; bottom:0; width:100%' />", "place=bottom"),
        ("{{position:absolute,top:0,right:0,width:30%\n![](a.jpg)\n}}", "place=top-outer width=30%"),
        ("{{position:absolute,top:0,right:0,width:30% ![](a.jpg)}}", "place=top-outer width=30%"),
        (MASKED("Edge2,--offset:10%,--rotation:180"), "place=top height=40% mask=brush"),
        (MASKED("Edge2,--offset:0%,--rotation:0"), "place=bottom height=50% mask=brush"),
        (MASKED("Corner9,--offsetX:-50%,--offsetY:50%"), "place=top-outer width=50% height=50% mask=brush"),
        (MASKED("Center4"), "mask=brush"),
        ("{{watercolor3\n![](a.jpg)\n}}", "mask=brush"),
        ('![](a.jpg){mask-image:"linear-gradient(black,transparent)"}', "mask=fade"),
        ("![](a.jpg){wrapLeft,width:170px}", ".left width=50% wrap=outline"),
    ],
)
def test_pictures_keep_their_places(tmp_path, typed, options):
    [chapter] = chapters(f"# Fen\nText.\n\n{typed}", tmp_path)
    assert f"g){{{options}}}\n" in chapter


def test_art_stays_with_its_own_page(tmp_path):
    art = ABSOLUTE("top:0,width:100%")
    text = f"# One\nThe tide comes\n\n{art}\n\\page\nin fast.\n\\page\n{art}\n# Two\nText.\n\\page\n{art}"
    assert chapters(text, tmp_path) == [
        "# One\n\n![](a.jpg){place=top}\n\nThe tide comes\nin fast.\n",
        "# Two\n\n![](a.jpg){place=top}\n\nText.\n\n![](a.jpg){.bleed}\n",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "|a|b|\n|-|-|\n|1|2|\n{wide}",
        "{{classTable,frame,wide\nA\n}}",
        "<div style='column-span:all'>\nA\n</div>",
    ],
)
def test_wide_blocks_stay_wide(tmp_path, typed):
    assert ":::wide\n" in chapters(f"# Fen\n{typed}", tmp_path)[0]


def test_the_book_has_the_look_and_the_notes_say_what_to_save(folder, run, tmp_path):
    web = "![](https://example.org/x/Old%20Boat.jpg?w=2){position:absolute,bottom:0,width:100%,opacity:50%}"
    brew = f"{{{{frontCover}}}}\n# Fen\n{ABSOLUTE('bottom:0,height:100%')}\n\\page\n# Reeds\nText.\n\n{web}"
    source = folder({"brew.txt": brew.replace("a.jpg", "a.png"), "a.png": png()})
    run("import", source / "brew.txt", "--into", tmp_path / "book")
    project = load_project(tmp_path / "book")
    book = project.publications["book"]
    assert (book.theme, book.paper, book.columns, book.style.drop_caps) == ("tome", "letter", 2, True)
    assert book.cover.image == "content/brew/a.png"
    assert [problem.code for problem in check_project(project)] == ["missing-image"]
    notes = (tmp_path / "book/import-notes/brew.txt").read_text()
    assert "Boat.jpg?w=2 as content/brew/old-boat.jpg" in notes and "opacity:50%" in notes
