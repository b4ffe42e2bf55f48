"""Worker processes that keep WeasyPrint, fonts and style sheets loaded between jobs."""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import cast

from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import MachineError
from dicepress.pdf.job import Job, Part
from dicepress.pdf.reading import Reading

_MISSING_LIBRARY = """the Pango library, which sets the text, is missing ({})
  With conda:       conda install -c conda-forge pango
  Debian or Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora:           sudo dnf install pango
  macOS:            brew install pango
  Windows:          install MSYS2, and in its shell: pacman -S mingw-w64-ucrt-x86_64-pango"""
_Answer = tuple[str, object]
"""Its kind, such as "done", and the result or the reason."""


class LayoutError(Exception):
    """A job hung, or WeasyPrint failed on it. The first argument is "hung" or "failed"."""


def _timeout_seconds(job: Job | Reading) -> float:
    """Seconds after which a layout has hung: many times what a slow machine needs."""
    if isinstance(job, Reading):
        return 120 + len(job.numbers)
    with contextlib.suppress(KeyError, ValueError):
        return float(os.environ["DICEPRESS_LAYOUT_SECONDS"])
    return (120 + len(job.tree) / 1000) * (4 if job.fit else 1)


class _Worker:
    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="dicepress-", ignore_cleanup_errors=True)
        # A fixed hash seed and locale keep sets and default languages the same from run to run.
        settings = {**os.environ, "PYTHONHASHSEED": "0", "PANGO_LANGUAGE": "en", "FC_LANG": "en"}
        command = [sys.executable, "-P", "-m", "dicepress.pdf.layout.worker", self._scratch.name]
        # Out of reach of Ctrl-C, even while Python is starting. Windows ignores the session.
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=settings,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.hung = False
        self._rehearsal: threading.Thread | None = None
        self._rehearsal_answer: _Answer | None = None

    def warm_up(self, job: Job, files: ProjectFiles, then: Callable[[], None]) -> None:
        """Returns at once. `then` is called, in another thread, if the worker has got through the job."""

        def rehearse() -> None:
            self._rehearsal_answer = self._exchange(job, files)
            if self._rehearsal_answer and self._rehearsal_answer[0] == "done":
                then()

        self._rehearsal = threading.Thread(target=rehearse, daemon=True)
        self._rehearsal.start()

    def ask(self, job: Job | Reading, files: ProjectFiles | None) -> _Answer | None:
        """The answer, or None if the process died."""
        watchdog = threading.Timer(_timeout_seconds(job), self._kill_as_hung)
        watchdog.daemon = True
        watchdog.start()
        try:
            if self._rehearsal:
                self._rehearsal.join()
            # A worker that cannot start says why, and ends.
            return self._exchange(job, files) or self._failure_to_start()
        finally:
            watchdog.cancel()

    def _failure_to_start(self) -> _Answer | None:
        answer = self._rehearsal_answer
        return answer if answer and answer[0] in ("library", "machine") else None

    def _exchange(self, job: Job | Reading, files: ProjectFiles | None) -> _Answer | None:
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(OSError, ValueError):
            pickle.dump((files, job), self.process.stdin)
            self.process.stdin.flush()
        try:
            answer: _Answer = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        return answer

    def _kill_as_hung(self) -> None:
        self.hung = True
        self.process.kill()

    def stop(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError):
            self.process.__exit__(None, None, None)
        self._scratch.cleanup()


class Pool:
    """Safe to use from several threads; each job in progress has a process to itself."""

    def __init__(self) -> None:
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._lock = threading.Lock()
        self._stops = 0
        atexit.register(self.stop)

    def warm(self, count: int, files: ProjectFiles, warm_up_job: Job, *, in_turn: bool = False) -> None:
        """Starts processes now, so that they load while the project is being read.

        `warm_up_job` is a tiny job, in the last build's style if it can be, which loads fonts and hyphens.
        `in_turn`, each starts when the last is ready, and so leaves the reading a core to itself.
        """
        stops = self._stops

        def start_more() -> None:
            with self._lock:
                wanted = count - len(self._idle) - len(self._busy) if self._stops == stops else 0
                for _ in range(min(wanted, 1) if in_turn else wanted):
                    self._idle.insert(0, worker := _Worker())
                    worker.warm_up(warm_up_job, files, start_more)

        start_more()

    def lay_out(self, job: Job, files: ProjectFiles) -> Part:
        return cast(Part, self._answer(job, files))

    def read_back(self, reading: Reading) -> dict[int, str]:
        return cast(dict[int, str], self._answer(reading, None))

    def _answer(self, job: Job | Reading, files: ProjectFiles | None) -> object:
        stops = self._stops
        for _ in range(3):
            with self._lock:
                if self._stops != stops:
                    break
                worker = self._idle.pop() if self._idle else _Worker()
                self._busy.add(worker)
            kind, answer = worker.ask(job, files) or ("died", None)
            with self._lock:
                self._busy.discard(worker)
                if kind == "done":
                    self._idle.append(worker)
                    return answer
            worker.stop()
            if kind == "library":
                raise MachineError(_MISSING_LIBRARY.format(str(answer).partition(":")[0]))
            if kind == "machine":
                raise MachineError(str(answer))
            if kind == "failed" or worker.hung:
                raise LayoutError("hung" if worker.hung else "failed", str(answer))
        raise MachineError(
            "the process that lays out pages keeps being stopped; if memory is short, try --jobs 1"
        )

    def stop(self) -> None:
        with self._lock:
            self._stops += 1
            idle, self._idle = self._idle, []
            for worker in (*self._busy, *idle):
                worker.process.kill()
        for worker in idle:
            worker.stop()


POOL = Pool()
