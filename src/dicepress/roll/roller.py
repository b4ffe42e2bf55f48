"""Rolls dice, tables, records and generators from a seed."""

import sys
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from dicepress import dice
from dicepress.dice.stream import Stream
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, Span, UsageError, did_you_mean
from dicepress.model.generator import Generator
from dicepress.model.limits import NESTING
from dicepress.model.project import Project, Rollable
from dicepress.model.publication import Audience
from dicepress.read.slots import parse_slot
from dicepress.roll.draws import draw_in_full
from dicepress.roll.evaluate import evaluate
from dicepress.roll.fields import roll_text
from dicepress.roll.frame import Frame, Path, Run, Scope
from dicepress.roll.generators import roll_generator
from dicepress.roll.library import Library
from dicepress.roll.prose import Prose
from dicepress.roll.rolled import Rolled
from dicepress.roll.row_facts import with_own_facts
from dicepress.roll.rows import apply_pin
from dicepress.roll.settled import is_fixed, settled
from dicepress.slots import SlotError, name_key
from dicepress.slots.pins import parse_path, parse_pin_key
from dicepress.slots.resolve import (
    ambiguous_reference,
    means_only,
    resolve,
    unknown_parameter,
    unknown_reference,
)
from dicepress.values.value import EMPTY, Value

TYPED = Span("(command line)")
"""The position of text that was typed as an argument and is in no file."""

_CALLS_A_LEVEL = 100
_TRIAL_SEEDS = 24


