"""Doors, locks, traps and secret ways, and a key for every lock."""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise, permutations

from dicepress.dice.stream import Stream
from dicepress.maps.dungeon.structure import CONCEALED, Dungeon, Passage
from dicepress.maps.graph import Neighbours, neighbours_of, steps_from
from dicepress.maps.random_choices import happens, pick_best

_SECOND_PASSAGES = ("secret", "secret", "locked", "trapped", "trapped", "open")
_SHORTCUT_STEPS = range(4, 6)
"""How many steps apart the rooms that a secret door joins may be."""
_STARTS_TRIED = 6
_LEAST_GOAL_DEPTH = 3
"""A secret door should leave the goal at least this many steps from an entrance."""


def roll_passage_kinds(dungeon: Dungeon, odds: Fraction, stream: Stream) -> None:
    """Rolls each passage that has no kind yet.

    A party that finds nothing should still get to the goal. So a hidden opening on the way there changes
    places with another passage, which leaves as many of each kind as were rolled.
    """
    rolled = [passage for passage in dungeon.passages if not passage.kind]
    for passage in rolled:
        barred, kind = happens(stream, odds), stream.choice(("hidden", "locked", "door"))
        passage.kind = kind if barred else "open"
    goal = next(index for index, room in enumerate(dungeon.rooms) if room.goal)
    neighbours = dungeon.neighbours()
    walk = _walk(neighbours, steps_from(neighbours, [goal]), dungeon.entrances[0])
    way = {frozenset(step) for step in pairwise(walk)}
    aside = stream.shuffled(
        [each for each in rolled if each.kind != "hidden" and frozenset(each.link) not in way]
    )
    for passage in rolled:
        if aside and passage.kind == "hidden" and frozenset(passage.link) in way:
            other = aside.pop()
            passage.kind, other.kind = other.kind, passage.kind


def lay_traps(dungeon: Dungeon, odds: Fraction, stream: Stream) -> None:
    """Traps some of the open corridors."""
    for passage in dungeon.passages:
        if happens(stream, odds) and passage.kind == "open":
            passage.trapped = True


def _walk(neighbours: Neighbours, steps: Mapping[int, int], start: int) -> tuple[int, ...]:
    """A shortest walk from `start` to the room that `steps` are counted from."""
    walk = [start]
    while steps[walk[-1]]:
        walk.append(min(neighbours[walk[-1]], key=steps.__getitem__))
    return tuple(walk)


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

    Each shortens a different walk, preferably one with few side branches, so that it is easy to draw.
    Where possible, none brings the goal near to an entrance.
    """
    walked: set[int] = set()
    ends: set[int] = set()
    for _ in range(count):
        neighbours = dungeon.neighbours()
        starts = stream.shuffled([room for room in range(len(neighbours)) if room not in ends])[
            :_STARTS_TRIED
        ]
        inside = steps_from(neighbours, dungeon.entrances)
        to_goal = steps_from(neighbours, [at for at, room in enumerate(dungeon.rooms) if room.goal])
        scores = {
            walk: (
                min(
                    _LEAST_GOAL_DEPTH,
                    *(inside[a] + 1 + to_goal[b] for a, b in permutations((walk[0], walk[-1]))),
                ),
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
        if not scores:
            return
        walk = pick_best(stream, scores)
        dungeon.passages.append(Passage(walk[0], walk[-1], "secret", origin="added"))
        walked.update(walk)
        ends |= {walk[0], walk[-1]}


def _long_walks(neighbours: Neighbours, goal: int) -> Iterator[tuple[int, ...]]:
    """A shortest walk to a room from each room that is distant from it."""
    steps = steps_from(neighbours, [goal])
    return (_walk(neighbours, steps, room) for room, far in steps.items() if far in _SHORTCUT_STEPS)


def place_keys(dungeon: Dungeon, stream: Stream) -> None:
    """Opens the dungeon up from its first entrance, leaving each lock's key somewhere already reached.

    Concealed ways are taken only when no lock is left to open, so an open lock never has a concealed key.
    """
    ways = [passage.link for passage in dungeon.passages if passage.kind in ("open", "door")]
    locks = [passage for passage in dungeon.passages if passage.kind == "locked"]
    concealed = [each.link for each in dungeon.passages if each.kind in CONCEALED and each.origin != "added"]
    held: Counter[int] = Counter()
    while locks:
        reached = steps_from(neighbours_of(len(dungeon.rooms), ways), dungeon.entrances[:1])
        met = [at for at, lock in enumerate(locks) if lock.start in reached or lock.end in reached]
        if not met:
            ways += concealed
            continue
        lock = locks.pop(stream.choice(met))
        scores = {
            room: (not dungeon.rooms[room].secret, room not in lock.link, -held[room]) for room in reached
        }
        lock.key_room = pick_best(stream, scores)
        lock.carried = happens(stream, Fraction(1, 2))
        held[lock.key_room] += 1
        ways.append(lock.link)
