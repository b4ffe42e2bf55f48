"""Wherever a picture is named, the finished files hold only what their audience may see of it."""

import base64
import re

import pikepdf
import pytest
from assets.samples import data_url, svg, with_notes
from pages.books import Book, letters

from dicepress.pdf.pool import POOL

PLACES = ("figure", "cover", "nested", "nesteddata", "sheet", "sheetdata", "row")
RASTERS = {"jpg": "JPEG", "png": "PNG", "gif": "GIF", "webp": "WEBP", "avif": "AVIF", "tif": "TIFF"}


def plan(place, more=""):
    return svg(
        f'<!-- LEAK --><g font-size="8"><text x="75" y="15">open{place}</text>'
        f'<text x="75" y="35" class="Secret">trap{place}</text></g>'
        f'<text y="55" opacity="0">LEAK</text><text y="75" visibility="collapse">LEAK</text>{more}'
    )


def image(address, x):
    return f'<image x="{x}" y="50" width="40" height="40" href="{address}"/>'


def project():
    jpeg = data_url("jpeg", with_notes("JPEG"))
    inner = ["nested.svg", data_url("svg+xml", plan("nesteddata")), "p.jpg", jpeg]
    shown = "".join(f"![p](p.{kind}) [p](p.{kind})\n\n" for kind in RASTERS)
    backgrounds = ["sheet.svg", data_url("svg+xml", plan("sheetdata")), "../content/p.png", jpeg]
    return {
        "dicepress.yml": """
            title: T
            publications:
              players: {audience: players, cover: content/cover.svg, css: [art], title_page: true,
                        editions: [screen, accessible, home, booklet]}
              referee: {cover: content/cover.svg, css: [art], title_page: true}
              site: {cover: content/cover.svg, css: [art]}
            """,
        "content/a.md": f"# A\n\n![m](figure.svg) [m](figure.svg)\n\n![d]({jpeg})\n\n{shown}::table[loot]\n\n"
        + "".join(f"Art\n{{.art{number}}}\n\n" for number in range(len(backgrounds))),
        "tables/loot.yml": f"tables:\n  loot: ['![r](../content/row.svg)', '![d]({jpeg})']\n",
        "content/figure.svg": plan("figure", "".join(image(each, 45 * n) for n, each in enumerate(inner))),
        **{f"content/{place}.svg": plan(place) for place in ("cover", "nested", "row")},
        **{
            f"content/p.{kind}": with_notes(form, animated=kind in ("gif", "webp"))
            for kind, form in RASTERS.items()
        },
        "templates/sheet.svg": plan("sheet"),
        "templates/art.css": "".join(
            f".art{number} {{ height: 80pt; background: url({address}) no-repeat }}\n"
            for number, address in enumerate(backgrounds)
        ),
    }


def unpacked(data):
    """With all that is written out in it as a `data:` URL, at any depth."""
    return data + b"".join(
        unpacked(base64.b64decode(found)) for found in re.findall(rb"image/[\w+]+;base64,([\w+/]+=*)", data)
    )


def contents(path):
    data = path.read_bytes()
    if path.suffix != ".pdf":
        return unpacked(data)
    book = Book(data)
    streams = [each for each in book.pdf.objects if isinstance(each, pikepdf.Stream)]
    read = (
        each.read_raw_bytes() if each.get("/Filter") == "/DCTDecode" else each.read_bytes()
        for each in streams
    )
    return unpacked(b"".join(read)) + letters(book.text).replace("leak", "LEAK").encode()


