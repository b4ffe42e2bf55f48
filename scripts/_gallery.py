"""Draws pages of the handbook and of the starters side by side, as the pictures in docs/gallery/."""

import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import dicepress

ROOT = Path(__file__).resolve().parent.parent
HEIGHT, GAP, DESK = 900, 28, "#d9d4cb"

ZINE = {"theme": "zine", "paper": "digest"}
PLAIN = {"theme": "plain", "paper": "a4", "columns": "2"}
PANEL = {"theme": "panel", "columns": "2"}
LETTER = {"paper": "letter", "columns": "2"}

# Each page is a publication, its number or the title of its bookmark, and any settings.
PICTURES = {
    "classic": [("handbook", "Contents"), ("handbook", "Fighting"), ("handbook", "Index")],
    "two-columns": [("handbook", "Characters", LETTER), ("handbook", "Bestiary", LETTER)],
    "zine": [("temple", 1), ("temple", "map"), ("handbook", "Fighting", ZINE)],
    "plain": [("handbook", "Fighting", PLAIN), ("handbook", "Magic", PLAIN)],
    "panel": [
        ("handbook", "Characters", PANEL),
        ("handbook", "Tasks", PANEL),
        ("handbook", "Fighting", PANEL),
    ],
    "sheets": [("monster-manual", 1), ("one-page-dungeon", 1), ("character-sheet", 1)],
    "cards": [("cards", 1), ("cards", 2)],
}

# An illustrated spread for each theme: a starter, and the bookmark of a chapter that opens on it.
SPREADS = {
    "tome": ("adventure", "Netherwick"),
    "grim": ("module", "Inside the Shell"),
    "orbit": ("adventure", "Creatures"),
    "classic": ("adventure", "The Dawnhouse"),
    "panel": ("module", "Six Miles to Anvil"),
    "zine": ("module", "Her Congregation"),
    "plain": ("module", "The Silver Road"),
}


def page_number(pdf, wanted):
    if wanted == "map":  # The page after the cover that has most drawn on it.
        return max(range(1, len(pdf)), key=lambda number: sum(1 for _ in pdf[number].get_objects()))
    if isinstance(wanted, int):
        return wanted - 1
    found = [mark.get_dest().get_index() for mark in pdf.get_toc() if mark.get_title() == wanted]
    return found[0] if found else sys.exit(f'There is no bookmark "{wanted}" to take a picture of')


def built(project, out, name, settings):
    result = dicepress.build(dicepress.Request(project, out, (name,), ("screen",), settings))
    if not result.ok:
        sys.exit(f"{name} in {project} does not build with {settings}")
    return pypdfium2.PdfDocument((out / f"{name}.pdf").read_bytes())


def picture_of(page):
    return page.render(scale=2 * HEIGHT / page.get_height()).to_pil().reduce(2)


def drawn(scratch, name, wanted, settings=None):
    pdf = built(ROOT, scratch / "-".join(["out", *(settings or {}).values()]), name, settings or {})
    return picture_of(pdf[page_number(pdf, wanted)])


def spread(scratch, theme, starter, chapter):
    settings = {"theme": theme, "chapters": "left"}
    pdf = built(ROOT / "src/dicepress/starters" / starter, scratch / theme, "book", settings)
    left, right = (picture_of(pdf[page_number(pdf, chapter) + step]) for step in (0, 1))
    both = Image.new("RGB", (left.width + right.width, left.height))
    both.paste(left)
    both.paste(right, (left.width, 0))
    return both


def on_a_desk(pages):
    desk = Image.new("RGB", (sum(page.width + GAP for page in pages) + GAP, HEIGHT + 2 * GAP), DESK)
    places = [(GAP + sum(page.width + GAP for page in pages[:at]), GAP) for at in range(len(pages))]
    for page, (x, y) in zip(pages, places, strict=True):
        desk.paste("#8c877e", (x + 2, y + 4, x + page.width + 2, y + page.height + 4))
    desk = desk.filter(ImageFilter.GaussianBlur(5))
    for page, place in zip(pages, places, strict=True):
        desk.paste(page, place)
    return desk


if __name__ == "__main__":
    (folder := ROOT / "docs" / "gallery").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        pictures = {title: [drawn(Path(scratch), *page) for page in own] for title, own in PICTURES.items()}
        pictures |= {
            f"{theme}-spread": [spread(Path(scratch), theme, *own)] for theme, own in SPREADS.items()
        }
    for title, pages in pictures.items():
        on_a_desk(pages).save(folder / f"{title}.webp", quality=82)
        print(folder / f"{title}.webp")
