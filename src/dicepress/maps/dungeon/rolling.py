"""Rolls a dungeon from its settings: the plan, then what the author's entries put in it."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.desk import Desk, too_large, words_of
from dicepress.maps.dungeon import barriers, skeleton
from dicepress.maps.dungeon.contents import Contents
from dicepress.maps.dungeon.floorplan import picture
from dicepress.maps.dungeon.floorplan.layout import lay_out
from dicepress.maps.dungeon.floorplan.plan import Plan
from dicepress.maps.dungeon.numbering import renumber
from dicepress.maps.dungeon.parts import Dungeon
from dicepress.maps.dungeon.stocking import Stocker
from dicepress.model import limits
from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.maps import DungeonMap
from dicepress.read.maps.molecules import read_molecule

_FOOT = 24
"""The millimetres that a usual legend and scale take."""


def roll_dungeon(spec: DungeonMap, context: MapContext) -> RolledMap:
    return _Roll(spec, context).result()


class _Roll:
    def __init__(self, spec: DungeonMap, context: MapContext) -> None:
        self._spec, self._context = spec, context
        self._desk = Desk(spec, context, self._draw)
        self._desk.names |= dict.fromkeys(("substance", "formula", "smiles"), "")
        self._dungeon = self._skeleton()
        self._stock()
        self._bar()
        renumber(self._dungeon)
        self._contents = Contents(spec, self._desk, self._dungeon)

    def result(self) -> RolledMap:
        values = {**self._desk.names, **self._contents.values()}
        return self._desk.finish(values, self._contents.key(), self._json())

    def _skeleton(self) -> Dungeon:
        spec, desk = self._spec, self._desk
        if spec.molecule:
            molecule = read_molecule(
                desk.setting("molecule", spec.molecule).text, spec.molecules, spec.molecule.span
            )
            desk.names |= {
                "substance": molecule.name,
                "formula": molecule.formula,
                "smiles": f"`{molecule.smiles}`",
            }
            return skeleton.from_molecule(molecule)
        if spec.graph:
            return skeleton.from_graph(spec.graph)
        size = desk.number("size", spec.size, 12, least=1)
        if size > limits.ROOMS and spec.size:
            limit = f"A dungeon may have {limits.ROOMS}."
            too_large(
                f"this dungeon would have {size:,} rooms", spec.size.span, limit, "split it into levels"
            )
        loops = desk.number("loops", spec.loops, (size + 1) // 6)
        return skeleton.at_random(size, loops, self._context.stream("plan"))

    def _stock(self) -> None:
        spec, desk, size = self._spec, self._desk, len(self._dungeon.rooms)
        counts = [desk.count("rooms", entry, entry.count) for entry in spec.rooms]
        stocker = Stocker(self._dungeon, spec.rooms, counts)
        if stocker.shortfall:
            message = (
                f"this dungeon has {size:,} rooms, and its entries’ counts need {size + stocker.shortfall:,}"
            )
            raise ProblemError(
                error("bad-map", message, spec.span, "make it larger, or lower a room’s count")
            )
        usual = 1 if spec.graph else min(4, 1 + size // 15)
        entrances = desk.number("entrances", spec.entrances.count if spec.entrances else None, usual, least=1)
        stocker.stock(min(size, entrances), self._context.stream("stocking"))

    def _bar(self) -> None:
        spec, desk, dungeon, stream = self._spec, self._desk, self._dungeon, self._context.stream
        barriers.bar_passages(
            dungeon, desk.odds("barriers", spec.barriers, Fraction(3, 10)), stream("barriers")
        )
        traps = Fraction(1, 8) if spec.traps and not (spec.molecule or spec.graph) else Fraction(0)
        barriers.lay_traps(dungeon, desk.odds("trapped", spec.trapped, traps), stream("traps"))
        barriers.double_passages(dungeon, desk.odds("splits", spec.splits, Fraction(1, 3)), stream("doubles"))
        usual = 0 if spec.graph else min(4, (len(dungeon.rooms) + 4) // 12)
        barriers.add_secret_doors(
            dungeon, desk.number("secret_doors", spec.secret_doors, usual), stream("secrets")
        )
        barriers.hide_keys(dungeon, stream("locks"))

    @cached_property
    def _plan(self) -> Plan:
        page = self._spec.width, max(self._spec.height - _FOOT * self._spec.legend, self._spec.height / 2)
        return lay_out(self._dungeon, page, self._context.stream("drawing").below(2**48))

    def _draw(self, players: bool) -> str:
        rooms = [
            replace(room, feature=words_of(value.get("feature"), players=players).casefold())
            for room, value in zip(self._dungeon.rooms, self._contents.rooms, strict=True)
        ]
        anchors = [value.get("anchor").text for value in self._contents.rooms]
        frame = self._desk.frame("1 square = 3 m", players=players)
        dungeon = replace(self._dungeon, rooms=rooms)
        return picture.draw(dungeon, self._plan, frame, anchors, self._desk.say, players=players)

    def _json(self) -> dict[str, object]:
        dungeon, referee = self._dungeon, self._context.audience == "referee"
        shown = set(range(len(dungeon.rooms))) if referee else dungeon.known()
        rooms = [
            {"id": index + 1, "element": room.element or None, **chamber.rect._asdict()}
            for index, (room, chamber) in enumerate(zip(dungeon.rooms, self._plan.chambers, strict=True))
            if index in shown
        ]
        passages = [
            {
                "from": passage.start + 1,
                "to": passage.end + 1,
                "kind": "door" if passage.kind == "locked" and not referee else passage.kind,
                "key_room": passage.key_room + 1 if referee and passage.key_room is not None else None,
                "trapped": referee and passage.trapped,
                "origin": passage.origin,
            }
            for passage in dungeon.passages
            if referee or (passage.start in shown and dungeon.is_plain_to_see(passage))
        ]
        entrances = [room + 1 for room in dungeon.entrances if room in shown]
        return {"rooms": rooms, "entrances": entrances, "passages": passages}
