"""The patches to WeasyPrint are in one place, are checked, and change no page when they only save time.

WeasyPrint is imported only in other processes, as the program does.
"""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from pages.books import pipe_table, png, prose, settings

import dicepress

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
        assert not any(each.__module__.startswith("dicepress") for each in before.values()), "patched early"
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
        f"![A view](view.png)\n\n![A plan](plan.svg)\n\n::odds[2d6]\n\n[^1]: A footnote.\n",
        "content/b.md": "# Two\n\n"
        + pipe_table(["d100", "Find"], [[n, f"Thing {n}"] for n in range(1, 101)])
        + pipe_table(["Item", "Cost", "Notes"], [["Rope", n, prose(1, n, 25).strip()] for n in range(25)]),
        "templates/style.css": "strong { border-bottom: 1px solid } em { position: relative; top: 1px }"
        "li { padding-inline-start: 1em; outline: 1px solid } li::before { content: '> '; color: red }"
        "h2 { margin-top: -2pt; min-height: 3em; overflow: hidden } a { text-decoration: underline }",
        "content/view.png": png(),
        "content/plan.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">'
        + '<path d="M1-2l.5.5E1,3-4a2 2 0 015 5z" stroke="red"/>' * 2
        + '<text y="20">Old well </text></svg>',
    })  # fmt: skip

    def build(switch):
        result = python("-m", "dicepress", "build", root, "--only", "book", "--jobs", 1, **{SWITCH: switch})
        assert result.returncode == 0, result.stderr
        entries = list((root / "build" / ".dicepress-cache" / "entries").iterdir())
        return (root / "build" / "book.pdf").read_bytes(), len(entries)

    (with_patches, entries), (without, entries_of_both) = build(""), build("1")
    assert with_patches == without
    assert entries_of_both > 1.5 * entries, "the second build was served from the first one's cache"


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
