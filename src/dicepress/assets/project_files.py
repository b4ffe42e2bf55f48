"""The only way in which a writer gets at a project's pictures, fonts, style sheets and downloads."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from urllib.request import DataHandler, Request

from dicepress.assets.fonts import SUFFIXES
from dicepress.disk import consult
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.read.files import inside, read_bytes, read_text

_FONTS = "templates/fonts"


@dataclass(frozen=True)
class ProjectFiles:
    """Serves nothing from outside the project, and gives `disk.consult` every path that it is asked for."""

    root: Path

    def read(self, source: str) -> bytes | None:
        """The bytes at a path in the project or in a `data:` URL, or None if there are none to serve."""
        data = self._stored(source)
        return data and self.cleaned(data)

    def cleaned(self, data: bytes) -> bytes:
        """What is served of a file with these bytes."""
        return data

    def digest(self, source: str) -> str:
        """Changes whenever what `read` gives does. Empty if that is None."""
        return digest_of(self.read(source))

    def consult(self, source: str) -> None:
        """Notes that the build depends on a file that a worker, or an earlier build, has read."""
        if not source.startswith("data:"):
            consult(self.root / source)

    def required(self, path: str, span: Span) -> bytes:
        """Raises `ProblemError`, at the setting that names the file, if it cannot be read."""
        data, problems = read_bytes(self.root, path)
        if problems:
            raise ProblemError(*(error(each.code, each.message, span, *each.hints) for each in problems))
        return self.cleaned(data)

    def style_sheet(self, path: str) -> str:
        """Its text, which is empty if it cannot be read."""
        return read_text(self.root, path)[0]

    def fonts(self) -> dict[str, Path]:
        """Each of the author's font files: its path in the project, and its place on the disk."""
        folder = inside(self.root, _FONTS)
        if folder is None:
            return {}
        found = (file for file in sorted(folder.rglob("*")) if file.suffix.lower() in SUFFIXES)
        paths = (f"{_FONTS}/{file.relative_to(folder).as_posix()}" for file in found)
        return {path: real for path in paths if (real := inside(self.root, path)) and real.is_file()}

    def is_in_output_folder(self, path: str) -> bool:
        folder = (self.root / path).parent
        return (
            folder.name == "build"
            or (folder / ".dicepress-cache").exists()
            or (folder.parent / ".dicepress").exists()
        )

    def _stored(self, source: str) -> bytes | None:
        try:
            if source.startswith("data:"):
                return bytes(DataHandler().data_open(Request(source)).read())
            real = inside(self.root, source)
            return real.read_bytes() if real and real.is_file() else None
        except (OSError, ValueError):
            return None


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
