"""Worker processes that keep WeasyPrint, fonts and style sheets loaded between jobs."""

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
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

    def send(self, job: Job | Reading, files: ProjectFiles | None, *, wants_answer: bool) -> None:
        assert self.process.stdin
        with contextlib.suppress(OSError):
            pickle.dump((files, job, wants_answer), self.process.stdin)
            self.process.stdin.flush()

    def ask(self, job: Job | Reading, files: ProjectFiles | None) -> tuple[str, object] | None:
        """The answer, or None if the process died."""
        assert self.process.stdout
        watchdog = threading.Timer(_timeout_seconds(job), self._kill_as_hung)
        watchdog.daemon = True
        watchdog.start()
        try:
            self.send(job, files, wants_answer=True)
            answer: tuple[str, object] = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None
        finally:
            watchdog.cancel()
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

    def warm(self, count: int, files: ProjectFiles, warm_up_job: Job) -> None:
        """Starts processes now, so that they load while the project is being read.

        `warm_up_job` is a tiny job, in the last build's style if it can be, which loads fonts and hyphens.
        """
        with self._lock:
            started = [_Worker() for _ in range(count - len(self._idle) - len(self._busy))]
            self._idle[:0] = started
            for worker in started:
                worker.send(warm_up_job, files, wants_answer=False)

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
