"""Projects to roll."""

from pathlib import Path

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller


@pytest.fixture(scope="session")
def everything():
    return load_project(Path(__file__).parent / "everything")


@pytest.fixture
def roller(folder):
    """A roller for a project of one YAML file."""

    def make(yaml, audience="referee"):
        project = load_project(folder({"tables/t.yml": yaml}))
        assert not [problem for problem in project.problems if problem.severity == "error"]
        return Roller(project, "1", audience)

    return make
