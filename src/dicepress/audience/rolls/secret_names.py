"""Which names players must not learn. Even the name of a secret field or column can give a secret away."""

from collections.abc import Iterable
from functools import cached_property

from dicepress.audience.rolls.passages import PassageParser
from dicepress.audience.rolls.secret_uses import used_only_by_secrets
from dicepress.model.generator import Generator, Part
from dicepress.model.project import Project
from dicepress.model.publication import Audience
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import parse_text
from dicepress.slots import Expr, name_key
from dicepress.slots.columns import field_keys, row_texts


class Secrecy:
    """For the referee, nothing is removed and no name is secret."""

    def __init__(self, project: Project, audience: Audience) -> None:
        self.for_players = audience == "players"
        self._open = {"it", "index", "name"}
        self._secret: set[str] = set()
        self._project = project
        for item in project.rollables() if self.for_players else ():
            if isinstance(item, Generator):
                self._read_generator(item)
            else:
                self._read_rows(item)

    def removes(self, secret: bool) -> bool:
        """Whether something that is, or is not, `secret` must be removed for this audience."""
        return secret and self.for_players

    def is_secret_name(self, key: str) -> bool:
        """Whether only secrets have this name, and so the audience must not see it."""
        return key in self._secret and key not in self._open and not key.isdecimal()

    def is_open_name(self, key: str) -> bool:
        """Whether some open field, column or remembered value has this name."""
        return key in self._open

    def knows_fact(self, key: str) -> bool:
        """Whether a row that the audience may roll states this fact."""
        return not self.for_players or key in self._open_facts

    @cached_property
    def _open_facts(self) -> set[str]:
        hidden = used_only_by_secrets(self._project)
        items: list[Table | RecordSet] = [*self._project.tables.values(), *self._project.records.values()]
        rows = (row for item in items if not item.secret and item.id not in hidden for row in item.rows)
        return {name_key(name) for row in rows if row.facts and not row.secret for name in row.facts.states}

    def _note(self, name: str, secret: bool) -> None:
        (self._secret if secret else self._open).add(name_key(name))

    def _read_generator(self, generator: Generator) -> None:
        self._read_parts((*generator.parameters, *generator.fields), generator.secret)
        if generator.text:
            self._read(parse_text(generator.text.text), generator.secret)

    def _read_parts(self, parts: Iterable[Part], within_secret: bool) -> None:
        for part in parts:
            secret = within_secret or part.secret
            self._note(part.name, secret)
            self._note(part.alias, secret)
            self._read_parts((*part.fields, *(part.items or ())), secret)
            if part.text:
                self._read(parse_text(part.text.text), secret)

    def _read_rows(self, item: Table | RecordSet) -> None:
        for at, key in enumerate(field_keys(item)):
            self._note(key, item.secret or _is_secret_column(item, at))
        for index in range(len(item.rows)):
            for _, text, secret in row_texts(item, index):
                if "${" in text:
                    self._read(parse_text(text), item.secret or item.rows[index].secret or secret)

    def _read(self, expr: Expr, secret: bool) -> None:
        secret = secret or expr.marks_secret()
        if expr.kind in ("remember", "let", "argument"):
            self._note(expr.text, secret)
        for part in expr.parts:
            self._read(part, secret)


def _is_secret_column(item: Table | RecordSet, at: int) -> bool:
    """A table's column takes its name from its header, so a secret in the header makes the name secret."""
    if isinstance(item, RecordSet):
        return item.fields[at].secret
    return at < len(item.columns) and PassageParser("players").has_secret(item.columns[at], blocks=False)
