"""Which results dice can give. This is far cheaper to find than their odds."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from dicepress.dice.tree import COMPARISONS, EXPLOSIONS, OPERATIONS, Dice, DiceError, Pool

_MOST_PAIRS = 4_000_000


def too_costly() -> DiceError:
    hint = "try fewer dice or fewer sides; these dice can still be rolled"
    return DiceError("these dice fall in too many ways to count", hint, "too-large")


def faces(pool: Pool) -> Sequence[int]:
    """What one die of the pool can come to, in order."""
    plain = range(pool.lowest, pool.lowest + pool.sides)
    if pool.digits > 1:
        return [int("".join(map(str, digits))) for digits in product(plain, repeat=pool.digits)]
    if not pool.explodes:
        return plain
    top = pool.sides * (EXPLOSIONS + 1)
    if top > _MOST_PAIRS:
        raise too_costly()
    return [face for face in range(1, top + 1) if face % pool.sides or face == top]


@lru_cache(maxsize=1024)
def bounds(dice: Dice) -> tuple[int, int]:
    """A lower and an upper bound on the result.

    Both can be rolled, except with comparisons and some divisions.
    """
    if isinstance(dice, int):
        return dice, dice
    if isinstance(dice, Pool):
        ones = int("1" * dice.digits)
        top = (dice.lowest + dice.sides - 1) * (EXPLOSIONS + 1 if dice.explodes else ones)
        return dice.kept * dice.lowest * ones, dice.kept * top
    if dice.sign in COMPARISONS:
        return 0, 1
    low, high = bounds(dice.right)
    rights = [low, high]
    if dice.sign == "/":
        rights = [right for right in (low, high, -1, 1) if right and low <= right <= high]
    corners = [OPERATIONS[dice.sign](left, right) for left in bounds(dice.left) for right in rights]
    return min(corners), max(corners)


@lru_cache(maxsize=256)
def reach(dice: Dice) -> Sequence[int]:
    """Every possible result, in order: a `range` where they plainly run without a break."""
    return _Search().reach(dice)


class _Search:
    def __init__(self) -> None:
        self.pairs = 0

    def reach(self, dice: Dice) -> Sequence[int]:
        if isinstance(dice, int):
            return range(dice, dice + 1)
        if isinstance(dice, Pool):
            one = faces(dice)
            total: Sequence[int] = range(1)
            for _ in range(dice.kept):
                total = self._combine("+", total, one)
            return total
        return self._combine(dice.sign, self.reach(dice.left), self.reach(dice.right))

    def _combine(self, sign: str, left: Sequence[int], right: Sequence[int]) -> Sequence[int]:
        if isinstance(left, range) and isinstance(right, range) and sign in ("+", "-"):
            if sign == "+":
                return range(left[0] + right[0], left[-1] + right[-1] + 1)
            return range(left[0] - right[-1], left[-1] - right[0] + 1)
        self.pairs += len(left) * len(right)
        if self.pairs > _MOST_PAIRS:
            raise too_costly()
        operation = OPERATIONS[sign]
        return tuple(sorted({int(operation(a, b)) for a in left for b in right}))
