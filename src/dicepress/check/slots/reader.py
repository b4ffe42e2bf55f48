"""Goes through one expression without rolling it, and notes what it names."""

import re
from collections import ChainMap
from dataclasses import dataclass, field, replace

from dicepress.check.slots.facts import not_as_declared
from dicepress.check.slots.shapes import Shape, Shapes
from dicepress.check.slots.variables import has_value, hidden_by, hidden_by_field, mistyped_value
from dicepress.dice.spellings import foreign_dice
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error, warning
from dicepress.model.facts import FACTS
from dicepress.model.generator import Generator
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import read_slot
from dicepress.read.variants.variant import GROUP, Variant, variable_named
from dicepress.slots import Expr, Slot, SlotError, name_key, split
from dicepress.slots.labels import without_label
from dicepress.slots.resolve import ambiguous_reference, resolve, unknown_parameter, unknown_reference

Names = ChainMap[str, Shape | None]

_NEED_DICE = ("plus", "minus", "with", "by")


@dataclass(frozen=True)
class Place:
    """Where an expression stands, and the names that it can see there."""

    span: Span
    names: Names
    typed: str = ""
    """The slot as typed, by which its line is found in a text of several."""
    secret: bool = False
    in_words: bool = True
    """Players would notice a blank here."""
    candidate: Shape | None = None
    """What a `where` is testing."""


@dataclass
class Findings:
    """What the slots of one table, record list, generator or file of prose use, and their problems."""

    item: Rollable | None = None
    rolls: set[str] = field(default_factory=set)
    """The ids that it may roll."""
    surely: dict[tuple[Span, str], str] = field(default_factory=dict)
    """The id that each name in it stands for, by its place and its spelling."""
    gives: set[str] = field(default_factory=set)
    """The names that whatever it rolls may see."""
    wants: list[tuple[str, Place]] = field(default_factory=list)
    """Names that only a caller could give it."""
    problems: list[tuple[Diagnostic, str]] = field(default_factory=list)
    """Each with its slot as typed."""
    has_slots: bool = False


