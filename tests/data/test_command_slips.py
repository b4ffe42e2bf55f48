"""A mistyped command is told what to type."""

import pytest

PROJECT = {"dicepress.yml": "title: Fen\n", "content/fen.md": "## Eels (d2)\n\n1. One\n2. Two\n"}


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("chek", 'did you mean "check"?'),
        ("help", '"dicepress --help"'),
        ("2d6", '"dicepress roll 2d6"'),
        ("check --json", '"--format json"'),
        ("check my book", "quotes round it"),
        ("build --paper a4", '"--set paper=..."'),
        ("build handbook", "--only handbook"),
        ("roll d20 -2", "quotes round the dice"),
        ("odds 4d6 drop lowest", "4d6kh3"),
        ("roll content/fen.md", '"content/fen/eels-d2"'),
    ],
)
def test_a_slip_gets_a_hint(run, folder, monkeypatch, typed, hint):
    monkeypatch.chdir(folder(PROJECT))
    result = run(*typed.split())
    assert result.exit_code == 2
    assert hint in result.stderr.partition("hint: ")[2]


@pytest.mark.parametrize("typed", ["2W4", "2T4", "2 d4"])
def test_dice_as_other_languages_spell_them(run, folder, monkeypatch, typed):
    monkeypatch.chdir(folder(PROJECT))
    assert run("odds", *typed.split()).stdout == run("odds", "2d4").stdout
