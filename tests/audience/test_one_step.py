"""Nothing after the audience step asks who the audience is."""

import ast
from pathlib import Path

import pytest

import dicepress


@pytest.mark.parametrize("package", ["compose", "book", "pdf", "press", "site"])
def test_it_never_reads_the_audience(package):
    files = list((Path(dicepress.__file__).parent / package).rglob("*.py"))
    asking = [
        f"{file.name}:{node.lineno}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if getattr(node, "attr", "") == "audience" or getattr(node, "value", "") in ("players", "referee")
    ]
    assert files
    assert asking == []
