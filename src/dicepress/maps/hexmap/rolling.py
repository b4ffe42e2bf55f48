"""Rolls a hex map: the land and its lines, the route, and then what the author's entries put there."""

from dicepress.maps.builder import MapBuilder, drawn_text
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.hexmap import draw_hexes
from dicepress.maps.hexmap.contents import Contents
from dicepress.maps.hexmap.gazetteer import gazetteer
from dicepress.maps.hexmap.survey import roll_survey
from dicepress.maps.hexmap.visible_map import PlaceMarker, VisibleMap
from dicepress.model.maps import HexMap, Place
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
        places = {
            at: (place, value)
            for at, (place, value) in self._contents.places.items()
            if not (players and value.secret)
        }
        survey = self._survey
        route = [survey.start, *(step.hex for step in survey.route)] if survey.start and survey.route else []
        roads = zip(survey.roads, self._values.get("roads").each(), strict=True)
        visible = VisibleMap(
            survey.land,
            [line for line in survey.lines if not (players and line.edge.secret)],
            {at: self._marker(*each, players) for at, each in places.items() if each[0].symbol != "none"},
            route if self._spec.route and not players else [],
            [road for road, value in roads if not (players and value.secret)],
            {at: self._contents.anchor(at) for at in survey.land.grid.hexes},
        )
        frame = self._builder.frame("1 block = 1 hex", players=players)
        return draw_hexes.draw(visible, frame, self._builder.translate)

    def _marker(self, place: Place, value: Value, players: bool) -> PlaceMarker:
        named = (place.count is not None or place.dealings) if place.named is None else place.named
        name, label = (drawn_text(each, players=players) for each in (value, value.get("label")))
        printed = name if named and self._spec.labels and name != label else ""
        return PlaceMarker(place, label, printed, value.secret)
