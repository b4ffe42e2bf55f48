"""The interface between a generator and its map: what the map is given, and what it gives back."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from dicepress.dice.stream import Stream
from dicepress.model.data import Scalar
from dicepress.model.generator import Generator, Part
from dicepress.model.publication import Audience
from dicepress.values.value import PythonValue, Value

Names = Mapping[str, PythonValue] | None
"""Extra names that the author's slots may use."""

T = TypeVar("T")


@dataclass(frozen=True)
class RolledMap:
    fields: Mapping[str, PythonValue]
    """Added to the generator's own."""
    text: Value | str
    """The map and its key, for a generator with no text or template."""
    extra: Mapping[str, object] = field(default_factory=dict)
    """Added to the roll's JSON."""


class MapContext(Protocol):
    """Rolls the author's fields on a map's behalf. A map rolls the same for every audience.

    Each `path` is relative to the generator, as a pin would spell it.
    """

    generator: Generator
    audience: Audience

    def stream(self, *labels: str | int) -> Stream:
        """The random stream for one stage of the map."""

    def name(self, name: str) -> Value:
        """The value of a parameter or field of the generator."""

    def within_limit(self, things: Sequence[T]) -> Iterator[T]:
        """Yields things to roll, and fails early if rolling them all would pass the limit on expansions."""

    def roll(self, part: Part, *path: str | int, names: Names = None, secret: bool = False) -> Value:
        """Rolls one of the author's fields."""

    def roll_fields(
        self, parts: Iterable[Part], *path: str | int, names: Names = None, secret: bool = False
    ) -> dict[str, Value]:
        """Rolls fields in order. Each can use those before it."""

    def is_true(self, condition: Scalar, *path: str | int, names: Names = None) -> bool:
        """Whether the author's condition is true."""

    def pinned(self, result: PythonValue, *path: str | int, secret: bool = False) -> Value:
        """The author's pin for this path, or `result` if there is none."""

    def picture(self, name: str, alt: str, draw: Callable[[], str]) -> Value:
        """Markdown that shows an SVG. `draw` is called only if the picture is used."""
