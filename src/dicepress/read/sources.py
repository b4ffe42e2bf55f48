"""Finds the files in a project's folders."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from dicepress.disk import suffix
from dicepress.model.diagnostic import Diagnostic, Span, error, warning
from dicepress.model.limits import NESTING
from dicepress.read.files import inside, outside_project

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
PAGES = (*MARKDOWN, ".mdx", ".qmd")
"""A project in format 1 reads the last two only where it names the file."""
YAML = (".yml", ".yaml")
SHEETS = (".csv", ".tsv", ".xlsx")
OTHER_SHEETS = (".xls", ".ods", ".numbers")
_SETTINGS = ("dicepress.yml", "dicepress.yaml")
_PASSED_OVER = (".", "~$", "__MACOSX", "__pycache__", "node_modules")
_MARKS_OF_OUTPUT = {".dicepress", "pyvenv.cfg"}
_NUMBER = re.compile(r"(\d{1,30})")


def natural(name: str) -> tuple[tuple[str | int, ...], str]:
    """A sort key that puts `2` before `10`, and ignores case and accents."""
    plain = name.casefold()
    if not plain.isascii():
        plain = "".join(c for c in unicodedata.normalize("NFKD", plain) if not unicodedata.combining(c))
    return tuple(int(part) if n % 2 else part for n, part in enumerate(_NUMBER.split(plain))), name


def same_name(name: str) -> str:
    """A file name in a form that is equal for any two names that macOS takes for one."""
    return unicodedata.normalize("NFC", name).casefold()


def names_in(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder), key=natural)
    except (OSError, ValueError):
        return []


def is_settings(name: str) -> bool:
    return name.lower() in _SETTINGS


def settings_file(folder: Path) -> str:
    """The name of the folder's `dicepress.yml`, or ""."""
    return max(filter(is_settings, names_in(folder)), default="")


def locate(root: Path, typed: str) -> str | None:
    """A path as the disk spells it, whatever case or slashes were typed. None if it is not there."""
    found = PurePosixPath()
    for step in PurePosixPath(os.path.normpath(typed.replace("\\", "/")).replace(os.sep, "/")).parts:
        names = names_in(root / found)
        near = [name for name in names if same_name(name) == same_name(step)]
        if not near:
            return None
        found /= step if step in near else near[0]
    return found.as_posix()


class Finder:
    """Walks folders, but not hidden ones, earlier output, or links that leave the project."""

    def __init__(self, root: Path, ignore: Iterable[Path], problems: list[Diagnostic]) -> None:
        self.root, self.problems = root, problems
        self.ignored = {Path(os.path.realpath(folder)) for folder in ignore}
        self.found: dict[str, list[str]] = {}

    def under(self, folder: str, suffixes: tuple[str, ...]) -> list[str]:
        """The paths, from the root, of such files at any depth."""
        return [path for path in self.all_under(folder) if suffix(path) in suffixes]

    def all_under(self, folder: str) -> list[str]:
        if folder not in self.found:
            real = inside(self.root, folder)
            if real is None:
                self.problems.append(outside_project(folder, Span(folder)))
            self.found[folder] = self._walk(PurePosixPath(folder), real, (real,)) if real else []
        return self.found[folder]

    def _walk(self, folder: PurePosixPath, start: Path, trail: tuple[Path, ...]) -> list[str]:
        try:
            entries = sorted(os.scandir(self.root / folder), key=lambda entry: natural(entry.name))
        except OSError as failure:
            message = f"the folder cannot be read: {failure.strerror}"
            hint = "check that you are allowed to open it"
            self.problems.append(error("unreadable-file", message, Span(folder.as_posix()), hint))
            return []
        if len(trail) > 1 and any(entry.name in _MARKS_OF_OUTPUT for entry in entries):
            return []
        paths: list[str] = []
        for entry in entries:
            path = folder / entry.name
            if entry.name.startswith(_PASSED_OVER):
                continue
            if not os.path.isdir(entry):
                paths.append(path.as_posix())
            elif real := self._enters(path, entry.is_symlink(), start, trail):
                paths += self._walk(path, start, (*trail, real))
        return paths

    def _enters(self, path: PurePosixPath, link: bool, start: Path, trail: tuple[Path, ...]) -> Path | None:
        """Whether to walk a folder.

        A link to one that the walk reaches anyway is skipped, so no file is read twice.
        """
        real = inside(self.root, path.as_posix())
        span = Span(path.as_posix())
        if real is None:
            message = f'"{path}" is a link to a folder outside the project, so it is passed over'
            self.problems.append(
                warning("outside-project", message, span, "copy it into the project's folder")
            )
        elif len(trail) > NESTING:
            message = f"these folders are nested more than {NESTING} deep, which is the limit"
            self.problems.append(error("too-deep", message, span, "move the files nearer the top"))
        elif real not in self.ignored and not (
            link and (real.is_relative_to(start) or any(step.is_relative_to(real) for step in trail))
        ):
            return real
        return None


def is_filed(root: Path, path: str) -> bool:
    """Whether the file is in a folder called tables, which may be the root itself."""
    return "tables" in map(str.lower, (root.name, *path.split("/")[:-1]))
