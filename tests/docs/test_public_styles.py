"""The class names and variables in docs/styling.md are public, so books must have them."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element

import cssselect2
import pytest
from pages.books import png, prose

from dicepress import load_project
from dicepress.book.book import Book
from dicepress.pdf.typesetter import jobs_of

GUIDE = (Path(__file__).parents[2] / "docs/styling.md").read_text("utf-8")
BOXES = ("note", "sidebar", "example", "read-aloud", "warning", "handout", "margin", "secret", "wide", "keep")
TEXT = """
Roll 2d6 on :die[5] for :index[fog] :secret[or not].[^1] :field[Name] :checkbox[Hurt] ![i](p.png){.inline}

[^1]: A note.

## Pictures

![a](p.png "Caption"){.left}

![a](p.png){.right}

![a](p.png){place=top}

![a](p.png){.bleed}

::table[sounds]{odds}

::odds[2d6]

::records[beasts]

::records[beasts]{template=statblock}

::records[beasts]{template=5e}

::records[beasts]{template=line}
"""
FILES = {
    "dicepress.yml": """
        title: Fog
        subtitle: A trial
        authors: [Us]
        licence: Free
        publications:
          book: {cover: {image: content/p.png, back: A blurb.}, style: {drop_caps: true, tabs: true}}
          zine: {kind: zine, title_page: yes}
          sheet: {kind: sheet, content: [content/3.md]}
          cards: {kind: cards, records: [beasts]}
        """,
    "tables/all.yml": """
        tables:
          sounds: {dice: d2, rows: {1: Bell, 2: Bittern}}
        records:
          beasts:
            - {name: Eel, size: Small, ac: 12, hp: 3, str: 9, dex: 12, cr: 1, actions: ["Bite. It hurts."]}
        """,
    "content/p.png": png(),
    "content/1.md": "---\npart: true\n---\n# Wilds\n\nOnward.\n",
    "content/2.md": "---\nart: p.png\n---\n# Bogs\n\n"
    + prose(2)
    + "".join(f":::{kind}{{title=Heed}}\nWords.\n:::\n\n" for kind in BOXES)
    + TEXT,
    "content/3.md": "# Fens\n\n" + prose(3),
}


def documented(heading):
    """The names in the first column of the tables under it."""
    section = re.split(r"\n#+ ", GUIDE.split(f"# {heading}\n")[1])[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.M)
    return [name for cell in cells for name in re.findall(r"`([^`]+)`", cell)]


def tree_of(node):
    made = Element(node[0], node[1])
    made.extend(tree_of(child) for child in node[2:] if isinstance(child, list))
    return made


@pytest.fixture
def jobs(folder):
    project = load_project(folder(FILES))
    return [job for each in project.publications.values() for job in jobs_of(Book(project, each))]


def test_every_documented_class_is_in_a_book(jobs):
    trees = [cssselect2.ElementWrapper.from_html_root(tree_of(json.loads(job.tree))) for job in jobs]
    selectors = documented("Class names")
    assert len(selectors) > 80
    assert [each for each in selectors if all(tree.query(each) is None for tree in trees)] == []


def test_every_documented_variable_is_set(jobs):
    names = documented("Variables")
    assert len(names) > 15 and [name for name in names if f"{name}:" not in "".join(jobs[0].theme)] == []
