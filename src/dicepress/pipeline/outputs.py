"""Puts outputs in place whole, and never removes a file that Dicepress did not write."""

import contextlib
import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from dicepress.disk import write_whole
from dicepress.model.diagnostic import UsageError
from dicepress.pipeline.request import CACHE
from dicepress.pipeline.stamp import MARKER

_HERE, _EXCHANGE = -100, 2
"""Linux's AT_FDCWD and RENAME_EXCHANGE."""


class Outputs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._scratch = folder / CACHE / "scratch"

    @contextlib.contextmanager
    def opened(self) -> Iterator[None]:
        """Waits for any other build into this folder, and clears away what a killed one left."""
        self._scratch.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._scratch.parent / "lock"):
            shutil.rmtree(self._scratch, ignore_errors=True)
            self._scratch.mkdir(exist_ok=True)
            try:
                yield
            finally:
                shutil.rmtree(self._scratch, ignore_errors=True)

    def scratch(self) -> Path:
        """A new empty folder, which lasts until the build ends."""
        folder = Path(tempfile.mkdtemp(dir=self._scratch)) / "work"
        folder.mkdir()
        return folder.resolve()

    def write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        if not (path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data):
            write_whole(path, data, self._scratch)

    def install(self, name: str, new: Path) -> None:
        """Swaps in a folder made in `scratch`. Files that someone else put in the old one are kept."""
        place = self.folder / name
        if place.is_symlink() or place.is_file():
            raise UsageError(f'"{place}" is in the way of the site; move it, or choose another --out')
        (new / MARKER).write_text("".join(f"{path}\n" for path in _listing(new)), "utf-8")
        if not place.exists():
            new.rename(place)
            return
        marker = place / MARKER
        ours = {MARKER, *(marker.read_text("utf-8", "replace").split("\n") if marker.is_file() else ())}
        others = [path for path in _listing(place) if path not in ours]
        if any(path.lower().endswith((".md", ".yml", ".yaml")) for path in others) and not marker.is_file():
            raise UsageError(f'"{place}" holds sources, so the site cannot go there; choose another --out')
        for path in others:
            if (new / path).exists():
                raise UsageError(
                    f'the site would overwrite your "{place / path}"; move it, or choose another --out'
                )
            (new / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(place / path, new / path, follow_symlinks=False)
        _swap(new, place)


def _listing(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _swap(new: Path, place: Path) -> None:
    """In one step where the system can, so that the place is never empty."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if rename and rename(_HERE, os.fsencode(new), _HERE, os.fsencode(place), _EXCHANGE) == 0:
        return
    old = new.with_name(new.name + "-old")
    place.rename(old)
    try:
        new.rename(place)
    except BaseException:
        old.rename(place)
        raise
