"""A first, rough position for each node of a graph, with as few crossings as can cheaply be found.

Only arithmetic that every machine does alike is used: no linear algebra library, and no threads.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import NDArray

from dicepress.maps.graph import Link, Neighbours, neighbours_of, steps_from

Positions = NDArray[np.complex128]
"""x is the real part and y the imaginary."""


def rough_layout(count: int, links: Sequence[Link], rng: Random) -> Positions:
    """Positions about the origin, with linked nodes about 1 apart and the long axis along x."""
    if count < 3:
        return np.arange(count, dtype=np.complex128)
    neighbours = neighbours_of(count, links)
    best, fewest = np.zeros(count, np.complex128), math.inf
    starts, ends = np.array(links, dtype=np.int64).reshape(-1, 2).T
    for positions in _candidates(neighbours, rng):
        # A link that goes right round the rest is about as bad as a crossing or two.
        crossings = (
            count_crossings(positions, links)
            + np.maximum(0, abs(positions[starts] - positions[ends]) - 3).sum() * rng.random()
        )
        if crossings < fewest:
            best, fewest = positions, crossings
        if not fewest:
            break
    best = best - best.mean()
    axis = np.sqrt((best * best).sum() + 1e-9)
    return np.asarray(best * abs(axis) / axis)


def count_crossings(positions: Positions, links: Sequence[Link]) -> int:
    if not links:
        return 0
    starts, ends = positions[np.array(links).T]
    along = (ends - starts).conj()[:, None]
    parted = (along * (starts - starts[:, None])).imag * (along * (ends - starts[:, None])).imag < -1e-9
    return int((parted & parted.T).sum()) // 2


def _candidates(neighbours: Neighbours, rng: Random) -> Iterator[Positions]:
    count = len(neighbours)
    steps = np.zeros((count, count))
    for node in range(count):
        reached = steps_from(neighbours, [node])
        steps[node] = max(reached.values()) * 0.5 + 1.5
        steps[node, list(reached)] = list(reached.values())
    steps = np.maximum(steps, steps.T)
    for _ in range(5 if count < 100 else 1):
        yield _relaxed(steps, rng)
    for _ in range(6 if count < 100 else 2):
        ring = _short_ring(neighbours, rng)
        if ring:
            yield _stretched(neighbours, ring, rng)


def _jitter(count: int, rng: Random) -> Positions:
    return np.array([complex(rng.random() - 0.5, rng.random() - 0.5) for _ in range(count)])


def _relaxed(steps: NDArray[np.float64], rng: Random) -> Positions:
    """Stress majorisation: every two nodes try to lie as far apart as the walk between them is long."""
    count = len(steps)
    west = int(steps[int(rng.random() * count)].argmax())
    east = int(steps[west].argmax())
    north = int(np.minimum(steps[west], steps[east]).argmax())
    along = (steps[west] - steps[east]) / 2
    across = steps[north] - np.abs(along - along[north])
    positions: Positions = along + 1j * across / 2 + _jitter(count, rng)
    weights = 1 / (steps * steps + np.eye(count)) - np.eye(count)
    totals = weights.sum(axis=1)
    for _ in range(90 if count < 200 else 40):
        apart = positions[:, None] - positions
        pull = (weights * apart * (steps / (np.abs(apart) + 1e-9) - 1)).sum(axis=1)
        positions = positions + 0.9 * pull / totals
    return positions


def _short_ring(neighbours: Neighbours, rng: Random) -> list[int]:
    """The shortest ring through one of the links, tried at random; empty if none is found."""
    corners = [(node, *two) for node, others in enumerate(neighbours) for two in combinations(others[:6], 2)]
    for _ in range(min(20, len(corners))):
        node, start, end = corners[int(rng.random() * len(corners))]
        steps = steps_from([[] if at == node else others for at, others in enumerate(neighbours)], [start])
        steps.pop(node, None)
        if end in steps:
            ring = [node, end]
            while ring[-1] != start:
                ring.append(min((at for at in neighbours[ring[-1]] if at in steps), key=steps.__getitem__))
            return ring
    return []


def _stretched(neighbours: Neighbours, ring: list[int], rng: Random) -> Positions:
    """Tutte's drawing, which flattens a cage: pin one ring outermost, and let the rest hang inside it."""
    count = len(neighbours)
    tails, heads = np.array([(node, other) for node in range(count) for other in neighbours[node]]).T
    degrees = np.maximum(1, np.bincount(tails, minlength=count))
    rim = np.exp(1j * math.tau * np.arange(len(ring)) / len(ring))
    positions = np.zeros(count, np.complex128)
    for _ in range(300):
        positions[ring] = rim
        totals = np.zeros(count, np.complex128)
        np.add.at(totals, tails, positions[heads])
        positions = totals / degrees
    positions[ring] = rim
    positions += _jitter(count, rng) * 1e-4
    # The middle is crowded, so give every node an equal share of a disc.
    radii = np.abs(positions)
    ranks = (radii[:, None] > radii * 1.03).sum(axis=1) + (radii[:, None] * 1.03 >= radii).sum(axis=1)
    return np.asarray(positions / radii * np.sqrt(ranks / 2 / math.pi) * 1.35)
