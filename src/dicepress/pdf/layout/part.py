"""Lays out one job, and returns its pages as a `Part`."""

import logging
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element

from dicepress.assets.project_files import ProjectFiles
from dicepress.pdf.job import Fault, Job, Part
from dicepress.pdf.layout import drawing, ground, proof, sides, tagging
from dicepress.pdf.layout.arrange import Arranger
from dicepress.pdf.layout.backdrops import BackdropReader
from dicepress.pdf.layout.block_areas import block_areas
from dicepress.pdf.layout.blurb import fit_blurb
from dicepress.pdf.layout.card_bleed import run_into_bleed
from dicepress.pdf.layout.cards import fit_cards
from dicepress.pdf.layout.culprits import lay_out_despite_css
from dicepress.pdf.layout.engine import Engine
from dicepress.pdf.layout.fit import Trial, airiness, fitted, shrunk_to_fit
from dicepress.pdf.layout.page_contents import PageContents, PageReader
from dicepress.pdf.layout.patches.svg_drawing import FILTER_LEFT_OUT
from dicepress.pdf.layout.tree import parse_tree, text_of


class _Complaints(logging.Handler):
    """Keeps what WeasyPrint logs, which is about style sheets and pictures."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if not str(record.msg).startswith(
            (".notdef", 'Image "%s" has no required alt', "Please install HarfBuzz")
        ):
            self.lines[record.getMessage()] = None


_complaints = _Complaints()
logging.getLogger("weasyprint").addHandler(_complaints)


def lay_out(job: Job, files: ProjectFiles) -> Part:
    return lay_out_despite_css(job, files, _lay_out)


def _lay_out(job: Job, files: ProjectFiles) -> Part:
    _complaints.lines.clear()
    with closing(Engine(job, files)) as engine:
        return _part_from(engine)


def _part_from(engine: Engine) -> Part:
    break_before = sides.asked_before(engine)
    job = engine.job = replace(engine.job, side=break_before or engine.job.side)
    trial, faults = _best_trial(engine)
    document, reader = trial.document, PageReader()
    if job.cards_bleed:
        run_into_bleed(engine, document)
    has_background = _settle_backgrounds(engine, document)
    found = _with_plates_in_place(document, [reader.read(page._page_box) for page in document.pages])
    pages = [each.page for each in found]
    backdrops = BackdropReader(saves_ink=job.saves_ink)
    for laid, page in zip(document.pages, pages, strict=True):
        backdrops.read(laid._page_box, page)
        page.areas = block_areas(laid._page_box)
    pdf, typefaces, missing = drawing.write(document, pages, job.tagged)
    faults += _faults_of(trial, found, missing)
    faults += tagging.undescribed_pictures(trial.body) if job.tagged else ()
    sides.note_margins(document, pages)
    report = engine.commission
    depends_on_side = report.depends_on_side or sides.styles_tell_sides(engine, trial.body, trial.style_for)
    more_pages = report.more_pages_on_other_side
    return Part(
        pdf,
        pages,
        typefaces,
        list(dict.fromkeys(faults)),
        engine.fetcher.reads,
        trial.size,
        trial.columns,
        excess=max(0.005, 1 - job.fit.pages / trial.length) if job.fit and not trial.fits else 0,
        side=(job.side or "right") if depends_on_side else "",
        pages_on_other_side=0 if more_pages is None else len(pages) + more_pages,
        break_before=break_before,
        break_after=sides.asked_after(engine, trial.body, trial.style_for),
        has_background=has_background,
    )


def _settle_backgrounds(engine: Engine, document: Any) -> bool:
    """Tells whether the pages have a background that is laid out apart."""
    if engine.job.background == "own":
        return False
    has_background = ground.remove_backgrounds(document) or engine.has_page_background
    if engine.job.background == "ground":
        ground.paint_ground(engine, document)
    return has_background


def _best_trial(engine: Engine) -> tuple[Trial, list[Fault]]:
    """The job laid out, at the size that fits if it is fitted, and the faults of any cards."""
    job, faults = engine.job, list[Fault]()

    def attempt(size: float, columns: int) -> Trial:
        body = parse_tree(job.tree)
        if job.tagged:
            tagging.name_drawings(body)
        if job.is_sheet:
            body.set("style", f"--air:{airiness(size):.3f}")
        if job.smallest_card_type:
            faults.extend(fit_cards(engine, body))
        else:
            Arranger(engine, size, columns).arrange(body)
        if job.blurb_room:
            faults.extend(fit_blurb(engine, body, job.blurb_room))
        return Trial(size, columns, body, engine.render(body, size), engine.style_for)

    if not job.fit:
        return attempt(job.font_size, job.columns), faults
    if job.is_sheet:
        return fitted(job, job.fit, attempt, len(text_of(parse_tree(job.tree)))), faults
    return shrunk_to_fit(job.fit, attempt), faults


def _faults_of(trial: Trial, found: list[PageContents], missing_characters: set[str]) -> Iterator[Fault]:
    expected = proof.text_by_block(trial.body, trial.style_for)
    yield from proof.lost_text(expected, found)
    yield from (fault for each in found for fault in proof.misplaced_text(each))
    yield from (fault for each in found for fault in proof.oversized_pictures(each))
    for character in sorted(missing_characters):
        blocks = [number for number, text in expected.items() if character in text + text.upper()]
        yield from (Fault("missing-glyph", number, character) for number in blocks or [-1])
    yield from (_as_fault(line, trial.body) for line in _complaints.lines)


def _with_plates_in_place(document: Any, found: list[PageContents]) -> list[PageContents]:
    """Full-bleed pictures are laid out last; each moves to follow the page on which the text calls for it."""
    called = {anchor: number for number, each in enumerate(found) for anchor in each.page.anchors}

    def position(number: int) -> tuple[int, int]:
        plate = next((name for name in found[number].page.anchors if name.startswith("plate:")), "")
        return called.get(f"call-{plate}", number), number

    order = sorted(range(len(found)), key=position)
    document.pages = [document.pages[number] for number in order]
    return [found[number] for number in order]


def _as_fault(complaint: str, body: Element) -> Fault:
    if not complaint.startswith(("Failed to load image", "Failed to render SVG", FILTER_LEFT_OUT)):
        return Fault("bad-style", None, complaint)
    blocks = [element for element in body.iter() if "data-block" in element.attrib]
    holders = (
        each for each in reversed(blocks) for img in each.iter("img") if img.get("src", "?") in complaint
    )
    holder = next(holders, None)
    code = "svg-filter" if complaint.startswith(FILTER_LEFT_OUT) else "bad-picture"
    return Fault(code, None if holder is None else int(holder.attrib["data-block"]), complaint)
