"""Turns typeset pages into the file that a printer takes: bleed, boxes, blank pages and colour."""

import io
from collections.abc import Callable
from dataclasses import dataclass

import pikepdf
from pikepdf import Matrix

from dicepress.assets.cache import Cache
from dicepress.model.printers.printer import Printer
from dicepress.model.printing import PICTURE_SOURCE, Typeset
from dicepress.pdf.join.patterns import move_patterns
from dicepress.press import pdfx
from dicepress.press.colour.flatten import flatten
from dicepress.press.colour.overprint import overprint_black_text
from dicepress.press.colour.own_colours import convert_own_colours
from dicepress.press.colour.palette import Palette
from dicepress.press.colour.profile import Profile
from dicepress.press.colour.recolour import recolour
from dicepress.press.colour.text_grounds import TextGrounds
from dicepress.press.geometry import Box, operands
from dicepress.press.order_record import store_order
from dicepress.press.pdf_files import save_pdf
from dicepress.press.source_lines import store_places
from dicepress.progress import tell

_ROOT_KEYS = {"/Type", "/Pages", "/Lang", "/PageLabels"}
_PAGE_KEYS = {"/Type", "/Parent", "/Contents", "/Resources", "/Group"}


@dataclass(frozen=True)
class Job:
    """What a book's inside and cover have in common."""

    printer: Printer
    profile: Profile | None
    title: str
    date: str
    """As PDF spells dates."""
    paper: tuple[float, float]
    """The trim size of the inside."""
    cache: Cache


def finish(
    typeset: Typeset, job: Job, palette: Palette, trim: Box, pages: int, media: Callable[[int], Box]
) -> bytes:
    """The printer's PDF, with blank pages added to make up `pages`.

    `trim` and each page's `media` are in the typesetter's coordinates.
    """
    with pikepdf.open(io.BytesIO(typeset.pdf)) as pdf:
        while len(pdf.pages) < pages:
            pdf.add_blank_page()
        _keep_only(pdf.Root, _ROOT_KEYS)
        for number, page in enumerate(pdf.pages, 1):
            _keep_only(page.obj, _PAGE_KEYS)
            page.obj.MediaBox = list(media(number))
        convert_own_colours(pdf, palette)
        # Some presses blend transparent greys in four inks, so grey pages are flattened for every printer.
        if job.printer.flatten or palette.model == "grey":
            flatten(pdf, palette, job.printer.max_dpi)
        recolour(pdf, palette, job.printer.max_dpi, TextGrounds(typeset.pdf))
        palette.forget()
        for number, page in enumerate(pdf.pages, 1):
            _frame(pdf, page, media(number), trim)
        if typeset.has_ground and palette.model == "cmyk" and job.printer.black_text:
            overprint_black_text(pdf, palette.ink, palette.cache)
        tell("saving")
        store_places(pdf, typeset.places, trim, job.date)
        store_order(pdf, job.printer, job.paper)
        if not job.printer.metadata and "/Info" in pdf.trailer:
            del pdf.trailer["/Info"]
        if job.printer.pdfx and job.profile:
            pdfx.declare_pdfx(pdf, job.profile, job.title, job.date, job.printer.pdfx)
            return save_pdf(pdf, version=pdfx.VERSION)
        return save_pdf(pdf)


def without_private_data(data: bytes) -> bytes:
    """Without the source lines and the order that `finish` keeps for preflight."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        del pdf.Root["/PieceInfo"]
        for item in pdf.objects:
            if isinstance(item, pikepdf.Stream) and PICTURE_SOURCE in item:
                del item[PICTURE_SOURCE]
        return save_pdf(pdf)


def _keep_only(dictionary: pikepdf.Object, keys: set[str]) -> None:
    for key in sorted(set(dictionary.keys()) - keys):
        del dictionary[key]


def _frame(pdf: pikepdf.Pdf, page: pikepdf.Page, media: Box, trim: Box) -> None:
    """Sets the boxes, with the page's corner at (0, 0), where every program expects it."""
    shift = Matrix().translated(-media.left, -media.bottom)
    content = page.obj.Contents.read_bytes()
    page.obj.Contents.write(f"q {operands(*shift.shorthand)} cm\n".encode() + content + b"\nQ")
    for key in ("/MediaBox", "/CropBox", "/BleedBox", "/TrimBox"):
        page.obj[key] = [round(edge, 3) for edge in (trim if key == "/TrimBox" else media).through(shift)]
    move_patterns(pdf, page.obj, content, shift)
