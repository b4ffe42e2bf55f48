"""Release 1, taken from git, with an environment of its own."""

import io
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path

COMMIT = "808b740"
_ROOT = Path(__file__).resolve().parents[2]
_HOME = _ROOT / ".venv-release1"


def unpacked(folder):
    """Its whole repository, at whose root is its handbook."""
    archive = subprocess.run(["git", "-C", _ROOT, "archive", COMMIT], capture_output=True)
    if archive.returncode:
        sys.exit(f"Release 1 (commit {COMMIT}) is not in this clone. Try: git fetch --unshallow")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


@cache
def command():
    """The words that run its `dicepress`. Its own script installs the versions that it pinned."""
    if not _HOME.exists():
        unpacked(_HOME)
    subprocess.run(
        [sys.executable, _HOME / "scripts" / "dicepress", "--version"], check=True, stdout=sys.stderr
    )
    programs = _HOME / ".venv-run" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "python", "-m", "compileall", "-q", _HOME / "src"], check=True)
    return programs / "python", "-P", "-m", "dicepress"
