"""Makes a printer's edition: the inside and any wrap-around cover, each checked by preflight."""

from dataclasses import replace

from dicepress.assets.cache import Cache
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import Diagnostic, MachineError, error, has_errors
from dicepress.model.printers.choice import printer_for
from dicepress.model.printers.printer import Printer
from dicepress.model.printing import CoverSheet, Output, Setup, Typeset, Typesetter
from dicepress.model.publication import Publication
from dicepress.pdf.dates import pdf_date
from dicepress.press.barcode import barcode_svg
from dicepress.press.case_wrap import with_wrap
from dicepress.press.colour.palette import Model, Palette
from dicepress.press.colour.profile import Profile, authors_profile, system_profile
from dicepress.press.finishing import Job, finish, without_private_data
from dicepress.press.geometry import Box
from dicepress.press.ghostscript import INSTALL
from dicepress.press.order_notes import cover_note, order_notes
from dicepress.press.preflight import preflight
from dicepress.press.preflight.page_count import out_of_range

_LEAST_ROOM_TO_LETTER = 3.9
"""Points across the spine's safe area. Lettering for less would be under 4 pt."""
_WRAP_DPI = 300


def for_printer(
    publication: Publication, edition: str, typesetter: Typesetter, project_files: ProjectFiles, cache: Cache
) -> tuple[list[Output], list[Diagnostic]]:
    printer = printer_for(publication, edition)
    isbn = publication.cover.isbn if publication.cover and printer.is_bound else ""
    barcode = barcode_svg(isbn, publication.span_of("cover.isbn")) if isbn else ""
    profile = _profile(printer, publication, project_files)
    if printer.colour == "cmyk" and not profile:
        printer = replace(printer, colour="rgb")

    setup, typeset = _lay_out(printer, typesetter)
    pages = printer.padded(typeset.pages)
    problems = [_stricter(problem) for problem in typeset.problems]
    if bad_count := out_of_range(pages, printer):
        problems.append(
            error(bad_count.code, bad_count.message, publication.span_of("binding"), bad_count.hint)
        )
    if has_errors(problems):
        return [], problems

    name, paper = f"{publication.name}-{edition}", (typeset.width, typeset.height)
    job = Job(printer, profile, publication.title or publication.name, _date(publication), paper, cache)
    inside = _inside(typeset, job, "grey" if publication.greyscale else printer.colour, pages)
    problems += preflight(inside, f"{name}.pdf", printer, cache=cache)
    outputs = [Output(f"{name}.pdf", inside, pages, tuple(order_notes(typeset, job, pages)))]
    if sheet := _cover_sheet(printer, pages, barcode):
        laid_out = typesetter.cover(sheet, setup)
        problems += map(_stricter, laid_out.problems)
        if not has_errors(laid_out.problems):
            outputs.append(_cover(laid_out, sheet, job, f"{name}-cover.pdf"))
            problems += _preflight_cover(outputs[-1], sheet, job, pages)
    names = {output.name for output in outputs}
    problems = [_placed_in_settings(problem, names, publication) for problem in problems]
    if has_errors(problems):
        return [], problems
    if not printer.metadata:
        outputs = [replace(output, data=without_private_data(output.data)) for output in outputs]
    return outputs, problems


def _lay_out(printer: Printer, typesetter: Typesetter) -> tuple[Setup, Typeset]:
    """Lays the book out until its gutter suits its length.

    A wider gutter may add pages, and so need a wider one.
    """
    gutter = printer.spine_margin(0)
    while True:
        setup = Setup(printer.margin, gutter, covers=False, links=False, picture_dpi=600, own_colours=True)
        setup = replace(
            setup, multiple=printer.multiple, last_blank=printer.last_blank, least_dpi=printer.dpi
        )
        if printer.product == "cards":
            setup = replace(setup, card_order=printer.card_order)
        typeset = typesetter.pages(setup)
        if (needed := printer.spine_margin(printer.padded(typeset.pages))) <= gutter:
            return setup, typeset
        gutter = needed


