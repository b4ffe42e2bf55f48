"""Keeps ids unique in each chapter, and points links at them once every chapter is composed."""

from dicepress.model.document import Node
from dicepress.model.node_types import Link
from dicepress.model.record import Record, RecordSet

LinkKey = tuple[str, str]
"""What a link asks for: a source file and an anchor in it, or `ROLLABLE` and an id."""

Places = dict[LinkKey, dict[str, str]]
"""For each key, its anchor in each chapter that prints it."""

ROLLABLE = ":"


def record_keys(records: RecordSet, row: Record) -> tuple[LinkKey, LinkKey]:
    """Those of a record's stat block, and of its row in a table."""
    place = f"{records.id} {row.span} {row.span.column}"
    return (":block", place), (":row", place)


class Anchors:
    def __init__(self) -> None:
        self._chapter = ""
        self._taken: dict[str, int] = {}
        self.places: Places = {}
        self._links: list[tuple[dict[str, str], tuple[LinkKey, LinkKey], str]] = []

    def take_over(self, earlier: Places, chapter: str) -> None:
        """Takes an earlier composition's anchors in every chapter but this one."""
        for key, places in earlier.items():
            if others := {path: anchor for path, anchor in places.items() if path != chapter}:
                self.places[key] = others

    def begin(self, chapter: str) -> None:
        self._chapter, self._taken = chapter, {}
        self.mark((chapter, ""), "")

    def claim(self, wanted: str, *keys: LinkKey) -> str:
        """An id like `wanted` that this chapter has not used, to which links with these keys will lead."""
        given = wanted
        while given in self._taken:
            self._taken[wanted] += 1
            given = f"{wanted}-{self._taken[wanted]}"
        self._taken[given] = 1
        for key in keys:
            self.mark(key, given)
        return given

    def mark(self, key: LinkKey, anchor: str) -> None:
        self.places.setdefault(key, {}).setdefault(self._chapter, anchor)

    def here(self, key: LinkKey) -> str:
        """The id that the key has in this chapter, if it has one yet."""
        return self.places.get(key, {}).get(self._chapter, "")

    def link(self, key: LinkKey, link: Node, otherwise: LinkKey | None = None) -> Link:
        """The link, which `resolve` points at the key's anchor, or at that of `otherwise`.

        If neither is printed, it stays text.
        """
        attrs = dict(link.attrs)
        self._links.append((attrs, (key, otherwise or key), self._chapter))
        return Link("a", attrs, link.children, link.line)

    def resolve(self) -> None:
        for attrs, (key, otherwise), origin in self._links:
            if places := self.places.get(key) or self.places.get(otherwise):
                chapter = next((path for path in (origin, key[0]) if path in places), next(iter(places)))
                attrs["data-chapter"], attrs["data-anchor"] = chapter, places[chapter]
        self._links.clear()
