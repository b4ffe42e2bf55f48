"""No template grows text or lists, or runs, without bound. Each is tried in a process with little memory."""

import json
import subprocess
import sys

import pytest

from dicepress import Roller, load_project

TEXT, LIST = '{% set s = "x " * 400000 %}', '{% set s = "x" * 900000 %}{% set l = [s] * 90000 %}'
NESTED = (
    "{% set n = namespace(a=SEED, b=SEED) %}{% for _ in range(80) %}"
    "{% set n.a = (n.a, n.a) %}{% set n.b = (n.b, n.b) %}{% endfor %}"
).replace("SEED", '("x",)')
HUGE = "9999999999"


def doubled(expression, start='"xx"'):
    loop = f"{{% for _ in range(99) %}}{{% set n.s = {expression} %}}{{% endfor %}}"
    return f"{{% set n = namespace(s={start}) %}}{loop}"


def each(start, *expressions):
    return [f"{start}{{% set _ = {expression} %}}".replace("HUGE", HUGE) for expression in expressions]


RUNAWAYS = [
    *map(doubled, ("n.s ~ n.s", "n.s + n.s", "n.s * 2", '"%s%s" % (n.s, n.s)', '"{0}{0}".format(n.s)')),
    *map(doubled, ("[n.s, n.s] | join", "[n.s, n.s] | string", 'n.s | replace("x", "xx")')),
    *(doubled(f"n.s | {name}", """'"&%'""") for name in ("tojson", "pprint")),
    *(doubled(step, "[1]") for step in ("n.s + n.s", "[n.s, n.s] | sum(start=[])")),
    *(doubled(step, "3") for step in ("n.s * n.s", "n.s ** 2")),
    *each("", '"x" * HUGE', 'HUGE * ["x"]', '"x".encode() * HUGE', "9 ** HUGE", "(1).to_bytes(HUGE)"),
    *each(
        "", *(f'"x".{name}(HUGE)' for name in ("center", "ljust", "rjust", "zfill")), '"\t".expandtabs(HUGE)'
    ),
    *each("", '"%HUGEs" % 1', '"%.HUGEf" % 1', '"%*s" % (HUGE, 1)', '"%(a)HUGEs" | format(a=1)'),
    *each("", '"{:HUGE}".format(1)', '"{:{}{}}".format(1, 99999, 99999)', '"{a:HUGE}".format_map({"a": 1})'),
    *each("", '"x" | center(HUGE)', '"a\nb" | indent(HUGE)', "[1] | tojson(HUGE)", "5 | round(-HUGE)"),
    *each(
        "", "[1] | batch(HUGE, 0) | list", "[1] | slice(HUGE) | list", '["x"] | map("center", HUGE) | list'
    ),
    *each("", '("x" | safe).center(HUGE)', '("{:HUGE}" | safe).format(1)', '("x" | attr("zfill"))(HUGE)'),
    *each(
        TEXT, 's.replace("x", s)', 's | replace("", s)', "s.join(s)", "s | join(s)", "s.translate({120: s})"
    ),
    *each(
        TEXT, "s | wordwrap(1, wrapstring=s)", 's.replace(" ", "\n") | indent(s)', "range(99999) | join(s)"
    ),
    *each(TEXT, '("a.com " * 99999) | urlize(target=s)', '("%(a)s" * 9999) % {"a": s}', "(s * 20).split()"),
    *each(TEXT, '("{0}" * 9999).format(s)', "(s * 20) | list", "dict.fromkeys(range(99999), s) | string"),
    *each(
        TEXT,
        'range(99999) | map("string") | map("replace", "1", s) | list',
        "s.encode().replace(''.encode(), s.encode())",
    ),
    *each(
        LIST, "l | string", "l | join", 'l ~ ""', "l | commas", '"%s" % [l]', '"{!r}".format(l)', "l | upper"
    ),
    *each(LIST, "namespace(l=l) | string", '{"a": l}.values() | string', '{"a": l} | xmlattr', "l | sort"),
    *each(NESTED, "n.a == n.b", "{n.a: 1}", "{}[n.a]", "n.a in [n.b]", "n.a is eq(n.b)", "n.a | string"),
    LIST + "{{ l }}",
    TEXT + "{% for _ in range(9999) %}{{ s }}{% endfor %}",
    TEXT + "{% set b %}{% for _ in range(9999) %}{{ s }}{% endfor %}{% endset %}",
    TEXT + "{% filter upper %}{% for _ in range(9999) %}{{ s }}{% endfor %}{% endfilter %}",
    TEXT + "{% set l = [] %}{% for at in range(9999) %}{% do l.append(s[at:]) %}{% endfor %}",
    "{% set l = [1] %}{% for _ in range(99) %}{% do l.extend(l) %}{% endfor %}",
    "{% macro m(s) %}{{ m(s ~ s) }}{% endmacro %}{{ m('x') }}",
    "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
    '{% include "ITSELF" %}',
]
ENDLESS = [
    "{% set l = [1] %}{% for _ in l %}{% do l.append(1) %}{% endfor %}",
    "{% set l = [1] * 99999 %}{% for _ in l %}{% for _ in l if false %}{% endfor %}{% endfor %}",
    "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
    "{% for _ in [1, 1] recursive %}{% if loop.depth < 60 %}{{ loop([1, 1]) }}{% endif %}{% endfor %}",
]
ROLL_EACH = """
import json, resource, sys
from dicepress import ProblemError, Roller, load_project
import dicepress.model.limits
dicepress.model.limits.TEMPLATE_STEPS = int(sys.argv[2])
resource.setrlimit(resource.RLIMIT_DATA, (900_000_000, resource.getrlimit(resource.RLIMIT_DATA)[1]))
project, said = load_project(sys.argv[1]), {}
for name in project.generators:
    try:
        said[name] = Roller(project, "1").roll(name).text[:80]
    except ProblemError as refusal:
        (problem,) = refusal.problems
        said[name] = f"{problem.span.file}:{problem.span.line} {problem.message}"
print(json.dumps(said))
"""


