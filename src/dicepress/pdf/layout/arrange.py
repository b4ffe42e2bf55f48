"""Makes the choices that change styles, such as what spans the page and what is set in smaller type."""

import re
from xml.etree.ElementTree import Element, SubElement

from weasyprint.layout.percent import percentage

from dicepress.model.document import HEADINGS
from dicepress.pdf.layout.engine import PX, Engine
from dicepress.pdf.layout.grid_text import lines_between_paragraphs, mark_for_grid
from dicepress.pdf.layout.inline_pictures import arrange_pictures
from dicepress.pdf.layout.lists import arrange_list
from dicepress.pdf.layout.long_notes import mark_long_footnotes, mark_side_notes
from dicepress.pdf.layout.measure import Ruler
from dicepress.pdf.layout.stat_block_names import move_names_into_boxes
from dicepress.pdf.layout.tables import too_wide
from dicepress.pdf.layout.tree import add_class, has_class, text_of

_DIE = re.compile(r"\d*[dw](?:\d+|%)", re.IGNORECASE)
_SMALLEST_TABLE_SCALE = 0.72
_LEGIBLE_TABLE_TYPE = 8 / PX
"""A table that would be shrunk below this spans the page instead, if it can."""
_LETTER, _CODE_LETTER = 0.44, 0.62
"""The usual width of a character of text, and of code, in ems."""
_USUAL_CODE, _SMALL_CODE, _SMALLEST_CODE = 0.84, 0.7, 0.48
"""Sizes of type, in ems. Code that would be smaller than the second spans the page if it can."""
_FEWEST_COLUMNS_TO_PART = 6
"""The fewest columns in a table that may be cut into parts."""
_MOST_FOLDED_ROWS_IN_A_BOX = 1.2
"""As a multiple of the lines on a page. A folded table within a box cannot be cut."""


