"""The rooms of a dungeon and which of them meet: from a molecule, from a typed graph, or at random."""

from dicepress.dice.stream import Stream
from dicepress.maps.dungeon.structure import Dungeon, Passage, Room
from dicepress.model.maps import Graph
from dicepress.read.maps.molecules import Molecule

_BESIDE = ((1, 0), (0, 1), (-1, 0), (0, -1))


def from_molecule(molecule: Molecule) -> Dungeon:
    rooms = [Room(element=element, atom=atom) for atom, element in enumerate(molecule.atoms)]
    return Dungeon(rooms, [Passage(a, b, order=order) for a, b, order in molecule.bonds])


def from_graph(graph: Graph) -> Dungeon:
    index = {name: at for at, name in enumerate(graph.rooms)}
    passages: list[Passage] = []
    joined: set[frozenset[str]] = set()
    for way in graph.ways:
        ends = frozenset((way.start, way.end))
        origin = "extra-bond" if ends in joined else "bond"
        passages.append(Passage(index[way.start], index[way.end], way.kind, way.trapped, origin))
        joined.add(ends)
    return Dungeon([Room(name=name) for name in graph.rooms], passages)


def at_random(size: int, loops: int, stream: Stream) -> Dungeon:
    """Grows a tree on a lattice, then joins some rooms that lie side by side. No passages need cross."""
    spots = {(0, 0): 0}
    links: list[tuple[int, int]] = []
    growth = [(0, step) for step in _BESIDE]
    while len(spots) < size:
        # Of two ways to grow, the nearer to the middle keeps the plan compact.
        parent, (x, y) = min(
            stream.choice(growth), stream.choice(growth), key=lambda way: abs(way[1][0]) + abs(way[1][1])
        )
        room = spots[x, y] = len(spots)
        links.append((parent, room))
        growth = [way for way in growth if way[1] != (x, y)]
        growth += [(room, (x + dx, y + dy)) for dx, dy in _BESIDE if (x + dx, y + dy) not in spots]
    pairs = {
        (room, other)
        for (x, y), room in spots.items()
        for dx, dy in _BESIDE
        if (other := spots.get((x + dx, y + dy), 0)) > room
    }
    links += stream.shuffled(sorted(pairs - set(links)))[:loops]
    return Dungeon([Room() for _ in spots], [Passage(a, b) for a, b in links])
