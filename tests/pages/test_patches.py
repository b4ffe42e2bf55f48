"""The patches to WeasyPrint are in one place, are checked, and change no page when they only save time.

WeasyPrint is imported only in other processes, as the program does.
"""

import ast
import importlib.util
import os
import pickle
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from pages.books import build, pipe_table, png, prose, settings

import dicepress
from dicepress.pdf.pool import POOL

SOURCE = Path(dicepress.__file__).parent
PATCHES = SOURCE / "pdf" / "layout" / "patches"
SWITCH = "DICEPRESS_NO_SPEED_PATCHES"


def python(*words, **variables):
    environment = {**os.environ, SWITCH: "", "DICEPRESS_DEBUG": "", **variables}
    return subprocess.run([sys.executable, *map(str, words)], env=environment, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize("switch", ["", "1"])
def test_install_alone_replaces_each_target_under_every_name(switch):
    script = f"""
        import pkgutil, sys
        import dicepress.pdf.layout.part
        from dicepress.pdf.layout.patches.install import PATCHES, install

        before = {{patch.target: pkgutil.resolve_name(patch.target) for patch in PATCHES}}
        owners = {{target: each.__module__.partition(".")[0] for target, each in before.items()}}
        assert owners.pop("weasyprint.css.validation.compile_selector_list") == "cssselect2"
        assert set(owners.values()) == {{"weasyprint"}}, "patched on import"
        install()
        wanted = {{patch.target: patch.replacement for patch in PATCHES if not patch.only_for_speed}}
        if not {switch!r}:
            wanted = {{patch.target: patch.replacement for patch in PATCHES}}
        assert {{target: pkgutil.resolve_name(target) for target in before}} == before | wanted
        modules = [module for name, module in sys.modules.items() if name.startswith("weasyprint")]
        in_use = {{id(value) for module in modules for value in vars(module).values()}}
        assert not [target for target in wanted if id(before[target]) in in_use]
    """
    result = python("-c", textwrap.dedent(script), **{SWITCH: switch})
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("draw/__init__.py", "def draw_page(page, stream):", "def draw_page(page, stream):  # New.",
         'weasyprint.draw.draw_page has changed: its digest is now "'),
        ("pdf/fonts.py", "get_unused_glyph_id", "renamed", "Font.get_unused_glyph_id is missing"),
        ("css/__init__.py", "AnonymousStyle", "Renamed", "AnonymousStyle"),
    ],
)  # fmt: skip
def test_another_weasyprint_stops_the_build_with_a_message(file, old, new, message, folder, tmp_path):
    installed = Path(importlib.util.find_spec("weasyprint").origin).parent
    changed = shutil.copytree(installed, tmp_path / "libraries" / "weasyprint") / file
    changed.write_text(changed.read_text("utf-8").replace(old, new), "utf-8")
    root = folder({"dicepress.yml": settings(), "content/a.md": "# One\n\nText."})
    result = python("-m", "dicepress", "build", root, "--jobs", 1, PYTHONPATH=str(tmp_path / "libraries"))
    assert result.returncode
    assert message in result.stderr
    assert "install Dicepress again" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_pages_are_the_same_without_the_speed_patches(folder):
    marked = "".join(f"Some **bold {n}** and *slanted* words, `code` and [a link](b.md). " for n in range(20))
    boxes = "".join(f":::{kind}\n{prose(1, 3)}:::\n\n" for kind in ("note", "read-aloud", "example"))
    root = folder({
        "dicepress.yml": settings(columns=2, paper="a5"),
        "content/a.md": f"# One\n\n{prose(9)}## Marks\n\n{marked}\n\n{boxes}- An item[^1]\n- Another\n\n"
        f"![A view](view.png)\n\n![A plan](plan.svg)\n\n![A way](way.svg)\n\n"
        "::odds[2d6]\n\n[^1]: A footnote.\n",
        "content/b.md": "# Two\n\n"
        + pipe_table(["d100", "Find"], [[n, f"Thing {n}"] for n in range(1, 101)])
        + pipe_table(["Item", "Cost", "Notes"], [["Rope", n, prose(1, n, 25).strip()] for n in range(25)]),
        "templates/style.css": "strong { border-bottom: 1px solid } em { position: relative; top: 1px }"
        "li { padding-inline-start: 1em; outline: 1px solid } li::before { content: '> '; color: red }"
        "h2 { margin-top: -2pt; min-height: 3em; overflow: hidden } a { text-decoration: underline }"
        "P:is(.absent, *) > CODE, [DATA-BLOCK] em:not(.absent), .absent p, li:not(video li) { color: teal }"
        "h2::after { content: 'a float that is wider than its room'; float: right; max-width: 40% }",
        "content/view.png": png(),
        "content/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">'
        + '<path d="M1-2l.5.5E1,3-4a2 2 0 015 5z" stroke="red"/>' * 2
        + '<path d="M5 5l9.5-.5 3,4zM40 1 50 9 44 12"/><text y="20">Old well </text></svg>',
        "content/way.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30"><marker id="m">'
        '<circle r="3"/></marker><g style="marker-end: url(#m)"><path d="M5 5l30 9 20-4"/></g></svg>',
    })  # fmt: skip

    def built(switch):
        result = python("-m", "dicepress", "build", root, "--only", "book", "--jobs", 1, **{SWITCH: switch})
        assert result.returncode == 0, result.stderr
        entries = list((root / "build" / ".dicepress-cache" / "entries").iterdir())
        return (root / "build" / "book.pdf").read_bytes(), len(entries)

    (with_patches, entries), (without, entries_of_both) = built(""), built("1")
    assert with_patches == without
    assert entries_of_both > 1.5 * entries, "the second build was served from the first one's cache"


