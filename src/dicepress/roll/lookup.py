"""Finds the rows of a table that a roll lands on."""

from bisect import bisect_right
from functools import cached_property
from math import inf

from dicepress import dice
from dicepress.model.table import Table, covers


class Lookup:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._spans = sorted(
            (-inf if low is None else low, inf if high is None else high, index)
            for index, row in enumerate(table.rows)
            for low, high in row.ranges
        )
        self._reaches: list[float] = []
        """The highest roll that any span up to this one takes."""
        for _, high, _ in self._spans:
            self._reaches.append(max(high, self._reaches[-1]) if self._reaches else high)

    @cached_property
    def ends(self) -> tuple[float, float]:
        """The lowest and highest roll of its rows; or of its dice, if the table allows gaps."""
        low, high = dice.bounds(self.table.dice)
        if self._spans and not self.table.allow_gaps:
            return self._spans[0][0], self._reaches[-1]
        return min([low, *(span[0] for span in self._spans[:1])]), max([high, *self._reaches[-1:]])

    def clamped(self, roll: int) -> int:
        """A roll past either end of the table, brought back to that end."""
        return int(min(max(roll, self.ends[0]), self.ends[1]))

    def on_first_die(self, roll: int) -> tuple[int, ...]:
        rows = set()
        at = bisect_right(self._spans, (roll, inf, inf)) - 1
        while at >= 0 and self._reaches[at] >= roll:
            if self._spans[at][1] >= roll:
                rows.add(self._spans[at][2])
            at -= 1
        return tuple(sorted(rows))

    def needs_second_die(self, rows: tuple[int, ...]) -> bool:
        return bool(self.table.second_dice) and any(self.table.rows[row].second for row in rows)

    def narrowed(self, rows: tuple[int, ...], second: int | None) -> tuple[int, ...]:
        """Those that the second die allows; and of these the first, unless overlaps are meant."""
        if second is not None and self.table.second_dice:
            ranges = [self.table.rows[row].second for row in rows]
            rows = tuple(row for row, on in zip(rows, ranges, strict=True) if not on or covers(on, second))
        return rows if self.table.allow_overlaps else rows[:1]
