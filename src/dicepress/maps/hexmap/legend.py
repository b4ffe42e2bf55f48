"""The entries of a hex map's legend."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.map_frame import LegendEntry
from dicepress.maps.hexmap.draw_lines import swatch
from dicepress.maps.hexmap.draw_roads import road_swatch
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.land import Land
from dicepress.maps.hexmap.landmarks import LANDMARKS
from dicepress.maps.hexmap.visible_map import SECRET_RING, TRAIL, VisibleMap, outline, scenery_of
from dicepress.model.maps import Edge, Road, Terrain
from dicepress.read.secrets import without_secrets
from dicepress.values.plain_text import plain_text


def _label(kind: Terrain | Edge | Road) -> str:
    """One label serves every hex or line of its kind and both audiences, so it has no slot or secret."""
    typed = kind.label.text if kind.label and "${" not in kind.label.text else ""
    return plain_text(typed, "players", blocks=False) or kind.name


def legend(visible: VisibleMap, translate: Callable[[str], str]) -> Iterator[LegendEntry]:
    yield from _terrains(visible.land)
    yield from _lines(visible, translate)
    for paving in ("road", "track"):
        if names := dict.fromkeys(_label(laid.road) for laid in visible.roads if laid.road.symbol == paving):
            yield LegendEntry(road_swatch(paving), ", ".join(names))
    yield from _places(visible, translate)
    if visible.route:
        yield LegendEntry(svg.placed(svg.path("M-20 0H21", **TRAIL), (0, 0), 0.45), translate("route"))


def _terrains(land: Land) -> Iterator[LegendEntry]:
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
        yield LegendEntry(tile + sketch, _label(terrain))


def _lines(visible: VisibleMap, translate: Callable[[str], str]) -> Iterator[LegendEntry]:
    for edge in {line.edge.name: line.edge for line in visible.lines}.values():
        yield LegendEntry(swatch(edge.symbol or "wall", crossing=False), _label(edge))
        if any(line.crossings for line in visible.lines if line.edge is edge):
            yield LegendEntry(
                swatch(edge.symbol or "wall", crossing=True),
                without_secrets(edge.crossing) or translate("gap"),
            )


def _places(visible: VisibleMap, translate: Callable[[str], str]) -> Iterator[LegendEntry]:
    # A sort of place has one line, unless its rows choose their own symbols.
    kinds = {
        (mark.place.name, mark.symbol, mark.label if mark.place.rolls_its_symbol else ""): mark
        for mark in visible.marks.values()
    }.values()
    labels: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for mark in sorted(kinds, key=lambda mark: mark.place.part.span.line or 0):
        labels[LANDMARKS[mark.symbol]][mark.label] = None
    for symbol, names in labels.items():
        yield LegendEntry(svg.group([symbol], stroke_width=0.9), ", ".join(names))
    if any(mark.secret for mark in visible.marks.values()):
        yield LegendEntry(svg.placed(SECRET_RING, (0, 0), 0.8), translate("secret"))
