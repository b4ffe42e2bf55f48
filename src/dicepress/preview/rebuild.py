"""One build for the preview: the publication on screen, the others, and then every other edition.

A newer save cancels all but the first.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from dicepress.assets.cache import Cache
from dicepress.model.damage import is_damage
from dicepress.model.diagnostic import Diagnostic, ProblemError, has_errors
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.early_page import Setting, early_page
from dicepress.pipeline.build import already_built, build
from dicepress.pipeline.request import Built, Made, Progress, Request
from dicepress.pipeline.stamp import MARKER
from dicepress.preview.blocks import Blocks
from dicepress.preview.full_build import EXPECTED, build_in_full, stopped_by
from dicepress.preview.moved_lines import lines_of
from dicepress.preview.output_changes import OutputChanges
from dicepress.preview.pages import Pages
from dicepress.preview.saves import Saves
from dicepress.preview.state import Early, PreviewState, Shown
from dicepress.progress import counted_status
from dicepress.read.sources import settings_file

_FEW_PARTS = 4
"""A layout with fewer left to do is not cancelled, since that would restart the workers."""
_FETCH_SECONDS = 0.3
"""Seconds left to the browser to fetch the new pages, before the other publications take the processor."""
_PAUSE_SECONDS = 0.5
"""Seconds without a save, after which the other editions are begun."""
_LOOK_SECONDS = 0.5
"""Seconds between looks at the output folder, while nothing is being built."""
_BEFORE_STEPS_SECONDS, _BETWEEN_STEPS_SECONDS = 2.0, 0.5
_OTHER_EDITIONS = "the other editions"
_UP_TO_DATE = "Up to date"


class _SupersededError(Exception):
    """There has been another save."""


@dataclass(frozen=True)
class News:
    """What the terminal is told when the pages are ready, when the other editions are, and if they change."""

    status: str
    problems: tuple[Diagnostic, ...]
    is_last: bool = True


class Rebuild:
    def __init__(
        self, state: PreviewState, saves: Saves, save: int, files: set[str], on_progress: Progress
    ) -> None:
        self._on_progress, self._quiet_until = on_progress, 0.0
        self._state, self._saves, self._save, self._files = state, saves, save, files
        self._taken: set[Made] = set()
        self._has_shown = False
        self.documents = state.documents
        self._early: Early | None = None
        self._settings: dict[str, object] = {}
        self._only: tuple[str, ...] = ()
        self._has_errors = self._is_damaged = False
        """What the checks found: any error, and one that left some of a file unread."""
        self._has_other_editions = True
        self._problems: tuple[Diagnostic, ...] = ()
        self._output_changes: OutputChanges | None = None
        """Set once the output folder is up to date."""

    def run(self, request: Request, jobs: int | None) -> Iterator[News]:
        """Only the first build raises, for misuse or a machine's fault."""
        self._only = request.only
        self._announce("…")
        with suppress(_SupersededError):
            shown = self._make_pages(request, jobs)
            drafts = [made.publication for made in shown.outputs if made.is_draft]
            if shown.stopped or self._has_errors or not (drafts or self._has_other_editions):
                yield self._finish(shown, shown, drafts)
            else:
                yield from self._make_other_editions(request, jobs, shown)

    def wait_for_change(self) -> Iterator[News]:
        """Returns at a save, or when an output is deleted.

        One that is replaced is only reported, since the author may be about to print it.
        """
        state = self._state
        while not self._saves.wait(_LOOK_SECONDS):
            if not self._output_changes:
                continue
            deleted, replaced = self._output_changes.look()
            if deleted and not replaced:
                return
            names = ", ".join((*replaced, *deleted))
            verdict = f"Changed in the build folder: {names}" if names else _UP_TO_DATE
            if verdict != state.verdict:
                with state.changing():
                    state.verdict = verdict
                yield News(verdict, self._problems)

    def _make_pages(self, request: Request, jobs: int | None) -> Built:
        try:
            built = None if self._save else already_built(request)
            if built and _has_every_screen_edition(built):
                self._has_other_editions = False
            else:
                built = build(replace(request, editions=("screen",)), jobs, self._progress, self)
            self._show_new_outputs(built)
        except _SupersededError:
            raise
        except Exception as failure:
            if isinstance(failure, EXPECTED) and not self._save:
                raise
            return stopped_by(failure, request)
        finally:
            self._withdraw_early_page()
        return built

    def _withdraw_early_page(self) -> None:
        """It is still shown if its publication could not be made."""
        if self._state.early:
            with self._state.changing():
                self._state.early.clear()
        if self._early:
            self._early.page.close()

    def _make_other_editions(self, request: Request, jobs: int | None, shown: Built) -> Iterator[News]:
        with self._state.changing():
            self._state.busy, self._state.failed = _OTHER_EDITIONS, shown.failed
            self._state.list_problems(shown.problems)
        yield News(f"Building {_OTHER_EDITIONS}", shown.problems, is_last=False)
        if self._saves.wait(_PAUSE_SECONDS):
            return
        if not (full := build_in_full(request, jobs, self._saves, self._show_progress)):
            return
        if full.stopped:
            problems = tuple(dict.fromkeys((*shown.problems, *full.problems)))
            stale = [made.publication for made in shown.outputs]
            yield self._finish(shown, replace(full, problems=problems), stale)
            return
        for made in (made for made in full.outputs if made.is_site and made not in self._taken):
            self._show_site(made.name, full.path_of(made))
        yield self._finish(shown, full, full.failed)

    def _finish(self, shown: Built, last: Built, stale: Sequence[str]) -> News:
        """`shown` made the pages, and `last` is the build that ended last, which may be the same."""
        state, self._problems = self._state, last.problems
        if shown.ok and not (stale or self._has_errors):
            self._output_changes = OutputChanges(last)
        with state.changing():
            state.busy = ""
            state.failed = (*state.books, *state.sites) if shown.stopped else shown.failed
            state.stale = tuple(dict.fromkeys((*state.failed, *stale)))
            state.verdict = self._verdict(shown)
            state.list_problems(last.problems)
        return News(state.verdict, last.problems)

    def _verdict(self, shown: Built) -> str:
        if not (shown.ok or self._state.books or self._state.sites):
            return "Nothing can be shown yet"
        if not shown.ok:
            return "Showing the last good pages"
        if self._has_errors:
            return "Showing a draft: the build folder is out of date"
        if self._state.stale:
            return f"Out of date in the build folder: {', '.join(self._state.stale)}"
        return _UP_TO_DATE

    def glance(self, project: Project, cache: Cache, jobs: int) -> None:
        """Shows the edited page, if the save was of one chapter and the project could all be read."""
        state = self._state
        # An editor's scraps are gone by now.
        saved = [file for file in self._files if (state.root / file).is_file()]
        if len(saved) != 1 or any(map(is_damage, project.problems)) or _has_faulty_settings(project):
            return
        (file,) = saved
        holding = [
            name for name, each in project.publications.items() if file in each.files and name in state.books
        ]
        name = state.viewing if state.viewing in holding else next(iter(holding), "")
        setting = state.books[name].setting if name else None
        if isinstance(setting, Setting) and (
            made := early_page(setting, project, file, CachedLayouts(cache, jobs))
        ):
            early = self._early = Early(Pages(made.pdf), made.number, self._save)
            early.page.picture(1, state.width)
            with state.changing():
                state.early[name] = early

    def keep_setting(self, publication: str, setting: object) -> None:
        self._settings[publication] = setting

    def review(self, project: Project, problems: Sequence[Diagnostic]) -> None:
        """Keeps the last good pages, if there are any, in place of those of a damaged project."""
        self._has_errors = has_errors(problems)
        self._is_damaged = any(map(is_damage, problems)) or _has_faulty_settings(project)
        if self._is_damaged and not self._save:
            self._show_earlier_outputs(self._only or list(project.publications))
        if self._is_damaged and self._state.has_good_pages:
            raise ProblemError(*problems)

    def _show_earlier_outputs(self, names: Sequence[str]) -> None:
        """Those that a build left in the output folder before the preview began."""
        state = self._state
        for name in names:
            if (state.folder / name / MARKER).is_file():
                self._show_site(name, state.folder / name)
            else:
                with suppress(OSError, RuntimeError):  # There is no such file, or pdfium cannot open it.
                    self._show(name, (state.folder / f"{name}.pdf").read_bytes())
        state.has_good_pages = bool(state.books or state.sites)

    def order(self, publications: list[Publication]) -> list[Publication]:
        """One publication, then the site with the PDFs that it may offer, then the rest."""
        state = self._state
        with state.changing():
            state.order = [each.name for each in publications]
            for name in set(state.books) - {each.name for each in publications if each.kind != "site"}:
                state.books.pop(name).pages.close()
            state.sites = {name: version for name, version in state.sites.items() if name in state.order}
        books = [each for each in publications if each.kind != "site"]
        self._has_other_editions = any(set(each.editions) - {"screen"} for each in books)
        edited = [each for each in books if not self._files.isdisjoint(each.files)] or books
        first = next((each for each in edited if each.name == state.viewing), edited[0] if edited else None)
        offers_all = len(books) < 2 or any(
            each.kind == "site" and each.audience == "referee" for each in publications
        )

        def rank(each: Publication) -> int:
            if each.kind == "site":
                return 2
            return 0 if each is first else 1 if offers_all or each.audience == "players" else 3

        return sorted(publications, key=rank)

    def ready(self, built: Built) -> None:
        self._show_new_outputs(built)
        is_first, self._has_shown = not self._has_shown, True
        if self._saves.wait(_FETCH_SECONDS if is_first and self._save else 0):
            raise _SupersededError

    def _progress(self, name: str, done: int, total: int) -> None:
        """Shows progress, and cancels the build after a newer save.

        The first publication is always finished, or an editor that saves each second would never see one.
        """
        self._show_progress(name, done, total)
        if self._has_shown and not 0 < total < done + _FEW_PARTS and self._saves.wait(0):
            raise _SupersededError

    def _show_progress(self, name: str, done: int, total: int) -> None:
        """The steps of an output are shown only once it has taken a while, and then only now and then."""
        self._on_progress(name, done, total)
        if not total:
            self._announce(name)
        elif time.monotonic() > self._quiet_until:
            self._announce(counted_status(name, done, total), _BETWEEN_STEPS_SECONDS)

    def _announce(self, name: str, quiet_seconds: float = _BEFORE_STEPS_SECONDS) -> None:
        self._quiet_until = time.monotonic() + quiet_seconds
        with self._state.changing():
            self._state.busy = name

    def _show_new_outputs(self, built: Built) -> None:
        state = self._state
        for made in (made for made in built.outputs if made not in self._taken):
            self._taken.add(made)
            state.has_good_pages = not self._is_damaged
            if made.is_site:
                self._show_site(made.name, built.path_of(made))
            elif made.name == f"{made.publication}.pdf":
                self._show(made.publication, built.path_of(made).read_bytes())
        if not self._has_shown:
            with state.changing():
                state.list_problems(built.problems)

    def _show_site(self, name: str, folder: Path) -> None:
        with self._state.changing():
            self._state.site_folders[name] = folder
            self._state.sites[name] = self._state.sites.get(name, 0) + 1

    def _show(self, name: str, pdf: bytes) -> None:
        state = self._state
        old, setting = state.books.get(name), self._settings.get(name)
        blocks = Blocks.of(pdf, name, state.folder)
        lines = {file: lines_of(state.root, file) for file in blocks.files()}
        if old and old.pages.pdf == pdf:  # Its lines may have moved.
            with state.changing():
                state.books[name] = replace(old, blocks=blocks, lines=lines, setting=setting)
                state.early.pop(name, None)
            return
        pages = Pages(pdf)
        changed = (blocks.first_change(old.blocks) or pages.changed_since(old.pages)) if old else None
        if changed and not self._has_shown:
            pages.picture(changed, state.width)
        with state.changing():
            state.books[name] = Shown(pages, self._save, changed, blocks, lines, setting)
            state.early.pop(name, None)
        if old:
            old.pages.close()


def _has_faulty_settings(project: Project) -> bool:
    """A chapter that is listed and not yet written spoils no other page."""
    file = settings_file(project.root)
    return has_errors(
        each for each in project.problems if each.span.file == file and each.code != "missing-file"
    )


def _has_every_screen_edition(built: Built) -> bool:
    names = {made.name for made in built.outputs}
    return all(made.is_site or f"{made.publication}.pdf" in names for made in built.outputs)
