"""Reads the fields of a generator: text, lists, groups and the long form."""

from collections.abc import Mapping

from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, error
from dicepress.model.generator import Part, Unique
from dicepress.read.secret_keys import read_secret
from dicepress.read.values import (
    TRUTHS,
    duplicate_key,
    entries_of,
    flag_of,
    is_empty,
    keys_of,
    text_of,
    wrong_value,
)
from dicepress.slots import name_key, split

FIELD_KEYS = (
    "text",
    "fields",
    "repeat",
    "for",
    "as",
    "if",
    "secret",
    "unique",
    "repeats",
    "own_facts",
    "label",
)


def read_parts(data: Data | None, what: str, problems: list[Diagnostic]) -> tuple[Part, ...]:
    """Each entry of a mapping as a field. `what` is the mapping's own key."""
    seen: dict[str, Scalar] = {}
    parts = []
    for key, value in entries_of(data, what, problems) if data else ():
        if (first := seen.setdefault(name_key(key.text), key)) is key:
            parts.append(read_part(key.text.strip(), value, problems))
        else:
            problems.append(duplicate_key(key, first))
    return tuple(parts)


def read_part(name: str, data: Data, problems: list[Diagnostic]) -> Part:
    if isinstance(data, Scalar):
        return Part(name, data.span, data)
    if isinstance(data, Items):
        if data.typed.startswith("[["):
            return Part(name, data.span, Scalar(data.typed, data.span))
        items = tuple(_read_item(str(n), item, problems) for n, item in enumerate(data.items, 1))
        return Part(name, data.span, items=items)
    if data.get("text") is not None or data.get("fields") is not None:
        return _read_long_form(name, data, problems)
    if data.get("repeat") is not None or data.get("for") is not None:
        message = f'the field "{name}" does not say what to roll each time'
        problems.append(error("bad-value", message, data.span, 'add "text:" or "fields:" to it'))
    return Part(name, data.span, fields=read_parts(data, name, problems))


def read_scalar(data: Data | None, what: str, problems: list[Diagnostic]) -> Scalar | None:
    """Text with its place. None if it is left out or wrong."""
    if data is None or isinstance(data, Scalar):
        return data
    text = text_of(data, what, problems)
    return None if text is None else Scalar(text, data.span)


def read_label(given: Mapping[str, Data], key: str, problems: list[Diagnostic]) -> str:
    return (text_of(given[key], key, problems) or "") if key in given else ""


def read_unique(given: Mapping[str, Data], problems: list[Diagnostic]) -> Unique | None:
    unique, exempt = given.get("unique"), _ids(given.get("repeats"), "repeats", problems)
    flag = TRUTHS.get(unique.text.strip().casefold()) if isinstance(unique, Scalar) else None
    if flag:
        return Unique(everything=True, exempt=exempt)
    only = _ids(unique, "unique", problems) if flag is None else ()
    return Unique(only=only, exempt=exempt) if only or exempt else None


def read_own_facts(given: Mapping[str, Data], problems: list[Diagnostic]) -> bool:
    return "own_facts" in given and bool(flag_of(given["own_facts"], "own_facts", problems))


def _ids(data: Data | None, what: str, problems: list[Diagnostic]) -> tuple[Scalar, ...]:
    if data is None or is_empty(data):
        return ()
    if isinstance(data, Scalar):
        return tuple(Scalar(word.strip(), data.span) for word in data.text.split(","))
    if isinstance(data, Entries):
        problems.append(wrong_value(data, what, "a list of ids, such as [name, omen]"))
        return ()
    return tuple(scalar for item in data.items if (scalar := read_scalar(item, what, problems)))


def _read_item(name: str, data: Data, problems: list[Diagnostic]) -> Part:
    """In a list, `- Trap: a pit` is text, though YAML takes it for a mapping."""
    if isinstance(data, Entries) and len(data.entries) == 1 and data.typed and data.get("text") is None:
        return Part(name, data.span, Scalar(data.typed, data.span))
    return read_part(name, data, problems)


def _read_long_form(name: str, data: Entries, problems: list[Diagnostic]) -> Part:
    if otherwise := data.get("else"):
        hint = 'make the choice in its text: ${if ... then "..." else "..."}'
        problems.append(error("unknown-key", 'a field has no "else"', otherwise.span, hint))
    given = keys_of(data, f'the field "{name}"', FIELD_KEYS + ("else",) * bool(otherwise), problems)
    if "repeat" in given and "for" in given:
        message = f'the field "{name}" has both "repeat" and "for"'
        problems.append(error("bad-value", message, given["for"].span, "keep one of them"))
    if "as" in given and "for" not in given:
        message = f'the field "{name}" has "as" without "for"'
        problems.append(
            error("bad-value", message, given["as"].span, 'add "for:", with a list to go through')
        )
    over = given.get("for")
    if isinstance(over, Items):
        texts = [text_of(item, "for", problems) or "" for item in over.items]
        over = Scalar("(" + ", ".join(_quoted(text) for text in texts) + ")", over.span)
    return Part(
        name,
        data.span,
        text=read_scalar(given.get("text"), "text", problems),
        fields=read_parts(given.get("fields"), "fields", problems),
        repeat=read_scalar(given.get("repeat"), "repeat", problems),
        over=read_scalar(over, "for", problems),
        alias=read_label(given, "as", problems) or "it",
        condition=read_scalar(given.get("if"), "if", problems),
        label=read_label(given, "label", problems),
        secret=read_secret(data, FIELD_KEYS, problems),
        unique=read_unique(given, problems),
        own_facts=read_own_facts(given, problems),
    )


def _quoted(text: str) -> str:
    """Markdown with slots, as a quotation in a slot."""
    pieces = (piece.replace('"', '\\"') if isinstance(piece, str) else piece.typed for piece in split(text))
    return '"' + "".join(pieces) + '"'
