"""The key of an author's own map: where each heading's label goes, what it says, and which map it is on."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

FOR_PLAYERS = "data-players"
"""On a picture: the one that players get in its place."""
AT, OWN_LABEL = "data-at", "data-label"
"""The attributes that hold a heading's `at` and `label`."""
ON_MAP = "data-on-map"
"""A composed map and the headings of its key have the same value in it."""
TYPED_AT = "data-typed-at"
"""Holds the file and line of a map or a heading while its chapter is composed."""

_SHARE = r"(-?(?:\d+(?:\.\d+)?|\.\d+))\s*(%?)"
_POINT = re.compile(rf"\(?\s*{_SHARE}(?:\s*[,;/]\s*|\s+|(?<=%)){_SHARE}\s*\)?")
_NUMBER = r"(?:[A-Z]{1,3}-?)?\d{1,4}(?:[.-]\d{1,3})*[A-Za-z]?"
_KEYS = (
    re.compile(rf"[#(\[]?({_NUMBER})(?![\w'’]|-\w)"),  # 12a. Ossuary
    re.compile(r"[(\[]?([^\W\d_]|[IVX]{2,5})(?:[.:)\]]|\s+[-–—]\s|$)"),  # B: Ossuary
    re.compile(rf"[^\W\d_]+\.?\s+#?({_NUMBER}|[A-Z])(?:[.:)]|\s+[-–—(]|$)"),  # Room 3: Ossuary
    re.compile(rf".*[(\[](?:[^\W\d_]+\s+)?({_NUMBER}|[A-Z])[)\]]$"),  # Ossuary (3)
)
_LONGEST_NAME = 22


def point_of(typed: str) -> tuple[float, float] | None:
    """The two percentages of an `at`; None if it is not that. Fractions, as in `0.4 0.6`, are unclear."""
    if not (found := _POINT.fullmatch(typed.strip())):
        return None
    x, y = float(found[1]), float(found[3])
    is_unclear = not (found[2] or found[4]) and "." in typed and max(x, y) <= 1
    return None if is_unclear else (x, y)


def is_on_map(point: tuple[float, float]) -> bool:
    return all(0 <= share <= 100 for share in point)


def label_for(heading: str) -> str:
    """Its number or key, or else the first words of its name."""
    words = " ".join(heading.split())
    if key := next((found[1] for pattern in _KEYS if (found := pattern.match(words))), None):
        return key
    name = re.split(r"[:(,]| [-–—] ", words, maxsplit=1)[0].strip() or words
    name = re.sub(r"^The (?=\S)", "", name)
    if len(name) <= _LONGEST_NAME:
        return name
    start = name[: _LONGEST_NAME + 1].rpartition(" ")[0] or name[:_LONGEST_NAME]
    return re.sub(r"(?: [a-z]{1,3})+$", "", start) + "…"


def players_option(options: Mapping[str, str]) -> str:
    """The key of a map's `players`, as it was spelt, or "". A slip must not give them the referee's map."""
    keys = {key.removeprefix("data-"): key for key in options}
    near = get_close_matches("players", keys, 1, 0.7) or [key for key in keys if "player" in key]
    return keys[near[0]] if near else ""


class Entry(NamedTuple):
    """A heading or a map."""

    level: int = 0
    """Of a heading; 0 for a map."""
    has_point: bool = False


def maps_of_headings(entries: Sequence[Entry]) -> dict[int, int]:
    """For each heading that has an `at` and a map, the index of that map among a chapter's `entries`.

    A map belongs to the smallest section round it that has such headings under it. A heading goes to the
    smallest section round it that has maps, and there to the map before it, unless maps follow their keys.
    """
    sections = _sections_round(entries)
    keyed = [at for at, entry in enumerate(entries) if entry.has_point]
    with_keys = {section for at in keyed for section in sections[at]}
    maps_in: dict[int, list[int]] = {}
    for at in (at for at, entry in enumerate(entries) if not entry.level and keyed):
        maps_in.setdefault(next(each for each in sections[at] if each in with_keys), []).append(at)
    keys_in: dict[int, list[int]] = {}
    for at in keyed:
        if (section := next((each for each in sections[at] if each in maps_in), None)) is not None:
            keys_in.setdefault(section, []).append(at)
    return {at: to for section, keys in keys_in.items() for at, to in _paired(keys, maps_in[section]).items()}


def _sections_round(entries: Sequence[Entry]) -> list[list[int]]:
    """For each entry, the headings that it stands under, the nearest first, and then -1 for the chapter."""
    above: list[int] = []
    found = []
    for at, entry in enumerate(entries):
        while entry.level and above and entries[above[0]].level >= entry.level:
            above.pop(0)
        found.append([*above, -1])
        above = [at, *above] if entry.level else above
    return found


def _paired(keys: list[int], maps: list[int]) -> dict[int, int]:
    if keys[0] < maps[0] and keys[-1] < maps[-1]:
        return {key: next(each for each in maps if each > key) for key in keys}
    return {key: max((each for each in maps if each < key), default=maps[0]) for key in keys}
