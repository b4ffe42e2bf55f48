"""What a theme's folder holds."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

SHARED = Path(__file__).parent / "shared"
"""The style sheets, templates and measurements that all themes start from."""
THEMES_FOLDER = "templates/themes"
"""Where a project sees each theme's pictures, as `templates/themes/NAME/paper.jpg`."""
SOURCES = ("theme.toml", "print.css", "site.css")
NO_BASE = "none"
"""What a theme `extends` if it starts from only what all themes share."""
FONT_ROLES = ("body", "heading", "table")
PAPER_SIZES = ("small", "medium", "large")
_RELATIVE_ADDRESS = re.compile(r"""url\(\s*(["']?)(?![\w+.-]+:|[/#])([^"')]+)\1\s*\)""")


@dataclass(frozen=True)
class Measurements:
    """Of a book on one size of paper. Lengths are in millimetres, and sizes of type in points."""

    edge: float
    """From the trim to the running head or the page number."""
    inner: float
    outer: float
    gap: float
    font_size: float
    one_column_font_size: float
    columns: int = 0
    """0 leaves it to the paper's width."""
    top: float = 0
    """From the trim to the text. 0 leaves room for a running head at `edge`."""
    bottom: float = 0


@dataclass(frozen=True)
class Theme:
    colours: Mapping[str, str]
    """The `accent`, and the `tint` behind boxes and bands on paper."""
    fonts: Mapping[str, str]
    """The families of `body`, `heading` and `table`."""
    type_scale: float
    chapters: Literal["page", "right", "left", "spread", "run-on"]
    """How a book's chapters start, unless its settings say."""
    drop_caps: bool
    tabs: bool
    measurements: Mapping[str, Measurements]
    """For `small`, `medium` and `large` paper."""
    print_css: str
    """The addresses in it are from the project's root."""
    site_css: str
    """The same."""
    template_folders: tuple[Path, ...]
    """Where to look for a template that the project does not have, in order."""


@cache
def read_theme(folder: Path) -> Theme:
    return make_theme(
        [values_in(folder)],
        _style_sheet(folder, "print.css"),
        _style_sheet(folder, "site.css"),
        (folder / "templates",),
    )


def make_theme(
    layers: Iterable[Mapping[str, Any]], print_css: str, site_css: str, template_folders: tuple[Path, ...]
) -> Theme:
    """Each of `layers` is what a `theme.toml` says, and overrides those before it key by key."""
    values = dict(shared_values())
    for layer in layers:
        for key, value in layer.items():
            values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
    return Theme(
        measurements={size: Measurements(**values.pop(size)) for size in PAPER_SIZES},
        print_css=print_css,
        site_css=site_css,
        template_folders=(*template_folders, SHARED / "templates"),
        **values,
    )


@cache
def values_in(folder: Path) -> Mapping[str, Any]:
    return tomllib.loads((folder / "theme.toml").read_text("utf-8"))


def shared_values() -> Mapping[str, Any]:
    return values_in(SHARED)


def _style_sheet(folder: Path, name: str) -> str:
    text = (folder / name).read_text("utf-8")
    return _RELATIVE_ADDRESS.sub(rf'url("/{THEMES_FOLDER}/{folder.name}/\2")', text)


@cache
def shared_css(name: str) -> str:
    return (SHARED / "css" / f"{name}.css").read_text("utf-8")


@cache
def sheet_under_every_theme() -> str:
    names = "elements", "text", "tables", "boxes", "statblocks", "book", "ground", "art", "maps", "sheets"
    return "\n".join(map(shared_css, names))
