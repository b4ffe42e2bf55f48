"""Hands books to their writers, puts the files in place, and lists what was made and what went wrong."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from dicepress.assets.cache import Cache
from dicepress.book.book import Book
from dicepress.book.writer import Resources, writer_of
from dicepress.disk import consulted, suffix
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, UsageError, error, has_errors
from dicepress.model.editions import EDITIONS, file_name, folder_name
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.pipeline.outputs import Outputs
from dicepress.pipeline.request import Made, Onlooker, Progress
from dicepress.pipeline.site_downloads import Written, offered
from dicepress.pipeline.stamp import MARKER
from dicepress.progress import reported_to, tell


def _is_in_css(problem: Diagnostic) -> bool:
    return problem.code in ("bad-style", "missing-image") and suffix(problem.span.file) in (".css", ".html")


def _subject(problem: Diagnostic) -> str:
    """Its message, less the cause that only the checks give for a picture that cannot be read."""
    return (
        problem.message.partition(" cannot be read")[0]
        if problem.code == "missing-image"
        else problem.message
    )


def _place(problem: Diagnostic) -> set[Span]:
    """Its own span, and that of its whole line."""
    return {problem.span, replace(problem.span, column=None)}


def _in_use(place: Path, failure: PermissionError) -> Diagnostic:
    return error(
        "file-in-use",
        f'"{place.name}" cannot be replaced, so it is out of date',
        Span(""),
        "close it in your PDF viewer, or whichever program has it open, and then build or save again",
        "if no program has it open, check that it is not read-only",
        detail=f"The system refused to change {place}: {failure.strerror or failure}.",
    )


class Publisher:
    def __init__(
        self,
        project: Project,
        outputs: Outputs,
        cache: Cache,
        jobs: int,
        checked: Iterable[Diagnostic],
        progress: Progress,
        onlooker: Onlooker | None,
    ) -> None:
        self._onlooker = onlooker
        self._project, self._outputs, self._progress = project, outputs, progress
        self._cache, self._jobs = cache, jobs
        self._for_readers: list[Written] = []
        """The editions made so far that a site might offer."""
        self.made: list[Made] = []
        self.failed: dict[str, None] = {}
        self.problems: dict[object, Diagnostic] = {}
        self._checked_css: set[Span] = set()
        """Where the checks found a problem in CSS, which layout would report again in other words."""
        self.report(checked)
        self._checked_css = {each.span for each in self.problems.values() if _is_in_css(each)}

    def report(self, problems: Iterable[Diagnostic]) -> None:
        """A problem that several editions or stages find is reported once, at its worst."""
        for problem in problems:
            key = problem.code, problem.span.file, problem.span.line, _subject(problem)
            if _is_in_css(problem) and problem.severity != "error" and _place(problem) & self._checked_css:
                continue
            if key not in self.problems or (
                problem.severity == "error" and self.problems[key].severity != "error"
            ):
                self.problems[key] = problem

    def fail(self, publication: Publication, problems: Iterable[Diagnostic]) -> None:
        self.report(problems)
        self.failed[publication.name] = None

    def begin(self, book: Book, edition: str) -> None:
        """Starts any work on the edition that other processes can do. `edition` will report its problems."""
        if begin := getattr(writer_of(edition), "begin", None):
            with suppress(ProblemError):
                begin(book, edition, Resources(self._cache, self._jobs, lambda *_: None))

    def _keep_setting(self, name: str, setting: object) -> None:
        if self._onlooker:
            self._onlooker.keep_setting(name, setting)

    def edition(self, book: Book, edition: str, *, as_draft: bool) -> None:
        name, writer = book.publication.name, writer_of(edition)
        label = name if edition == "screen" else f"{name}-{edition}"
        if EDITIONS[edition].suffix == ".md":
            self._keep_apart_from_sources(file_name(name, edition))
        self._progress(label, 0, 0)
        with consulted() as sources, self._steps_of(label):
            files, problems = writer.write(
                book,
                edition,
                Resources(
                    self._cache, self._jobs, partial(tell, "laying out"), partial(self._keep_setting, name)
                ),
            )
        if EDITIONS[edition].for_printer:
            problems = [*problems, *self._missing_pictures(book, problems)]
        if has_errors(problems):
            self.fail(book.publication, problems)
            return
        self.report(problems)
        if EDITIONS[edition].is_folder:
            made = Made(name, folder_name(name, edition), len(files), is_folder=True, is_draft=as_draft)
            self._put(made, partial(Outputs.write_folder, name=made.name, files=files))
            return
        for file in files:
            made = Made(name, file.name, file.pages, file.notes, is_draft=as_draft)
            self._put(made, partial(Outputs.write, name=file.name, data=file.data))
        if not EDITIONS[edition].for_printer:
            self._for_readers.append(Written(book, writer, files, frozenset(sources)))

    def site(self, book: Book, *, as_draft: bool) -> None:
        from dicepress.read.site_settings import read_site_settings
        from dicepress.site.build import build_site
        from dicepress.site.material import material_folder

        name = book.publication.name
        self._progress(name, 0, 0)
        downloads = [
            (each.book.publication, file)
            for each in offered(self._project, book, self._for_readers)
            for file in each.files
        ]
        settings = read_site_settings(self._project.root, material_folder())
        settings = replace(settings, problems=[]) if self._project.is_mkdocs_site else settings
        with self._steps_of(name):
            site = build_site(book, settings, downloads, self._outputs.scratch(), self._cache)
        if has_errors(site.problems):
            raise ProblemError(*site.problems)
        self.report(site.problems)
        made = Made(name, name, site.pages, is_site=True, is_draft=as_draft)
        self._put(made, partial(Outputs.install_all, folders=site.folders))

    def _steps_of(self, label: str) -> AbstractContextManager[None]:
        return reported_to(lambda step, done, total: self._progress(f"{label}: {step}", done, total))

    def _put(self, made: Made, write: Callable[[Outputs], None]) -> None:
        """Windows cannot replace an open file. That fails this output alone; the preview gets a draft."""
        outputs = self._outputs.drafts() if made.is_draft else self._outputs
        try:
            write(outputs)
        except PermissionError as failure:
            self.report([_in_use(outputs.folder / made.name, failure)])
            if self._onlooker and not made.is_draft:
                self._put(replace(made, is_draft=True), write)
            else:
                self.failed[made.publication] = None
        else:
            self.made.append(made)

    def _keep_apart_from_sources(self, name: str) -> None:
        """A Markdown file within the project could replace a chapter, or be read as one by the next build."""
        folder, project = self._outputs.folder.resolve(), self._project
        if not folder.is_relative_to(root := project.root.resolve()):
            return
        files = {
            each.span.file
            for kind in (project.tables, project.records, project.generators)
            for each in kind.values()
        }
        if any((root / path).is_relative_to(folder) for path in (*project.documents, *files)):
            message = f'"{self._outputs.folder}" holds sources, so "{name}" cannot go there'
            raise UsageError(f"{message}; choose another --out")
        self._outputs.write(MARKER, b"")

    def _missing_pictures(self, book: Book, found: list[Diagnostic]) -> list[Diagnostic]:
        """The book's missing pictures as errors, since a printer's edition costs money to get wrong."""
        files = {book.publication.span.file}
        for chapter in book.chapters:
            files |= {node.attrs.get("data-file", chapter.path) for node in chapter.tree.walk()}
        checked = [problem for problem in self.problems.values() if problem.span.file in files]
        return [
            replace(problem, severity="error")
            for problem in (*checked, *found)
            if problem.code == "missing-image"
        ]
