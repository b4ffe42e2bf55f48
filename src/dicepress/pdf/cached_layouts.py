"""Lays out pieces: from the cache where it can, and otherwise in workers, the slowest first."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextvars import Context
from dataclasses import replace

from dicepress.assets.cache import Cache
from dicepress.assets.project_files import ProjectFiles
from dicepress.model.diagnostic import ProblemError, error
from dicepress.pdf.job import WARM_UP_JOB, WARM_UP_TREE, Job, Part
from dicepress.pdf.layout_queue import layout_queue
from dicepress.pdf.placer import spills
from dicepress.pdf.plan.pieces import Piece
from dicepress.pdf.pool import LayoutError


class CachedLayouts:
    """A part is cached under its job and the digests of the files that it was served.

    So audiences share a part whose pictures are the same for both, and otherwise each keeps its own. Under
    the job alone, the cache lists which files its layouts have asked for.
    """

    def __init__(self, cache: Cache, jobs: int) -> None:
        self.cache, self.jobs = cache, jobs
        self._digests: dict[tuple[ProjectFiles, str], str] = {}

    def begin(self, jobs: Iterable[Job], files: ProjectFiles) -> None:
        """Gives workers that would be idle those of the jobs that the cache has never seen."""
        with layout_queue(self.jobs) as queue:
            for job in sorted(jobs, key=lambda job: -job.effort):
                if not self.cache.has(self._key(job)):
                    queue.begin(job, files)

    def lay_out(
        self,
        pieces: Sequence[Piece],
        files: ProjectFiles,
        progress: Callable[[int, int], None],
        meanwhile: Callable[[], object],
    ) -> list[Part]:
        """`meanwhile` is called while the workers are busy."""
        keys = [self._key(piece.job) for piece in pieces]
        by_key = dict(zip(keys, pieces, strict=True))
        parts: dict[str, Part] = {}
        running: dict[Future[Part], str] = {}
        with layout_queue(self.jobs) as queue:
            # Workers start on what is new before the rest is read from the cache.
            for key in sorted(by_key, key=lambda key: (self.cache.has(key), -by_key[key].job.effort)):
                if part := self._cached(key, files):
                    parts[key] = part
                else:
                    running[queue.result_of(by_key[key].job, files)] = key
            if running:
                progress(0, len(running))
                self._keep_warm_up_job(by_key[next(iter(running.values()))].job)
                meanwhile()
            for count, done in enumerate(_as_completed(running), 1):
                piece = by_key[key := running[done]]
                if isinstance(failure := done.exception(), LayoutError):
                    queue.abandon()
                    raise _explained(piece, failure) from None
                part = parts[key] = done.result()
                queue.forget(piece.job, files)
                self._keep(key, part)
                if piece.denser and spills(part) and not self.cache.has(self._key(piece.denser.job)):
                    queue.result_of(piece.denser.job, files)  # Or it would be laid out last, and alone.
                progress(count, len(running))
        for source in {source for part in parts.values() for source in part.reads}:
            files.consult(source)
        return [parts[key] for key in keys]

    def _key(self, job: Job) -> str:
        return self.cache.key("job", job.tree, *job.theme, repr(replace(job, tree="", theme=())))

    def _keep_warm_up_job(self, job: Job) -> None:
        warm_up_job = replace(job, tree=WARM_UP_TREE, css=(), pictures=(), fit=None, smallest_card_type=0)
        warm_up_job = replace(warm_up_job, cards_bleed=False, blurb_room=None)
        self.cache.put(self.cache.key(WARM_UP_JOB), warm_up_job)

    def _cached(self, key: str, files: ProjectFiles) -> Part | None:
        for sources in self.cache.get(key) or ():
            part = self.cache.get(self._part_key(key, {each: self._digest(files, each) for each in sources}))
            if isinstance(part, Part):
                return part
        return None

    def _keep(self, key: str, part: Part) -> None:
        self.cache.put(self._part_key(key, part.reads), part)
        self.cache.put(key, {tuple(sorted(part.reads)): None, **(self.cache.get(key) or {})})

    def _part_key(self, key: str, reads: Mapping[str, str]) -> str:
        return self.cache.key("part", key, repr(sorted(reads.items())))

    def _digest(self, files: ProjectFiles, source: str) -> str:
        if (files, source) not in self._digests:
            # The list may be out of date. In an empty context, the file does not count as consulted.
            self._digests[files, source] = Context().run(files.digest, source, self.cache)
        return self._digests[files, source]


def _explained(piece: Piece, failure: LayoutError) -> ProblemError:
    kind, detail = failure.args
    if kind == "hung":
        message = f'laying out "{piece.title}" took too long, and was stopped'
        hint = "look for a very large table, picture or box in it, and try splitting that"
        css = "or look in your CSS for a size or a display that applies to too much" * bool(piece.job.css)
        return ProblemError(error("layout-hung", message, piece.span, hint, css))
    message = f'"{piece.title}" could not be laid out'
    hint = "check any style sheet or HTML that it uses; if those look right, please report this"
    return ProblemError(error("layout-failed", message, piece.span, hint, detail=detail))


def _as_completed(futures: Iterable[Future[Part]]) -> Iterator[Future[Part]]:
    """In short waits, since on Windows Ctrl-C does not end a wait."""
    pending = set(futures)
    while pending:
        done, pending = wait(pending, timeout=0.2, return_when=FIRST_COMPLETED)
        yield from done
