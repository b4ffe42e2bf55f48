"""The same source gives the same bytes, whatever the cache holds."""

import os
import shutil
import subprocess
import sys

import pypdfium2
import pytest
from pages.books import build, png, prose, settings

import dicepress
from dicepress.assets import cache, fonts
from dicepress.assets.pdf_pages import PDFIUM
from dicepress.pdf.pool import POOL
from dicepress.pipeline import stamp

pytestmark = pytest.mark.slow

FILES = {
    "dicepress.yml": settings(title_page="yes", style="{heading_font: Vollkorn}"),
    "content/a.md": f"# One\n\n{prose(3)}![p](p.png) ![s](s.svg) [Two](b.md) ${{1d1000}}\n\n::table[sky]\n",
    "content/b.md": f"# Two\n\n{prose(9, 1)}:index[rope]\n\n::include[../shared/c.md]\n",
    "shared/c.md": "Shared words.\n",
    "content/p.png": png(),
    "content/s.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="9"/></svg>',
    "tables/sky.yml": "rows: [fog, sleet]\n",
    "templates/style.css": '@import "more.css"; h1 { font-family: "Fira Code" }',
    "templates/more.css": ".flow p { color: #111 }",
}
CHANGES = {
    "text": {"content/a.md": FILES["content/a.md"] + "\n" + prose(9)},
    "included text": {"shared/c.md": "Other words.\n"},
    "table": {"tables/sky.yml": "rows: [fog, hail]\n"},
    "picture": {"content/p.png": png("red")},
    "drawing": {"content/s.svg": FILES["content/s.svg"].replace("9", "5")},
    "font": {"templates/fonts/own.ttf": None},
    "template": {"templates/chapter.html": "<p>Herein</p>{{ heading }}"},
    "css": {"templates/style.css": "h1 { color: blue }"},
    "imported css": {"templates/more.css": ".flow p { color: #222 }"},
    "setting": {"dicepress.yml": settings(title_page="yes", paper="digest")},
    "seed": {"dicepress.yml": FILES["dicepress.yml"].replace("seed: 1", "seed: 2")},
}


def own_font(tmp_path):
    """Another typeface, under the name that the style sheet asks for."""
    from fontTools.ttLib import TTFont

    font = TTFont(next(path for name, path in fonts.built_in().items() if name.startswith("Spectral")))
    for record in font["name"].names:
        if record.nameID in (1, 4, 6, 16):
            record.string = "Ownface"
    font.save(tmp_path / "own.ttf")
    return (tmp_path / "own.ttf").read_bytes()


@pytest.mark.parametrize("change", CHANGES)
def test_a_cached_build_equals_a_cold_one(folder, tmp_path, change):
    root, changed = folder(FILES), CHANGES[change]
    if change == "font":
        folder({"templates/style.css": "h1 { font-family: Ownface }"})
        changed = dict.fromkeys(changed, own_font(tmp_path))
    before = build(root, warnings=True).data
    folder(changed)
    cached = build(root).data
    assert cached != before
    assert cached == build(root, out=tmp_path / "cold").data


def test_jobs_folder_locale_and_clock_make_no_difference(folder, tmp_path):
    root = folder(FILES)
    shutil.copytree(root, elsewhere := tmp_path / "é else" / "where")
    usual = build(root, "--jobs", 2).data
    strange = {**os.environ, "LC_ALL": "C", "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "5"}
    command = [sys.executable, "-m", "dicepress", "build", "--jobs", "1"]
    subprocess.run(command, cwd=elsewhere, env=strange, check=True, capture_output=True)
    assert (elsewhere / "build/book.pdf").read_bytes() == usual


@pytest.fixture
def laid_out(monkeypatch):
    jobs, lay_out = [], POOL.lay_out
    monkeypatch.setattr(POOL, "lay_out", lambda job, files: jobs.append(job) or lay_out(job, files))
    return jobs


def test_only_the_edited_chapter_and_the_index_are_laid_out_again_when_pages_shift(folder, laid_out):
    before = build(root := folder(FILES))
    laid_out.clear()
    folder(CHANGES["text"])
    assert len(build(root).pages) > len(before.pages)
    assert [("One" in job.tree, "Index" in job.tree) for job in laid_out] == [(True, False), (False, True)]


def test_an_edit_that_shifts_no_page_lays_out_only_its_chapter(folder, laid_out):
    build(root := folder(FILES))
    laid_out.clear()
    folder({"content/a.md": FILES["content/a.md"].replace("goat", "toga")})
    build(root)
    assert ["One" in job.tree for job in laid_out] == [True]


def test_a_build_uses_pdfium_only_while_it_holds_the_previews_lock(folder, monkeypatch):
    held, get_page = [], pypdfium2.PdfDocument.get_page
    monkeypatch.setattr(
        pypdfium2.PdfDocument, "get_page", lambda *given: held.append(PDFIUM._is_owned()) or get_page(*given)
    )
    root = folder(FILES | {"templates/more.css": ".flow p { color: white }"})
    assert "hidden-text" in build(root, warnings=True).messages
    assert set(held) == {True}


def test_a_new_version_uses_nothing_from_the_cache(folder, laid_out, monkeypatch):
    build(root := folder(FILES))
    first = len(laid_out)
    build(root)
    assert len(laid_out) == first
    monkeypatch.setattr(cache, "tool_versions", lambda: "another")
    build(root)
    assert len(laid_out) == 2 * first


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"123456789"]
)
def test_a_damaged_cache_is_rebuilt(folder, damage):
    before = build(root := folder(FILES)).data
    for entry in (root / "build/.dicepress-cache/entries").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    (root / "build/book.pdf").unlink()
    assert build(root).data == before


