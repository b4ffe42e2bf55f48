"""Fixtures that every test may use."""

import os
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from dicepress.cli.main import cli

_SLOW_FIXTURES = {"browser", "corpus"}
_SLOW_FILES = ("tests/release1/test_commands.py", "tests/release1/test_outputs.py")
"""These are never edited, so they cannot carry the mark themselves."""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keeps whatever needs a browser or the real books out of `scripts/test --quick`."""
    for item in items:
        if _SLOW_FIXTURES.intersection(item.fixturenames) or item.nodeid.startswith(_SLOW_FILES):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _refuse_truncated_pictures(monkeypatch):
    """A test that imports WeasyPrint, as a build's own process never does, leaves Pillow accepting them."""
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", False)


@pytest.fixture(scope="session", autouse=True)
def _no_progress_by_the_clock():
    """What a command prints must not depend on how busy the machine is."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dicepress.cli.progress._LOG_SECONDS", 10**6)
        yield


@pytest.fixture
def folder(tmp_path):
    """Writes `{path: text or bytes}` into one project folder, and returns the folder."""
    root = tmp_path / "project"

    def write(files):
        root.mkdir(exist_ok=True)
        for name, content in files.items():
            path = root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, str):
                content = textwrap.dedent(content).lstrip("\n").encode()
            path.write_bytes(content)
        return root

    return write


@pytest.fixture(scope="session")
def run():
    """Runs the command line. The result has `exit_code`, `stdout` and `stderr`; a traceback is raised."""
    return lambda *words: CliRunner().invoke(cli, [str(word) for word in words], catch_exceptions=False)


@pytest.fixture(scope="session")
def corpus():
    path = os.environ.get("DICEPRESS_CORPUS")
    if not path or not Path(path).is_dir():
        pytest.skip("DICEPRESS_CORPUS does not name a folder of real books")
    return Path(path).resolve()


@pytest.fixture(scope="session")
def handbook():
    """The project at the root of the repository."""
    return Path(__file__).parent.parent


@pytest.fixture(scope="session", autouse=True)
def _faults_are_raised():
    """The command would turn a fault of ours into a message, which a test might take for a clear error."""
    os.environ["DICEPRESS_DEBUG"] = "1"
