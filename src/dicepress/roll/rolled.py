"""A finished roll, as one audience may see it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from dicepress.model.diagnostic import Diagnostic
from dicepress.model.generator import Generator
from dicepress.model.project import Rollable
from dicepress.roll.frame import Run
from dicepress.roll.trace import Step, trace_json
from dicepress.values.plain_text import plain_text
from dicepress.values.value import Value


@dataclass(frozen=True)
class Rolled:
    result: Value
    """It holds the secrets too, so a template must be given `value` instead."""
    _steps: list[Step]
    _run: Run
    _blocks: bool
    _asked: Rollable | None = None
    """What was rolled, with any template that was given in place of its own."""

    @property
    def seed(self) -> str:
        return self._run.seed

    @cached_property
    def markdown(self) -> str:
        return self.result.read_by(self._run.audience).strip()

    @cached_property
    def text(self) -> str:
        return plain_text(self.markdown, self._run.audience, blocks=self._blocks)

    @property
    def value(self) -> object:
        """For a template: a number, a list, or text with fields."""
        from dicepress.roll.generator_templates import view

        return view(self._run.library, self.result, self._run.audience)

    @property
    def trace(self) -> list[dict[str, object]]:
        """What rolled what, as JSON."""
        return trace_json(self._steps, self._run.audience)

    def drawn_from(self) -> Iterator[tuple[Rollable, list[int]]]:
        """Each generator, table and set of records that was rolled, with the indexes of the rows it gave."""
        project, pending = self._run.library.project, self._steps[::-1]
        kinds: dict[str, Mapping[str, Rollable]]
        kinds = {"generator": project.generators, "table": project.tables, "records": project.records}
        while pending:
            step = pending.pop()
            pending += step.steps[::-1]
            if item := kinds.get(step.kind, {}).get(step.id):
                rows = [number - 1 for number in cast(list[int], step.details.get("rows", []))]
                yield self._asked if self._asked and self._asked.id == item.id else item, rows

    @property
    def rows_withheld(self) -> int:
        """How many of the rows that came up are secrets that this audience may not see."""
        if self._run.audience == "referee":
            return 0
        drawn = self.drawn_from()
        return sum(
            item.rows[row].secret for item, rows in drawn if not isinstance(item, Generator) for row in rows
        )

    @property
    def extra(self) -> Mapping[str, object]:
        """What a map adds to the JSON."""
        return self._run.extra

    @cached_property
    def pictures(self) -> Mapping[str, str]:
        """SVG by file name. It lists those that the Markdown shows, and draws any other that is asked for."""
        return _Pictures(self._run.pictures, self.markdown)

    @property
    def problems(self) -> list[Diagnostic]:
        """Warnings: names that had no value."""
        return list(self._run.problems)

    @property
    def pinned(self) -> Mapping[tuple[str, ...], bool]:
        """The path of each pin that was used, and whether it is on a secret."""
        return self._run.pinned


class _Pictures(dict[str, str]):
    def __init__(self, drawings: Mapping[str, Callable[[], str] | None], markdown: str) -> None:
        self._drawings = {name: draw for name, draw in drawings.items() if draw}
        super().__init__({name: draw() for name, draw in self._drawings.items() if name in markdown})

    def __missing__(self, name: str) -> str:
        return self.setdefault(name, self._drawings[name]())
