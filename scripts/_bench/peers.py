"""The other ways to a PDF, each run as `peers.py NAME JOB.json` on the same text, paper, columns and font."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_FRONT_MATTER = re.compile(r"\A---\n.*?\n---\n", re.DOTALL)
_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)|<img\b[^>]*>")
_INNER_LINK = re.compile(r"\[([^\]]*)\]\((?!https?:)[^)]*\)")


def texts(job):
    """Without pictures, which may be missing or on the web."""
    for path in job["files"]:
        yield _PICTURE.sub("", _FRONT_MATTER.sub("", Path(path).read_text("utf-8-sig", "replace")))


def parse(job):
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("table")
    for path in job["files"]:
        parser.parse(Path(path).read_text("utf-8-sig", "replace"))


def html(job):
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark").enable("table")
    faces = "".join(
        f'@font-face{{font-family:Body;src:url("{Path(job["fonts"], f"Spectral-{name}.ttf").as_uri()}");'
        f"font-weight:{700 if 'Bold' in name else 400};"
        f"font-style:{'italic' if 'Italic' in name else 'normal'}}}"
        for name in ("Regular", "Italic", "Bold", "BoldItalic")
    )
    columns = f"columns:{job['columns']};column-gap:{job['gap']}pt;" if job["columns"] > 1 else ""
    css = (
        f"{faces}@page{{size:{job['width']}pt {job['height']}pt;margin:{job['top']}pt {job['side']}pt;"
        "@bottom-center{content:counter(page)}}"
        f"body{{margin:0;font:{job['size']}pt/1.34 Body}}section{{{columns}break-before:page}}"
        "p{margin:0 0 .55em;text-align:justify;hyphens:auto}table{width:100%}"
    )
    body = "".join(f"<section>{parser.render(text)}</section>" for text in texts(job))
    page = Path(job["out"]).with_suffix(".html")
    page.write_text(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><style>{css}</style>{body}', "utf-8"
    )
    return page


def weasyprint(job):
    import weasyprint

    weasyprint.HTML(html(job)).write_pdf(job["out"])


def chromium(job):
    program = next(filter(shutil.which, CHROMIUMS))
    options = ["--headless", "--no-sandbox", "--no-pdf-header-footer", "--disable-background-networking"]
    options += [f"--user-data-dir={job['out']}.profile", f"--print-to-pdf={job['out']}"]
    subprocess.run([program, *options, html(job).as_uri()], check=True)


def typst(job):
    import typst

    page_break = "\n\n```{=typst}\n#pagebreak(weak: true)\n```\n\n"
    markdown = page_break.join(_INNER_LINK.sub(r"\1", text) for text in texts(job))
    command = ["pandoc", "--from", "gfm+raw_attribute-tex_math_dollars", "--to", "typst"]
    body = subprocess.run(command, input=markdown.encode(), capture_output=True, check=True).stdout.decode()
    source = Path(job["out"]).with_suffix(".typ")
    source.write_text(
        f'#set page(width: {job["width"]}pt, height: {job["height"]}pt, numbering: "1",'
        f" columns: {job['columns']},"
        f" margin: (x: {job['side']}pt, y: {job['top']}pt))\n"
        f'#set text(font: "Spectral", size: {job["size"]}pt)\n#set par(justify: true)\n'
        "#show figure: set block(breakable: true)\n#let horizontalrule = line(length: 30%)\n"
        f"#let divider() = horizontalrule\n#outline(depth: 2)\n{body}",
        "utf-8",
    )
    typst.compile(source, output=job["out"], font_paths=[job["fonts"]], ignore_system_fonts=True)


if __name__ == "__main__":
    peers = {"parse": parse, "weasyprint": weasyprint, "chromium": chromium, "typst": typst}
    peers[sys.argv[1]](json.loads(Path(sys.argv[2]).read_text("utf-8")))
