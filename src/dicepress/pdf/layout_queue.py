"""The jobs of one build, which wait their turn for a worker. Those that the build waits for go first."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from dicepress.assets.project_files import ProjectFiles
from dicepress.pdf.job import Job, Part
from dicepress.pdf.pool import POOL
from dicepress.pdf.reading import Reading

_Task = tuple[Job, ProjectFiles]
_OF_THE_BUILD: ContextVar["LayoutQueue"] = ContextVar("layout queue")


class LayoutQueue:
    """Until the build waits for a job, one worker stays idle, so that the build has a core of its own."""

    def __init__(self, workers: int) -> None:
        self._workers, self._threads = workers, ThreadPoolExecutor(workers)
        self._lock = threading.Lock()
        self._futures: dict[_Task, Future[Part]] = {}
        self._waiting: dict[_Task, None] = {}
        """Those that no worker has taken, in order."""
        self._running: set[_Task] = set()
        self._awaited: set[_Task] = set()

    def begin(self, job: Job, files: ProjectFiles) -> None:
        """Has a job that the build will want laid out when a worker is free."""
        self._add((job, files), is_awaited=False)

    def result_of(self, job: Job, files: ProjectFiles) -> Future[Part]:
        """It raises `LayoutError` if the layout fails."""
        return self._add((job, files), is_awaited=True)

    def share(self, reading: Reading) -> Future[dict[int, str]]:
        """For a worker that has no job. The build may cancel it, and do the reading itself."""
        return self._threads.submit(POOL.read_back, reading)

    def forget(self, job: Job, files: ProjectFiles) -> None:
        """Frees a finished job's part."""
        with self._lock:
            del self._futures[job, files]

    def abandon(self) -> None:
        """Drops every job, and stops the workers if any is at one."""
        with self._lock:
            is_busy = bool(self._running)
            self._futures, self._waiting, self._running, self._awaited = {}, {}, set(), set()
        if is_busy:
            POOL.stop()

    def close(self) -> None:
        self.abandon()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _add(self, task: _Task, *, is_awaited: bool) -> Future[Part]:
        with self._lock:
            if task not in self._futures:
                self._futures[task], self._waiting[task] = Future(), None
            if is_awaited and (task in self._waiting or task in self._running):
                self._awaited.add(task)
            self._start_next()
            return self._futures[task]

    def _start_next(self) -> None:
        """The slowest first, so that the workers end together."""
        while self._waiting and len(self._running) < (
            self._workers if self._awaited else max(1, self._workers - 1)
        ):
            task = max(self._waiting, key=lambda task: (task in self._awaited, task[0].effort))
            del self._waiting[task]
            self._running.add(task)
            self._threads.submit(self._lay_out, task, self._futures[task])

    def _lay_out(self, task: _Task, future: Future[Part]) -> None:
        settle: Callable[[], None]
        try:
            settle = partial(future.set_result, POOL.lay_out(*task))
        except BaseException as failure:
            settle = partial(future.set_exception, failure)
        with self._lock:
            if self._futures.get(task) is future:  # It has not been abandoned.
                self._running.remove(task)
                self._awaited.discard(task)
                self._start_next()
        settle()


@contextmanager
def layout_queue(workers: int) -> Iterator[LayoutQueue]:
    """That of the build in hand. If there is none, it is one that lasts for the `with`."""
    if queue := _OF_THE_BUILD.get(None):
        yield queue
        return
    token = _OF_THE_BUILD.set(queue := LayoutQueue(workers))
    try:
        yield queue
    finally:
        _OF_THE_BUILD.reset(token)
        queue.close()
