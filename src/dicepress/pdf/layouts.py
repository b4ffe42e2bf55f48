"""Lays out pieces: from the cache where it can, and otherwise in workers, the longest first."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from dicepress.assets.cache import Cache
from dicepress.assets.sources import digest_of, read_source
from dicepress.disk import consult
from dicepress.model.diagnostic import ProblemError, error
from dicepress.pdf.job import REHEARSAL, Job, Part
from dicepress.pdf.plan.pieces import Piece
from dicepress.pdf.pool import POOL, LayoutError

_SAMPLE = [
    ["h2", {}, "Rehearsal"],
    ["p", {}, ["strong", {}, "Bold "], ["em", {}, "italic "], "international " * 14],
    ["table", {}, ["tbody", {}, ["tr", {}, ["th", {}, "1"], ["td", {}, "row"]]]],
]
_REHEARSAL = json.dumps(["body", {}, ["div", {"class": "flow"}, *_SAMPLE]])


class Layouts:
    def __init__(self, root: Path, cache: Cache, jobs: int) -> None:
        self.root, self.cache, self._jobs = root, cache, jobs
        self.digests: dict[str, str] = {}
        """Of each file of the project that a layout has read."""

    def lay_out(
        self, pieces: Sequence[Piece], progress: Callable[[int, int], None], meanwhile: Callable[[], object]
    ) -> list[Part]:
        """`meanwhile` is called while the workers are busy."""
        keys = [self.cache.key("part", piece.job.tree, repr(replace(piece.job, tree=""))) for piece in pieces]
        by_key = dict(zip(keys, pieces, strict=True))
        parts: dict[str, Part] = {}
        running: dict[Future[Part], str] = {}
        threads = ThreadPoolExecutor(self._jobs)
        try:
            # Workers start on what is new before the rest is read from the cache.
            for key in sorted(by_key, key=lambda key: (self.cache.has(key), -len(by_key[key].job.tree))):
                if part := self._cached(key):
                    parts[key] = part
                else:
                    running[threads.submit(self._one, by_key[key])] = key
            if running:
                progress(0, len(running))
                self._keep_rehearsal(by_key[next(iter(running.values()))].job)
                meanwhile()
            for count, done in enumerate(as_completed(running), 1):
                part = parts[running[done]] = done.result()
                self.cache.put(running[done], part)
                progress(count, len(running))
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            POOL.stop()
            raise
        threads.shutdown()
        for path in {path for part in parts.values() for path in part.reads}:
            consult(self.root / path)
        return [parts[key] for key in keys]

    def _keep_rehearsal(self, job: Job) -> None:
        rehearsal = replace(job, tree=_REHEARSAL, css=(), pictures=(), fit=None, smallest_card_type=0)
        self.cache.put(self.cache.key(REHEARSAL), rehearsal)

    def _cached(self, key: str) -> Part | None:
        part = self.cache.get(key)
        if not isinstance(part, Part):
            return None
        for path in part.reads.keys() - self.digests.keys():
            self.digests[path] = digest_of(read_source(self.root, path))
        return part if all(self.digests[path] == digest for path, digest in part.reads.items()) else None

    def _one(self, piece: Piece) -> Part:
        try:
            return POOL.lay_out(piece.job, self.root)
        except LayoutError as failure:
            kind, detail = failure.args
            hint = "look for a very large table, picture or box in it, and try splitting that"
            if kind == "hung":
                message = f'laying out "{piece.title}" took too long, and was stopped'
                raise ProblemError(error("layout-hung", message, piece.span, hint)) from None
            message = f'"{piece.title}" could not be laid out'
            hint = "check any style sheet or HTML that it uses; if those look right, please report this"
            raise ProblemError(error("layout-failed", message, piece.span, hint, detail=detail)) from None
