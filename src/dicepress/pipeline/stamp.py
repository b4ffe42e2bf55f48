"""Tells that nothing has changed since the last build, without reading the project."""

import hashlib
import os
import time
from dataclasses import astuple, replace
from pathlib import Path

from dicepress.pdf.cache import Cache
from dicepress.pipeline.request import CACHE, Built, Made, Request

MARKER = ".dicepress"
"""The file that marks a folder as our output, and lists what we put there."""
_MOST_FILES = 20_000
_CLOCK_TICK = 3 * 10**9
"""Nanoseconds within which two saves of a file may bear the same time."""
_NOT_SOURCES = frozenset((MARKER, "pyvenv.cfg", "CACHEDIR.TAG"))
_PASSED_OVER = frozenset((CACHE, ".git", "node_modules", "__pycache__"))


def _files(top: Path, *, sources: bool) -> dict[str, os.stat_result] | None:
    found: dict[str, os.stat_result] = {}
    seen = set()
    for folder, below, names in os.walk(top, followlinks=True):
        real = os.path.realpath(folder)
        is_other = sources and folder != str(top) and not _NOT_SOURCES.isdisjoint(names)
        if is_other or real in seen or not Path(real).is_relative_to(top):
            below.clear()
            continue
        seen.add(real)
        below[:] = sorted(set(below) - _PASSED_OVER)
        for name in sorted(names):
            try:
                found[os.path.join(folder, name)] = os.stat(os.path.join(folder, name))
            except OSError:
                continue
        if len(found) > _MOST_FILES:
            return None
    return found


def _summary(files: dict[str, os.stat_result]) -> str:
    return repr(
        [(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns) for path, status in files.items()]
    )


def _digest(path: str) -> str:
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest() if os.path.isfile(path) else ""
    except OSError:
        return ""


class Stamp:
    """Taken before the sources are read, so that an edit during a build is seen by the next."""

    def __init__(self, request: Request, cache: Cache) -> None:
        self._request, self._cache = request, cache
        self._folder = folder = request.folder.resolve()
        sources = _files(request.root, sources=True)
        self._usable = sources is not None
        sources = {
            path: status
            for path, status in (sources or {}).items()
            if not (path.endswith(".pdf") and os.path.dirname(path) == str(folder))
        }
        asked = repr(replace(request, path=request.path.resolve(), out=folder))
        self._key = cache.key("stamp", asked, os.environ.get("SOURCE_DATE_EPOCH", ""))
        self._sources = cache.key(_summary(sources))
        now = time.time_ns()
        self._recent = {
            path: _digest(path) for path, status in sources.items() if now - status.st_ctime_ns < _CLOCK_TICK
        }

    def unchanged(self) -> Built | None:
        match self._cache.get(self._key):
            case (self._sources, dict(recent), str(state), tuple(outputs), tuple(problems)) if self._usable:
                made = tuple(Made(*each) for each in outputs)
                if state == self._outputs(made) and all(
                    _digest(path) == digest for path, digest in recent.items()
                ):
                    return Built(self._request.root, self._request.folder, made, problems)
        return None

    def keep(self, built: Built) -> None:
        if built.ok:
            outputs = tuple(astuple(made) for made in built.outputs)
            state = self._outputs(built.outputs)
            self._cache.put(self._key, (self._sources, self._recent, state, outputs, built.problems))

    def _outputs(self, outputs: tuple[Made, ...]) -> str:
        files: dict[str, os.stat_result] = {}
        for made in outputs:
            path = self._folder / made.name
            files |= {str(path): path.stat()} if path.is_file() else _files(path, sources=False) or {}
        return self._cache.key(_summary(files))
