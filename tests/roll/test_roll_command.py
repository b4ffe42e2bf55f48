"""`dicepress roll`: its output, its files, its refusals and its limits."""

import json
from xml.etree import ElementTree

import pytest

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.roll.selection import select_records


@pytest.fixture
def roll(run, everything):
    return lambda *words: run("roll", *words, "-p", everything.root)


def codes(run, root):
    return [problem["code"] for problem in json.loads(run("check", root, "--format", "json").stdout)]


def test_json_has_a_seed_for_each_roll_that_repeats_it(roll):
    rolls = json.loads(roll("encounter", "-n", 3, "--seed", "s", "--json").stdout)
    assert [each["seed"] for each in rolls] == ["s", "s-2", "s-3"]
    assert roll("encounter", "--seed", "s-3").stdout == rolls[2]["text"] + "\n"


def test_the_trace_says_what_rolled_what(roll):
    (step,) = json.loads(roll("mood at 7", "--json").stdout)[0]["trace"]
    (below,) = step["trace"]
    assert (step["kind"], step["id"], step["roll"], step["rows"]) == ("table", "mood", 7, [2])
    assert (below["kind"], below["id"]) == ("dice", "1d4")
    assert step["text"] == f"wary for {below['faces'][0]} hours"


def test_a_fresh_seed_is_told(roll):
    first = roll("cult")
    assert roll("cult", "--seed", first.stderr.split()[-1]).stdout == first.stdout


def test_pin_and_reroll_work_on_the_book_s_roll(roll):
    book = roll("pinned", "--seed", 7).stdout
    age = book.split(", ")[1]
    assert roll("pinned", "--pin", "leader.age=9").stdout == book.replace(age, "9")
    again = {roll("pinned", "--reroll", f"leader.age={n}").stdout for n in range(1, 6)}
    assert len(again) > 1
    assert {text.split(", ", 2)[2] for text in again} == {book.split(", ", 2)[2]}


