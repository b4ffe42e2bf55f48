"""A table's exact odds as whole weights, for tools that have no dice of their own."""

import re
from collections import Counter
from collections.abc import Mapping
from math import gcd, lcm

from dicepress import dice
from dicepress.model.table import Table
from dicepress.roll.lookup import Lookup


def ways_to_roll(notation: str) -> Mapping[int, int]:
    """How many equally likely throws give each result."""
    if re.fullmatch(r"1?d\d+", notation):
        return dict.fromkeys(dice.outcomes(notation), 1)
    odds = dice.odds(notation)
    total = lcm(*(chance.denominator for chance in odds.values()))
    return {roll: int(chance * total) for roll, chance in odds.items()}


def outcome_weights(table: Table) -> dict[tuple[int, ...], int]:
    """Each set of rows that one roll can give, with its weight. A gap is the empty set."""
    lookup = Lookup(table)
    first: Counter[tuple[int, ...]] = Counter()
    for roll, ways in ways_to_roll(table.dice).items():
        first[lookup.on_first_die(roll)] += ways
    weights: Counter[tuple[int, ...]] = Counter()
    for roll, more in ways_to_roll(table.second_dice or "d1").items():
        for rows, ways in first.items():
            weights[lookup.narrowed(rows, roll)] += ways * more
    common = gcd(*weights.values())
    return {rows: weights[rows] // common for rows in sorted(weights, key=lambda rows: (not rows, rows))}


def row_weights(table: Table) -> tuple[list[int], int]:
    """Each row's weight, and the total weight of all outcomes."""
    found = outcome_weights(table)
    weights = [0] * len(table.rows)
    for rows, weight in found.items():
        for row in rows:
            weights[row] += weight
    return weights, sum(found.values())
