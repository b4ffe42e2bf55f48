"""Where a roll has got to: its names, its stream, its path, and what the whole roll shares."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.limits import EXPANSIONS, NESTING
from dicepress.model.publication import Audience
from dicepress.roll.stream import Stream
from dicepress.roll.trace import Step
from dicepress.roll.unique import OPEN, SECRET, Ledger
from dicepress.roll.value import Value
from dicepress.slots import Expr

if TYPE_CHECKING:
    from dicepress.roll.library import Library

Path = tuple[str, ...]

_SAMPLE = 20_000
"""Expansions by which the cost of a long roll can be judged."""
_GRACE = 5_000
"""Expansions within which a table that is too large on average may still end."""
_RECURRING = 100
"""The expansions that a table counts for when it is already being rolled twice over."""


@dataclass
class Run:
    """One pass over one roll."""

    library: "Library"
    evaluate: Callable[[Expr, "Frame"], Value]
    seed: str
    audience: Audience
    label: str = ""
    """What its pictures' names begin with."""
    settings: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """Parameters set for every roll of a generator, by its id and their name."""
    printed: Callable[[str], Value] | None = None
    """In prose, gives the roll of a generator that `::roll` prints."""
    pins: Mapping[Path, Scalar] = field(default_factory=dict)
    secrets_apart: bool = True
    """Secret draws rank above open ones. Only a roll that a browser may repeat needs that."""
    first_pass: Mapping[bytes, Ledger] = field(default_factory=dict)
    ledgers: dict[bytes, Ledger] = field(default_factory=dict)
    pinned: dict[Path, bool] = field(default_factory=dict)
    """The pins that were used, and whether each was on a secret."""
    pictures: dict[str, Callable[[], str] | None] = field(default_factory=dict)
    """How to draw each, by name. None for one that this audience may not see."""
    extra: dict[str, object] = field(default_factory=dict)
    problems: dict[Diagnostic, None] = field(default_factory=dict)
    texts: list[tuple[tuple[Expr, ...], list[Value]]] = field(default_factory=list)
    """Those being rolled, outermost first, each with its values so far."""
    expansions: int = 0
    letters: int = 0


@dataclass(slots=True)
class Scope:
    parent: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    called: bool = False
    """It is a generator's own, so the names beyond it are its caller's."""

    def find(self, key: str, *, callers: bool = False) -> Value | None:
        scope: Scope | None = self
        while scope:
            if key in scope.names:
                return scope.names[key]
            scope = scope.parent if callers or not scope.called else None
        return None


