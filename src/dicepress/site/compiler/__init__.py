"""Writes programs as data for the browser's interpreter, `site/assets/interpreter/`.

The interpreter reads neither slots nor Markdown. It gets each operation as `[kind, detail, *operands]`, dice
as trees, and Markdown as tagged text. A key that does not apply is left out.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from dicepress.model.programs import (
    Code,
    FieldProgram,
    Fields,
    Notation,
    Operation,
    Passage,
    Program,
    Programs,
    Rows,
    TableDice,
    UniqueRule,
)
from dicepress.site.compiler.dice import compile_dice
from dicepress.site.compiler.tagged_text import Address, tagged_pieces, web_address

__all__ = ["Address", "compile_dice", "compile_rolls", "script_of"]

Json = Any


def compile_rolls(programs: Programs, address: Address = web_address) -> dict[str, Json]:
    items = {id_: _Compiler(address).program(program) for id_, program in programs.by_id.items()}
    return {"redacted": programs.redacted, "english": programs.lexicon, "items": items}


def script_of(data: dict[str, Json]) -> str:
    """JavaScript that sets `window.DICEPRESS_DATA`. It is ASCII, and safe within a `<script>`."""
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f"window.DICEPRESS_DATA = {text};\n"


class _Compiler:
    def __init__(self, address: Address) -> None:
        self._address = address

    def program(self, program: Program) -> dict[str, Json]:
        body = program.body
        pins = [
            [pin.name, pin.path, pin.value if isinstance(pin.value, int) else self._code(pin.value)]
            for pin in program.pins
        ]
        return (
            _unless_empty(title=program.title, secret=program.secret)
            | (self._rows(body) if isinstance(body, Rows) else self._generator(body))
            | _unless_empty(pins=pins, readsDice=program.reads_dice, most=program.most_expansions)
        )

    def _rows(self, rows: Rows) -> dict[str, Json]:
        return (_table_dice(rows.dice) if rows.dice else {"kind": "records"}) | _unless_empty(
            columns=[
                _unless_empty(
                    key=column.key, secret=column.secret, refersTo=column.refers_to, label=column.label
                )
                for column in rows.columns
            ],
            rows=[[self._code(cell) for cell in row] for row in rows.cells],
            weights=rows.weights[:1] if len(set(rows.weights)) == 1 else rows.weights,
            secretRows=rows.secret_rows,
            moreRows=rows.more_rows,
            claims={
                row: {"states": claims.states, "rulesOut": claims.rules_out, "needs": claims.needs}
                for row, claims in rows.claims.items()
            },
        )

    def _generator(self, generator: Fields) -> dict[str, Json]:
        return _unless_empty(
            kind="generator",
            unique=_unique(generator.unique),
            ownFacts=generator.own_facts,
            parameters=self._fields(generator.parameters),
            fields=self._fields(generator.fields),
        ) | self._given_code(text=generator.text)

    def _fields(self, fields: Iterable[FieldProgram]) -> list[Json]:
        return [self._field(field) for field in fields]

    def _field(self, field: FieldProgram) -> dict[str, Json]:
        entries = _unless_empty(
            key=field.key,
            label=field.label and self._code(field.label),
            secret=field.secret,
            unique=_unique(field.unique),
            ownFacts=field.own_facts,
            fields=self._fields(field.fields),
            list=field.takes_list,
        )
        entries |= self._given_code(
            over=field.over,
            alias=field.alias,
            repeat=field.repeat,
            condition=field.condition,
            text=field.text,
            setting=field.setting,
        )
        return entries if field.items is None else entries | {"items": self._fields(field.items)}

    def _given_code(self, **entries: Code | None) -> dict[str, Json]:
        """Keeps an empty text, which differs from no text."""
        return {key: self._code(code) for key, code in entries.items() if code is not None}

    def _code(self, code: Code) -> Json:
        if isinstance(code, Operation):
            return [code.kind, self._detail(code), *map(self._code, code.operands)]
        return code if isinstance(code, str) else "".join(map(str, tagged_pieces(code, self._address)))

    def _detail(self, operation: Operation) -> Json:
        match detail := operation.detail:
            case Passage():
                return tagged_pieces(detail, self._address)
            case Notation():
                return compile_dice(detail.text)
            case Mapping():
                return {key: self._code(code) for key, code in detail.items()}
        return detail


def _table_dice(table: TableDice) -> dict[str, Json]:
    return _unless_empty(
        kind="table",
        dice=compile_dice(table.dice.text),
        ranges=table.ranges,
        ends=table.ends,
        secondDice=table.second_dice and compile_dice(table.second_dice.text),
        secondRanges=table.second_ranges,
        gaps=table.allow_gaps,
        overlaps=table.allow_overlaps,
        apart=table.apart,
        rolls=table.rolls > 1 and table.rolls,
        different=table.different,
    )


def _unique(rule: UniqueRule | None) -> Json:
    return rule and {"all": rule.everything, "only": rule.only, "exempt": rule.exempt}


def _unless_empty(**entries: Json) -> dict[str, Json]:
    return {key: value for key, value in entries.items() if value}
