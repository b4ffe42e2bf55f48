"""The parts' pages, copied into one PDF and finished."""

import io
import re
from collections.abc import Iterator
from itertools import groupby

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name

from dicepress.assets.cache import Cache
from dicepress.pdf.job import FOLIO, Part, Slot
from dicepress.pdf.join import links_and_bookmarks, page_numbers
from dicepress.pdf.join.embed_rasters import embed_rasters
from dicepress.pdf.join.fonts import embed_fonts
from dicepress.pdf.join.form_fields import add_fields
from dicepress.pdf.join.metadata import add_metadata
from dicepress.pdf.join.pagination import BookPage, Pagination
from dicepress.pdf.join.patterns import move_patterns
from dicepress.pdf.join.structure_tree import StructureTree
from dicepress.pdf.plan.pieces import Planner

_SLOT = re.compile(rb"%slot (\d+)")


class Binding:
    def __init__(self, planner: Planner, pagination: Pagination, cache: Cache) -> None:
        self._planner, self._pagination, self._cache = planner, pagination, cache
        self._pdf = pikepdf.new()
        self._sources: list[pikepdf.Pdf] = []
        """Kept open, as their streams are read only when the PDF is saved."""
        self._streams: dict[bytes, pikepdf.Object] = {}
        self.damaged_pictures: list[str] = []

    def bind(self, furniture: Part | None, furniture_pages: dict[int, int]) -> bytes:
        """`furniture_pages` gives, by page number, which page of the furniture goes on it."""
        pdf, pagination, setup = self._pdf, self._pagination, self._planner.setup
        parts = [
            *{id(book_page.part): book_page.part for book_page in pagination.printed()}.values(),
            *filter(None, [furniture]),
        ]
        fonts = embed_fonts(pdf, parts)
        structure = StructureTree(pdf) if setup.tagged else None
        pages = list(self._copy_pages(structure))
        forms = self._furniture_forms(furniture) if furniture else []
        resources = [page.Resources for page in pages] + [form.Resources for form in forms[:1]]
        shared = pdf.make_indirect(Dictionary({f"/{key}": font for key, font in fonts.items()}))
        for held in {each.objgen: each for each in resources}.values():
            for key, font in shared.items() if "/Font" in held else ():
                held.Font[key] = font
        files = self._planner.book.files
        self.damaged_pictures = embed_rasters(pdf, resources, files, setup.picture_dpi, self._cache)
        for book_page in pagination.printed():
            page = pages[book_page.number - 1]
            furniture_drawing = b""
            number = furniture_pages.get(book_page.number)
            if furniture and number is not None and number < len(forms):  # CSS may have hidden it.
                page.Resources.XObject[f"/furniture{number}"] = forms[number]
                furniture_drawing = self._draw_furniture(book_page, number, furniture.pages[number].slots)
            self._finish(page, book_page, furniture_drawing)
            if setup.links:
                links_and_bookmarks.point_links(pages, pagination, book_page, self._planner.labels.page)
            elif "/Annots" in page:
                del page.Annots
        if setup.links:
            links_and_bookmarks.add_bookmarks(pdf, pages, pagination)
            fields = add_fields(pdf, pages, pagination)
            if structure:
                structure.add_fields(fields)
        if structure:
            structure.finish()
        add_metadata(pdf, self._planner.publication, tagged=setup.tagged)
        saved = io.BytesIO()
        mode = pikepdf.ObjectStreamMode.generate
        pdf.save(
            saved,
            min_version="1.7",
            object_stream_mode=mode,
            deterministic_id=True,
            fix_metadata_version=False,
        )
        return saved.getvalue()

    def _open(self, part: Part) -> pikepdf.Pdf:
        self._sources.append(pikepdf.open(io.BytesIO(part.pdf)))
        return self._sources[-1]

    def _copy_pages(self, structure: StructureTree | None) -> Iterator[pikepdf.Object]:
        pdf, frame = self._pdf, self._planner.frame
        for _, group in groupby(
            self._pagination.book_pages, lambda book_page: book_page and id(book_page.piece)
        ):
            book_pages = list(group)
            if book_pages[0] is None:
                yield from (pdf.add_blank_page(page_size=(frame.width, frame.height)).obj for _ in book_pages)
                continue
            source, start = self._open(book_pages[0].part), len(pdf.pages)
            pdf.pages.extend(source.pages)
            copies: list[pikepdf.Object] = [page.obj for page in pdf.pages[start:]]
            for page in copies:
                del page.TrimBox, page.BleedBox
            if structure:
                structure.add_part(source, copies)
            yield from copies

    def _furniture_forms(self, furniture: Part) -> list[pikepdf.Object]:
        source = self._open(furniture)
        resources = self._pdf.copy_foreign(source.pages[0].obj.Resources)
        frame = self._planner.frame
        box = [-20, -20, round(frame.width) + 20, round(frame.height) + 20]
        about = {"Type": Name.XObject, "Subtype": Name.Form, "BBox": box, "Resources": resources}
        return [
            self._pdf.make_stream(_SLOT.sub(b"", page.Contents.read_bytes()), **about)
            for page in source.pages
        ]

    def _draw_slot(self, book_page: BookPage, slot: Slot) -> bytes:
        if slot.target == FOLIO:
            return page_numbers.draw_page_number(slot, book_page.number)
        found = self._pagination.anchors.get(book_page.piece.targets[slot.target])
        return page_numbers.draw_page_number(slot, found[0].number if found else None)

    def _draw_furniture(self, book_page: BookPage, number: int, folios: list[Slot]) -> bytes:
        steps = [b"/Artifact BMC /furniture%d Do" % number]
        for slot in folios:
            matrix = " ".join(f"{value:.3f}" for value in slot.matrix).encode()
            steps.append(b"q %s cm %s Q" % (matrix, page_numbers.draw_page_number(slot, book_page.number)))
        return b"\n".join([*steps, b"EMC"])

    def _finish(self, page: pikepdf.Object, book_page: BookPage, furniture_drawing: bytes) -> None:
        """Fills the page's slots, moves it from the spine, and adds its furniture."""
        body = page.Contents
        if own := book_page.page.slots:
            body.write(
                _SLOT.sub(lambda found: self._draw_slot(book_page, own[int(found[1])]), body.read_bytes())
            )
        if book_page.shift and len(page.Resources.get("/Pattern", ())):
            move_patterns(self._pdf, page, body.read_bytes(), Matrix().translated(book_page.shift, 0))
        opening = b"q 1 0 0 1 %.2f 0 cm\n" % book_page.shift
        if opening not in self._streams:
            self._streams[opening] = self._pdf.make_stream(opening)
        page.Contents = Array(
            [self._streams[opening], body, self._pdf.make_stream(b"\nQ\n" + furniture_drawing)]
        )
