"""Runs `build` in a process of its own, for the editions that the preview does not show.

Joining, converting and imposing a book cannot be cancelled from within, but a process can be ended at once.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import IO

from dicepress.model.diagnostic import MachineError, ProblemError, Span, UsageError, error
from dicepress.pipeline.build import build
from dicepress.pipeline.request import Built, Progress, Request
from dicepress.preview.saves import Saves

EXPECTED = (UsageError, MachineError, OSError)
"""The failures that are no fault of Dicepress."""
_GLANCE_SECONDS = 0.1


def stopped_by(failure: Exception, request: Request) -> Built:
    """A build that ended with this exception."""
    if isinstance(failure, ProblemError):
        return Built(request.root, request.folder, problems=failure.problems, stopped=True)
    message = str(failure)
    if not isinstance(failure, EXPECTED):
        message = f"Dicepress failed ({type(failure).__name__}: {failure})"
        if os.environ.get("DICEPRESS_DEBUG"):
            traceback.print_exception(failure)
    problem = error("preview-failed", message, Span(""), "the next save will try again")
    return Built(request.root, request.folder, problems=(problem,), stopped=True)


def build_in_full(request: Request, jobs: int | None, saves: Saves, progress: Progress) -> Built | None:
    """None if a save cut it short."""
    command = [sys.executable, "-P", "-m", __name__]
    quiet = None if os.environ.get("DICEPRESS_DEBUG") else subprocess.DEVNULL
    # A process that is killed cannot remove its temporary files, so they go in a folder that we remove.
    with (
        tempfile.TemporaryDirectory(prefix="dicepress-", ignore_cleanup_errors=True) as scratch,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=quiet,
            env={**os.environ, "TMPDIR": scratch},
        ) as process,
        ThreadPoolExecutor(1) as thread,
    ):
        assert process.stdin and process.stdout
        try:
            with suppress(OSError), process.stdin:
                pickle.dump((request, jobs), process.stdin)
            result = thread.submit(_follow, process.stdout, progress)
            while not result.done():
                if saves.wait(_GLANCE_SECONDS):
                    return None
        finally:
            process.kill()
    died = MachineError("the process that makes the other editions was stopped; memory may be short")
    return result.result() or stopped_by(died, request)


def _follow(news: IO[bytes], progress: Progress) -> Built | None:
    """None if the process ends without a result."""
    with suppress(EOFError, pickle.UnpicklingError):
        while not isinstance(message := pickle.load(news), Built):
            progress(*message)
        return message
    return None


def _main() -> None:
    """If the preview has gone, the next message cannot be sent, which ends the build."""
    request, jobs = pickle.load(sys.stdin.buffer)
    news = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: tuple[str, int, int] | Built) -> None:
        pickle.dump(message, news)
        news.flush()

    with suppress(KeyboardInterrupt, BrokenPipeError):
        try:
            built = build(request, jobs, lambda name, done, total: send((name, done, total)))
        except Exception as failure:
            built = stopped_by(failure, request)
        send(built)


if __name__ == "__main__":
    _main()
