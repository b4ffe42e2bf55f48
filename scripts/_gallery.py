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
CLASSIC = {"theme": "classic"}
LETTER = {**CLASSIC, "paper": "letter", "columns": "2"}

# Each page is a publication, its number or the title of its bookmark, and any settings.
PICTURES = {
    "classic": [("handbook", title, CLASSIC) for title in ("Contents", "Fighting", "Index")],
    "two-columns": [("handbook", "Magic", LETTER), ("handbook", "Running the Game", LETTER)],
    "zine": [("handbook", title, ZINE) for title in ("Fighting", "FIGHTMORE", "The Uplands")],
    "plain": [("handbook", "Fighting", PLAIN), ("handbook", "Magic", PLAIN)],
    "panel": [
        ("handbook", "Magic", PANEL),
        ("handbook", "Tasks", PANEL),
        ("handbook", "Travel", PANEL),
    ],
    "covers": [("handbook", 1), ("temple", 1), ("handbook", "Adventures")],
    "pamphlet": [("pamphlet", 1), ("pamphlet", 2)],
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

# Spreads of the handbook in its own theme, each by a bookmark on its left-hand page.
HANDBOOK_SPREADS = {
    "uplands-rules": ["Classes", "Fighting"],
    "uplands-referee": ["The dead", "Witch Valley"],
}


def page_number(pdf, wanted):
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
    return facing_pages(
        built(ROOT / "src/dicepress/starters" / starter, scratch / theme, "book", settings), chapter
    )


def facing_pages(pdf, chapter):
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
        handbook = built(ROOT, Path(scratch) / "out", "handbook", {})
        pictures |= {
            title: [facing_pages(handbook, each) for each in own] for title, own in HANDBOOK_SPREADS.items()
        }
    for title, pages in pictures.items():
        on_a_desk(pages).save(folder / f"{title}.webp", quality=82)
        print(folder / f"{title}.webp")
