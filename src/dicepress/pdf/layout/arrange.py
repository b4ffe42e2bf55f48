"""Decides how each table and long list is set: folded side by side, across the page, or in smaller type."""

from xml.etree.ElementTree import Element, SubElement

from dicepress.model.document import HEADINGS
from dicepress.pdf.layout import reshape
from dicepress.pdf.layout.engine import PX, Engine
from dicepress.pdf.layout.inline_pictures import arrange_pictures
from dicepress.pdf.layout.lists import arrange_list
from dicepress.pdf.layout.measure import ruler_for
from dicepress.pdf.layout.neighbours import mark_neighbours
from dicepress.pdf.layout.tree import add_class, has_class, text_of
from dicepress.pdf.layout.widths import Column, lines_in, share

_SMALLEST_SCALE = 0.72
_CODE_LETTER = 0.62
"""In ems."""
_BANDED_FROM = 6
"""The fewest columns in a table that may be cut into bands."""
_SHORT_TABLE = 13
"""A table of fewer lines is kept in one piece."""
_SHORT_BOX = 520
"""A box of fewer characters is kept in one piece."""


class Arranger:
    def __init__(self, engine: Engine, font_size: float, columns: int) -> None:
        body = Element("body")
        flow = SubElement(body, "div", {"class": "flow"})
        row = SubElement(SubElement(SubElement(flow, "table"), "tbody"), "tr")
        probes = SubElement(row, "td"), SubElement(row, "th"), SubElement(SubElement(flow, "ol"), "li")
        engine.styles(body, font_size)
        cell, head, item = (engine.style_for(probe) for probe in probes)
        self._rulers = {"td": ruler_for(cell), "th": ruler_for(head), "li": ruler_for(item)}
        self._padding = sum(cell[side].value for side in ("padding_left", "padding_right")) + 1
        self._table_type = cell["font_size"]
        self._em = font_size / PX
        job = engine.job
        self._page = job.measure / PX
        self._column = (job.measure - job.gap * (columns - 1)) / columns / PX
        self._page_lines = job.height / font_size / 1.5
        self._may_fold = not job.tagged
        self._columns, self._picture_size = columns, engine.picture_size

    def arrange(self, body: Element) -> None:
        for note in body.iter("span"):
            # A footnote cannot run on to the next page, so a very long one is set where it is cited.
            if has_class(note, "footnote") and len(text_of(note)) > self._page_lines * self._page / self._em:
                note.set("class", "long-note")
        for flow in list(body.iter("div")):
            if has_class(flow, "flow"):
                flow.set("style", f"column-count:{self._columns}")
                self._within(flow, self._column, may_span=self._columns > 1)
                mark_neighbours(flow, self._columns)

    def _within(self, parent: Element, room: float, *, may_span: bool = False) -> None:
        for child in list(parent):
            own = self._page if may_span and has_class(child, "wide") else room
            if child.tag in ("p", "li", *HEADINGS):
                arrange_pictures(child, self._picture_size, own)
            if child.tag == "p" and child.find("br") is not None:
                add_class(child, "ragged")  # It is a set of lines, such as a stat block or a verse.
            if child.tag == "table":
                at = list(parent).index(child)
                parent[at : at + 1] = tables = self._banded(child, self._page if may_span else own)
                for table in tables:
                    self._table(table, own, may_span)
            elif child.tag == "pre":
                self._code(child, own)
            elif len(child) and child.tag not in ("p", *HEADINGS):
                self._container(child, own)

    def _container(self, block: Element, room: float) -> None:
        if block.tag in ("ol", "ul"):
            arrange_list(block, self._rulers["li"], self._em, room)
        is_framed = has_class(block, "box") or has_class(block, "record")
        if (is_framed or block.tag == "blockquote") and len(text_of(block)) < _SHORT_BOX * room / 330:
            add_class(block, "keep")
        self._within(block, room - (2 * self._em if is_framed or block.tag != "div" else 0))
        if block.get("class") == "keep" and self._least_lines(block, room) > self._page_lines * 1.1:
            block.set("class", "")  # It must break anyway, and would only leave a gap first.

    def _least_lines(self, block: Element, room: float) -> float:
        ends = sum(below.tag in ("p", "tr") for below in block.iter())
        return max(ends, len(text_of(block)) * 0.42 * self._em / room)

    def _code(self, code: Element, room: float) -> None:
        """Smaller type, if that spares its lines from wrapping."""
        longest = max(map(len, text_of(code).expandtabs(4).split("\n")))
        size = room / (longest * _CODE_LETTER + 2) / self._em
        if size < 0.84:
            code.set("style", f"font-size:{max(size, _SMALLEST_SCALE * 0.9):.2f}rem")

    def _banded(self, table: Element, room: float) -> list[Element]:
        """The table itself, unless its words would break even in the smallest type."""
        rows = _rows(table)
        if not rows or len(rows[0]) < _BANDED_FROM or not reshape.is_even(table, len(rows[0])):
            return [table]
        widths = [min(column.least, room / 3) for column in self._measure(rows)]
        if sum(widths) * _SMALLEST_SCALE <= room:
            return [table]
        return reshape.bands(table, widths, room / 0.85)

    def _table(self, table: Element, room: float, may_span: bool) -> None:
        rows = _rows(table)
        if table.find(".//img") is not None:
            add_class(table, "pictured")
            for cell in (cell for row in rows for cell in row):
                arrange_pictures(cell, self._picture_size, room)
        columns = self._measure(rows)
        if not columns or has_class(table, "chart"):
            return
        lines = lines_in(columns, share(columns, room))
        if may_span and room < self._page and not has_class(table, "narrow"):
            spanning = lines_in(columns, share(columns, self._page))
            is_prose = lines > 2.6 * len(rows)
            saving = 1.6 if len(columns) > 4 else 1.8 if len(columns) == 4 else 2.1
            cramped = len(columns) > (2 if is_prose else 4) and lines > saving * spanning
            if cramped or sum(column.least for column in columns) > room * 1.06:
                add_class(table, "wide")
                room, lines = self._page, spanning
        scale = room / sum(column.least for column in columns)
        if scale < 1.02:
            size = self._table_type * max(_SMALLEST_SCALE, scale / 1.03)
            table.set("style", f"font-size:{size:.2f}px;{table.get('style', '')}")
        body = table.find("tbody")
        if body is None:
            return
        folds = self._folds(table, body, columns, room)
        if folds > 1:
            reshape.fold(table, body, folds)
        if any("rowspan" in cell.attrib for row in body for cell in row):
            add_class(table, "ruled")
        short = min(
            _SHORT_TABLE, self._page_lines / (2 if len(body) <= 4 else 2.8 if len(body) <= 8 else 3.5)
        )
        if lines / folds < (self._page_lines / 2.5 if folds > 1 else short):
            add_class(table, "keep")
        elif lines / len(rows) > self._page_lines / 4:
            add_class(table, "long-rows")
        elif len(body) > 3:
            together = 2 if len(body) > 5 and lines < 2 * len(rows) else 1
            for row in (*body[:together], *body[-1 - together : -1]):
                add_class(row, "with-next")

    def _measure(self, rows: list[Element]) -> list[Column]:
        columns: list[Column] = []
        for row in rows:
            at = 0
            for cell in row:
                span = int(cell.get("colspan", "1")) if cell.get("colspan", "1").isdecimal() else 1
                columns += [Column() for _ in range(at + min(span, 50) - len(columns))]
                if span == 1 and cell.tag in ("td", "th"):
                    ruler, text = self._rulers[cell.tag], text_of(cell).strip()
                    bold = 1.07 if cell.find("strong") is not None else 1
                    columns[at].least = max(
                        columns[at].least, ruler.longest_word(text) * bold + self._padding
                    )
                    columns[at].cells.append(max(map(ruler.width, text.split("\n"))) * bold + self._padding)
                at += min(span, 50)
        return columns if any(column.cells for column in columns) else []

    def _folds(self, table: Element, body: Element, columns: list[Column], room: float) -> int:
        if not self._may_fold or not reshape.is_even(table, len(columns)):
            return 1
        if asked := table.get("data-fold", ""):
            return min(int(asked), len(body)) if asked.isdecimal() and int(asked) else 1
        is_continued = any(not text_of(row[0]).strip() for row in body)
        if is_continued or body.find(".//img") is not None or len(columns) > 3:
            return 1
        # One row in ten may wrap.
        usual = sum(
            max(c.least, sorted(c.cells)[len(c.cells) * 9 // 10 if len(c.cells) > 10 else -1])
            for c in columns
        )
        most = max(1, min(int(room / (usual + 0.5 * self._em)), len(body) // 3, 5))
        if not has_class(table, "dice") and len(body) < 10:
            return 1
        return next(n for n in range(most, 0, -1) if len(body) % n == 0 or len(body) > 6 * n)


def _rows(table: Element) -> list[Element]:
    return [row for group in table if group.tag in ("thead", "tbody") for row in group]
