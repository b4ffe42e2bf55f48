"""YAML as the author typed it: every scalar is text, and every value knows its place."""

from dataclasses import dataclass

from dicepress.model.diagnostic import Span


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    span: Span


@dataclass(frozen=True, slots=True)
class Items:
    items: tuple["Data", ...]
    span: Span
    typed: str = ""
    """The source, if it may have been meant as text: `[[A link]]`."""


@dataclass(frozen=True, slots=True)
class Entries:
    """A mapping in the order typed. Keys are as typed, and duplicates are kept."""

    entries: tuple[tuple[Scalar, "Data"], ...]
    span: Span
    typed: str = ""
    """The source, if it may have been meant as text: `- Trap: a pit`."""

    def get(self, key: str) -> "Data | None":
        """The first value under `key`, in any letter case."""
        return next((value for name, value in self.entries if name.text.casefold() == key), None)


Data = Scalar | Items | Entries
