"""Every monster has a picture of its own, which is printed in the bestiary and on its card."""

import re
import shutil
import zipfile
from ctypes import c_float

import pypdfium2
import pytest
from lxml import etree

from dicepress.read.project import load_project

SETTINGS = """
format: 2
title: Monsters
theme: uplands
publications:
  bestiary: {kind: book, paper: a5, columns: 1, content: [bestiary.md], editions: [screen, epub]}
  cards: {kind: cards, records: [monsters], card: poker, sheet: a4, template: card.html, back_template: none}
"""


@pytest.fixture(scope="module")
def root(handbook, tmp_path_factory):
    """The handbook's monsters and the pages that list them, without the rest of the book."""
    root = tmp_path_factory.mktemp("monsters")
    shutil.copytree(handbook / "content/art", root / "content/art")
    shutil.copytree(handbook / "templates", root / "templates", ignore=shutil.ignore_patterns("adventures"))
    (root / "tables").mkdir()
    for name in ("guidelines", "monsters"):
        shutil.copy(handbook / f"tables/{name}.yml", root / "tables")
    chapter = (handbook / "content/referee/monsters.md").read_text("utf-8")
    bestiary = re.search(r"^## Bestiary.*?(?=^## )", chapter, re.MULTILINE | re.DOTALL)[0]
    (root / "bestiary.md").write_text(f"# Monsters\n\n{bestiary}", "utf-8")
    (root / "dicepress.yml").write_text(SETTINGS, "utf-8")
    return root


@pytest.fixture(scope="module")
def monsters(root):
    return [row.values for row in load_project(root).records["monsters"].rows]


@pytest.fixture(scope="module")
def built(root, run):
    result = run("build", root)
    assert result.exit_code == 0 and "warning" not in result.output, result.output
    return root / "build"


def drawing(root, monster):
    return etree.parse(root / "tables" / monster["picture"]).getroot()


def starts_of_paths(svg):
    return {tuple(map(float, re.match(r"M(\d+) (\d+)", path.get("d")).groups())) for path in svg}


def starts_on(page):
    """Where each path begins, in the units of its own drawing."""
    found, x, y = set(), c_float(), c_float()
    for path in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        pypdfium2.raw.FPDFPathSegment_GetPoint(pypdfium2.raw.FPDFPath_GetPathSegment(path, 0), x, y)
        found.add((x.value, y.value))
    return found


def printed(file, root, monsters):
    """For each page, the monsters whose pictures are on it. Each must have its name there too."""
    starts = {monster["name"]: starts_of_paths(drawing(root, monster)) for monster in monsters}
    pages = []
    with pypdfium2.PdfDocument(file) as pdf:
        for page in pdf:
            drawn, text = starts_on(page), " ".join(page.get_textpage().get_text_range().split())
            pages.append([name for name in starts if starts[name] <= drawn])
            assert all(name.capitalize() in text for name in pages[-1])
    return pages


def in_batches(monsters, size):
    names = [monster["name"] for monster in monsters]
    return [names[at : at + size] for at in range(0, len(names), size)]


def test_each_picture_is_a_small_square_linocut_named_for_its_monster(root, monsters):
    files = {root / f"content/art/monsters/{monster['name'].replace(' ', '-')}.svg" for monster in monsters}
    assert files == set((root / "content/art/monsters").iterdir())
    assert len({file.read_bytes() for file in files}) == 36
    assert max(file.stat().st_size for file in files) < 25_000
    for monster in monsters:
        assert monster["picture"].endswith(f"/{monster['name'].replace(' ', '-')}.svg")
        svg = drawing(root, monster)
        assert svg.get("width") == svg.get("height")
        assert {etree.QName(shape).localname for shape in svg} == {"path"}
        assert {shape.get("fill") for shape in svg} == {"#1d1a17", "#b5371f", "#fff"}


@pytest.mark.slow
def test_each_card_has_its_picture(built, root, monsters):
    assert printed(built / "cards.pdf", root, monsters) == in_batches(monsters, 9)


@pytest.mark.slow
def test_the_bestiary_has_three_pictures_to_a_page_and_a_family_to_a_spread(built, root, monsters):
    pages = printed(built / "bestiary.pdf", root, monsters)
    first = next(at for at, names in enumerate(pages) if names)
    assert pages[first : first + 12] == in_batches(monsters, 3)
    assert (first + 1) % 2 == 0


@pytest.mark.slow
def test_the_ebook_describes_each_picture(built, monsters):
    with zipfile.ZipFile(built / "bestiary.epub") as epub:
        chapters = [etree.fromstring(epub.read(name)) for name in epub.namelist() if name.endswith(".xhtml")]
    described = [picture.get("alt") for chapter in chapters for picture in chapter.iter("{*}img")]
    for monster in monsters:
        assert f"A linocut of the {monster['name']}. {monster['look']}" in described
