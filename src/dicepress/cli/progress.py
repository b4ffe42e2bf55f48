"""Shows on the standard error how far a command has got: a bar on a terminal, or lines in a log."""

import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from dicepress.progress import counted_status, reported_to

_BAR = 12
_LOG_SECONDS = 5.0
"""Between the lines of a log. A command that is quicker has none."""
_TERMINAL_SECONDS = 1.0


class Display:
    def __init__(self, status: str) -> None:
        self._stream, self._is_terminal = sys.stderr, sys.stderr.isatty()
        self._now, self._started = (status, 0, 0), time.monotonic()
        self._lock = threading.Lock()
        self._is_drawn = False

    def show(self, status: str, done: int = 0, total: int = 0) -> None:
        """An empty status means that nothing is being done."""
        with self._lock:
            self._started = self._started if self._now[0] else time.monotonic()
            self._now = status, done, total
            if self._is_terminal and (self._is_drawn or (total and self._is_slow)):
                self._draw(with_time=self._is_slow)

    def announce(self, status: str) -> None:
        """As `show`, but a log gets it at once."""
        self.show(status)
        with self._lock:
            self._draw(with_time=False)

    @property
    def _is_slow(self) -> bool:
        return time.monotonic() - self._started >= _TERMINAL_SECONDS

    def tick(self, stop: threading.Event) -> None:
        """Until `stop`. The time shows that a long step has not hung."""
        while not stop.wait(_TERMINAL_SECONDS if self._is_terminal else _LOG_SECONDS):
            with self._lock:
                if self._now[0] and self._is_slow:
                    self._draw(with_time=True)

    def _draw(self, *, with_time: bool) -> None:
        status, done, total = self._now
        time_so_far = f" ({time.monotonic() - self._started:.0f} s)" if with_time and status else ""
        if not self._is_terminal:
            click.echo(f"{counted_status(status, done, total)}{time_so_far}", self._stream)
            return
        filled = _BAR * done // total if total else 0
        bar = f"  {'━' * filled}{'·' * (_BAR - filled)} {done}/{total}" if total > 1 else ""
        end = bar + time_so_far
        # A line that wraps cannot be redrawn.
        room = max(0, shutil.get_terminal_size().columns - 1 - len(end))
        click.echo(f"\r\x1b[K{status[:room]}{end}", self._stream, nl=False)
        self._is_drawn = bool(status)


@contextmanager
def showing_progress(status: str, *, in_a_log: bool = True) -> Iterator[Display]:
    """`status` is what the command does first. Steps that are told of meanwhile are shown after it."""
    display, stop = Display(status), threading.Event()
    ticker = threading.Thread(target=display.tick, args=(stop,), daemon=True)
    if in_a_log or sys.stderr.isatty():
        ticker.start()
    try:
        with reported_to(lambda step, *count: display.show(f"{status}: {step}" if status else step, *count)):
            yield display
    finally:
        stop.set()
        display.show("")