def _inside(typeset: Typeset, job: Job, model: Model, pages: int) -> bytes:
    def media(page: int) -> Box:
        left, bottom, right, top = job.printer.bleeds(page)
        return Box(-left, -bottom, typeset.width + right, typeset.height + top)

    palette = Palette(model, job.profile, job.printer.ink, job.printer.black_text, job.cache)
    return finish(typeset, job, palette, Box(0, 0, typeset.width, typeset.height), pages, media)


def _cover_sheet(printer: Printer, pages: int, barcode: str) -> CoverSheet | None:
    """None if it has no cover, or if the author has yet to give a figure that the cover needs."""
    spine = printer.spine_for(pages) if printer.spine is None else printer.spine
    if not printer.is_bound or spine is None or printer.wrap is None:
        return None
    has_room = spine - 2 * printer.spine_safe >= _LEAST_ROOM_TO_LETTER
    return CoverSheet(
        spine,
        min(printer.bleed, printer.wrap or printer.bleed),
        printer.margin,
        has_room and printer.allows_spine_text(spine, pages),
        barcode,
        printers_barcode=printer.barcode,
        spine_safe=printer.spine_safe,
        overhang=printer.overhang,
        widening=printer.widening,
        hinge=printer.hinge,
    )


def _cover(laid_out: Typeset, sheet: CoverSheet, job: Job, name: str) -> Output:
    printer = job.printer
    trim = Box(0, 0, laid_out.width, laid_out.height).grown(-sheet.bleed)
    whole = trim.grown(printer.wrap or sheet.bleed)
    if printer.wrap:
        laid_out = with_wrap(laid_out, printer.wrap - sheet.bleed, max(_WRAP_DPI, printer.dpi))
    palette = Palette(printer.colour, job.profile, printer.ink, cache=job.cache)
    data = finish(laid_out, job, palette, trim, 1, lambda _: whole)
    return Output(name, data, 1, (cover_note(whole, sheet, printer),))


def _preflight_cover(cover: Output, sheet: CoverSheet, job: Job, pages: int) -> list[Diagnostic]:
    printer = replace(job.printer, spine=sheet.spine)
    found = preflight(
        cover.data, cover.name, printer, cover=True, paper=job.paper, book_pages=pages, cache=job.cache
    )
    blank = f'to leave it blank, write "printer: {{{printer.edition}.spine_text_pages: 9999}}"'
    found = [
        replace(each, hints=(*each.hints, blank)) if each.code == "spine-text" else each for each in found
    ]
    return [replace(problem, message=f"on the cover, {problem.message}", page=None) for problem in found]


def _profile(printer: Printer, publication: Publication, project_files: ProjectFiles) -> Profile | None:
    if printer.colour != "cmyk":
        return None
    if printer.profile:
        return authors_profile(project_files, printer.profile, publication.span)
    profile = system_profile()
    if printer.pdfx and not profile:
        raise MachineError(
            f"the edition for {printer.name} needs a CMYK profile, and this machine has none\n"
            f'hint: {INSTALL}\nhint: or name an ICC file of your own, with "printer: {{profile: FILE.icc}}"'
        )
    return profile


def _placed_in_settings(problem: Diagnostic, files: set[str], publication: Publication) -> Diagnostic:
    """Points a finding with no source line, such as one in the cover's art, at the settings."""
    if problem.span.file not in files:
        return problem
    return replace(problem, span=publication.span, detail=f"Found in {problem.span.file}.")


def _stricter(problem: Diagnostic) -> Diagnostic:
    """Makes a missing picture an error, since a printed copy is paid for."""
    return replace(problem, severity="error") if problem.code == "missing-image" else problem


def _date(publication: Publication) -> str:
    """The publication's date, or a fixed one, since PDF/X must have a date."""
    return pdf_date(publication) or "D:20000101000000Z"
