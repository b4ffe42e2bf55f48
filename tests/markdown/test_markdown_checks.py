import pytest

from dicepress.check import check_project
from dicepress.read.links import Target, resolve_link
from dicepress.read.project import load_project

SITE = {
    "index.md": "# Home",
    "rules/index.md": "# Rules",
    "rules/combat.md": "# Combat\n## Hits & Misses\n<a name='old'></a>\n\ntext ^note",
    "rules/Élan vital.md": "---\nredirect_from:\n  - /spirit/\n---\n# Élan",
    "art/map one.png": "<svg/>",
}


@pytest.mark.parametrize(
    ("href", "expected"),
    [
        ("https://example.org/a#b", ("external", "https://example.org/a#b")),
        ("mailto:a@example.org", ("external", "mailto:a@example.org")),
        ("combat.md#hits--misses", ("document", "rules/combat.md", "hits--misses")),
        ("combat#hits-misses", ("document", "rules/combat.md", "hits--misses")),
        ("Combat#Hits%20%26%20Misses", ("document", "rules/combat.md", "hits--misses")),
        ("/rules/combat/#old", ("document", "rules/combat.md", "old")),
        ("../combat/", ("document", "rules/combat.md")),
        ("/project/rules/combat.html?x=1#^note", ("document", "rules/combat.md", "note")),
        ("combat.md#nowhere", ("document", "rules/combat.md", "")),
        ("#élan", ("document", "rules/Élan vital.md", "élan")),
        ("E\u0301lan%20vital", ("document", "rules/Élan vital.md")),
        ("/spirit", ("document", "rules/Élan vital.md")),
        ("./", ("document", "rules/index.md")),
        ("/", ("document", "index.md")),
        ("..\\art\\map one.png", ("file", "art/map one.png")),
        ("MAP%20ONE.PNG", ("file", "art/map one.png")),
        ("magic.md", ("missing", "rules/magic.md")),
        ("../../outside.png", ("missing", "../outside.png")),
    ],
)
def test_links_resolve(folder, href, expected):
    root = folder(SITE)
    (root.parent / "outside.png").write_bytes(b"")
    assert resolve_link(load_project(root), "rules/Élan vital.md", href) == Target(*expected)


def test_a_symbolic_link_out_of_the_project_is_missing(folder):
    root = folder({"a.md": "# A"})
    (root.parent / "outside.png").write_bytes(b"")
    (root / "map.png").symlink_to(root.parent / "outside.png")
    assert resolve_link(load_project(root), "a.md", "map.png").kind == "missing"


DATA = """
tables:
  omen: [ravens, ash]
  loot: {secret: true, rows: [gold, gems]}
records:
  beasts:
    fields: {name: text}
    rows: [{name: wolf}]
"""
OTHERS = {
    "tables/all.yml": DATA,
    "combat.md": "# Combat\n## Melee\n:::secret\n## Ambush\n:::",
    "plot.md": "---\nsecret: true\n---\n# Plot\n${loot}",
    "map.png": "<svg/>",
}


@pytest.fixture
def problems(folder):
    def check(text, **more):
        found = check_project(load_project(folder({**OTHERS, "page.md": text, **more})))
        return [problem for problem in found if problem.code != "unused-table"]

    return check


@pytest.mark.parametrize(
    "text",
    [
        "[a](combat.md#melee) [b](#) ![c](map.png) [[Combat#Melee]] ![[map.png]]",
        "::table[omen]{fold=2 odds}\n::table[loot]\n::odds[omen]\n::odds[2d6]\n::roll[3d6]\n::page",
        "::records[beasts]{fields=Name}\n::include[combat.md#melee]\n:odds[d6 > 3]{as=percent}",
        ":secret[${loot} [a](plot.md)] ${reveal loot}\n\n:::secret\n[b](combat.md#ambush)\n:::",
        "# A\n::include[#b]\n# B\ntext",
    ],
)
def test_sound_pages_pass(problems, text):
    assert problems(text) == []


@pytest.mark.parametrize(
    ("text", "severity", "code", "hint"),
    [
        ("[a](combta.md)", "warning", "broken-link", '"combat.md"'),
        ("[a](combat.md#mele)", "warning", "broken-link", '"melee"'),
        ("![[Nowhere]]", "warning", "broken-link", "path"),
        ("[![a](maps.png)](maps.png)", "warning", "missing-image", '"map.png"'),
        ("![a](https://example.org/a.png)", "warning", "missing-image", "save a copy"),
        ("![a](../a.png)", "warning", "missing-image", "outside"),
        ("::tabel[omen]", "error", "unknown-directive", '"table"'),
        ("::secret", "error", "unknown-directive", ":::secret"),
        ("::table", "error", "bad-directive", "::table[...]"),
        ("::table[omens]", "error", "unknown-reference", '"omen"'),
        ("::table[beasts]", "error", "bad-directive", "::records[beasts]"),
        ("::table[omen]{fold=two}", "error", "bad-directive", "fold=2"),
        ("::table[omen]{flod=2}", "warning", "unknown-key", '"fold"'),
        ("::table[omen]{secret}", "error", "bad-directive", "{.secret}"),
        ("::records[beasts]{fields=nme}", "error", "unknown-reference", '"name"'),
        ("::odds[2d0]", "error", "bad-dice", "side"),
        (":odds[2d6]", "error", "bad-directive", "compare"),
        ("::include[combta.md]", "error", "unknown-reference", '"combat.md"'),
        ("::include[combat.md#mele]", "error", "unknown-reference", '"melee"'),
        ("::include[map.png]", "error", "unknown-reference", "only Markdown"),
        ("::include[../other.md]", "error", "outside-project", "copy it"),
        ("::include[page.md]", "error", "endless-recursion", "take out"),
        ("[a](plot.md)", "warning", "secret-reference", ":secret["),
        ("[a](combat.md#ambush)", "warning", "secret-reference", ":secret["),
        ("You find ${a loot}.", "warning", "secret-reference", ":secret["),
    ],
)
def test_each_fault_is_found_at_its_line(problems, text, severity, code, hint):
    (problem,) = problems("# Page\n\n" + text)
    assert (problem.severity, problem.code, str(problem.span)) == (severity, code, "page.md:3")
    assert hint in problem.hints[0]


def test_rows_are_checked_too(problems):
    found = problems("", **{"tables/finds.yml": "rows:\n  - a [map](nowhere.md)\n  - some ${loot}\n"})
    assert [(each.code, each.span.line) for each in found] == [("broken-link", 2), ("secret-reference", 3)]


def test_a_flood_of_broken_links_is_cut_short(problems):
    found = problems("\n".join(f"[a](#gone-{number})" for number in range(100)))
    assert len(found) == 21
    assert "79 more" in found[-1].message


def test_includes_that_multiply_are_refused(problems):
    files = {f"part{at}.md": f"::include[part{at + 1}.md]\n" * 10 for at in range(9)}
    assert {each.code for each in problems("", **files, **{"part9.md": "end"})} == {"too-large"}