def write_templates(root, templates):
    for folder in ("tables", "templates"):
        (root / folder).mkdir()
    (root / "dicepress.yml").write_text("title: T\n", "utf-8")
    lines = [f"  g{at}: {{template: t{at}.md}}\n" for at in range(len(templates))]
    (root / "tables" / "t.yml").write_text("generators:\n" + "".join(lines), "utf-8")
    for at, text in enumerate(templates):
        one_line = text.replace("\n", "\\n").replace("ITSELF", f"t{at}.md")
        (root / "templates" / f"t{at}.md").write_text(f"First\n{one_line}", "utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a process's memory")
@pytest.mark.parametrize(
    ("templates", "steps", "causes"),
    [(RUNAWAYS, 3_000_000, ("more than", "too large", "without end")), (ENDLESS, 50_000, ("steps",))],
    ids=["growth", "time"],
)
def test_a_runaway_is_refused_at_its_line(tmp_path, templates, steps, causes):
    write_templates(tmp_path, templates)
    command = [sys.executable, "-c", ROLL_EACH, tmp_path, str(steps)]
    said = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    missed = {
        text: said[f"g{at}"]
        for at, text in enumerate(templates)
        if not (
            said[f"g{at}"].startswith(f"templates/t{at}.md:2 ") and any(map(said[f"g{at}"].count, causes))
        )
    }
    assert not missed


def test_the_same_things_work_at_a_usual_size(tmp_path):
    usual = {
        '{{ 1 ~ ("b" * 2) }} {{ "%03d %s" % (7, "x") }} {{ "{:.>{}}".format("a", 2) }}': "1bb 007 x .a",
        '{{ [{"n": 1}, {"n": 2}] | join("+", attribute="n") }}': "1+2",
        '{{ "-".join("ab" | map("upper")) }}': "A-B",
        '{{ range(5) | batch(2, 9) | map("join") | join(",") }} {{ [1, 2, 3][1:] | sum }}': "01,23,49 5",
        "{% for a, b in [(1, 2), (2, 1)] if a < b %}{{ loop.length }}{% endfor %}": "1",
        "{% set l = [] %}{% do l.append(1) %}{{ l }}": "[1]",
        "{% macro m() %}({{ caller() }}){% endmacro %}{% call m() %}ab{% endcall %}": "(ab)",
    }
    write_templates(tmp_path, list(usual))
    roller = Roller(load_project(tmp_path), "1")
    assert [roller.roll(f"g{at}").text for at in range(len(usual))] == [
        f"First\n{it}" for it in usual.values()
    ]
