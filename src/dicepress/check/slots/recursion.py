"""Finds rolls that cannot end, or cannot end within the limits, however the dice fall."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from dicepress import dice
from dicepress.check.slots.reader import Findings
from dicepress.check.slots.slot_index import SlotIndex
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, error
from dicepress.model.generator import Generator, Part
from dicepress.model.limits import EXPANSIONS, NESTING
from dicepress.model.project import Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import parse_bare, parse_text
from dicepress.slots import Expr, SlotError, name_key
from dicepress.slots.columns import row_texts


class Least(NamedTuple):
    """The cheapest possible roll: its expansions, its depth, and the id that it goes deepest through."""

    work: float = 0
    depth: float = 0
    through: str = ""


_ENDLESS = Least(inf, inf)
_CEILING = 10.0**30


def check_recursion(slot_index: SlotIndex) -> Iterator[tuple[str, Diagnostic]]:
    """Pairs of an id and its problem. An item that merely rolls a faulty table is not reported."""
    costs = _Costs(slot_index)
    reported: set[str] = set()
    for item in slot_index.project.rollables():
        least = costs.least[item.id]
        below = costs.least.get(least.through, Least())
        if least.work == inf and item.id not in reported:
            loop = costs.loop_from(item)
            if not reported & set(loop):
                yield loop[0], _endless(costs.items[loop[0]], loop)
            reported.update(loop)
        elif least.depth == NESTING + 1:
            message = f'"{item.id}" always rolls tables more than {NESTING} deep'
            yield (
                item.id,
                error("too-large", message, item.span, "let fewer tables roll each other in a chain"),
            )
        elif inf > least.work > EXPANSIONS >= below.work:
            message = f'one roll of "{item.id}" takes more than {EXPANSIONS:,} expansions'
            yield item.id, error("too-large", message, item.span, "roll fewer at a time")


def _endless(item: Rollable, loop: list[str]) -> Diagnostic:
    way = (
        "itself again"
        if len(loop) == 1
        else ", which rolls ".join(f'"{id_}"' for id_ in [*loop[1:], loop[0]])
    )
    fix = (
        'put an "if" on the field that rolls it'
        if isinstance(item, Generator)
        else "add a row that ends the chain"
    )
    message = f'a roll of "{item.id}" can never end'
    return error(
        "endless-recursion", message, item.span, fix, detail=f"However the dice fall, it rolls {way}."
    )


def _together(parts: Iterable[Least]) -> Least:
    parts = list(parts)
    deepest = max(parts, key=lambda part: (part.depth, part.work), default=Least())
    work = sum(part.work for part in parts)
    return deepest._replace(work=work if work == inf else min(work, _CEILING))


def _times(count: int, each: Least) -> Least:
    return each._replace(work=count * max(each.work, 1)) if count > 0 else Least()


class _Costs:
    """Starts from "endless" for everything, and lowers each figure until none can be lowered."""

    def __init__(self, slot_index: SlotIndex) -> None:
        self.slot_index = slot_index
        self.items = {item.id: item for item in slot_index.project.rollables()}
        self.least = dict.fromkeys(self.items, _ENDLESS)
        self._findings = Findings()
        callers = defaultdict(list)
        for id_ in self.items:
            for rolled in sorted(slot_index.findings[id_].rolls):
                callers[rolled].append(id_)
        pending, waiting = deque(reversed(self.items)), set(self.items)
        while pending:
            waiting.remove(id_ := pending.popleft())
            if (least := self.of_item(self.items[id_]))[:2] < self.least[id_][:2]:
                self.least[id_] = least
                pending += [caller for caller in callers[id_] if caller not in waiting]
                waiting.update(callers[id_])

    def loop_from(self, item: Rollable) -> list[str]:
        chain: dict[str, None] = {}
        while item.id not in chain:
            chain[item.id] = None
            item = self.items[self.of_item(item).through]
        return list(chain)[list(chain).index(item.id) :]

    def of_item(self, item: Rollable) -> Least:
        self._findings = self.slot_index.findings[item.id]
        if not self._findings.has_slots:
            least = Least()
        elif isinstance(item, Generator):
            least = _together([*map(self._part, item.fields), self._text(item.text)])
        else:
            least = min((self._row(item, row) for row in _rollable_rows(item)), default=Least())
        return Least(max(least.work, 1), least.depth + 1, least.through)

    def _row(self, item: Table | RecordSet, row: int) -> Least:
        texts = [text for _, text, _ in row_texts(item, row) if "${" in text]
        cells = [self._expr(parse_text(text), item.rows[row].span) for text in texts]
        return Least() if isinstance(item, Table) and item.apart and len(item.rows) > 1 else _together(cells)

    def _part(self, part: Part) -> Least:
        if part.condition or part.over:
            return Least()
        once = _together([*map(self._part, (*part.fields, *(part.items or ()))), self._text(part.text)])
        try:
            return _times(_fewest(parse_bare(part.repeat.text)), once) if part.repeat else once
        except SlotError:
            return Least()

    def _text(self, text: Scalar | None) -> Least:
        return self._expr(parse_text(text.text.strip()), text.span) if text else Least()

    def _expr(self, expr: Expr, span: Span) -> Least:
        if expr.kind in ("name", "id", "call"):
            return self._reference(expr, span)
        if expr.kind == "draw" and {"where", "at", "all", "plus", "minus", "with"} & set(expr.clauses()):
            return Least()
        parts = [self._expr(part, span) for part in expr.parts]
        match expr.kind:
            case "slot":
                return parts[0]._replace(work=parts[0].work + 1)
            case "choice":
                return min(parts)
            case "and" | "or":
                return parts[0]
            case "if":
                return _together([parts[0], min(parts[1:]) if len(parts) == 3 else Least()])
            case "several":
                count = _fewest(expr.parts[0])
                return _times(count if expr.text == "of" else min(count, 1), parts[1])
        return _together(parts)

    def _reference(self, expr: Expr, span: Span) -> Least:
        owner = self._findings.item
        id_ = self._findings.surely.get((span, expr.literal() or expr.text))
        if id_ is None or owner is None:
            return Least()
        in_row = expr.kind == "name" and not isinstance(owner, Generator) and id_ != owner.id
        if in_row and name_key(expr.text) in self.slot_index.shapes.field_names:
            return Least()
        return self.least[id_]._replace(through=id_)


def _fewest(number: Expr) -> int:
    if number.kind == "dice":
        return dice.bounds(number.text)[0]
    return int(number.text[:15]) if number.kind == "words" and number.text.isdecimal() else 0


def _rollable_rows(item: Table | RecordSet) -> list[int]:
    """The rows that a plain roll can give."""
    if isinstance(item, RecordSet):
        return [index for index, row in enumerate(item.rows) if row.weight]
    try:
        low, high = dice.bounds(item.dice)
    except dice.DiceError:
        return []
    return [
        index
        for index, row in enumerate(() if item.allow_gaps else item.rows)
        if any((start is None or start <= high) and (end is None or end >= low) for start, end in row.ranges)
    ]
