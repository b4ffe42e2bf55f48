"""JSON Schemas, made from the readers' own types, with which an editor completes and checks the YAML."""

import ast
import dataclasses
import inspect
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any, Literal, get_args, get_origin

from dicepress.model.background import Background
from dicepress.model.paper import PAPERS
from dicepress.model.publication import Publication, ThemeName
from dicepress.model.text import Text
from dicepress.read import maps
from dicepress.read.generators import GENERATOR_KEYS
from dicepress.read.parts import FIELD_KEYS
from dicepress.read.records import RecordKeys
from dicepress.read.records.fields import FieldKeys
from dicepress.read.records.rules import RuleKeys
from dicepress.read.settings import FORMAT, KEYS, SHARED_KEYS, SPELLINGS, PairedDice
from dicepress.read.tables import TableKeys
from dicepress.read.typed import annotations
from dicepress.themes import theme_names

Schema = dict[str, Any]

_DRAFT = "http://json-schema.org/draft-07/schema#"
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
"""An editor's YAML reads `12` and `No` as a number and a truth, where ours keeps the text."""
_FLAG: Schema = {"enum": [True, False, "yes", "no"]}
_GENERATOR_HELP = {
    "title": "Its name in lists and on the site.",
    "description": "A line about it, for lists and the site.",
    "parameters": "Names with defaults, which --set and ::roll can change.",
    "fields": "Rolled once each, in order. A field sees those above it.",
    "text": "Markdown with ${...} slots.",
    "template": "In place of text, a Jinja Markdown file in templates/.",
    "unique": "true: no row comes up twice in one roll. Or a list of the ids that this covers.",
    "repeats": "Ids that unique: true leaves alone.",
    "own_facts": "The facts that are stated inside it bind nothing outside it.",
    "secret": "For the referee only.",
    "kind": "The kind of map that it draws.",
    "repeat": "How many to roll.",
    "for": "A list to go through.",
    "as": "The name of the list's item.",
    "if": "A condition. When it is false, the field is empty.",
    "label": "Its name in the default listing and on the site.",
}


_ONLY: Schema = {"description": "Keep it for the publications whose variables fit, as in system=ose."}


def schemas() -> dict[str, Schema]:
    """By file name: one for `dicepress.yml`, and one for the files in `tables/`."""
    return {"dicepress.schema.json": _settings(), "tables.schema.json": _tables()}


def _settings() -> Schema:
    keys = {key: value for key, value in _form(Publication)["properties"].items() if key in KEYS}
    keys["cover"] = {"description": keys["cover"].pop("description"), **_either(keys["cover"], _TEXT)}
    keys["paper"] = {**keys["paper"], "examples": list(PAPERS)}
    keys |= {other: {**keys[ours], "doNotSuggest": True} for other, ours in SPELLINGS.items()}
    pins = {"type": ["object", "null"], "description": "Results that you choose, by their path."}
    top = {
        "format": {"enum": list(range(1, FORMAT + 1)), "description": "The version of the project's format."},
        "seed": {**_TEXT, "description": "Decides every roll. The same seed gives the same book."},
        "paired_dice": {
            "enum": list(get_args(PairedDice)),
            "description": "Whether d8+d8 is the sum of the dice, or the higher one.",
        },
        "publications": {
            **_named(_keyed(keys | {"pins": pins})),
            "description": "What to publish, each under its name.",
        },
        "pins": pins,
    }
    shared = {key: value for key, value in keys.items() if SPELLINGS.get(key, key) in SHARED_KEYS}
    return {"$schema": _DRAFT, "title": "A Dicepress project", **_keyed(top | shared)}


