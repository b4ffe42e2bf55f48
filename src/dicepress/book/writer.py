"""What the pipeline asks of a writer. `dicepress.model.editions` lists them."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Protocol, cast

from dicepress.assets.cache import Cache
from dicepress.book.book import Book
from dicepress.model.diagnostic import Diagnostic
from dicepress.model.editions import EDITIONS
from dicepress.model.printing import Output


@dataclass(frozen=True)
class Resources:
    """The cache, processes and progress report that a writer may use."""

    cache: Cache
    jobs: int
    """How many processes it may use."""
    progress: Callable[[int, int], None]
    """To be told how many steps are done, and of how many."""
    keep_setting: Callable[[object], None] = lambda setting: None
    """To be given how the screen edition was set, from which the preview sets an edited page early."""


class Writer(Protocol):
    """One that has work for other processes may also have `begin`, which takes what `write` does.

    That starts the work while other editions are being written. It changes no output.
    """

    def write(self, book: Book, edition: str, resources: Resources) -> tuple[list[Output], list[Diagnostic]]:
        """The files of one edition, and its problems. If any is an error, the files are not put in place."""

    def printed_content(self, book: Book) -> object:
        """All that it would print of the book. Two books that give equal values look the same.

        That of a referee's book is compared with that of the players', to learn whether it holds a secret.
        """


def writer_of(edition: str) -> Writer:
    return cast(Writer, import_module(EDITIONS[edition].writer))
