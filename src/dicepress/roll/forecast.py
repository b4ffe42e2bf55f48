"""Foresees which tables and generators take more expansions, on average, than one roll may.

A condition is taken to go the costlier way, and a count that is not a number or dice is taken as 1. Where
tables roll each other in a ring, the ring is counted once: `Frame.inside` weighs the further turns.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from dicepress import dice
from dicepress.model.data import Scalar
from dicepress.model.generator import Generator, Part
from dicepress.model.limits import EXPANSIONS
from dicepress.model.project import Project, Rollable
from dicepress.roll.decks import Deck
from dicepress.slots import Expr, SlotError, parse_bare, parse_text
from dicepress.slots.resolve import resolve

_CEILING = 1e30


def vast_ids(project: Project) -> frozenset[str]:
    forecast = _Forecast(project)
    for item in sorted(project.rollables(), key=lambda item: item.id):
        forecast.settle(item)
    return frozenset(id_ for id_, mean in forecast.means.items() if mean > EXPANSIONS)


class _Forecast:
    def __init__(self, project: Project) -> None:
        self.means: dict[str, float] = {}
        self._project = project
        self._unmet: dict[str, Rollable] = {}

    def settle(self, root: Rollable) -> None:
        """Works out all that `root` rolls, and then `root`. A chain may be too long for recursion."""
        pending = [] if root.id in self.means else [(root, False)]
        while pending:
            item, waited = pending.pop()
            if waited or item.id not in self.means:
                self.means[item.id], self._unmet = 0, {}
                mean = min(self._item(item), _CEILING)
                if self._unmet:
                    pending += [(item, True), *((other, False) for other in self._unmet.values())]
                else:
                    self.means[item.id] = mean

    def _item(self, item: Rollable) -> float:
        if isinstance(item, Generator):
            return self._parts((*item.parameters, *item.fields)) + self._text(item.text)
        deck = Deck(item)
        costs = [
            sum(self._expr(cell.content, item.rows[row].span.file) for cell in deck.cells(row))
            for row in range(len(item.rows))
        ]
        if not any(costs):
            return 0
        weighed = sum(cost * weight for cost, weight in zip(costs, deck.weights, strict=True))
        return weighed / max(1, sum(deck.weights))

    def _parts(self, parts: Iterable[Part]) -> float:
        return sum(map(self._part, parts))

    def _part(self, part: Part) -> float:
        once = self._parts((*part.fields, *(part.items or ()))) + self._text(part.text)
        with suppress(SlotError):
            if part.repeat:
                return 1 + _count(parse_bare(part.repeat.text)) * (1 + once)
        return 1 + once

    def _text(self, text: Scalar | None) -> float:
        return self._expr(parse_text(text.text.strip()), text.span.file) if text else 0

    def _expr(self, expr: Expr, file: str) -> float:
        parts = [self._expr(part, file) for part in expr.parts]
        match expr.kind:
            case "slot":
                return 1 + sum(parts)
            case "name" | "id" | "call":
                return sum(parts) + sum(self._rolled(expr, file))
            case "choice":
                return sum(parts) / len(parts)
            case "if":
                return parts[0] + max(parts[1:])
            case "several":
                return parts[0] + _count(expr.parts[0]) * (1 + parts[1])
        return sum(parts)

    def _rolled(self, reference: Expr, file: str) -> Iterator[float]:
        name = reference.literal() if reference.kind == "id" else reference.text
        for item in resolve(self._project, name, file)[:1] if name else ():
            if item.id in self.means:
                yield self.means[item.id]
            else:
                self._unmet[item.id] = item


def _count(number: Expr) -> float:
    """Dice count as the middle of their range."""
    with suppress(dice.DiceError):
        if number.kind in ("dice", "words"):
            return max(0, sum(dice.bounds(number.text)) / 2)
    return 1
