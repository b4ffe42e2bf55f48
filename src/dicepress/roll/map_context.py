"""Gives a map access to the roll of its generator."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from dicepress.dice.stream import Stream
from dicepress.maps.context import MapContext, Names
from dicepress.model.data import Scalar
from dicepress.model.generator import Generator, Part
from dicepress.model.slugs import roll_slug
from dicepress.roll.fields import evaluate_option, roll_part, roll_parts
from dicepress.roll.frame import Frame, Scope
from dicepress.roll.rows import apply_pin
from dicepress.slots import name_key
from dicepress.values.value import EMPTY, PythonValue, Value, group_of, value_of

T = TypeVar("T")


class FrameMapContext(MapContext):
    def __init__(self, generator: Generator, frame: Frame) -> None:
        self.generator = generator
        self.audience = frame.run.audience
        self._frame = frame

    def stream(self, *labels: str | int) -> Stream:
        return self._frame.stream.child("map", *labels)

    def name(self, name: str) -> Value:
        return self._frame.value_named(name_key(name)) or EMPTY

    def within_limit(self, things: Sequence[T]) -> Iterator[T]:
        return (things[number - 1] for number in self._frame.within_limit(len(things)))

    def roll(self, part: Part, *path: str | int, names: Names = None, secret: bool = False) -> Value:
        return self._frame.count_length(roll_part(part, self._at(path, names).in_secret(secret))).as_secret(
            secret
        )

    def roll_fields(
        self, parts: Iterable[Part], *path: str | int, names: Names = None, secret: bool = False
    ) -> dict[str, Value]:
        values = roll_parts(parts, self._at(path, names).in_secret(secret))
        return {key: value.as_secret(secret) for key, value in values.items()}

    def is_true(self, condition: Scalar, *path: str | int, names: Names = None) -> bool:
        return evaluate_option(condition, self._at(path, names), testing=True).is_true

    def pinned(self, result: PythonValue, *path: str | int, secret: bool = False) -> Value:
        return apply_pin(self._at(path, None).in_secret(secret), value_of(result), lambda _: None)

    def picture(self, name: str, alt: str, draw: Callable[[], str]) -> Value:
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
