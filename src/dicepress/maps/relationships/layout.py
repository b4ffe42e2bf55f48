"""Arranges the agents on a staggered lattice, so that few lines cross and none runs under a name."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random

from dicepress.maps.drawing.geometry import Box, Point, crosses, cuts
from dicepress.maps.drawing.graph_layout import rough_layout
from dicepress.maps.graph import Link

_CROSSING, _UNDER_A_NAME = 5.0, 14.0
_EFFORT = 5000
"""About how many moves are tried in all."""


@lru_cache(maxsize=16)  # Each publication that prints a diagram, and each save, asks for it again.
def arrange(sizes: tuple[Point, ...], links: tuple[Link, ...], pitch: Point, page: Point) -> Sequence[Point]:
    """A centre for each box. Spots in a row are `pitch[0]` apart, and rows `pitch[1]`."""
    spots = _lattice(len(sizes), pitch, page)
    rng = Random(len(sizes) * 1000 + len(links))
    best, lowest = None, math.inf
    for _ in range(max(1, min(8, _EFFORT // max(1, len(sizes) * len(spots) * 4)))):
        board = _Board(sizes, links, spots, rng)
        board.improve()
        if (cost := board.cost(range(len(sizes)))) < lowest:
            best, lowest = board, cost
    return [spots[spot] for spot in best.spots] if best else []


def _lattice(count: int, pitch: Point, page: Point) -> list[Point]:
    """A third more spots than boxes, as many across as the page has room for, or more if it must grow."""
    wanted = count * 1.35 + 1
    across = max(
        2, int(page[0] / pitch[0] + 0.45), round(math.sqrt(wanted * page[0] / page[1] * pitch[1] / pitch[0]))
    )
    spots: list[Point] = []
    row = 0
    while len(spots) < wanted:
        spots += [((at + row % 2 / 2) * pitch[0], row * pitch[1]) for at in range(across - row % 2)]
        row += 1
    return spots


class _Board:
    def __init__(
        self, sizes: Sequence[Point], links: Sequence[Link], lattice: list[Point], rng: Random
    ) -> None:
        self._sizes, self._links, self._lattice = sizes, links, lattice
        self._step = min(math.dist(a, b) for a, b in combinations(lattice[:12], 2))
        self._near = [
            sorted(range(len(lattice)), key=lambda spot: math.dist(lattice[spot], at))[1:9] for at in lattice
        ]
        self._middle = Box.around(lattice).centre
        self.spots = self._start(rng)

    def _start(self, rng: Random) -> list[int]:
        """Stretches a rough layout over the lattice, and gives each box the nearest free spot."""
        count, page = len(self._sizes), Box.around(self._lattice)
        turn = 1j * complex(math.cos(angle := rng.uniform(-0.7, 0.7)), math.sin(angle))
        rough = [(float(at.real), float(at.imag)) for at in rough_layout(count, self._links, rng) * turn]
        box, spots = Box.around(rough).grown(0.01), [0] * count
        free = list(range(len(self._lattice)))
        for node in sorted(range(count), key=lambda node: math.dist(rough[node], box.centre)):
            x, y = rough[node]
            wanted_at = (x - box.left) / box.width * page.width, (y - box.top) / box.height * page.height
            spots[node] = min(free, key=lambda spot: math.dist(self._lattice[spot], wanted_at))
            free.remove(spots[node])
        return spots

    def improve(self) -> None:
        """Moves or swaps boxes while that helps."""
        spots = self.spots
        for _ in range(5 if len(spots) < 25 else 2):
            moved = False
            for node in range(len(spots)):
                tied = [other for link in self._links if node in link for other in link]
                for spot in sorted({spot for other in (node, *tied) for spot in self._near[spots[other]]}):
                    nodes, old = (
                        [node, *(at for at, taken in enumerate(spots) if taken == spot and at != node)],
                        spots[node],
                    )
                    before = self.cost(nodes)
                    spots[nodes[-1]], spots[node] = old, spot
                    if self.cost(nodes) < before - 1e-6:
                        moved = True
                    else:
                        spots[nodes[-1]], spots[node] = spot, old
            if not moved:
                return

    def cost(self, nodes: Sequence[int]) -> float:
        """The cost of the lengths, crossings and overlaps that involve these boxes or their lines."""
        at = [self._lattice[spot] for spot in self.spots]
        boxes = [Box.centred(centre, *size).grown(12) for centre, size in zip(at, self._sizes, strict=True)]
        own = [(a, b) for a, b in self._links if a in nodes or b in nodes]
        rest = [(a, b) for a, b in self._links if a not in nodes and b not in nodes]
        cost = sum((math.dist(at[node], self._middle) / self._step) ** 2 for node in nodes) / 5
        for index, (a, b) in enumerate(own):
            cost += (math.dist(at[a], at[b]) / self._step) ** 2 / 2
            cost += _CROSSING * sum(crosses(at[a], at[b], at[c], at[d]) for c, d in (*own[:index], *rest))
            cost += _UNDER_A_NAME * sum(
                cuts(at[a], at[b], box) for n, box in enumerate(boxes) if n not in (a, b)
            )
        return cost + _UNDER_A_NAME * sum(cuts(at[a], at[b], boxes[node]) for a, b in rest for node in nodes)
