"""A roll past the limit is refused after little work, and one within it is made."""

import pytest
from roll.runaways import RUNAWAYS, ladder

from dicepress.model.diagnostic import ProblemError
from dicepress.roll.forecast import vast_ids
from dicepress.roll.frame import Frame


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_refused_after_few_steps(roller, monkeypatch, name):
    step, steps = Frame.step, iter(range(70_000))

    def counted(*arguments, **facts):
        assert next(steps, None) is not None, "it is still rolling"
        return step(*arguments, **facts)

    monkeypatch.setattr(Frame, "step", counted)
    with pytest.raises(ProblemError) as failure:
        roller(RUNAWAYS[name]).roll("a0")
    assert "1,000,000 expansions" in failure.value.problems[0].message


def test_a_long_roll_within_the_limit_is_made(roller):
    assert roller(ladder(14, "${<a>} ${<b>}")).roll("a0").markdown.count("end") == 2**14


def test_the_forecast_is_the_mean(roller):
    # With n rungs below it, a table takes 2**(n + 1) - 2 expansions; or n, if half its rows end.
    assert vast_ids(roller(ladder(20, "${<a>} ${<b>}")).project) == {"a0", "b0", "a1", "b1"}
    assert not vast_ids(roller(ladder(1500, "${<a>} ${<b>}", "end")).project)


def test_what_is_vast_on_average_rolls_when_it_ends_early(roller):
    rolls = roller("tables: {t: {rows: [calm, '${9000000 of 1d6}']}}")
    texts = set()
    for seed in map(str, range(10)):
        try:
            texts.add(rolls.roll("t", seed=seed).text)
        except ProblemError:
            texts.add("refused")
    assert texts == {"calm", "refused"}
