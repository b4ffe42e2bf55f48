"""Turns compositions into files, and keeps the account of what was made and what went wrong."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from dicepress.compose.chapters import compose
from dicepress.compose.composition import Composition
from dicepress.model.diagnostic import Diagnostic, ProblemError, has_errors
from dicepress.model.printing import Output
from dicepress.model.project import Project
from dicepress.model.publication import EditionName, Publication
from dicepress.pdf.layouts import Layouts
from dicepress.pdf.typesetter import PartsTypesetter
from dicepress.pipeline.outputs import Outputs
from dicepress.pipeline.request import Made, Progress
from dicepress.press.editions import SETUPS, produce

_SECRET_MARKUP = re.compile(r"""[:.!="']\s*secret\b|\$\{""", re.IGNORECASE)


class Publisher:
    def __init__(
        self,
        project: Project,
        outputs: Outputs,
        layouts: Layouts,
        checked: Iterable[Diagnostic],
        progress: Progress,
    ) -> None:
        self._project, self._outputs, self._layouts, self._progress = project, outputs, layouts, progress
        self._pdfs: list[tuple[Composition, Output]] = []
        self.made: list[Made] = []
        self.failed: dict[str, None] = {}
        self.problems: dict[object, Diagnostic] = {}
        self.note(checked)

    def note(self, problems: Iterable[Diagnostic]) -> None:
        """A problem that several editions or stages find is reported once, at its worst."""
        for problem in problems:
            key = problem.code, problem.span.file, problem.span.line, problem.message
            if key not in self.problems or (
                problem.severity == "error" and self.problems[key].severity != "error"
            ):
                self.problems[key] = problem

    def fail(self, publication: Publication, problems: Iterable[Diagnostic]) -> None:
        self.note(problems)
        self.failed[publication.name] = None

    def editions(self, composition: Composition, editions: Sequence[str]) -> None:
        publication, project = composition.publication, self._project
        for edition in editions:
            label = publication.name if edition == "screen" else f"{publication.name}-{edition}"
            self._progress(label, 0, 0)
            typesetter = PartsTypesetter(project, composition, self._layouts, partial(self._progress, label))
            files, problems = produce(publication, cast(EditionName, edition), typesetter, composition.files)
            if edition not in SETUPS:
                problems = [*problems, *self._missing_pictures(composition, problems)]
            if has_errors(problems):
                self.fail(publication, problems)
                continue
            self.note(problems)
            for file in files:
                self._outputs.write(file.name, file.data)
                self.made.append(Made(publication.name, file.name, file.pages, file.notes))
                if edition in SETUPS:
                    self._pdfs.append((composition, file))

    def site(self, composition: Composition) -> None:
        from dicepress.audience.rolls import programs_for
        from dicepress.site.build import build_site

        publication = composition.publication
        self._progress(publication.name, 0, 0)
        sources = {source.publication.name: source for source, _ in self._pdfs}
        offered = {
            name
            for name, source in sources.items()
            if publication.audience == "referee" or self._holds_no_secret(source, composition)
        }
        downloads = [
            (each.publication, file) for each, file in self._pdfs if each.publication.name in offered
        ]
        programs = programs_for(self._project, publication.audience, publication.exclude)
        site = build_site(
            self._project, composition, programs, downloads, self._outputs.scratch(), self._layouts.cache
        )
        if has_errors(site.problems):
            raise ProblemError(*site.problems)
        self.note(site.problems)
        for name, folder in site.folders.items():
            self._outputs.install(name, folder)
        self.made.append(Made(publication.name, publication.name, site.pages, is_site=True))

    def _holds_no_secret(self, composition: Composition, site: Composition) -> bool:
        """It is for players; or it would be the same for them, and its chapters are on their site anyway."""
        publication = composition.publication
        if publication.audience == "players":
            return True
        has_own_text = publication.kind == "cards" or publication.template
        if has_own_text or publication.variables != site.publication.variables:
            return False
        if not {each.path for each in composition.chapters} <= {each.path for each in site.chapters}:
            return False
        # The cover and the title pages are not among the chapters.
        back = publication.cover.back if publication.cover else ""
        typed = self._project.publications[publication.name]
        words = typed.title, typed.subtitle, *typed.authors, typed.publisher, typed.revision, back
        if any(_SECRET_MARKUP.search(text) for text in (*words, typed.credits, typed.licence)):
            return False
        open_ = compose(self._project, replace(publication, audience="players"))
        return (open_.chapters, open_.pictures) == (composition.chapters, composition.pictures)

    def _missing_pictures(self, composition: Composition, found: list[Diagnostic]) -> list[Diagnostic]:
        """On paper that has been paid for, a missing picture is an error."""
        files = {composition.publication.span.file}
        for chapter in composition.chapters:
            files |= {node.attrs.get("data-file", chapter.path) for node in chapter.tree.walk()}
        checked = [problem for problem in self.problems.values() if problem.span.file in files]
        return [
            replace(problem, severity="error")
            for problem in (*checked, *found)
            if problem.code == "missing-image"
        ]
