"""Whatever is typed, reading ends, loses no word, and gives tables that roll."""

import random
import re
from pathlib import Path

import pytest

from dicepress.check import check_project
from dicepress.model.project import Project
from dicepress.read.markdown import read_document
from dicepress.roll.roller import Roller

HEADERS = [
    "",
    "d6",
    "d4",
    "2d6",
    "3d6 best",
    "d66",
    "d%",
    "%",
    "d6+",
    "d6, d6",
    "d6×10",
    "2D",
    "Roll",
    "#",
    "Level",
    "1",
    "2",
    "1-3",
    "d0",
    "4dF",
    "d6!",
    "d10",
    "W20",
    "d6/d8",
]
LABELS = [
    "",
    "1",
    "2",
    "3",
    "4",
    "5",
    "6",
    "0",
    "00",
    "1-2",
    "3-4",
    "5-6",
    "1-6",
    "7+",
    "2-",
    "≤3",
    "-1",
    "+1",
    "—",
    "11",
    "66",
    "1-1",
    "Nat 1",
    "2 foes",
    "else",
    "3-May",
    "I",
    "…",
    "²",
    "1. x",
]
AROUND = [
    "",
    "# d6",
    "## Omens (2d6)",
    "# 3d6 each",
    "Roll d4.",
    "Add 2.",
    "{dice=yes}",
    "{dice=d6}",
    "{#name}",
    "**d20**",
    "^block",
]


def some_cells(chance):
    width, words = (
        chance.randint(1, 4),
        (f"w{'abcdefghij'[n // 10]}{'abcdefghij'[n % 10]}" for n in range(99)),
    )
    kinds = [chance.choice(["count", "label", "label", "word", "word"]) for _ in range(width)]
    rows = [
        [
            {"count": str(row), "label": chance.choice(LABELS), "word": next(words)}[kind]
            * (chance.random() > 0.05)
            for kind in kinds
        ]
        for row in range(1, chance.randint(2, 8))
    ]
    return [[chance.choice(HEADERS) for _ in kinds], *rows]


def as_pipes(rows):
    lines = ["| " + " | ".join(row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def as_html(rows):
    return "<table>" + "".join("<tr>" + "".join(f"<td>{cell}" for cell in row) for row in rows) + "</table>"


def as_columns(rows):
    lines = ["  " + "".join(cell.ljust(10) for cell in row) for row in rows]
    return "\n".join([lines[0], "  " + "--------- " * len(rows[0]), *lines[1:]])


def as_grid(rows):
    border = "+----------" * len(rows[0]) + "+\n"
    return border + "".join("".join(f"| {cell:9}" for cell in row) + "|\n" + border for row in rows)


def as_lines(rows):
    return "\n".join(f"{row[0]}. {' '.join(row[1:])}" for row in rows[1:])


def as_bullets(rows):
    return "\n".join(f"- {row[0]}: {' '.join(row[1:])}" for row in rows[1:])


def try_one(form, seed):
    chance = random.Random(seed)
    text = "\n\n".join([chance.choice(AROUND), form(some_cells(chance)), chance.choice(AROUND)])
    read = read_document("any.md", text)
    tree = read.document.tree
    assert all(word in tree.text() for word in re.findall(r"\bw[a-j]{2}\b", text)), text
    project = Project(
        Path(), documents={"any.md": read.document}, tables={each.id: each for each in read.tables}
    )
    if not check_project(project):
        for table in read.tables:
            assert Roller(project, "1").roll(table.id).trace, text


@pytest.mark.parametrize("form", [as_pipes, as_html, as_columns, as_grid, as_lines, as_bullets])
def test_any_table(form):
    for seed in range(300):
        try_one(form, seed)
