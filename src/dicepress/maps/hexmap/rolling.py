"""Rolls a hex map: the land and its lines, the route, and then what the author's entries put there."""

from dicepress.maps.builder import MapBuilder, drawn_text
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.hexmap import draw_hexes
from dicepress.maps.hexmap.contents import Contents
from dicepress.maps.hexmap.gazetteer import gazetteer
from dicepress.maps.hexmap.grid import Hex
from dicepress.maps.hexmap.survey import roll_survey
from dicepress.maps.hexmap.visible_map import PlaceMarker, VisibleMap
from dicepress.model.maps import HexMap, Place
from dicepress.read.maps.defaults import usual_symbol
from dicepress.read.maps.symbols import symbol_named
from dicepress.values.value import Value


def roll_hexmap(spec: HexMap, context: MapContext) -> RolledMap:
    return _Roll(spec, context).result()


class _Roll:
    def __init__(self, spec: HexMap, context: MapContext) -> None:
        self._spec = spec
        self._builder = builder = MapBuilder(spec, context, self._draw)
        self._survey = roll_survey(spec, builder, context)
        self._contents = Contents(spec, builder, context.stream("contents"), self._survey)
        self._values = self._contents.values()

    def result(self) -> RolledMap:
        return self._builder.finish(self._values.fields, gazetteer(self._values, self._builder.translate))

    def _draw(self, players: bool) -> str:
        marks = {
            at: self._marker(at, place, value, players)
            for at, (place, value) in self._contents.places.items()
            if not (players and value.secret)
        }
        survey = self._survey
        route = [survey.start, *(step.hex for step in survey.route)] if survey.start and survey.route else []
        roads = zip(survey.roads, self._values.get("roads").each(), strict=True)
        visible = VisibleMap(
            survey.land,
            [line for line in survey.lines if not (players and line.edge.secret)],
            {at: mark for at, mark in marks.items() if mark.symbol != "none"},
            route if self._spec.route and not players else [],
            [road for road, value in roads if not (players and value.secret)],
            {at: self._contents.anchor(at) for at in survey.land.grid.hexes},
        )
        frame = self._builder.frame("1 block = 1 hex", players=players)
        return draw_hexes.draw(visible, frame, self._builder.translate)

    def _marker(self, at: Hex, place: Place, value: Value, players: bool) -> PlaceMarker:
        named = (place.count is not None or place.dealings) if place.named is None else place.named
        name, label = (drawn_text(each, players=players) for each in (value, value.get("label")))
        printed = name if named and self._spec.labels and name != label else ""
        chosen = symbol_named(drawn_text(self._contents.symbols[at], players=players))
        if chosen and place.rolls_its_symbol and not (place.label and "${" in place.label.text):
            # One label cannot explain the several symbols that its rows choose.
            label = self._builder.translate(chosen)
        return PlaceMarker(place, chosen or usual_symbol(place), label, printed, value.secret)
