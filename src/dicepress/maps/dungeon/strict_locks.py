"""Locks that each bar something, with keys that are worth fetching."""

from collections import Counter, deque
from collections.abc import Collection
from fractions import Fraction

from dicepress.dice.stream import Stream
from dicepress.maps.dungeon.structure import Dungeon
from dicepress.maps.graph import neighbours_of, steps_from
from dicepress.maps.random_choices import happens, pick_best


def place_strict_locks(dungeon: Dungeon, typed: Collection[int], stream: Stream) -> None:
    """Moves or removes each lock that bars nothing, and gives the rest their keys.

    Passages are known by their index. `typed` are those whose kind the author gave, which stay as they are.
    """
    locksmith = _Locksmith(dungeon, typed)
    locksmith.move_pointless_locks(stream.child("moves"))
    locksmith.place_keys(stream.child("keys"))


class _Locksmith:
    def __init__(self, dungeon: Dungeon, typed: Collection[int]) -> None:
        self._dungeon, self._passages, self._typed = dungeon, dungeon.passages, typed
        self._ways: list[list[tuple[int, int]]] = [[] for _ in dungeon.rooms]
        """By room: each passage from it, and the room at its other end."""
        for index, passage in enumerate(dungeon.passages):
            self._ways[passage.start].append((index, passage.end))
            self._ways[passage.end].append((index, passage.start))

    def move_pointless_locks(self, stream: Stream) -> None:
        """One on a double bond's second passage becomes a secret door. Any other changes places."""
        for index in self._rolled("locked"):
            if self._passages[index].origin == "extra-bond" and not self._is_worth_locking(index):
                self._passages[index].kind = "secret"
        spare = [
            index
            for index in stream.shuffled(self._rolled("open", "door"))
            if not self._passages[index].trapped
        ]
        better = (self._passages[index] for index in spare if self._is_worth_locking(index))
        for index in self._rolled("locked"):
            if not self._is_worth_locking(index):
                other = next(better, None)
                self._passages[index].kind = other.kind if other else "door"
                if other:
                    other.kind = "locked"

    def place_keys(self, stream: Stream) -> None:
        """Opens the dungeon up lock by lock, leaving each key somewhere already reached."""
        shut = {index: self._beyond(index) for index, it in enumerate(self._passages) if it.kind == "locked"}
        held: Counter[int] = Counter()
        while shut:
            links = (it.link for index, it in enumerate(self._passages) if index not in shut)
            reached = steps_from(neighbours_of(len(self._ways), links), self._dungeon.entrances)
            met = {
                index: self._key_rooms(index, near, beyond, shut)
                for index, beyond in shut.items()
                for near in self._passages[index].link
                if near in reached and near not in beyond
            }
            index = pick_best(stream, {index: (bool(rooms),) for index, rooms in met.items()})
            lock, beyond = self._passages[index], shut.pop(index)
            if not met[index] and index not in self._typed:
                lock.kind = "door"
                continue
            rooms = met[index] or [room for room in reached if room not in beyond]
            lock.key_room = pick_best(stream, {room: (-held[room],) for room in rooms})
            lock.carried = happens(stream, Fraction(1, 2))
            held[lock.key_room] += 1

    def _rolled(self, *kinds: str) -> list[int]:
        return [at for at, it in enumerate(self._passages) if it.kind in kinds and at not in self._typed]

    def _is_worth_locking(self, index: int) -> bool:
        beyond = self._beyond(index)
        near = next(room for room in self._passages[index].link if room not in beyond)
        return bool(beyond and self._key_rooms(index, near, beyond, {index}))

    def _beyond(self, index: int) -> set[int]:
        """The rooms that a passage, once shut, cuts off or leaves to be reached only by a concealed way."""
        before, after = self._secrets_needed(None), self._secrets_needed(index)
        return {room for room, needed in before.items() if after.get(room) != needed}

    def _secrets_needed(self, shut: int | None) -> dict[int, int]:
        """The fewest concealed ways that a party must find to reach each room from outside."""
        entrances = ((int(self._dungeon.rooms[room].secret), room) for room in self._dungeon.entrances)
        queue, needed = deque(sorted(entrances)), dict[int, int]()
        while queue:
            count, room = queue.popleft()
            if room in needed:
                continue
            needed[room] = count
            for index, other in self._ways[room]:
                if index == shut:
                    continue
                if self._dungeon.is_unconcealed(self._passages[index]):
                    queue.appendleft((count, other))
                else:
                    queue.append((count + 1, other))
        return needed

    def _key_rooms(self, index: int, near: int, beyond: set[int], shut: Collection[int]) -> list[int]:
        """The rooms that are an open walk from a lock's near side, and have no way of their own past it."""
        links = (
            passage.link
            for at, passage in enumerate(self._passages)
            if at not in shut and self._dungeon.is_unconcealed(passage)
        )
        return [
            room
            for room in steps_from(neighbours_of(len(self._ways), links), [near])
            if room not in self._passages[index].link
            and not any(other in beyond for _, other in self._ways[room])
        ]
