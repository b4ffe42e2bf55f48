"""The maps in `atlas/`."""

from pathlib import Path

import pytest

from dicepress.read.project import load_project


@pytest.fixture(scope="session")
def atlas():
    project = load_project(Path(__file__).parent / "atlas")
    assert not project.problems
    return project
