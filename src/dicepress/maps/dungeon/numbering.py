"""Numbers rooms in the order that a party might meet them, and letters the locks."""

from collections.abc import Sequence

from dicepress.maps.dungeon.structure import Dungeon
from dicepress.maps.graph import Neighbours, neighbours_of

_LETTERS = "ABCDEFGHJKLMNPQRTUVWXYZ"
"""I and O could be taken for numbers, and S for a secret door."""


def renumber(dungeon: Dungeon) -> None:
    """Rooms that players cannot see come last. Those of a typed graph otherwise keep their order."""
    count, known = len(dungeon.rooms), dungeon.known()
    plain = neighbours_of(count, (each.link for each in dungeon.passages if dungeon.is_unconcealed(each)))
    order = _walk(plain, [room for room in dungeon.entrances if room in known], [])
    every = dungeon.neighbours()
    order = _walk(every, [*(other for room in order for other in every[room]), *dungeon.entrances], order)
    if dungeon.rooms[0].name:
        order = sorted(order, key=lambda room: (room not in known, room))
    new = {room: index for index, room in enumerate(order)}
    dungeon.rooms[:] = [dungeon.rooms[room] for room in order]
    dungeon.entrances[:] = sorted(new[room] for room in dungeon.entrances)
    for passage in dungeon.passages:
        passage.start, passage.end = sorted((new[passage.start], new[passage.end]))
        passage.key_room = None if passage.key_room is None else new[passage.key_room]
    dungeon.passages.sort(key=lambda passage: passage.link)
    for index, lock in enumerate(passage for passage in dungeon.passages if passage.kind == "locked"):
        lock.letter = _letter(index)


def _walk(neighbours: Neighbours, starts: Sequence[int], seen: list[int]) -> list[int]:
    """Depth first, looking into dead ends before going on."""
    order, pending = dict.fromkeys(seen), list(reversed(starts))
    while pending:
        if (room := pending.pop()) not in order:
            order[room] = None
            pending += sorted(neighbours[room], key=lambda other: -len(neighbours[other]))
    return list(order)


def _letter(index: int) -> str:
    rest, last = divmod(index, len(_LETTERS))
    return (_letter(rest - 1) if rest else "") + _LETTERS[last]
