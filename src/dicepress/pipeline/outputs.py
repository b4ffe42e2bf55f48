"""Puts outputs in place whole, and never removes a file that Dicepress did not write."""

import contextlib
import ctypes
import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from filelock import FileLock, Timeout

from dicepress.disk import suffix, write_whole
from dicepress.model.diagnostic import MachineError, UsageError
from dicepress.model.printing import Output
from dicepress.pipeline.request import CACHE, DRAFTS, Progress, site_folders
from dicepress.pipeline.stamp import MARKER
from dicepress.read.sources import MARKDOWN, YAML

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2
"""Linux's constants for `renameat2`."""


class Outputs:
    def __init__(self, folder: Path, scratch: Path | None = None) -> None:
        self.folder = folder
        self._scratch = scratch or folder / CACHE / "scratch"

    def drafts(self) -> "Outputs":
        """A place apart, for what must not replace the last good outputs."""
        (self.folder / DRAFTS).mkdir(exist_ok=True)
        return Outputs(self.folder / DRAFTS, self._scratch)

    @contextlib.contextmanager
    def opened(self, progress: Progress) -> Iterator[None]:
        """Waits for any other build into this folder, and clears away what a killed one left."""
        for folder in (self._scratch.parent, self._scratch):
            if folder.is_file():
                folder.unlink()
        try:
            self._scratch.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self._scratch.parent / "lock")
            try:
                held = lock.acquire(blocking=False)
            except Timeout:
                progress("once another build into this folder has ended", 0, 0)
                held = lock.acquire()
        except OSError as failure:
            if failure.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
                raise
            raise MachineError(
                f'nothing can be written in "{self.folder}" ({failure.strerror})\n'
                "hint: name a folder that you may write in with --out"
            ) from None
        with held:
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

    def write_folder(self, name: str, files: Iterable[Output]) -> None:
        """Swaps in a folder of these files, whose names start with the folder's."""
        if (place := self.folder / name).is_symlink() or place.is_file():
            raise UsageError(f'"{place}" is in the way of a folder; move it, or choose another --out')
        new = self.scratch()
        for file in files:
            (new / Path(file.name).relative_to(name)).write_bytes(file.data)
        self.install(name, new)

    def refuse_to_overwrite(self, site: str) -> None:
        """Refuses, before anything is written, to put a site where the author's own work is."""
        for place in (self.folder / name for name in site_folders(site)):
            if place.is_symlink() or place.is_file():
                raise UsageError(f'"{place}" is in the way of the site; move it, or choose another --out')
            theirs = [] if (place / MARKER).is_file() else _listing(place)
            if any(suffix(path) in (*MARKDOWN, *YAML) for path in theirs):
                raise UsageError(
                    f'"{place}" holds sources, so the site cannot go there; choose another --out'
                )
            if "index.html" in theirs:
                raise _would_overwrite(place / "index.html")

    def install_all(self, folders: Mapping[str, Path]) -> None:
        """Swaps in each of these folders that is still in `scratch`, the first of them last."""
        for name, new in reversed(list(folders.items())):
            if new.exists():
                self.install(name, new)
                shutil.rmtree(new, ignore_errors=True)  # After an exchange, the old folder is here.

    def install(self, name: str, new: Path) -> None:
        """Swaps in a folder made in `scratch`. All that someone else put in the old one is kept."""
        place = self.folder / name
        (new / MARKER).write_bytes("".join(f"{path}\n" for path in _listing(new)).encode())
        if not place.exists():
            new.rename(place)
            return
        marker = place / MARKER
        ours = {MARKER, *(marker.read_text("utf-8", "replace").split("\n") if marker.is_file() else ())}
        for path in (path for path in _listing(place) if path not in ours):
            old, kept = place / path, new / path
            is_folder = old.is_dir() and not old.is_symlink()
            if any(map(Path.is_file, (kept, *kept.parents))) or (kept.is_dir() and not is_folder):
                raise _would_overwrite(old, "the site" if (new / "index.html").exists() else "the build")
            (kept if is_folder else kept.parent).mkdir(parents=True, exist_ok=True)
            if not is_folder:
                _link_or_copy(old, kept)
        _swap(new, place)


def _would_overwrite(path: Path, what: str = "the site") -> UsageError:
    return UsageError(f'{what} would overwrite your "{path}"; move it, or choose another --out')


def _listing(folder: Path) -> list[str]:
    """Its files, links and empty folders. A git repository breaks if its empty folders are lost."""
    paths = (
        path for path in folder.rglob("*") if path.is_symlink() or not (path.is_dir() and any(path.iterdir()))
    )
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _link_or_copy(old: Path, new: Path) -> None:
    """A hard link takes no room or time, and is the very file that an editor may have open."""
    try:
        os.link(old, new, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(old, new, follow_symlinks=False)


def _swap(new: Path, place: Path) -> None:
    """In one step where the system can, so that the place is never empty."""
    rename = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if rename and rename(_AT_FDCWD, os.fsencode(new), _AT_FDCWD, os.fsencode(place), _RENAME_EXCHANGE) == 0:
        return
    old = new.with_name(new.name + "-old")
    place.rename(old)
    try:
        new.rename(place)
    except BaseException:
        old.rename(place)
        raise
