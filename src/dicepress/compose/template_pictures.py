"""Finds the file that a template means by `picture(path)`."""

from urllib.parse import quote

from dicepress.assets.data_urls import is_data_url
from dicepress.compose.expand import Expander
from dicepress.compose.front_matter_view import FrontValue
from dicepress.model.diagnostic import Span, warning
from dicepress.roll.jinja_sandbox import line_in_progress
from dicepress.themes import built_in_file, usual_theme
from dicepress.themes.theme import THEMES_FOLDER


def picture_address(expander: Expander, path: str) -> str:
    """An address that leads to it from any file. A missing one is reported, and is given as typed.

    A path from front matter starts at its file. Any other is looked for in the theme, and then as a link is.
    """
    if is_data_url(path) or path in expander.pictures:
        return path
    if not isinstance(path, FrontValue) and (in_theme := _in_theme(expander, path)):
        return "/" + quote(in_theme)
    file = path.file if isinstance(path, FrontValue) else expander.origin.path
    target = expander.view.link_target(file, path)
    if target.kind == "file":
        return "/" + quote(target.path) + "".join(path.partition("#")[1:])
    expander.problems.append(
        warning(
            "missing-image",
            f'there is no picture "{path}"',
            Span(file, 1) if isinstance(path, FrontValue) else line_in_progress() or Span(file),
            "check its name, and that it is in the project's folder",
        )
    )
    return str(path)


def _in_theme(expander: Expander, name: str) -> str:
    themed = expander.project.theme_source(expander.publication)
    for folder in reversed(themed.theme_folders):
        if expander.view.files.has(f"{folder}/{name}"):
            return f"{folder}/{name}"
    base = themed.own_theme.base if themed.own_theme else themed.theme or usual_theme(themed.kind)
    return path if built_in_file(path := f"{THEMES_FOLDER}/{base}/{name}") else ""
