"""The names in `dicepress.__all__`, and what every seed rolls."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import dicepress

SEEDS = ("1", "lantern", "Zürich 7")


def test_every_public_name_is_still_there(recorded):
    for name in recorded("public-names", lambda: dicepress.__all__):
        assert name in dicepress.__all__
        assert getattr(dicepress, name)


def test_an_outside_program(projects, as_recorded):
    program = Path(__file__).with_name("outside_program.py")
    done = subprocess.run([sys.executable, program], cwd=projects, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    as_recorded("outside-program", json.loads(done.stdout))


@pytest.mark.parametrize(
    ("name", "audience"), [("canal", "referee"), ("canal", "players"), ("notes", "referee")]
)
def test_everything_rolls_the_same(name, audience, projects, as_recorded):
    project = dicepress.load_project(projects / name)
    rolls = {}
    for seed in SEEDS:
        roller = dicepress.Roller(project, seed, audience)
        for what in sorted([*project.tables, *project.records, *project.generators]):
            rolled = roller.roll(what)
            rolls[f"{what} with {seed}"] = {"text": rolled.text, "markdown": rolled.markdown}
    as_recorded(f"rolls-{name}-{audience}", rolls)
    assert audience == "referee" or not re.search("SECRET", json.dumps(rolls))
