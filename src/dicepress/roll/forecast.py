"""Estimates how many expansions each table and generator could take, so that a runaway is stopped early.

Where tables roll each other in a cycle, the cycle is counted once: `Frame.spend` counts further turns.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from dicepress import dice
from dicepress.dice.tree import count_dice
from dicepress.model.data import Scalar
from dicepress.model.generator import Generator, Part
from dicepress.model.limits import UNFORESEEN
from dicepress.model.project import Project, Rollable
from dicepress.read.slots import parse_bare, parse_text
from dicepress.roll.row_sets import RowSet
from dicepress.slots import Expr, SlotError, name_key
from dicepress.slots.resolve import resolve, spellings

_CEILING = 1e30
_COSTLIEST_ITEMS = 10
"""How many items of a list are taken to go the costliest way. The rest go the usual way."""


class _Cost(NamedTuple):
    usual: float = 0
    most: float = 0

    def times(self, count: float) -> "_Cost":
        return _Cost(
            count * self.usual, count * self.usual + min(count, _COSTLIEST_ITEMS) * (self.most - self.usual)
        )


_NONE, _ONE = _Cost(), _Cost(1, 1)


def forecast(project: Project) -> dict[str, float]:
    """The most expansions that each id is likely to take, for those that could take long."""
    estimator = _Estimator(project)
    for item in sorted(project.rollables(), key=lambda item: item.id):
        estimator.estimate(item)
    long = {id_: cost.most for id_, cost in estimator.costs.items() if cost.most > UNFORESEEN}
    return long | dict.fromkeys(sorted(estimator.cycles), _CEILING)


class _Estimator:
    def __init__(self, project: Project) -> None:
        self.costs: dict[str, _Cost] = {}
        self.cycles: set[str] = set()
        """The ids that close a cycle, whose cost is therefore too low."""
        self._project = project
        self._open: dict[str, None] = {}
        """The ids being worked out, each waiting for the next."""
        self._unmet: dict[str, Rollable] = {}
        self._found: dict[tuple[Expr, str], list[Rollable]] = {}
        self._numbers: dict[str, float] = {}
        """The highest value of each field or parameter, where that is known without rolling."""
        for generator in project.generators.values():
            for part in (*generator.parameters, *generator.fields):
                key, number = name_key(part.name), self._typed_count(part.repeat or part.text)
                self._numbers[key] = max(number, self._numbers.get(key, 1))

    def estimate(self, root: Rollable) -> None:
        """Works out all that `root` rolls, and then `root`. A chain may be too long for recursion."""
        pending = [] if root.id in self.costs else [(root, False)]
        while pending:
            item, waited = pending.pop()
            if waited or item.id not in self.costs:
                self.costs[item.id], self._unmet = _NONE, {}
                self._open[item.id] = None
                cost = self._item(item)
                if self._unmet:
                    pending += [(item, True), *((other, False) for other in self._unmet.values())]
                else:
                    del self._open[item.id]
                    self.costs[item.id] = _Cost(min(cost.usual, _CEILING), min(cost.most, _CEILING))

    def _item(self, item: Rollable) -> _Cost:
        if isinstance(item, Generator):
            return _all([*map(self._part, (*item.parameters, *item.fields)), self._text(item.text)])
        row_set = RowSet(item, {})
        costs = [
            _all(self._expr(cell.content, item.rows[row].span.file) for cell in row_set.cells(row))
            for row in range(len(item.rows))
        ]
        if not any(cost.most for cost in costs):
            return _NONE
        once = _all(costs) if getattr(item, "allow_overlaps", False) else _any(costs, row_set.weights)
        return once.times(getattr(item, "rolls", 1))

    def _part(self, part: Part) -> _Cost:
        once = _all([_ONE, self._text(part.text), *map(self._part, (*part.fields, *(part.items or ())))])
        return once.times(self._typed_count(part.repeat or part.over))

    def _text(self, text: Scalar | None) -> _Cost:
        return self._expr(parse_text(text.text.strip()), text.span.file) if text else _NONE

    def _expr(self, expr: Expr, file: str) -> _Cost:
        parts = [self._expr(part, file) for part in expr.parts]
        match expr.kind:
            case "slot":
                parts.append(_ONE)
            case "dice":
                with suppress(dice.DiceError):
                    return _ONE.times(count_dice(dice.parse(expr.text)) // 4)
            case "name" | "id" | "call":
                parts.append(_any([self._known(item) for item in self._meant(expr, file)]))
            case "draw":
                return self._draw(expr, parts, file)
            case "choice":
                return _any(parts)
            case "if":
                parts[1:] = [_any([*parts[1:], _NONE][:2])]
            case "several":
                parts[1] = _all([_ONE, parts[1]]).times(self._count(expr.parts[0]))
        return _all(parts)

    def _draw(self, expr: Expr, parts: list[_Cost], file: str) -> _Cost:
        """A condition is tried on one row, or on every row."""
        clauses, meant = expr.clauses(), self._meant(expr.parts[0], file)
        rows = max((len(item.rows) for item in meant if not isinstance(item, Generator)), default=1)
        trial = _all([_ONE, *parts[1:]])
        if "all" in clauses or "sorted" in clauses:
            return _all([trial, parts[0]]).times(rows)
        return _all([parts[0], _Cost(trial.usual, trial.most * rows)] if "where" in clauses else parts)

    def _meant(self, expr: Expr, file: str) -> list[Rollable]:
        if expr.kind not in ("name", "id", "call"):
            return []
        if (expr, file) not in self._found:
            name = expr.referenced_name()
            self._found[expr, file] = (
                resolve(self._project, name, file)[:1]
                if name
                else list(spellings(self._project, expr.parts[0].parts, file).values())
            )
        return self._found[expr, file]

    def _known(self, item: Rollable) -> _Cost:
        if item.id not in self.costs:
            self._unmet[item.id] = item
        elif item.id in self._open:
            self.cycles.add(next(reversed(self._open)))
        return self.costs.get(item.id, _NONE)

    def _typed_count(self, typed: Scalar | None) -> float:
        with suppress(SlotError):
            return self._count(parse_bare(typed.text)) if typed else 1
        return 1

    def _count(self, number: Expr) -> float:
        """Its highest value, or 1 if that is not known without rolling."""
        with suppress(dice.DiceError):
            if number.kind in ("dice", "words"):
                return max(0, dice.bounds(number.text)[1])
        return self._numbers.get(name_key(number.text), 1) if number.kind == "name" else 1


def _all(costs: Iterable[_Cost]) -> _Cost:
    return _Cost(*map(sum, zip(*costs, strict=True)))


def _any(costs: list[_Cost], weights: list[int] | None = None) -> _Cost:
    weights = weights or [1] * len(costs)
    usual = sum(cost.usual * weight for cost, weight in zip(costs, weights, strict=True))
    return _Cost(usual / max(1, sum(weights)), max((cost.most for cost in costs), default=0))
