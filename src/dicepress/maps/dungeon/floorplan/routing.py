"""Digs corridors between placed rooms: round other rooms, and across other corridors only if they must."""

from collections import Counter
from collections.abc import Sequence
from heapq import heappop, heappush

from dicepress.maps.drawing.geometry import Box, is_inside, moved
from dicepress.maps.dungeon.floorplan.plan import STEPS, Cell, Chamber, Corridor, Run, middle
from dicepress.maps.graph import Link

_TURN = 2.0
_KINK = 2.5
"""More for a turn on the square outside a doorway, where a door would stand."""
_BY_ROOM = 2.5
_BY_CORRIDOR = 2.2
_CROSSING = 22.0
_TUNNELLING = 7.0
_LONGEST_TUNNEL = 70.0
_NO_ROUTE = 400.0
_MOST_SQUARES_SEARCHED = 9000
"""The most squares that one search looks at."""

State = tuple[Cell, int]
"""A square, and the index in STEPS of the step that led to it."""


class Digger:
    def __init__(self, chambers: Sequence[Chamber]) -> None:
        self._chambers = chambers
        self._crossing = _CROSSING
        self._solid = {cell for chamber in chambers for cell in chamber.rect.cells()}
        self._walls = {cell for chamber in chambers for cell in chamber.rect.cells(1)}
        self._bounds = Box.around(self._solid).grown(2.6)
        self._doorways = [_doorways(chamber) for chamber in chambers]
        self._dug: dict[Cell, list[int]] = {}
        """For each corridor on a square: 0 if it runs east-west, 1 north-south, 2 if it cannot be crossed."""
        self._beside: Counter[Cell] = Counter()

    def dig_all(self, links: Sequence[Link]) -> list[Run]:
        """A run for each link, empty where no way was found. The shortest are dug first."""
        runs: list[Run] = [()] * len(links)
        order = sorted(range(len(links)), key=lambda index: self._distance(links[index]))
        for index in order:
            runs[index] = self.dig(links[index])
        penalised = [index for index in order if self._penalty(links[index], runs[index]) > 10]
        for index in penalised[:40]:
            if self._penalty(links[index], runs[index]) > 10:
                self._dig_again(index, order, links, runs)
        return runs

    def dig(self, link: Link, limit: float = _NO_ROUTE) -> Run:
        run = self._search(*link, limit)
        self._mark(run, 1)
        return run

    def tunnel(self, link: Link) -> Run:
        """A run that prefers crossing corridors to a long detour. Empty if it would still be long."""
        self._crossing = _TUNNELLING
        run = self.dig(link, _LONGEST_TUNNEL)
        self._crossing = _CROSSING
        return run

    def stubs(self, link: Link) -> Corridor:
        """Two short dead ends, one from each room, for a passage that cannot be drawn whole."""
        return Corridor(tuple(self.stub(room) for room in link), whole=False)

    def crossings(self) -> int:
        return sum(len(ways) > 1 for ways in self._dug.values())

    def stub(self, room: int) -> Run:
        """A dead end two squares long, where there is most rock to spare; empty if there is none."""
        options = []
        for (cell, way), cost in self._doorways[room].items():
            run = _ahead(cell, way, -1), cell, _ahead(cell, way)
            if not any(at in self._dug or at in self._solid for at in run[1:]):
                beyond = (_ahead(_ahead(cell, way, far), side) for far in (1, 2, 3) for side in range(4))
                crowding = sum(at in self._walls or at in self._dug for at in beyond)
                crowding += 20 * self.abuts(run)
                options.append((cost + 2 * self._beside[cell] + crowding + 6 * (run[2] in self._walls), run))
        if not options:
            return ()
        run = min(options)[1]
        self._mark((*run, run[-1]), 1)
        return run

    def abuts(self, stub: Run) -> bool:
        """Whether a dead end stops against another room, so that it would seem to lead there."""
        (x, y), (x2, y2) = stub[-2:]
        return (2 * x2 - x, 2 * y2 - y) in self._solid

    def _dig_again(self, index: int, order: list[int], links: Sequence[Link], runs: list[Run]) -> None:
        """Digs one corridor again before those that were in its way, and keeps the result if it is better."""
        ends, cells = set(links[index]), set(runs[index])
        others = [at for at in order if at != index and (ends & set(links[at]) or cells & set(runs[at]))]
        batch = [index, *others[:10]]
        before = sum(self._penalty(links[at], runs[at]) for at in batch)
        for at in batch:
            self._mark(runs[at], -1)
        fresh = {at: self.dig(links[at]) for at in batch}
        better = sum(self._penalty(links[at], fresh[at]) for at in batch) < before
        for at in batch:
            if better:
                runs[at] = fresh[at]
            else:
                self._mark(fresh[at], -1)
                self._mark(runs[at], 1)

    def _distance(self, link: Link) -> int:
        a, b = (self._chambers[room].rect for room in link)
        across = max(0, b.x - a.x - a.width, a.x - b.x - b.width)
        return across + max(0, b.y - a.y - a.height, a.y - b.y - b.height)

    def _penalty(self, link: Link, run: Run) -> float:
        if not run:
            return _NO_ROUTE
        return (
            len(run) - 2 - self._distance(link) + _CROSSING * sum(len(self._dug[at]) > 1 for at in run[1:-1])
        )

    def _mark(self, run: Run, change: int) -> None:
        for index in range(1, len(run) - 1):
            before, cell, after = run[index - 1 : index + 2]
            straight = before[0] == after[0] or before[1] == after[1]
            way = int(before[0] == after[0]) if straight and 1 < index < len(run) - 2 else 2
            if change > 0:
                self._dug.setdefault(cell, []).append(way)
            else:
                self._dug[cell].remove(way)
                if not self._dug[cell]:
                    del self._dug[cell]
            for step in range(4):
                self._beside[_ahead(cell, step)] += change

    def _search(self, start: int, goal: int, limit: float) -> Run:
        """A*, from any doorway of one room to any of the other."""
        left, top, right, bottom = self._chambers[goal].rect.box
        exits = self._doorways[goal]
        queue: list[tuple[float, float, State, State | None]] = []
        came: dict[State, State | None] = {}

        def offer(cost: float, state: State, previous: State | None) -> None:
            x, y = state[0]
            left_to_go = max(0, left - 1 - x, x - right) + max(0, top - 1 - y, y - bottom)
            heappush(queue, (cost + left_to_go * 1.5, cost, state, previous))

        for state, cost in self._doorways[start].items():
            if state[0] not in self._dug and state[0] not in self._solid:
                offer(cost + self._beside[state[0]] * _BY_CORRIDOR, state, None)
        while queue and len(came) < _MOST_SQUARES_SEARCHED and queue[0][0] < limit:
            _, cost, state, previous = heappop(queue)
            if state in came:
                continue
            came[state] = previous
            cell, way = state
            if cell in self._solid:
                return _traced(state, came)
            crossing = cell in self._dug
            for turn in (way,) if crossing else (way, (way + 1) % 4, (way + 3) % 4):
                onward = _ahead(cell, turn), turn
                bend = cost + (_TURN + _KINK * (previous is None) if turn != way else 0)
                if not crossing and (doorway := exits.get((cell, (turn + 2) % 4))) is not None:
                    offer(bend + doorway + _KINK * (turn != way), onward, state)
                elif onward not in came and (price := self._price(onward, exits)):
                    offer(bend + price, onward, state)
        return ()

    def _price(self, state: State, exits: dict[State, float]) -> float:
        """What it costs to dig a square, or 0 if it cannot be dug."""
        cell, way = state
        if cell in self._solid or not self._bounds.contains(cell):
            return 0
        if cell in self._dug:
            return self._crossing if self._dug[cell] == [1 - way % 2] else 0
        by_room = cell in self._walls and (cell, (way + 2) % 4) not in exits
        return 1 + _BY_ROOM * by_room + _BY_CORRIDOR * self._beside.get(cell, 0)


