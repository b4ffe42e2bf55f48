"""Chooses the rows of one draw: by the dice, within what `where`, `different` and `unique` allow."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field

from dicepress import dice
from dicepress.model.table import Table
from dicepress.roll.frame import Frame
from dicepress.roll.row_sets import RowSet
from dicepress.roll.unique import Pool

ATTEMPTS = 30
"""Throws that may miss before the choice is made among the allowed rows alone."""


@dataclass(frozen=True, slots=True)
class RollOptions:
    """How a table is rolled, where that is not plainly by its own dice."""

    dice: str = ""
    bonus: int | None = None
    at: int | None = None
    by: int | None = None


@dataclass(frozen=True, slots=True)
class ChosenRows:
    rows: tuple[int, ...]
    """Empty for a gap."""
    facts: dict[str, object] = field(default_factory=dict)


def choose_rows(
    row_set: RowSet, frame: Frame, options: RollOptions, pool: Pool, fits: Callable[[int], bool] | None
) -> ChosenRows | None:
    """None if no row fits."""
    covered = options.at is None and pool[0] not in frame.exempt
    ledgers = [ledger for ledger in frame.ledgers if covered and ledger.covers(pool[0])]

    def fresh(row: int) -> bool:
        return not any(ledger.bars(pool, row, frame.rank) for ledger in ledgers)

    for _ in range(ATTEMPTS):
        chosen = _throw(row_set, frame, options)
        rows = tuple(row for row in chosen.rows if fresh(row) and (fits is None or fits(row)))
        if rows or not (chosen.rows or fits):
            break
    else:
        if options.at is not None:
            return None
        frame.spend(len(row_set.weights) // 8)
        fitting = [
            row for row, weight in enumerate(row_set.weights) if weight and (fits is None or fits(row))
        ]
        for ledger in ledgers:
            if not any(map(fresh, fitting)):
                ledger.start_afresh(pool, fitting, frame.rank)
        if not (allowed := list(filter(fresh, fitting)) or fitting):
            return None
        rows = (allowed[frame.stream.weighted([row_set.weights[row] for row in allowed])],)
        chosen = ChosenRows(rows)
    for ledger in ledgers:
        ledger.note(pool, rows, frame.rank)
    return ChosenRows(rows, chosen.facts)


def _throw(row_set: RowSet, frame: Frame, options: RollOptions) -> ChosenRows:
    table, lookup = row_set.item, row_set.lookup
    if not (isinstance(table, Table) and lookup):
        totals = row_set.running_weights
        return ChosenRows((bisect_right(totals, frame.stream.below(totals[-1])),) if any(totals[-1:]) else ())
    notation = options.dice or table.dice
    try:
        roll = (frame.stream.roll(notation) if options.at is None else options.at) + (options.bonus or 0)
        facts: dict[str, object] = {"dice": notation, "roll": roll}
        plain = options.at is None and options.bonus is None and not options.dice
        rows, second = lookup.on_first_die(roll if plain else lookup.clamped(roll)), None
        if lookup.needs_second_die(rows):
            facts["second_roll"] = second = (
                frame.stream.roll(table.second_dice) if options.by is None else options.by
            )
    except dice.DiceError as fault:
        frame.but(span=frame.span if options.dice else table.span).fail(fault.message, fault.hint, fault.code)
    return ChosenRows(lookup.narrowed(rows, second), facts)
