"""The worker process: reads jobs from its input and writes parts to its output, until the input closes."""

import ctypes.util
import errno
import gc
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
import time
import traceback
import warnings
from itertools import count
from pathlib import Path
from typing import NoReturn

from dicepress.model.diagnostic import MachineError

_JOBS_BETWEEN_FULL_COLLECTIONS = 40
"""A job's garbage is all young. A full collection is slow, as it reads every word ever shaped."""


def _end() -> NoReturn:
    """Removes the folder that the worker was given for temporary files, as the build may be gone."""
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    os._exit(0)


def _end_with(parent: int) -> None:
    """A build that is killed cannot stop its workers, and a layout may be long."""
    while os.getppid() == parent:
        time.sleep(0.5)
    _end()


def _library_beside_python(name: str) -> str | None:
    """Where conda keeps it. Python's own search runs the linker and the C compiler for each name that
    WeasyPrint guesses, though the system's library needs no search under its full name, a later guess.
    """
    path = Path(sys.base_prefix, "lib", f"lib{name}.so")
    return str(path) if path.is_file() and (path.parents[1] / "conda-meta").is_dir() else None


def _failure(failure: Exception) -> tuple[str, str]:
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


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    if sys.platform == "linux":
        ctypes.util.find_library = _library_beside_python
    tempfile.tempdir = sys.argv[1]
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    os.environ["FONTCONFIG_FILE"] = str(Path(__file__).with_name("fonts.conf"))
    warnings.simplefilter("ignore")  # Such as that the font configuration starts empty.
    sys.setrecursionlimit(10_000)
    gc.disable()  # A layout frees next to nothing until it ends.
    try:
        with open(os.devnull, "w") as sys.stdout:  # WeasyPrint prints its own advice about a missing library.
            from dicepress.pdf.layout.part import lay_out
            from dicepress.pdf.layout.patches.install import install
        install()
    except (OSError, ImportError, AttributeError, MachineError) as failure:
        pickle.dump(_failure_to_start(failure), answers)
        answers.flush()
        return
    sys.stdout = sys.stderr
    gc.freeze()
    for number in count(1):
        try:
            files, job, wants_answer = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            _end()
        answer: tuple[str, object]
        try:
            answer = "part", lay_out(job, files)
        except Exception as failure:
            answer = _failure(failure)
        if not wants_answer:
            continue
        try:
            pickle.dump(answer, answers)
            answers.flush()
        except BrokenPipeError:
            _end()
        del answer
        gc.collect(0 if number % _JOBS_BETWEEN_FULL_COLLECTIONS else 2)


if __name__ == "__main__":
    main()
