"""The exact chance of each row."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from dicepress import dice
from dicepress.dice.counting import ways
from dicepress.dice.tree import Pool
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.roll.lookup import Lookup


def row_chances(item: Table | RecordSet) -> list[Fraction]:
    """How often one plain roll gives each row. Raises `DiceError` if the dice are unsound or too costly."""
    if isinstance(item, RecordSet):
        total = sum(record.weight for record in item.rows) or 1
        return [Fraction(record.weight, total) for record in item.rows]
    lookup = Lookup(item)
    first, second = _ways(item.dice), _ways(item.second_dice or "0")
    by_rows: dict[tuple[int, ...], int] = defaultdict(int)
    for roll, number in first.items():
        by_rows[lookup.on_first_die(roll)] += number
    counts = [0] * len(item.rows)
    for rows, number in by_rows.items():
        for roll, second_number in second.items():
            for row in lookup.narrowed(rows, roll):
                counts[row] += number * second_number
    throws = sum(first.values()) * sum(second.values())
    return [Fraction(count, throws) for count in counts]


def _ways(notation: str) -> Mapping[int, int]:
    """One plain die is counted whatever its size, since weights can make it very large."""
    parsed = dice.parse(notation)
    if isinstance(parsed, Pool) and parsed == Pool(1, parsed.sides):
        return dict.fromkeys(dice.outcomes(parsed), 1)
    return ways(parsed)
