"""The state of a roll in progress: its names, its stream, its path, and what the whole roll shares."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from dicepress.dice.stream import Stream
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, ProblemError, Span, error
from dicepress.model.limits import EXPANSIONS, FILE_BYTES, NESTING, UNFORESEEN
from dicepress.model.publication import Audience
from dicepress.roll.facts import FactSheet
from dicepress.roll.library import Library
from dicepress.roll.trace import Step
from dicepress.roll.unique import OPEN, SECRET, Ledger
from dicepress.slots import Expr
from dicepress.values.value import Value

Path = tuple[str, ...]

_MOST_CHARACTERS = 5 * FILE_BYTES
"""The limit on the total length of the texts that one roll makes, nested ones included."""


@dataclass
class Run:
    """What every frame of a roll shares. A roll may be run twice: see `unique.py` and `facts.py`."""

    library: Library
    evaluate: Callable[[Expr, "Frame"], Value]
    seed: str
    audience: Audience
    label: str = ""
    """The start of its pictures' file names."""
    settings: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """Parameters set for every roll of a generator, by its id and their name."""
    printed: Callable[[str], Value] | None = None
    """In prose, gives the roll of a generator that `::roll` prints."""
    pins: Mapping[Path, Scalar] = field(default_factory=dict)
    secrets_apart: bool = True
    """Secret draws rank above open ones. Only a roll that a browser may repeat needs that."""
    first_pass: Mapping[bytes, Ledger] = field(default_factory=dict)
    ledgers: dict[bytes, Ledger] = field(default_factory=dict)
    first_fact_sheets: Mapping[bytes, FactSheet] = field(default_factory=dict)
    fact_sheets: dict[bytes, FactSheet] = field(default_factory=dict)
    """By the key of the stream that each starts on."""
    pinned: dict[Path, bool] = field(default_factory=dict)
    """The pins that were used, and whether each was on a secret."""
    pictures: dict[str, Callable[[], str] | None] = field(default_factory=dict)
    """How to draw each, by name. None for one that this audience may not see."""
    extra: dict[str, object] = field(default_factory=dict)
    unlisted: dict[str, Diagnostic] = field(default_factory=dict)
    """For each set value that its parameter does not list, the warning to give if it finds no row."""
    problems: dict[Diagnostic, None] = field(default_factory=dict)
    expansions: int = 0
    recurring: int = 0
    """The expansions made by tables that were rolled within themselves."""
    characters: int = 0

    def needs_second_pass(self) -> bool:
        by_unique = any(ledger.needs_second_pass() for ledger in self.ledgers.values())
        return by_unique or any(sheet.needs_second_pass() for sheet in self.fact_sheets.values())


@dataclass(slots=True)
class Scope:
    parent: "Scope | None" = None
    names: dict[str, Value] = field(default_factory=dict)
    called: bool = False
    """Whether this is a generator's own scope. The names in its parents then belong to the caller."""
    secret_names: frozenset[str] = frozenset()
    """The names that were given their value within a secret. Outside a secret, they read as secret."""

    def bind(self, key: str, value: Value, *, in_secret: bool = False) -> None:
        self.names[key] = value
        if in_secret != (key in self.secret_names):
            self.secret_names ^= {key}

    def find(self, key: str, *, callers: bool = False, in_secret: bool = False) -> Value | None:
        scope: Scope | None = self
        while scope:
            if key in scope.names:
                return scope.names[key].as_secret(key in scope.secret_names and not in_secret)
            scope = scope.parent if callers or not scope.called else None
        return None


