"""The adventure starter, read back from its PDFs and its site."""

import pytest

pytestmark = pytest.mark.slow


def test_it_builds_with_no_warning(run, tmp_path):
    run("new", tmp_path, "--starter", "adventure")
    result = run("build", tmp_path)
    assert result.exit_code == 0, result.output
    assert "warning[" not in result.output
