"""Columns of figures align right, and a title is printed once."""

import pytest
from pages.books import build, pipe_table, settings

import dicepress
from dicepress.book.book import Book
from dicepress.model.nodes import classes

WEATHER = "title: Weather\nrows: [Rain, Fog, Sun, Hail]\n"
GEAR = pipe_table(["Item", "Cost"], [["Rope", "5p"], ["Cart", "1,200p"]])
COLOURS = pipe_table(["d4", "Colour"], list(enumerate(["Red", "Tan", "Grey", "Blue"], 1)))


@pytest.fixture
def composed(folder):
    def compose(markdown, files=None, **keys):
        own = {"dicepress.yml": settings(content="[a.md]", **keys), "tables/weather.yml": WEATHER}
        project = dicepress.load_project(folder({**own, "a.md": markdown, **(files or {})}))
        book = Book(project, project.publications["book"])
        assert not book.problems
        return book.chapters[0].tree

    return compose


def figures(tree):
    return [node.text() for node in tree.walk() if "number" in classes(node)]


def printed(tree):
    return [child for node in tree.walk() for child in node.children if isinstance(child, str)]


@pytest.mark.parametrize(
    "column",
    [
        "12|1,200|−3|+2|2.5|-1",
        "50%|5 %|100%",
        "10 gp|5 SP|1,000p|$4|3 €",
        "1/2|1 1/2|58½ lb.|3 lb.|¼",
        "1|—||**4**|5+",
        "30 feet|120 feet|5 feet",
        "1st|2nd|10th",
        "1 gp|2 gp|Varies|4 gp|5 gp*",
    ],
)
def test_amounts_align_right(column, composed):
    cells = column.split("|")
    tree = composed(pipe_table(["Item", "Value"], [["Rope", cell] for cell in cells]))
    assert figures(tree) == ["Value", *(cell.replace("**", "") for cell in cells)]


@pytest.mark.parametrize(
    "column",
    [
        "1d6|2d6",
        "2 goblins|3 wolves|1 ogre",
        "1–4|5–10",
        "—|—",
        "7",
        "1|two|three",
        "1|2|3|4|Ask the referee first",
    ],
)
def test_other_columns_do_not(column, composed):
    assert not figures(composed(pipe_table(["Item", "Value"], [["Rope", c] for c in column.split("|")])))


@pytest.mark.parametrize("rule", [":---", ":---:"])
def test_the_authors_alignment_wins(rule, composed):
    assert not figures(composed(f"| Item | Cost |\n| --- | {rule} |\n| Rope | 5 |\n| Cart | 120 |\n"))


def test_the_dies_column_stays_centred(composed):
    tree = composed(pipe_table(["d4", "Pips"], [[n, n * 50] for n in range(1, 5)]))
    assert figures(tree) == ["Pips", "50", "100", "150", "200"]


def test_a_second_dies_column_is_centred_too(composed):
    tree = composed(pipe_table(["Place", "d8", "Detail"], [["Hill", 1, "Farm"], ["Hill", 2, "Fort"]]))
    assert [node.text() for node in tree.walk() if "die" in classes(node)] == ["d8", "1", "2"]


def test_columns_are_followed_past_spanning_cells(composed):
    tree = composed(
        "<table><thead><tr><th colspan=2>Item<th>Cost</thead>"
        "<tr><td rowspan=2>Tools<td>Saw<td>5<tr><td>Awl<td>12<tr><td colspan=3>Ask for more</table>"
    )
    assert figures(tree) == ["Cost", "5", "12"]


def test_records_and_yaml_tables_align_their_amounts(composed):
    files = {
        "tables/gear.csv": "name,price\nRope,5 gp\nCart,120 gp\n",
        "tables/loot.yml": "columns: [Find, Worth]\nrows: [[Ring, 9p], [Cup, 40p]]\n",
    }
    tree = composed("::records[gear]\n\n::table[loot]\n", files)
    assert figures(tree) == ["Price", "5 gp", "120 gp", "Worth", "9p", "40p"]


