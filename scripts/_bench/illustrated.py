"""An illustrated book of 32 pages, with 25 large pictures that are painted here from fixed seeds.

It uses nothing that release 1 lacks. `illustrated.py FOLDER` writes it, to profile or to look at.
"""

import random
import sys
from pathlib import Path

import numpy as np
import release1
from measure import timed
from ours import DICEPRESS
from PIL import Image, ImageDraw, ImageFilter
from results import Target

COLD, FIRST = "Illustrated book for DriveThruRPG, cold", "The same in release 1"
WORD, MOVED = "The same after a one-word edit", "The same after a word that moves the text"
TARGETS = (Target(COLD, FIRST, 0.25, 800), Target(WORD, COLD, 0.1), Target(MOVED, COLD, 0.1))

_EDITED = "content/3.md"
"""This chapter has a cut-out and a drawing, as well as paintings."""
_SETTINGS = """title: The Painted Marches
publications:
  book:
    kind: book
    paper: letter
    columns: 2
    editions: [drivethru]
"""
_CHAPTERS = {
    "The Fens": ("plate", "wide", "column", "drawing", "wide"),
    "The Old Road": ("plate", "column", "cut-out", "wide", "lossless"),
    "The Burnt Hills": ("plate", "wide", "cut-out", "column", "drawing"),
    "The Sea Caves": ("plate", "column", "wide", "lossless", "column"),
    "The Last Tower": ("plate", "wide", "column", "wide", "plate"),
}
_KINDS = {
    "plate": ((4000, 6000), ".jpg", "{.bleed}"),
    "wide": ((6000, 4000), ".jpg", "{.wide}"),
    "column": ((4000, 6000), ".jpg", ""),
    "lossless": ((4200, 2800), ".png", "{.wide}"),
    "cut-out": ((2400, 3000), ".png", ""),
    "drawing": ((4000, 3000), ".png", ""),
}
"""The size in pixels, the format and the place of each kind of picture."""
_PARAGRAPHS = 5
"""After each picture."""
_WORDS = """the the the of of and and a a in under over beyond with where lantern ferry warden marsh heron
tower pilgrim smuggler causeway shrine ember winter salt iron bell orchard barrow keeps hides carries watches
crosses remembers follows drowned crooked silent ancient hollow bitter forgotten travellers moonlight"""


def measure(scratch, results):
    root = write_book(scratch / "illustrated")

    def build(name, command, out):
        run = timed(*command, "build", root, "--out", scratch / out)
        results.note(name, run, scratch / out / "book-drivethru.pdf")

    build(FIRST, release1.command(), "illustrated-release1")
    build(COLD, DICEPRESS, "illustrated-out")
    chapter = root / _EDITED
    # The second word is a paragraph of its own, which moves every later line and picture of its chapter.
    for name, old, new in ((WORD, " ferry ", " barge "), (MOVED, "\n\n## ", "\n\nOnward.\n\n## ")):
        chapter.write_text(chapter.read_text("utf-8").replace(old, new, 1), "utf-8")
        build(name, DICEPRESS, "illustrated-out")


def write_book(root):
    (root / "content" / "art").mkdir(parents=True)
    (root / "dicepress.yml").write_text(_SETTINGS, "utf-8")
    words = random.Random(1)
    for number, (title, kinds) in enumerate(_CHAPTERS.items(), 1):
        blocks = [f"# {title}", _paragraph(words)]
        for at, kind in enumerate(kinds):
            size, suffix, place = _KINDS[kind]
            name = f"art/{number}-{at}-{kind}{suffix}"
            _picture(kind, size, 10 * number + at).save(root / "content" / name, quality=92, compress_level=3)
            blocks += [f"![A view of {title}]({name}){place}", f"## {_sentence(words, 3)[:-1]}"]
            blocks += [_paragraph(words) for _ in range(_PARAGRAPHS)]
        (root / "content" / f"{number}.md").write_text("\n\n".join(blocks) + "\n", "utf-8")
    return root


def _sentence(words, length):
    return " ".join(words.choices(_WORDS.split(), k=length)).capitalize() + "."


def _paragraph(words):
    return " ".join(_sentence(words, words.randint(8, 18)) for _ in range(words.randint(4, 6)))


def _picture(kind, size, seed):
    chance = np.random.default_rng(seed)
    if kind == "drawing":
        return _drawing(size, chance)
    picture = _painting(size, chance)
    if kind == "cut-out":
        picture.putalpha(_outline(size, chance))
    return picture


def _painting(size, chance):
    """Washes of colour with deep shadows, then brush strokes from broad to fine, then the canvas's grain."""
    width, height = size
    washes = (255 * chance.random((9, 7, 3)) ** 1.4 * chance.random((9, 7, 1)) ** 0.6).astype(np.uint8)
    ground = Image.fromarray(washes).resize((width // 8, height // 8), Image.Resampling.BICUBIC)
    picture, colours = ground.resize(size), np.asarray(ground)
    brush = ImageDraw.Draw(picture)
    for breadth, count in ((90, 500), (30, 3000), (10, 12_000), (3, 30_000)):
        for x, y, turn, shade, *tint in chance.random((count * width * height // 24_000_000, 7)):
            colour = colours[int(y * len(colours)), int(x * colours.shape[1])] * (0.55 + 0.9 * shade)
            colour = np.clip(colour + 30 * (np.array(tint) - 0.5), 0, 255).astype(int)
            angle, length = 5 * x + 3 * y + turn, 4 * breadth + 40
            start = x * width, y * height
            end = start[0] + length * np.cos(angle), start[1] + length * np.sin(angle)
            brush.line((start, end), tuple(colour), breadth)
    grain = chance.integers(0, 256, (height // 2, width // 2), np.uint8)
    canvas = Image.fromarray(grain).resize(size, Image.Resampling.BILINEAR).convert("RGB")
    return Image.blend(picture.filter(ImageFilter.BoxBlur(0.7)), canvas, 0.06)


def _outline(size, chance):
    """A ragged oval with a soft edge."""
    outline = Image.new("L", size)
    turns = np.linspace(0, 2 * np.pi, 90, endpoint=False)
    reach = 0.36 + 0.12 * chance.random(len(turns))
    points = np.stack([0.5 + reach * np.cos(turns), 0.5 + reach * np.sin(turns)], axis=1) * size
    ImageDraw.Draw(outline).polygon(points.ravel().tolist(), 255)
    return outline.filter(ImageFilter.BoxBlur(6))


def _drawing(size, chance):
    """Patches of hatching, in black ink on white."""
    picture = Image.new("L", size, 255)
    pen = ImageDraw.Draw(picture)
    for x, y, turn in chance.random((260, 3)) * (*size, np.pi):
        along, across = np.array([np.cos(turn), np.sin(turn)]), np.array([-np.sin(turn), np.cos(turn)])
        for step in range(12):
            start = (x, y) + 16 * step * across
            pen.line((*start, *(start + 240 * along)), 0, 5)
    return picture.filter(ImageFilter.BoxBlur(0.6))


if __name__ == "__main__":
    write_book(Path(sys.argv[1]))
