"""The built-in themes and templates, as an author may list them and copy them into a project."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dicepress.themes import theme_folder, theme_names
from dicepress.themes.theme import NO_BASE, SOURCES, THEMES_FOLDER

_FIRST_COMMENT = re.compile(r"\s*(?:\{#|/\*)\s*(.*?\.)(?:\s|#\}|\*/)", re.DOTALL)
_WHOLE_THEME = f"""\
# This is a whole theme. To keep only your changes here, name the theme that they are changes to.
extends = "{NO_BASE}"

"""


@dataclass(frozen=True)
class Entry:
    name: str
    kind: Literal["theme", "template"]
    source: Path
    """A theme's folder, or a template's file."""

    @property
    def description(self) -> str:
        """The first sentence of the comment that opens the template, or the theme's `print.css`."""
        file = self.source / "print.css" if self.kind == "theme" else self.source
        found = _FIRST_COMMENT.match(file.read_text("utf-8", "replace"))
        return " ".join(found[1].split()) if found else ""

    @property
    def path(self) -> str:
        """Where a copy goes in a project."""
        return f"{THEMES_FOLDER}/{self.name}" if self.kind == "theme" else f"templates/{self.source.name}"

    def files(self) -> dict[str, bytes]:
        """The copy's files, by their paths in a project."""
        if self.kind == "template":
            return {self.path: self.source.read_bytes()}
        found = [self.source / name for name in SOURCES] + sorted(self.source.rglob("*"))
        files = {
            f"{self.path}/{file.relative_to(self.source).as_posix()}": file.read_bytes()
            for file in found
            if file.is_file()
        }
        files[f"{self.path}/theme.toml"] = _WHOLE_THEME.encode() + files[f"{self.path}/theme.toml"]
        return files


def entries(template_files: list[Path]) -> list[Entry]:
    """The themes, and then the templates, each from the first of these files that has its name."""
    templates = {file.stem: file for file in reversed(template_files)}
    return [
        *(Entry(name, "theme", theme_folder(name)) for name in theme_names()),
        *(Entry(name, "template", templates[name]) for name in sorted(templates)),
    ]
