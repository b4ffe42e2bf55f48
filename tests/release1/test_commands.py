"""Commands, options, exit statuses, JSON and the preview's routes."""

import http.client
import json
import re
import signal
import subprocess
import sys

import pytest

COMMANDS = [
    "new",
    "check",
    "tables",
    "roll",
    "odds",
    "build",
    "serve",
    "impose",
    "preflight",
    "import",
    "export",
]
MESSAGE_KEYS = {"message": str, "detail": str, "hints": list, "column": int | None, "page": int | None}
DRAWING_KEYS = ("x", "y", "width", "height")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_still_offered(name, cli, recorded):
    def offered(name):
        return sorted(
            set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", cli(name, "--help").partition("Options:")[2]))
        )

    assert set(recorded("options", lambda: {each: offered(each) for each in COMMANDS})[name]) <= set(
        offered(name)
    )


def test_version_and_help(cli):
    assert re.fullmatch(r"dicepress, version \S+\n", cli("--version"))
    listed = subprocess.run(
        [sys.executable, "-m", "dicepress", "--help"], capture_output=True, text=True
    ).stdout
    assert set(COMMANDS) <= set(listed.split())


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check canal", 0),
        ("check canal/short/tolls.md --strict", 0),
        ("build faulty", 1),
        ("export faulty --to csv --out refused", 1),
        ("preflight imports/brew.txt --printer lulu", 1),
        ("check --no-such-option", 2),
        ("roll nonesuch -p canal/tables/knots.yml", 2),
        ("build canal --set papre=a4", 2),
    ],
)
def test_exit_statuses(line, status, cli):
    cli(*line.split(), status=status)


def test_strict_fails_on_a_warning(cli, projects):
    (projects / "warned").mkdir()
    (projects / "warned" / "page.md").write_text("# Page\n\n[A link](nowhere.md)\n")
    assert "warning[broken-link]" in cli("check", "warned")
    cli("check", "warned", "--strict", status=1)


def test_check_as_json(cli, recorded):
    problems = json.loads(cli("check", "faulty", "--format", "json", status=1))
    found = [[each[key] for key in ("severity", "code", "file", "line")] for each in problems]
    assert [each for each in recorded("problems", lambda: found) if each not in found] == []
    for problem in problems:
        assert all(isinstance(problem[key], kind) for key, kind in MESSAGE_KEYS.items()), problem


def test_check_as_text_and_for_github(cli):
    assert re.search(
        r"^error\[table-gap\]: .+\n  tables/faults.yml:6$", cli("check", "faulty", status=1), re.M
    )
    annotations = cli("check", "faulty", "--format", "github", status=1)
    assert re.search(r"^::error file=\S*tables/faults.yml,line=6\b.*::.", annotations, re.M)


@pytest.mark.parametrize("name", ["canal", "notes"])
def test_tables_as_json(name, cli, as_recorded):
    as_recorded(f"tables-{name}", json.loads(cli("tables", name, "--json")))


def test_tables_as_text(cli):
    assert re.search(r"^sky +2d6 +5 rows +tables/water.yml:4$", cli("tables", "canal"), re.M)


def test_rolls_as_text(cli, as_recorded):
    lines = [
        "2W6 --seed 7 -n 3",
        "locks --project canal --seed 7 --number 3",
        "gang -p canal --seed 7 --markdown --audience players",
        "gang -p canal --pin chief.name=Quill --reroll crews=2",
        "ambush -p canal --seed 7 --name night --set danger=1",
        "slot-forms -p canal --seed 7 --set ports=Dale,Eyre --set water=river",
        "catch -p canal/tables/catch.csv --seed 7",
    ]
    as_recorded("rolls-as-text", {line: cli("roll", *line.split()) for line in lines})


def test_rolls_as_json(cli, as_recorded):
    lines = ["slot-forms", "gang --audience players -n 2", "culvert --set molecule=urea", "plain-hexes"]
    rolls = {
        line: json.loads(cli("roll", *line.split(), "-p", "canal", "--seed", "7", "--json")) for line in lines
    }
    as_recorded("rolls-as-json", rolls, free=DRAWING_KEYS)


