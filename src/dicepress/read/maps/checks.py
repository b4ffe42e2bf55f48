"""Finds what is wrong with a map's settings before it is rolled."""

import re
from collections.abc import Iterable, Iterator, Sequence

from dicepress import dice
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.maps import SIDES, DungeonMap, Entry, HexMap, Place, Relationships, Road, Sheet
from dicepress.read.values import key_name

_OWN_VALUES = {
    "hex": "number kind label text secret anchor terrain cost height column row roll place edges nearby",
    "place": "number kind label text secret anchor terrain hex distance direction dealings",
    "edge": "kind label text secret cost first last hexes crossings",
    "road": "kind label text secret from to hexes steps cost mean last direction",
    "dealing": "kind label text secret from to",
    "room": "number kind label text secret anchor element depth entrance goal split exits keys",
    "entrance": "room text secret",
    "key": "letter room carried from to text secret",
    "passage": "from to kind label trapped trap key origin direction text secret",
    "agent": "number kind label text secret anchor ties",
    "tie": "kind label mutual from to text secret",
}
"""By the name that an entry sees. An author's field may not hide one of these."""
_SIDES = range(40, 2001)


def check_map(sheet: Sheet) -> Iterator[Diagnostic]:
    if sheet.width not in _SIDES or sheet.height not in _SIDES:
        hexes = 'for the number of hexes, use "columns" and "rows"' if isinstance(sheet, HexMap) else ""
        message = f"a map cannot be {sheet.width} mm by {sheet.height} mm"
        yield _bad_map(message, sheet.span, "give 40 to 2000 for each", hexes)
    for entry, (thing, *_) in sheet.entries():
        for part in entry.part.fields:
            if key_name(part.name) in _OWN_VALUES[thing].split():
                message = f'every {thing} has its own "{part.name}", so no field may have that name'
                yield _bad_map(message, part.span, f'rename the field, say to "its_{key_name(part.name)}"')
    if isinstance(sheet, HexMap):
        yield from _check_hexmap(sheet)
    elif isinstance(sheet, DungeonMap):
        yield from _check_dungeon(sheet)
    elif isinstance(sheet, Relationships):
        yield from _check_relationships(sheet)


def _bad_map(message: str, span: Span, *hints: str) -> Diagnostic:
    return error("bad-map", message, span, *hints)


def _unknown_names(names: Iterable[Scalar], entries: Sequence[Entry], what: str) -> Iterator[Diagnostic]:
    known = [entry.name for entry in entries]
    for name in names:
        if name.text.casefold() not in map(str.casefold, known):
            hint = did_you_mean(name.text, known) or "they are " + ", ".join(known)
            yield _bad_map(f'"{name.text}" is not one of this map’s {what}', name.span, hint)


def _check_hexmap(sheet: HexMap) -> Iterator[Diagnostic]:
    yield from _check_terrain(sheet)
    yield from _check_start_and_goal(sheet)
    for place in sheet.places:
        if not place.roll and place.count is None:
            hint = 'add "roll: 1-2" to have the die give it, or "count: 1" to place it outright'
            yield _bad_map(f'nothing puts "{place.name}" on the map', place.part.span, hint)
    yield from _out_of_reach(sheet)
    for place in sheet.places:
        yield from _check_travel(place, sheet)
    for road in sheet.roads:
        yield from _check_road(road, sheet)
    if sheet.dealings and not any(place.dealings for place in sheet.places):
        hint = 'add "dealings: true" to the places that have them'
        yield warning("bad-map", "no place has dealings", sheet.dealings[0].part.span, hint)
    if sheet.reach > 6:
        yield _bad_map(f"a reach of {sheet.reach} hexes is too long", sheet.span, "give 6 or less")


def _check_terrain(sheet: HexMap) -> Iterator[Diagnostic]:
    hosts = (
        name for entries in (sheet.terrain, sheet.edges, sheet.places) for it in entries for name in it.on
    )
    yield from _unknown_names(hosts, sheet.terrain, "terrains")
    if not any(it.share and not it.on and not it.count and it.cost.mean is not None for it in sheet.terrain):
        hint = 'give one terrain a "share", with no "on" or "count", and a "cost" that can be paid'
        yield _bad_map("this map has no ground for the rest to stand on", sheet.terrain[0].part.span, hint)


def _check_start_and_goal(sheet: HexMap) -> Iterator[Diagnostic]:
    impassable = {it.name.casefold() for it in sheet.terrain if it.cost.mean is None}
    for role in ("start", "goal"):
        holders = [place for place in sheet.places if getattr(place, role)]
        for place in holders[1:]:
            yield _bad_map(
                f'"{holders[0].name}" is the {role} already', place.part.span, f'remove one "{role}"'
            )
        for place in holders:
            if place.count is None or place.count.text != "1" or (place.start and place.goal):
                hint = 'give it "count: 1", and make the start and the goal different places'
                yield _bad_map(f"the {role} must be one place", place.part.span, hint)
            if any(name.text.casefold() in impassable for name in place.on):
                hint = 'take the impassable terrain out of its "on"'
                yield _bad_map(f'"{place.name}" could not be reached', place.part.span, hint)