@pytest.mark.parametrize(
    ("markdown", "title"),
    [
        ("## Weather\n\n::table[weather]", "Weather"),
        ("**Weather**\n\n::table[weather]", "Weather"),
        ("## Weather\n\nRoll each dawn.\n\n:::wide\n::table[weather]\n:::", "Weather"),
        ("# Weather\n\n::odds[weather]", "Weather"),
        ('## Luck\n\n::odds[2d6]{title="Luck"}', "Luck"),
        (f"## 2. Gear (common)\n\nTable: Gear\n\n{GEAR}", "Gear"),
        (f"## Gear\n\n**Gear table:**\n\n{GEAR}", "Gear"),
        ("## Gear\n\n| Gear | |\n|-|-|\n| Rope | Long |", "Gear"),
        ("## Gear\n\n<table><thead><tr><th colspan=2>Gear</thead><tr><td>Rope<td>Long</table>", "Gear"),
        (f"### Colour\n\n{COLOURS}", "Colour"),
        (f"Table: Colour\n\n{COLOURS}", "Colour"),
        ("# Combat\n\n## Combat\n\nText.\n\n## Morale", "Combat"),
        ("## Inns\n\n::include[inns.md]", "Inns"),
    ],
)
def test_a_title_is_printed_once(markdown, title, composed):
    tree = composed(markdown, {"inns.md": "# Inns\n\nWarm."})
    assert sum(title in text for text in printed(tree)) == 1


@pytest.mark.parametrize(
    ("markdown", "title"),
    [
        (f"## Cost\n\n{GEAR}", "Cost"),
        (f"## Gear\n\nTable: Gear for hire\n\n{GEAR}", "Gear"),
        (f"## Gear\n\nTable: Gear[^1]\n\n{GEAR}\n[^1]: In town.", "Gear"),
        (f"## Gear\n\nOne.\n\nTwo.\n\nTable: Gear\n\n{GEAR}", "Gear"),
        (f"### Colour\n\n{{.keep-title}}\n{COLOURS}", "Colour"),
        ("## Ghoul\n\n### Ghoul\n\nText.\n\n### Ghast", "Ghoul"),
    ],
)
def test_a_repeat_that_says_something_stays(markdown, title, composed):
    assert sum(title in text for text in printed(composed(markdown))) == 2


@pytest.mark.parametrize(("language", "header"), [("en", "Result"), ("de", "Ergebnis"), ("eu", "Colour")])
def test_a_dice_tables_column_keeps_a_name_in_the_books_language(language, header, composed):
    tree = composed(f"### Colour\n\n{COLOURS}", language=language)
    assert [node.text() for node in tree.walk() if node.tag == "th"] == ["d4", header]


@pytest.mark.slow
def test_on_paper_figures_end_level_and_links_to_a_dropped_title_arrive(folder):
    rows = [["Rope", "5p", "Hemp"], ["Cart", "1,200p", "Oak"]]
    root = folder({
        "dicepress.yml": settings(content="[a.md, b.md]", chapters="page", title_page="no"),
        "a.md": f"# Gear\n\nSee [lodging](inns.md#inns).\n\n{pipe_table(['Item', 'Cost', 'Made'], rows)}",
        "b.md": "# Inns\n\n::include[inns.md]\n",
        "inns.md": "# Inns\n\nWarm.",
    })  # fmt: skip
    book = build(root)
    ends = [book.find(word)[1].right for word in ("Cost", "5p", "1,200p")]
    assert max(ends) - min(ends) < 0.3
    assert book.find("Oak")[1].left - ends[2] > 12
    assert f"lodging (p. {book.find('Warm')[0]})" in book.text.replace("\u00a0", " ")


@pytest.mark.parametrize("directive", ["::records[gear]", "::odds[2d6]"])
def test_every_directive_with_a_title_can_do_without(composed, directive):
    files = {"tables/gear.yml": "records: {gear: [{name: Rope}]}"}
    for title, captions in (("No", []), ("Nooses", ["Nooses"])):
        tree = composed(f"{directive}{{title={title}}}\n", files)
        assert [node.text() for node in tree.walk() if node.tag == "caption"] == captions
