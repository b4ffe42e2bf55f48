"""Makes up a book of every kind of block, with a marked word wherever text could be lost or moved."""

import random
from dataclasses import dataclass, field

from pages.books import pipe_table, png, prose, settings

PAGES = [
    {"paper": "a5"},
    {"paper": "letter", "columns": 2},
    {"paper": "a6", "theme": "plain"},
    {"paper": "a5", "theme": "panel"},
    {"paper": "digest", "columns": 2, "theme": "zine"},
    {"paper": "a4 landscape", "columns": 3},
]


@dataclass
class RandomBook:
    seed: int
    sections: int = 14
    marks: list[str] = field(default_factory=list)
    """Each is printed exactly once."""
    together: list[list[str]] = field(default_factory=list)
    """The marks in each list belong on one page."""
    in_order: list[str] = field(default_factory=list)

    def __post_init__(self):
        self.chance = random.Random(self.seed)
        self.notes = []
        text = "# Trial\n\n" + "".join(self.section() for _ in range(self.sections))
        self.files = {
            "dicepress.yml": settings(title_page="no", **PAGES[self.seed % len(PAGES)]),
            "content/a.md": text + "".join(self.notes),
            "templates/furniture.html": "",  # A running head would repeat a mark.
            "content/tall.png": png(size=(900, 1300)),
            "content/flat.png": png("navy", (1200, 500)),
        }

    def mark(self):
        self.marks.append(f"Q{len(self.marks)}Z")
        return self.marks[-1]

    def words(self, fewest, most):
        return prose(1, self.chance.random(), self.chance.randint(fewest, most)).strip()

    def section(self):
        heading, opening = self.mark(), self.mark()
        self.together.append([heading, opening])
        kinds = [self.paragraph] * 5 + [
            self.dice_table,
            self.dice_table,
            self.long_table,
            self.grouped_table,
            self.items,
            self.box,
            self.figure,
            self.cited,
            self.small_tables,
            self.oddity,
        ]
        blocks = (self.chance.choice(kinds)() for _ in range(self.chance.randint(1, 5)))
        level = "#" * self.chance.randint(2, 3)
        return f"{level} {heading}\n\n{opening} {self.words(3, 50)}\n\n{''.join(blocks)}"

    def paragraph(self):
        self.in_order += [self.mark(), self.mark()]
        return f"{self.in_order[-2]} {self.words(4, 130)} {self.in_order[-1]}\n\n"

    def dice_table(self):
        faces, most = self.chance.choice([(4, 9), (6, 5), (8, 2), (12, 1)])
        marks = [self.mark() for _ in range(faces + 1)]
        self.together.append(marks)
        rows = [[face, f"{marks[face]} {self.words(1, most)}"] for face in range(1, faces + 1)]
        return f"Roll {marks[0]} now.\n\n" + pipe_table([f"d{faces}", "Omen"], rows)

    def long_table(self):
        faces, columns, most = self.chance.choice([(20, 1, 25), (100, 1, 1), (20, 4, 6), (30, 2, 3)])
        rows = [
            [face, self.mark(), *(self.words(1, most) for _ in range(columns - (most == 1)))]
            for face in range(1, faces + 1)
        ]
        return pipe_table([f"d{faces}", *"ABCDE"[: len(rows[0]) - 1]], rows)

    def grouped_table(self):
        rows = ""
        for _ in range(self.chance.randint(1, 4)):
            count = self.chance.randint(1, 14)
            label = f'<td rowspan="{count}">{self.words(1, self.chance.choice([2, 2, 30]))}</td>'
            for number in range(count):
                rows += (
                    f"<tr>{'' if number else label}<td>{self.mark()}</td><td>{self.words(1, 9)}</td></tr>\n"
                )
        return f"<table><thead><tr><th>Land</th><th>Town</th><th>Trade</th></tr></thead>\n{rows}</table>\n\n"

    def items(self):
        most, bullet = self.chance.choice([1, 8, 40]), self.chance.choice(["-", "1."])
        count = self.chance.randint(2, 60 if most == 1 else 9)
        return "".join(f"{bullet} {self.mark()} {self.words(1, most)}\n" for _ in range(count)) + "\n"

    def box(self):
        kind = self.chance.choice(["note", "sidebar", "read-aloud", "example", "wide", "statblock", "margin"])
        inside = self.chance.choice(
            [self.items, self.long_table, lambda: f"{self.mark()} {self.words(5, 70)}\n\n"]
        )
        return f":::{kind}\n{self.mark()} {self.words(3, 30)}\n\n{inside()}:::\n\n"

    def figure(self):
        place = self.chance.choice(["", "", "{.wide}", "{.left}", "{.right}", "{.bleed}"])
        return f'![It]({self.chance.choice(["tall", "flat"])}.png "{self.mark()}"){place}\n\n'

    def cited(self):
        marks = [self.mark(), self.mark()]
        self.together.append(marks)
        self.notes.append(f"[^{marks[0]}]: {marks[1]} {self.words(2, 40)}\n\n")
        return f"{self.words(2, 60)} {marks[0]}[^{marks[0]}] {self.words(2, 40)}\n\n"

    def small_tables(self):
        text = ""
        for _ in range(self.chance.randint(2, 3)):
            marks = [self.mark() for _ in range(5)]
            self.together.append(marks)
            text += f"#### {marks[0]}\n\n" + pipe_table(["d4", "Hue"], [[n, marks[n]] for n in range(1, 5)])
        return text

    def oddity(self):
        return self.chance.choice(
            [
                lambda: "::page\n\n",
                lambda: "::column\n\n",
                lambda: "---\n\n",
                lambda: f"> {self.mark()} {self.words(5, 200)}\n\n",
                lambda: (
                    "```\n"
                    + "".join(f"{self.mark()} {'#.' * 20}\n" for _ in range(self.chance.randint(2, 70)))
                    + "```\n\n"
                ),
                lambda: pipe_table(["Who", "Tale"], [[self.mark(), f"{self.words(200, 700)} {self.mark()}"]]),
                lambda: f":::keep\n{self.mark()} {self.words(20, 500)}\n:::\n\n",
            ]
        )()
