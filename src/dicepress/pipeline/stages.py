"""The stages, in order: read, check, then for each publication its book, and the writers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from dicepress.assets.cache import Cache
from dicepress.book.book import Book
from dicepress.check import check_project
from dicepress.check.causes import Causes
from dicepress.disk import consulted
from dicepress.model.diagnostic import Diagnostic, ProblemError, error, has_errors
from dicepress.model.nodes import is_blank
from dicepress.model.project import Project
from dicepress.model.publication import Publication
from dicepress.pipeline.outputs import Outputs
from dicepress.pipeline.publisher import Publisher
from dicepress.pipeline.request import Built, Onlooker, Progress, Request
from dicepress.pipeline.stamp import Stamp
from dicepress.read.markdown import ReadDocument, read_document
from dicepress.read.project import load_project

_UNREADABLE = ("bad-dice", "bad-directive", "unknown-reference")
"""The codes that composing gives a directive or slot that it cannot read. The checks may use other codes."""
_KINDS = ("cards", "sheet", "book", "zine", "site")


def run_stages(
    request: Request, cache: Cache, stamp: Stamp, jobs: int, progress: Progress, onlooker: Onlooker | None
) -> Built:
    with consulted() as checked:
        read = partial(_read_cached, cache, onlooker.documents if onlooker else {})
        project = load_project(request.path, overrides=request.settings, read_document=read)
        project = replace(project, seed=project.seed if request.seed is None else request.seed)
        if onlooker:
            onlooker.glance(project, cache, jobs)
        problems = check_project(project)
    if onlooker:
        onlooker.review(project, problems)
        request = replace(request, keep_going=True)
    if has_errors(problems) and not (request.keep_going and project.publications):
        return Built(project.root, request.folder, problems=tuple(problems), stopped=True)
    publications = _chosen_publications(project, request)
    outputs = Outputs(request.folder)
    for site in (each for each in publications if each.kind == "site"):
        outputs.refuse_to_overwrite(site.name)
    publisher = Publisher(project, outputs, cache, jobs, problems, progress, onlooker)

    checks, causes = set(problems), Causes(project, problems)

    def so_far() -> Built:
        """Later problems that may only follow from an unread file are held back, as the checks' are."""
        made, failed = tuple(publisher.made), tuple(publisher.failed)
        found = (each for each in publisher.problems.values() if each in checks or not causes.of(each))
        return Built(project.root, request.folder, made, tuple(found), failed)

    with outputs.opened(progress), consulted() as published:
        cache.open()
        publications = onlooker.order(publications) if onlooker else publications
        books = {} if onlooker or jobs == 1 else _begun(publisher, project, publications, request, progress)
        for publication in publications:
            try:
                book = books.pop(publication.name, None) or Book(project, publication)
                as_draft = bool(onlooker) and (
                    has_errors((*problems, *book.problems))
                    or _lacks_downloads(publication, publications, request)
                )
                _publish(publisher, book, request, problems, as_draft=as_draft)
            except ProblemError as failure:
                publisher.fail(publication, failure.problems)
            if onlooker:
                onlooker.ready(so_far())
        if not any(made.is_draft for made in publisher.made):
            stamp.keep(so_far(), checked | published)
        cache.prune()
    return so_far()


def _begun(
    publisher: Publisher,
    project: Project,
    publications: list[Publication],
    request: Request,
    progress: Progress,
) -> dict[str, Book]:
    """Composes every book, while workers lay out those before it. A lone edition gains nothing by this.

    Cards and sheets come first, being quick to compose and slow to fit.
    """
    editions = {each.name: request.editions or each.editions for each in publications if each.kind != "site"}
    books: dict[str, Book] = {}
    if len(publications) == 1 and sum(map(len, editions.values())) < 2:
        return books
    for done, publication in enumerate(sorted(publications, key=lambda each: _KINDS.index(each.kind))):
        progress("the text", done, len(publications))
        with suppress(ProblemError):  # It is reported in its turn.
            book = books[publication.name] = Book(project, publication)
            for edition in (
                editions.get(publication.name, ()) if book.chapters and not has_errors(book.problems) else ()
            ):
                publisher.begin(book, edition)
    return books


def _lacks_downloads(publication: Publication, in_order: list[Publication], request: Request) -> bool:
    """Whether it is a site that is made before, or without, an edition that it might offer."""
    later = in_order[in_order.index(publication) :]
    return publication.kind == "site" and any(
        each in later or not set(each.editions) <= set(request.editions or each.editions)
        for each in in_order
        if each.kind != "site"
    )


def _publish(
    publisher: Publisher, book: Book, request: Request, checked: Sequence[Diagnostic], *, as_draft: bool
) -> None:
    """Raises `ProblemError` if nothing can be made of the book."""
    publication = book.publication
    if has_errors(book.problems) and not (request.keep_going and book.chapters):
        raise ProblemError(*book.problems)
    if not book.chapters and not (publication.kind == "site" and book.project.tables):
        raise ProblemError(_nothing_to_print(publication))
    if book.chapters and all(is_blank(each.tree) for each in book.chapters):
        publisher.report([replace(_nothing_to_print(publication), severity="warning")])
    publisher.report(_not_yet_reported(book.problems, checked))
    if publication.kind == "site":
        publisher.site(book, as_draft=as_draft)
    else:
        for edition in request.editions or publication.editions:
            publisher.edition(book, edition, as_draft=as_draft)


def _not_yet_reported(composed: Sequence[Diagnostic], checked: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Without those that repeat, in other words, an error that the checks found on the same line."""
    reported = {
        (each.span.file, each.span.line, code)
        for each in checked
        if each.severity == "error"
        for code in (each.code, *_UNREADABLE)
    }
    return [each for each in composed if (each.span.file, each.span.line, each.code) not in reported]


def _nothing_to_print(publication: Publication) -> Diagnostic:
    message, hint = f'"{publication.name}" has no text', 'give it some Markdown under "content"'
    return error("nothing-to-print", message, publication.span, hint)


def _read_cached(
    cache: Cache, latest: dict[str, tuple[str, ReadDocument]], path: str, text: str
) -> ReadDocument:
    if path not in latest or latest[path][0] != text:
        key = cache.key("document", path, text)
        document = cache.get(key)
        if not isinstance(document, ReadDocument):
            cache.put(key, document := read_document(path, text))
        latest[path] = text, document
    return latest[path][1]


def _chosen_publications(project: Project, request: Request) -> list[Publication]:
    """Sites come last, as they offer the PDFs."""
    names = dict.fromkeys(request.only or project.publications)
    chosen = [project.for_publication(name).publications[name] for name in names]
    return sorted(chosen, key=lambda publication: publication.kind == "site")
