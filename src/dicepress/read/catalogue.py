"""Gathers tables, records and generators, which share one set of ids."""

from dicepress.model.diagnostic import Diagnostic, error
from dicepress.model.facts import Fact
from dicepress.model.generator import Generator
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.secret_labels import with_secret_labels_read
from dicepress.slots import name_key


class Catalogue:
    def __init__(self, problems: list[Diagnostic]) -> None:
        self.problems = problems
        self.stated_format: int | None = None
        """That of the project's settings, if it has any."""
        self.tables: dict[str, Table] = {}
        self.records: dict[str, RecordSet] = {}
        self.generators: dict[str, Generator] = {}
        self.facts: dict[str, Fact] = {}
        self.uses_facts = False
        """Some file declares facts. Otherwise `facts` on a row is an ordinary column or field."""
        self._by_id: dict[str, Rollable] = {}

    def has(self, id: str) -> bool:
        return id.casefold() in self._by_id

    def items(self) -> list[Rollable]:
        return list(self._by_id.values())

    def declare(self, fact: Fact) -> None:
        first = self.facts.setdefault(name_key(fact.name), fact)
        if first is not fact:
            message, detail = f'the fact "{fact.name}" is declared twice', f"It is also at {first.span}."
            hint = "remove or rename one of them: a fact belongs to one set at most"
            self.problems.append(error("bad-fact", message, fact.span, hint, detail=detail))

    def add(self, item: Rollable | None) -> None:
        """The first to claim an id keeps it."""
        if item is None:
            return
        item = with_secret_labels_read(item)
        first = self._by_id.setdefault(item.id.casefold(), item)
        if first is not item:
            self.problems.append(
                error(
                    "duplicate-id",
                    f'the id "{item.id}" is already taken',
                    item.span,
                    "rename one of them",
                    detail=f"It is also at {first.span}. Tables, records and generators share their ids.",
                )
            )
        elif isinstance(item, Table):
            self.tables[item.id] = item
        elif isinstance(item, RecordSet):
            self.records[item.id] = item
        else:
            self.generators[item.id] = item
