"""Reads every slot in a project, and records what each item rolls and which names it can see."""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace

from dicepress.check.slots.reader import Findings, Place, Reader
from dicepress.check.slots.shapes import Shape, Shapes, names_in
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Span, error
from dicepress.model.directives import DIRECTIVES
from dicepress.model.document import Document
from dicepress.model.generator import Generator, Part, Unique
from dicepress.model.node_types import Directive, Slot
from dicepress.model.project import Project, Rollable
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.slots import parse_bare, parse_text
from dicepress.slots import SlotError, name_key
from dicepress.slots.columns import row_texts
from dicepress.slots.prose import prose_slots
from dicepress.slots.resolve import resolve, unknown_parameter, unknown_reference


class SlotIndex:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.shapes = Shapes(project)
        self.findings: dict[str, Findings] = {}
        """By id, or for prose, by path."""
        # The first time round learns the generators' shapes, which those read earlier may need.
        for item in (*project.generators.values(), *project.rollables()):
            reader = self._reader(item.id, Findings(item))
            if isinstance(item, Generator):
                _read_generator(reader, item)
            else:
                _read_rows(reader, item)
        for document in project.documents.values():
            _read_prose(self._reader(document.path, Findings()), document)
        self._callers: dict[str, set[str]] = defaultdict(set)
        for key, findings in self.findings.items():
            for id_ in findings.rolls:
                self._callers[id_].add(key)

    def _reader(self, key: str, findings: Findings) -> Reader:
        self.findings[key] = findings
        return Reader(self.project, self.shapes, findings)

    def read_outside_text(self, text: Scalar, names: Iterable[str], item: Rollable | None = None) -> Findings:
        """Reads a text that is in no item, such as a pin's. It can see `names`."""
        findings = Findings(item)
        place = Place(text.span, ChainMap(dict.fromkeys(names)), secret=True)
        Reader(self.project, self.shapes, findings).read(parse_text(text.text), place)
        return findings

    def reached(self, ids: Iterable[str]) -> set[str]:
        """These ids, and those of all that they may roll."""
        return _closure(ids, lambda id_: self.findings[id_].rolls)

    def callers(self, key: str) -> set[str]:
        """The ids of all that may roll this item, however indirectly."""
        return _closure(self._callers[key], self._callers.__getitem__)

    def names_from_callers(self, key: str) -> set[str]:
        """The names that callers may give this item."""
        return {name for caller in self.callers(key) for name in self.findings[caller].gives}


def _closure(start: Iterable[str], following: Callable[[str], set[str]]) -> set[str]:
    found = set(start)
    pending = list(found)
    while pending:
        new = following(pending.pop()) - found
        found |= new
        pending += new
    return found


def _read_rows(reader: Reader, item: Table | RecordSet) -> None:
    for index in range(len(item.rows)):
        row, texts = item.rows[index], list(row_texts(item, index))
        if not any("${" in text for _, text, _ in texts):
            continue
        place = Place(row.span, ChainMap(), secret=item.secret or row.secret)
        reader.memory = {}
        for key, text, secret in texts:
            reader.read(parse_text(text), replace(place, secret=place.secret or secret))
            if key:
                place.names[key] = reader.shapes.of(item).fields[key]
                reader.findings.gives.add(key)


def _read_prose(reader: Reader, document: Document) -> None:
    for slot, secret in prose_slots(document.tree) if document.find(Slot) else ():
        place = Place(Span(document.path, slot.line), ChainMap(), secret=secret or document.secret)
        reader.read(parse_text(slot.text()), place)
    for node in document.find(Directive):
        if node.attrs["name"] == "roll":
            span = Span(document.path, node.line)
            given = [key for key in node.options if key not in DIRECTIVES["roll"].options]
            reader.findings.gives.update(map(name_key, given))
            for item in resolve(reader.project, node.attrs["target"], document.path)[:1]:
                reader.findings.rolls.add(item.id)
                problems = [
                    unknown_parameter(item, key, span) for key in given if isinstance(item, Generator)
                ]
                reader.findings.problems += [(problem, "") for problem in problems if problem]


def _read_generator(reader: Reader, generator: Generator) -> None:
    place = Place(generator.span, ChainMap(), secret=generator.secret)
    reader.findings.gives |= names_in(generator)
    _read_unique(reader, generator.unique, place)
    for part in generator.parameters:
        _read_part(reader, part, place)
        place.names[name_key(part.name)] = None
    reader.shapes.of(generator).fields.update(_read_parts(reader, generator.fields, place))
    if generator.map:
        lent = list(generator.map.parts())
        siblings = [part.name for part, _ in lent]
        for part, names in lent:
            known: dict[str, Shape | None] = dict.fromkeys(map(name_key, (*siblings, *names)))
            # Which of the map's fields come before this one is the map's affair, so each may also be an id.
            reader.findings.rolls.update(
                item.id for name in siblings for item in resolve(reader.project, name)
            )
            _read_part(reader, part, replace(place, names=place.names.new_child(known), secret=True))
        place.names.update(dict.fromkeys(map(name_key, generator.map.offers())))
    _read_text(reader, generator.text, place)


def _read_parts(reader: Reader, parts: Iterable[Part], place: Place) -> dict[str, Shape | None]:
    shapes = {}
    for part in parts:
        key = name_key(part.name)
        shapes[key] = place.names[key] = _read_part(reader, part, place)
    return shapes


def _read_part(reader: Reader, part: Part, outer: Place) -> Shape | None:
    place = replace(outer, names=outer.names.new_child(), secret=outer.secret or part.secret)
    _read_unique(reader, part.unique, place)
    _read_bare(reader, part.repeat, place)
    if part.over:
        place.names[name_key(part.alias)] = _read_bare(reader, part.over, place)
    if part.over or part.repeat:
        place.names["index"] = None
    _read_bare(reader, part.condition, place, testing=True)
    for item in part.items or ():
        _read_part(reader, item, place)
    fields = _read_parts(reader, part.fields, place)
    shape = _read_text(reader, part.text, place)
    return Shape(part.name, fields) if fields else shape


def _read_text(reader: Reader, text: Scalar | None, place: Place) -> Shape | None:
    if text is None:
        return None
    expr = parse_text(text.text.strip())
    return reader.read(expr, replace(place, span=text.span, in_words=len(expr.parts) > 1))


def _read_bare(reader: Reader, source: Scalar | None, place: Place, *, testing: bool = False) -> Shape | None:
    if source is None:
        return None
    place = replace(place, span=source.span, in_words=False)
    try:
        return reader.read(parse_bare(source.text, testing), place)
    except SlotError as fault:
        reader.report(error(fault.code, fault.message, source.span, fault.hint), place)
        return None


def _read_unique(reader: Reader, unique: Unique | None, place: Place) -> None:
    for name in (*unique.only, *unique.exempt) if unique else ():
        if not resolve(reader.project, name.text):
            reader.report(unknown_reference(reader.project, name.text, name.span), place)
