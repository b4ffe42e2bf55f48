"""Doors, locks, traps and secret ways, and a key for every lock."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from dicepress.roll.maps.chance import best, happens
from dicepress.roll.maps.dungeon.parts import Dungeon, Passage
from dicepress.roll.maps.graph import Neighbours, neighbours_of, steps_from
from dicepress.roll.stream import Stream

_SECOND_PASSAGES = ("secret", "secret", "locked", "trapped", "trapped", "open")
_DISTANT = range(4, 6)
"""The steps that a secret door may save."""
_STARTS = 6


def bar_passages(dungeon: Dungeon, odds: Fraction, stream: Stream) -> None:
    for passage in dungeon.passages:
        barred, kind = happens(stream, odds), stream.choice(("hidden", "locked", "door"))
        passage.kind = passage.kind or (kind if barred else "open")


def double_passages(dungeon: Dungeon, splits: Fraction, stream: Stream) -> None:
    """Gives each double bond a second passage or a split room, and each triple bond two more passages."""
    for bond in list(dungeon.passages):
        whole = [dungeon.rooms[room] for room in bond.link if not dungeon.rooms[room].split]
        if bond.order == 2 and happens(stream, splits) and whole:
            stream.choice(whole).split = stream.choice(("chasm", "bars"))
            continue
        for _ in range(bond.order - 1):
            kind = stream.choice(_SECOND_PASSAGES)
            trapped = kind == "trapped"
            dungeon.passages.append(Passage(*bond.link, "open" if trapped else kind, trapped, "extra-bond"))


def add_secret_doors(dungeon: Dungeon, count: int, stream: Stream) -> None:
    """Joins rooms that are a long walk apart. A small plan may get fewer than asked.

    Each cuts off a walk that no other does, and one with few turnings, so that it has little to go round.
    """
    walked: set[int] = set()
    ends: set[int] = set()
    for _ in range(count):
        neighbours = dungeon.neighbours()
        starts = stream.shuffled([room for room in range(len(neighbours)) if room not in ends])[:_STARTS]
        merits = {
            walk: (
                -len(walked.intersection(walk)),
                -sum(
                    len(neighbours[side]) > 1
                    for room in walk
                    for side in neighbours[room]
                    if side not in walk
                ),
            )
            for start in starts
            for walk in _long_walks(neighbours, start)
            if walk[0] not in ends
        }
        if not merits:
            return
        walk = best(stream, merits)
        dungeon.passages.append(Passage(walk[0], walk[-1], "secret", origin="added"))
        walked.update(walk)
        ends |= {walk[0], walk[-1]}


def _long_walks(neighbours: Neighbours, goal: int) -> Iterator[tuple[int, ...]]:
    """A shortest walk to a room from each room that is distant from it."""
    steps = steps_from(neighbours, [goal])
    for room in (room for room, far in steps.items() if far in _DISTANT):
        walk = [room]
        while walk[-1] != goal:
            walk.append(min(neighbours[walk[-1]], key=steps.__getitem__))
        yield tuple(walk)


def hide_keys(dungeon: Dungeon, stream: Stream) -> None:
    """Opens the locks one by one from the ways in, leaving each key somewhere already reached."""
    locks = [passage for passage in dungeon.passages if passage.kind == "locked"]
    ways = [
        passage.link for passage in dungeon.passages if passage.kind != "locked" and passage.origin != "added"
    ]
    held: Counter[int] = Counter()
    while locks:
        reached = steps_from(neighbours_of(len(dungeon.rooms), ways), dungeon.entrances)
        at = stream.choice(
            [at for at, lock in enumerate(locks) if lock.start in reached or lock.end in reached]
        )
        lock = locks.pop(at)
        merits = {
            room: (not dungeon.rooms[room].secret, room not in lock.link, -held[room]) for room in reached
        }
        lock.key_room = best(stream, merits)
        lock.carried = happens(stream, Fraction(1, 2))
        held[lock.key_room] += 1
        ways.append(lock.link)
