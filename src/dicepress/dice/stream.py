"""Random streams, as docs/seeds.md specifies them. The browser's interpreter has the same."""

from bisect import bisect_right
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate
from typing import TypeVar

from dicepress.dice.notation import parse
from dicepress.dice.tree import throw

T = TypeVar("T")

_SPAN = 2**48


class Stream:
    """Numbers that depend only on a seed and a path of labels."""

    __slots__ = ("_drawn", "key")

    def __init__(self, seed: str, parent: bytes = b"") -> None:
        self.key = sha256(parent + b"/" + seed.encode("utf-8", "replace")).digest()
        self._drawn = 0

    def child(self, *labels: str | int) -> "Stream":
        """A stream of its own, which is the same however much of this one has been used."""
        stream = self
        for label in labels:
            stream = Stream(str(label), stream.key)
        return stream

    def below(self, count: int) -> int:
        """A whole number from 0 to `count` - 1, each as likely. `count` is from 1 to 2**48."""
        while True:
            number = int.from_bytes(sha256(b"%b#%d" % (self.key, self._drawn)).digest()[:6])
            self._drawn += 1
            if number < _SPAN - _SPAN % count:
                return number % count

    def random(self) -> float:
        """From 0 up to, but never, 1."""
        return self.below(_SPAN) / _SPAN

    def roll(self, notation: str) -> int:
        return throw(parse(notation), self.below)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index into `weights`, which must not all be 0."""
        totals = list(accumulate(weights))
        return bisect_right(totals, self.below(totals[-1]))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
