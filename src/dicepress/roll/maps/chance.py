"""The ways in which maps draw on a seeded stream. They use whole numbers only, and are frozen with the seeds."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, below: Callable[[int], int]) -> None:
        self.below = below
        """A whole number from 0 to one less than its argument."""

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def happens(self, odds: Fraction) -> bool:
        return self.below(odds.denominator) < odds.numerator

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weight: Callable[[T], int]) -> T:
        """One of some items, whose weights are not all 0."""
        roll = self.below(sum(map(weight, items)))
        return next(item for item in items if (roll := roll - weight(item)) < 0)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck

    def best(self, items: Iterable[T], merit: Callable[[T], int | tuple[int, ...]]) -> T:
        """One of the items that have most merit."""
        rated = [(merit(item), item) for item in items]
        most = max(rating for rating, _ in rated)
        return self.pick([item for rating, item in rated if rating == most])


Streams = Callable[[str], Chance]
"""Gives the stream of a named step, so that one step's draws never disturb another's."""