def test_no_output_holds_what_its_audience_may_not_see(folder, run):
    result = run("build", root := folder(project()))
    assert result.exit_code == 0 and "missing-image" not in result.output, result.output
    files = [
        path
        for path in (root / "build").rglob("*")
        if path.is_file() and ".dicepress-cache" not in path.parts
    ]
    found = {path.relative_to(root / "build").as_posix(): contents(path) for path in files}
    for_referee = found.pop("referee.pdf")
    assert b"LEAK" not in for_referee
    assert [place for place in PLACES if f"trap{place}".encode() not in for_referee] == []
    secrets = re.compile("|".join(["LEAK", *(f"trap{place}" for place in PLACES)]).encode())
    assert [name for name, data in found.items() if secrets.search(data)] == []
    assert [place for place in PLACES if f"open{place}".encode() not in found["players.pdf"]] == []
    site = b"".join(data for name, data in found.items() if name.startswith("site/files/"))
    assert [place for place in PLACES if f"open{place}".encode() not in site] == ["sheetdata"]
    assert "site/downloads/referee.pdf" not in found and "site/downloads/players-home.pdf" in found


BOTH = "title: T\npublications:\n  referee: {}\n  players: {audience: players}\n"


def test_each_audience_keeps_its_own_parts_in_the_cache(folder, run, monkeypatch):
    text = {"content/a.md": "# A\n\n![m](map.svg)\n", "content/map.svg": plan("figure")}
    root = folder({"dicepress.yml": BOTH, **text})
    assert run("build", root).exit_code == 0
    monkeypatch.setattr(POOL, "lay_out", lambda job, files: pytest.fail("a part was laid out again"))
    for name in ("referee", "players", "referee"):
        (root / f"build/{name}.pdf").unlink()
        assert run("build", root, "--only", name).exit_code == 0
        assert (b"trapfigure" in contents(root / f"build/{name}.pdf")) == (name == "referee")


def test_a_referees_pdf_stays_off_a_players_site_while_a_nested_picture_holds_a_secret(folder, run):
    files = {
        "dicepress.yml": "title: T\npublications:\n  book: {}\n  site: {}\n",
        "content/a.md": "# A\n\n![m](map.svg)\n",
        "content/map.svg": svg(image("inner.svg", 0)),
        "content/inner.svg": plan("nested"),
    }
    for change, is_offered in (
        (files, False),
        ({"content/unused.txt": "The parts now come from the cache."}, False),
        ({"content/map.svg": svg('<text y="9">Hall</text>')}, True),
    ):
        (root := folder(change)).joinpath("build/book.pdf").unlink(missing_ok=True)
        assert run("build", root).exit_code == 0
        assert (root / "build/site/downloads/book.pdf").exists() == is_offered


def test_players_get_a_warning_and_nothing_of_an_svg_that_cannot_be_parsed(folder, run):
    settings = "title: T\npublications:\n  book: {audience: players}\n  site: {}\n"
    text = "# A\n\n![m](map.svg)\n\n[Map](map.svg)\n"
    root = folder({"dicepress.yml": settings, "content/a.md": text, "content/map.svg": plan("figure")[:-2]})
    for name in ("book", "site"):
        output = run("build", root, "--only", name).output
        assert '"content/map.svg" cannot be read' in output and "a.md:3" in output
    files = [root / "build/book.pdf", *(root / "build/site").rglob("*.*")]
    assert not any(b"trapfigure" in contents(path) for path in files if path.is_file())


def test_a_drawing_in_a_template_loses_what_is_invisible(folder, run):
    drawing = """<svg viewBox="0 0 200 100" width="200" height="100"><text y="15">Hall</text>
        <g style="display:none"><text>LEAK</text><text id="a" y="55">Clone</text></g><use href="#a"/>
        <g visibility="hidden"><text>LEAK</text><text y="35" visibility="visible">Door</text></g>
        <text y="75" opacity="0">LEAK</text><text y="95" fill-opacity="0">LEAK</text></svg>"""
    files = {
        "dicepress.yml": "title: T\npublications:\n  book: {audience: players}\n  site: {}\n",
        "content/a.md": "# A\n\n::records[rooms]{template=room}\n",
        "tables/rooms.yml": "records:\n  rooms:\n    - {name: Crypt}\n",
        "templates/room.html": drawing,
    }
    result = run("build", root := folder(files))
    assert result.exit_code == 0, result.output
    for output in ("book.pdf", "site/index.html"):
        found = contents(root / "build" / output)
        assert b"LEAK" not in found
        assert all(word in found.lower() for word in (b"hall", b"door", b"clone"))
