"""Generators: named fields, each rolled once, and the text that they fill."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from dicepress.model.data import Scalar
from dicepress.model.diagnostic import Span
from dicepress.model.text import NO_TEXT, Text


@dataclass(frozen=True, slots=True)
class Unique:
    """The tables whose rows may not come up twice: `everything`, or `only` these; but never the `exempt`."""

    everything: bool = False
    only: tuple[Scalar, ...] = ()
    exempt: tuple[Scalar, ...] = ()


@dataclass(frozen=True, slots=True)
class Part:
    """A field or a parameter of a generator."""

    name: str
    span: Span
    text: Scalar | None = None
    """Markdown with slots. Where there are `fields`, it is how they read together."""
    fields: tuple["Part", ...] = ()
    items: tuple["Part", ...] | None = None
    """A list typed out, whose items are named 1, 2, 3..."""
    repeat: Scalar | None = None
    """An expression: how many times to roll this."""
    over: Scalar | None = None
    """An expression: a list, for each of whose items this is rolled."""
    alias: str = "it"
    """The name that the item of `over` goes by."""
    condition: Scalar | None = None
    label: str = ""
    secret: bool = False
    unique: Unique | None = None
    own_facts: bool = False
    """What is stated in it, or in each item of a list, binds nothing outside."""

    def walk(self) -> Iterator["Part"]:
        yield self
        for part in (*self.fields, *(self.items or ())):
            yield from part.walk()


class MapSpec(Protocol):
    """What the checks need to know of a generator that draws a map."""

    def parts(self) -> Iterable[tuple[Part, tuple[str, ...]]]:
        """Each of the author's fields, with the names that the map defines for it, such as `hex`."""

    def offers(self) -> tuple[str, ...]:
        """The fields that the rolled map adds to its generator."""


@dataclass(frozen=True, slots=True)
class Generator:
    id: str
    title: Text
    span: Span
    secret: bool = False
    description: Text = NO_TEXT
    parameters: tuple[Part, ...] = ()
    """Each with its default."""
    fields: tuple[Part, ...] = ()
    text: Scalar | None = None
    template: Scalar | None = None
    unique: Unique | None = None
    kind: str = "text"
    map: MapSpec | None = None
    own_facts: bool = False
    """What is stated in one roll of it binds nothing outside."""
