"""The public names, used as the page on the architecture shows."""

import re

import dicepress


def test_every_public_name_exists():
    assert all(getattr(dicepress, name) for name in dicepress.__all__)


def test_the_documented_example_runs(folder, handbook, monkeypatch, capsys):
    root = folder({"a.md": "# Sky\n\n::table[weather]\n", "tables/weather.yml": "rows: [fog, fog]\n"})
    monkeypatch.chdir(root.rename(root.with_name("my-book")).parent)
    page = (handbook / "docs/architecture.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "fog\n1/6\nTrue [('book.pdf', 1)]\n"
