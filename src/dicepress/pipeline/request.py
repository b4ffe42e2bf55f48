"""What a build is asked for, and what it reports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from dicepress.model.diagnostic import Diagnostic

if TYPE_CHECKING:
    from dicepress.assets.cache import Cache
    from dicepress.model.project import Project
    from dicepress.model.publication import Publication
    from dicepress.read.markdown import ReadDocument

Progress = Callable[[str, int, int], None]
"""Told what is being made, how many of its steps are done, and how many there are."""

CACHE = ".dicepress-cache"
DRAFTS = f"{CACHE}/drafts"
"""The folder, within the output folder, for what the preview shows and `build` would not write."""


def site_folders(name: str) -> tuple[str, str]:
    """The site itself, and the pages from which MkDocs would build it."""
    return name, f"{name}-source"


@dataclass(frozen=True)
class Request:
    path: Path
    out: Path | None = None
    only: tuple[str, ...] = ()
    editions: tuple[str, ...] = ()
    settings: Mapping[str, str] = field(default_factory=dict)
    seed: str | None = None
    keep_going: bool = False

    @property
    def root(self) -> Path:
        return self.path.resolve() if self.path.is_dir() else self.path.resolve().parent

    @property
    def folder(self) -> Path:
        return self.out or (self.path if self.path.is_dir() else self.path.parent) / "build"


@dataclass(frozen=True)
class Made:
    """A file, a site or a folder of pictures. `name` is its name in the output folder."""

    publication: str
    name: str
    pages: int
    """0 for an edition that has none, such as an EPUB."""
    notes: tuple[str, ...] = ()
    is_site: bool = False
    is_folder: bool = False
    """It is a folder of pictures, and `pages` is their number."""
    is_draft: bool = False
    """It is in `DRAFTS`, and whatever the output folder has under its name is older."""


@dataclass(frozen=True)
class Built:
    root: Path
    folder: Path
    outputs: tuple[Made, ...] = ()
    problems: tuple[Diagnostic, ...] = ()
    failed: tuple[str, ...] = ()
    """The publications that could not be made, or whose editions could not all be."""
    stopped: bool = False
    """Errors in the sources stopped the build before it wrote anything."""

    @property
    def ok(self) -> bool:
        return not (self.stopped or self.failed)

    def path_of(self, made: Made) -> Path:
        return (self.folder / DRAFTS if made.is_draft else self.folder) / made.name


class Onlooker(Protocol):
    """Follows a build as it goes, as the preview does. Such a build keeps going, and makes drafts."""

    documents: "dict[str, tuple[str, ReadDocument]]"
    """The latest text of each Markdown file, and what was read from it. It lasts from build to build."""

    def glance(self, project: "Project", cache: "Cache", jobs: int) -> None:
        """Shown the project as soon as it is read, before it is checked."""

    def keep_setting(self, publication: str, setting: object) -> None:
        """Given how a screen edition was set."""

    def review(self, project: "Project", problems: Sequence[Diagnostic]) -> None:
        """Told what the checks found. It may raise `ProblemError`, and then nothing is made."""

    def order(self, publications: list["Publication"]) -> list["Publication"]:
        """The order to make them in. A site offers only the PDFs made before it."""

    def ready(self, built: Built) -> None:
        """Told all that has been made so far, after each publication."""
