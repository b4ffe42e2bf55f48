"""Reads a rolled Temple back from its text, as a referee would."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from dicepress.roll.rolled import Rolled

MEMBERS = re.compile(r"(\b\d+|(?<=\*\*)[Aa]) (cultist|zealot)s?\b")
_EXIT = re.compile(r"([a-z][^;*]*?) to \*\*(\d+)\*\*(?: \(([^)]*)\))?")


@dataclass(frozen=True)
class Exit:
    room: int
    direction: str
    to: int
    notes: str

    @property
    def lock(self) -> str:
        found = re.search(r"locked door ([A-Z])", self.notes)
        return found[1] if found else ""

    @property
    def concealed(self) -> bool:
        return "secret" in self.notes or "hidden" in self.notes


def members(text: str) -> Counter[str]:
    """The cultists and zealots that a text counts."""
    counted: Counter[str] = Counter()
    for number, kind in MEMBERS.findall(text):
        counted[kind] += int(number) if number.isdigit() else 1
    return counted


def sentences(text: str) -> set[str]:
    """Those of four words or more. A table's cell, a heading and an item each count as one, at the least."""
    pieces = re.split(r"(?<=[.!?])[\"”]?\s+| \| |\n(?=[A-Z0-9\n-])", text)
    words = (re.findall(r"[\w'’+−]+", piece.lower()) for piece in pieces)
    return {" ".join(each) for each in words if len(each) >= 4}


class Temple:
    def __init__(self, rolled: Rolled) -> None:
        self.rolled, self.seed, self.markdown = rolled, rolled.seed, rolled.markdown

    def at(self, path: str):
        value = self.rolled.result
        for name in path.split("."):
            value = value.get(name)
        return value

    @cached_property
    def sections(self) -> dict[str, str]:
        """The text under each heading, by heading."""
        parts = re.split(r"^#{2,4} (.+?)(?: \{.*\})?$", self.markdown, flags=re.M)
        return dict(zip(parts[1::2], parts[2::2], strict=True))

    def table(self, header: str) -> list[list[str]]:
        """The cells of the table whose header starts so."""
        body = self.markdown.split(f"\n| {header}", 1)[1].split("\n\n", 1)[0]
        return [line.strip("| ").split(" | ") for line in body.splitlines()[2:]]

    @cached_property
    def rooms(self) -> dict[int, str]:
        return {int(h.split(".")[0]): text for h, text in self.sections.items() if re.match(r"\d+\. ", h)}

    def room(self, use: str) -> int:
        return int(self.at(f"inside.{use}").text.removeprefix("room "))

    @cached_property
    def exits(self) -> list[Exit]:
        return [
            Exit(number, direction, int(to), notes)
            for number, text in self.rooms.items()
            for direction, to, notes in _EXIT.findall(text.split("**Exits:**")[1])
        ]

    @cached_property
    def entrances(self) -> set[int]:
        return {
            number for number, text in self.rooms.items() if "to the open air" in text.split("**Exits:**")[1]
        }

    @cached_property
    def keys(self) -> dict[str, int]:
        """The room in which each key lies, by its letter."""
        return {key: n for n, text in self.rooms.items() for key in re.findall(r"\*\*Key ([A-Z])\*\*", text)}

    @cached_property
    def calendar(self) -> list[str]:
        return [" ".join(cells[1:]) for cells in self.table("Day | Unopposed")]

    @cached_property
    def stat_blocks(self) -> set[str]:
        """The monsters that the last section prints."""
        return {name.lower() for name in re.findall(r'class="called">([^<]+)', self.sections["Creatures"])}
