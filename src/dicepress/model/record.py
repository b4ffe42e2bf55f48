"""Typed lists, such as monsters, spells and gear."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from dicepress.model.diagnostic import Span
from dicepress.model.rule import Rule

FieldType = Literal["text", "integer", "number", "dice", "boolean", "list"]
Value = str | int | float | bool | tuple[str, ...]
"""Text is inline Markdown, and dice are their notation."""


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    type: FieldType
    label: str
    optional: bool = False
    secret: bool = False
    refers_to: str = ""
    """The id of the records that this field's values name."""


@dataclass(frozen=True, slots=True)
class Record:
    values: Mapping[str, Value]
    """By field name. An optional field that was left out is absent."""
    span: Span
    weight: int = 1
    secret: bool = False
    unread: Mapping[str, str] = field(default_factory=dict)
    """As typed, the values that break their field's type."""

    @property
    def printed(self) -> Mapping[str, Value]:
        return {**self.unread, **self.values} if self.unread else self.values


@dataclass(frozen=True, slots=True)
class RecordSet:
    """The first field names a record."""

    id: str
    title: str
    span: Span
    fields: tuple[Field, ...]
    rows: tuple[Record, ...]
    secret: bool = False
    rules: tuple[Rule, ...] = ()
