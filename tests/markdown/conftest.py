import pytest

from dicepress.check import check_project
from dicepress.read.project import load_project


@pytest.fixture
def faults(folder):
    return lambda text: [
        (problem.severity, problem.code, problem.span.line)
        for problem in check_project(load_project(folder({"wild.md": text})))
    ]
