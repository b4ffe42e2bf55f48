"""The entries of a hex map's legend."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.frame import Entry
from dicepress.maps.hexmap.chart import HIDDEN, TRAIL, Chart, outline, scenery_of
from dicepress.maps.hexmap.courses import swatch
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.landmarks import LANDMARKS
from dicepress.model.maps import Edge, Terrain
from dicepress.values.plain_text import plain_text


def _label(sort: Terrain | Edge) -> str:
    """One label stands for all of its sort and for both audiences, so it can hold no slot or secret."""
    typed = sort.label.text if sort.label and "${" not in sort.label.text else ""
    return plain_text(typed, "players", blocks=False) or sort.name


def legend(chart: Chart, say: Callable[[str], str]) -> Iterator[Entry]:
    land = chart.land
    rising = sorted(land.terrain, key=land.heights.__getitem__)
    for terrain in {land.terrain[at].name: land.terrain[at] for at in rising}.values():
        scenery = scenery_of(terrain)
        scale = min(1, 18 / scenery.size[0], 15 / scenery.size[1])
        tile = svg.path(
            svg.line([(x / 4.3, y / 4.3) for x, y in outline(Hex(0, 0))], closed=True),
            fill=scenery.tint,
            stroke="#777",
            stroke_width=0.5,
        )
        sketch = svg.placed(scenery.sketch(Random(1)), (0, scenery.size[1] * scale * 0.42), scale)
        yield Entry(tile + sketch, _label(terrain))
    for edge in {line.edge.name: line.edge for line in chart.lines}.values():
        yield Entry(swatch(edge.symbol or "wall", crossing=False), _label(edge))
        if any(line.crossings for line in chart.lines if line.edge is edge):
            yield Entry(swatch(edge.symbol or "wall", crossing=True), edge.crossing or say("gap"))
    kinds = {mark.place.name: mark for mark in chart.marks.values()}.values()
    labels: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for mark in sorted(kinds, key=lambda mark: mark.place.part.span.line or 0):
        labels[LANDMARKS[mark.place.symbol or "diamond"]][mark.label] = None
    for symbol, names in labels.items():
        yield Entry(svg.group([symbol], stroke_width=0.9), ", ".join(names))
    if any(mark.secret for mark in chart.marks.values()):
        yield Entry(svg.placed(HIDDEN, (0, 0), 0.8), say("secret"))
    if chart.route:
        yield Entry(svg.placed(svg.path("M-20 0H21", **TRAIL), (0, 0), 0.45), say("route"))
