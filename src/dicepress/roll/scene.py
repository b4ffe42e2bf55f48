"""What a map is given while its generator is rolled, and what it gives back."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from dicepress.model.data import Scalar
from dicepress.model.generator import Generator, Part
from dicepress.model.slugs import roll_slug
from dicepress.roll.frame import Frame, Scope
from dicepress.roll.parts import roll_part, roll_parts, work_out
from dicepress.roll.rows import settle
from dicepress.roll.stream import Stream
from dicepress.roll.value import EMPTY, Plain, Value, group_of, value_of
from dicepress.slots import name_key

Names = Mapping[str, Plain] | None
T = TypeVar("T")


@dataclass(frozen=True)
class RolledMap:
    fields: Mapping[str, Plain]
    """Added to the generator's own."""
    text: Value | str
    """The map and its key, for a generator with no text or template."""
    extra: Mapping[str, object] = field(default_factory=dict)
    """Added to the roll's JSON."""


class Scene:
    """Each `path` is below the generator, as a pin would spell it. A map rolls alike for all audiences."""

    def __init__(self, generator: Generator, frame: Frame) -> None:
        self.generator = generator
        self.audience = frame.run.audience
        self.project = frame.run.library.project
        self.seed = frame.run.seed
        self._frame = frame

    def stream(self, *labels: str | int) -> Stream:
        return self._frame.stream.child("map", *labels)

    def name(self, name: str) -> Value:
        """A parameter or field of the generator."""
        return self._frame.scope.find(name_key(name)) or EMPTY

    def paced(self, things: Sequence[T]) -> Iterator[T]:
        """Like things to roll. They are refused once the first ones show that all would take too much."""
        return (things[number - 1] for number in self._frame.paced(len(things)))

    def roll(self, part: Part, *path: str | int, names: Names = None, secret: bool = False) -> Value:
        return self._frame.wrote(roll_part(part, self._at(path, names).in_secret(secret))).as_secret(secret)

    def roll_fields(
        self, parts: Iterable[Part], *path: str | int, names: Names = None, secret: bool = False
    ) -> dict[str, Value]:
        values = roll_parts(parts, self._at(path, names).in_secret(secret))
        return {key: value.as_secret(secret) for key, value in values.items()}

    def holds(self, condition: Scalar, *path: str | int, names: Names = None) -> bool:
        return work_out(condition, self._at(path, names), testing=True).holds

    def pinned(self, result: Plain, *path: str | int, secret: bool = False) -> Value:
        """The map's own result, unless the author has pinned it."""
        return settle(self._at(path, None).in_secret(secret), value_of(result), lambda _: None)

    def picture(self, name: str, alt: str, draw: Callable[[], str]) -> Value:
        """Markdown that shows an SVG, which is drawn only if it is used."""
        frame = self._frame
        stem = roll_slug("-".join((frame.run.label, *frame.path, name)))
        stem += "-players" if self.audience == "players" else ""
        file, copies = f"{stem}.svg", 1
        while file in frame.run.pictures:
            copies += 1
            file = f"{stem}-{copies}.svg"
        frame.run.pictures[file] = None if frame.secret and self.audience == "players" else draw
        return value_of("![" + re.sub(r"[\[\]\\]", r"\\\g<0>", alt) + f"]({file})")

    def _at(self, path: tuple[str | int, ...], names: Names) -> Frame:
        frame = self._frame.but(scope=Scope(self._frame.scope, dict(group_of(names or {}).fields)), counts={})
        for step in path:
            frame = frame.into(name_key(str(step)))
        return frame
