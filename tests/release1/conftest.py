"""Runs the installed `dicepress` on copies of the projects here, and reads release 1's results.

Those results were written by running these tests in an environment that held release 1, with
`RECORD_RELEASE_1=1`. Only a missing file is written.
"""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

HERE = Path(__file__).parent
COMMAND = shutil.which("dicepress", path=sysconfig.get_path("scripts"))


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    """A folder with a copy of each project. Commands run there."""
    folder = tmp_path_factory.mktemp("release1")
    for name in ("canal", "probes", "notes", "faulty", "imports"):
        shutil.copytree(HERE / name, folder / name)
    return folder


@pytest.fixture(scope="session")
def command():
    return COMMAND


@pytest.fixture(scope="module")
def cli(projects):
    """Runs the command, requires its exit status, and gives its standard output."""

    def run(*words, status=0):
        done = subprocess.run([COMMAND, *words], cwd=projects, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def recorded():
    """Gives release 1's result of that name. `take` makes it, and is called only while recording."""

    def read(name, take):
        path = HERE / "recorded" / f"{name}.json"
        if os.environ.get("RECORD_RELEASE_1") and not path.exists():
            path.write_text(_compact(take()) + "\n", "utf-8")
        return json.loads(path.read_text("utf-8"))

    return read


@pytest.fixture(scope="session")
def as_recorded(recorded):
    """Requires JSON to be release 1's, but for added keys. Of a key in `free`, only the type counts."""

    def compare(name, found, free=()):
        found = _with_types(json.loads(json.dumps(found)), free)
        assert list(_differences(recorded(name, lambda: found), found, name))[:10] == []

    return compare


def _with_types(value, free):
    if isinstance(value, dict):
        return {
            key: _type_of(each) if key in free else _with_types(each, free) for key, each in value.items()
        }
    return [_with_types(each, free) for each in value] if isinstance(value, list) else value


def _type_of(value):
    return f"<{type(value).__name__}>"


def _differences(old, new, place):
    if type(old) is not type(new):
        yield f"{place} was {old!r}, and is now of another type: {new!r}"
    elif isinstance(old, dict):
        for key in old:
            if key in new:
                yield from _differences(old[key], new[key], f"{place}.{key}")
            else:
                yield f"{place}.{key} is gone"
    elif isinstance(old, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, f"{place}[{at}]")
    elif old != new:
        yield f"{place} was {old!r}, and is now {new!r}"


def _compact(value):
    """JSON with a line for each item at its top level."""
    if isinstance(value, dict):
        lines = (json.dumps({key: each}, ensure_ascii=False)[1:-1] for key, each in value.items())
        return "{\n" + ",\n".join(lines) + "\n}"
    return "[\n" + ",\n".join(json.dumps(each, ensure_ascii=False) for each in value) + "\n]"
