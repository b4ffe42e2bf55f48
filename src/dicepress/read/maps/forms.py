"""Reads a map's settings and entries by the annotations of their dataclasses."""

import re
from fractions import Fraction
from typing import Any, get_args, get_origin

from dicepress import dice
from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, error
from dicepress.model.generator import Part
from dicepress.model.maps import Cost, Entry, Graph, HexMap, Sheet
from dicepress.model.table import Range
from dicepress.read.maps.graph import read_graph
from dicepress.read.maps.symbols import symbol_named, unknown_symbol
from dicepress.read.parts import read_part, read_parts, read_scalar
from dicepress.read.ranges import parse_ranges
from dicepress.read.secret_keys import read_secret
from dicepress.read.typed import annotations, read_value
from dicepress.read.values import entries_of, is_empty, key_name, keys_of, parse_whole, text_of, wrong_value

CHANCE = 'a chance, such as "30%", "0.3" or "3 in 10"'
_NUMBERS = ("columns", "rows", "size", "loops", "secret_doors", "extra", "count", "die")
_CHANCES = ("barriers", "splits", "trapped")
_DECIMAL = re.compile(r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6}) ?(%?)")
_BARE_NUMBER = re.compile(r"\d+(?:[-–d]\d+|%)?")
_RATIO = re.compile(r"(\d{1,6}) ?(?:/|in|-in-) ?(\d{1,6})")
_HEAVIEST = 1_000_000
_FIELDS = ("name", "role")
"""Fields that a map prints, and that are therefore taken for keys."""


def parse_chance(text: str) -> Fraction | None:
    text = text.strip().replace(",", ".")
    if found := _DECIMAL.fullmatch(text):
        chance = Fraction(found[1]) / (100 if found[2] else 1)
    elif (found := _RATIO.fullmatch(text)) and int(found[2]):
        chance = Fraction(int(found[1]), int(found[2]))
    else:
        return None
    return chance if chance <= 1 else None


def read_settings(form: type[Sheet], data: Data, problems: list[Diagnostic]) -> Sheet:
    if form is HexMap:
        data = _without(data, ("size",), 'give "columns" and "rows"', problems)
    return form(data.span, **_read_keys(form, keys_of(data, "this map", keys_for(form), problems), problems))


def _without(data: Data, keys: tuple[str, ...], hint: str, problems: list[Diagnostic]) -> Data:
    """Refuses keys that are often tried, and that no near spelling would put right."""
    if not isinstance(data, Entries):
        return data
    for key, _ in data.entries:
        if key_name(key.text) in keys:
            problems.append(error("unknown-key", f'"{key.text}" is not a key here', key.span, hint))
    return Entries(tuple(each for each in data.entries if key_name(each[0].text) not in keys), data.span)


def keys_for(form: type) -> dict[str, Any]:
    """Each key as an author types it, with its type."""
    return {name.rstrip("_"): hint for name, hint in annotations(form).items()}


def _read_keys(form: type, given: dict[str, Data], problems: list[Diagnostic]) -> dict[str, Any]:
    values = {}
    for name, hint in annotations(form).items():
        key = name.rstrip("_")
        if not is_empty(given.get(key)) and (value := _read(hint, given[key], key, problems)) is not None:
            values[name] = value
    return values


def _read(hint: Any, data: Data, key: str, problems: list[Diagnostic]) -> Any:
    item = get_args(hint)[0] if get_origin(hint) is tuple else None
    if hint is Scalar:
        return _read_slots(data, key, problems)
    if hint is Cost:
        return _read_cost(data, problems)
    if hint is Graph:
        return read_graph(data, problems)
    if item == Range:
        return _read_ranges(data, key, problems)
    if item is Scalar:
        return _read_names(data, key, problems)
    if isinstance(hint, type) and issubclass(hint, Entry):
        counted = key == "entrances" and isinstance(data, Scalar) and _is_number(data.text)
        given = Entries(((Scalar("count", data.span), data),), data.span) if counted else data
        return _read_entry(hint, key, given, problems)
    if isinstance(item, type) and issubclass(item, Entry):
        return tuple(_read_entry(item, name, each, problems) for name, each in _named(data, key, problems))
    value = read_value(hint, data, key, problems)
    if hint is int and value is not None and value > _HEAVIEST:
        problems.append(wrong_value(data, key, f"at most {_HEAVIEST:,}"))
        return None
    return value


