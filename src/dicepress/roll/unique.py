"""Keeps rows from coming up twice.

Each draw has a rank: 0 as a rule, 1 for a reroll or a pin, 2 for a secret. A draw avoids the rows of its own
rank and below, so a reroll changes nothing else, and open text never depends on a secret. To let it avoid
lower rows that are yet to be drawn, the roll is made twice, and the second pass has the first one's ledgers.
"""

from collections import defaultdict
from collections.abc import Iterable

OPEN, REROLLED, SECRET = range(3)

Pool = tuple[str, int | None]
"""An id, and the column where columns are rolled apart."""


class Ledger:
    """The rows drawn under one `unique`. `only` is the ids that it covers, or None for all."""

    def __init__(self, only: frozenset[str] | None, first_pass: "Ledger | None") -> None:
        self.only = only
        self.first_pass = first_pass
        self.used: dict[tuple[Pool, int], set[int]] = defaultdict(set)

    def covers(self, id_: str) -> bool:
        return self.only is None or id_ in self.only

    def has_drawn(self, pool: Pool, row: int, rank: int) -> bool:
        if any(row in self.used[pool, lower] for lower in range(rank + 1)):
            return True
        return self.first_pass is not None and rank > OPEN and self.first_pass.has_drawn(pool, row, rank - 1)

    def note(self, pool: Pool, rows: Iterable[int], rank: int) -> None:
        self.used[pool, rank].update(rows)

    def forget(self, pool: Pool, rows: Iterable[int], rank: int) -> None:
        self.used[pool, rank].difference_update(rows)

    def needs_second_pass(self) -> bool:
        return any(rank > OPEN and rows for (_, rank), rows in self.used.items())
