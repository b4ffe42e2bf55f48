"""The style sheets and fonts of a publication."""

import re
from collections.abc import Mapping

from dicepress.assets.project_files import ProjectFiles, digest_of
from dicepress.book.book import Book
from dicepress.model.printing import BLEED, Setup
from dicepress.model.publication import Publication, Style
from dicepress.pdf.plan.page_frame import Frame
from dicepress.themes import theme_for
from dicepress.themes.theme import shared_css, sheet_under_every_theme


def theme_css(publication: Publication, frame: Frame, setup: Setup, colours: str) -> tuple[str, ...]:
    """The page, the shared sheets, the theme's own, and then what the author's `style` changes."""
    theme = theme_for(publication)
    page = (
        f"@page{{size:{frame.width:.3f}pt {frame.height:.3f}pt;"
        f"margin:{frame.top:.2f}pt {frame.side:.2f}pt {frame.bottom:.2f}pt}}"
    )
    return (
        page,
        sheet_under_every_theme(),
        _variables({**theme.colours, **_font_variables(theme.fonts)}) + theme.print_css,
        _variables(_length_variables(publication, frame)) + _settings_css(publication, setup) + colours,
    )


def _settings_css(publication: Publication, setup: Setup) -> str:
    """What the edition and the author's `style` change in any theme."""
    bare = "background:none" if publication.kind == "cards" else "background-image:none"
    edition = shared_css("save-ink") if setup.save_ink else f"@page bare{{{bare}}}"
    return edition + _variables(_style_variables(publication.style))


def own_theme_css(book: Book, setup: Setup, colours: str) -> tuple[tuple[tuple[str, str], ...], int]:
    """The sheets of the author's own theme, and how many of them rank with the shared sheets.

    One that extends no theme does, as a built-in one would. Any other beats the theme that it extends.
    """
    publication = book.publication
    paths = [f"{folder}/print.css" for folder in publication.theme_folders]
    sheets = [(path, text) for path in paths if (text := book.files.style_sheet(path))]
    if not sheets or not publication.own_theme:
        return (), 0
    settings = ("", _settings_css(publication, setup) + colours)
    if publication.own_theme.base or sheets[0][0] != paths[0]:
        return (*sheets, settings), 0
    return (sheets[0], settings, *sheets[1:], *([settings] if sheets[1:] else [])), 2


def real_margins(frame: Frame, *, are_given: bool) -> str:
    """Rules for a part that will not be moved from the spine. `are_given` if the author sets all its margins.

    The side column is the page's padding, so that it lies within whatever margin the page has.
    """
    rules = []
    for outer, inner in (("left", "right"), ("right", "left")):
        lengths = {f"padding-{outer}": frame.aside} if frame.aside else {}
        if not are_given and (frame.aside or frame.inner != frame.outer):
            lengths |= {f"margin-{outer}": frame.outer, f"margin-{inner}": frame.inner}
        if lengths:
            declarations = ";".join(f"{name}:{length:.2f}pt" for name, length in lengths.items())
            rules.append(f"@page:{outer}{{{declarations}}}")
    return "".join(rules) + ("@page bare{padding:0}" if frame.aside else "")


def _variables(values: Mapping[str, str]) -> str:
    return ":root{" + ";".join(f"--{name}:{value}" for name, value in values.items()) + "}"


def _font_variables(families: Mapping[str, str]) -> dict[str, str]:
    return {f"{role}-font": css_string(family) for role, family in families.items()}


def _length_variables(publication: Publication, frame: Frame) -> dict[str, str]:
    card_width, card_height = publication.card_size
    lengths = {
        "page-width": frame.width,
        "page-height": frame.height,
        "text-height": frame.height - frame.top - frame.bottom,
        "picture-height": frame.height - frame.top - frame.bottom - 3 * frame.font_size,
        "margin": (frame.inner + frame.outer) / 2,
        "gap": frame.gap,
        "side-column": frame.side_column,
        "bleed": BLEED,
        "card-width": card_width,
        "card-height": card_height,
    }
    return {name: f"{length:.2f}pt" for name, length in lengths.items()}


def _style_variables(style: Style) -> dict[str, str]:
    typed = {"accent": style.accent, "ink": style.ink, "tint": style.tint, "leading": style.line_height}
    values = {name: re.sub("[;{}]", "", value) for name, value in typed.items() if value}
    values |= _font_variables(style.fonts)
    if style.justify is not None:
        values |= {"align": "justify", "hyphens": "auto"} if style.justify else {"align": "start"}
    return values


def css_string(text: str) -> str:
    return '"' + re.sub(r'["\\\n]', lambda match: f"\\{ord(match[0]):x} ", text) + '"'


def author_css(book: Book) -> tuple[tuple[str, str], ...]:
    paths = dict.fromkeys(["templates/style.css", *book.publication.css_paths])
    sheets = [(path, text) for path in paths if (text := book.files.style_sheet(path))]
    return (*sheets, *(("templates/", text) for text in book.css))


def author_fonts(files: ProjectFiles) -> tuple[tuple[str, str], ...]:
    return tuple((path, digest) for path in files.fonts() if (digest := digest_of(files.read(path))))
