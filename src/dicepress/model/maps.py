"""The `map` of a generator, as its author set it out. Fields with defaults are the keys of the YAML."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar, Literal

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Span
from dicepress.model.generator import Part
from dicepress.model.table import Range

Ground = Literal[
    "grass", "fields", "heath", "hills", "mountains", "glacier", "volcano", "forest", "pines",
    "jungle", "deadwood", "marsh", "desert", "rocks", "snow", "water", "blank",
]  # fmt: skip
Landmark = Literal[
    "village", "town", "city", "house", "castle", "tower", "camp", "temple", "shrine", "ruin", "cave",
    "dungeon", "mine", "stones", "tree", "grave", "treasure", "skull", "hut", "farm", "inn", "church",
    "mill", "windmill", "forge", "kiln", "hive", "bridge", "gate", "door", "well", "spring", "pool",
    "waterfall", "boat", "ropeway", "standing stone", "boulder", "crystal", "barrow", "tomb", "gallows",
    "bones", "paw", "horseshoe", "nest", "fire", "cauldron", "barrel", "bell", "horn", "scales", "flag",
    "maze", "cloud", "star", "diamond", "dot", "none",
]  # fmt: skip
Course = Literal["river", "ridge", "crevasse", "wall"]
Paving = Literal["road", "track"]
Size = Literal["small", "medium", "large", "huge"]
Shape = Literal["rectangle", "square", "round", "octagon", "cross", "apse", "cave"]
Feature = Literal[
    "pillars", "altar", "statue", "pool", "well", "tomb", "rubble", "crates", "table", "fire", "pit",
    "stairs", "none",
]  # fmt: skip
Outline = Literal["box", "oval", "banner", "hexagon"]
Stroke = Literal["solid", "heavy", "double", "dotted", "zigzag"]

SIDES = ("north", "south", "east", "west")
"""Of a hex map, for a road to leave by."""
USUAL_HEXES_ACROSS = 8
"""The columns, or the rows, of a hex map that does not say."""
AGENTS = 60
"""The most that a relationship map may have."""


@dataclass(frozen=True, slots=True)
class Cost:
    text: str
    mean: Fraction | None
    """None where there is no way through."""


@dataclass(frozen=True)
class Entry:
    """One sort of thing on a map. `part` is the text and fields that are rolled for each."""

    name: str
    part: Part
    label: Scalar | None = None
    secret: bool = False


@dataclass(frozen=True)
class Terrain(Entry):
    share: int = 1
    on: tuple[Scalar, ...] = ()
    count: Scalar | None = None
    cost: Cost = Cost("1", Fraction(1))
    symbol: Ground | None = None


@dataclass(frozen=True)
class Edge(Entry):
    symbol: Course | None = None
    count: Scalar | None = None
    on: tuple[Scalar, ...] = ()
    cost: Cost = Cost("1d6", Fraction(7, 2))
    crossing: str = ""


@dataclass(frozen=True)
class Place(Entry):
    roll: tuple[Range, ...] = ()
    count: Scalar | None = None
    on: tuple[Scalar, ...] = ()
    most: int | None = None
    start: bool = False
    goal: bool = False
    dealings: bool = False
    symbol: Scalar | None = None
    """A `Landmark`, or slots that give one."""
    named: bool | None = None
    travel: tuple[Range, ...] = ()
    from_: tuple[Scalar, ...] = ()

    @property
    def rolls_its_symbol(self) -> bool:
        return self.symbol is not None and "${" in self.symbol.text


@dataclass(frozen=True)
class Road(Entry):
    from_: tuple[Scalar, ...] = ()
    to: tuple[Scalar, ...] = ()
    cost: Cost | None = None
    symbol: Paving | None = None


@dataclass(frozen=True)
class Dealing(Entry):
    weight: int = 1
    third: bool = False


@dataclass(frozen=True)
class RoomEntry(Entry):
    weight: int = 1
    elements: tuple[Scalar, ...] = ()
    exits: tuple[Range, ...] = ()
    count: Scalar | None = None
    entrance: bool = False
    goal: bool = False
    size: tuple[Size, ...] = ()
    shape: tuple[Shape, ...] = ()
    feature: tuple[Feature, ...] = ()


@dataclass(frozen=True)
class Entrances(Entry):
    count: Scalar | None = None


@dataclass(frozen=True)
class Agent(Entry):
    count: Scalar | None = None
    for_: Scalar | None = None
    as_: str = "it"
    shape: Outline = "box"


@dataclass(frozen=True)
class Tie(Entry):
    weight: int = 1
    from_: tuple[Scalar, ...] = ()
    to: tuple[Scalar, ...] = ()
    count: Scalar | None = None
    every: bool = False
    mutual: bool = False
    line: Stroke = "solid"


@dataclass(frozen=True, slots=True)
class Way:
    """A passage of a typed graph, between two rooms by name."""

    start: str
    end: str
    kind: str
    trapped: bool


@dataclass(frozen=True, slots=True)
class Graph:
    rooms: tuple[str, ...]
    ways: tuple[Way, ...]


@dataclass(frozen=True)
class Sheet:
    """What every kind of map has."""

    VALUES: ClassVar[tuple[str, ...]] = ()

    span: Span
    width: int = 118
    height: int = 165
    legend: bool = True
    scale: Scalar | None = None
    words: Mapping[str, str] = field(default_factory=dict)

    def entries(self) -> Iterator[tuple[Entry, tuple[str, ...]]]:
        """Each entry, with the names that the map defines for its slots, such as `hex`."""
        return iter(())

    def parts(self) -> Iterator[tuple[Part, tuple[str, ...]]]:
        for key, setting in vars(self).items():
            if isinstance(setting, Scalar):
                yield Part(key, setting.span, setting), ("hex",) if key == "die" else ()
        for entry, defined in self.entries():
            yield entry.part, defined
            own = (*defined, *(part.name for part in entry.part.fields))
            for key, setting in vars(entry).items():
                if isinstance(setting, Scalar):
                    yield Part(key, setting.span, setting), own if key in ("label", "symbol") else ()

    def offers(self) -> tuple[str, ...]:
        return ("map", "players_map", "picture", "players_picture", "key", *self.VALUES)


@dataclass(frozen=True)
class HexMap(Sheet):
    VALUES = ("hexes", "places", "start", "goal", "edges", "dealings", "terrains", "route")

    columns: Scalar | None = None
    rows: Scalar | None = None
    terrain: tuple[Terrain, ...] = ()
    edges: tuple[Edge, ...] = ()
    hex: Entry | None = None
    die: Scalar | None = None
    places: tuple[Place, ...] = ()
    dealings: tuple[Dealing, ...] = ()
    roads: tuple[Road, ...] = ()
    journeys: bool = False
    reach: int = 1
    labels: bool = True
    route: bool = False

    def entries(self) -> Iterator[tuple[Entry, tuple[str, ...]]]:
        yield from ((entry, ("hex",)) for entry in (*self.terrain, self.hex) if entry)
        yield from ((entry, ("place", "hex")) for entry in self.places)
        yield from ((entry, ("edge",)) for entry in self.edges)
        yield from ((entry, ("dealing",)) for entry in self.dealings)
        yield from ((entry, ("road",)) for entry in self.roads)

    def offers(self) -> tuple[str, ...]:
        # A map with no roads leaves the name free for a field of the author's.
        return (*super().offers(), *(["roads"] if self.roads else []))


@dataclass(frozen=True)
class DungeonMap(Sheet):
    VALUES = ("rooms", "passages", "keys", "entrances", "goal", "substance", "formula", "smiles")

    molecule: Scalar | None = None
    graph: Graph | None = None
    size: Scalar | None = None
    loops: Scalar | None = None
    molecules: Mapping[str, str] = field(default_factory=dict)
    barriers: Scalar | None = None
    splits: Scalar | None = None
    trapped: Scalar | None = None
    secret_doors: Scalar | None = None
    strict_locks: bool = False
    compass: bool = False
    diagram: bool = False
    rooms: tuple[RoomEntry, ...] = ()
    entrances: Entrances | None = None
    keys: Entry | None = None
    passages: Entry | None = None
    traps: Entry | None = None

    def entries(self) -> Iterator[tuple[Entry, tuple[str, ...]]]:
        defined = [
            (self.entrances, "entrance"),
            (self.keys, "key"),
            (self.passages, "passage"),
            (self.traps, "passage"),
        ]
        for entry, name in (*defined, *((entry, "room") for entry in self.rooms)):
            if entry:
                yield entry, (name, "substance", "formula", "smiles")

    def offers(self) -> tuple[str, ...]:
        return (*super().offers(), *(["diagram", "diagram_picture"] if self.diagram else []))


@dataclass(frozen=True)
class Relationships(Sheet):
    VALUES = ("agents", "ties")

    agents: tuple[Agent, ...] = ()
    ties: tuple[Tie, ...] = ()
    extra: Scalar | None = None

    def entries(self) -> Iterator[tuple[Entry, tuple[str, ...]]]:
        yield from ((entry, ("agent", "index", entry.as_)) for entry in self.agents)
        yield from ((entry, ("tie",)) for entry in self.ties)


KINDS: dict[str, type[Sheet]] = {"hexmap": HexMap, "dungeon": DungeonMap, "relationships": Relationships}
