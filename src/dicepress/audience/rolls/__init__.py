"""Decides what an audience may roll in the browser, and takes the secrets out of it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

from dicepress.audience.rolls.expressions import NotPortableError
from dicepress.audience.rolls.items import ProgramBuilder
from dicepress.audience.rolls.passages import PassageParser
from dicepress.audience.rolls.secret_names import Secrecy
from dicepress.audience.rolls.secret_uses import reached, used_only_by_secrets
from dicepress.model.diagnostic import Span
from dicepress.model.generator import Generator
from dicepress.model.links import Target
from dicepress.model.programs import ListedGenerator, Program, Programs, ProgramSource
from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.read.content import names_file
from dicepress.read.links import resolve_link
from dicepress.roll import lexicon
from dicepress.roll.forecast import forecast


def programs_for(project: Project, audience: Audience, exclude: Sequence[str] = ()) -> ProgramSource:
    """`project` is whole, secrets included. Generators in the files that `exclude` names are not offered."""
    return _Source(project, audience, exclude)


@dataclass(frozen=True)
class _Source(ProgramSource):
    _project: Project
    _audience: Audience
    _exclude: Sequence[str]

    @cached_property
    def cache_key(self) -> str:
        """Leaves out the line numbers of tables, since most edits to prose move them."""
        project = self._project
        tables = [
            (
                replace(table, span=Span(table.span.file), rows=()),
                [replace(row, span=Span(row.span.file)) for row in table.rows],
            )
            for table in project.tables.values()
        ]
        inputs = (tables, project.records, project.generators, project.pins, project.parameters, project.seed)
        return sha256(ascii((self._audience, inputs, project.variables, project.facts)).encode()).hexdigest()

    def generators(self, printed: Collection[str]) -> list[ListedGenerator]:
        offered = [each for each in self._project.generators.values() if self._may_offer(each)]
        if offered and self._audience == "players":
            withheld = used_only_by_secrets(self._project).difference(printed)
            offered = [each for each in offered if not each.secret and each.id not in withheld]
        parser = PassageParser(self._audience, self._project)
        return [
            ListedGenerator(each.id, parser.nodes(each.title), parser.nodes(each.description, blocks=True))
            for each in offered
        ]

    def _may_offer(self, generator: Generator) -> bool:
        excluded = any(names_file(generator.span.file, typed) for typed in self._exclude)
        return not (excluded or generator.template or generator.map)

    def programs(self, ids: Iterable[str]) -> Programs:
        wanted = set(ids)
        built, needs = self._build(wanted)
        while incomplete := [id_ for id_ in built if not needs[id_] <= built.keys()]:
            for id_ in incomplete:
                del built[id_]
        forecasts = forecast(self._project)
        by_id = {
            id_: replace(built[id_], most_expansions=forecasts.get(id_, 0))
            for id_ in sorted(reached(wanted & built.keys(), needs))
        }
        english = {name: getattr(lexicon, name) for name in sorted(vars(lexicon)) if name.isupper()}
        return Programs(by_id, redacted=self._audience == "players", lexicon=english)

    def _build(self, wanted: set[str]) -> tuple[dict[str, Program], dict[str, set[str]]]:
        """The programs for `wanted` and all that they roll, where portable; and the ids that each rolls."""
        project = self._project
        secrecy, parser = Secrecy(project, self._audience), PassageParser(self._audience, project)
        known = {item.id: item for item in project.rollables() if not secrecy.removes(item.secret)}
        built: dict[str, Program] = {}
        needs: dict[str, set[str]] = {}
        pending = wanted & known.keys()
        while pending:
            item = known[pending.pop()]
            builder = ProgramBuilder(project, secrecy, parser)
            try:
                built[item.id] = builder.program(item)
                needs[item.id] = builder.needs
            except NotPortableError:
                needs[item.id] = set()
            pending |= needs[item.id] - needs.keys()
        return built, needs

    def link_target(self, file: str, typed: str) -> Target:
        return resolve_link(self._project, file, typed)
