"""Chooses the rows of one draw: by the dice, within what `where`, `different` and `unique` allow."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field

from dicepress import dice
from dicepress.model.table import Table
from dicepress.roll.decks import Deck
from dicepress.roll.frame import Frame
from dicepress.roll.unique import Pool

ATTEMPTS = 30
"""Throws that may miss before the choice is made among the allowed rows alone."""


@dataclass(frozen=True, slots=True)
class Manner:
    """How a table is rolled, where that is not plainly by its own dice."""

    dice: str = ""
    bonus: int | None = None
    at: int | None = None
    by: int | None = None


@dataclass(frozen=True, slots=True)
class Landing:
    rows: tuple[int, ...]
    """Empty for a gap."""
    facts: dict[str, object] = field(default_factory=dict)


def land(
    deck: Deck, frame: Frame, manner: Manner, pool: Pool, fits: Callable[[int], bool] | None
) -> Landing | None:
    """None if no row fits."""
    covered = manner.at is None and pool[0] not in frame.exempt
    ledgers = [ledger for ledger in frame.ledgers if covered and ledger.covers(pool[0])]

    def fresh(row: int) -> bool:
        return not any(ledger.bars(pool, row, frame.rank) for ledger in ledgers)

    for _ in range(ATTEMPTS):
        landing = _throw(deck, frame, manner)
        rows = tuple(row for row in landing.rows if fresh(row) and (fits is None or fits(row)))
        if rows or not (landing.rows or fits):
            break
    else:
        if manner.at is not None:
            return None
        frame.spend(len(deck.weights) // 8)
        fitting = [row for row, weight in enumerate(deck.weights) if weight and (fits is None or fits(row))]
        for ledger in ledgers:
            if not any(map(fresh, fitting)):
                ledger.start_afresh(pool, fitting, frame.rank)
        if not (allowed := list(filter(fresh, fitting)) or fitting):
            return None
        rows = (allowed[frame.stream.weighted([deck.weights[row] for row in allowed])],)
        landing = Landing(rows)
    for ledger in ledgers:
        ledger.note(pool, rows, frame.rank)
    return Landing(rows, landing.facts)


def _throw(deck: Deck, frame: Frame, manner: Manner) -> Landing:
    table, lookup = deck.item, deck.lookup
    if not (isinstance(table, Table) and lookup):
        totals = deck.running_weights
        return Landing((bisect_right(totals, frame.stream.below(totals[-1])),) if any(totals[-1:]) else ())
    notation = manner.dice or table.dice
    try:
        roll = (frame.stream.roll(notation) if manner.at is None else manner.at) + (manner.bonus or 0)
        facts: dict[str, object] = {"dice": notation, "roll": roll}
        plain = manner.at is None and manner.bonus is None and not manner.dice
        rows, second = lookup.on_first_die(roll if plain else lookup.clamped(roll)), None
        if lookup.needs_second_die(rows):
            facts["second_roll"] = second = (
                frame.stream.roll(table.second_dice) if manner.by is None else manner.by
            )
    except dice.DiceError as fault:
        frame.but(span=frame.span if manner.dice else table.span).fail(fault.message, fault.hint, fault.code)
    return Landing(lookup.narrowed(rows, second), facts)
