"""What a seed rolls is frozen. A failure here means that published books would change: mend the code."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from dicepress.model.diagnostic import Span
from dicepress.model.project import Project
from dicepress.read.project import load_project
from dicepress.read.slots import parse_text
from dicepress.roll.roller import Roller
from dicepress.slots.tree import SHARES_COUNTS, Expr

HERE = Path(__file__).parent
GOLDEN = json.loads((HERE / "golden.json").read_text("utf-8"))


def as_specified(labels, sides, count):
    """Throws by the rules of docs/seeds.md, with none of the package's code."""
    key = b""
    for label in labels:
        key = sha256(key + b"/" + label.encode()).digest()
    numbers = (int.from_bytes(sha256(key + b"#" + str(n).encode()).digest()[:6], "big") for n in range(99))
    return [1 + number % sides for number in numbers if number < 2**48 - 2**48 % sides][:count]


@pytest.mark.parametrize("seed", ["7", "", "Käse"])
def test_the_manual_s_rules_give_the_same_throws(everything, seed):
    def first_step(what, **options):
        return Roller(everything, seed).roll(what, **options).trace[0]

    assert first_step("3D20")["faces"] == as_specified([seed, "", "3d20 1"], 20, 3)
    assert first_step("mood")["roll"] == sum(as_specified([seed, "mood", "mood 1"], 6, 2))
    labels = [seed, "encounter@dawn", "encounter 1", ".number", "1d4 1"]
    rolled = Roller(everything, seed).roll("encounter", name="Dawn")
    assert [rolled.result.get("number").number] == as_specified(labels, 4, 1)


def frozen_part(project: Project, what, seed):
    """All but the places and sizes of a dungeon's rooms, which are the drawing's."""
    rolled = Roller(project, seed).roll(what)
    if not rolled.extra:
        return rolled.text
    passages = [" ".join(map(str, passage.values())) for passage in rolled.extra["passages"]]
    return "\n".join([rolled.text, *passages, str(rolled.extra["entrances"])])


@pytest.mark.parametrize("folder_name", GOLDEN)
def test_golden_rolls(folder_name):
    project = load_project(HERE.parent / folder_name)
    for what, by_seed in GOLDEN[folder_name].items():
        assert {seed: frozen_part(project, what, seed) for seed in by_seed} == by_seed, what


def test_a_new_field_or_a_longer_table_moves_only_what_drew_on_it(roller):
    yaml = """
        tables: {{omen: {{rows: [{omens}]}}, name: {{rows: [a, b, c, d, e]}}}}
        generators: {{g: {{fields: {{{first} sign: "${{omen}}", who: "${{name}} ${{1d20}}"}}}}}}
    """
    before = roller(yaml.format(omens="x, y", first=""))
    after = roller(yaml.format(omens="x, y, '${name} ${1d20}'", first="new: '${name}',"))
    for seed in map(str, range(30)):
        assert before.roll("g", seed=seed).result.get("who") == after.roll("g", seed=seed).result.get("who")


def test_without_a_compass_no_rolled_text_depends_on_the_floor_plan(monkeypatch):
    from dicepress.maps.dungeon import rolling

    project, lay_out = load_project(HERE.parent / "maps/atlas"), rolling.lay_out
    before = Roller(project, "1").roll("vault")
    monkeypatch.setattr(rolling, "lay_out", lambda dungeon, page, seed: lay_out(dungeon, page, seed + 1))
    after = Roller(project, "1").roll("vault")
    assert before.extra["rooms"] != after.extra["rooms"]
    assert before.result == after.result


def _sharing_counts(before, inside, after):
    secret = Expr("secret", SHARES_COUNTS, parse_text(inside).parts)
    return Expr("text", "", (*parse_text(before).parts, secret, *parse_text(after).parts))


@pytest.mark.parametrize(
    "inside", ["${d1000}", "${n = d3} ${n of d1000}", "${d1000} :secret[${d1000}] ${d1000}"]
)
def test_a_secret_that_shares_counts_rolls_as_open_text_does(everything, inside):
    for seed in map(str, range(10)):
        roller = Roller(everything, seed)
        frame = roller.frame(Span("a.md"))
        marked = frame.evaluate(_sharing_counts("${d1000} ", inside, " ${d1000}"))
        unmarked = roller.frame(Span("a.md")).evaluate(parse_text("${d1000} " + inside + " ${d1000}"))
        first, *_, last = unmarked.text.split()
        assert marked.text == unmarked.text
        assert marked.read_by("players").split() == [first, last]
        assert [step.value.text for step in frame.steps if not step.secret] == [first, last]


def test_a_name_from_a_secret_that_shares_counts_is_secret(everything):
    frame = Roller(everything, "1").frame(Span("a.md"))
    value = frame.evaluate(_sharing_counts("Seen ", '${who = "Jost"}', " ${who}."))
    assert value.text == "Seen Jost Jost."
    assert "Jost" not in value.read_by("players")
