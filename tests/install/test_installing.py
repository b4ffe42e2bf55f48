"""Installs a copy of the sources outside the checkout. Dependencies are borrowed from this environment."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pypdfium2
import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
NOTES = {
    "notes.md": "# Eel weirs\n\nWade in at dusk.\n\n| d2 | Catch |\n|---|---|\n| 1 | Elvers |\n| 2 | Mud |\n"
}


def call(*words, cwd=None):
    done = subprocess.run([str(word) for word in words], cwd=cwd, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a clone holds: the sources, less whatever git ignores."""
    copy = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    call("git", "init", "-q", cwd=copy)
    call("git", "add", ".", cwd=copy)
    who = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    call("git", *who, "commit", "-qm", "Sources", cwd=copy)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    out = tmp_path_factory.mktemp("wheel")
    call(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", out, cwd=repository)
    return next(out.glob("*.whl"))


def install(what, home):
    """The folder of programs in a new environment that has `what` installed."""
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    flags = ("--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir", "--ignore-installed")
    call(python, "-m", "pip", "install", *flags, what)
    assert Path(call(python, "-c", "import dicepress; print(dicepress.__file__)", cwd=home)).is_relative_to(
        home
    )
    return shutil.which("dicepress", path=paths["scripts"])


def test_the_wheel_holds_every_file_of_the_package(wheel):
    files = (path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    wanted = {path.relative_to(ROOT / "src").as_posix() for path in files if path.name != ".DS_Store"}
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_builds_a_folder_of_markdown(route, wheel, repository, folder, tmp_path):
    dicepress = install(wheel if route == "wheel" else f"git+{repository.as_uri()}", tmp_path / "venv")
    notes = folder(NOTES)
    call(dicepress, "build", cwd=notes)
    text = "".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(notes / "build/book.pdf")
    )
    assert "Elvers" in text
    assert any("Elvers" in page.read_text("utf-8") for page in (notes / "build/site").rglob("*.html"))
    call(dicepress, "new", "fresh", cwd=tmp_path)
    assert json.loads(call(dicepress, "check", "fresh", "--format", "json", cwd=tmp_path)) == []
