"""The writer of every PDF edition, and what each asks of the typesetter. The heavy ones are imported late."""

from dicepress.assets.cache import Cache
from dicepress.assets.project_files import ProjectFiles
from dicepress.book.book import Book
from dicepress.book.writer import Resources
from dicepress.model.diagnostic import Diagnostic, ProblemError, has_errors
from dicepress.model.editions import file_name
from dicepress.model.printing import Output, Setup, Typesetter
from dicepress.model.publication import Publication
from dicepress.pdf.cached_layouts import CachedLayouts
from dicepress.pdf.source_map import keep_source_map
from dicepress.pdf.typesetter import PartsTypesetter, first_jobs, jobs_of

DESKTOP_EDGE = 18.0
"""How near the paper's edge any desktop printer can print: a quarter of an inch."""

SETUPS = {
    "screen": Setup(),
    "spreads": Setup(),
    "accessible": Setup(tagged=True),
    "home": Setup(margin=DESKTOP_EDGE, save_ink=True, spell_addresses=True, picture_dpi=300),
    "booklet": Setup(margin=DESKTOP_EDGE, links=False, picture_dpi=300, multiple=4),
}
"""The editions that are not for a print-on-demand house, whose setups follow from its figures."""
_OF_PANELS = ("accessible", "spreads")
"""The editions of a pamphlet that are not its sheet."""


def write(book: Book, edition: str, resources: Resources) -> tuple[list[Output], list[Diagnostic]]:
    typesetter = PartsTypesetter(book, CachedLayouts(resources.cache, resources.jobs), resources.progress)
    outputs, problems = produce(book.publication, edition, typesetter, book.files, resources.cache)
    if edition == "screen" and outputs:
        keep_source_map(resources.cache, book.publication.name, outputs[0].data, outputs[0].source_map)
        resources.keep_setting(typesetter.setting)
    return outputs, problems


def begin(book: Book, edition: str, resources: Resources) -> None:
    if edition in SETUPS:
        CachedLayouts(resources.cache, resources.jobs).begin(first_jobs(book, SETUPS[edition]), book.files)


def printed_content(book: Book) -> object:
    return jobs_of(book)


def produce(
    publication: Publication,
    edition: str,
    typesetter: Typesetter,
    files: ProjectFiles,
    cache: Cache | None = None,
) -> tuple[list[Output], list[Diagnostic]]:
    """The files of one edition, and its problems. Errors withhold a booklet or a printer's files."""
    try:
        name = file_name(publication.name, edition)
        is_sheet = publication.is_pamphlet and edition not in _OF_PANELS
        if is_sheet:
            from dicepress.press.pamphlet import SheetTypesetter, to_fold_at_home

            typesetter = SheetTypesetter(publication, typesetter, marks=edition in ("home", "booklet"))
        if edition not in SETUPS:
            from dicepress.press.on_demand import for_printer

            return for_printer(publication, edition, typesetter, files, cache or Cache(None))
        typeset = typesetter.pages(SETUPS[edition])
        problems = list(typeset.problems)
        if is_sheet:
            return [to_fold_at_home(name, typeset)], problems
        if edition == "spreads":
            from dicepress.press.spreads import in_rows, rows_of

            rows = rows_of(publication, typeset)
            return [Output(name, in_rows(typeset, rows), len(rows))], problems
        if edition != "booklet":
            return [Output(name, typeset.pdf, typeset.pages, source_map=typeset.source_map)], problems
        from dicepress.press.booklet import fold

        return [] if has_errors(problems) else [fold(publication, typeset, name)], problems
    except ProblemError as refusal:
        return [], list(refusal.problems)