def _tables() -> Schema:
    row = {
        "properties": {
            "text": {"description": "The result; a list where there are several columns."},
            "weight": {"description": "In a list, how many faces the row takes."},
            "roll": {"description": "In a list, the row's numbers."},
            "secret": {"description": "Leave the row out for players."},
            "facts": {
                "description": "What the row states, rules out or needs: flooded, not lit, needs winter."
            },
            "only": _ONLY,
        }
    }
    rows = {"type": ["array", "object"], "items": row, "additionalProperties": row}
    table = _form(TableKeys, rows=rows, dice=_TEXT, second_dice=_TEXT)
    table["patternProperties"] = {"^[0-9]": row}
    types = {**_TEXT, "examples": ["text", "integer", "number", "dice", "boolean", "list", "optional text"]}
    field = _either(types, _form(FieldKeys, type=types), {"type": "array"})
    records = _form(
        RecordKeys,
        rows={"type": ["array", "object", "null"]},
        fields=_either(_named(field), {"type": "array"}),
        rules=_one_or_more(_form(RuleKeys)),
    )
    for each in (table, records):
        each["properties"]["only"] = _ONLY
    sections = {
        "tables": {**_named(_either(table, {"type": "array"})), "description": "Random tables, by id."},
        "records": {**_named(_either(records, {"type": "array"})), "description": "Typed lists, by id."},
        "generators": {**_named(_either(_generator(), _TEXT)), "description": "Generators, by id."},
        "facts": {
            "description": "The facts that rows may state. A list is a set, of which one holds at most."
        },
    }
    file = _keyed(records["properties"] | table["properties"] | sections)
    file |= {"type": ["object", "array", "null"], "patternProperties": {"^(x-|[._$])": {}}}
    part = {"properties": _helped(FIELD_KEYS)}
    part["properties"]["fields"]["additionalProperties"] = {"$ref": "#/definitions/field"}
    title = "Dicepress tables, records and generators"
    return {"$schema": _DRAFT, "title": title, **file, "definitions": {"field": part}}


def _generator() -> Schema:
    keys = {key: {"description": f"For a {kind} map."} for kind, own in maps.KEYS.items() for key in own}
    schema = _keyed(keys | _helped(GENERATOR_KEYS) | {"only": _ONLY})
    schema["properties"]["kind"]["enum"] = ["text", *maps.KEYS]
    for key in ("fields", "parameters"):
        schema["properties"][key] |= _named({"$ref": "#/definitions/field"})
    return schema


def _helped(keys: Iterable[str]) -> dict[str, Schema]:
    return {key: {"description": _GENERATOR_HELP[key]} if key in _GENERATOR_HELP else {} for key in keys}


def _form(form: type, **given: Schema) -> Schema:
    """A dataclass's fields, described by the docstring under each. `given` replaces a field's own type."""
    body = ast.parse(inspect.getsource(form)).body[0]
    assert isinstance(body, ast.ClassDef)
    notes = {
        ast.unparse(field.target): {"description": note.value.value}
        for field, note in pairwise(body.body)
        if isinstance(field, ast.AnnAssign)
        and isinstance(note, ast.Expr)
        and isinstance(note.value, ast.Constant)
    }
    fields = annotations(form)
    return _keyed(
        {name: {**given.get(name, _typed(hint)), **notes.get(name, {})} for name, hint in fields.items()}
    )


def _typed(hint: Any) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is ThemeName:
        return {"type": "string", "examples": list(theme_names())}
    if hint is Background:
        return _either(_form(hint), _TEXT)
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is tuple:
        return _one_or_more(_typed(arguments[0]))
    if origin is Mapping:
        return _named(_typed(arguments[1]))
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return _form(hint)
    plain: dict[object, Schema] = {
        str: _TEXT,
        Text: _TEXT,
        bool: _FLAG,
        int: {"type": "integer"},
        float: {"type": "number"},
    }
    return plain.get(hint, {})


def _keyed(properties: Schema) -> Schema:
    return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _named(each: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": each}


def _either(*choices: Schema) -> Schema:
    return {"anyOf": list(choices)}


def _one_or_more(item: Schema) -> Schema:
    return _either({"type": "array", "items": item}, item)
