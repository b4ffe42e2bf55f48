"""Reads one entry of `generators:`."""

from dataclasses import fields

from dicepress.model.data import Data, Entries, Scalar
from dicepress.model.diagnostic import Diagnostic, did_you_mean, error
from dicepress.model.generator import Generator
from dicepress.model.maps import KINDS
from dicepress.read import maps
from dicepress.read.markdown import read_inline
from dicepress.read.parts import read_label, read_own_facts, read_parts, read_scalar, read_unique
from dicepress.read.secret_keys import read_secret
from dicepress.read.values import key_name, keys_of, title_from, wrong_value
from dicepress.slots import name_key

GENERATOR_KEYS = (
    "title",
    "description",
    "parameters",
    "fields",
    "text",
    "template",
    "unique",
    "repeats",
    "own_facts",
    "secret",
    "kind",
)


def read_generator(name: Scalar, data: Data, problems: list[Diagnostic]) -> Generator | None:
    """A generator may also be its text alone."""
    id_ = name.text.strip()
    title = read_inline(title_from(id_))
    if isinstance(data, Scalar) and data.text.strip():
        return Generator(id_, title, name.span, text=data)
    if not isinstance(data, Entries):
        problems.append(wrong_value(data, id_, "a generator", 'give it "fields:" or "text:"'))
        return None
    kind = _read_kind(data.get("kind"), problems)
    if kind is None:
        return Generator(id_, title, name.span)
    if kind == "text" and (drawn := data.get("map")):
        message = f'the generator "{id_}" has a "map", and does not say what kind'
        problems.append(
            error("missing-key", message, drawn.span, f'add "kind:" with one of {", ".join(maps.KEYS)}')
        )
        return Generator(id_, title, name.span)
    map_keys = maps.KEYS.get(kind, ())
    data = _without_map_settings(data, kind, problems)
    given = keys_of(data, "a generator", (*GENERATOR_KEYS, *map_keys), problems)
    own = {key: value for key, value in given.items() if key in map_keys}
    generator = Generator(
        id_,
        read_inline(read_label(given, "title", problems)) or title,
        name.span,
        description=read_inline(read_label(given, "description", problems)),
        secret=read_secret(data, GENERATOR_KEYS, problems),
        parameters=read_parts(given.get("parameters"), "parameters", problems),
        fields=read_parts(given.get("fields"), "fields", problems),
        text=read_scalar(given.get("text"), "text", problems),
        template=read_scalar(given.get("template"), "template", problems),
        unique=read_unique(given, problems),
        own_facts=read_own_facts(given, problems),
        kind=kind,
        map=None if kind == "text" else maps.read_map(kind, own, name.span, problems),
    )
    problems.extend(_check_generator(generator))
    return generator


def _without_map_settings(data: Entries, kind: str, problems: list[Diagnostic]) -> Entries:
    """Reports the map's own settings where they stand beside "map:"."""
    settings = {field.name for field in fields(KINDS[kind])} - set(GENERATOR_KEYS) if kind in KINDS else set()
    strays = [key for key, _ in data.entries if key_name(key.text) in settings]
    for key in strays:
        message = f'"{key.text}" is a setting of the map'
        problems.append(error("unknown-key", message, key.span, 'indent it under a line "map:"'))
    return Entries(tuple(entry for entry in data.entries if entry[0] not in strays), data.span)


def _read_kind(data: Data | None, problems: list[Diagnostic]) -> str | None:
    if data is None:
        return "text"
    kinds = ["text", *maps.KEYS]
    typed = name_key(data.text).replace("-", "") if isinstance(data, Scalar) else ""
    if typed in kinds:
        return typed
    problems.append(wrong_value(data, "kind", "one of " + ", ".join(kinds), did_you_mean(typed, kinds)))
    return None


def _check_generator(generator: Generator) -> list[Diagnostic]:
    faults = []
    if generator.text and generator.template:
        message = f'the generator "{generator.id}" has both "text" and "template"'
        faults.append(error("bad-value", message, generator.template.span, "keep one of them"))
    if generator.kind == "text" and not (generator.fields or generator.text or generator.template):
        message = f'the generator "{generator.id}" has nothing to roll'
        faults.append(error("bad-value", message, generator.span, 'give it "fields:" or "text:"'))
    parameters = {name_key(part.name) for part in generator.parameters}
    for part in generator.fields:
        if name_key(part.name) in parameters:
            message = f'"{part.name}" is both a parameter and a field'
            hint = "a parameter's default may be a slot, so keep the parameter alone"
            faults.append(error("duplicate-key", message, part.span, hint))
    return faults