class Arranger:
    def __init__(self, engine: Engine, font_size: float, columns: int) -> None:
        body = Element("body")
        flow = SubElement(body, "div", {"class": "flow"})
        paragraph = SubElement(flow, "p", {"class": "on-grid"})
        row = SubElement(SubElement(SubElement(flow, "table"), "tbody"), "tr")
        probes = SubElement(row, "td"), SubElement(row, "th"), SubElement(SubElement(flow, "ol"), "li")
        engine.styles(body, font_size)
        cell, head, item = (engine.style_for(probe) for probe in probes)
        self._lines_between = (
            None if engine.job.is_sheet else lines_between_paragraphs(engine.style_for(paragraph))
        )
        self._rulers = {"td": Ruler(cell), "th": Ruler(head), "li": Ruler(item)}
        self._padding = 1 + sum(
            percentage(cell[side], cell, engine.job.measure / PX)
            for side in ("padding_left", "padding_right")
        )
        self._table_type = cell["font_size"]
        self._em = font_size / PX
        job = engine.job
        self._page = job.measure / PX
        self._column = (job.measure - job.gap * (columns - 1)) / columns / PX
        self._side_column = job.side_column / PX
        self._page_lines = job.height / font_size / 1.5
        self._may_fold = not job.tagged
        self._columns, self._picture_size = columns, engine.picture_size

    def arrange(self, body: Element) -> None:
        mark_long_footnotes(body, self._page_lines * self._page / self._em)
        for flow in list(body.iter("div")):
            if has_class(flow, "flow"):
                flow.set("style", f"column-count:{self._columns}")
                _unwrap_kept_tables(flow)
                move_names_into_boxes(flow)
                _hoist_facing_pictures(flow)
                if self._side_column:
                    mark_side_notes(flow, self._rulers["td"], self._side_column, self._page_lines)
                self._within(flow, self._column, is_flow=True)
                _join_labelled(flow)
                if self._lines_between is not None and not has_class(flow, "listing"):
                    add_class(flow, "gridded")
                    mark_for_grid(flow, indents=not self._lines_between)

    def _within(self, parent: Element, room: float, *, is_flow: bool = False) -> None:
        may_span = is_flow and self._columns > 1
        for child in list(parent):
            own = self._page if may_span and has_class(child, "wide") else room
            if child.tag in ("p", "li", *HEADINGS):
                arrange_pictures(child, self._picture_size, own)
            if child.tag == "p" and child.find("br") is not None:
                add_class(child, "ragged")  # It is a set of lines, such as a stat block or a verse.
            if has_class(child, "drop-cap") and len(text_of(child)) * _LETTER * self._em < 1.9 * own:
                add_class(child, "brief")  # It has no third line to stand beside its capital.
            if child.tag == "table":
                at = list(parent).index(child)
                parent[at : at + 1] = tables = self._in_parts(child, self._page if may_span else own)
                for table in tables:
                    self._table(table, own, may_span, is_flow)
            elif child.tag == "pre":
                self._code(child, own, may_span)
            elif has_class(child, "in-side-column"):
                self._within(child, self._side_column)
            elif len(child) and child.tag not in ("p", *HEADINGS):
                self._container(child, own, is_flow)

    def _container(self, block: Element, room: float, is_in_flow: bool) -> None:
        if block.tag in ("ol", "ul"):
            arrange_list(block, self._rulers["li"], self._em, room, is_in_flow=is_in_flow)
        is_framed = has_class(block, "box") or has_class(block, "record")
        self._within(block, room - (2 * self._em if is_framed or block.tag != "div" else 0))

    def _code(self, code: Element, room: float, may_span: bool) -> None:
        """Smaller type or the page's width, if that spares its lines from wrapping. It may be a drawing."""
        width = (max(map(len, text_of(code).expandtabs(4).split("\n"))) * _CODE_LETTER + 2) * self._em
        if may_span and room / width < _SMALL_CODE and not has_class(code, "narrow"):
            add_class(code, "wide")
            room = self._page
        if (size := room / width) < _USUAL_CODE:
            code.set("style", f"font-size:{size if size >= _SMALLEST_CODE else _SMALL_CODE:.3f}rem")

    def _in_parts(self, table: Element, room: float) -> list[Element]:
        """The table itself, unless its words would break even in the smallest type."""
        rows = _rows(table)
        if not rows or len(rows[0]) < _FEWEST_COLUMNS_TO_PART or not too_wide.is_even(table, len(rows[0])):
            return [table]
        widths = [min(width, room / 3) for width in self._least_widths(rows)]
        if sum(widths) * _SMALLEST_TABLE_SCALE <= room:
            return [table]
        return too_wide.in_parts(table, widths, room / 0.85)

    def _table(self, table: Element, room: float, may_span: bool, is_in_flow: bool) -> None:
        rows = _rows(table)
        if table.find(".//img") is not None:
            add_class(table, "pictured")
            for cell in (cell for row in rows for cell in row):
                arrange_pictures(cell, self._picture_size, room)
        if rows and len(rows[0]) and _DIE.fullmatch(text_of(rows[0][0]).strip()):
            add_class(table, "headed-by-die")  # It is rolled on, even if a template wrote it.
        if any("rowspan" in cell.attrib for row in rows for cell in row):
            add_class(table, "ruled")
        if not self._may_fold or (
            not is_in_flow and len(rows) > _MOST_FOLDED_ROWS_IN_A_BOX * self._page_lines
        ):
            table.set("data-fold", "1")
        self._make_room_for_words(table, room, may_span)

    def _make_room_for_words(self, table: Element, room: float, may_span: bool) -> None:
        """A table whose words would break spans the page, or failing that is set smaller."""
        least = sum(self._least_widths(_rows(table)))
        if not least or has_class(table, "chart"):
            return
        is_illegible = self._type_to_fit(least, room) < min(self._table_type, _LEGIBLE_TABLE_TYPE)
        if may_span and (least > room * 1.06 or is_illegible) and not has_class(table, "narrow"):
            add_class(table, "wide")
            room = self._page
        if (size := self._type_to_fit(least, room)) < self._table_type:
            table.set("style", f"font-size:{size:.2f}px;{table.get('style', '')}")

    def _type_to_fit(self, least: float, room: float) -> float:
        """The size of type for a table whose longest words are `least` wide at the usual size."""
        scale = room / least
        return float(self._table_type * (max(_SMALLEST_TABLE_SCALE, scale / 1.03) if scale < 1.02 else 1))

    def _least_widths(self, rows: list[Element]) -> list[float]:
        """For each column, the width of its longest word, with padding."""
        widths: list[float] = []
        for row in rows:
            at = 0
            for cell in row:
                span = min(50, int(cell.get("colspan", "1")) if cell.get("colspan", "1").isdecimal() else 1)
                widths += [0] * (at + span - len(widths))
                if span == 1 and cell.tag in ("td", "th"):
                    bold = 1.07 if cell.find("strong") is not None else 1
                    word = self._rulers[cell.tag].longest_word(text_of(cell).strip())
                    widths[at] = max(widths[at], word * bold + self._padding)
                at += span
        return widths


def _rows(table: Element) -> list[Element]:
    return [row for group in table if group.tag in ("thead", "tbody") for row in group]


def _unwrap_kept_tables(flow: Element) -> None:
    """A table that is all of a `:::keep` is kept by itself, and so may still span the page."""
    for at, block in enumerate(flow):
        is_keep = (
            block.tag == "div" and has_class(block, "keep") and set(block.attrib) <= {"class", "data-block"}
        )
        if is_keep and len(block) == 1 and block[0].tag == "table" and not (block.text or "").strip():
            add_class(block[0], block.attrib["class"])
            flow[at] = block[0]


def _hoist_facing_pictures(flow: Element) -> None:
    """One in a box, as a secret section's is, moves to just after the box, and faces the box's text."""
    for box in [block for block in flow if has_class(block, "box")]:
        figure = next((each for each in box if each.tag == "figure" and has_class(each, "facing")), None)
        if figure is not None:
            box.remove(figure)
            add_class(figure, "from-box")
            flow.insert(list(flow).index(box) + 1, figure)


def _join_labelled(flow: Element) -> None:
    """A longer line between two such as "**Range:** 30 feet" is one of them."""
    blocks = list(flow)
    for before, line, after in zip(blocks, blocks[1:], blocks[2:], strict=False):
        opens_bold = line.tag == "p" and not line.text and len(line) and line[0].tag in ("strong", "b")
        if opens_bold and has_class(before, "labelled") and has_class(after, "labelled"):
            add_class(line, "labelled ragged")
