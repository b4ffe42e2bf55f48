"""Turns one table, record list or generator, with its pins, into a program for one audience."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from math import isinf
from typing import Any

from dicepress import dice
from dicepress.audience.rolls.expressions import (
    ExpressionBuilder,
    NotPortableError,
    checked_notation,
    is_blank,
)
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import ProblemError
from dicepress.model.document import Node
from dicepress.model.generator import Generator, Part, Unique
from dicepress.model.programs import (
    SECRET_NAME,
    Code,
    Column,
    FieldProgram,
    Fields,
    NumberedClaims,
    Operation,
    Pin,
    Program,
    Rows,
    TableDice,
    UniqueRule,
)
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import parse_bare, parse_text
from dicepress.roll.generators import label_of, takes_list
from dicepress.roll.lookup import Lookup
from dicepress.roll.roller import Roller
from dicepress.roll.row_sets import Cell, RowSet
from dicepress.slots import SlotError, name_key
from dicepress.slots.pins import parse_pin_key, reroll_number
from dicepress.slots.resolve import means_only

_PIN_TRIALS = 100
"""A pin that players see in none of this many trial rolls is treated as a secret."""


class ProgramBuilder(ExpressionBuilder):
    def program(self, item: Rollable) -> Program:
        """Raises `NotPortableError`."""
        self.item_id = item.id
        try:
            body = self._generator(item) if isinstance(item, Generator) else self._rows(item)
            pins = tuple(self._pins(item))
        except (SlotError, dice.DiceError):
            raise NotPortableError from None
        return Program(self._plain(item.title), item.secret, body, pins, self.reads_dice)

    def _plain(self, markdown: str) -> str:
        return " ".join(Node("p", {}, self.parser.nodes(markdown)).text().split())

    def _rows(self, item: Table | RecordSet) -> Rows:
        row_set, indexes = RowSet(item, self.project.facts), range(len(item.rows))
        return Rows(
            dice=_table_dice(item) if isinstance(item, Table) else None,
            columns=tuple(self._column(item, key, at) for at, key in enumerate(row_set.keys)),
            cells=tuple(self._row(row_set, row) for row in indexes),
            weights=tuple(row_set.weights),
            secret_rows=tuple(row for row in indexes if item.rows[row].secret),
            more_rows=tuple(row for row in indexes if row_set.rolls_more(row)),
            claims=self._claims(row_set),
        )

    def _claims(self, row_set: RowSet) -> dict[int, NumberedClaims]:
        """A secret row's facts decide whether an open draw lands on it, and players cannot be told them."""
        if any(self.secrecy.removes(row_set.item.rows[row].secret) for row in row_set.claims):
            raise NotPortableError
        number_of = {key: number for number, key in enumerate(self.project.facts)}

        def numbers(keys: tuple[str, ...]) -> tuple[int, ...]:
            return tuple(number_of[key] for key in keys)

        return {
            row: NumberedClaims(numbers(claims.states), numbers(claims.rules_out), numbers(claims.needs))
            for row, claims in row_set.claims.items()
        }

    def _column(self, item: Table | RecordSet, key: str, at: int) -> Column:
        if isinstance(item, Table):
            header = item.columns[at] if len(item.columns) > max(1, at) else ""
            return Column(self._open_key(key, at), label=self._plain(header))
        field = item.fields[at]
        if self.secrecy.removes(field.secret):
            return Column(self._open_key(key, at), secret=True)
        other = self.find(field.refers_to) if field.refers_to else None
        return Column(key, field.secret, self.need(other) if other else "")

    def _open_key(self, key: str, at: int) -> str:
        """The key, or one made from its position if the name is itself a secret."""
        return f"{SECRET_NAME}{at}" if self.secrecy.is_secret_name(key) else key

    def _row(self, row_set: RowSet, index: int) -> tuple[Code, ...]:
        row = row_set.item.rows[index]
        self.file, self.names = row.span.file, {}
        cells = []
        for cell in row_set.cells(index):
            cells.append(self.blank(()) if self.secrecy.removes(row.secret) else self._cell(cell))
            if isinstance(row_set.item, RecordSet):
                self.names[cell.key] = is_blank(cells[-1])
        return tuple(cells)

    def _cell(self, cell: Cell) -> Code:
        if self.secrecy.removes(cell.secret):
            return self.blank([cell.content])
        if cell.content.kind == "list":
            return Operation("list", "", tuple(self.text(part, blocks=False) for part in cell.content.parts))
        return self.text(cell.content, blocks=False)

    def _generator(self, generator: Generator) -> Fields:
        if generator.map or generator.template or generator.kind != "text":
            raise NotPortableError
        self.file = generator.span.file
        parameters = tuple(self._parameters(generator))
        unique, fields = self._unique(generator.unique), self._fields(generator.fields)
        text = self._typed_text(generator.text, blocks=True)
        return Fields(unique, parameters, fields, text, generator.own_facts)

    def _parameters(self, generator: Generator) -> Iterator[FieldProgram]:
        settings = {
            name_key(key): value
            for id_, given in self.project.parameters.items()
            for key, value in given.items()
            if means_only(self.project, id_, generator)
        }
        for at, part in enumerate(generator.parameters):
            key, secret = name_key(part.name), self.secrecy.removes(part.secret)
            field = self._field(part, at, settable=True)
            setting = self.text(parse_text(settings[key].strip())) if key in settings and not secret else None
            self.names[key] = secret
            yield replace(field, takes_list=takes_list(part), setting=setting)

    def _fields(self, parts: Iterable[Part]) -> tuple[FieldProgram, ...]:
        fields = []
        for at, part in enumerate(parts):
            fields.append(self._field(part, at))
            self.names[name_key(part.name)] = _is_only_a_blank(fields[-1])
        return tuple(fields)

    def _field(self, part: Part, at: int, *, settable: bool = False) -> FieldProgram:
        """A `settable` field keeps its label even if its default is a blank, since a visitor may set it."""
        if self.secrecy.removes(part.secret):
            return FieldProgram(
                self._open_key(name_key(part.name), at), secret=True, text=self._removed(part)
            )
        outer, self.names = self.names, dict(self.names)
        field = self._field_body(part)
        self.names = outer
        if _is_only_a_blank(field) and not settable:
            return field
        label = self.parser.passage([label_of(part)], self.file)
        unique = self._unique(part.unique)
        return replace(field, label=label, secret=part.secret, unique=unique, own_facts=part.own_facts)

    def _field_body(self, part: Part) -> FieldProgram:
        field, controls = self._field_controls(part)
        if any(map(is_blank, controls)):
            return FieldProgram(field.key, text=self._removed(part, controls[:1]))
        if part.items is not None:
            return replace(field, items=tuple(self._field(item, at) for at, item in enumerate(part.items)))
        fields = self._fields(part.fields)
        return replace(field, fields=fields, text=self._typed_text(part.text))

    def _field_controls(self, part: Part) -> tuple[FieldProgram, list[Code]]:
        """A field with only its `for` or `repeat` and its `if`; and their code, in the order that it runs."""
        field, controls = FieldProgram(name_key(part.name)), []
        if loop := part.over or part.repeat:
            controls.append(self.code(parse_bare(loop.text)))
            self.names["index"] = False
        if part.over:
            field = replace(field, over=controls[0], alias=name_key(part.alias))
            self.names[name_key(part.alias)] = False
        elif part.repeat:
            field = replace(field, repeat=controls[0])
        if part.condition:
            controls.append(self.code(parse_bare(part.condition.text, True)))
            field = replace(field, condition=controls[-1])
        return field, controls

    def _typed_text(self, typed: Scalar | None, *, blocks: bool | None = None) -> Code | None:
        return self.text(parse_text(typed.text.strip()), blocks=blocks) if typed else None

    def _removed(self, part: Part, kept: Iterable[Code] = ()) -> Code:
        """The blank for a field and all the fields below it."""
        return self.blank((parse_text(below.text.text) for below in part.walk() if below.text), kept)

    def _unique(self, unique: Unique | None) -> UniqueRule | None:
        def ids(names: tuple[Scalar, ...]) -> tuple[str, ...]:
            found = filter(None, (self.find(name.text) for name in names))
            return tuple(SECRET_NAME if self.secrecy.removes(item.secret) else item.id for item in found)

        return UniqueRule(unique.everything, ids(unique.only), ids(unique.exempt)) if unique else None

    def _pins(self, item: Rollable) -> Iterator[Pin]:
        for typed, value in self.project.pins.items():
            key = parse_pin_key(typed)
            if not means_only(self.project, key.root, item) or any(
                map(self.secrecy.is_secret_name, key.path)
            ):
                continue
            self.file, self.names = value.span.file, {}
            path, number = ".".join(key.path), reroll_number(value.text)
            if number is not None:
                yield Pin(key.name, path, number)
            elif self.secrecy.for_players and not self._players_see_pin(item, key.name, path):
                yield Pin(key.name, path, self.blank(()))
            else:
                yield Pin(key.name, path, self.text(parse_text(value.text.strip())))

    def _players_see_pin(self, item: Rollable, name: str, path: str) -> bool:
        roller = Roller(self.project, self.project.seed, "players")
        for trial in range(_PIN_TRIALS):
            with suppress(ProblemError):
                steps: list[Any] = roller.roll(item.id, name=name, seed=str(trial)).trace
                while steps:
                    if any((step["kind"], step["id"]) == ("pin", path) for step in steps):
                        return True
                    steps = [below for step in steps for below in step["trace"]]
        return False


def _table_dice(table: Table) -> TableDice:
    return TableDice(
        dice=checked_notation(table.dice),
        ranges=tuple(row.ranges for row in table.rows),
        ends=tuple(None if isinf(end) else int(end) for end in Lookup(table).ends),
        second_dice=checked_notation(table.second_dice) if table.second_dice else None,
        second_ranges=tuple(row.second for row in table.rows if table.second_dice),
        allow_gaps=table.allow_gaps,
        allow_overlaps=table.allow_overlaps,
        apart=table.apart,
        rolls=table.rolls,
        different=table.different,
    )


def _is_only_a_blank(field: FieldProgram) -> bool:
    return is_blank(field.text) and field == FieldProgram(field.key, secret=field.secret, text=field.text)