def test_write_gives_a_folder_that_checks_clean_and_keeps_edits(run, roll, tmp_path):
    out = tmp_path / "out"
    assert roll("cellar", "--write", out).exit_code == 0
    (page,), (picture,) = out.glob("*.md"), out.glob("*.svg")
    assert f"({picture.name})" in page.read_text()
    assert "seed 7" in page.read_text()
    assert ElementTree.parse(picture).getroot().tag.endswith("svg")
    assert codes(run, out) == []
    page.write_text("mine")
    assert "--force" in roll("cellar", "--write", out).stderr
    assert page.read_text() == "mine"
    assert roll("cellar", "--write", out, "--force").exit_code == 0
    assert page.read_text() != "mine"


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["omne"], 'did you mean "omen"'),
        (["${Dark Omens}"], "${[Dark Omens]}"),
        (["2d6", "--set", "a=b"], "dice have no parameters"),
        (["encounter", "--set", "dangr=2"], 'did you mean "danger"'),
        (["encounter", "--set", "foe=ox"], "pin it"),
        (["encounter", "--set", "danger"], 'a name, "=" and a value'),
        (["cult", "--pin", "leader.nam=Jost"], 'did you mean "name"'),
        (["cult", "--reroll", "signs=many"], "perhaps a number"),
        (["${omen"], "never closed"),
        (["2d6 +"], "missing"),
    ],
)
def test_wrong_usage_is_explained(roll, words, said):
    result = roll(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def chain(length, row):
    tables = "".join(
        f"  t{n}:\n    rows:\n      - {row.replace('NEXT', f't{n + 1}')}\n" for n in range(length)
    )
    return f"tables:\n{tables}  t{length}:\n    rows: [end]\n"


@pytest.mark.parametrize(
    ("yaml", "said"),
    [
        (chain(150, "${NEXT}"), "100"),
        (chain(1, "${t0}"), "endless-recursion"),
        (chain(40, "${NEXT} ${NEXT}"), "1,000,000"),
        (chain(4, "${1000 of NEXT}"), "1,000,000"),
        (chain(1, "${2000000 of NEXT}"), "1,000,000"),
        (chain(1, "${let n = 900000}${n of 1000d6}"), "1,000,000"),
        (chain(40, '${if 1 then "${NEXT} ${NEXT} ${NEXT}"}'), "1,000,000"),
        (chain(40, "${x = NEXT}${x}${x}${x}"), "20 MB"),
        (chain(1, '${let x = ""}' + "${let x = (x, x)}" * 40 + "${upper x}"), "1,000,000 items"),
        (chain(1, "${" + "(" * 500 + "NEXT" + ")" * 500 + "}"), "100 deep"),
        (chain(1, "${1001d6}"), "1,000"),
    ],
    ids=[
        "deep",
        "endless",
        "doubling",
        "nested lists",
        "long list",
        "costly list",
        "branching",
        "long text",
        "lists of nothing",
        "brackets",
        "dice",
    ],
)
def test_rolls_past_the_limits_are_refused(run, folder, yaml, said):
    result = run("roll", "t0", "-p", folder({"t.yml": yaml}))
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr
    assert "t.yml:" in result.stderr


def test_nesting_within_the_limit_rolls(run, folder):
    assert run("roll", "t0", "-p", folder({"t.yml": chain(99, "${NEXT}")})).stdout == "end\n"


@pytest.mark.parametrize(
    ("yaml", "code"),
    [
        ("generators: {g: '${nope}'}", "unknown-reference"),
        ("generators: {g: {fields: {a: '${b}', b: x}}}", "unknown-reference"),
        ("generators: {g: {fields: {a: {b: x}}, text: '${a.c}'}}", "unknown-reference"),
        ("generators: {g: '${h(x = 1)}', h: hi}", "unknown-parameter"),
        ("generators: {g: '${h}', h: '${g}'}", "endless-recursion"),
        ("generators: {g: '${2 more}'}", "bad-slot"),
        ("generators: {g: '${1d6 +}'}", "bad-slot"),
        ("generators: {g: '${1d1!}'}", "bad-dice"),
        ("generators: {g: 'Hi ${h}', h: {secret: true, text: hush}}", "secret-reference"),
    ],
)
def test_check_finds_faults_without_rolling(run, folder, yaml, code):
    assert set(codes(run, folder({"t.yml": yaml}))) == {code}


@pytest.mark.parametrize(
    ("where", "sort", "names"),
    [
        ("name=ice witch", "", ["ice witch"]),
        ("tags has beast and (weapon = AXE or level = 1)", "-level", ["ox", "wolf"]),
        ('name != "ox"', "name", ["ice witch", "wolf"]),
        ("level = speed", "", []),
        ("", "weapon, -level", ["ice witch", "ox", "wolf"]),
    ],
)
def test_records_are_chosen_for_printing(everything, where, sort, names):
    chosen = select_records(everything, everything.records["monsters"], where, sort, Span("a.md", 1))
    assert [record.values["name"] for record in chosen] == names


def test_a_misspelt_value_gets_a_hint(everything):
    with pytest.raises(ProblemError) as failure:
        select_records(everything, everything.records["monsters"], "weapon=staf", "", Span("a.md", 1))
    assert '"staff"' in failure.value.problems[0].hints[0]


@pytest.mark.parametrize("option", ['where="knd=bow"', 'where="kind = short bow"', "sort=cost"])
def test_check_finds_a_bad_choice_of_records(run, folder, option):
    gear = "records:\n  gear:\n    fields: {name: text, kind: text}\n    rows: [{name: yew, kind: bow}]"
    assert len(codes(run, folder({"t.yml": gear, "a.md": f"::records[gear]{{{option}}}"}))) == 1


def test_no_dice_come_to_nothing(run):
    assert run("roll", "0d6+2").stdout == "2\n"
