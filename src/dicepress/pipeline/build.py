"""A build: nothing at all if nothing has changed, and otherwise the stages."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from dicepress.model.diagnostic import UsageError
from dicepress.pdf.cache import Cache
from dicepress.pdf.job import REHEARSAL, Job
from dicepress.pdf.pool import POOL
from dicepress.pipeline.request import CACHE, Built, Onlooker, Progress, Request
from dicepress.pipeline.stamp import Stamp

_MOST_JOBS = 8


@contextmanager
def _collector_at_rest() -> Iterator[None]:
    """A build makes many objects and little garbage, so the collector's rounds would be wasted."""
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def build(
    request: Request,
    jobs: int | None = None,
    progress: Progress = lambda *_: None,
    onlooker: Onlooker | None = None,
) -> Built:
    if request.folder.exists() and not request.folder.is_dir():
        raise UsageError(f'"{request.folder}" is a file; --out takes a folder')
    if (
        request.out is None
        and request.folder.is_symlink()
        and not request.folder.resolve().is_relative_to(request.root)
    ):
        raise UsageError(
            f'"{request.folder}" is a link out of the project; to write there, name it with --out'
        )
    if any(path.is_symlink() for path in (request.folder / CACHE, *(request.folder / CACHE).glob("*"))):
        raise UsageError(f'"{request.folder / CACHE}" must not be or hold a link; delete it')
    cache = Cache(request.folder / CACHE / "entries")
    stamp = Stamp(request, cache) if request.path.exists() else None
    if stamp and (built := stamp.unchanged()):
        return built
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = jobs or min(cores, _MOST_JOBS)
    rehearsal = cache.get(cache.key(REHEARSAL))
    rehearsal = rehearsal if isinstance(rehearsal, Job) else None
    POOL.warm(1 if rehearsal else min(jobs, 2), request.root, rehearsal)
    with _collector_at_rest():
        from dicepress.pipeline.stages import run_stages

        built = run_stages(request, cache, jobs, progress, onlooker)
    if stamp:
        stamp.keep(built)
    return built
