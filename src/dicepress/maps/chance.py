"""The ways in which maps draw on a stream. They use whole numbers only, and are frozen with the seeds."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from dicepress.dice.stream import Stream

T = TypeVar("T")


def happens(stream: Stream, odds: Fraction) -> bool:
    return stream.below(odds.denominator) < odds.numerator


def by_weight(stream: Stream, items: Sequence[T], weight: Callable[[T], int]) -> T:
    """One of some items, whose weights are not all 0."""
    return items[stream.weighted([weight(item) for item in items])]


def best(stream: Stream, merits: Mapping[T, tuple[int, ...]]) -> T:
    """One of the items that have most merit."""
    most = max(merits.values())
    return stream.choice([item for item, merit in merits.items() if merit == most])
