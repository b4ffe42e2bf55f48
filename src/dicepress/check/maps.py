"""Finds fields that a map's own values hide, bad sizes and molecules, and unknown symbols."""

import re
from collections.abc import Iterator

from dicepress.check.map_sizes import size_problems
from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Diagnostic, ProblemError, warning
from dicepress.model.generator import Generator
from dicepress.model.maps import DungeonMap, HexMap, Place
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.table import Table
from dicepress.read.maps.molecules import NoRDKitError, is_named, read_molecule
from dicepress.read.maps.symbols import symbol_named, unknown_symbol
from dicepress.read.values import key_name
from dicepress.slots import name_key
from dicepress.slots.columns import field_keys

_COLUMN = re.compile(r"\$\{\s*\[?([\w/-]+)\]?(?:\.([\w-]+))?(?:\s+where\s[^{}]*)?\s*\}")
"""A slot that is one name or id, perhaps with a column or a condition."""


def check(project: Project) -> Iterator[Diagnostic]:
    for generator in project.generators.values():
        for part in (*generator.parameters, *generator.fields):
            if generator.map and key_name(part.name) in generator.map.offers():
                message = f'the map has its own "{part.name}", which hides this one from the text'
                yield warning("bad-map", message, part.span, "rename this one")
        for place in generator.map.places if isinstance(generator.map, HexMap) else ():
            symbols = (each for each in _symbols(project, place) if each.text and "${" not in each.text)
            yield from (unknown_symbol(each) for each in symbols if not symbol_named(each.text))
        if generator.map:
            yield from size_problems(project, generator)
        if isinstance(spec := generator.map, DungeonMap):
            for typed in _molecules(generator, spec):
                # A built-in name is sound, and to pass over it saves loading RDKit.
                if "${" not in typed.text and not is_named(typed.text):
                    try:
                        read_molecule(typed.text, spec.molecules, typed.span)
                    except NoRDKitError:
                        break  # Only a book that rolls this map is held up.
                    except ProblemError as failure:
                        yield from failure.problems


def _symbols(project: Project, place: Place) -> Iterator[Scalar]:
    """Each cell that a place's `symbol` may take, where that can be told before it is rolled."""
    if not (slot := place.symbol and _COLUMN.fullmatch(place.symbol.text.strip())):
        return
    source, column = slot.groups()
    if field := next((it for it in place.part.fields if name_key(it.name) == name_key(source)), None):
        if not (slot := field.text and _COLUMN.fullmatch(field.text.text.strip())):
            return
        source, column = slot[1], slot[2] or column
    for item in project.find(source)[:1]:
        if isinstance(item, Table | RecordSet):
            keys = field_keys(item)
            key = name_key(column) if column else keys[0] if len(keys) == 1 else ""
            yield from _cells(item, keys.index(key)) if key in keys else ()


def _cells(item: Table | RecordSet, column: int) -> Iterator[Scalar]:
    if isinstance(item, Table):
        return (Scalar(cell.plain, row.span) for row in item.rows for cell in row.cells[column : column + 1])
    name = item.fields[column].name
    return (Scalar(str(row.values.get(name, "")), row.span_of(name)) for row in item.rows)


def _molecules(generator: Generator, spec: DungeonMap) -> Iterator[Scalar]:
    yield from (Scalar(smiles, spec.span) for smiles in spec.molecules.values())
    if spec.molecule:
        yield spec.molecule
        for part in (*generator.parameters, *generator.fields):
            if part.text and spec.molecule.text.strip() == "${" + part.name + "}":
                yield part.text
