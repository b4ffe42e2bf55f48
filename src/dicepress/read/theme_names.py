"""The themes that a project can name: the built-in ones, and its folders in `templates/themes/`."""

import re
from pathlib import Path

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, did_you_mean
from dicepress.read.files import inside
from dicepress.read.sources import names_in
from dicepress.read.values import key_name, wrong_value
from dicepress.themes import theme_names
from dicepress.themes.theme import THEMES_FOLDER


def own_theme_names(root: Path) -> list[str]:
    folder = inside(root, THEMES_FOLDER)
    names = (name for name in (names_in(folder) if folder else ()) if not name.startswith((".", "__")))
    return [name for name in names if (real := inside(root, f"{THEMES_FOLDER}/{name}")) and real.is_dir()]


def spelt_as(typed: str, names: list[str] | tuple[str, ...]) -> str:
    """The one of `names` that was meant, whatever its case. Empty if there is none."""
    return (
        typed if typed in names else next((name for name in names if key_name(name) == key_name(typed)), "")
    )


def known_theme_names(root: Path) -> list[str]:
    built_in = theme_names()
    return [*built_in, *(name for name in own_theme_names(root) if not spelt_as(name, built_in))]


def unknown_theme(value: Scalar, key: str, known: list[str]) -> Diagnostic:
    folder = value.text if re.fullmatch(r"[\w -]{1,40}", value.text) else "NAME"
    own = f"choose one of those, or make a theme of your own in {THEMES_FOLDER}/{folder}/"
    wanted = f"{', '.join(known[:-1])} or {known[-1]}"
    return wrong_value(value, key, wanted, did_you_mean(value.text, known) or own)
