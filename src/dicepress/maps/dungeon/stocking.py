"""Chooses the entrances, the goal, and the author's entry for each room."""

from collections.abc import Sequence

from dicepress.dice.stream import Stream
from dicepress.maps.dungeon.structure import Dungeon, Room
from dicepress.maps.graph import steps_from
from dicepress.maps.random_choices import pick_best, pick_by_weight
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
        """`counts` says how many rooms each entry must have, or None to draw it by weight."""
        self._dungeon, self._rooms, self._entries = dungeon, dungeon.rooms, entries
        self._neighbours = dungeon.neighbours()
        by_name = {entry.name.casefold(): index for index, entry in enumerate(entries)}
        for room in self._rooms:
            room.entry = by_name.get(room.name.casefold())
        named = {room.entry for room in self._rooms}
        self._required = [
            index
            for index, count in enumerate(counts)
            if index not in named
            for _ in range(min(count or 0, 10**6))
        ]
        self._weighted = [
            index
            for index, count in enumerate(counts)
            if count is None and index not in named and entries[index].weight
        ]

    @property
    def shortfall(self) -> int:
        """How many more rooms it would take to give every entry its count."""
        return max(0, len(self._required) - len(self._free()))

    def stock(self, entrances: int, parent: Stream) -> None:
        self._place_entrances(entrances, parent.child("entrances"))
        self._place_goal(parent.child("goal"))
        stream = parent.child("rooms")
        for entry in self._required:
            scores = {room: (self._fit(entry, room),) for room in self._free()}
            self._rooms[pick_best(stream, scores)].entry = entry
        for index, room in enumerate(self._rooms):
            if room.entry is None:
                room.entry = self._draw(index, stream)
        for index, room in enumerate(self._rooms):
            self._roll_shape(room, len(self._neighbours[index]), parent.child("shape", index))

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

    def _has_role(self, room: int, role: str) -> bool:
        entry = self._rooms[room].entry
        return entry is not None and bool(getattr(self._entries[entry], role))

    def _place_entrances(self, count: int, stream: Stream) -> None:
        """Puts entrances round the edge of the plan, apart from each other and from its far end."""
        entrance_rooms = self._dungeon.entrances
        entrance_rooms += [room for room in range(len(self._rooms)) if self._has_role(room, "entrance")]
        required = [entry for entry in self._required if self._entries[entry].entrance]
        self._required = [entry for entry in self._required if entry not in required]
        for entry in (*required, *[None] * (count - len(required) - len(entrance_rooms))):
            rooms = [room for room in range(len(self._rooms)) if room not in entrance_rooms]
            rooms = rooms if entry is None else self._free()
            if not rooms:
                return
            scores = self._entrance_scores(entry, stream)
            entrance_rooms.append(room := pick_best(stream, {room: scores[room] for room in rooms}))
            if entry is not None:
                self._rooms[room].entry = entry

    def _entrance_scores(self, entry: int | None, stream: Stream) -> list[tuple[int, ...]]:
        entrance_rooms, rooms = self._dungeon.entrances, range(len(self._rooms))
        near = steps_from(self._neighbours, entrance_rooms[:1] or [stream.choice(rooms)])
        goals = [entry for entry in self._required if self._entries[entry].goal]
        far_end = max(
            rooms, key=lambda at: (self._has_role(at, "goal"), all(self._fit(g, at) for g in goals), near[at])
        )
        from_end, apart = (
            steps_from(self._neighbours, [far_end]),
            steps_from(self._neighbours, entrance_rooms),
        )
        far_enough = from_end[entrance_rooms[0]] * 2 // 3 if entrance_rooms else max(from_end.values()) - 2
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
        for entry in [entry for entry in self._required if self._entries[entry].goal]:
            self._required.remove(entry)
            scores = {room: (depth[room] > 0, self._fit(entry, room), depth[room]) for room in self._free()}
            self._rooms[pick_best(stream, scores)].entry = entry
        rooms = [room for room in depth if self._has_role(room, "goal")] or list(depth)
        self._rooms[pick_best(stream, {room: (depth[room],) for room in rooms})].goal = True

    def _draw(self, room: int, stream: Stream) -> int | None:
        fitting = [entry for entry in self._weighted if self._fit(entry, room)]
        has_element = bool(self._rooms[room].element)
        particular = [
            entry
            for entry in fitting
            if self._entries[entry].exits or (has_element and self._entries[entry].elements)
        ]
        return (
            pick_by_weight(stream, particular or fitting, lambda entry: self._entries[entry].weight)
            if fitting
            else None
        )

    def _roll_shape(self, room: Room, exits: int, stream: Stream) -> None:
        entry = None if room.entry is None else self._entries[room.entry]
        usual = ("large",) if room.goal else _SIZES[max(0, min(2, exits - 1))]
        room.size = stream.choice((entry and entry.size) or usual)
        room.shape = stream.choice(
            (entry and entry.shape) or (_SMALL_SHAPES if room.size == "small" else _SHAPES)
        )
        room.feature = stream.choice((entry and entry.feature) or ("",))
        room.secret = bool(entry and entry.secret)