@dataclass(slots=True)
class Frame:
    run: Run
    span: Span
    stream: Stream
    scope: Scope
    memory: Scope
    """The scope that keeps remembered values: that of the row, the generator or the file."""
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
    """The ids that `unique` does not apply to."""
    starts: tuple[tuple[int, int], ...] = ()
    """For each of `trail`: the number of expansions when it began, and its `times`."""
    recurring: str = ""
    """An id that is in `trail` twice."""
    times: int = 1
    """The product of the lengths of the lists being rolled."""
    candidate: Value | None = None
    """What a `where` is testing."""
    own_names_first: bool = False
    """On the right of a comparison in a `where`, a name in scope wins over the candidate's field."""
    counted_apart: bool = False
    """Whether rolls here have stream labels of their own, as in any secret but one that shares counts."""
    facts: FactSheet = field(default_factory=FactSheet)

    def but(self, **changes: Any) -> "Frame":
        """A copy with these changes. Written out, since `dataclasses.replace` is several times slower."""
        frame = Frame(
            *(self.run, self.span, self.stream, self.scope, self.memory, self.steps, self.counts, self.path),
            *(self.trail, self.secret, self.rank, self.ledgers, self.exempt, self.starts, self.recurring),
            *(self.times, self.candidate, self.own_names_first, self.counted_apart, self.facts),
        )
        for name, value in changes.items():
            setattr(frame, name, value)
        return frame

    def evaluate(self, expr: Expr) -> Value:
        return self.run.evaluate(expr, self)

    def value_named(self, key: str, *, callers: bool = False) -> Value | None:
        return self.scope.find(key, callers=callers, in_secret=self.secret)

    def branch(self, label: str, **changes: Any) -> "Frame":
        """A frame on a child stream."""
        return self.but(stream=self.stream.child(label), counts={}, **changes)

    def into(self, name: str, **changes: Any) -> "Frame":
        """The frame for a named part: a field, a column or an item."""
        return self.branch(f".{name}", path=(*self.path, name), **changes)

    def next_stream(self, what: str) -> Stream:
        """The stream for one more roll of these dice, or this id. Secret rolls are counted apart."""
        label = f"secret {what}" if self.counted_apart else what
        count = self.counts[label] = self.counts.get(label, 0) + 1
        return self.stream.child(f"{label} {count}")

    def in_secret(self, when: bool = True) -> "Frame":
        """The frame for rolling a secret, or this frame if not `when`."""
        if self.counted_apart or not when:
            return self
        return self.but(secret=True, counted_apart=True, rank=SECRET if self.run.secrets_apart else self.rank)

    def step(self, kind: str, id_: str, **details: object) -> Step:
        """Adds a step to the trace."""
        self.steps.append(step := Step(kind, id_, details, secret=self.secret))
        return step

    def inside(self, id_: str, step: Step, *, called: bool = False, **changes: Any) -> "Frame":
        """The frame for the text of a row or a generator, which has a scope of its own."""
        if len(self.trail) > NESTING:
            hint = "give it more rows that do not roll it again"
            self.fail(f'"{id_}" is still rolling {NESTING} tables deep', hint, "endless-recursion")
        self._refuse_runaway()
        scope = Scope(self.scope, called=called)
        changes.update(trail=(*self.trail, id_), starts=(*self.starts, (self.run.expansions, self.times)))
        if id_ in self.trail:
            changes.update(recurring=id_)
        return self.but(scope=scope, memory=scope, steps=step.steps, candidate=None, **changes)

    def _refuse_runaway(self) -> None:
        """Stops a roll that is forecast to pass the limit, but only once it has already run long."""
        for id_, (start, times) in zip(self.trail, self.starts, strict=True):
            if self.run.expansions - start <= UNFORESEEN:
                return
            if times * self.run.library.forecasts.get(id_, 0) > EXPANSIONS:
                self._stop(id_, f'a roll of "{id_}" is running away', "let it roll fewer tables at a time")

    def spend(self, expansions: int = 1) -> None:
        """Counts work towards the limits on one roll, and fails if it passes one."""
        run = self.run
        run.expansions += expansions
        if run.expansions > EXPANSIONS:
            self._refuse_too_many()
        if self.recurring:
            run.recurring += expansions
            if run.recurring > UNFORESEEN:
                hint = "give it more rows that do not roll it again"
                self._stop(self.recurring, f'"{self.recurring}" keeps rolling itself', hint)

    def count_length(self, value: Value) -> Value:
        """Adds a result's length to the roll's total, and fails if either is too long. Returns the result."""
        self.run.characters += len(value.text)
        self.refuse_long(len(value.text))
        if value.items and value.items_in_all > EXPANSIONS:  # Lists of empty things have no text to count.
            self.fail(f"this list grows past {EXPANSIONS:,} items", "use fewer copies of it", "too-large")
        return value

    def refuse_long(self, characters: int) -> None:
        if characters > FILE_BYTES or self.run.characters > _MOST_CHARACTERS:
            self.fail(f"this text grows past {FILE_BYTES // 10**6} MB", "use fewer copies of it", "too-large")

    def within_limit(self, number: int) -> Iterator[int]:
        """Counts from 1 to `number`, for a list of similar things to roll.

        Fails as soon as the items so far show that the whole list would pass the limit on expansions.
        """
        if number > EXPANSIONS:
            self._refuse_too_many()
        start = self.run.expansions
        for done in range(number):
            spent = self.run.expansions - start
            if spent > UNFORESEEN and spent * self.times * number > EXPANSIONS * done:
                self._refuse_too_many()
            self._refuse_runaway()
            self.spend()
            yield done + 1

    def repeated(self, number: int) -> Iterator["Frame"]:
        """A frame for each item of a list, on this stream."""
        for index in self.within_limit(number):
            yield self.but(path=(*self.path, str(index)), times=self.times * number)

    def _stop(self, id_: str, fault: str, hint: str) -> NoReturn:
        span = (self.run.library.find(id_, self.span) or self).span
        detail = f"It was stopped after {UNFORESEEN:,}, with no end in sight."
        message = f"{fault}, and could pass {EXPANSIONS:,} expansions"
        raise ProblemError(error("too-large", message, span, hint, detail=detail))

    def _refuse_too_many(self) -> NoReturn:
        self.fail(f"this roll takes more than {EXPANSIONS:,} expansions", "roll fewer at a time", "too-large")

    def fail(self, message: str, hint: str, code: str = "bad-roll") -> NoReturn:
        trail = list(dict.fromkeys(self.trail))
        detail = "It was rolled by way of " + ", then ".join(trail[:8]) + "." if len(trail) > 1 else ""
        raise ProblemError(error(code, message, self.span, hint, detail=detail))