def _check_travel(place: Place, sheet: HexMap) -> Iterator[Diagnostic]:
    span = place.part.span
    if not place.travel:
        for name in place.from_[:1]:
            yield _bad_map(f'"{place.name}" does not say how far off it is', name.span, 'add "travel: 8-12"')
    elif place.count is None:
        hint = 'give it a "count" in place of its "roll"'
        yield _bad_map(f'"{place.name}" is rolled, so it cannot have a "travel"', span, hint)
    elif place.name.casefold() in (name.text.casefold() for name in place.from_):
        hint = 'name another sort of place in its "from"'
        yield _bad_map(f'the travel to "{place.name}" is counted from itself', span, hint)
    else:
        yield from _check_from(place, sheet)


def _check_road(road: Road, sheet: HexMap) -> Iterator[Diagnostic]:
    yield from _check_from(road, sheet)
    if road.cost and road.cost.mean is None:
        yield _bad_map(
            f'"{road.name}" could not be walked', road.part.span, 'give it a "cost" that can be paid'
        )
    for name in road.to[1:2]:
        yield _bad_map(f'"{road.name}" has more than one end', name.span, "make a road for each")
    yield from _uncounted((name for name in road.to if name.text.casefold() not in ("edge", *SIDES)), sheet)


def _check_from(entry: Place | Road, sheet: HexMap) -> Iterator[Diagnostic]:
    if not entry.from_:
        hint = 'name a place in its "from", or give one "start: true"'
        yield _bad_map(f'"{entry.name}" has nowhere to start from', entry.part.span, hint)
    yield from _uncounted(entry.from_, sheet)


def _uncounted(names: Iterable[Scalar], sheet: HexMap) -> Iterator[Diagnostic]:
    """Roads and distances are settled before any die is rolled, so they need places with a count."""
    rolled = {place.name.casefold() for place in sheet.places if place.count is None}
    for name in names:
        yield from _unknown_names([name], sheet.places, "places")
        if name.text.casefold() in rolled:
            hint = 'give it a "count" in place of its "roll"'
            yield _bad_map(f'"{name.text}" is rolled, so it may not be on the map', name.span, hint)


def _out_of_reach(sheet: HexMap) -> Iterator[Diagnostic]:
    """Warns of places that no roll of the map's die can give."""
    die = sheet.die.text.strip().removeprefix("${").removesuffix("}") if sheet.die else "1d6"
    try:
        low, high = dice.bounds(die)
    except dice.DiceError:
        return
    for place in sheet.places:
        ends = [
            (low if first is None else first, high if last is None else last) for first, last in place.roll
        ]
        if ends and all(first > high or last < low for first, last in ends):
            hint = 'change its "roll", or give the map a larger "die"'
            yield warning("bad-map", f'no roll of {die} gives "{place.name}"', place.part.span, hint)


def _check_dungeon(sheet: DungeonMap) -> Iterator[Diagnostic]:
    plans = [key for key in ("molecule", "graph", "size") if getattr(sheet, key)]
    if len(plans) > 1:
        yield _bad_map(f'this map has both "{plans[0]}" and "{plans[1]}"', sheet.span, "keep one of them")
    for name in (name for room in sheet.rooms for name in room.elements):
        if not re.fullmatch(r"[a-z]{1,2}|halogens|\*", name.text.casefold()):
            hint = did_you_mean(name.text, ["halogens"]) or 'give its symbol, such as "C" for carbon'
            yield _bad_map(f'"{name.text}" is not the symbol of an element', name.span, hint)
    if sheet.diagram and not sheet.molecule:
        hint = 'give it a "molecule", or remove "diagram"'
        yield _bad_map("this map has no molecule to draw a diagram of", sheet.span, hint)
    yield from _check_rooms_in_graph(sheet)


def _check_rooms_in_graph(sheet: DungeonMap) -> Iterator[Diagnostic]:
    rooms = sheet.graph.rooms if sheet.graph else ()
    for entry in sheet.rooms:
        described = {each.name.casefold() for each in sheet.rooms}
        unfilled = [room for room in rooms if room.casefold() not in described]
        if entry.name.casefold() not in map(str.casefold, rooms) and rooms:
            near = did_you_mean(entry.name, unfilled)
            if near or not unfilled:
                message = f'the graph has no room called "{entry.name}"'
                yield warning("bad-map", message, entry.part.span, near or "add it to the graph")


def _check_relationships(sheet: Relationships) -> Iterator[Diagnostic]:
    if not sheet.agents:
        yield _bad_map(
            "this map has no agents", sheet.span, 'under "map:", add "agents:" with an entry for each sort'
        )
        return
    yield from _unknown_names(
        (name for tie in sheet.ties for name in (*tie.from_, *tie.to)), sheet.agents, "agents"
    )
    for agent in sheet.agents:
        if agent.count and agent.for_:
            yield _bad_map(f'"{agent.name}" has both "count" and "for"', agent.part.span, "keep one of them")
