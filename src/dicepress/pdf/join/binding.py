"""The parts' pages, copied into one PDF and finished."""

import io
import re
from collections.abc import Iterator, Mapping
from itertools import groupby

import pikepdf
from pikepdf import Array, Dictionary, Matrix, Name

from dicepress.assets.cache import Cache
from dicepress.model.printing import GROUND
from dicepress.pdf.job import FOLIO, Part, Slot
from dicepress.pdf.join import links_and_bookmarks, page_numbers
from dicepress.pdf.join.embed_rasters import embed_rasters
from dicepress.pdf.join.fonts import embed_fonts
from dicepress.pdf.join.form_fields import add_fields
from dicepress.pdf.join.metadata import add_metadata
from dicepress.pdf.join.pagination import BookPage, Pagination
from dicepress.pdf.join.patterns import move_patterns
from dicepress.pdf.join.structure_tree import StructureTree
from dicepress.pdf.plan.ground import Ground
from dicepress.pdf.plan.pieces import Planner
from dicepress.pdf.style_problems import StyleProblems

_SLOT = re.compile(rb"%slot (\d+)")
_ALL = slice(None)


class Binding:
    def __init__(self, planner: Planner, pagination: Pagination, cache: Cache) -> None:
        self._planner, self._pagination, self._cache = planner, pagination, cache
        self._pdf = pikepdf.new()
        self._sources: list[pikepdf.Pdf] = []
        """Kept open, as their streams are read only when the PDF is saved."""
        self._streams: dict[bytes, pikepdf.Object] = {}
        self.damaged_pictures: list[str] = []

    def bind(
        self,
        furniture: Part | None,
        furniture_pages: dict[int, int],
        grounds: list[Part],
        under: Ground,
    ) -> bytes:
        """By page number, `furniture_pages` says which page of the furniture goes on it.

        `grounds` are the pieces of `under`, laid out.
        """
        pdf, pagination, setup = self._pdf, self._pagination, self._planner.setup
        parts = [
            *{id(book_page.part): book_page.part for book_page in pagination.printed()}.values(),
            *filter(None, [furniture]),
            *grounds,
        ]
        fonts = embed_fonts(pdf, parts)
        structure = StructureTree(pdf) if setup.tagged else None
        pages = list(self._copy_pages(structure))
        forms = self._forms(furniture) if furniture else []
        ground_forms = list(map(self._forms, grounds))
        self._supply([*pages, *(own[0] for own in (forms, *ground_forms) if own)], fonts)
        for book_page in pagination.printed():
            page, furniture_drawing = pages[book_page.number - 1], b""
            if furniture and (number := furniture_pages.get(book_page.number)) is not None:
                furniture_drawing = self._draw_furniture(page, book_page, furniture, number, forms[number])
            self._finish(page, book_page, furniture_drawing)
            if setup.links:
                links_and_bookmarks.point_links(pages, pagination, book_page, self._planner.labels.page)
            elif "/Annots" in page:
                del page.Annots
        for number in under.layers:
            self._put_ground(pages[number - 1], number, ground_forms, under)
        if setup.links:
            links_and_bookmarks.add_bookmarks(pdf, pages, pagination)
            fields = add_fields(pdf, pages, pagination)
            if structure:
                structure.add_fields(fields)
        if structure:
            structure.finish()
        add_metadata(pdf, self._planner.publication, tagged=setup.tagged)
        return self._saved()

    def bind_page(
        self,
        book_page: BookPage,
        furniture: Part | None,
        furniture_page: int | None,
        grounds: list[Part],
        under: Ground,
    ) -> bytes:
        """A PDF that looks as this one page would in the book. It has no links."""
        fonts = embed_fonts(self._pdf, [book_page.part, *filter(None, [furniture]), *grounds])
        self._pdf.pages.append(self._open(book_page.part).pages[book_page.index])
        page, drawing = self._pdf.pages[0].obj, b""
        forms, ground_forms = [], list(map(self._forms, grounds))
        if furniture and furniture_page is not None:
            forms = self._forms(furniture, slice(furniture_page, furniture_page + 1))
        self._supply([page, *(own[0] for own in (forms, *ground_forms) if own)], fonts)
        if furniture and furniture_page is not None:
            drawing = self._draw_furniture(page, book_page, furniture, furniture_page, forms[0])
        self._finish(page, book_page, drawing)
        if book_page.number in under.layers:
            self._put_ground(page, book_page.number, ground_forms, under)
        return self._saved()

    def _supply(self, holders: list[pikepdf.Object], fonts: Mapping[str, pikepdf.Object]) -> None:
        """Gives pages and forms the fonts and raster pictures that layout left out."""
        resources = [holder.Resources for holder in holders]
        pdf, planner, files = self._pdf, self._planner, self._planner.book.files
        shared = pdf.make_indirect(Dictionary({f"/{key}": font for key, font in fonts.items()}))
        for held in {each.objgen: each for each in resources}.values():
            for key, font in shared.items() if "/Font" in held else ():
                held.Font[key] = font
        line_naming = StyleProblems(planner.publication, files).user_of
        self.damaged_pictures = embed_rasters(pdf, resources, files, planner.setup, self._cache, line_naming)

    def _saved(self) -> bytes:
        saved = io.BytesIO()
        mode = pikepdf.ObjectStreamMode.generate
        # An identifier is a digest of the whole file, and a printer's is saved again with its own.
        is_for_press = self._planner.setup.own_colours
        self._pdf.save(
            saved,
            min_version="1.7",
            object_stream_mode=mode,
            static_id=is_for_press,
            deterministic_id=not is_for_press,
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
                structure.add_part(source, copies, book_pages[0].piece.depth)
            yield from copies

    def _forms(self, part: Part, wanted: slice = _ALL) -> list[pikepdf.Object]:
        """Its pages, to stamp on others."""
        source = self._open(part)
        resources = self._pdf.copy_foreign(source.pages[0].obj.Resources)
        width, height = part.pages[0].size
        box = [-20, -20, round(width) + 20, round(height) + 20]
        about = {"Type": Name.XObject, "Subtype": Name.Form, "BBox": box, "Resources": resources}
        return [
            self._pdf.make_stream(_SLOT.sub(b"", page.Contents.read_bytes()), **about)
            for page in source.pages[wanted]
        ]

    def _put_ground(
        self, page: pikepdf.Object, number: int, laid: list[list[pikepdf.Object]], under: Ground
    ) -> None:
        """Draws the page's layers before all else. `laid` has the forms of each of the ground's pieces."""
        forms = {
            f"{GROUND}{part}-{at}": laid[part][at]
            for part, at in under.layers[number]
            if at < len(laid[part])
        }
        shift = under.shifts.get(number, 0)
        if "/XObject" not in page.Resources:
            page.Resources.XObject = Dictionary()
        for name, form in forms.items():
            page.Resources.XObject[name] = form
        drawing = f"/Artifact BMC {' '.join(f'{name} Do' for name in forms)} EMC\n".encode()
        drawing = b"q 1 0 0 1 %.2f 0 cm %s Q\n" % (shift, drawing) if shift else drawing
        own = page.Contents.as_list() if isinstance(page.Contents, Array) else [page.Contents]
        page.Contents = Array([self._shared_stream(drawing), *own])

    def _shared_stream(self, data: bytes) -> pikepdf.Object:
        if data not in self._streams:
            self._streams[data] = self._pdf.make_stream(data)
        return self._streams[data]

    def _draw_slot(self, book_page: BookPage, slot: Slot) -> bytes:
        if slot.target == FOLIO:
            return page_numbers.draw_page_number(slot, book_page.number)
        found = self._pagination.anchors.get(book_page.piece.targets[slot.target])
        return page_numbers.draw_page_number(slot, found[0].number if found else None)

    def _draw_furniture(
        self, page: pikepdf.Object, book_page: BookPage, furniture: Part, number: int, form: pikepdf.Object
    ) -> bytes:
        """`form` is that page of the furniture."""
        page.Resources.XObject[f"/furniture{number}"] = form
        steps = [b"/Artifact BMC /furniture%d Do" % number]
        for slot in furniture.pages[number].slots:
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
        page.Contents = Array(
            [self._shared_stream(opening), body, self._pdf.make_stream(b"\nQ\n" + furniture_drawing)]
        )
