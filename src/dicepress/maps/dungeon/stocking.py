"""Chooses the ways in, the goal, and the author's entry for each room."""

from collections.abc import Sequence

from dicepress.dice.stream import Stream
from dicepress.maps.chance import best, by_weight
from dicepress.maps.dungeon.parts import Dungeon, Room
from dicepress.maps.graph import steps_from
from dicepress.model.maps import RoomEntry
from dicepress.model.table import covers

_HALOGENS = ("f", "cl", "br", "i", "at")
_SHAPES = (
    *["rectangle"] * 9,
    "square",
    "round",
    "round",
    "octagon",
    "octagon",
    "cross",
    "apse",
    "cave",
    "cave",
)
_SMALL_SHAPES = (*["rectangle"] * 6, "round", "cave")
_SIZES = (
    ("small", "small", "small", "medium"),
    ("small", "medium", "medium", "large"),
    ("medium", "medium", "large"),
)
"""For a room with one neighbour, with two, and with more."""


class Stocker:
    def __init__(self, dungeon: Dungeon, entries: Sequence[RoomEntry], counts: Sequence[int | None]) -> None:
        """`counts` says how many rooms each entry must have, where it says."""
        self._dungeon, self._rooms, self._entries = dungeon, dungeon.rooms, entries
        self._neighbours = dungeon.neighbours()
        by_name = {entry.name.casefold(): index for index, entry in enumerate(entries)}
        for room in self._rooms:
            room.entry = by_name.get(room.name.casefold())
        named = {room.entry for room in self._rooms}
        self._due = [
            index
            for index, count in enumerate(counts)
            if index not in named
            for _ in range(min(count or 0, 10**6))
        ]
        self._drawn = [
            index
            for index, count in enumerate(counts)
            if count is None and index not in named and entries[index].weight
        ]

    @property
    def shortfall(self) -> int:
        """How many more rooms it would take to give every entry its count."""
        return max(0, len(self._due) - len(self._free()))

    def stock(self, entrances: int, dice: Stream) -> None:
        self._open(entrances, dice.child("entrances"))
        self._place_goal(dice.child("goal"))
        stream = dice.child("rooms")
        for entry in self._due:
            merits = {room: (self._fit(entry, room),) for room in self._free()}
            self._rooms[best(stream, merits)].entry = entry
        for index, room in enumerate(self._rooms):
            if room.entry is None:
                room.entry = self._draw(index, stream)
        for index, room in enumerate(self._rooms):
            self._build(room, len(self._neighbours[index]), dice.child("shape", index))

    def _free(self) -> list[int]:
        return [index for index, room in enumerate(self._rooms) if room.entry is None]

    def _fit(self, entry: int, room: int) -> bool:
        elements, exits = self._entries[entry].elements, self._entries[entry].exits
        wanted = [name.text.casefold() for name in elements]
        element = self._rooms[room].element.casefold()
        suits = (
            not wanted or not element or element in wanted or ("halogens" in wanted and element in _HALOGENS)
        )
        return suits and (not exits or covers(exits, len(self._neighbours[room])))

    def _is(self, room: int, role: str) -> bool:
        entry = self._rooms[room].entry
        return entry is not None and bool(getattr(self._entries[entry], role))

    def _open(self, count: int, stream: Stream) -> None:
        """Puts entrances round the edge of the plan, apart from each other and from its far end."""
        ways_in = self._dungeon.entrances
        ways_in += [room for room in range(len(self._rooms)) if self._is(room, "entrance")]
        due = [entry for entry in self._due if self._entries[entry].entrance]
        self._due = [entry for entry in self._due if entry not in due]
        for entry in (*due, *[None] * (count - len(due) - len(ways_in))):
            rooms = [room for room in range(len(self._rooms)) if room not in ways_in]
            rooms = rooms if entry is None else self._free()
            if not rooms:
                return
            merits = self._merit_of_entrance(entry, stream)
            ways_in.append(room := best(stream, {room: merits[room] for room in rooms}))
            if entry is not None:
                self._rooms[room].entry = entry

    def _merit_of_entrance(self, entry: int | None, stream: Stream) -> list[tuple[int, ...]]:
        ways_in, rooms = self._dungeon.entrances, range(len(self._rooms))
        near = steps_from(self._neighbours, ways_in[:1] or [stream.choice(rooms)])
        goals = [entry for entry in self._due if self._entries[entry].goal]
        far_end = max(
            rooms, key=lambda at: (self._is(at, "goal"), all(self._fit(g, at) for g in goals), near[at])
        )
        from_end, apart = steps_from(self._neighbours, [far_end]), steps_from(self._neighbours, ways_in)
        far_enough = from_end[ways_in[0]] * 2 // 3 if ways_in else max(from_end.values()) - 2
        return [
            (
                entry is None or self._fit(entry, room),
                room != far_end,
                min(2, apart.get(room, 2)),
                # An atom's dead end stays one, and a typed graph is entered where it starts.
                len(self._neighbours[room]) > 1
                if self._rooms[room].element
                else bool(self._rooms[0].name) and not room,
                min(far_enough, from_end[room]),
                min(4, apart.get(room, 4)),
            )
            for room in rooms
        ]

    def _place_goal(self, stream: Stream) -> None:
        depth = steps_from(self._neighbours, self._dungeon.entrances)
        for entry in [entry for entry in self._due if self._entries[entry].goal]:
            self._due.remove(entry)
            merits = {room: (depth[room] > 0, self._fit(entry, room), depth[room]) for room in self._free()}
            self._rooms[best(stream, merits)].entry = entry
        rooms = [room for room in depth if self._is(room, "goal")] or list(depth)
        self._rooms[best(stream, {room: (depth[room],) for room in rooms})].goal = True

    def _draw(self, room: int, stream: Stream) -> int | None:
        fitting = [entry for entry in self._drawn if self._fit(entry, room)]
        has_element = bool(self._rooms[room].element)
        particular = [
            entry
            for entry in fitting
            if self._entries[entry].exits or (has_element and self._entries[entry].elements)
        ]
        return (
            by_weight(stream, particular or fitting, lambda entry: self._entries[entry].weight)
            if fitting
            else None
        )

    def _build(self, room: Room, exits: int, stream: Stream) -> None:
        entry = None if room.entry is None else self._entries[room.entry]
        usual = ("large",) if room.goal else _SIZES[max(0, min(2, exits - 1))]
        room.size = stream.choice((entry and entry.size) or usual)
        room.shape = stream.choice(
            (entry and entry.shape) or (_SMALL_SHAPES if room.size == "small" else _SHAPES)
        )
        room.feature = stream.choice((entry and entry.feature) or ("",))
        room.secret = bool(entry and entry.secret)