@dataclass(slots=True)
class Frame:
    run: Run
    span: Span
    stream: Stream
    scope: Scope
    memory: Scope
    """Where remembered values last: the row, the generator or the file."""
    steps: list[Step]
    counts: dict[str, int] = field(default_factory=dict)
    """How often each thing has been rolled on this stream."""
    path: Path = ()
    trail: tuple[str, ...] = ()
    """The ids being rolled, outermost first."""
    secret: bool = False
    rank: int = OPEN
    ledgers: tuple[Ledger, ...] = ()
    exempt: frozenset[str] = frozenset()
    starts: tuple[int, ...] = ()
    """The expansions that had been made when each of `trail` began."""
    times: int = 1
    """The product of the lengths of the lists being rolled."""
    candidate: Value | None = None
    """What a `where` is testing."""
    own_names_first: bool = False

    def but(self, **changes: Any) -> "Frame":
        """A copy. This is written out because `dataclasses.replace` takes several times as long."""
        frame = Frame(
            *(self.run, self.span, self.stream, self.scope, self.memory, self.steps, self.counts, self.path),
            *(self.trail, self.secret, self.rank, self.ledgers, self.exempt, self.starts, self.times),
            *(self.candidate, self.own_names_first),
        )
        for name, value in changes.items():
            setattr(frame, name, value)
        return frame

    def evaluate(self, expr: Expr) -> Value:
        return self.run.evaluate(expr, self)

    def branch(self, label: str, **changes: Any) -> "Frame":
        """On a stream of its own."""
        return self.but(stream=self.stream.child(label), counts={}, **changes)

    def into(self, name: str, **changes: Any) -> "Frame":
        """For a named part: a field, a column or an item."""
        return self.branch(f".{name}", path=(*self.path, name), **changes)

    def next_stream(self, what: str) -> Stream:
        """The stream for one more roll of these dice, or this id. Secret rolls are counted apart."""
        label = f"secret {what}" if self.secret else what
        count = self.counts[label] = self.counts.get(label, 0) + 1
        return self.stream.child(f"{label} {count}")

    def hushed(self, when: bool = True) -> "Frame":
        if self.secret or not when:
            return self
        return self.but(secret=True, rank=SECRET if self.run.secrets_apart else self.rank)

    def step(self, kind: str, id_: str, **facts: object) -> Step:
        self.steps.append(step := Step(kind, id_, facts, secret=self.secret))
        return step

    def inside(self, id_: str, step: Step, *, called: bool = False, **changes: Any) -> "Frame":
        """For the text of a row or a generator, with names of its own."""
        if len(self.trail) > NESTING:
            hint = "give it more rows that do not roll it again"
            self.fail(f'"{id_}" is still rolling {NESTING} tables deep', hint, "endless-recursion")
        if self.trail.count(id_) > 1:
            self.spend(_RECURRING)
        self._refuse_vast()
        scope = Scope(self.scope, called=called)
        changes.update(trail=(*self.trail, id_), starts=(*self.starts, self.run.expansions))
        return self.but(scope=scope, memory=scope, steps=step.steps, candidate=None, **changes)

    def _refuse_vast(self) -> None:
        """What takes too much on average may still be rolled, on the seeds where it ends early."""
        for id_, start in zip(self.trail, self.starts, strict=True):
            if self.run.expansions - start <= _GRACE:
                return
            if span := self.run.library.vast.get(id_):
                message = f'a roll of "{id_}" is set to take more than {EXPANSIONS:,} expansions'
                self.but(span=span, trail=()).fail(message, "let it roll fewer tables", "too-large")

    def spend(self, expansions: int = 1) -> None:
        self.run.expansions += expansions
        if self.run.expansions > EXPANSIONS:
            self._refuse()

    def repeated(self, number: int) -> Iterator["Frame"]:
        """A frame for each item of a list, on this stream.

        Too many are refused at the start, or as soon as a fair sample of them shows what all would take.
        """
        if self.times * number > EXPANSIONS:
            self._refuse()
        start = self.run.expansions
        for index in range(1, number + 1):
            spent = self.run.expansions - start
            if spent > _SAMPLE and spent * number > EXPANSIONS * (index - 1):
                self._refuse()
            self.spend()
            yield self.but(path=(*self.path, str(index)), times=self.times * number)

    def evaluate_each(self, parts: tuple[Expr, ...]) -> list[Value]:
        """The parts of a text. One that is costly is taken as a sample of the like slots still to come."""
        run, values = self.run, list[Value]()
        run.texts.append((parts, values))
        try:
            for part in parts:
                start = run.expansions
                value = run.evaluate(part, self)
                if (spent := run.expansions - start) > _SAMPLE:
                    waiting = sum(text[len(done) + 1 :].count(text[len(done)]) for text, done in run.texts)
                    if spent * waiting > EXPANSIONS:
                        self._refuse()
                values.append(value)
        finally:
            run.texts.pop()
        return values

    def _refuse(self) -> NoReturn:
        self.fail(f"this roll takes more than {EXPANSIONS:,} expansions", "roll fewer at a time", "too-large")

    def fail(self, message: str, hint: str, code: str = "bad-roll") -> NoReturn:
        trail = list(dict.fromkeys(self.trail))
        detail = "It was rolled by way of " + ", then ".join(trail[:8]) + "." if len(trail) > 1 else ""
        raise ProblemError(error(code, message, self.span, hint, detail=detail))
