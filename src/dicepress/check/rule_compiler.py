"""Turns a rule's expression into a function of a record. Names are checked once, before any record is."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from dicepress.check.rule_operations import (
    FUNCTIONS,
    OPERATORS,
    DiceText,
    MissingValueError,
    Operand,
    RuleError,
    as_operand,
    name_key,
)
from dicepress.model.diagnostic import did_you_mean
from dicepress.model.project import Project
from dicepress.model.record import Record, RecordSet
from dicepress.model.rule import Term
from dicepress.read.values import key_name


class Scope(NamedTuple):
    record: Record
    other: Record | None


Step = Callable[[Scope], Operand]
_LEFT_OUT: dict[str, Operand] = {"list": (), "boolean": False}
_Finder = Callable[[Scope], Record | None]


class Library:
    """Looks up a project's records, by the id of their set and by name."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._names: dict[str, dict[str, Record]] = {}

    def records(self, id: str) -> RecordSet:
        found = self.project.find(id)
        if len(found) == 1 and isinstance(found[0], RecordSet):
            return found[0]
        hint = did_you_mean(id, self.project.records) or 'put them under "records:" in a file in tables/'
        raise RuleError(f'there are no records called "{id}"', hint)

    def by_name(self, records: RecordSet) -> dict[str, Record]:
        if records.id not in self._names:
            first = records.fields[0].name if records.fields else ""
            rows = (row for row in reversed(records.rows) if first in row.values)
            self._names[records.id] = {name_key(row.values[first]): row for row in rows}
        return self._names[records.id]


class Compiler:
    def __init__(self, library: Library, records: RecordSet, others: RecordSet | None) -> None:
        self.library, self.records, self.others = library, records, others

    def step(self, term: Term) -> Step:
        """The function that evaluates a term. Both this and that function may raise RuleError."""
        kind, text = term.kind, term.text
        if kind in ("number", "dice", "text", "truth"):
            constant = _constant(term)
            return lambda _: constant
        if kind in ("self", "lookup") or self._is_other(term):
            records, find = self._record(term)
            return _reader(records, records.fields[0].name if records.fields else "", find)
        if kind in ("name", "field"):
            records, find = self._holder(term)
            return _reader(records, text, find)
        if kind == "call" and text == "has" and len(term.parts) == 1:
            return self._has(term.parts[0])
        steps = [self.step(part) for part in term.parts]
        if kind == "and":
            return lambda scope: bool(steps[0](scope) and steps[1](scope))
        if kind == "or":
            return lambda scope: bool(steps[0](scope) or steps[1](scope))
        if kind == "not":
            return lambda scope: not steps[0](scope)
        if kind == "list":
            return lambda scope: tuple(step(scope) for step in steps)
        if kind == "call":
            return _call(text, steps)
        operate, (left, right) = OPERATORS[kind], steps
        return lambda scope: operate(left(scope), right(scope))

    def _is_other(self, term: Term) -> bool:
        if term.kind != "name" or term.text.casefold() != "other":
            return False
        return bool(self.others) or all(key_name(field.name) != "other" for field in self.records.fields)

    def _holder(self, term: Term) -> tuple[RecordSet, _Finder]:
        return self._record(term.parts[0] if term.kind == "field" else Term("self"))

    def _record(self, term: Term) -> tuple[RecordSet, _Finder]:
        """The record that a term stands for, and the set that it is from."""
        if term.kind == "self":
            return self.records, lambda scope: scope.record
        if self._is_other(term):
            if not self.others:
                raise RuleError('"other" means nothing here', f'add "against: {self.records.id}" to the rule')
            return self.others, lambda scope: scope.other
        if term.kind == "lookup":
            id, name = term.text, self.step(term.parts[0])
        else:
            name = self.step(term)
            fields = self._holder(term)[0].fields if term.kind in ("name", "field") else ()
            id = next(
                (f.refers_to for f in fields if key_name(f.name) == key_name(term.text) and f.type != "list"),
                "",
            )
            if not id:
                message = f'"{term.text}" does not name one record, so it has no fields'
                raise RuleError(
                    message, 'give the field a "refers_to", or look the record up, as in sizes[size]'
                )
        records = self.library.records(id)
        known = self.library.by_name(records)
        return records, lambda scope: known.get(name_key(name(scope)))

    def _has(self, term: Term) -> Step:
        step = self.step(term)

        def has(scope: Scope) -> bool:
            try:
                value = step(scope)
            except MissingValueError:
                return False
            return value != () and value is not False

        return has


def _constant(term: Term) -> Operand:
    if term.kind == "number":
        return Fraction(term.text) if "." in term.text else int(term.text)
    return (
        DiceText(term.text)
        if term.kind == "dice"
        else term.text == "true"
        if term.kind == "truth"
        else term.text
    )


def _reader(records: RecordSet, name: str, find: _Finder) -> Step:
    field = next((field for field in records.fields if key_name(field.name) == key_name(name)), None)
    if field is None:
        hint = did_you_mean(name, (field.name for field in records.fields))
        if "-" in name and any(
            key_name(field.name) == key_name(name.split("-")[0]) for field in records.fields
        ):
            hint = f'to subtract, write "{name.replace("-", " - ")}"'
        raise RuleError(
            f'the records "{records.id}" have no field "{name}"', hint or f'if it is text, write "{name}"'
        )
    absent: Operand | None = _LEFT_OUT.get(field.type) if field.optional else None

    def read(scope: Scope) -> Operand:
        record = find(scope)
        if record and field.name in record.values:
            return as_operand(record.values[field.name], field.type)
        if record is None or absent is None:
            raise MissingValueError
        return absent

    return read


def _call(name: str, steps: list[Step]) -> Step:
    if name not in FUNCTIONS:
        hint = did_you_mean(name, FUNCTIONS) or f"the functions are has(field), {', '.join(FUNCTIONS)}"
        raise RuleError(f"{name}() cannot be worked out", hint)
    function, wanted = FUNCTIONS[name]
    if not steps or len(steps) != (wanted or len(steps)):
        raise RuleError(
            f"{name}() takes {wanted or 'at least 1'}, and is given {len(steps)}", "count its values"
        )
    return lambda scope: function(*(step(scope) for step in steps))
