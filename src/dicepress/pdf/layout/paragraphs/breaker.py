"""Chooses all of a paragraph's line breaks together, for the least total cost (Knuth and Plass)."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from typing import NamedTuple

SHRINK = 0.4
"""How much a justified line may shrink, as a share of how much it may stretch."""
SLIVER = 0.05
"""Pixels by which a line may be too long, since widths are rounded on their way here."""

TOLERABLE = 1.6
"""The looseness past which a line is tried only if the paragraph cannot be set without one."""
LAST_RESORT = 1e9
"""The least penalty of a break that is worse than any loose line."""
THIRD_HYPHEN = 100_000.0
"""The further cost of each hyphen in a row after the second."""

_VERY_LOOSE = 3.0
_RAG = 4.0
"""Ems by which a ragged line falls short when its looseness is 1."""
_HYPHENS_IN_A_ROW = 6000.0
_HYPHEN_BEFORE_LAST_LINE = 3000.0
_OVERFULL = 1e13

_State = tuple[int, bool]
"""On reaching a point: the number of lines so far, and whether the last two end in hyphens."""
_Way = tuple[float, int, _State]
"""The least cost of reaching a point in some state, and the point and state a line earlier."""


@dataclass(slots=True)
class Point:
    """A place where a line may end. Widths and stretch are summed from the start of the paragraph."""

    end_width: float
    """Up to the end of the line, with its hyphen."""
    end_stretch: float
    start_width: float
    """Up to the start of the next line."""
    start_stretch: float
    penalty: float = 0
    is_hyphen: bool = False
    is_forced: bool = False


class Setting(NamedTuple):
    cost: float
    breaks: tuple[int, ...]
    """The index of the point at which each line ends."""


@dataclass(frozen=True)
class Breaker:
    points: Sequence[Point]
    """The first is the start of the paragraph, and the last, which is forced, is its end."""
    rooms: tuple[float, ...]
    """The width of each line. The last is that of all further lines too."""
    em: float
    is_justified: bool
    is_balanced: bool = False
    """Whether the last line should be about as long as the others, as in a heading."""

    def best(self) -> Setting:
        """The cheapest setting in which every line is tolerable, or failing that the cheapest of all."""
        counted = len(self.rooms) - 1
        found = self._search(TOLERABLE, LAST_RESORT, counted) or self._search(inf, inf, counted)
        return min(found.values())

    def with_lines(self, count: int, penalty_limit: float) -> Setting | None:
        """The cheapest setting in that many lines, none looser than 1 and no break as dear as the limit."""
        return self._search(1, penalty_limit, count + 1).get(count)

    def line(self, start: int, end: int, room: float) -> tuple[float, float]:
        """The looseness and the cost of the line between two points.

        Looseness is 0 at the line's natural width, 1 when it is as loose as looks well, and -1 when it is
        as tight as it can be. Below that it does not fit.
        """
        first, last = self.points[start], self.points[end]
        cost, is_forced = last.penalty, last.is_forced
        slack = room - last.end_width + first.start_width
        if first.is_hyphen:
            cost += _HYPHENS_IN_A_ROW if last.is_hyphen else _HYPHEN_BEFORE_LAST_LINE if is_forced else 0
        if self.is_justified:
            stretch = last.end_stretch - first.start_stretch
            stretch = stretch if stretch > SLIVER else SLIVER
            if slack < 0:
                looseness = min(0, slack + SLIVER) / (stretch * SHRINK)
            else:
                looseness = 0 if is_forced else slack / stretch
            if looseness > _VERY_LOOSE:  # Beyond this the cost must not outgrow that of cutting a word.
                return looseness, cost + (10 + 100 * _VERY_LOOSE**3) ** 2 * (1 + slack / room)
            return looseness, cost + (10 + 100 * abs(looseness) ** 3) ** 2
        if slack < -SLIVER:
            return -inf, cost
        looseness = slack / (_RAG * self.em)
        if is_forced:
            return 0, cost + 1000 + (1000 * looseness**2 if self.is_balanced else 0)
        return 0 if self.is_balanced else looseness, cost + 1000 + 2000 * looseness**2

    def _search(self, loosest: float, penalty_limit: float, most_counted: int) -> dict[int, Setting]:
        """The cheapest way to the end for each number of lines, where numbers past `most_counted` are one."""
        points, rooms, last_room = self.points, self.rooms, len(self.rooms) - 1
        reach = list(accumulate([point.end_width for point in points], max))
        ways: list[dict[_State, _Way]] = [{} for _ in points]
        ways[0][0, False] = 0, 0, (0, False)
        forced = 0
        for start in range(len(points) - 1):
            if not ways[start]:
                continue
            while forced <= start or not points[forced].is_forced:
                forced += 1
            for state, (so_far, _, _) in ways[start].items():
                count, ends_two_hyphens = state
                room, counted = rooms[min(count, last_room)], min(count + 1, most_counted)
                longest = points[start].start_width + room + SLIVER + self._most_shrink(room)
                furthest = bisect_right(reach, longest, start + 1, forced + 1) - 1
                for end, cost in self._lines_from(start, furthest, room, loosest):
                    in_a_row = points[start].is_hyphen and points[end].is_hyphen
                    cost += so_far + (THIRD_HYPHEN if in_a_row and ends_two_hyphens else 0)
                    known = ways[end].get((counted, in_a_row))
                    if (known is None or cost < known[0]) and points[end].penalty < penalty_limit:
                        ways[end][counted, in_a_row] = cost, start, state
        return {state[0]: _traced(ways, state) for state in ways[-1]}

    def _most_shrink(self, room: float) -> float:
        """An upper bound. A ragged line does not shrink, but a hyphen may reach past the point after it."""
        return self.em + (room * 0.15 if self.is_justified else 0)

    def _lines_from(
        self, start: int, furthest: int, room: float, loosest: float
    ) -> Iterator[tuple[int, float]]:
        """Each point at which the line may end, and the line's cost."""
        fits = False
        for end in range(furthest, start, -1):
            looseness, cost = self.line(start, end, room)
            if looseness > loosest:
                return
            if looseness >= -1:
                fits = True
                yield end, cost
        if not fits and loosest == inf:
            yield start + 1, _OVERFULL


def _traced(ways: list[dict[_State, _Way]], state: _State) -> Setting:
    at, breaks = len(ways) - 1, []
    cost = ways[at][state][0]
    while at:
        breaks.append(at)
        _, at, state = ways[at][state]
    return Setting(cost, tuple(reversed(breaks)))
