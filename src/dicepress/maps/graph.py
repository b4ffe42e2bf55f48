"""Searches of a graph. Unless it says otherwise, its nodes are numbered from 0."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Link = tuple[int, int]
Neighbours = Sequence[Sequence[int]]
_Node = TypeVar("_Node")


class _Graph(Protocol[_Node]):
    def __getitem__(self, node: _Node, /) -> Iterable[_Node]: ...


def neighbours_of(count: int, links: Iterable[Link]) -> list[list[int]]:
    """Each node's neighbours, once each and in order."""
    found: list[set[int]] = [set() for _ in range(count)]
    for a, b in links:
        found[a].add(b)
        found[b].add(a)
    return [sorted(others) for others in found]


def steps_from(neighbours: _Graph[_Node], starts: Iterable[_Node]) -> dict[_Node, int]:
    """The steps from the nearest start to each node that can be reached, nearest first."""
    steps = dict.fromkeys(starts, 0)
    queue = deque(steps)
    while queue:
        node = queue.popleft()
        for other in neighbours[node]:
            if other not in steps:
                steps[other] = steps[node] + 1
                queue.append(other)
    return steps


def components(neighbours: Neighbours) -> list[list[int]]:
    """The groups of nodes that can reach one another, by their lowest node."""
    seen: set[int] = set()
    found = []
    for node in range(len(neighbours)):
        if node not in seen:
            found.append(sorted(steps_from(neighbours, [node])))
            seen.update(found[-1])
    return found
