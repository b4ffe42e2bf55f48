"""The themes. Each is a folder of `theme.toml`, `print.css` and `site.css`, and is named after it."""

from pathlib import Path

from dicepress.themes.theme import Theme, read_theme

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
