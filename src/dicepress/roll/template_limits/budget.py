"""What one template may make and do, with all the templates that it calls."""

import sys
from collections.abc import Collection, Iterator, MappingView
from contextlib import contextmanager
from contextvars import ContextVar
from types import GeneratorType, MappingProxyType, MethodType
from typing import Any, TypeVar

from jinja2.utils import Namespace

from dicepress.model.limits import FILE_BYTES, TEMPLATE_ITEMS, TEMPLATE_STEPS

MOST_BITS = 10_000
"""In a whole number."""
_MOST_BYTES = 20 * FILE_BYTES
"""In all the texts and lists that are made, whether or not they are kept."""
_CHARACTERS_A_STEP, _ITEMS_A_STEP = 200, 20
_TEXTS, _COLLECTIONS = (str, bytes), (list, tuple, set, frozenset, dict, MappingView)
_Value = TypeVar("_Value")


class TooLargeError(OverflowError):
    """A text, a list or a number."""


class TooLongError(OverflowError):
    """The template has taken too many steps."""


class Budget:
    def __init__(self) -> None:
        self._steps = self._bytes = 0.0

    def step(self, count: float = 1) -> None:
        self._steps += count
        if self._steps > TEMPLATE_STEPS:
            raise TooLongError(f"its loops, macros and filters take more than {TEMPLATE_STEPS:,} steps")

    def allow(self, characters: float) -> None:
        """Asked before a text of this length is made."""
        if characters > FILE_BYTES:
            raise TooLargeError(f"it makes a text or a list of more than {FILE_BYTES // 10**6} MB")

    def allow_items(self, count: float) -> None:
        if count > TEMPLATE_ITEMS:
            raise TooLargeError(f"it makes a list of more than {TEMPLATE_ITEMS:,} items")

    def spend(self, size: float) -> None:
        self._bytes += size
        if self._bytes > _MOST_BYTES:
            raise TooLargeError(
                f"the texts and lists that it makes come to more than {_MOST_BYTES // 10**6} MB"
            )

    def made(self, value: _Value) -> _Value:
        """Counts a new value, less any older ones within it."""
        if isinstance(value, GeneratorType):
            return self._as_they_come(value)  # type: ignore[return-value]
        if isinstance(value, _TEXTS):
            self.allow(len(value))
        elif isinstance(value, _COLLECTIONS):
            self.allow_items(len(value))
        elif isinstance(value, int) and value.bit_length() > MOST_BITS:
            raise TooLargeError("it makes a number of more than 3,000 digits")
        self.spend(sys.getsizeof(value, 0))
        return value

    def read(self, value: object) -> int:
        """Counts going through a value, as printing or comparing it does. Gives about its length in print.

        A list may hold one long text many times over, and so be far longer in print than in memory.
        """
        length = len(value) if isinstance(value, _TEXTS) else self._length(value, {})
        self.allow(length)
        self.step(1 + length / _CHARACTERS_A_STEP)
        return length

    def _as_they_come(self, items: Iterator[object]) -> Iterator[object]:
        length = 0
        for count, item in enumerate(items, 1):
            self.allow_items(count)
            self.allow(length := length + self.read(item))
            yield item

    def _length(self, value: Any, known: dict[int, int]) -> int:
        """`known` has the lengths of the things that have been met, by their ids."""
        if isinstance(value, _TEXTS):
            return len(value)
        if isinstance(value, int | float | None):
            return value.bit_length() // 3 + 1 if isinstance(value, int) else 8
        if id(value) not in known:
            known[id(value)] = 0  # It may hold itself.
            if (parts := _parts_of(value)) is None:
                known[id(value)] = -1
                return 1
            known[id(value)] = self._length_of_all(parts, known)
        elif known[id(value)] < 0:  # A record or the like is printed to learn its length only if it recurs.
            known[id(value)] = len(repr(value))
        return known[id(value)]

    def _length_of_all(self, parts: Collection[Any], known: dict[int, int]) -> int:
        if all(issubclass(kind, str) for kind in set(map(type, parts))):
            self.step(1 + len(parts) / _ITEMS_A_STEP)
            return 2 * len(parts) + sum(map(len, parts))
        self.step(1 + len(parts) / 2)
        return sum(2 + self._length(part, known) for part in parts)


def _parts_of(value: Any) -> Collection[Any] | None:
    """None for a thing that no template can fill."""
    if isinstance(value, Namespace):
        value = value._Namespace__attrs
    elif isinstance(value, MappingView):
        value = getattr(value, "mapping", {})
    if isinstance(value, dict | MappingProxyType):
        return [*value, *value.values()]
    if isinstance(value, MethodType):
        return [value.__self__]
    return value if isinstance(value, list | tuple | set | frozenset | range) else None


_CURRENT: ContextVar[Budget] = ContextVar("budget")


def budget() -> Budget:
    """That of the template in progress."""
    return _CURRENT.get(None) or Budget()


@contextmanager
def one_budget() -> Iterator[None]:
    """For a template, unless it is called by one that has a budget already."""
    token = _CURRENT.set(budget())
    try:
        yield
    finally:
        _CURRENT.reset(token)
