"""Starts a build. It returns at once if nothing has changed, and otherwise runs the stages."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicepress.assets.cache import Cache
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import UsageError
from dicepress.pdf.job import WARM_UP_JOB, Job, first_warm_up
from dicepress.pdf.layout_queue import layout_queue
from dicepress.pdf.pool import POOL
from dicepress.pipeline.request import CACHE, Built, Onlooker, Progress, Request
from dicepress.pipeline.stamp import Stamp

_MOST_JOBS = 8


def cache_in(folder: Path) -> Cache:
    """That of an output folder."""
    return Cache(folder / CACHE / "entries")


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """A build makes many objects and little garbage, so the collector's rounds would be wasted."""
    usual = gc.get_threshold()
    gc.set_threshold(3_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def already_built(request: Request) -> Built | None:
    """What the last such build reported, if no source and no output has changed since."""
    return Stamp(request, cache_in(request.folder)).unchanged()


def build(
    request: Request,
    jobs: int | None = None,
    progress: Progress = lambda *_: None,
    onlooker: Onlooker | None = None,
) -> Built:
    if not request.path.exists():
        raise UsageError(f'there is no file or folder "{request.path}"')
    for path in (request.folder, *request.folder.parents):
        if os.path.lexists(path) and not path.is_dir():
            raise UsageError(f'"{path}" is not a folder, and the outputs need one; name another with --out')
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
    cache = cache_in(request.folder)
    stamp = Stamp(request, cache)
    if built := stamp.unchanged():
        return built
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    jobs = jobs or min(cores, _MOST_JOBS)
    kept = cache.get(cache.key(WARM_UP_JOB))
    POOL.warm(
        min(jobs, 2) if onlooker or not kept else 1,
        ProjectFiles(request.root),
        kept if isinstance(kept, Job) else first_warm_up(),
        in_turn=cores <= 2,
    )
    with _rare_garbage_collection(), layout_queue(jobs):
        from dicepress.pipeline.stages import run_stages

        return run_stages(request, cache, stamp, jobs, progress, onlooker)
