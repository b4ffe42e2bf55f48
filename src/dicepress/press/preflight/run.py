"""Runs every rule, and turns what they find into diagnostics."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain

import pikepdf
import pypdfium2

from dicepress.assets import pdf_pages
from dicepress.assets.cache import Cache
from dicepress.model.diagnostic import Diagnostic, Span
from dicepress.model.printers.printer import Printer
from dicepress.press.geometry import describe_pages, view_of
from dicepress.press.page_copies import light_copy
from dicepress.press.painted_marks import Mark, page_marks
from dicepress.press.pdf_files import damaged, open_pdf
from dicepress.press.picture_surveys import Surveys
from dicepress.press.preflight import (
    boxes,
    colour,
    cover_layout,
    empty_bleed,
    fonts,
    ink,
    margins,
    page_count,
    picture_colours,
    resolution,
    standard,
)
from dicepress.press.preflight.proof import Finding, Page, Proof
from dicepress.press.source_lines import source_of, stored_places
from dicepress.progress import counted, tell

RULES: tuple[Callable[[Proof], Iterable[Finding]], ...] = (
    page_count.page_count,
    page_count.last_page,
    boxes.page_size,
    boxes.bleed,
    empty_bleed.art_in_bleed,
    fonts.embedding,
    resolution.resolution,
    resolution.too_fine,
    colour.colour_spaces,
    picture_colours.picture_colours,
    colour.text_ink,
    colour.transparency,
    ink.peak_ink,
    margins.safe_margin,
    cover_layout.spine_and_barcode,
    standard.pdfx,
    standard.metadata,
    standard.annotations,
)

_WHOLE_FILE = {"colour-space", "text-ink", "font-not-embedded"}
"""Findings that tend to hold for every line of a book: told once, at the first."""
_FEW = 3
"""More findings than this on one topic are told once, at the worst."""


def preflight(
    data: bytes,
    name: str,
    printer: Printer,
    *,
    cover: bool = False,
    paper: tuple[float, float] | None = None,
    book_pages: int | None = None,
    cache: Cache | None = None,
) -> list[Diagnostic]:
    """Everything about the PDF in `data` that goes against the printer's figures.

    For a cover, `paper` and `book_pages` are those of the book inside it.
    """
    tell("preflight")
    with open_pdf(data, name) as pdf, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Unexpected end of stream")
        try:
            cache = cache or Cache(None)
            proof = Proof(data, pdf, printer, cover, paper, [], Surveys(cache), cache, book_pages)
            pages = counted("preflight: reading pages", list(pdf.pages))
            marks = [page_marks(page, view_of(page).matrix) for page in pages]
            with pdf_pages.open_pdf(light_copy(data, chain(*marks), proof.surveys)) as drawn:
                proof.pages = [_page(proof, index, own, drawn[index]) for index, own in enumerate(marks)]
                findings = [finding for rule in counted("preflight", RULES) for finding in rule(proof)]
        except (pikepdf.PikepdfError, pypdfium2.PdfiumError, TypeError):
            raise damaged(name, "One of its pages cannot be read.") from None
        return _diagnostics(findings, proof, name)


def _page(proof: Proof, index: int, marks: list[Mark], drawn: pypdfium2.PdfPage) -> Page:
    source = proof.pdf.pages[index]
    view = view_of(source)
    wrap = proof.printer.wrap if proof.cover else 0
    bleed = wrap or proof.printer.bleed
    bleeds = (bleed, bleed, bleed, bleed) if proof.cover else proof.printer.bleeds(index + 1)
    if wrap and min(view.crop.width, view.crop.height) > 2 * wrap:
        trim = view.crop.grown(-wrap)
    else:
        trim = boxes.find_trim(view, bleeds, None if proof.cover else proof.paper)
    return Page(index + 1, view, trim, bleeds, marks, source, drawn)


def _diagnostics(findings: list[Finding], proof: Proof, name: str) -> list[Diagnostic]:
    """One diagnostic for each thing wrong, however many pages it is on."""
    places = stored_places(proof.pdf)
    alike: dict[object, list[tuple[Finding, Span]]] = {}
    topics = Counter(finding.topic for finding in findings if finding.topic)
    for finding in findings:
        span = finding.source
        if not span and finding.box and finding.page in places:
            trim = proof.pages[finding.page - 1].trim
            box = finding.box.through(pikepdf.Matrix().translated(-trim.left, -trim.bottom))
            span = source_of(box, places[finding.page], picture=finding.picture)
        once = finding.code in _WHOLE_FILE and not finding.picture
        about = finding.topic if topics[finding.topic] > _FEW else finding.message
        key = finding.severity, about, None if once else span
        alike.setdefault(key, []).append((finding, span or Span(name)))
    problems = []
    for group in alike.values():
        first, span = max(group, key=lambda pair: pair[0].excess)
        pages = sorted({finding.page for finding, _ in group if finding.page})
        worst = "the worst of " if any(finding.message != first.message for finding, _ in group) else ""
        message = first.message + (f" ({worst}{describe_pages(pages)})" if len(pages) > 1 else "")
        detail = "" if span.file == name else f"Found in {name}."
        problems.append(
            Diagnostic(first.severity, first.code, message, span, detail, (first.hint,), first.page)
        )
    return sorted(problems, key=lambda problem: problem.page or 0)
