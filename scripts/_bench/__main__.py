"""Times Dicepress and its peers in turn on one folder of Markdown, and prints a table."""

import argparse
import json
import os
import platform
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import pikepdf
from measure import summary, timed
from ours import DICEPRESS, Book, multiplied
from peers import CHROMIUMS

from dicepress import load_project
from dicepress.assets.fonts import built_in
from dicepress.model.printing import Setup
from dicepress.pdf.plan.page_frame import frame_for

PEERS = Path(__file__).with_name("peers.py")
COLD, PLAIN, TYPST, PARSE = (
    "Dicepress, cold",
    "Plain WeasyPrint",
    "Pandoc with Typst",
    "Bare markdown-it parse",
)
AGAINST = {
    COLD: (PLAIN, TYPST),
    "After an edit": (COLD, TYPST),
    "After an edit that shifts later pages": (COLD, TYPST),
    "Nothing changed": (COLD,),
    "From save to page under serve": (TYPST,),
    "check": (PARSE,),
    "Ten times the text, in many files": (COLD,),
    "Ten times the text, in one file": ("The text in one file",),
}


def arguments():
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--paper", default="letter")
    parser.add_argument("--columns", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--edit", metavar="FILE", help="the file to edit (default: the one of median size)")
    parts = ("peers", "build", "serve", "check", "scale")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts[:-1], help="default: all but scale")
    return parser.parse_args()


def peer_job(root, publication):
    frame = frame_for(publication, Setup())
    return {
        "files": [str(root / path) for path in publication.files],
        "fonts": str(built_in()["Spectral-Regular.ttf"].parent),
        "width": frame.width,
        "height": frame.height,
        "top": (frame.top + frame.bottom) / 2,
        "side": (frame.inner + frame.outer) / 2,
        "columns": frame.columns,
        "gap": frame.gap,
        "size": frame.font_size,
    }


def measure(asked, scratch):
    """The runs of each kind of work, and the PDF that it made."""
    root = scratch / "book"
    left_out = shutil.ignore_patterns("dicepress.yml", "build", ".*")
    shutil.copytree(asked.folder, root, ignore=left_out, copy_function=shutil.copyfile)
    settings = {"paper": asked.paper, "columns": str(asked.columns)}
    publication = load_project(root, overrides=settings).publications["book"]
    texts = {path: (root / path).read_text("utf-8-sig", "replace") for path in publication.files}
    edited = asked.edit or sorted(texts, key=lambda path: len(texts[path]))[len(texts) // 2]
    print(f"{len(texts)} files, {sum(map(len, texts.values())) / 1000:.0f} KB; editing {edited}\n")
    book, runs, pdfs = Book(root, settings), defaultdict(list), {}

    def note(name, run):
        print(f"{name}: {run.seconds:.2f} s", file=sys.stderr)
        runs[name].append(run)

    def peer(name, route):
        job = {**peer_job(root, publication), "out": str(scratch / f"{route}.pdf")}
        (scratch / "job.json").write_text(json.dumps(job), "utf-8")
        note(name, timed(sys.executable, PEERS, route, scratch / "job.json"))
        pdfs[name] = Path(job["out"])

    peers = {PLAIN: "weasyprint"}
    peers |= {"Chromium": "chromium"} if any(map(shutil.which, CHROMIUMS)) else {}
    if shutil.which("pandoc"):
        peers[TYPST] = "typst"
    elif "peers" in asked.only:
        print("Pandoc is not on the PATH, so Typst is left out.\n")
    timed(*DICEPRESS, "check", root, statuses=(0, 1))  # Python compiles its modules on the first run.
    for _ in range(asked.rounds):
        for name, route in peers.items() if "peers" in asked.only else ():
            peer(name, route)
        if "build" in asked.only:
            note(COLD, book.cold())
            pdfs[COLD] = Path(shutil.copy(book.out / "book.pdf", scratch / "cold.pdf"))
            note("Nothing changed", book.build())
            for name, sentences in (("After an edit", 1), ("After an edit that shifts later pages", 60)):
                book.edit(root / edited, texts[edited], sentences)
                note(name, book.build())
            (root / edited).write_text(texts[edited], "utf-8")
        if "check" in asked.only:
            peer(PARSE, "parse")
            note("check", timed(*DICEPRESS, "check", root, statuses=(0, 1)))
    if "serve" in asked.only:
        for run in book.served(root / edited, texts[edited], asked.rounds + 2):
            note("From save to page under serve", run)
    if "scale" in asked.only:
        for name, times, in_one_file in (
            ("Ten times the text, in many files", 10, False),
            ("The text in one file", 1, True),
            ("Ten times the text, in one file", 10, True),
        ):
            more = multiplied(texts, scratch / f"more-{times}-{in_one_file}", times, in_one_file=in_one_file)
            note(name, (larger := Book(more, settings)).cold())
            pdfs[name] = larger.out / "book.pdf"
    return runs, pdfs


def report(runs, pdfs):
    results = {name: summary(each) for name, each in runs.items()}
    print("| Work | Median | Ratio | Peak memory | PDF |\n| --- | --- | --- | --- | --- |")
    for name, result in results.items():
        others = [other for other in AGAINST.get(name, ()) if other in results]
        ratios = "; ".join(f"{result.seconds / results[other].seconds:.2f} × {other}" for other in others)
        made = ""
        if name in pdfs and pdfs[name].exists():
            with pikepdf.open(pdfs[name]) as pdf:
                made = f"{len(pdf.pages)} pages, {pdfs[name].stat().st_size / 1000:,.0f} KB"
        memory = f"{result.megabytes:.0f} MB" if result.megabytes else ""
        print(f"| {name} | {result.seconds:.2f} s | {ratios} | {memory} | {made} |")
    print(f"\n{os.cpu_count()} cores, {platform.platform(terse=True)}, Python {platform.python_version()}")


if __name__ == "__main__":
    asked = arguments()
    with tempfile.TemporaryDirectory() as scratch:
        report(*measure(asked, Path(scratch).resolve()))
