"""The themes. Each is a folder of `theme.toml`, `print.css` and `site.css`, and is named after it."""

from functools import cache
from pathlib import Path
from urllib.parse import quote

from dicepress.model.own_theme import OwnTheme
from dicepress.model.publication import Publication
from dicepress.themes.theme import SOURCES, THEMES_FOLDER, Theme, make_theme, read_theme, values_in

_HERE = Path(__file__).parent

THEMES = [
    _HERE / "classic",
    _HERE / "zine",
    _HERE / "plain",
    _HERE / "panel",
    _HERE / "tome",
    _HERE / "grim",
    _HERE / "orbit",
]


def theme_names() -> tuple[str, ...]:
    return tuple(folder.name for folder in THEMES)


def theme_folder(name: str) -> Path:
    return THEMES[theme_names().index(name)]


def usual_theme(kind: str) -> str:
    """That of a publication that names none."""
    return "zine" if kind == "zine" else "classic"


def theme_for(publication: Publication) -> Theme:
    """Of an author's own theme, it has the values. Its style sheets and templates are among their files."""
    if publication.own_theme:
        return _own_theme(publication.own_theme)
    return read_theme(theme_folder(publication.theme or usual_theme(publication.kind)))


def _own_theme(own: OwnTheme) -> Theme:
    if not own.base:
        usual = values_in(theme_folder(usual_theme("book")))
        return make_theme([{key: usual[key] for key in ("colours", "fonts")}, *own.values], "", "", ())
    folder = theme_folder(own.base)
    sheets = [read_theme(folder).print_css, read_theme(folder).site_css]
    for built_in, path in own.pictures.items():
        sheets = [sheet.replace(f'"/{built_in}"', f'"/{quote(path)}"') for sheet in sheets]
    return make_theme([values_in(folder), *own.values], sheets[0], sheets[1], (folder / "templates",))


def colour_names() -> tuple[str, ...]:
    """The keys that a theme may have under `[colours]`. Each becomes a CSS variable."""
    used = (name for folder in THEMES for name in values_in(folder)["colours"])
    return tuple(dict.fromkeys(["accent", "tint", "ink", *used]))


def built_in_files(name: str) -> list[str]:
    """The pictures of a built-in theme, from its folder."""
    folder = theme_folder(name)
    paths = (file.relative_to(folder).as_posix() for file in sorted(folder.rglob("*")) if file.is_file())
    return [path for path in paths if path not in SOURCES and not path.startswith("templates/")]


def built_in_file(path: str) -> Path | None:
    """The picture of a built-in theme that a project sees at this path."""
    return _files().get(path)


@cache
def _files() -> dict[str, Path]:
    return {
        f"{THEMES_FOLDER}/{folder.name}/{path}": folder / path
        for folder in THEMES
        for path in built_in_files(folder.name)
    }
