"""File names and ids, made from titles."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from dicepress.model.record import RecordSet
from dicepress.model.table import Table

_LONGEST = 60
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_name(title: str, fallback: str) -> str:
    """A name that every file system takes: lower-case words joined by hyphens."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", title).lower())
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    name = "-".join(kept.split())[:_LONGEST].strip("-") or fallback
    return f"{name}-{fallback}" if _DEVICES.fullmatch(name) else name


class Names:
    """Hands out each name once, numbering repeats. Letter case is ignored."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {name.casefold() for name in taken}
        self._repeats: dict[str, int] = {}

    def claim(self, wanted: str) -> str:
        name = wanted
        while name.casefold() in self._taken:
            self._repeats[wanted] = self._repeats.get(wanted, 1) + 1
            name = f"{wanted}-{self._repeats[wanted]}"
        self._taken.add(name.casefold())
        return name


def short_ids(items: Iterable[Table | RecordSet]) -> dict[str, str]:
    """For each id, the shortest tail of it that no other id ends in."""
    steps = {item.id: item.id.split("/") for item in items}
    tails = {
        id: ["/".join(path[start:]) for start in reversed(range(len(path)))] for id, path in steps.items()
    }
    counts = Counter(tail.casefold() for each in tails.values() for tail in each)
    return {
        id: next((tail for tail in each if counts[tail.casefold()] == 1), id) for id, each in tails.items()
    }


def file_names(items: Iterable[Table | RecordSet], suffix: str) -> dict[str, str]:
    """A file for each id."""
    names = Names()
    return {id: names.claim(file_name(short, "table")) + suffix for id, short in short_ids(items).items()}
