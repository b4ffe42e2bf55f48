"""Random choices for maps. Seeds depend on them, so they use whole numbers only and must not change."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from dicepress.dice.stream import Stream

T = TypeVar("T")


def happens(stream: Stream, odds: Fraction) -> bool:
    return stream.below(odds.denominator) < odds.numerator


def pick_by_weight(stream: Stream, items: Sequence[T], weight: Callable[[T], int]) -> T:
    """One of the items, at random by weight. The weights must not all be 0."""
    return items[stream.weighted([weight(item) for item in items])]


def pick_best(stream: Stream, scores: Mapping[T, tuple[int, ...]]) -> T:
    """One of the items with the highest score, at random."""
    most = max(scores.values())
    return stream.choice([item for item, score in scores.items() if score == most])