class Roller:
    """`parameters` are for every roll of a generator, as in `{"molecule-dungeon.molecule": "lignin"}`."""

    def __init__(
        self,
        project: Project,
        seed: str,
        audience: Audience = "referee",
        parameters: Mapping[str, str] | None = None,
    ) -> None:
        self.project, self.seed, self.audience = project, seed, audience
        self.parameters = parameters or {}
        self._library = Library(project)
        dotted = {f"{id_}.{k}": v for id_, given in project.parameters.items() for k, v in given.items()}
        self._settings = {self._setting(key): value for key, value in {**dotted, **self.parameters}.items()}
        self._prose: dict[str, Prose] = {}
        self._printed = cache(lambda generator: self.roll(generator).result)
        self._with_seed = cache(lambda other: Roller(project, other, audience, parameters))
        sys.setrecursionlimit(max(sys.getrecursionlimit(), NESTING * _CALLS_A_LEVEL))

    def roll(
        self,
        what: str,
        *,
        name: str = "",
        parameters: Mapping[str, str] | None = None,
        template: str = "",
        pins: Mapping[str, str] | None = None,
        seed: str | None = None,
    ) -> Rolled:
        """Rolls an id, dice, what a slot may hold, or text with slots. `pins` are by path, below `what`.

        Raises `UsageError` if `what` means nothing, and `ProblemError` for a fault in the project.
        """
        item = self.find(what)
        if template and not isinstance(item, Generator):
            raise UsageError(f'"{what}" is not a generator, so it takes no template')
        apart = not (isinstance(item, Generator) and (item.template or item.map))
        if template and isinstance(item, Generator):
            item = replace(item, text=None, template=Scalar(template, item.span))
        label = (item.id.lower() if item else "") + (f"@{name_key(name)}" if name else "")
        own_pins = self._pins(item, name) | {parse_path(k): Scalar(v, TYPED) for k, v in (pins or {}).items()}
        given = {name_key(key): value for key, value in (parameters or {}).items()}
        if isinstance(item, Generator):
            for key in given:
                _require_parameter(item, key)

        def one_pass(earlier: Run | None) -> tuple[Value, Frame]:
            frame = self.frame(item.span if item else TYPED, label, seed)
            frame.run.pins, frame.run.secrets_apart = own_pins, apart
            frame.run.first_pass = earlier.ledgers if earlier else {}
            frame.run.first_fact_sheets = earlier.fact_sheets if earlier else {}
            return _roll_root(item or what, given, with_own_facts(frame)), frame

        value, frame = one_pass(None)
        if frame.run.needs_second_pass():
            value, frame = one_pass(frame.run)
        return Rolled(value, frame.steps, frame.run, isinstance(item, Generator), item)

    def find(self, what: str) -> Rollable | None:
        """What has this id, or None for dice and other slots. Raises `UsageError` if it is neither."""
        self._library.require_decided(what)
        found = [] if dice.is_dice(what) else resolve(self.project, what)
        if len(found) == 1 or (not found and "${" in what):
            return found[0] if found else None
        try:
            expr = None if found else parse_slot(what)
        except SlotError as fault:
            if fault.code != "bad-slot" or not what.replace(" ", "").isalpha():
                raise UsageError(f"{fault.message}\nhint: {fault.hint}") from None
            expr = None
        if expr and (expr.kind != "name" or name_key(what) in self.project.variable_choices):
            return None
        problem = (
            ambiguous_reference(what, found, TYPED) if found else unknown_reference(self.project, what, TYPED)
        )
        raise _misuse(problem)

    def prose(self, path: str) -> Prose:
        """The rolls in one Markdown file."""
        if path not in self._prose:
            frame = self.frame(Span(path), f"prose {path}")
            frame.run.printed = self._printed
            self._prose[path] = Prose(self.project.documents.get(path), frame)
        return self._prose[path]

    def depends_on_seed(self, path: str, source: str, span: Span) -> bool:
        """Whether a slot that `prose` has filled could read otherwise with another seed.

        One that throws no dice of its own, such as a record's field, is tried with other seeds.
        """
        own = self.prose(path)
        if own.threw_dice(source, span):
            return True
        if not own.hides_variable and self.fixed_text(source, "", span) is not None:
            return False
        trials = (self._with_seed(f"{self.seed} {trial}").prose(path) for trial in range(_TRIAL_SEEDS))
        return any(other.results(source, span) != own.results(source, span) for other in trials)

    def fixed_text(self, source: str, owner_id: str, span: Span) -> str | None:
        """The Markdown of a slot that uses variables and rolls nothing. None for any other slot."""
        if not self.project.variables:
            return None
        try:
            typed = parse_slot(source)
        except SlotError:
            return None
        left = settled(self.project, typed, owner_id, span.file)
        if left == typed or not is_fixed(left):
            return None
        return self.frame(span).evaluate(typed).read_by(self.audience)

    def frame(self, span: Span, label: str = "", seed: str | None = None) -> Frame:
        """The frame in which a roll starts."""
        seed = self.seed if seed is None else seed
        run = Run(self._library, evaluate, seed, self.audience, label.rpartition("/")[2], self._settings)
        scope = Scope()
        return Frame(run, span, Stream(seed).child(label), scope, scope, [])

    def _setting(self, key: str) -> tuple[str, str]:
        id_, _, name = key.rpartition(".")
        generators = [item for item in resolve(self.project, id_) if isinstance(item, Generator)]
        if len(generators) != 1:
            raise UsageError(
                f'there is no generator "{id_}". {did_you_mean(id_, self.project.generators)}'.strip()
            )
        _require_parameter(generators[0], name_key(name))
        return generators[0].id, name_key(name)

    def _pins(self, item: Rollable | None, name: str) -> dict[Path, Scalar]:
        if item is None:
            return {}
        keys = [(parse_pin_key(key), value) for key, value in self.project.pins.items()]
        return {
            key.path: value
            for key, value in keys
            if key.name == name_key(name) and means_only(self.project, key.root, item)
        }


def as_text(typed: str) -> Scalar:
    """What was typed in place of an id, as text with slots."""
    return Scalar(typed if "${" in typed and typed[0] not in '["' else f"${{{typed}}}", TYPED)


def _require_parameter(generator: Generator, key: str) -> None:
    if problem := unknown_parameter(generator, key, TYPED):
        raise _misuse(problem)


def _misuse(problem: Diagnostic) -> UsageError:
    return UsageError("\nhint: ".join((problem.message, *problem.hints)))


def _roll_root(what: Rollable | str, given: Mapping[str, str], frame: Frame) -> Value:
    values = {key: roll_text(Scalar(text, frame.span), frame.into(key)) for key, text in given.items()}
    if not isinstance(what, Generator):
        frame.scope.names.update(values)

    def roll(inner: Frame) -> Value:
        if isinstance(what, str):
            return roll_text(as_text(what), inner)
        if isinstance(what, Generator):
            return roll_generator(what, values, inner)
        return draw_in_full(inner.run.library.row_set(what), {}, inner) or EMPTY

    return apply_pin(frame, roll(frame), roll)
