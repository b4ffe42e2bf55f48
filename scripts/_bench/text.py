"""The cases that are about text: a folder of Markdown, and release 1's handbook."""

import json
import shutil
import sys
from pathlib import Path

import release1
from measure import timed
from ours import DICEPRESS, Book, multiplied
from peers import CHROMIUMS
from results import Target

from dicepress import load_project
from dicepress.assets.fonts import built_in
from dicepress.model.printing import Setup
from dicepress.pdf.plan.page_frame import frame_for

_PEERS = Path(__file__).with_name("peers.py")
COLD, RELEASE_1, GROUND = "Cold build", "Release 1, cold", "Cold build with a page background"
PLAIN, CHROMIUM, TYPST = "Plain WeasyPrint", "Chromium", "Pandoc with Typst"
EDITED, SHIFTED, UNCHANGED = "After an edit", "After an edit that shifts later pages", "Nothing changed"
SERVED, SERVED_LONGEST = "Save to page under serve", "Save to page under serve, longest chapter"
WHOLE, WHOLE_LONGEST = "Save to whole book under serve", "Save to whole book under serve, longest chapter"
HANDBOOK, HANDBOOK_1 = "All of release 1's handbook", "All of release 1's handbook, by release 1"
CHECK, PARSE = "check", "Bare markdown-it parse"
MANY_FILES, ONE_FILE = "Ten times the text, in many files", "Ten times the text, in one file"
ONCE_IN_ONE_FILE = "The text in one file"
TARGETS = (
    Target(COLD, RELEASE_1, 0.6),
    Target(COLD, CHROMIUM),
    Target(COLD, TYPST),
    Target(COLD, PLAIN, 0.7),
    Target(SERVED, TYPST, 0.15),
    Target(SERVED_LONGEST, TYPST, 0.15),
    Target(WHOLE, TYPST),
    Target(WHOLE_LONGEST, TYPST),
    Target(EDITED, COLD),
    Target(SHIFTED, COLD),
    Target(UNCHANGED, COLD, 0.05),
    Target(HANDBOOK, HANDBOOK_1, 0.6),
    Target(GROUND, COLD, 1.2),
    Target(MANY_FILES, COLD, 12, 1500),
    Target(ONE_FILE, ONCE_IN_ONE_FILE, 12, 1500),
    Target(CHECK, PARSE, 3),
)


class TextCases:
    """Each public method times one part of the bench, once, on a copy of the folder."""

    def __init__(self, asked, scratch, results):
        self._asked, self._scratch, self._note = asked, scratch, results.note
        self._root = root = scratch / "book"
        left_out = shutil.ignore_patterns("dicepress.yml", "build", ".*")
        shutil.copytree(asked.folder, root, ignore=left_out, copy_function=shutil.copyfile)
        self._settings = {"paper": asked.paper, "columns": str(asked.columns)}
        self._publication = load_project(root, overrides=self._settings).publications["book"]
        self._texts = {
            path: (root / path).read_text("utf-8-sig", "replace") for path in self._publication.files
        }
        by_size = sorted(self._texts, key=lambda path: len(self._texts[path]))
        self._edited, self._longest = asked.edit or by_size[len(by_size) // 2], by_size[-1]
        self._book = Book(root, self._settings)
        size = sum(map(len, self._texts.values())) / 1000
        print(f"{len(by_size)} files, {size:.0f} KB; editing {self._edited} and {self._longest}\n")
        timed(*DICEPRESS, "check", root, statuses=(0, 1))  # Python compiles its modules on the first run.

    def peers(self):
        self._cold(RELEASE_1, Book(self._root, self._settings, release1.command()))
        if any(map(shutil.which, CHROMIUMS)):
            self._peer(CHROMIUM, "chromium")
        if shutil.which("pandoc"):
            self._peer(TYPST, "typst")
        else:
            print("Pandoc is not on the PATH, so Typst is left out.", file=sys.stderr)

    def weasyprint(self):
        self._peer(PLAIN, "weasyprint")

    def build(self):
        book, path, text = self._book, self._root / self._edited, self._texts[self._edited]
        self._cold(COLD, book)
        self._note(UNCHANGED, book.build())
        for name, sentences in ((EDITED, 1), (SHIFTED, 60)):
            book.edit(path, text, sentences)
            self._note(name, book.build())
        path.write_text(text, "utf-8")

    def background(self):
        self._cold(GROUND, Book(self._root, {**self._settings, "theme": "tome"}))

    def check(self):
        self._peer(PARSE, "parse")
        self._note(CHECK, timed(*DICEPRESS, "check", self._root, statuses=(0, 1)))

    def serve(self):
        with self._book.served() as save_to_page:
            for names, file in (
                ((SERVED, WHOLE), self._edited),
                ((SERVED_LONGEST, WHOLE_LONGEST), self._longest),
            ):
                for _ in range(self._asked.rounds + 2):
                    for name, run in zip(
                        names, save_to_page(self._root / file, self._texts[file]), strict=True
                    ):
                        self._note(name, run)
        for file in (self._edited, self._longest):
            (self._root / file).write_text(self._texts[file], "utf-8")

    def handbook(self):
        """What `scripts/build` runs, once its environment is made."""
        root = release1.unpacked(self._scratch / "handbook")
        for name, command in ((HANDBOOK_1, release1.command()), (HANDBOOK, DICEPRESS)):
            out = self._scratch / "handbook-out"
            self._note(name, timed(*command, "build", root, "--out", out), out / "handbook.pdf")
            shutil.rmtree(out)

    def scale(self):
        self._multiplied(MANY_FILES, 10, in_one_file=False)

    def one_file(self):
        self._multiplied(ONCE_IN_ONE_FILE, 1, in_one_file=True)
        self._multiplied(ONE_FILE, 10, in_one_file=True)

    def _multiplied(self, name, times, *, in_one_file):
        root = self._scratch / f"more-{times}-{in_one_file}"
        self._cold(name, Book(multiplied(self._texts, root, times, in_one_file=in_one_file), self._settings))

    def _cold(self, name, book):
        self._note(name, book.cold(), book.out / "book.pdf")

    def _peer(self, name, route):
        frame, out = frame_for(self._publication, Setup()), self._scratch / f"{route}.pdf"
        job = {
            "files": [str(self._root / path) for path in self._publication.files],
            "fonts": str(built_in()["Spectral-Regular.ttf"].parent),
            "width": frame.width,
            "height": frame.height,
            "top": (frame.top + frame.bottom) / 2,
            "side": (frame.inner + frame.outer) / 2,
            "columns": frame.columns,
            "gap": frame.gap,
            "size": frame.font_size,
            "out": str(out),
        }
        (self._scratch / "job.json").write_text(json.dumps(job), "utf-8")
        run = timed(sys.executable, _PEERS, route, self._scratch / "job.json")
        self._note(name, run, out if out.exists() else None)
