"""Facts: what a row says about the world, so that the other rows of a roll can agree with it."""

from dataclasses import dataclass

from dicepress.model.diagnostic import Span

FACTS = "facts"
"""The key that declares facts, the key of a row that uses them, and the name by which a slot reads them."""


@dataclass(frozen=True, slots=True)
class Fact:
    name: str
    """As it was declared."""
    span: Span
    rivals: tuple[str, ...] = ()
    """The keys of the other facts of its set, none of which can hold together with it."""


@dataclass(frozen=True, slots=True)
class RowFacts:
    """A row's `facts`, by their names as typed."""

    span: Span
    states: tuple[str, ...] = ()
    rules_out: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Claims:
    """A row's facts by their keys. It also rules out the rivals of each that it states."""

    states: tuple[str, ...] = ()
    rules_out: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
