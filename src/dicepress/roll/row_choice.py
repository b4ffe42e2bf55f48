"""Chooses the rows of one draw: by the dice, within what `where`, `different`, `unique` and facts allow."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field

from dicepress import dice
from dicepress.model.table import Table
from dicepress.roll.frame import Frame
from dicepress.roll.row_facts import agreement, state_facts, warn_that_no_row_fits, without_disputes
from dicepress.roll.row_sets import RowSet
from dicepress.roll.unique import Ledger, Pool

ATTEMPTS = 30
"""Throws that may miss before the choice is made among the allowed rows alone."""

RowTest = Callable[[int], bool] | None
"""Whether the row with this index is allowed. None allows every row."""


@dataclass(frozen=True, slots=True)
class RollOptions:
    """The clauses `with`, `plus` or `minus`, `at` and `by`, which change how a table is rolled."""

    dice: str = ""
    bonus: int | None = None
    at: int | None = None
    by: int | None = None


@dataclass(frozen=True, slots=True)
class ChosenRows:
    rows: tuple[int, ...]
    """Empty for a gap."""
    details: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _UniqueRows:
    """The `unique` rules that apply to one draw, outermost first."""

    ledgers: list[Ledger]
    pool: Pool
    rank: int

    def is_unused(self, row: int) -> bool:
        return not any(ledger.has_drawn(self.pool, row, self.rank) for ledger in self.ledgers)

    def available(self, rows: list[int]) -> list[int]:
        """Those that are unused. If none is, the ledgers forget them one by one, until some are."""
        for ledger in self.ledgers:
            if not any(map(self.is_unused, rows)):
                ledger.forget(self.pool, rows, self.rank)
        return list(filter(self.is_unused, rows)) or rows

    def note(self, rows: tuple[int, ...]) -> None:
        for ledger in self.ledgers:
            ledger.note(self.pool, rows, self.rank)


def choose_rows(
    row_set: RowSet, frame: Frame, options: RollOptions, pool: Pool, fits: RowTest, *, is_further: bool
) -> ChosenRows | None:
    """None if no row fits. That is no fault if it `is_further` to other draws that it must differ from."""
    applies = options.at is None and pool[0] not in frame.exempt
    unique = _UniqueRows(
        [each for each in frame.ledgers if applies and each.covers(pool[0])], pool, frame.rank
    )
    chosen = _by_dice(row_set, frame, options, unique, fits)
    if chosen is None and options.at is None:
        chosen = _by_weight(row_set, frame, unique, fits, is_further)
    if chosen is not None:
        unique.note(chosen.rows)
        state_facts(row_set, chosen.rows, frame)
    return chosen


def _by_dice(
    row_set: RowSet, frame: Frame, options: RollOptions, unique: _UniqueRows, fits: RowTest
) -> ChosenRows | None:
    """Throws until an allowed row comes up, or a gap if there is no test. None if every throw misses."""
    heeds_facts = bool(row_set.claims) and options.at is None
    for _ in range(ATTEMPTS):
        thrown = _throw(row_set, frame, options)
        rows = tuple(row for row in thrown.rows if unique.is_unused(row) and (fits is None or fits(row)))
        if heeds_facts:
            rows = without_disputes(row_set, tuple(filter(agreement(row_set, frame), rows)))
        if rows or not (thrown.rows or fits):
            return ChosenRows(rows, thrown.details)
    return None


def _by_weight(
    row_set: RowSet, frame: Frame, unique: _UniqueRows, fits: RowTest, is_further: bool
) -> ChosenRows | None:
    """Chooses among the allowed rows alone. None if no row passes the test."""
    weights = row_set.weights
    frame.spend(len(weights) // 8)
    fitting = [row for row, weight in enumerate(weights) if weight and (fits is None or fits(row))]
    agreeing = list(filter(agreement(row_set, frame), fitting))
    if fitting and not agreeing and not is_further:
        warn_that_no_row_fits(row_set, frame)
    if not (allowed := unique.available(agreeing)):
        return None
    return ChosenRows((allowed[frame.stream.weighted([weights[row] for row in allowed])],))


def _throw(row_set: RowSet, frame: Frame, options: RollOptions) -> ChosenRows:
    table, lookup = row_set.item, row_set.lookup
    if not (isinstance(table, Table) and lookup):
        totals = row_set.running_weights
        return ChosenRows((bisect_right(totals, frame.stream.below(totals[-1])),) if any(totals[-1:]) else ())
    notation = options.dice or table.dice
    try:
        roll = (frame.stream.roll(notation) if options.at is None else options.at) + (options.bonus or 0)
        details: dict[str, object] = {"dice": notation, "roll": roll}
        plain = options.at is None and options.bonus is None and not options.dice
        rows, second = lookup.on_first_die(roll if plain else lookup.clamped(roll)), None
        if lookup.needs_second_die(rows):
            details["second_roll"] = second = (
                frame.stream.roll(table.second_dice) if options.by is None else options.by
            )
    except dice.DiceError as fault:
        frame.but(span=frame.span if options.dice else table.span).fail(fault.message, fault.hint, fault.code)
    return ChosenRows(lookup.narrowed(rows, second), details)