def test_a_roll_is_written_to_edit(cli, projects, as_recorded):
    words = ("roll", "lock-house", "-p", "canal", "--write", "written")
    cli(*words)
    assert "<svg" in (projects / "written" / "lock-house-map.svg").read_text("utf-8")
    as_recorded("roll-written", (projects / "written" / "lock-house.md").read_text("utf-8").splitlines())
    cli(*words, status=2)


def test_odds(cli, as_recorded):
    asked = [["2d4!kh1 - dF"], ["1d6+2 > 1d6"], ["net", "-p", "canal"], ["beasts", "--project", "canal"]]
    as_recorded("odds", {words[0]: json.loads(cli("odds", *words, "--json")) for words in asked})
    assert re.search(r"^5 +25.00% +1/4 ", cli("odds", "2d4"), re.M)


def test_export(cli, projects, as_recorded):
    """Only tables without secrets are compared: how other tools are told of a secret may improve."""
    out = projects / "exported"
    for form in ("foundry", "roll20", "csv", "json"):
        cli("export", "canal", "--to", form, "--out", f"exported/{form}")
    plain = ("sky", "cargo", "bread", "bank", "net", "ranks")
    script = (out / "roll20" / "roll20.txt").read_text("utf-8").splitlines()
    exported = {
        **{f"csv {name}": (out / "csv" / f"{name}.csv").read_text("utf-8") for name in plain},
        **{f"roll20 {name}": [line for line in script if f" --{name} --" in line] for name in plain},
        **{f"foundry {name}": json.loads((out / "foundry" / f"{name}.json").read_bytes()) for name in plain},
        "json tables": [
            each for each in json.loads((out / "json" / "tables.json").read_bytes()) if each["id"] in plain
        ],
        "json records": json.loads((out / "json" / "records.json").read_bytes()),
    }
    as_recorded("exports", exported, free=("flags", "_stats"))


def test_import(cli, projects, as_recorded):
    cli("import", "imports/brew.txt", "--into", "imported", "--from", "homebrewery")
    cli("import", "imports/creel.json", "--into", "imported")
    cli("import", "imports/creel.json", "--into", "imported", status=2)
    cli("import", "imports/creel.json", "--into", "imported", "--force", "--from", "foundry")
    as_recorded("imported", json.loads(cli("tables", "imported", "--json")), free=("line",))
    text = "".join(path.read_text("utf-8") for path in (projects / "imported" / "content").rglob("*.md"))
    for expected in (":::read-aloud", "thick with lampreys", ":::note", "**slimy**", "two fathoms"):
        assert expected in text


@pytest.mark.parametrize("starter", ["rulebook", "zine", "one-page"])
def test_new(starter, cli, projects):
    cli("new", starter, "--starter", starter)
    for name in ("dicepress.yml", "mkdocs.yml", ".gitignore", ".schemas", ".github/workflows/pages.yml"):
        assert (projects / starter / name).exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_the_preview(command, cli, projects, as_recorded):
    (projects / "served").mkdir()
    (projects / "served" / "page.md").write_text("# Page\n\n[A link](nowhere.md)\n")
    words = [command, "serve", projects / "served", "--port", "0", "--jobs", "1"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, preexec_fn=_allow_ctrl_c) as server:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            state = json.loads(_get(port, "/_/state")[2])
            while state["busy"]:
                state = json.loads(_get(port, f"/_/state?after={state['revision']}")[2])
            routes = ("/", "/book.pdf", "/site/", "/_/page/book/1.png", "/page.md")
            answers = {route: _get(port, route)[:2] for route in routes}
            free = ("revision", "version", "save", "message", "detail", "hints")
            as_recorded("preview", {**answers, "state": state}, free=free)
            cli("serve", "served", "--port", str(port), status=3)
            server.send_signal(signal.SIGINT)
            assert server.wait(120) == 130
        finally:
            server.kill()


def _allow_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _get(port, route):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    connection.request("GET", route)
    answer = connection.getresponse()
    found = answer.status, answer.headers.get_content_type(), answer.read()
    connection.close()
    return found
