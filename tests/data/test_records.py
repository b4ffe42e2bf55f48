import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.read.records.expression import parse_expression

BESTIARY = """
records:
  sizes:
    fields: {name: text, damage: dice}
    rows: [[small, 1d4], [large, 2d6]]
  monsters:
    fields:
      name: text
      hit-dice: {type: integer, min: 1, max: 9}
      size: {refers_to: sizes}
      damage: dice
      speed: {type: number, default: 0.1}
      temper: {choices: [shy, bold], default: bold}
      haunts: optional list
      weakness: optional secret text
    rows:
      - {name: Wight, hit dice: 3, size: Large, damage: 1d6+1, haunts: "barrows, burnt farms", weight: 4}
"""


def test_values_take_their_types(load):
    project = load({"t.yml": BESTIARY})
    monsters = project.records["monsters"]
    assert project.problems == ()
    assert monsters.rows[0].weight == 4
    assert monsters.rows[0].values == {
        "name": "Wight",
        "hit-dice": 3,
        "size": "Large",
        "damage": "1d6+1",
        "speed": 0.1,
        "temper": "bold",
        "haunts": ("barrows", "burnt farms"),
    }
    assert (monsters.fields[-1].secret, monsters.fields[1].label) == (True, "Hit dice")


def test_fields_follow_from_the_rows(load):
    text = """
        records:
          r:
            rows:
              Wolf: {hd: 1, bite: 1d6, code: 007}
              Bear: {hd: 2, bite: 3, tags: [big]}
        """
    fields = load({"t.yml": text}).records["r"].fields
    assert [(f.name, f.type, f.optional) for f in fields] == [
        ("name", "text", False),
        ("hd", "integer", False),
        ("bite", "dice", False),
        ("code", "text", True),
        ("tags", "list", True),
    ]


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("hit dice: 3", "hit dice: three", "field-type", "a whole number"),
        ("hit dice: 3", "hit dice: 12", "field-type", "9 or less"),
        ("1d6+1", "a lot", "field-type", "dice"),
        ("weight: 4", "temper: bolt", "field-type", 'did you mean "bold"'),
        ("damage: 1d6+1", "damge: 1d6+1", "unknown-key", 'did you mean "damage"'),
        ("damage: 1d6+1,", "", "missing-field", '"Wight" has no damage'),
        ("size: Large", "size: larg", "unknown-reference", 'did you mean "large"'),
    ],
)
def test_a_faulty_record(problems, old, new, code, words):
    (problem,) = problems({"t.yml": BESTIARY.replace(old, new)})
    assert (problem.code, problem.span.line) == (code, 16)
    assert words in " ".join([problem.message, *problem.hints])


@pytest.mark.parametrize(
    "condition",
    [
        "hit-dice - 1 = 2 and 7 / 2 = 3 and 7.0 / 2 = 3.5 and -hit-dice * 2 + 1 = -5",
        "damage < size.damage and mean(damage) = 4.5 and max(damage) = 7 and min(2d6) = 2",
        'sizes["SMALL"].damage = 1d4 and sizes[size].name = "large"',
        '"Barrows" in haunts and "fens" not in haunts and count(haunts + [size]) = 3',
        "not has(weakness) and has(haunts) and 1 <= hit-dice <= 3",
        'common(haunts, ["barrows", "x"]) and "1347-9-2" < "1347-10-1"',
        "speed + 0.2 = 0.3 and abs(1 - hit-dice) = 2 and max(1, hit-dice, 2) = 3 or false",
    ],
)
def test_conditions(found, condition):
    assert found({"t.yml": f"{BESTIARY}    rules:\n      - require: {condition}"}) == []
    assert found({"t.yml": f"{BESTIARY}    rules:\n      - forbid: {condition}"}) == ["record-rule t.yml:16"]


def test_a_rule_speaks_in_the_authors_words(problems):
    rule = """require: damage > size.damage
        message: ${name} is weak for ${size.damage}
        hint: add ${mean(damage)}"""
    (problem,) = problems({"t.yml": f"{BESTIARY}    rules:\n      - {rule}"})
    assert (problem.severity, problem.message, problem.hints) == (
        "error",
        "Wight is weak for 2d6",
        ("add 4.5",),
    )


def test_a_rule_passes_over_a_missing_value(found):
    assert found({"t.yml": f'{BESTIARY}    rules:\n      - require: weakness = "salt"'}) == []


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("true or damge > 1", 'did you mean "damage"'),
        ("temper = bold", 'write "bold"'),
        ("name + 1 > 2", "needs a number"),
        ("other.name = name", "against"),
        ("meen(damage) > 1", 'did you mean "mean"'),
        ("size[size].damage > 1", 'did you mean "sizes"'),
        ("(1 > 2", '")" is missing'),
        ("1 / (hit-dice - 3) > 0", "divides by zero"),
    ],
)
def test_a_faulty_rule(problems, condition, words):
    (problem,) = problems({"t.yml": f"{BESTIARY}    rules:\n      - require: {condition}"})
    assert (problem.code, problem.span.line) == ("bad-rule", 18)
    assert words in " ".join([problem.message, *problem.hints])


def test_a_ledger_compares_its_records(problems):
    text = """
        fields: {name: text, group: text, day: integer, place: text, destroys: optional list}
        rows:
          - [Early visit, Sunday, 3, Mill]
          - [Fire, Tuesday, 12, Mill, [Mill]]
          - [Ashes sifted, Tuesday, 13, Mill]
          - [Flour bought, Sunday, 15, mill]
        rules:
          - against: ledger
            when: other.group != group and other.day < day
            forbid: place in other.destroys
            severity: warning
            message: ${other.group} destroyed ${other.destroys}
        """
    (problem,) = problems({"ledger.yml": text})
    assert (problem.severity, problem.span.line, problem.message) == ("warning", 6, "Tuesday destroyed Mill")


def test_an_open_record_that_names_a_secret_one_is_a_warning(problems):
    text = """
    records:
      folk:
        fields: {name: text, boss: {refers_to: folk}}
        rows:
          - {name: Anna, boss: Masked One}
          - {name: Masked One, boss: Masked One, secret: true}
    """
    (problem,) = problems({"folk.yml": text})
    assert (problem.severity, problem.code, problem.span.line) == ("warning", "secret-reference", 5)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(
        st.sampled_from([*"()[],.+-*/<>=!\"' ", "a", "1", "2d6", "d0", " not ", " in ", " and "]), max_size=12
    )
)
def test_any_expression_is_parsed_or_explained(tokens):
    try:
        assert parse_expression("".join(tokens), Span("t.yml", 1)).kind not in ("sign", "end")
    except ProblemError as failure:
        assert failure.problems[0].code == "bad-rule"
