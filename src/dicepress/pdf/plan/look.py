"""The style sheets and fonts of a publication."""

import re
from functools import cache

from dicepress.assets.project_files import ProjectFiles, digest_of
from dicepress.book.book import Book
from dicepress.compose.templates import THEMES
from dicepress.model.paper import PAPERS, parse_paper
from dicepress.model.printing import BLEED, Setup
from dicepress.model.publication import Publication
from dicepress.pdf.plan.frame import Frame, theme_of

_SHARED = ("elements", "text", "tables", "boxes", "book", "sheets")


@cache
def _built_in(name: str) -> str:
    return (THEMES / "css" / f"{name}.css").read_text("utf-8")


def card_size(publication: Publication) -> tuple[float, float]:
    return parse_paper(publication.card) or PAPERS["poker"]


def theme_css(publication: Publication, frame: Frame, setup: Setup) -> str:
    sheets = [*_SHARED, theme_of(publication), *(["save-ink"] if setup.save_ink else [])]
    side = (frame.inner + frame.outer) / 2
    card_width, card_height = card_size(publication)
    lengths = {
        "page-width": frame.width,
        "page-height": frame.height,
        "text-height": frame.height - frame.top - frame.bottom,
        "picture-height": frame.height - frame.top - frame.bottom - 3 * frame.font_size,
        "margin": side,
        "gap": frame.gap,
        "bleed": BLEED,
        "card-width": card_width,
        "card-height": card_height,
    }
    settings = [f"--{name}:{length:.2f}pt" for name, length in lengths.items()]
    style = publication.style
    plain = {"accent": style.accent, "ink": style.ink, "tint": style.tint, "leading": style.line_height}
    settings += [f"--{name}:{re.sub('[;{}]', '', value)}" for name, value in plain.items() if value]
    families = {"body": style.body_font, "heading": style.heading_font, "table": style.table_font}
    settings += [f"--{role}-font:{css_string(family)}" for role, family in families.items() if family]
    if style.justify is not None:
        settings.append("--align:justify;--hyphens:auto" if style.justify else "--align:start")
    page = (
        f"@page{{size:{frame.width:.3f}pt {frame.height:.3f}pt;"
        f"margin:{frame.top:.2f}pt {side:.2f}pt {frame.bottom:.2f}pt}}"
    )
    return "\n".join([page, *map(_built_in, sheets), f":root{{{';'.join(settings)}}}"])


def css_string(text: str) -> str:
    return '"' + re.sub(r'["\\\n]', lambda match: f"\\{ord(match[0]):x} ", text) + '"'


def author_css(book: Book) -> tuple[tuple[str, str], ...]:
    named = ("templates/" + name.removeprefix("templates/") for name in book.publication.css)
    paths = dict.fromkeys(path if "." in path else f"{path}.css" for path in ("templates/style.css", *named))
    sheets = [(path, text) for path in paths if (text := book.files.style_sheet(path))]
    return (*sheets, *(("templates/", text) for text in book.css))


def author_fonts(files: ProjectFiles) -> tuple[tuple[str, str], ...]:
    return tuple((path, digest) for path in files.fonts() if (digest := digest_of(files.read(path))))