def test_an_output_that_was_changed_is_made_again(folder):
    before = build(root := folder(FILES)).data
    (root / "build/book.pdf").write_bytes(b"spoiled")
    assert build(root).data == before


@pytest.mark.parametrize("words", [["roll", "2d6"], ["--help"]])
def test_quick_commands_import_nothing_heavy(words, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "dicepress", *words]
    imported = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    assert "dicepress.cli" in imported
    assert not any(name in imported for name in ("weasyprint", "mkdocs", "rdkit"))


@pytest.fixture
def settled(monkeypatch):
    """As if every file had been saved a good while before each build."""
    monkeypatch.setattr(stamp, "_CLOCK_TICK", 0)


@pytest.mark.parametrize("place", ["node_modules/icons", "art", "link"])
def test_a_change_is_seen_wherever_the_picture_is(folder, settled, monkeypatch, place):
    files = {"a.md": f"# T\n\n![p]({place}/p.png)\n", "art/CACHEDIR.TAG": ""}
    root = folder(files | {"blue/p.png": png("blue"), "green/p.png": png("green")})
    (root / "link").symlink_to("blue")
    folder({f"{place}/p.png": png("blue")})
    before = build(root).data
    with monkeypatch.context() as patch:
        patch.setattr("dicepress.pipeline.stages.load_project", None)
        assert build(root).data == before
    if place == "link":
        (root / "link").unlink()
        (root / "link").symlink_to("green")
    else:
        folder({f"{place}/p.png": png("green")})
    assert build(root).data != before


def test_a_change_is_seen_in_an_include_from_a_package(folder, settled):
    root = folder({"a.md": "# T\n\n::include[node_modules/srd/b.md]\n", "node_modules/srd/b.md": "Frost.\n"})
    assert "Frost" in build(root).text
    folder({"node_modules/srd/b.md": "Thaw.\n"})
    assert "Thaw" in build(root).text


def test_a_change_is_seen_in_a_handout_beside_the_outputs(folder, run, settled):
    root = folder({"a.md": "# T\n\n[Map](maps/map.pdf)\n", "maps/map.pdf": b"%PDF old"})
    (root / "maps/map.pdf").rename(root / "map.pdf")
    (root / "maps/map.pdf").symlink_to("../map.pdf")
    for data in (b"%PDF one", b"%PDF two"):
        folder({"map.pdf": data})
        assert run("build", root, "--only", "site", "--out", root).exit_code == 0
        assert [path.read_bytes() for path in (root / "site/files").iterdir()] == [data]


def test_a_cache_with_files_for_folders_and_folders_for_files_is_rebuilt(folder):
    before = build(root := folder({"a.md": "# T\n\nWords.\n"})).data
    kept = root / "build/.dicepress-cache"
    for entry in (kept / "entries").iterdir():
        entry.unlink()
        entry.mkdir()
    assert build(root).data == before
    shutil.rmtree(kept / "entries")
    folder({"build/.dicepress-cache/entries": "junk", "build/.dicepress-cache/scratch": "junk"})
    assert build(root).data == before


def test_publications_side_by_side_are_laid_out_once_and_come_out_the_same(folder, laid_out, tmp_path):
    others = (
        "  leaf: {kind: sheet, content: [content/b.md]}\n  zine: {kind: zine, editions: [screen, home]}\n"
    )
    root = folder(FILES | {"dicepress.yml": FILES["dicepress.yml"] + others})

    def made(jobs):
        laid_out.clear()
        built = dicepress.build(dicepress.Request(root, out=tmp_path / str(jobs)), jobs)
        assert built.ok and len(laid_out) == len(set(laid_out))
        return (
            [(each.name, built.path_of(each).read_bytes()) for each in built.outputs],
            built.problems,
            {*laid_out},
        )

    assert made(2) == made(1)
