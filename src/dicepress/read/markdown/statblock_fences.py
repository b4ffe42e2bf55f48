"""A `statblock` fence, as Obsidian's Fantasy Statblocks plugin has it: a creature's fields, in YAML."""

import re
from dataclasses import replace

from dicepress.model.data import Data, Entries, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, has_errors, warning
from dicepress.model.document import Node
from dicepress.model.node_types import StatFence
from dicepress.read.markdown.notes import Notes
from dicepress.read.secret_keys import is_secret_name, marked_lines
from dicepress.read.values import key_name
from dicepress.read.yaml import parse_yaml
from dicepress.read.yaml.as_markdown import markdown_items
from dicepress.read.yaml.secret_entries import is_secret_entry, is_secret_flag
from dicepress.read.yaml.walk import all_entries, children_of, entries_in

_SETTINGS = frozenset(
    ("layout", "statblock", "columns", "forcecolumns", "columnwidth", "columnheight", "dice", "render")
) | {"bestiary", "export", "player"}
"""Keys that tell the plugin how to show the block, and are not printed."""
_FROM_ELSEWHERE = ("monster", "creature", "extends")
_PLUGIN_LINK = re.compile(r"<STATBLOCK-(?:MARKDOWN|WIKI)-LINK>(?:[^<|]*\|)?([^<]*)<STATBLOCK-[A-Z]+-LINK>")


def read_stat_fence(source: str, line: int, notes: Notes) -> StatFence | None:
    """`line` is the fence's first. None if it cannot be read, which is reported."""
    data, problems = parse_yaml("\n" * line + source, notes.path)
    is_unread = has_errors(problems) or not isinstance(data, Entries)
    detail = "The stat block is printed as it was typed." if is_unread else ""
    notes.problems += [replace(each, severity="warning", detail=detail or each.detail) for each in problems]
    if is_unread and not problems:
        hint = 'write each on a line of its own, as "name: Goblin"'
        notes.problems.append(warning("bad-value", "this stat block has no keys", notes.span(line), hint))
    if is_unread or not isinstance(data, Entries):
        return None
    typed = {key_name(key.text): value for key, value in data.entries}
    attrs = {"layout": _text(typed.get("layout")), "name": _text(typed.get("name"))}
    for key in filter(typed.__contains__, _FROM_ELSEWHERE):
        notes.problems.append(_not_in_this_file(_text(typed[key]), typed[key].span))
        attrs["name"] = attrs["name"] or _text(typed[key])
    strays = _stray_secrets("\n" * line + source, data)
    notes.problems += [_stray_secret(Span(notes.path, each)) for each in strays]
    is_secret = is_secret_entry(data) or bool(strays)
    is_wide = _text(typed.get("forcecolumns")) == "true" and _text(typed.get("columns")) != "1"
    attrs["class"] = "secret" if is_secret else "wide" if is_wide else ""
    fields = [
        _field(key, value)
        for key, value in data.entries
        if _is_printed(key_name(key.text), _text(value), attrs["name"]) and not is_secret_flag(key, value)
    ]
    return StatFence("div", attrs, tuple(fields), line)


def _is_printed(key: str, value: str, name: str) -> bool:
    return key not in (*_SETTINGS, "name") and not (key in _FROM_ELSEWHERE and value == name)


def _stray_secrets(source: str, data: Entries) -> list[int]:
    """The lines where `secret: true` is part of a text, or has no other keys beside it to be about."""
    mappings = [data, *(each for _, value in all_entries(data) for each in (value, *children_of(value)))]
    read = {
        key.span.line
        for mapping in mappings
        for key, _ in entries_in(mapping)
        if is_secret_name(key.text) and len(entries_in(mapping)) > 1
    }
    return sorted(set(marked_lines(source)) - read)


def _stray_secret(span: Span) -> Diagnostic:
    return warning(
        "mistyped-secret",
        'this looks like "secret: true", but does not stand where it can be read',
        span,
        'write "secret: true" on a line of its own, lined up with the other keys of what is secret',
        detail="A secret may be meant, so this stat block is kept from players until this is mended.",
    )


def _items(data: Data) -> list[str]:
    """Nothing in a fence is rolled. `...` is what the plugin's example ends its lists with."""
    texts = (_PLUGIN_LINK.sub(r"\1", text) for text in markdown_items(data) if text != "...")
    return [text.replace("${", "\\${") for text in texts]


def _text(data: Data | None) -> str:
    return "" if data is None else ", ".join(_items(data))


def _field(key: Scalar, value: Data) -> Node:
    items = tuple(Node("p", {"typed": text}) for text in _items(value))
    return Node("div", {"key": key.text}, items, key.span.line)


def _not_in_this_file(name: str, span: Span) -> Diagnostic:
    message = f'the statistics of "{name}" are in the plugin\'s bestiary, which Dicepress cannot read'
    return warning("unknown-reference", message, span, "type them in this block")
