"""Results kept between builds, each under a digest of all that it was made from."""

import contextlib
import hashlib
import io
import os
import pickle
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from dicepress import conda
from dicepress.disk import write_whole
from dicepress.model.text import Text

NO_SPEED_PATCHES = "DICEPRESS_NO_SPEED_PATCHES"
"""The environment variable that switches off the patches to WeasyPrint that only save time."""
_PACKAGE = Path(__file__).parent.parent
_SYSTEM = ("/etc/ld.so.cache", "/opt/homebrew/lib", "/usr/local/lib", "C:/msys64/ucrt64/bin")
"""One of these changes when the system's Pango, HarfBuzz or Ghostscript does."""
_DIGEST = 32
_KEPT_BYTES = 2_000_000_000
"""Enough for the pictures of several editions of a book that is full of art."""
_LARGE = 100_000
"""An entry of so many bytes counts as new whenever it is used, so that it is not dropped while needed."""
_Value = TypeVar("_Value")


@cache
def tool_versions() -> str:
    """Changes with any file of Dicepress, the version of Python or of any library, and the patches in use."""
    facts = [sys.version, os.environ.get(NO_SPEED_PATCHES, "")]
    for folder, names, files in os.walk(_PACKAGE):
        names[:] = sorted(name for name in names if name != "__pycache__")
        for name in sorted(files):
            with contextlib.suppress(OSError):
                status = os.stat(os.path.join(folder, name))
                facts.append(f"{name} {status.st_size} {status.st_mtime_ns}")
    installed: set[str] = set()
    for folder in sys.path:
        with contextlib.suppress(OSError):
            installed |= {name for name in os.listdir(folder) if name.endswith((".dist-info", ".egg-info"))}
    facts += sorted(installed)
    for path in filter(None, [*_SYSTEM, conda.libraries()]):
        with contextlib.suppress(OSError):
            facts.append(f"{path} {os.stat(path).st_mtime_ns}")
    return hashlib.sha256("\n".join(facts).encode()).hexdigest()


def _checksum(key: str, data: bytes | memoryview) -> bytes:
    digest = hashlib.sha256(key.encode())
    digest.update(data)
    return digest.digest()


class _Unpickler(pickle.Unpickler):
    """A cache may come with a downloaded project, so it can make nothing but our own plain records."""

    def find_class(self, module: str, name: str) -> Any:
        if (
            module.startswith(("dicepress.model.", "dicepress.pdf.job", "dicepress.read.markdown"))
            and name.isidentifier()
        ):
            found = super().find_class(module, name)
            if isinstance(found, type) and (
                found is Text or hasattr(found, "__dataclass_fields__") or hasattr(found, "_fields")
            ):
                return found
        raise pickle.UnpicklingError(f"{module}.{name}")


class Cache:
    """Entries wait in memory until `open`, so a failed check writes nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._waiting: dict[str, bytes] | None = {}

    @staticmethod
    def key(*facts: str | bytes) -> str:
        digest = hashlib.sha256(tool_versions().encode())
        for fact in facts:
            data = fact if isinstance(fact, bytes) else fact.encode("utf-8", "surrogatepass")
            digest.update(b"%d:" % len(data))
            digest.update(data)
        return digest.hexdigest()[:40]

    @property
    def is_kept(self) -> bool:
        """If not, a key that is costly to make is not worth making."""
        return self._folder is not None

    def has(self, key: str) -> bool:
        return self._folder is not None and (self._folder / key).exists()

    def get(self, key: str) -> Any:
        """None if the entry is missing or damaged."""
        if self._folder is None:
            return None
        try:
            data = (self._folder / key).read_bytes()
            stream = io.BytesIO(data)
            if _checksum(key, memoryview(data)[_DIGEST:]) != stream.read(_DIGEST):
                return None
            if len(data) > _LARGE:
                os.utime(self._folder / key)
            return _Unpickler(stream).load()
        except Exception:
            return None

    def put(self, key: str, value: object) -> None:
        if self._folder is not None:
            data = pickle.dumps(value)
            self._store(key, _checksum(key, data) + data)

    def kept(self, key: str, make: Callable[[], _Value]) -> _Value:
        """The entry, which is made and put in if it is missing."""
        value: _Value | None = self.get(key)
        if value is None:
            self.put(key, value := make())
        return value

    def open(self) -> None:
        waiting, self._waiting = self._waiting or {}, None
        if self._folder is not None:
            if self._folder.is_file():
                self._folder.unlink()
            self._folder.mkdir(parents=True, exist_ok=True)
            for key, data in waiting.items():
                self._store(key, data)

    def prune(self) -> None:
        """Drops what a killed build left half written, and the oldest entries once there are too many."""
        if self._folder is None:
            return
        with contextlib.suppress(OSError):
            entries = sorted(os.scandir(self._folder), key=lambda entry: -entry.stat().st_mtime_ns)
            total = 0
            for entry in entries:
                total += entry.stat().st_size
                if total > _KEPT_BYTES or entry.name.endswith(".partial"):
                    os.unlink(entry)

    def _store(self, key: str, data: bytes) -> None:
        if self._waiting is not None:
            self._waiting[key] = data
        elif self._folder is not None:
            if (self._folder / key).is_dir():
                shutil.rmtree(self._folder / key, ignore_errors=True)
            write_whole(self._folder / key, data)
