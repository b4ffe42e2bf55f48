"""What Windows and macOS do otherwise, as far as it can be shown on any system."""

import ast
import errno
import json
import os
import pickle
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest
import yaml

from dicepress.disk import in_order
from dicepress.read import files
from dicepress.read.sources import locate
from dicepress.starters import WORKFLOW, starter_files

ROOT = Path(__file__).parents[2]
FIRST_FOR_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
    "mamba-org/setup-micromamba": 3,
}


def depends_on_the_system(call):
    """Whether it takes the system's encoding or line ends."""
    name, named = ast.unparse(call.func), {keyword.arg for keyword in call.keywords}
    if name == "open":
        return "b" not in "".join(map(ast.unparse, call.args[1:2])) and not {"encoding", "newline"} <= named
    if name.endswith(".write_text"):
        return "newline" not in named or not (call.args[1:] or "encoding" in named)
    if name.endswith(".read_text"):
        return not (call.args or named)
    return name.startswith("subprocess.") and "text" in named


def test_no_text_is_read_or_written_in_the_systems_own_way():
    found = [
        f"{path}:{node.lineno}"
        for path in (ROOT / "src").rglob("*.py")
        if any(word in (source := path.read_text("utf-8")) for word in ("open(", "_text(", "subprocess"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and depends_on_the_system(node)
    ]
    assert found == []


def test_a_pipe_gets_utf_8_whatever_the_code_page(folder):
    root = folder({"tables/t.yml": "tables: {catch: {rows: [улов ⚔]}}"})
    command = [sys.executable, "-m", "dicepress", "roll", "catch", "-p", root]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "улов ⚔\n".encode() in printed


def test_a_closed_pipe_on_windows_is_no_error(run, monkeypatch):
    def closed(*words, **options):
        raise OSError(errno.EINVAL, "Invalid argument")

    assert run("roll", "2d6").exit_code == 0
    monkeypatch.setattr("click.echo", closed)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "dup2", lambda *descriptors: None)
    assert run("roll", "2d6").exit_code == 0


def test_pictures_keep_their_order_on_windows():
    paths = map(PureWindowsPath, ["a.png", "B.png", "a/z.png"])
    assert [path.as_posix() for path in in_order(paths)] == ["B.png", "a/z.png", "a.png"]


@pytest.mark.parametrize("typed", ["//localhost/share/a.png", r"\\localhost\share\a.png"])
def test_a_share_is_never_resolved(typed, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "PurePath", PureWindowsPath)
    monkeypatch.setattr(files, "consult", pytest.fail)
    assert files.inside(tmp_path, typed) is None


def test_a_link_in_another_case_publishes_no_source(folder, run, monkeypatch):
    """The disk is made to ignore case, as Windows' and macOS's do."""
    root = folder(
        {
            "dicepress.yml": "title: T\npublications: {site: {audience: players}}",
            "content/a.md": "# A\n\n[Loot](../tables/LOOT.csv)\n",
            "tables/loot.csv": "d2,Result\n1,Coins\n2,:secret[Cursed]\n",
        }
    )

    def ignoring_case(function):
        def call(path, **options):
            is_typed = "LOOT" in str(path)
            return function(root / locate(root, os.path.relpath(path, root)) if is_typed else path, **options)

        return call

    monkeypatch.setattr(os.path, "isfile", ignoring_case(os.path.isfile))
    monkeypatch.setattr(Path, "read_bytes", ignoring_case(Path.read_bytes))
    assert "it is a source" in run("build", root).stderr
    assert not list((root / "build/site").rglob("*.csv"))


@pytest.mark.parametrize(("name", "lines"), [("con", [3]), ("Aux.2", [3]), ("convention", [])])
def test_a_name_that_windows_forbids_is_pointed_out(name, lines, folder, run):
    root = folder({"dicepress.yml": f"title: T\npublications:\n  {name}: {{}}\n", "content/a.md": "# A\n"})
    problems = json.loads(run("check", root, "--format", "json").stdout)
    assert [each["line"] for each in problems if "Windows" in each["message"]] == lines


def test_a_busy_worker_ends_when_its_pipe_closes(tmp_path):
    """Its parent lives on, as one seems to on Windows after it is killed."""
    script = (
        "import threading; from dicepress.pdf.layout import libraries, worker; libraries.choose_libraries()\n"
        "from dicepress.pdf.layout import part\n"
        "part.lay_out = lambda *job: (print('busy', flush=True), threading.Event().wait()); worker.main()"
    )
    (scratch := tmp_path / "scratch").mkdir()
    command = [sys.executable, "-W", "ignore", "-c", script, scratch]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as worker:
        try:
            worker.stdin.write(pickle.dumps((None, None)))
            worker.stdin.flush()
            assert any(line.strip() == b"busy" for line in worker.stderr)
            worker.stdin.close()
            assert worker.wait(timeout=120) == 0
        finally:
            worker.kill()
    assert not scratch.exists()


def test_the_workflows_use_no_action_built_for_node_20():
    texts = [starter_files("zine")[WORKFLOW], (ROOT / ".github/workflows/tests.yml").read_text("utf-8")]
    steps = [step for text in texts for job in yaml.safe_load(text)["jobs"].values() for step in job["steps"]]
    used = [step["uses"].split("@v") for step in steps if "uses" in step]
    assert used and all(int(version) >= FIRST_FOR_NODE_24[name] for name, version in used)
