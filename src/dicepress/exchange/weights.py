"""A table's exact odds as whole weights, for tools that have no dice of their own."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import gcd, lcm

from dicepress import dice
from dicepress.exchange.foundry.text import escape
from dicepress.model.record import RecordSet, Value
from dicepress.model.table import Row, Table
from dicepress.model.text import NO_TEXT, Text
from dicepress.read.markdown import read_inline
from dicepress.roll.lookup import Lookup


def throws(notation: str) -> Mapping[int, int]:
    """How many equally likely throws give each result."""
    if re.fullmatch(r"1?d\d+", notation):
        return dict.fromkeys(dice.outcomes(notation), 1)
    odds = dice.odds(notation)
    total = lcm(*(chance.denominator for chance in odds.values()))
    return {roll: int(chance * total) for roll, chance in odds.items()}


def outcomes(table: Table) -> dict[tuple[int, ...], int]:
    """Each set of rows that one roll can give, with its weight. A gap is the empty set."""
    lookup = Lookup(table)
    first: Counter[tuple[int, ...]] = Counter()
    for roll, ways in throws(table.dice).items():
        first[lookup.on_first_die(roll)] += ways
    weights: Counter[tuple[int, ...]] = Counter()
    for roll, more in throws(table.second_dice or "d1").items():
        for rows, ways in first.items():
            weights[lookup.narrowed(rows, roll)] += ways * more
    common = gcd(*weights.values())
    return {rows: weights[rows] // common for rows in sorted(weights, key=lambda rows: (not rows, rows))}


def row_weights(table: Table) -> tuple[list[int], int]:
    """Each row's weight, and what they are out of."""
    found = outcomes(table)
    weights = [0] * len(table.rows)
    for rows, weight in found.items():
        for row in rows:
            weights[row] += weight
    return weights, sum(found.values())


def by_column(table: Table) -> list[Table]:
    """A table for each column that is rolled by itself; none where a roll gives the whole row."""
    width = max((len(row.cells) for row in table.rows), default=0)
    if not table.apart or width < 2:
        return []
    headers = [*table.columns, *[NO_TEXT] * width]
    return [
        replace(
            table,
            id=f"{table.id}.{number + 1}",
            title=Text.joined(": ", (table.title, headers[number] or Text(str(number + 1)))),
            description=NO_TEXT,
            columns=(),
            apart=False,
            rows=tuple(replace(row, cells=row.cells[number : number + 1]) for row in table.rows),
        )
        for number in range(width)
    ]


def as_table(item: Table | RecordSet) -> Table:
    """Records as a table that draws them as often, with each field but the first labelled."""
    if isinstance(item, Table):
        return item
    rows, used = [], 0
    for record in item.rows:
        given = [(field, record.values[field.name]) for field in item.fields if field.name in record.values]
        cells = [
            shown(value) if field is item.fields[0] else f"{escape(field.label)}: {shown(value)}"
            for field, value in given
        ]
        ranges = ((used + 1, used + record.weight),) if record.weight else ()
        rows.append(Row(ranges, tuple(map(read_inline, cells)), record.span, secret=record.secret))
        used += record.weight
    secret = item.secret or any(field.secret for field in item.fields)
    return Table(item.id, item.title, item.span, dice.die_with(max(used, 1)), tuple(rows), secret=secret)


def shown(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, tuple) else str(value)
