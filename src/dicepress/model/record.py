"""Typed lists, such as monsters, spells and gear."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dicepress.model.diagnostic import Span
from dicepress.model.facts import RowFacts
from dicepress.model.rule import Rule
from dicepress.model.text import Text

FieldType = Literal["text", "integer", "number", "dice", "boolean", "list", "picture"]
Value = Text | int | float | bool | tuple[Text, ...]
"""Dice are their notation, and a picture its path, as text."""
_PICTURE_MARKUP = re.compile(r"!?\[\[([^]|]+)[^]]*\]\]|!\[[^]]*\]\(([^)]+)\)")


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType
    label: str
    optional: bool = False
    secret: bool = False
    refers_to: str = ""
    """The id of the records that this field's values name."""
    withheld: bool = False
    """The audience may not see it, so no record has a value for it. A template may still ask for one."""
    choices: tuple[str, ...] = ()
    """The only values that it may have, in the author's order."""


@dataclass(frozen=True, slots=True)
class Record:
    values: Mapping[str, Value]
    """By field name. An optional field that was left out is absent."""
    span: Span
    weight: int = 1
    secret: bool = False
    unread: Mapping[str, Text] = field(default_factory=dict)
    """As typed, the values that break their field's type."""
    lines: Mapping[str, int] = field(default_factory=dict)
    """Those of the fields that are not on the record's first line."""
    split_at_commas: tuple[str, ...] = ()
    """The lists that were typed as one text."""
    facts: RowFacts | None = None

    def span_of(self, name: str) -> Span:
        """Where a field was typed."""
        return Span(self.span.file, self.lines[name]) if name in self.lines else self.span

    @property
    def printed(self) -> Mapping[str, Value]:
        return {**self.unread, **self.values} if self.unread else self.values


@dataclass(frozen=True, slots=True)
class RecordSet:
    """The first field names a record."""

    id: str
    title: Text
    span: Span
    fields: tuple[Field, ...]
    rows: tuple[Record, ...]
    secret: bool = False
    rules: tuple[Rule, ...] = ()

    @property
    def printed_fields(self) -> list[Field]:
        return [field for field in self.fields if not field.withheld]


def picture_address(typed: str) -> str:
    """The path in a picture's field, which may also be typed as `![](path)` or as Obsidian's `[[path]]`."""
    found = _PICTURE_MARKUP.fullmatch(typed)
    return (found[1] or found[2]) if found else typed
