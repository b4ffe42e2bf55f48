"""The jobs of one build, which wait their turn for a worker. Those that the build waits for go first."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar

from dicepress.assets.project_files import ProjectFiles
from dicepress.pdf.job import Job, Part
from dicepress.pdf.pool import POOL
from dicepress.pdf.reading import Reading

_Task = tuple[Job, ProjectFiles]
_OF_THE_BUILD: ContextVar["LayoutQueue"] = ContextVar("layout queue")


class LayoutQueue:
    def __init__(self, workers: int) -> None:
        self._threads = ThreadPoolExecutor(workers)
        self._lock = threading.Lock()
        self._futures: dict[_Task, Future[Part]] = {}
        self._waiting: dict[_Task, bool] = {}
        """Those that no worker has taken, and whether the build waits for each."""

    def begin(self, job: Job, files: ProjectFiles) -> None:
        """Has a job that the build will want laid out when a worker is free."""
        self._add((job, files), is_awaited=False)

    def result_of(self, job: Job, files: ProjectFiles) -> Future[Part]:
        """It raises `LayoutError` if the layout fails."""
        return self._add((job, files), is_awaited=True)

    def share(self, reading: Reading) -> Future[dict[int, str]]:
        """It comes after every job so far. The build may cancel it, and do the reading itself."""
        return self._threads.submit(POOL.read_back, reading)

    def forget(self, job: Job, files: ProjectFiles) -> None:
        """Frees a finished job's part."""
        with self._lock:
            del self._futures[job, files]

    def abandon(self) -> None:
        """Drops every job, and stops the workers if any is at one."""
        with self._lock:
            is_busy = any(future.running() for future in self._futures.values())
            self._futures.clear()
            self._waiting.clear()
        if is_busy:
            POOL.stop()

    def close(self) -> None:
        self.abandon()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _add(self, task: _Task, *, is_awaited: bool) -> Future[Part]:
        with self._lock:
            if task not in self._futures:
                self._futures[task], self._waiting[task] = Future(), is_awaited
                self._threads.submit(self._lay_out_next)
            elif task in self._waiting:
                self._waiting[task] |= is_awaited
            return self._futures[task]

    def _lay_out_next(self) -> None:
        """The longest first, so that the workers end together."""
        with self._lock:
            if not self._waiting:
                return
            task = max(self._waiting, key=lambda task: (self._waiting[task], len(task[0].tree)))
            del self._waiting[task]
            (future := self._futures[task]).set_running_or_notify_cancel()
        try:
            future.set_result(POOL.lay_out(*task))
        except BaseException as failure:
            future.set_exception(failure)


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
