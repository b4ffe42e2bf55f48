"""Keeps the facts that the rows of a roll have stated, and says which other rows agree with them.

Where secrets rank apart, open draws do not see what secret draws state, so open text never depends on a
secret. Secret draws give way instead, to later open draws too: they see those of the first pass, as in
`unique.py`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dicepress.model.diagnostic import Span
from dicepress.model.facts import Claims, Fact, RowFacts
from dicepress.roll.unique import SECRET
from dicepress.slots import name_key


def claims_of(row: RowFacts, declared: Mapping[str, Fact]) -> Claims:
    """Names that are not declared, which `check` reports, are left out."""

    def keys(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for key in map(name_key, names) if key in declared)

    states = keys(row.states)
    rivals = (rival for key in states for rival in declared[key].rivals)
    return Claims(states, tuple(dict.fromkeys((*keys(row.rules_out), *rivals))), keys(row.needs))


def disputed(one: Claims, other: Claims) -> str | None:
    """A fact that one of them states and the other rules out."""
    for stating, denying in ((one, other), (other, one)):
        for key in stating.states:
            if key in denying.rules_out:
                return key
    return None


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """A row with facts that has come up."""

    claims: Claims
    span: Span
    path: tuple[str, ...]
    """That of the field which rolled it."""
    rank: int
    secret: bool


class FactSheet:
    """The statements of a whole roll, or of a part with `own_facts`, whose `outer` sheet is also in force."""

    def __init__(self, outer: "FactSheet | None" = None, first_pass: "FactSheet | None" = None) -> None:
        self.outer, self.first_pass = outer, first_pass
        self.statements: list[Statement] = []

    def so_far(self, rank: int) -> Iterator[Statement]:
        """Those that a draw of this rank may know of, oldest first."""
        if self.outer:
            yield from self.outer.so_far(rank)
        yield from (each for each in self.statements if rank == SECRET or each.rank != SECRET)

    def allows(self, claims: Claims, rank: int) -> bool:
        stated = {key for each in self.so_far(rank) for key in each.claims.states} if claims.needs else set()
        return stated.issuperset(claims.needs) and self.opponent(claims, rank) is None

    def opponent(self, claims: Claims, rank: int) -> Statement | None:
        """A statement that the claims contradict."""
        statements = list(self.so_far(rank))
        if rank == SECRET and self.first_pass:
            statements += self.first_pass.so_far(SECRET - 1)
        return next((each for each in statements if disputed(claims, each.claims)), None)

    def withdraw(self, path: tuple[str, ...]) -> list[Statement]:
        """Takes back, and returns, what was stated in the field at `path`."""
        withdrawn = [each for each in self.statements if each.path[: len(path)] == path]
        self.statements = [each for each in self.statements if each not in withdrawn]
        return withdrawn

    def needs_second_pass(self) -> bool:
        return any(each.rank == SECRET for each in self.statements)
