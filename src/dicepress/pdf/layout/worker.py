"""The worker process: reads jobs from its input and writes parts to its output, until the input closes."""

import errno
import gc
import io
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import traceback
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, NoReturn

from dicepress.model.diagnostic import MachineError
from dicepress.pdf.layout.libraries import choose_libraries
from dicepress.pdf.layout.patches.unused_imports import import_weasyprint
from dicepress.pdf.reading import Reading

_IDLE_SECONDS = 1.5
_JOBS_BETWEEN_FULL_COLLECTIONS = 30
"""A job's garbage is all young. A full collection is slow, as it reads every word ever shaped."""


def _end() -> NoReturn:
    """Removes the folder that the worker was given for temporary files, as the build may be gone."""
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    os._exit(0)


def _take_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """The pipes for jobs and for answers, moved out of reach of other code.

    A library may print. And on Windows, one that looks at the input as it loads would wait for our read.
    """
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return jobs, answers


def _receive(pipe: IO[bytes], jobs: SimpleQueue[Any]) -> NoReturn:
    """Ends the worker when the pipe closes, even during a layout: a killed build cannot stop its workers."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        _end()


def _failure(failure: Exception) -> tuple[str, str]:
    if isinstance(failure, MachineError):
        return "machine", str(failure)
    if isinstance(failure, MemoryError):
        return "machine", "there is not enough memory to lay out the pages; try --jobs 1"
    if isinstance(failure, OSError) and failure.errno == errno.ENOSPC:
        return "machine", "the disk that holds temporary files is full; make room on it"
    if os.environ.get("DICEPRESS_DEBUG"):
        traceback.print_exc()
    from dicepress.pdf.layout.culprits import described

    return "failed", described(failure)


def _failure_to_start(failure: Exception) -> tuple[str, str]:
    if isinstance(failure, OSError):
        return "library", str(failure)
    if isinstance(failure, MachineError):
        return "machine", str(failure)
    if os.environ.get("DICEPRESS_DEBUG"):
        traceback.print_exc()
    return "machine", f"WeasyPrint is not the one that Dicepress needs ({failure}); install Dicepress again"


def _jobs_between_collections(jobs: SimpleQueue[Any]) -> Iterator[Any]:
    """A layout frees most of what it made as it ends, so the collection after it is quick."""
    while True:
        try:
            yield jobs.get(timeout=_IDLE_SECONDS)
        except Empty:
            if gc.get_count()[1] >= _JOBS_BETWEEN_FULL_COLLECTIONS:
                gc.collect()
            yield jobs.get()
        gc.collect(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe, answers = _take_pipes()
    choose_libraries()
    tempfile.tempdir = sys.argv[1]
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
    warnings.simplefilter("ignore")  # Such as that the font configuration starts empty.
    sys.setrecursionlimit(10_000)
    gc.disable()  # A layout frees next to nothing until it ends.
    try:
        with redirect_stdout(io.StringIO()):  # WeasyPrint prints its own advice about a missing library.
            import_weasyprint()
        from dicepress.pdf.layout.part import lay_out
        from dicepress.pdf.layout.patches.install import install

        install()
    except (OSError, ImportError, AttributeError, MachineError) as failure:
        pickle.dump(_failure_to_start(failure), answers)
        answers.flush()
        return
    sys.stdout = sys.stderr
    gc.freeze()
    jobs: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_receive, args=(pipe, jobs), daemon=True).start()
    for files, job in _jobs_between_collections(jobs):
        answer: tuple[str, object]
        try:
            answer = "done", job.letters() if isinstance(job, Reading) else lay_out(job, files)
        except Exception as failure:
            answer = _failure(failure)
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except OSError:  # Windows has another error for a broken pipe.
            _end()
        del answer


if __name__ == "__main__":
    main()
