"""What is too large is grouped or refused, and what takes long says so."""

import re
import threading

import pytest

from dicepress import ProblemError, Roller, load_project
from dicepress.cli import progress
from dicepress.progress import tell


@pytest.mark.parametrize(
    ("dice", "labels"),
    [
        ("d100000", ["1–5000", "95001–100000"]),
        ("d400-300", ["−299 to −280", "81–100"]),
        ("d100", ["1", "100"]),
        ("10d6", ["≤18", "52+"]),
    ],
)
def test_a_long_chart_has_its_outcomes_grouped(folder, run, dice, labels):
    root = folder({"a.md": f"# A\n\n::odds[{dice}]\n"})
    assert run("build", root / "a.md", "--edition", "text").exit_code == 0
    (text,) = (root / "build").glob("*.md")
    found = re.findall(r"^(?:\| *|- )(.+?)(?: *\||:) *\S+%", text.read_text("utf-8"), re.MULTILINE)
    assert [found[0], found[-1]] == labels and len(found) <= 100


@pytest.mark.parametrize(
    "generator",
    [
        "{kind: dungeon, map: {size: 501}}",
        "{kind: dungeon, map: {size: '${500+d6}'}}",
        "{kind: dungeon, map: {size: 0}}",
        "{kind: hexmap, map: {columns: 101, rows: 100}}",
        "{kind: hexmap, map: {columns: 2000}}",
    ],
)
def test_check_refuses_a_map_as_roll_does(folder, run, generator):
    root = folder({"dicepress.yml": "title: T\n", "tables/t.yml": f"generators:\n  m: {generator}\n"})
    checked = run("check", root)
    assert checked.exit_code == 1 and "tables/t.yml:2" in checked.output
    with pytest.raises(ProblemError) as refusal:
        Roller(project := load_project(root), project.seed).roll("m")
    assert refusal.value.problems[0].message in checked.output


def test_a_template_cannot_repeat_a_long_text_through_its_placeholder(folder, run):
    settings = "title: T\npublications:\n  s: {kind: sheet, template: s.html}\n"
    root = folder({"dicepress.yml": settings, "templates/s.html": '{{ (("a" * 9999) | inline) * 99999 }}'})
    assert "it writes more than 20 MB" in run("build", root).output


def test_a_log_gets_the_step_in_hand(monkeypatch):
    lines, has_line = [], threading.Event()
    monkeypatch.setattr(progress, "_LOG_SECONDS", 0.01)
    monkeypatch.setattr(progress, "_TERMINAL_SECONDS", 0)
    monkeypatch.setattr("click.echo", lambda line, _: (lines.append(line), "ink" in line and has_line.set()))
    with progress.showing_progress("Checking a.pdf"):
        tell("ink", 3, 32)
        assert has_line.wait(60)
    assert re.fullmatch(r"Checking a.pdf: ink, 3 of 32 \(\d+ s\)", lines[-1])
