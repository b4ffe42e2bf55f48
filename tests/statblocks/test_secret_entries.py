"""`secret: true` within a value of a record or a fence."""

import textwrap

import pytest
from statblocks.composing import composed, problems, words

ENTRIES = [
    "{name: Wolf, desc: Howls, secret: true}",
    "name: Wolf\n  desc: Howls\n  Secret: yes",
    "name: Wolf\n  desc: Howls\n  secert: ture",
    "name: Wolf\n  desc: Howls\n  gm_only: true",
    "name: Wolf\n  desc: Howls\n  secret:",
    "name: Wolf\n  desc: 'a] Howls `b [c'\n  secret: true",
    "name: Wolf\n  desc: 'a [b \\'\n  note: Howls\n  secret: true",
    "name: Wolf\n  secret: true\n  desc: |\n    One.\n    Two\n\n    - Howls\n    # Howls",
]


def fence(body):
    return f"```statblock\nname: Hound\n{body}\n```\n"


def actions(entry):
    return f"actions:\n- name: Bite\n  desc: Hard\n- {entry}\n- name: Claw\n  desc: Sharp"


def assert_only_the_entry_is_secret(folder, text, files=None):
    referee, players = (words(composed(folder, text, files, audience=it)) for it in ("referee", "players"))
    assert "Wolf" in referee and "Howls" in referee
    assert "secret" not in referee.lower() and "true" not in referee
    assert "Wolf" not in players and "Howls" not in players
    assert "Bite. Hard" in players and "Claw. Sharp" in players


@pytest.mark.parametrize("entry", [*ENTRIES, "Wolf: {damage: Howls, secret: true}"])
def test_a_secret_entry_of_a_fence(folder, entry):
    assert_only_the_entry_is_secret(folder, fence(actions(entry)))


@pytest.mark.parametrize("template", ["5e", "statblock", "line", "table"])
@pytest.mark.parametrize("entry", ENTRIES)
def test_a_secret_entry_of_a_record(folder, entry, template):
    rows = "records:\n  foes:\n    rows:\n    - name: Hound\n" + textwrap.indent(actions(entry), " " * 6)
    assert_only_the_entry_is_secret(folder, f"::records[foes]{{template={template}}}", {"tables/f.yml": rows})


@pytest.mark.parametrize(
    "opening", ["{{monster,secret", "{{Secret,monster,wide", "{{monster\n{{secret\nx\n}}"]
)
def test_a_secret_homebrewery_block(folder, opening):
    text = f"Open.\n\n{opening}\n## Wolf\n**Armor Class** :: 12\n\nHowls\n}}}}\n"
    assert "Howls" in words(composed(folder, text))
    assert words(composed(folder, text, audience="players")) == "Open."


def test_an_entry_that_is_not_secret_does_not_say_so(folder):
    text = fence(actions("{name: Wolf, desc: Howls, secret: false}"))
    assert "Wolf. Howls Claw" in words(composed(folder, text, audience="players"))


@pytest.mark.parametrize(
    "entry", ["Wolf howls\n- secret: true", "name: Wolf\n  desc: |\n    Howls\n    secret: true"]
)
def test_a_misplaced_key_keeps_the_whole_fence_from_players(folder, entry):
    assert [each.code for each in problems(folder, fence(actions(entry)))] == ["mistyped-secret"]
    assert "Wolf" not in words(composed(folder, fence(actions(entry)), audience="players"))
