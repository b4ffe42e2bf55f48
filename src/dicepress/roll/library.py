"""Finds a project's tables, records and generators for rolls, and caches what it works out about them."""

from functools import cached_property
from typing import TYPE_CHECKING

from dicepress.model.diagnostic import ProblemError, Span
from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.variants.variant import as_markdown
from dicepress.roll.forecast import forecast
from dicepress.roll.row_sets import RowSet
from dicepress.slots.resolve import ambiguous_reference, resolve
from dicepress.values.value import Value, value_of

if TYPE_CHECKING:
    from jinja2 import Environment


class Library:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._found: dict[tuple[str, str], list[Rollable]] = {}
        self._row_sets: dict[str, RowSet] = {}

    def find(self, name: str, span: Span) -> Rollable | None:
        """What the name means at that place. Raises `ProblemError` if it could mean several things."""
        if (name, span.file) not in self._found:
            self.require_decided(name, span.file)
            self._found[name, span.file] = resolve(self.project, name, span.file)
        found = self._found[name, span.file]
        if len(found) > 1:
            raise ProblemError(ambiguous_reference(name, found, span))
        return found[0] if found else None

    def require_decided(self, name: str, file: str = "") -> None:
        """Raises `UsageError` if what the name means depends on a publication, and none is chosen."""
        project = self.project
        for variant in project.variants.values() if project.varying_ids else ():
            if any(item.id in project.varying_ids for item in resolve(variant, name, file)):
                raise project.needs_publication(f'"{name}"')

    def variable(self, key: str) -> Value | None:
        """Raises `UsageError` if only publications give it a value, and none is chosen."""
        project = self.project
        if key in project.variables:
            return value_of(as_markdown(project.variables[key]))
        if key in project.variable_choices and project.variants:
            raise project.needs_publication(f'the variable "{key}"')
        return None

    def row_set(self, item: Table | RecordSet) -> RowSet:
        if item.id not in self._row_sets:
            self._row_sets[item.id] = RowSet(item, self.project.facts)
        return self._row_sets[item.id]

    def row_set_with_id(self, id_: str) -> RowSet | None:
        item = self.find(id_, Span("")) if id_ else None
        return None if item is None or isinstance(item, Generator) else self.row_set(item)

    @cached_property
    def forecasts(self) -> dict[str, float]:
        """Worked out on first use, since only a long roll needs them."""
        return forecast(self.project)

    @cached_property
    def templates(self) -> "Environment":
        """Jinja is imported only when a roll needs it, to keep start-up short."""
        from dicepress.roll.jinja_sandbox import environment

        return environment(self.project, autoescape=False)
