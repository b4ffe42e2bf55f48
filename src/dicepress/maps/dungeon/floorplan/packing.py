"""Squeezes a rough layout of the rooms, as touching discs, into the shape of the page."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from dicepress.maps.drawing.geometry import Point
from dicepress.maps.drawing.graph_layout import Positions, rough_layout
from dicepress.maps.graph import Link, neighbours_of

_ROUNDS = 110


def pack(
    spans: Sequence[float], links: Sequence[Link], weak_links: Sequence[Link], page: Point, rng: Random
) -> list[Point]:
    """A centre for each room, about the origin. `spans` are the discs' diameters; `page` is in squares."""
    long, short = max(page), min(page)
    radii = np.array(spans) / 2
    positions = _with_dead_ends(radii, links, weak_links, rng)
    positions = _folded(positions, long, short, float(radii.mean()))
    positions = _squeezed(positions, radii, links, complex(long, short) / 2)
    flip_x, flip_y = (1 if rng.random() < 0.5 else -1 for _ in range(2))
    turned = positions if page[0] >= page[1] else positions * 1j
    return [(float(at.real) * flip_x, float(at.imag) * flip_y) for at in turned]


def _with_dead_ends(
    radii: NDArray[np.float64], links: Sequence[Link], weak_links: Sequence[Link], rng: Random
) -> Positions:
    """Lays out the rooms that lead somewhere, then sets each dead end in the widest gap round its room."""
    neighbours = neighbours_of(len(radii), links)
    ends = [room for room, others in enumerate(neighbours) if len(others) == 1 and len(radii) > 2]
    spine = {room: index for index, room in enumerate(sorted(set(range(len(radii))) - set(ends)))}
    inner = [(spine[a], spine[b]) for a, b in links if a in spine and b in spine]
    positions = np.zeros(len(radii), np.complex128)
    pitch = 2 * radii[list(spine)].mean() * (1.1 + 0.35 * len(ends) / len(radii))
    positions[list(spine)] = rough_layout(len(spine), inner, rng) * pitch
    taken = [
        *positions[list(spine)],
        *((positions[a] + positions[b]) / 2 for a, b in links if {a, b} <= spine.keys()),
    ]
    around = np.exp(1j * math.tau * (np.arange(16) + rng.random()) / 16)
    partners = neighbours_of(len(radii), weak_links)
    positions[ends] = positions[[neighbours[room][0] for room in ends]]
    for room in sorted(ends, key=lambda room: not partners[room]):
        parent = neighbours[room][0]
        spots = positions[parent] + around * (radii[room] + radii[parent]) * 0.8
        crowding = (1 / (np.abs(spots[:, None] - np.array(taken)) ** 4 + 0.1)).sum(axis=1)
        for partner in partners[room]:
            crowding *= (np.abs(spots - positions[partner]) + 1) ** 2
        positions[room] = spots[crowding.argmin()]
        taken.append(positions[room])
    return positions


def _folded(positions: Positions, long: float, short: float, radius: float) -> Positions:
    """Folds a layout that is much too long into a zigzag of rows."""
    along, across = positions.real - positions.real.min(), positions.imag - positions.imag.mean()
    length, breadth = along.max(), 3.4 * across.std() + 2.2 * radius
    rows = round(math.sqrt(length * short / (breadth * long)) + 0.1)
    if rows < 2:
        return positions
    bend = math.pi * breadth / 2
    straight = max(0, (length - bend * (rows - 1)) / rows)
    row = np.minimum(along // (straight + bend), rows - 1)
    into = along - row * (straight + bend)
    way = 1 - 2 * (row % 2)
    angle = np.maximum(0, into - straight) / (breadth / 2)
    reach = breadth / 2 - across * way
    x = (np.minimum(into, straight) - straight / 2 + reach * np.sin(angle)) * way
    y = (row + 0.5) * breadth - reach * np.cos(angle)
    return np.asarray(x + 1j * (y - y.mean()))


def _squeezed(
    positions: Positions, radii: NDArray[np.float64], links: Sequence[Link], half: complex
) -> Positions:
    """Closes the page's edges in slowly, while discs push apart and links pull together."""
    a, b = np.array(links, dtype=np.int64).reshape(-1, 2).T
    touching = radii[:, None] + radii
    rest = np.maximum(touching[a, b], np.abs(positions[a] - positions[b]) * 0.75)
    positions = positions - complex(
        *((part.max() + part.min()) / 2 for part in (positions.real, positions.imag))
    )
    start = complex((np.abs(positions.real) + radii).max(), (np.abs(positions.imag) + radii).max())
    for turn in range(_ROUNDS):
        if turn % 8 == 0:
            near, other = np.nonzero(np.triu(np.abs(positions[:, None] - positions) < touching * 2.2, 1))
        force = np.zeros(len(radii), np.complex128)
        apart = positions[near] - positions[other] + 1e-6
        push = apart * np.maximum(0, touching[near, other] / np.abs(apart) - 1) * 0.35
        apart = positions[a] - positions[b] + 1e-6
        pull = apart * np.minimum(0, rest / np.abs(apart) - 1) * 0.2
        for rooms, amounts in ((near, push), (other, -push), (a, pull), (b, -pull)):
            np.add.at(force, rooms, amounts)
        positions = positions + force / np.maximum(1, np.abs(force))
        walls = start + (half - start) * min(1, turn / (_ROUNDS * 0.7))
        positions = _within(positions.real, radii, walls.real) + 1j * _within(
            positions.imag, radii, walls.imag
        )
    return positions


def _within(along: NDArray[np.float64], radii: NDArray[np.float64], wall: float) -> NDArray[np.float64]:
    """Pulls every room in a little, so that the squeeze is shared and not left to the outermost."""
    excess = float((np.abs(along) + radii).max()) / wall
    shared = along / min(1.012, max(1, excess))
    limit = np.maximum(0, wall - radii)
    return np.asarray(shared + np.clip(np.clip(shared, -limit, limit) - shared, -0.5, 0.5))
