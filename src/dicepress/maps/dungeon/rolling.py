"""Rolls a dungeon from its settings: the plan, then what the author's entries put in it."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from dicepress.maps.builder import MapBuilder, Names, drawn_text, fail_too_large
from dicepress.maps.context import MapContext, RolledMap
from dicepress.maps.drawing.map_frame import MapFrame
from dicepress.maps.dungeon import barriers, skeleton
from dicepress.maps.dungeon.compass import Compass
from dicepress.maps.dungeon.contents import Contents
from dicepress.maps.dungeon.draw_formula import draw_formula
from dicepress.maps.dungeon.floorplan import draw_plan
from dicepress.maps.dungeon.floorplan.layout import lay_out
from dicepress.maps.dungeon.floorplan.plan import Plan
from dicepress.maps.dungeon.numbering import renumber
from dicepress.maps.dungeon.stocking import Stocker
from dicepress.maps.dungeon.strict_locks import place_strict_locks
from dicepress.maps.dungeon.structure import Dungeon
from dicepress.model import limits
from dicepress.model.diagnostic import ProblemError, error
from dicepress.model.maps import DungeonMap
from dicepress.read.maps.molecules import Molecule, read_molecule
from dicepress.values.value import value_of

_FOOTER_HEIGHT = 24
"""The height of a typical legend and scale bar, in millimetres."""


def roll_dungeon(spec: DungeonMap, context: MapContext) -> RolledMap:
    return _Roll(spec, context).result()


class _Roll:
    def __init__(self, spec: DungeonMap, context: MapContext) -> None:
        self._spec, self._context = spec, context
        self._builder = MapBuilder(spec, context, self._draw)
        self._builder.names |= dict.fromkeys(("substance", "formula", "smiles"), "")
        self._molecule: Molecule | None = None
        self._dungeon = self._skeleton()
        self._stock()
        self._add_barriers()
        renumber(self._dungeon)
        compass = Compass(self._dungeon, self._plan, self._builder.translate) if spec.compass else None
        self._contents = Contents(spec, self._builder, self._dungeon, compass)

    def result(self) -> RolledMap:
        values = {**self._builder.names, **self._contents.values(), **self._diagram()}
        return self._builder.finish(
            values, self._contents.key(), self._json(), value_of(values.get("diagram"))
        )

    def _diagram(self) -> Names:
        """It is for the referee, since it shows the concealed rooms too."""
        if not (self._spec.diagram and (molecule := self._molecule)):
            return {}
        frame = MapFrame(molecule.name, self._spec.width, self._spec.height)
        return self._builder.secret_picture(
            "diagram", molecule.name, lambda: draw_formula(self._dungeon, self._plan, molecule.smiles, frame)
        )

    def _skeleton(self) -> Dungeon:
        spec, builder = self._spec, self._builder
        if spec.molecule:
            self._molecule = molecule = read_molecule(
                builder.setting("molecule", spec.molecule).text, spec.molecules, spec.molecule.span
            )
            builder.names |= {
                "substance": molecule.name,
                "formula": molecule.formula,
                "smiles": f"`{molecule.smiles}`",
            }
            return skeleton.from_molecule(molecule)
        if spec.graph:
            return skeleton.from_graph(spec.graph)
        size = builder.number("size", spec.size, 12, least=1)
        if size > limits.ROOMS and spec.size:
            limit = f"A dungeon may have {limits.ROOMS}."
            fail_too_large(
                f"this dungeon would have {size:,} rooms", spec.size.span, limit, "split it into levels"
            )
        loops = builder.number("loops", spec.loops, (size + 1) // 6)
        return skeleton.at_random(size, loops, self._context.stream("plan"))

    def _stock(self) -> None:
        spec, builder, size = self._spec, self._builder, len(self._dungeon.rooms)
        counts = [builder.count("rooms", entry, entry.count) for entry in spec.rooms]
        stocker = Stocker(self._dungeon, spec.rooms, counts)
        if stocker.shortfall:
            message = (
                f"this dungeon has {size:,} rooms, and its entries’ counts need {size + stocker.shortfall:,}"
            )
            raise ProblemError(
                error("bad-map", message, spec.span, "make it larger, or lower a room’s count")
            )
        usual = 1 if spec.graph else min(4, 1 + size // 15)
        entrances = builder.number(
            "entrances", spec.entrances.count if spec.entrances else None, usual, least=1
        )
        stocker.stock(min(size, entrances), self._context.stream("stocking"))

    def _add_barriers(self) -> None:
        spec, builder, dungeon, stream = self._spec, self._builder, self._dungeon, self._context.stream
        typed = {index for index, passage in enumerate(dungeon.passages) if passage.kind}
        barriers.roll_passage_kinds(
            dungeon, builder.odds("barriers", spec.barriers, Fraction(3, 10)), stream("barriers")
        )
        traps = Fraction(1, 8) if spec.traps and not (spec.molecule or spec.graph) else Fraction(0)
        barriers.lay_traps(dungeon, builder.odds("trapped", spec.trapped, traps), stream("traps"))
        barriers.double_passages(
            dungeon, builder.odds("splits", spec.splits, Fraction(1, 3)), stream("doubles")
        )
        usual = 0 if spec.graph else min(4, (len(dungeon.rooms) + 4) // 12)
        barriers.add_secret_doors(
            dungeon, builder.number("secret_doors", spec.secret_doors, usual), stream("secrets")
        )
        if spec.strict_locks:
            place_strict_locks(dungeon, typed, stream("locks"))
        else:
            barriers.place_keys(dungeon, stream("locks"))

    @cached_property
    def _plan(self) -> Plan:
        page = (
            self._spec.width,
            max(self._spec.height - _FOOTER_HEIGHT * self._spec.legend, self._spec.height / 2),
        )
        return lay_out(self._dungeon, page, self._context.stream("drawing").below(2**48))

    def _draw(self, players: bool) -> str:
        rooms = [
            replace(room, feature=drawn_text(value.get("feature"), players=players).casefold())
            for room, value in zip(self._dungeon.rooms, self._contents.rooms, strict=True)
        ]
        anchors = [value.get("anchor").text for value in self._contents.rooms]
        frame = self._builder.frame("1 square = 3 m", players=players)
        dungeon = replace(self._dungeon, rooms=rooms)
        return draw_plan.draw(dungeon, self._plan, frame, anchors, self._builder.translate, players=players)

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
            if referee or (passage.start in shown and dungeon.is_unconcealed(passage))
        ]
        entrances = [room + 1 for room in dungeon.entrances if room in shown]
        return {"rooms": rooms, "entrances": entrances, "passages": passages}
