"""Lets a long step say how far it has got, without knowing who is listening."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Listener = Callable[[str, int, int], None]
"""Told the name of a step, how much of it is done, and how much there is. That is never 0."""
_LISTENER: ContextVar[Listener] = ContextVar("progress")
_Item = TypeVar("_Item")


@contextmanager
def reported_to(listener: Listener) -> Iterator[None]:
    """It hears of the steps that this thread takes meanwhile."""
    token = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def tell(step: str, done: int = 0, total: int = 1) -> None:
    if total and (listener := _LISTENER.get(None)):
        listener(step, done, total)


def counted(step: str, items: Collection[_Item]) -> Iterator[_Item]:
    """The items, each of which is one part of the step."""
    for done, item in enumerate(items):
        tell(step, done, len(items))
        yield item


def counted_status(step: str, done: int, total: int) -> str:
    return f"{step}, {done} of {total}" if total > 1 else step
