"""The themes. Each is a folder of `theme.toml`, `print.css` and `site.css`, and is named after it."""

from functools import cache
from pathlib import Path

from dicepress.themes.theme import THEMES_FOLDER, Theme, read_theme

_HERE = Path(__file__).parent

THEMES = [
    _HERE / "classic",
    _HERE / "zine",
    _HERE / "plain",
    _HERE / "panel",
]


def theme_names() -> tuple[str, ...]:
    return tuple(folder.name for folder in THEMES)


def theme_for(name: str | None, kind: str) -> Theme:
    """The theme of this name, or with no name the usual one for this kind of publication."""
    name = name or ("zine" if kind == "zine" else "classic")
    return read_theme(THEMES[theme_names().index(name)])


def built_in_file(path: str) -> Path | None:
    """The file of a built-in theme that a project sees at this path."""
    return _files().get(path)


@cache
def _files() -> dict[str, Path]:
    found = (file for folder in THEMES for file in folder.rglob("*") if file.is_file())
    return {f"{THEMES_FOLDER}/{file.relative_to(_HERE).as_posix()}": file for file in found}
