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
    "pages": [("handbook", 1), ("handbook", "Tasks"), ("temple", "map"), ("monster-manual", 1)],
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


def page_number(pdf, wanted):
    if wanted == "map":  # The page after the cover that has most drawn on it.
        return max(range(1, len(pdf)), key=lambda number: sum(1 for _ in pdf[number].get_objects()))
    if isinstance(wanted, int):
        return wanted - 1
    found = [mark.get_dest().get_index() for mark in pdf.get_toc() if mark.get_title() == wanted]
    return found[0] if found else sys.exit(f'There is no bookmark "{wanted}" to take a picture of')


def drawn(scratch, name, wanted, settings=None):
    out = scratch / "-".join(["out", *(settings or {}).values()])
    built = dicepress.build(dicepress.Request(ROOT, out, (name,), ("screen",), settings or {}))
    if not built.ok:
        sys.exit(f"{name} does not build; run scripts/build to see why")
    pdf = pypdfium2.PdfDocument((out / f"{name}.pdf").read_bytes())
    page = pdf[page_number(pdf, wanted)]
    return page.render(scale=2 * HEIGHT / page.get_height()).to_pil().reduce(2)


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
        for title, pages in PICTURES.items():
            on_a_desk([drawn(Path(scratch), *page) for page in pages]).save(
                folder / f"{title}.webp", quality=82
            )
            print(folder / f"{title}.webp")
