"""Reads a dungeon's typed graph: `porch - hall - crypt: locked`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dicepress.model import limits
from dicepress.model.data import Data, Entries, Items, Scalar
from dicepress.model.diagnostic import Diagnostic, Span, did_you_mean, error
from dicepress.model.maps import Graph, Way
from dicepress.read.values import shorten, text_of

_KINDS = ("open", "door", "locked", "hidden", "secret")
_DASH = re.compile(r"(?:^|\s)(?:<?-+>?|[–—↔→])(?=\s|$)|<?-+>|--+|[↔→]")
_EXAMPLE = 'write a line for each passage, with spaces round the dash, such as "- hall - crypt: locked"'
_ASIDE = re.compile(rf"[(\[]({'|'.join(_KINDS)}|trapped)(?: door)?[)\]]", re.IGNORECASE)
_MOST_EXITS = 24


def read_graph(data: Data, problems: list[Diagnostic]) -> Graph | None:
    before = len(problems)
    rooms: dict[str, Scalar] = {}
    ways = []
    for line, note in _lines(data, problems):
        names = [" ".join(name.split()) for name in _DASH.split(line.text)]
        if not all(names) or any(a.casefold() == b.casefold() for a, b in pairwise(names)):
            _refuse(
                f'"{shorten(line.text)}" does not join two different rooms', line.span, _EXAMPLE, problems
            )
        elif aside := next(filter(None, map(_ASIDE.search, names)), None):
            hint = f'end the line with ": {aside[1]}" in place of "{aside[0]}"'
            _refuse(f'"{aside[0]}" would be read as part of a room’s name', line.span, hint, problems)
        elif len(names) == 1 and (note or ("-" in line.text and names[0].casefold() not in rooms)):
            _refuse(
                f'"{shorten(line.text)}" names one room, so it is no passage', line.span, _EXAMPLE, problems
            )
        else:
            names = [rooms.setdefault(name.casefold(), Scalar(name, line.span)).text for name in names]
            kind, trapped = _read_note(note, line.span, problems)
            ways += [Way(a, b, kind, trapped) for a, b in pairwise(names)]
    if not rooms and len(problems) == before:
        _refuse("this graph has no rooms", data.span, _EXAMPLE, problems)
    if len(problems) == before:
        problems.extend(_check_size_and_reach(list(rooms.values()), ways, data.span))
    return (
        Graph(tuple(room.text for room in rooms.values()), tuple(ways)) if len(problems) == before else None
    )


def _refuse(message: str, span: Span, hint: str, problems: list[Diagnostic]) -> None:
    problems.append(error("bad-map", message, span, hint))


def _lines(data: Data, problems: list[Diagnostic]) -> Iterator[tuple[Scalar, str]]:
    """Each chain of rooms, and what follows its colon."""
    if isinstance(data, Items):
        for item in data.items:
            yield from _lines(item, problems)
    elif isinstance(data, Entries):
        for chain, note in data.entries:
            notes = note.items if isinstance(note, Items) else (note,)
            yield chain, " ".join(text_of(each, chain.text, problems) or "" for each in notes)
    else:
        for line in filter(str.strip, data.text.splitlines()):
            names, _, words = line.partition(":")
            yield Scalar(names.strip(), data.span), words


def _read_note(note: str, span: Span, problems: list[Diagnostic]) -> tuple[str, bool]:
    words = [word for word in re.split(r"[\s,]+", note.casefold()) if word not in ("", "and")]
    kinds = [word for word in words if word != "trapped"]
    if len(kinds) == 2 and kinds[1] == "door":
        kinds.pop()
    if len(kinds) > 1 or not set(kinds) <= set(_KINDS):
        near = did_you_mean(kinds[0], (*_KINDS, "trapped")) if len(kinds) == 1 else ""
        hint = near or f'give one of {", ".join(_KINDS)}, and add "trapped" if it is'
        _refuse(f'"{shorten(note)}" is not a kind of passage', span, hint, problems)
    return "".join(kinds[:1]), "trapped" in words


def _check_size_and_reach(rooms: list[Scalar], ways: list[Way], span: Span) -> Iterator[Diagnostic]:
    if len(rooms) > limits.ROOMS or len(ways) > 2 * limits.ROOMS:
        message = f"this graph has {len(rooms):,} rooms and {len(ways):,} passages"
        detail = f"A dungeon may have {limits.ROOMS} rooms and {2 * limits.ROOMS:,} passages."
        yield error("map-too-large", message, span, "split it into levels", detail=detail)
        return
    exits: dict[str, list[str]] = {room.text: [] for room in rooms}
    for way in ways:
        exits[way.start].append(way.end)
        exits[way.end].append(way.start)
    reached = [rooms[0].text]
    for name in reached:
        reached += dict.fromkeys(other for other in exits[name] if other not in reached)
    if lost := next((room for room in rooms if room.text not in reached), None):
        message = f'nothing leads from "{rooms[0].text}" to "{lost.text}"'
        join = f'add a passage, such as "{reached[-1]} - {lost.text}", with spaces round the dash'
        yield error("bad-map", message, lost.span, did_you_mean(lost.text, reached), join)
    for room in rooms:
        if len(exits[room.text]) > _MOST_EXITS:
            message = f'"{room.text}" has {len(exits[room.text])} passages, and a room may have {_MOST_EXITS}'
            yield error("map-too-large", message, room.span, "make it into several rooms")
