"""Draws the skeletal formula of a dungeon's molecule, with each atom numbered as its room."""

import math
from collections.abc import Iterator

from dicepress.maps.drawing import svg
from dicepress.maps.drawing.geometry import Box, Point, arc, heading, moved
from dicepress.maps.drawing.map_frame import MapFrame
from dicepress.maps.dungeon.floorplan.plan import Plan
from dicepress.maps.dungeon.formula_layout import matched
from dicepress.maps.dungeon.structure import Dungeon, Passage
from dicepress.read.maps.molecules import flat_atoms

_BOND = 37
"""Its length, in the drawing's units."""
_LARGEST = 9 / _BOND
"""Millimetres to the unit."""
_LETTER, _HYDROGEN, _NUMBER = 14, 10, 9.5
"""Sizes of type."""
_FAINT = "#666"
_SIGNS = {1: "+", -1: "−"}


def draw_formula(dungeon: Dungeon, plan: Plan, smiles: str, frame: MapFrame) -> str:
    atoms = [flat_atoms(smiles)[room.atom] for room in dungeon.rooms]
    bonds = [passage for passage in dungeon.passages if passage.origin == "bond"]
    rooms = [chamber.rect.centre for chamber in plan.chambers]
    spots = matched([atom.at for atom in atoms], [bond.link for bond in bonds], rooms)
    symbols = [
        room.element + _SIGNS.get(atom.charge, f"{atom.charge:+}" if atom.charge else "")
        for room, atom in zip(dungeon.rooms, atoms, strict=True)
    ]
    # A carbon is a bare corner, unless it would be lost in the middle of a straight line.
    straight = {room for bond in bonds if bond.order == 3 for room in bond.link}
    letters = ["" if symbol == "C" and at not in straight else symbol for at, symbol in enumerate(symbols)]
    formula = _Formula([(x * _BOND, y * _BOND) for x, y in spots], letters, bonds)
    body = formula.body()
    bounds = Box.around(formula.taken).grown(10)
    width = min(frame.width, frame.fit(bounds, _LARGEST) * bounds.width)
    return MapFrame(frame.title, width, frame.height).render(body, bounds, _LARGEST)


class _Formula:
    def __init__(self, spots: list[Point], letters: list[str], bonds: list[Passage]) -> None:
        self._spots, self._letters, self._bonds = spots, letters, bonds
        self.taken = list(spots)
        """Points that a number should keep away from."""

    def body(self) -> str:
        bonds = [stroke for bond in self._bonds for stroke in self._bond(bond)]
        letters = (
            svg.text(letter, at, _HYDROGEN, fill=_FAINT)
            if letter == "H"
            else svg.text(letter, at, _LETTER, font_weight="600")
            for letter, at in zip(self._letters, self._spots, strict=True)
        )
        return "".join((*bonds, *letters, *map(self._number, range(len(self._spots)))))

    def _bond(self, bond: Passage) -> Iterator[str]:
        a, b = (self._spots[atom] for atom in bond.link)
        way = heading(a, b)
        a, b = moved(a, way, self._gap(bond.start)), moved(b, way, -self._gap(bond.end))
        self.taken += [moved(a, way, math.dist(a, b) * step / 4) for step in range(5)]
        faint = "H" in (self._letters[atom] for atom in bond.link)
        style: svg.Style = {"stroke": _FAINT, "stroke_width": 0.8} if faint else {"stroke_width": 1.6}
        for aside, trim in self._strokes(bond, way):
            yield svg.path(svg.line([moved(a, way, trim, aside), moved(b, way, -trim, aside)]), **style)

    def _strokes(self, bond: Passage, way: Point) -> list[tuple[float, float]]:
        """How far aside each line of a bond lies, and how much shorter it is at each end."""
        if bond.order != 2:
            return [(0, 0)] if bond.order == 1 else [(-3.6, 0), (0, 0), (3.6, 0)]
        x, y = self._spots[bond.start]
        beside = [
            self._spots[atom]
            for other in self._bonds
            if set(other.link) & set(bond.link)
            for atom in other.link
            if atom not in bond.link and self._letters[atom] != "H"
        ]
        lean = sum((y2 - y) * way[0] - (x2 - x) * way[1] for x2, y2 in beside)
        return [(-2, 0), (2, 0)] if abs(lean) < _BOND / 3 else [(0, 0), (math.copysign(4.2, lean), 3)]

    def _gap(self, atom: int) -> float:
        letter = self._letters[atom]
        return 0 if not letter else 6 if letter == "H" else 6 + 2 * len(letter)

    def _number(self, atom: int) -> str:
        """It goes in the widest gap beside its atom."""
        spot, words = self._spots[atom], str(atom + 1)
        reach = 10.5 + self._gap(atom) / 3
        near = [at for at in self.taken if at != spot and math.dist(at, spot) < 1.5 * _BOND]
        at = min(
            arc(spot, reach + 1.5 * (len(words) - 1) + 4 * (len(self._letters[atom]) > 1), reach, steps=24),
            key=lambda at: sum((math.dist(at, other) + 0.1) ** -4 for other in near),
        )
        self.taken += [(at[0] + side * 2 * len(words), at[1]) for side in (-1, 0, 1)]
        return svg.text(words, at, _NUMBER, font_style="italic")