def _named(data: Data, key: str, problems: list[Diagnostic]) -> list[tuple[str, Data]]:
    """Entries by name. A list of bare names will do too."""
    if isinstance(data, Scalar) and key == "rooms" and _is_number(data.text):
        hint = f'for the number of rooms, write "size: {data.text}"'
        problems.append(wrong_value(data, key, "the sorts of room", hint))
        return []
    if isinstance(data, Items) and all(isinstance(item, Scalar) for item in data.items):
        names = (item for item in data.items if isinstance(item, Scalar))
        data = Entries(tuple((name, Scalar("", name.span)) for name in names), data.span)
    return [(name.text.strip(), each) for name, each in entries_of(data, key, problems)]


def _read_entry(form: type[Entry], name: str, data: Data, problems: list[Diagnostic]) -> Entry:
    if isinstance(data, Scalar):
        numbers = [key for key in ("share", "count", "roll", "weight", "cost") if key in keys_for(form)]
        if numbers and _BARE_NUMBER.fullmatch(number := data.text.strip()):
            ways = " or ".join(f"{{{key}: {number.removesuffix('%')}}}" for key in numbers[:3])
            message = f'"{name}" has a number and does not say what it is'
            problems.append(error("bad-map", message, data.span, f"write {ways}"))
        return form(name, Part("text", data.span, None if is_empty(data) else data))
    if isinstance(data, Items):
        hint = 'to draw one of these, put them in a table and roll that, or write ${one of "this", "that"}'
        problems.append(wrong_value(data, name, "text or a set of keys", hint))
        return form(name, Part("text", data.span))
    data = _without(data, _FIELDS, 'put it under "fields:", with any others of your own', problems)
    known = ("text", "fields", *keys_for(form))
    given = keys_of(data, f'the entry "{name}"', known, problems)
    given.pop("secret", None)
    text = read_scalar(given.get("text"), "text", problems)
    part = Part("text", data.span, text, read_parts(given.get("fields"), "fields", problems))
    return form(name, part, secret=read_secret(data, known, problems), **_read_keys(form, given, problems))


def _is_number(text: str) -> bool:
    return parse_whole(text) is not None or dice.is_dice(text.strip().removeprefix("${").removesuffix("}"))


def _read_slots(data: Data, key: str, problems: list[Diagnostic]) -> Scalar | None:
    """Text with slots. A number or a list may be typed without `${}` round it."""
    if key == "for":
        long_form = Entries(
            ((Scalar("for", data.span), data), (Scalar("text", data.span), Scalar("", data.span))), data.span
        )
        found = read_part(key, long_form, problems).over
    else:
        found = read_scalar(data, key, problems)
    if found is None or found.text.strip().startswith("${"):
        return found
    if key == "symbol" and "${" not in found.text and not symbol_named(found.text):
        problems.append(unknown_symbol(found))
        return None
    if key in _CHANCES and "${" not in found.text and parse_chance(found.text) is None:
        problems.append(wrong_value(data, key, CHANCE))
        return None
    if key in _NUMBERS and (whole := parse_whole(found.text)) is not None:
        return Scalar(str(whole), found.span)
    return Scalar("${" + found.text.strip() + "}", found.span) if key in (*_NUMBERS, "for") else found


def _read_cost(data: Data, problems: list[Diagnostic]) -> Cost | None:
    text = (text_of(data, "cost", problems) or "1").removeprefix("${").removesuffix("}")
    if text.casefold() == "impassable":
        return Cost("impassable", None)
    whole = parse_whole(text)
    if whole is not None and whole >= 0:
        return Cost(str(whole), Fraction(whole))
    try:
        if whole is None and dice.bounds(text)[0] >= 0:
            return Cost(text, dice.mean(text))
    except dice.DiceError:
        pass
    problems.append(
        wrong_value(data, "cost", 'a whole number, dice that never fall below 0, or "impassable"')
    )
    return None


def _read_names(data: Data, key: str, problems: list[Diagnostic]) -> tuple[Scalar, ...]:
    items = data.items if isinstance(data, Items) else (data,)
    texts = [(text_of(item, key, problems) or "", item.span) for item in items]
    return tuple(
        Scalar(word.strip(), span) for text, span in texts for word in text.split(",") if word.strip()
    )


def _read_ranges(data: Data, key: str, problems: list[Diagnostic]) -> tuple[Range, ...] | None:
    ranges = parse_ranges(", ".join(name.text for name in _read_names(data, key, problems)))
    if not ranges:
        problems.append(wrong_value(data, key, 'a number or a range, such as "3", "1-2" or "4+"'))
    return ranges or None
