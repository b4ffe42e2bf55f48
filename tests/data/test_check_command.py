import json
import subprocess
import sys

GAP = {
    "tables/up lands.yml": """
        tables:
          weather:
            dice: 2d6
            rows:
              2-4: "**Sleet**"
              6-8: Overcast
              9+: Clear
        """
}


def test_a_message_for_people(run, folder):
    result = run("check", folder(GAP))
    assert result.exit_code == 1
    assert result.stdout == (
        "error[table-gap]: nothing happens on a roll of 5\n"
        "  tables/up lands.yml:6\n"
        "    6 |       6-8: Overcast\n"
        '  The table "weather" rolls 2d6, and the row before this one ends at 4.\n'
        '  hint: change "6-8" to "5-8", or add a row for 5\n'
        '  hint: if some rolls should give nothing, add "gaps: meant"\n\n'
    )
    assert result.stderr == "Checked 1 table: 1 error.\n"


def test_json(run, folder):
    (problem,) = json.loads(run("check", folder(GAP), "--format", "json").stdout)
    place = [problem[key] for key in ("severity", "code", "file", "line", "column", "page")]
    assert place == ["error", "table-gap", "tables/up lands.yml", 6, 7, None]
    assert problem["message"] and problem["hints"]


def test_github_annotations_count_from_the_checkout(run, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    (line,) = run("check", folder(GAP), "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=project/tables/up lands.yml,line=6,col=7,title=table-gap::nothing")


def test_strict_fails_on_warnings(run, folder):
    root = folder({"t.yml": "rows:\n  - Room #3\n"})
    assert (run("check", root).exit_code, run("check", root, "--strict").exit_code) == (0, 1)


def test_a_wrong_path_is_wrong_usage(run, folder):
    result = run("check", folder({"rules.md": "x"}) / "rulse.md")
    assert result.exit_code == 2
    assert 'did you mean "rules.md"' in result.stderr


def test_tables(run, folder):
    root = folder(GAP)
    assert run("tables", root).stdout.split() == ["weather", "2d6", "3", "rows", "tables/up", "lands.yml:2"]
    (table,) = json.loads(run("tables", root, "--json").stdout)
    assert (table["id"], table["title"], table["line"], table["dice"]) == ("weather", "Weather", 2, "2d6")
    assert table["rows"][0] == {"ranges": [[2, 4]], "cells": ["**Sleet**"], "text": "Sleet", "chance": "1/6"}
    assert table["rows"][2]["ranges"] == [[9, None]]


def test_checking_imports_nothing_heavy(folder):
    code = (
        "import sys; from dicepress.cli.check import *; check_project(load_project(sys.argv[1]));"
        "print({'weasyprint', 'mkdocs', 'rdkit', 'openpyxl', 'jinja2', 'numpy', 'rich'} & set(sys.modules))"
    )
    root = folder(GAP | {"a.md": "::table[weather]"})
    assert subprocess.check_output([sys.executable, "-c", code, root], text=True) == "set()\n"
