"""The state of the preview. Builds write it and browsers read it, each from its own thread."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from dicepress.model.diagnostic import Diagnostic
from dicepress.preview.blocks import Blocks
from dicepress.preview.moved_lines import Lines, lines_of
from dicepress.preview.pages import Pages
from dicepress.read.markdown import ReadDocument

_MOST_PROBLEMS = 200
_LONG_POLL_SECONDS = 25
"""How long a browser's request for the state waits, if nothing changes."""


@dataclass(frozen=True)
class Shown:
    """The pages of one publication, which may be a draft or the last good ones."""

    pages: Pages
    save: int
    """The save that last changed them; 0 for the first build."""
    changed: int | None
    blocks: Blocks
    lines: Lines
    """The files that the blocks were typed in, as they were when the pages were made."""
    setting: object = None
    """How the pages were set, unless that was before the preview began."""


@dataclass(frozen=True)
class Early:
    """The page that a save changed, set by itself while the whole publication is being made."""

    page: Pages
    number: int
    save: int


class PreviewState:
    def __init__(self, root: Path, folder: Path) -> None:
        self.root, self.folder = root, folder
        self.books: dict[str, Shown] = {}
        self.early: dict[str, Early] = {}
        self.documents: dict[str, tuple[str, ReadDocument]] = {}
        self.sites: dict[str, int] = {}
        """How many times each has been built."""
        self.order: list[str] = []
        """The names of the publications, as the project lists them."""
        self.busy = "…"
        """What is being built, or "" between builds."""
        self.failed: tuple[str, ...] = ()
        """The publications that are shown as an earlier build made them."""
        self.stale: tuple[str, ...] = ()
        """The publications that have files in the output folder which could not be brought up to date."""
        self.verdict = ""
        """How the last build ended, in the author's words."""
        self.site_folders: dict[str, Path] = {}
        """Where each site is served from: the output folder, or its drafts."""
        self.has_good_pages = False
        """What is shown was made from files that could all be read."""
        self.viewing, self.width = "", 900
        """The publication that a browser last showed, and the pixels across its pages."""
        self._problems: list[dict[str, object]] = []
        self._revision = 0
        self._changed = threading.Condition()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Holds the lock while the state changes, and then wakes the browsers that are waiting."""
        with self._changed:
            yield
            self._revision += 1
            self._changed.notify_all()

    def whole(self, name: str) -> Shown | None:
        """A publication's pages. If an early page has told of new ones, it waits for those."""
        with self._changed:
            self._changed.wait_for(lambda: name not in self.early)
            return self.books.get(name)

    def _listed(self, name: str, shown: Shown) -> dict[str, object]:
        early = self.early.get(name)
        return {
            "name": name,
            "version": (early.page if early else shown.pages).version,
            "pages": shown.pages.count,
            "size": shown.pages.size,
            "changed": early.number if early else shown.changed,
            "save": (early or shown).save,
            "early": bool(early),
        }

    def list_problems(self, problems: Iterable[Diagnostic]) -> None:
        lines = cache(partial(lines_of, self.root))
        worst_first = sorted(problems, key=lambda problem: problem.severity != "error")
        self._problems = [
            {
                "severity": problem.severity,
                "code": problem.code,
                "message": problem.message,
                "file": problem.span.file,
                "line": (line := problem.span.line),
                "source": "".join(lines(problem.span.file)[line - 1 : line])[:300] if line else "",
                "detail": problem.detail,
                "hints": problem.hints,
            }
            for problem in worst_first[:_MOST_PROBLEMS]
        ]

    def as_json(self, after: int | None = None) -> dict[str, object]:
        """Everything, as JSON. Waits while the revision is still `after`."""
        with self._changed:
            self._changed.wait_for(lambda: self._revision != after, _LONG_POLL_SECONDS)
            place = {name: at for at, name in enumerate(self.order)}
            books = [
                self._listed(name, shown)
                for name, shown in sorted(self.books.items(), key=lambda pair: place.get(pair[0], len(place)))
            ]
            return {
                "revision": self._revision,
                "project": self.root.name,
                "root": str(self.root),
                "busy": self.busy,
                "books": books,
                "sites": [{"name": name, "version": version} for name, version in self.sites.items()],
                "failed": self.failed,
                "stale": self.stale,
                "verdict": self.verdict,
                "problems": self._problems,
            }
