"""A draft in its place in the document."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dicepress.model.document import Node
from dicepress.read.shapes.draft import Draft, Entry, Surroundings
from dicepress.read.shapes.fit import Die


@dataclass(slots=True, eq=False)
class Candidate:
    draft: Draft
    around: Surroundings
    parts: list[tuple[Node, list[Entry]]]
    """Each block that holds some of it, with those rows."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The attributes of its blocks."""
    die: Die | None = None
    second_die: Die | None = None
    id: str = ""
    alias: str = ""
    title: str = ""

    def labels(self) -> list[str]:
        return [entry.label for entry in self.draft.entries]
