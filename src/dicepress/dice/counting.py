"""Exact odds, by counting the ways that dice fall. Dice that would cost too much are refused first."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from math import comb

from dicepress.dice.possible_results import bounds, faces, too_costly
from dicepress.dice.tree import COMPARISONS, EXPLOSIONS, OPERATIONS, Dice, Pool

Ways = Mapping[int, int]
"""How many equally likely throws give each result."""

_MOST_STEPS = 6_000_000
_MOST_RESULTS = 100_000
_MOST_BITS = 8_000
_BITS_A_STEP = 1_000


@lru_cache(maxsize=256)
def ways(dice: Dice) -> Ways:
    """The number of ways to get each result, in order. Raises `DiceError` if there are too many to count."""
    return dict(sorted(_Count().of(dice).items()))


class _Count:
    def __init__(self) -> None:
        self.steps = 0

    def of(self, dice: Dice) -> Ways:
        if isinstance(dice, int):
            return {dice: 1}
        if isinstance(dice, Pool):
            return self._pool(dice)
        left, right = self.of(dice.left), self.of(dice.right)
        bits = sum(left.values()).bit_length() + sum(right.values()).bit_length()
        if dice.sign in COMPARISONS:
            self._spend(len(left) + len(right), bits)
            return _compare(dice.sign, left, right)
        self._spend(2 * len(left) * len(right), bits)
        operation = OPERATIONS[dice.sign]
        total: dict[int, int] = defaultdict(int)
        for a, a_ways in left.items():
            for b, b_ways in right.items():
                total[operation(a, b)] += a_ways * b_ways
            if len(total) > _MOST_RESULTS:
                raise too_costly()
        return total

    def _spend(self, steps: int, bits: int) -> None:
        self.steps += steps * (1 + bits // _BITS_A_STEP)
        if self.steps > _MOST_STEPS or bits > _MOST_BITS:
            raise too_costly()

    def _pool(self, pool: Pool) -> Ways:
        low, high = bounds(pool)
        results = high - low + 1
        if results > _MOST_RESULTS:
            raise too_costly()
        die = _one_die(pool)
        bits = pool.count * sum(die.values()).bit_length()
        if pool.count < 2:
            return die if pool.count else {0: 1}
        if pool.keep is None or pool.kept == pool.count:
            self._spend(results * len(die), bits)
            return _added(die, pool.count)
        self._spend(len(die) * (pool.kept**2 + (results - results // pool.kept) * pool.kept**2 // 6), bits)
        return _kept(sorted(die.items(), reverse=pool.keep > 0), pool.count, pool.kept)


def _one_die(pool: Pool) -> Ways:
    if not pool.explodes:
        return dict.fromkeys(faces(pool), 1)
    return {face: pool.sides ** (EXPLOSIONS - (face - 1) // pool.sides) for face in faces(pool)}


def _added(die: Ways, count: int) -> Ways:
    """The die as a polynomial, raised to `count` by J. C. P. Miller's recurrence."""
    low = min(die)
    terms = [(face - low, weight) for face, weight in die.items() if face > low]
    totals = [die[low] ** count]
    for n in range(1, (max(die) - low) * count + 1):
        weighted = sum((count * k - n + k) * weight * totals[n - k] for k, weight in terms if k <= n)
        totals.append(weighted // (n * die[low]))
    return {low * count + n: total for n, total in enumerate(totals) if total}


def _kept(best_first: list[tuple[int, int]], count: int, keep: int) -> Ways:
    """Deals each face in turn to the dice that are left, until `keep` of them have one."""
    done: dict[int, int] = defaultdict(int)
    dealt: list[dict[int, int]] = [defaultdict(int) for _ in range(keep)]
    dealt[0][0] = 1
    worse = sum(weight for _, weight in best_first)
    for face, weight in best_first:
        worse -= weight
        for placed in reversed(range(keep)):
            left, wanted = count - placed, keep - placed
            shares = [comb(left, n) * weight**n for n in range(wanted)]
            enough = (weight + worse) ** left - sum(s * worse ** (left - n) for n, s in enumerate(shares))
            for total, number in dealt[placed].items():
                done[total + wanted * face] += number * enough
                for n in range(1, wanted):
                    dealt[placed + n][total + n * face] += number * shares[n]
    return done


def _compare(sign: str, left: Ways, right: Ways) -> Ways:
    ordered = sorted(right)
    below = [0, *accumulate(right[result] for result in ordered)]
    holds = COMPARISONS[sign]
    total = {0: 0, 1: 0}
    for result, number in left.items():
        under, up_to = below[bisect_left(ordered, result)], below[bisect_right(ordered, result)]
        total[holds(1, 0)] += number * under
        total[holds(0, 0)] += number * (up_to - under)
        total[holds(0, 1)] += number * (below[-1] - up_to)
    return {result: number for result, number in total.items() if number}
