"""Turns and folds a molecule's flat formula, so that its atoms lie as their rooms do."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from dicepress.maps.drawing.geometry import Point
from dicepress.maps.drawing.graph_layout import Positions
from dicepress.maps.graph import Link, Neighbours, neighbours_of, steps_from

_CLEAR = 0.85
"""Atoms nearer than this many bonds crowd each other."""
_CROWDING = 40
_MOST_FOLDED = 120
"""A molecule with more atoms is only turned."""


def matched(atoms: Sequence[Point], bonds: Sequence[Link], rooms: Sequence[Point]) -> list[Point]:
    """Where to draw each atom. Every bond keeps its length, and every ring its shape."""
    positions, target = (np.array([complex(*at) for at in points]) for points in (atoms, rooms))
    target = (target - target.mean()) / (target.std() or 1)
    if len(atoms) <= _MOST_FOLDED:
        neighbours = neighbours_of(len(atoms), bonds)
        # Folding improves by small steps, so it is tried from both faces of the molecule.
        folded = (_folded(face, neighbours, target) for face in (positions, positions.conj()))
        positions = min(folded, key=lambda each: _misfit(each, target))
    else:
        positions = min(positions, positions.conj(), key=lambda each: _misfit(each, target))
    return [(float(at.real), float(at.imag)) for at in _turned(positions, target)]


def _turned(positions: Positions, target: Positions) -> Positions:
    positions = positions - positions.mean()
    agreement = (positions.conj() * target).sum() or 1
    return np.asarray(positions * agreement / abs(agreement))


def _misfit(positions: Positions, target: Positions) -> float:
    apart = np.abs(positions[:, None] - positions)[np.triu_indices(len(positions), 1)]
    crowding = (np.maximum(0, _CLEAR - apart) ** 2).sum()
    off = np.abs(_turned(positions, target) / (positions.std() or 1) - target)
    return float((off**2).sum() + _CROWDING * crowding)


def _folded(positions: Positions, neighbours: Neighbours, target: Positions) -> Positions:
    branches = [_branches(neighbours, atom) for atom in range(len(neighbours))]
    least = _misfit(positions, target)
    for _ in range(4):
        for atom, own in enumerate(branches):
            for trial in _variations(positions, atom, own):
                if (misfit := _misfit(trial, target)) < least - 1e-6:
                    positions, least = trial, misfit
    return positions


def _branches(neighbours: Neighbours, atom: int) -> list[list[int]]:
    """The groups that hang from an atom by one bond. Each starts with the atom at that bond's end."""
    cut = [[] if at == atom else others for at, others in enumerate(neighbours)]
    groups = ([at for at in steps_from(cut, [first]) if at != atom] for first in neighbours[atom])
    return [group for group in groups if len(set(group) & set(neighbours[atom])) == 1]


def _variations(positions: Positions, atom: int, branches: list[list[int]]) -> Iterator[Positions]:
    """The formula with one of an atom's branches turned over, or with two changing places."""
    centre = positions[atom]
    arms = positions - centre
    bearings = [arms[branch[0]] / (abs(arms[branch[0]]) or 1) for branch in branches]
    for branch, bearing in zip(branches, bearings, strict=True):
        if len(branch) > 1:
            trial = positions.copy()
            trial[branch] = centre + arms[branch].conj() * bearing**2
            yield trial
    for (one, here), (other, there) in combinations(zip(branches, bearings, strict=True), 2):
        trial = positions.copy()
        trial[one] = centre + arms[one] * there * here.conj()
        trial[other] = centre + arms[other] * here * there.conj()
        yield trial