@pytest.mark.slow
def test_polygons_are_drawn_as_weasyprint_draws_them():
    script = """
        import random
        from xml.etree.ElementTree import fromstring

        import pydyf
        from dicepress.pdf.layout.patches import svg_paths
        from weasyprint.svg import SVG

        def drawn(draw, data):
            svg = SVG(fromstring(f'<svg><path d="{data}"/></svg>'), "", None)
            svg.stream, svg.inner_width, svg.inner_height = pydyf.Stream(), 9, 9
            draw(svg, next(iter(svg.tree)), 12)
            return svg.stream.stream

        def pairs(least):
            numbers = chance.choices(["0", "7", "-3", ".5", "-.25", "12.75"], k=2 * chance.randint(least, 4))
            return "".join(chance.choice([" ", ",", " , ", *[""] * (n[0] == "-")]) + n for n in numbers)

        def subpath():
            steps = chance.choice(["", "l" + pairs(1), "l" + pairs(1), " l" + pairs(1), "L" + pairs(1)])
            return chance.choice("MMMMMMm") + pairs(1) + steps + chance.choice(["", "z", " Z "])

        chance, quick = random.Random(1), 0
        for _ in range(3000):
            data = "".join(subpath() for _ in range(chance.randint(1, 3)))
            ours, theirs = drawn(svg_paths.path, data), drawn(svg_paths.original_path, data)
            assert b"\\n".join(ours) == b"\\n".join(theirs), data
            quick += len(ours) == 1
        assert 1000 < quick < 2500, quick
    """
    result = python("-c", textwrap.dedent(script))
    assert result.returncode == 0, result.stderr


@pytest.mark.slow
def test_a_job_leaves_next_to_nothing_for_the_collector(folder, monkeypatch, tmp_path):
    """Otherwise a worker's memory would go unused by its next job, or take a slow collection to get back."""
    table = pipe_table(["d20", "Find"], [[n, f"**Thing** number {n}"] for n in range(1, 21)])
    text = f"# One\n\n{prose(12)}### Finds\n\n{table}![A view](view.png)\n\n{prose(12, 1)}"
    root = folder({"dicepress.yml": settings(columns=2), "content/a.md": text, "content/view.png": png()})
    jobs, lay_out = [], POOL.lay_out
    monkeypatch.setattr(POOL, "lay_out", lambda *task: jobs.append(task) or lay_out(*task))
    build(root)
    (tmp_path / "job").write_bytes(pickle.dumps(max(jobs, key=lambda task: len(task[0].tree))))
    script = """
        import gc, pickle, sys
        from dicepress.pdf.layout.part import lay_out
        from dicepress.pdf.layout.patches.install import install
        from weasyprint.formatting_structure.boxes import Box

        install()
        gc.disable()
        part = lay_out(*pickle.load(open(sys.argv[1], "rb")))
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        print(len(part.pages), sum(isinstance(each, Box) for each in gc.garbage))
    """
    result = python("-c", textwrap.dedent(script), tmp_path / "job")
    assert result.returncode == 0, result.stderr
    pages, boxes = map(int, result.stdout.split())
    assert pages > 1 and boxes < 10


def changes_to_weasyprint(source):
    """The lines that set or delete an attribute or item of something imported from WeasyPrint."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = {
        (alias.asname or alias.name).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).startswith("weasyprint")
    }

    def is_imported(node):
        while isinstance(node, ast.Attribute | ast.Subscript):
            node = node.value
        return isinstance(node, ast.Name) and node.id in imported

    def is_change(node):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("setattr", "delattr", "vars"):
            return any(map(is_imported, node.args[:1]))
        is_member = isinstance(node, ast.Attribute | ast.Subscript)
        return is_member and not isinstance(node.ctx, ast.Load) and is_imported(node)

    return [node.lineno for node in nodes if is_change(node)]


def test_nothing_else_changes_weasyprint():
    others = [path for path in SOURCE.rglob("*.py") if PATCHES not in path.parents]
    sources = {path: text for path in others if "weasyprint" in (text := path.read_text("utf-8"))}
    assert sources
    found = [f"{path}:{line}" for path, text in sources.items() for line in changes_to_weasyprint(text)]
    assert not found, f"add a row to {PATCHES / 'table.py'} instead"


@pytest.mark.parametrize(
    "source",
    [
        "import weasyprint.draw\nweasyprint.draw.draw_text = print",
        "from weasyprint.layout import block as b\nb.one, other = 1, 2",
        "from weasyprint.pdf.fonts import Font\nsetattr(Font, 'clean', print)",
        "from weasyprint import html\nhtml.HTML_HANDLERS['img'] = print",
    ],
)
def test_a_change_to_weasyprint_is_noticed(source):
    assert changes_to_weasyprint(source) == [2]
