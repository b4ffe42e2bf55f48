"""Applies facts in a roll: which rows may come up, what they state, and what a slot or a template reads."""

from collections.abc import Callable

from dicepress.model.diagnostic import warning
from dicepress.roll.facts import FactSheet, Statement, disputed
from dicepress.roll.frame import Frame
from dicepress.roll.row_sets import RowSet
from dicepress.values.value import Value, list_of, value_of

NO_ROW_FITS = "no-row-fits"


def with_own_facts(frame: Frame) -> Frame:
    """The frame with a sheet of its own, so that what is stated in it binds nothing outside it."""
    run, key = frame.run, frame.stream.key
    run.fact_sheets[key] = FactSheet(frame.facts, run.first_fact_sheets.get(key))
    return frame.but(facts=run.fact_sheets[key])


def agreement(row_set: RowSet, frame: Frame) -> Callable[[int], bool]:
    """Whether the row with an index agrees with the facts so far."""

    def agrees(row: int) -> bool:
        if row not in row_set.claims:
            return True
        frame.spend(len(frame.facts.statements) // 64)
        return frame.facts.allows(row_set.claims[row], frame.rank)

    return agrees


def without_disputes(row_set: RowSet, rows: tuple[int, ...]) -> tuple[int, ...]:
    """Of the overlapping rows that one throw gives, leaves out any that contradicts an earlier one."""
    claims, kept = row_set.claims, list[int]()
    for row in rows:
        if row not in claims or not any(
            disputed(claims[row], claims[each]) for each in kept if each in claims
        ):
            kept.append(row)
    return tuple(kept)


def state_facts(row_set: RowSet, rows: tuple[int, ...], frame: Frame) -> None:
    """Warns of a contradiction, which only a row that `at` or a pin has asked for can make."""
    for row in filter(row_set.claims.__contains__, rows):
        claims, source = row_set.claims[row], row_set.item.rows[row]
        if opponent := frame.facts.opponent(claims, frame.rank):
            fact = frame.run.library.project.facts[disputed(claims, opponent.claims) or ""].name
            message = f'a row of "{row_set.item.id}" was asked for, and disagrees with another about "{fact}"'
            hint = "roll it before the other row, which will then give way, or pin or reroll that row too"
            detail = f"The rows are at {source.span} and {opponent.span}."
            frame.run.problems[warning("facts-disagree", message, frame.span, hint, detail=detail)] = None
        secret = frame.secret or source.secret
        frame.facts.statements.append(Statement(claims, source.span, frame.path, frame.rank, secret))


def warn_that_no_row_fits(row_set: RowSet, frame: Frame) -> None:
    id_ = row_set.item.id
    message = f'no row of "{id_}" agrees with the facts so far, so this draw is empty'
    hint = f'give "{id_}" a row with no facts, or say what to print instead: ${{{id_} or "..."}}'
    stated = ", ".join(fact.plain for fact in stated_facts(frame).each() if not fact.secret)
    detail = f"With the seed {frame.run.seed}" + (f", the facts were: {stated}." if stated else ".")
    frame.run.problems[warning(NO_ROW_FITS, message, frame.span, hint, detail=detail)] = None


def stated_facts(frame: Frame) -> Value:
    """The list `facts`. One that only secrets have stated is a secret item, which `has` sees in a secret."""
    is_secret: dict[str, bool] = {}
    for statement in frame.facts.so_far(frame.rank):
        for key in statement.claims.states:
            is_secret[key] = statement.secret and is_secret.get(key, True)
    declared = frame.run.library.project.facts
    facts = list_of(value_of(declared[key].name).as_secret(secret) for key, secret in is_secret.items())
    return facts.as_secret(frame.secret)