def _ahead(cell: Cell, way: int, steps: int = 1) -> Cell:
    return cell[0] + STEPS[way][0] * steps, cell[1] + STEPS[way][1] * steps


def _traced(last: State, came: dict[State, State | None]) -> Run:
    states = [last]
    while previous := came[states[-1]]:
        states.append(previous)
    return (_ahead(*states[-1], -1), *(cell for cell, _ in reversed(states)))


def _doorways(chamber: Chamber) -> dict[State, float]:
    """The squares from which a corridor meets a room's wall squarely. The middle of a wall is cheapest."""
    rect, found = chamber.rect, {}
    plain = len(chamber.outline) == 4
    for cell in rect.cells():
        for way, step in enumerate(STEPS):
            outside = _ahead(cell, way)
            if rect.box.contains(middle(outside)):
                continue
            jambs = (moved(middle(cell), step, -0.3, side) for side in (-0.38, 0.38))
            if plain or all(is_inside(jamb, chamber.outline) for jamb in jambs):
                off_centre = abs(middle(cell)[1 - way % 2] - rect.centre[1 - way % 2])
                length = rect.width if way % 2 else rect.height
                in_corner = length > 2 and off_centre > length / 2 - 1
                found[outside, way] = off_centre * (0.3 if plain else 1.8) + 2.2 * in_corner
    return found
