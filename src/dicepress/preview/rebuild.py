"""One build for the preview. The publication on screen is built first, and a newer save cancels the rest."""

import os
import traceback
from dataclasses import replace

from dicepress.model.diagnostic import (
    Diagnostic,
    MachineError,
    ProblemError,
    Span,
    UsageError,
    error,
    has_errors,
)
from dicepress.model.publication import Publication
from dicepress.pipeline.build import build
from dicepress.pipeline.request import Built, Made, Request
from dicepress.preview.pages import Pages
from dicepress.preview.saves import Saves
from dicepress.preview.state import PreviewState, Shown
from dicepress.read.settings import read_settings
from dicepress.read.sources import settings_file

_FEW_PARTS = 4
_FETCH_SECONDS = 0.3
"""Seconds left to the browser to fetch the new pages, before the other publications take the processor."""


class _SupersededError(Exception):
    """There has been another save."""


class Rebuild:
    def __init__(self, state: PreviewState, saves: Saves, save: int, files: set[str]) -> None:
        self._state, self._saves, self._save, self._files = state, saves, save, files
        self._taken: set[Made] = set()
        self._has_shown = False

    def run(self, request: Request, jobs: int | None) -> Built | None:
        """None if a newer save cut it short. Only the first build raises, for misuse or a machine's fault."""
        self._progress("…", 0, 0)
        try:
            if self._state.books or self._state.sites:
                _refuse_faulty_settings(request)
            built = build(replace(request, editions=("screen",), keep_going=True), jobs, self._progress, self)
            self._show_new_outputs(built)
        except _SupersededError:
            return None
        except ProblemError as failure:
            built = Built(request.root, request.folder, problems=failure.problems, stopped=True)
        except Exception as failure:
            expected = isinstance(failure, (UsageError, MachineError, OSError))
            if expected and not self._save:
                raise
            if os.environ.get("DICEPRESS_DEBUG"):
                traceback.print_exc()
            message = str(failure) if expected else f"Dicepress failed ({type(failure).__name__}: {failure})"
            problem = error("preview-failed", message, Span(""), "the next save will try again")
            built = Built(request.root, request.folder, problems=(problem,), stopped=True)
        with self._state.changing():
            self._state.busy = ""
            self._state.failed = (*self._state.books, *self._state.sites) if built.stopped else built.failed
            self._state.list_problems(built.problems)
        return built

    def order(self, publications: list[Publication]) -> list[Publication]:
        """One publication, then the site with the PDFs that it may offer, then the rest."""
        state = self._state
        with state.changing():
            state.order = [each.name for each in publications]
            for name in set(state.books) - {each.name for each in publications if each.kind != "site"}:
                state.books.pop(name).pages.close()
            state.sites = {name: version for name, version in state.sites.items() if name in state.order}
        books = [each for each in publications if each.kind != "site"]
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
        if not total:
            with self._state.changing():
                self._state.busy = name
        # Cancelling a layout restarts the workers, so one that is nearly done is left to finish.
        if self._has_shown and not 0 < total < done + _FEW_PARTS and self._saves.wait(0):
            raise _SupersededError

    def _show_new_outputs(self, built: Built) -> None:
        state = self._state
        for made in (made for made in built.outputs if made not in self._taken):
            self._taken.add(made)
            if made.is_site:
                with state.changing():
                    state.sites[made.name] = state.sites.get(made.name, 0) + 1
            elif made.name == f"{made.publication}.pdf":
                self._show(made.publication, (built.folder / made.name).read_bytes())
        if not self._has_shown:
            with state.changing():
                state.list_problems(built.problems)

    def _show(self, name: str, pdf: bytes) -> None:
        state = self._state
        old = state.books.get(name)
        if old and old.pages.pdf == pdf:
            return
        pages = Pages(pdf)
        changed = pages.changed_since(old.pages) if old else None
        if changed and not self._has_shown:
            pages.picture(changed, state.width)
        with state.changing():
            state.books[name] = Shown(pages, self._save, changed)
        if old:
            old.pages.close()


def _refuse_faulty_settings(request: Request) -> None:
    """Raises if the settings have errors, so that faulty pages do not replace the last good ones."""
    problems: list[Diagnostic] = []
    if request.path.is_dir():
        read_settings(request.root, settings_file(request.root), request.settings, problems, lone=False)
    if has_errors(problems):
        raise ProblemError(*problems)
