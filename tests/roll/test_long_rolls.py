"""A roll past the limit is refused after little work, and one within it is made."""

import pytest
from roll.runaways import RUNAWAYS, ladder

from dicepress.model.diagnostic import ProblemError
from dicepress.roll.forecast import forecast
from dicepress.roll.frame import Frame

pytestmark = pytest.mark.slow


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


def test_the_forecast_is_the_costliest_way(roller):
    # With n rungs below it, a table takes 2**(n + 1) - 2 expansions at most.
    assert forecast(roller(ladder(20, "${<a>} ${<b>}", "end")).project)["a1"] == 2**20 - 2
    assert not forecast(roller(ladder(1500, "${<a>}", "end")).project)


def test_a_long_list_is_not_refused_for_one_rare_row(roller):
    rolls = roller(
        "tables: {t: {rows: ['${11000 of u}']}, u: {rows: [{text: x, weight: 98}, '${99 of 1}', '${u}']}}"
    )
    assert len(rolls.roll("t").result.items) == 11000


def test_a_map_is_judged_by_its_first_hexes(roller):
    rolls = roller("generators: {m: {kind: hexmap, map: {columns: 30, rows: 30, hex: '${2000 of 1}'}}}")
    with pytest.raises(ProblemError, match="1,000,000 expansions"):
        rolls.roll("m")


@pytest.mark.parametrize("field", ["'${50000 of long}'", "{repeat: 50000, text: '${long}'}"])
def test_a_list_of_long_texts_is_refused_before_it_is_joined(roller, field):
    rolls = roller(f"generators: {{g: {{fields: {{long: {'w' * 100_000}, many: {field}}}}}}}")
    with pytest.raises(ProblemError, match="20 MB"):
        rolls.roll("g")


def test_what_is_vast_on_average_rolls_when_it_ends_early(roller):
    rolls = roller("tables: {t: {rows: [calm, '${9000000 of 1d6}']}}")
    texts = set()
    for seed in map(str, range(10)):
        try:
            texts.add(rolls.roll("t", seed=seed).text)
        except ProblemError:
            texts.add("refused")
    assert texts == {"calm", "refused"}
