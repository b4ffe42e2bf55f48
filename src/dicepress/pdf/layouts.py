"""Lays out pieces: from the cache where it can, and otherwise in workers, the longest first."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from pathlib import Path

from dicepress.model.diagnostic import ProblemError, error
from dicepress.pdf.cache import Cache
from dicepress.pdf.job import Part
from dicepress.pdf.plan.pieces import Piece
from dicepress.pdf.pool import POOL, LayoutError
from dicepress.pdf.sources import digest_of, read_source


class Layouts:
    def __init__(self, root: Path, cache: Cache, jobs: int) -> None:
        self.root, self.cache, self._jobs = root, cache, jobs
        self.digests: dict[str, str] = {}
        """Of each file of the project that a layout has read."""

    def lay_out(self, pieces: Sequence[Piece], progress: Callable[[int, int], None]) -> list[Part]:
        keys = [self.cache.key("part", piece.job.tree, repr(replace(piece.job, tree=""))) for piece in pieces]
        parts = {key: part for key in keys if (part := self._cached(key))}
        wanted = {key: piece for key, piece in zip(keys, pieces, strict=True) if key not in parts}
        if wanted:
            progress(0, len(wanted))
            parts |= self._run(wanted, progress)
        return [parts[key] for key in keys]

    def _cached(self, key: str) -> Part | None:
        part = self.cache.get(key)
        if not isinstance(part, Part):
            return None
        for path in part.reads.keys() - self.digests.keys():
            self.digests[path] = digest_of(read_source(self.root, path))
        return part if all(self.digests[path] == digest for path, digest in part.reads.items()) else None

    def _run(self, wanted: dict[str, Piece], progress: Callable[[int, int], None]) -> dict[str, Part]:
        parts: dict[str, Part] = {}
        threads = ThreadPoolExecutor(self._jobs)
        order = sorted(wanted, key=lambda key: -len(wanted[key].job.tree))
        try:
            running = {threads.submit(self._one, wanted[key]): key for key in order}
            for done in as_completed(running):
                part = parts[running[done]] = done.result()
                self.cache.put(running[done], part)
                progress(len(parts), len(wanted))
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            POOL.stop()
            raise
        threads.shutdown()
        return parts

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
