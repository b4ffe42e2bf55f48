"""A project made ready for rolling. What is worked out about a table is kept for the next roll."""

from functools import cached_property
from typing import TYPE_CHECKING

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.roll.decks import Deck
from dicepress.roll.forecast import forecast
from dicepress.slots.resolve import ambiguous_reference, resolve

if TYPE_CHECKING:
    from jinja2 import Environment


class Library:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._found: dict[tuple[str, str], list[Rollable]] = {}
        self._decks: dict[str, Deck] = {}

    def find(self, name: str, span: Span) -> Rollable | None:
        """What the name means at that place. Raises `ProblemError` if it could mean several things."""
        if (name, span.file) not in self._found:
            self._found[name, span.file] = resolve(self.project, name, span.file)
        found = self._found[name, span.file]
        if len(found) > 1:
            raise ProblemError(ambiguous_reference(name, found, span))
        return found[0] if found else None

    def deck(self, item: Table | RecordSet) -> Deck:
        if item.id not in self._decks:
            self._decks[item.id] = Deck(item)
        return self._decks[item.id]

    def deck_called(self, id_: str) -> Deck | None:
        item = self.find(id_, Span("")) if id_ else None
        return None if item is None or isinstance(item, Generator) else self.deck(item)

    @cached_property
    def forecasts(self) -> dict[str, float]:
        """Only a long roll needs to know."""
        return forecast(self.project)

    @cached_property
    def templates(self) -> "Environment":
        from dicepress.roll.templating import environment

        return environment(self.project, autoescape=False)
