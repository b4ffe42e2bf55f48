"""Sets the specimen book in a theme, and draws the pages that have baselines."""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import pypdfium2

import dicepress

SPECIMEN = Path(__file__).parent / "specimen"
PICTURES = Path(__file__).parent / "pictures"
PAGES = {"cover": "The Peat Road", "opener": "Carters say", "tables": "Drizzle", "boxes": "Wenna rolls"}
"""Each is the first page that has these words."""
DPI = 96
OVERSAMPLING = 4
"""A pixel is the mean of 4 x 4 finer ones, so it hardly depends on how the renderer smooths edges."""


@cache
def themes():
    """The built-in themes, as the schema of `dicepress.yml` lists them."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "dicepress", "new", folder], check=True, capture_output=True)
        schema = json.loads(Path(folder, ".schemas", "dicepress.schema.json").read_bytes())
    return schema["properties"]["theme"]["examples"]


def picture_name(theme, page):
    return f"{theme}-{page}.png"


def typeset(theme, out, project=SPECIMEN):
    """Gives the path of the PDF."""
    built = dicepress.build(dicepress.Request(project, out, settings={"theme": theme}), jobs=1)
    assert built.ok, built.problems
    return out / "book.pdf"


def page_numbers(path):
    """The place of each of `PAGES`, counted from 0."""
    texts = [_squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(path)]
    return {name: [_squeezed(words) in text for text in texts].index(True) for name, words in PAGES.items()}


def draw(path):
    """A picture of each of `PAGES`."""
    pdf = pypdfium2.PdfDocument(path)
    return {
        name: pdf[number].render(scale=DPI * OVERSAMPLING / 72).to_pil().convert("RGB").reduce(OVERSAMPLING)
        for name, number in page_numbers(path).items()
    }


def _squeezed(text):
    return "".join(text.split()).casefold()
