"""File names and ids, made from titles."""

from collections import Counter
from collections.abc import Iterable

from dicepress.model.record import RecordSet
from dicepress.model.slugs import file_slug
from dicepress.model.table import Table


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
    return {id: names.claim(file_slug(short, "table")) + suffix for id, short in short_ids(items).items()}
