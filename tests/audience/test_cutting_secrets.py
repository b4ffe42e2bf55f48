"""Secrets are cut out of Markdown that stays text exactly where the parser finds them."""

import random
import re

import pytest
from audience.crossing import AS_BLOCKS, WITHIN_A_LINE

import dicepress
from dicepress.read.secrets import find_secrets, without_secrets

CUTS = {
    "a :secret[W], b": "a, b",
    "a *:secret[W]* b": "a b",
    "a `:secret[x]` :secret[W] b": "a `:secret[x]` b",
    "a [W](x.md){.secret} b": "a b",
    "a ${x}{.secret} b": "a b",
    "a ![x :secret[W]](y.png) b": "a ![x](y.png) b",
    "> a\n> :secret[W\n> W] b": "> a\n> b",
    "- a\n  :::secret\n  W\n  :::\n- b": "- a\n- b",
    "| a | c |\n|---|---|\n| 1 | W {.secret} |\n| 2 | b |": "| a | c |\n|---|---|\n| 2 | b |",
    "a\n: b\n\nW {.secret}\n: W": "a\n: b",
    "a :secret[W[^1]] b\n\n[^1]: Z": "a b",
    "The secret door {is} `{.secret}` <b>here</b>": "The secret door {is} `{.secret}` <b>here</b>",
    '<p class="secretary secure sect">a</p>': '<p class="secretary secure sect">a</p>',
}


@pytest.mark.parametrize("typed", CUTS)
def test_only_the_secret_is_cut(typed):
    assert without_secrets(typed) == CUTS[typed]


def test_a_text_whose_secret_cannot_be_cut_out_is_all_secret_and_says_so():
    typed = "Open\n\n##Plot {.secret}\n\nHe did it"  # It is a heading only once its space is put in.
    assert without_secrets(typed) == ""
    assert [problem.code for problem in find_secrets(typed).problems] == ["mistyped-secret"]


@pytest.mark.parametrize("seed", range(60))
def test_random_texts_lose_their_secrets_and_nothing_else(seed):
    chance, blocks = random.Random(seed), []
    for number in range(chance.randint(1, 6)):
        forms = chance.choices([*WITHIN_A_LINE.values(), "*{}*", "`{}`", "[{}](a.md)", "{}"], k=3)
        words = [
            form.format(("wolf" if "ecret" in form.lower() else "open") + f"{number}x{at}")
            for at, form in enumerate(forms)
        ]
        line = f"open{number} " + " ".join(words)
        blocks.append(
            chance.choice(["{}", "## {}", "> {}", "1. {}", "| a | b |\n|---|---|\n| c | {} |"]).format(line)
        )
        block = chance.choice([*AS_BLOCKS.values()]).format(f"wolf{number}")
        blocks += ["---", re.sub("(?m)^", "> ", block) if chance.random() < 0.3 else block, "---"]
    typed = "\n\n".join(blocks)
    left = without_secrets(typed)
    assert "wolf" not in left
    assert re.findall(r"open\w+", left) == re.findall(r"open\w+", typed)


@pytest.mark.parametrize(
    ("text", "rolled"),
    [
        ("${d100} :secret[${d100}] ${d100}", "75 86 35"),
        ("${d100} [${d100}]{.secret} ${d100}", "75 86 35"),
        ("${d100} [${d100}]{secret} ${d100}", "75 35 5"),
        ("${d100} <u class='secret'>${d100} :secret[${d100}]</u> ${d100}", "75 35 86 5"),
        ("${d100}\n\n${d100} {.secret}\n\n${d100}", "75 35 5"),
        ("${d100}\n\n> [!secret]\n> ${d100}\n\n${d100}", "75 86 35"),
    ],
)
def test_each_spelling_rolls_as_format_1_has_it(folder, text, rolled):
    project = dicepress.load_project(folder({"a.md": "Words."}))
    assert " ".join(dicepress.Roller(project, "7").roll(text).text.split()) == rolled