class Reader:
    def __init__(self, project: Project, shapes: Shapes, findings: Findings) -> None:
        self.project, self.shapes, self.findings = project, shapes, findings
        self.memory: dict[str, Shape | None] = {}

    def report(self, problem: Diagnostic, place: Place) -> None:
        self.findings.problems.append((problem, place.typed))

    def read(self, expr: Expr, place: Place) -> Shape | None:
        match expr.kind:
            case "slot":
                self.findings.has_slots = True
                return self.read(
                    expr.parts[0], replace(place, typed="${" + without_label(expr.text).split("\n")[0])
                )
            case "fault":
                return self._fault(expr, place)
            case "name" | "id" | "call" | "draw":
                return self._reference(expr, place)
            case "member" if self._variable_in(expr, place):
                if not has_value(self.project, expr.text):
                    self.report(Variant.of(self.project).unknown(expr.text, place.span), place)
                return None
            case "sign" if expr.text in ("=", "!=") and self.project.variable_choices:
                self._check_comparison(expr, place)
            case "sign" if expr.text in ("has", "in") and self.project.facts:
                self._check_fact_asked_for(expr, place)
            case "member":
                return self._member(self.read(expr.parts[0], place), expr.text, place)
            case "remember" | "let":
                shape = self.read(
                    expr.parts[0], replace(place, in_words=place.in_words and expr.kind != "let")
                )
                place.names[expr.text] = self.memory[expr.text] = shape
                self.findings.gives.add(expr.text)
                return shape
            case "more" if not isinstance(self.findings.item, Table | RecordSet):
                message = '"more" rolls its own table again, and this is not in a table'
                self.report(error("bad-slot", message, place.span, "write ${2 different ID}"), place)
        if expr.marks_secret():
            place = replace(place, secret=True)
        elif expr.kind == "modify" and expr.text == "reveal":
            place = replace(place, in_words=False)
        shapes = [self.read(part, place) for part in expr.parts]
        if expr.kind == "several":
            return shapes[1]
        return shapes[0] if expr.kind in ("one", "text") and len(shapes) == 1 else None

    def _own_names(self, place: Place) -> tuple[str, ...]:
        """Those that hide a variable, or the list of facts."""
        return (*place.names, *self.memory, *(place.candidate.fields if place.candidate else ()))

    def _variable_in(self, expr: Expr, place: Place) -> str:
        """The variable that the expression stands for, as `system` or `variables.system`. Otherwise ""."""
        if not self.project.variable_choices or not (expr.kind == "name" or variable_named(expr)):
            return ""
        key = name_key(expr.text) if expr.kind == "name" else GROUP
        own = self._own_names(place)
        lent = self.project.lent_names.get(self.findings.item.id, ()) if self.findings.item else ()
        return "" if key in (*own, *lent) or resolve(self.project, key, place.span.file) else expr.text

    def _check_comparison(self, expr: Expr, place: Place) -> None:
        left, right = expr.parts
        for one, other in ((left, right), (right, left)):
            name, words = self._variable_in(one, place), other.literal() if other.kind != "id" else None
            if name and words and (problem := mistyped_value(self.project, name, words, place.span)):
                self.report(problem, place)
        key = name_key(left.text)
        is_field = (
            place.candidate and key in place.candidate.fields and key not in (*place.names, *self.memory)
        )
        if left == right and is_field and self._variable_in(left, replace(place, candidate=None)):
            self.report(hidden_by_field(left.text, place.span), place)

    def _check_fact_asked_for(self, expr: Expr, place: Place) -> None:
        whole, part = expr.parts if expr.text == "has" else expr.parts[::-1]
        own = self._own_names(place)
        if whole.kind != "name" or name_key(whole.text) != FACTS or FACTS in own or self.project.find(FACTS):
            return
        for asked in part.parts if part.kind == "list" else (part,):
            name = asked.literal() if asked.kind != "id" else None
            if name and (problem := not_as_declared(self.project, name, place.span)):
                self.report(problem, place)

    def _fault(self, expr: Expr, place: Place) -> Shape | None:
        try:
            return self.read(
                read_slot(next(piece for piece in split(expr.text) if isinstance(piece, Slot))), place
            )
        except SlotError as fault:
            place = replace(place, typed=expr.text.split("\n")[0])
            self.report(error(fault.code, fault.message, place.span, fault.hint), place)
            return None

    def _member(self, owner: Shape | None, key: str, place: Place) -> Shape | None:
        if owner is None or key.isdecimal():
            return None
        if key not in owner.fields and owner.complete:
            named = [name for name in owner.fields if not name.isdecimal()]
            hint = did_you_mean(key, named) or "its fields are: " + (", ".join(named) or "none")
            self.report(
                error("unknown-reference", f'"{owner.what}" has no field "{key}"', place.span, hint), place
            )
        return owner.fields.get(key)

    def _reference(self, expr: Expr, place: Place) -> Shape | None:
        clauses = expr.clauses()
        core = expr.parts[0] if clauses else expr
        found = self._resolve(core, place) if core.kind in ("name", "id", "call") else self.read(core, place)
        shape = (
            found if found is None or isinstance(found, Shape) else self._rolled(found, core, clauses, place)
        )
        for argument in core.parts if core.kind == "call" else ():
            self.findings.gives.add(argument.text)
            self.read(argument.parts[0], place)
        for word, operand in clauses.items():
            tested = shape or Shape("", complete=False)
            self.read(operand, replace(place, candidate=tested) if word in ("where", "sorted") else place)
        return shape

    def _resolve(self, core: Expr, place: Place) -> Shape | Rollable | None:
        key, candidate = name_key(core.text), place.candidate
        if core.kind == "name":
            if candidate and (key == "it" or key in candidate.fields):
                return candidate if key == "it" else candidate.fields[key]
            if key in place.names or key in self.memory:
                return place.names.get(key, self.memory.get(key))
        name = core.literal() if core.kind == "id" else core.text
        if name is None:
            return self._computed_id(core, place)
        found = resolve(self.project, name, place.span.file)
        if core.kind == "name" and candidate and not candidate.complete:
            self.findings.rolls.update(item.id for item in found)
        elif len(found) > 1:
            self.report(ambiguous_reference(name, found, place.span), place)
        elif found:
            self.findings.surely[place.span, name] = found[0].id
            if core.kind == "name" and key in self.project.variables:
                self.report(hidden_by(found[0], name, place.span), place)
            return found[0]
        elif core.kind == "name":
            is_facts = key == FACTS and self.project.facts
            if not (has_value(self.project, name) or foreign_dice(name) or is_facts):
                self.findings.wants.append((name, place))
        else:
            self.report(unknown_reference(self.project, name, place.span), place)
        return None

    def _computed_id(self, core: Expr, place: Place) -> Shape | None:
        """Checks an id with a slot in it, which may roll any item that matches its fixed parts."""
        self.read(core.parts[0], place)
        parts = [self._as_words(part, place) for part in core.parts[0].parts]
        pattern = "".join(re.escape(name_key(p.text)) if p.kind == "words" else ".*" for p in parts)
        ids = [item.id for item in self.project.rollables()]
        fitting = [id_ for id_ in ids if re.fullmatch(f"(.*/)?{pattern}", name_key(id_))]
        self.findings.rolls.update(fitting)
        if not fitting:
            spelt = "".join(part.text if part.kind == "words" else "…" for part in parts)
            message = f'no table, record list or generator has an id like "{spelt}"'
            self.report(
                error("unknown-reference", message, place.span, "check the fixed part of the id"), place
            )
        return None

    def _as_words(self, part: Expr, place: Place) -> Expr:
        """A slot that holds only a variable is as good as typed, unless a caller gives its name a value."""
        key = name_key(self._variable_in(part.parts[0], place)) if part.kind == "slot" else ""
        is_fixed = key in self.project.variables and key not in self.shapes.field_names
        return Expr("words", self.project.variables[key]) if is_fixed else part

    def _rolled(self, item: Rollable, core: Expr, clauses: dict[str, Expr], place: Place) -> Shape | None:
        self.findings.rolls.add(item.id)
        if item.secret and place.in_words and not place.secret:
            message = f'open text rolls "{item.id}", which is secret, so players get a blank here'
            hint = 'put the passage in :secret[...], or write "reveal" in front to show them the result'
            self.report(warning("secret-reference", message, place.span, hint), place)
        if isinstance(item, Generator):
            for argument in core.parts if core.kind == "call" else ():
                if problem := unknown_parameter(item, argument.text, place.span):
                    self.report(problem, place)
        if isinstance(item, RecordSet) and (word := next((w for w in clauses if w in _NEED_DICE), "")):
            hint = f'choose records with "where", as in ${{{item.id} where level <= 2}}'
            message = f'"{word}" needs dice, and the records "{item.id}" have none'
            self.report(error("bad-slot", message, place.span, hint), place)
        shadowable = core.kind == "name" and isinstance(self.findings.item, Table | RecordSet)
        return None if shadowable and name_key(core.text) in self.shapes.field_names else self.shapes.of(item)
