"""Makes up books, builds them, and reads their pages back with poppler and pikepdf."""

import io
import random
import re
import unicodedata

import pikepdf
from click.testing import CliRunner
from PIL import Image
from press import judges

from dicepress.cli.main import cli

_WORDS = "the a of and goat pass snow lantern rope under village miner torch silver old road winter"


def prose(paragraphs, seed=0, words=60):
    chance = random.Random(seed)
    made = (" ".join(chance.choices(_WORDS.split(), k=words)).capitalize() + "." for _ in range(paragraphs))
    return "\n\n".join(made) + "\n\n"


def pipe_table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(map(str, line)) + " |\n" for line in lines) + "\n"


def settings(name="book", **keys):
    own = ", ".join(f"{key}: {value}" for key, value in {"kind": "book", **keys}.items())
    return f"format: 1\ntitle: Trial\nseed: 1\npublications:\n  {name}: {{{own}}}\n"


def png(colour="teal", size=(300, 200)):
    saved = io.BytesIO()
    Image.new("RGB", size, colour).save(saved, "PNG")
    return saved.getvalue()


def letters(text):
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", text).casefold())


class Book:
    def __init__(self, data, messages=""):
        self.data, self.messages = data, messages
        self.words = judges.words(data)
        self.pages = [" ".join(word.text for word in page) for page in self.words]
        self.text = " ".join(self.pages)
        self.pdf = pikepdf.open(io.BytesIO(data))

    def pages_with(self, text):
        return [number for number, page in enumerate(self.pages, 1) if text in page]

    def find(self, text):
        """The page and the box of the last word that starts so."""
        found = [(n, w) for n, page in enumerate(self.words, 1) for w in page if w.text.startswith(text)]
        assert found, f"{text} is not printed"
        return found[-1]

    def bookmarks(self):
        """The page of each, by its title."""
        numbers = {page.obj.objgen: number for number, page in enumerate(self.pdf.pages, 1)}
        found, pending = {}, list(self.pdf.open_outline().root)
        while pending:
            item = pending.pop()
            found[item.title] = numbers[item.destination[0].objgen]
            pending += item.children
        return found


def build(root, *options, name="book", warnings=False, out=None):
    """The publication's screen edition. Unless `warnings`, any problem fails the test."""
    out = out or root / "build"
    only = name.partition("-")[0]
    words = ["build", str(root), "--only", only, "--out", str(out), *map(str, options)]
    result = CliRunner().invoke(cli, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    assert warnings or not re.search(r"(warning|error)\[(?!unused)", result.output), result.output
    return Book((out / f"{name}.pdf").read_bytes(), result.output)
