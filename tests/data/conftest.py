"""Loads and checks small projects."""

import pytest

from dicepress.check import check_project
from dicepress.read.project import load_project


@pytest.fixture
def load(folder):
    return lambda files, **options: load_project(folder(files), **options)


@pytest.fixture
def problems(load):
    return lambda files: check_project(load(files))


@pytest.fixture
def found(problems):
    """Each problem as `code file:line`."""
    return lambda files: [f"{problem.code} {problem.span}" for problem in problems(files)]


@pytest.fixture
def table(load):
    """The one table of a file, which must be sound."""

    def read(content, name="tables/t.yml"):
        project = load({name: content})
        assert check_project(project) == []
        (table,) = project.tables.values()
        return table

    return read
