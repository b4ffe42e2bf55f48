"""Rolls the author's entries for a hex map's hexes, places, dealings and lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from dicepress.dice.stream import Stream
from dicepress.maps.builder import MapBuilder, Names, fail_too_large, with_fields
from dicepress.maps.hexmap.grid import Hex, hexes_by
from dicepress.maps.hexmap.journeys import way_value, with_journeys
from dicepress.maps.hexmap.lines import Line
from dicepress.maps.hexmap.roads import LaidRoad
from dicepress.maps.hexmap.survey import Survey
from dicepress.maps.key_text import phrase, sentence
from dicepress.maps.random_choices import pick_best, pick_by_weight
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError
from dicepress.model.limits import HEXES
from dicepress.model.maps import Entry, HexMap, Place
from dicepress.model.table import covers
from dicepress.read.maps.symbols import symbol_named, unknown_symbol
from dicepress.read.values import wrong_value
from dicepress.values.value import EMPTY, Numeral, PythonValue, Value, group_of, value_of

_MOST_DEALINGS = 3 * HEXES
_MOST_JOURNEY_ENDS = 60


class Contents:
    def __init__(self, spec: HexMap, builder: MapBuilder, stream: Stream, survey: Survey) -> None:
        self._spec, self._builder, self._stream, self._survey = spec, builder, stream, survey
        self._land, self._sited, self._start = survey.land, survey.sited, survey.start
        self._kinds = dict(survey.sited)
        self._rolled: Counter[str] = Counter()
        self._hexes: dict[Hex, Value] = {}
        self.symbols: dict[Hex, Value] = {}
        """What each place's `symbol` gave: empty, or the name of a symbol."""
        self.places: dict[Hex, tuple[Place, Value]] = {}

    def anchor(self, at: Hex) -> str:
        return self._builder.anchor(f"hex-{self._number(at)}")

    def _number(self, at: Hex) -> str:
        return Numeral(self._land.grid.number(at))

    def values(self) -> Value:
        """Rolls everything, as one group."""
        lines, route = self._survey.lines, self._survey.route
        edges: defaultdict[Hex, dict[str, Value]] = defaultdict(dict)
        for line in lines:
            for at in (at for side in line.sides for at in hexes_by(side)):
                edges[at][line.edge.name] = value_of(line.edge.name).as_secret(line.edge.secret)
        # What must be on the map is rolled first, so that it has the first pick of any `unique` table.
        for at in self._builder.within_limit([*dict.fromkeys((*self._sited, *self._land.grid.hexes))]):
            self._roll_hex(at, list(edges[at].values()))
        dealings = list(self._dealings())
        involved = defaultdict(list)
        for ends, dealing in dealings:
            for at in ends:
                involved[at].append(dealing)
        places = {at: with_fields(self.places[at][1], dealings=involved[at]) for at in sorted(self.places)}
        if self._spec.journeys:
            places = self._with_journeys(places)
        roads = [self._road(index, road) for index, road in enumerate(self._survey.roads)]
        way = way_value(self._land, self._start, route) if self._start and route else EMPTY
        start, goal = (
            next((places[at] for at, place in self._sited.items() if getattr(place, role)), EMPTY)
            for role in ("start", "goal")
        )
        return group_of(
            {
                "hexes": [
                    with_fields(self._hexes[at], place=places.get(at, EMPTY)) for at in self._land.grid.hexes
                ],
                "places": list(places.values()),
                "start": start,
                "goal": goal,
                "edges": [self._edge(index, line) for index, line in enumerate(lines)],
                "dealings": [dealing for _, dealing in dealings],
                "terrains": list(self._terrains()),
                "route": way.as_secret(start.secret or goal.secret),
                **({"roads": roads} if self._spec.roads else {}),
            }
        )

    def _roll_hex(self, at: Hex, edges: list[Value]) -> None:
        spec, land, number = self._spec, self._land, self._number(at)
        terrain, around, path = land.terrain[at], land.grid.around[at], ("hexes", number)
        nearby = [self._kinds[other] for other in around if other in self._kinds]
        own: dict[str, PythonValue] = {
            "name": number,
            "label": number,
            "number": number,
            "column": at.column + 1,
            "row": at.row + 1,
            "terrain": terrain.name,
            "cost": terrain.cost.text,
            "height": land.heights[at] * 100 // max(1, len(land.heights) - 1),
            "neighbours": [land.terrain[other].name for other in around],
            "edges": edges,
            "nearby": [value_of(place.name).as_secret(place.secret) for place in nearby],
            "anchor": self.anchor(at),
        }
        if spec.roads:
            own["roads"] = [
                value_of(laid.road.name).as_secret(self._is_secret(laid))
                for laid in self._survey.roads
                if at in laid.hexes
            ]
        hex_ = group_of(own)
        for entry in (terrain, spec.hex):
            if entry and (entry.part.text or entry.part.fields):
                where = (*path, "terrain") if entry is terrain else path
                filled = self._builder.roll_entry(
                    replace(entry, label=None, secret=False), where, "hex", hex_.fields
                )
                text = filled.get("text").as_secret(entry.secret)
                hex_ = with_fields(filled, text=phrase(sentence(hex_.get("text")), sentence(text)))
        if at not in self._sited and any(place.roll for place in spec.places):
            roll = self._roll_die(path, hex_)
            hex_ = with_fields(hex_, roll=roll)
            if place := next((place for place in spec.places if self._takes(place, at, roll)), None):
                self._kinds[at] = place
                self._rolled[place.name] += 1
        self._hexes[at] = hex_
        if place := self._kinds.get(at):
            self.places[at] = place, self._place(place, at, hex_)

    def _roll_die(self, path: tuple[str, str], hex_: Value) -> int:
        die = self._spec.die or Scalar("${1d6}", self._spec.span)
        value = self._builder.setting("roll", die, path, {"hex": hex_})
        if not isinstance(value.number, int):
            raise ProblemError(wrong_value(Scalar(value.plain, die.span), "die", "a whole number"))
        return value.number

    def _takes(self, place: Place, at: Hex, roll: int) -> bool:
        wanted = place.most is None or self._rolled[place.name] < place.most
        return wanted and covers(place.roll, roll) and self._land.is_on(at, place.on)

    def _place(self, place: Place, at: Hex, hex_: Value) -> Value:
        own: Names = {
            "number": hex_.get("number"),
            "terrain": hex_.get("terrain"),
            "anchor": hex_.get("anchor"),
            "hex": hex_,
            "distance": self._start and self._start.steps_to(at),
            "direction": self._start and self._builder.translate(self._start.direction_of(at)),
        }
        path = ("places", self._number(at))
        value = self._builder.roll_entry(place, path, "place", own, {"hex": hex_})
        fields = {part.name: value.get(part.name) for part in place.part.fields}
        symbol = self._builder.setting("symbol", place.symbol, path, {**fields, "place": value, "hex": hex_})
        if place.symbol and symbol.plain and not symbol_named(symbol.plain):
            raise ProblemError(unknown_symbol(Scalar(symbol.plain, place.symbol.span)))
        self.symbols[at] = symbol
        return value

    def _dealings(self) -> Iterator[tuple[list[Hex], Value]]:
        entries = [entry for entry in self._spec.dealings if entry.weight]
        dealers = {at for at, (place, _) in self.places.items() if place.dealings and entries}
        near = (
            (at, other)
            for at in sorted(dealers)
            for other in self._land.grid.within(at, self._spec.reach)
            if other > at and other in dealers
        )
        if len(pairs := list(islice(near, _MOST_DEALINGS + 1))) > _MOST_DEALINGS:
            message, limit = "too many neighbours here have dealings", f"{_MOST_DEALINGS:,} pairs may."
            fail_too_large(message, self._spec.span, limit, 'lower "reach", or give fewer places dealings')
        for at, other in self._builder.within_limit(pairs):
            pair = f"{self._number(at)}-{self._number(other)}"
            stream = self._stream.child("dealings", pair)
            thirds = self._thirds(at, other, dealers) if any(entry.third for entry in entries) else {}
            if not (possible := [entry for entry in entries if thirds or not entry.third]):
                continue
            entry = pick_by_weight(stream, possible, lambda entry: entry.weight)
            ends = stream.shuffled([at, other])
            if entry.third:
                ends.append(pick_best(stream, thirds))
            if entry.part.text or entry.part.fields:
                yield ends, self._dealing(entry, pair, [self.places[end][1] for end in ends])

    def _thirds(self, at: Hex, other: Hex, dealers: set[Hex]) -> dict[Hex, tuple[int, ...]]:
        """The places that a dealing between two may bear on, with the nearest to both scoring highest."""
        near = {third for end in (at, other) for third in self._land.grid.within(end, self._spec.reach)}
        return {
            third: (-third.steps_to(at) - third.steps_to(other),)
            for third in sorted(near & dealers - {at, other})
        }

    def _dealing(self, entry: Entry, pair: str, places: Sequence[Value]) -> Value:
        own: Names = {
            **dict(zip(("from", "to", "third"), places, strict=False)),
            "secret": any(place.secret for place in places),
        }
        thing = self._builder.roll_entry(entry, ("dealings", pair), "dealing", own)
        return replace(thing.get("text"), fields=thing.fields).as_secret(thing.secret)

    def _edge(self, index: int, line: Line) -> Value:
        def numbers(hexes: Iterable[Hex]) -> list[str]:
            return [self._number(at) for at in hexes]

        beside = numbers(dict.fromkeys(at for side in line.sides for at in hexes_by(side)))
        crossings = [
            group_of({"kind": line.edge.crossing, "from": a, "to": b}, f"{a}–{b}")
            for a, b in (numbers(hexes_by(side)) for side in sorted(line.crossings))
        ]
        own: Names = {
            "cost": line.edge.cost.text,
            "first": beside[0],
            "last": beside[-1],
            "hexes": beside,
            "crossings": crossings,
        }
        return self._builder.roll_entry(line.edge, ("edges", index + 1), "edge", own)

    def _terrains(self) -> Iterator[Names]:
        counts = Counter(terrain.name for terrain in self._land.terrain.values())
        for terrain in self._spec.terrain:
            if count := counts[terrain.name]:
                typed = terrain.label or Scalar(terrain.name, terrain.part.span)
                label = self._builder.setting("label", typed, ("map", "terrain", terrain.name))
                yield {
                    "name": label,
                    "label": label,
                    "kind": terrain.name,
                    "cost": terrain.cost.text,
                    "count": count,
                }

    def _with_journeys(self, places: dict[Hex, Value]) -> dict[Hex, Value]:
        if len(places) > _MOST_JOURNEY_ENDS:
            fail_too_large(
                f"this map has {len(places):,} places, which is too many for journeys between them all",
                self._spec.span,
                f"A map with journeys may have {_MOST_JOURNEY_ENDS}.",
                'remove "journeys", or give the map fewer places',
            )
        return with_journeys(places, self._land, self._survey.travel)

    def _is_secret(self, laid: LaidRoad) -> bool:
        """A road would give away a secret place at either of its ends."""
        ends = (laid.start,) if laid.side else (laid.start, laid.hexes[-1])
        return laid.road.secret or any(self._sited[at].secret for at in ends)

    def _road(self, index: int, laid: LaidRoad) -> Value:
        last = laid.hexes[-1]
        own: Names = {
            **way_value(self._land, laid.start, laid.steps).fields,
            "from": self.places[laid.start][1],
            "to": EMPTY if laid.side else self.places[last][1],
            "last": self._number(last),
            "direction": self._builder.translate(laid.side or laid.start.direction_of(last)),
            "secret": self._is_secret(laid),
        }
        return self._builder.roll_entry(laid.road, ("roads", index + 1), "road", own)
