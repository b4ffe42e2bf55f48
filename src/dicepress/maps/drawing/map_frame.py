"""The frame round a map: its legend, scale bar and north arrow, at a fixed size on paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box
from dicepress.model.map_parts import BOUNDS, CELLS, PART, PLAN

UNITS = 10
"""SVG units to the millimetre."""

_TYPE = 7 * svg.POINT * UNITS
_ROW = 54
_SWATCH = 58
_PAD = 22
_NORTH = "M0-20L7 14 0 8Z", "M0-20L-7 14 0 8Z"


@dataclass(frozen=True)
class LegendEntry:
    """A line of the legend. The swatch is drawn about the origin, in a box 20 units square."""

    swatch: str
    label: str


@dataclass(frozen=True)
class Cells:
    """A map's grid, in the drawing's units."""

    shape: Literal["square", "hex"]
    step: float
    """The height of one."""
    columns: int
    rows: int
    bounds: Box


@dataclass(frozen=True)
class MapFrame:
    title: str
    width: float
    height: float
    """The space on the page, in millimetres."""
    entries: Sequence[LegendEntry] = ()
    scale: str = ""
    """The words beside the scale bar. A map that has none has no north arrow either."""
    north: str = "N"
    legend: bool = True

    def with_legend(self, entries: Sequence[LegendEntry]) -> "MapFrame":
        return replace(self, entries=entries) if self.legend else self

    def fit(self, bounds: Box, most: float) -> float:
        """The millimetres to one unit of a drawing: as many as fit, up to `most`."""
        height = max(self.height - self._footer_height / UNITS, self.height / 2)
        return min(most, self.width / bounds.width, height / bounds.height)

    def render(self, body: str, bounds: Box, most: float, cells: Cells | None = None) -> str:
        """The whole SVG."""
        scale = self.fit(bounds, most) * UNITS
        width, map_height = self.width * UNITS, bounds.height * scale
        height = map_height + self._footer_height
        origin = (width - bounds.width * scale) / 2 - bounds.left * scale, -bounds.top * scale
        content = [
            svg.element("rect", width=width, height=height, fill=svg.PAPER, stroke="none"),
            svg.placed(body, origin, scale, about=_about_plan(bounds, cells)),
            svg.placed(self._footer(cells.step * scale if cells else 0), (0, map_height)),
        ]
        # A legend that takes over half of the room makes everything smaller.
        shrink = min(1 / UNITS, self.height / height)
        return svg.element(
            "svg",
            svg.element("title", svg.safe(self.title)) + svg.group(content, font_family=svg.FONT, **svg.PEN),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {svg.pair((width, height))}",
            width=f"{svg.number(width * shrink)}mm",
            height=f"{svg.number(height * shrink)}mm",
        )

    @cached_property
    def _labels(self) -> list[list[str]]:
        room = self.width * UNITS / 2 - _SWATCH - 2 * _PAD
        return [svg.wrap(entry.label, _TYPE, room) or [""] for entry in self.entries]

    @cached_property
    def _grid(self) -> tuple[int, list[float], float]:
        """The legend's rows, the width of each column, and the height of a row: the fewest rows that fit."""
        widths = [_SWATCH + max(svg.text_width(line, _TYPE) for line in lines) + 14 for lines in self._labels]
        height = max([_ROW, *(len(lines) * _TYPE * 1.1 + 8 for lines in self._labels)])
        for rows in range(1, len(widths) + 1):
            columns = [max(widths[start : start + rows]) for start in range(0, len(widths), rows)]
            if sum(columns) <= self.width * UNITS - 2 * _PAD or rows == len(widths):
                return rows, columns, height
        return 0, [], height

    @property
    def _legend_height(self) -> float:
        rows, _, height = self._grid
        return rows * height + _PAD if rows else 0

    @property
    def _footer_height(self) -> float:
        return (_ROW if self.scale else 10) + self._legend_height + 4

    def _footer(self, step: float) -> str:
        top = _ROW if self.scale else 10
        return (self._scale_bar(step) if self.scale else "") + svg.placed(self._legend(), (0, top))

    def _scale_bar(self, step: float) -> str:
        count = max(1, min(5, int(min(460, self.width * UNITS / 2.5) // step)))
        blocks = [Box(4 + step * index, 21, 4 + step * (index + 1), 31) for index in range(count)]
        east = self.width * UNITS - 14
        parts = [
            *(
                svg.path(svg.line(block.corners, closed=True), fill=svg.PAPER if index % 2 else svg.INK)
                for index, block in enumerate(blocks)
            ),
            svg.text(self.scale, (blocks[-1].right + 16, 26), _TYPE, "start"),
            svg.placed(svg.path(_NORTH[0], fill=svg.INK) + svg.path(_NORTH[1], fill=svg.PAPER), (east, 27)),
            svg.text(self.north, (east - 14, 28), _TYPE, "end", font_weight="600"),
        ]
        return svg.group(parts, stroke_width=2)

    def _legend(self) -> str:
        if not self._legend_height:
            return ""
        rows, columns, height = self._grid
        border = Box(3, 0, self.width * UNITS - 3, self._legend_height)
        parts = [
            svg.path(svg.line(border.corners, closed=True), stroke_width=3.5, stroke_linejoin="miter"),
            svg.path(svg.line(border.grown(-6).corners, closed=True), stroke_width=1.2),
        ]
        spare = min(80, (border.width - 2 * _PAD - sum(columns)) / max(1, len(columns) - 1))
        margin = (border.width - sum(columns) - spare * (len(columns) - 1)) / 2 + 3
        for index, (entry, lines) in enumerate(zip(self.entries, self._labels, strict=True)):
            column, row = divmod(index, rows)
            x, y = margin + sum(columns[:column]) + spare * column, _PAD / 2 + (row + 0.5) * height
            parts.append(svg.placed(entry.swatch, (x + 24, y), 2.1))
            parts.append(svg.lines_of_text(lines, (x + _SWATCH, y), _TYPE, "start"))
        return "".join(parts)


def _about_plan(bounds: Box, cells: Cells | None) -> svg.Style:
    box = cells.bounds if cells else bounds
    about: svg.Style = {PART: PLAN, BOUNDS: f"{box.left:g} {box.top:g} {box.width:g} {box.height:g}"}
    return about | ({CELLS: f"{cells.shape} {cells.columns} {cells.rows} {cells.step:g}"} if cells else {})
