"""A rolled dungeon. Rooms are known by their index; a room's number is one more."""

from dataclasses import dataclass, field

from dicepress.maps.graph import Link, neighbours_of, steps_from

CONCEALED = ("hidden", "secret")
LABELS = {
    "open": "passage",
    "door": "door",
    "locked": "locked door",
    "hidden": "hidden opening",
    "secret": "secret door",
}


@dataclass
class Room:
    element: str = ""
    atom: int = 0
    """Its index in the molecule."""
    name: str = ""
    """As typed in a graph."""
    entry: int | None = None
    """Which of the author's entries fills it."""
    size: str = "medium"
    shape: str = "rectangle"
    feature: str = ""
    split: str = ""
    secret: bool = False
    goal: bool = False


@dataclass
class Passage:
    start: int
    end: int
    kind: str = ""
    """Empty until it is rolled."""
    trapped: bool = False
    origin: str = "bond"
    order: int = 1
    """The order of the chemical bond that it stands for: single, double or triple."""
    key_room: int | None = None
    carried: bool = False
    letter: str = ""

    @property
    def link(self) -> Link:
        return self.start, self.end


@dataclass
class Dungeon:
    rooms: list[Room]
    passages: list[Passage]
    entrances: list[int] = field(default_factory=list)

    def neighbours(self) -> list[list[int]]:
        return neighbours_of(len(self.rooms), (passage.link for passage in self.passages))

    def is_unconcealed(self, passage: Passage) -> bool:
        return passage.kind not in CONCEALED and not any(self.rooms[room].secret for room in passage.link)

    def known(self) -> set[int]:
        """The rooms that players can reach without finding a concealed way or a secret room."""
        links = [passage.link for passage in self.passages if self.is_unconcealed(passage)]
        entrance_rooms = [room for room in self.entrances if not self.rooms[room].secret]
        return set(steps_from(neighbours_of(len(self.rooms), links), entrance_rooms))
