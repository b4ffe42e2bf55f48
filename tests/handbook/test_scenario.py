"""The handbook's scenarios can be run as printed."""

import pytest

from dicepress.read.project import load_project
from dicepress.roll.roller import Roller


@pytest.fixture(scope="module")
def project(handbook):
    return load_project(handbook)


def test_each_foe_is_met_in_its_scenario(project):
    for stake in project.records["plot-stakes"].rows:
        told = " ".join(stake.values[field] for field in ("truth", "third"))
        assert stake.values["foe"] in told, stake.values["name"]


def test_the_referee_gets_the_truth_three_places_and_a_clock_and_players_none(project):
    referee, players = Roller(project, ""), Roller(project, "", "players")
    for seed in map(str, range(12)):
        rolled, handout = referee.roll("scenario", seed=seed), players.roll("scenario", seed=seed).markdown
        stake, principals = rolled.result.get("stake"), rolled.result.get("principals").number
        assert not rolled.problems
        assert f"| {principals + 3} | {stake.get('deadline').text} |" in rolled.markdown
        for field in ("truth", "first", "second", "third", "deadline"):
            assert stake.get(field).text in rolled.markdown
            assert stake.get(field).text not in handout
        assert stake.get("news").text in handout
