"""The only way in which a writer gets at a project's pictures, fonts, style sheets and downloads."""

import hashlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from dicepress.assets.cache import Cache
from dicepress.assets.data_urls import decode_data_url, encode_data_url, is_data_url
from dicepress.assets.fonts import SUFFIXES
from dicepress.assets.strip_metadata import without_metadata
from dicepress.disk import consult
from dicepress.model.diagnostic import ProblemError, Span, error
from dicepress.read.files import inside, pictures_in, read_bytes, read_text
from dicepress.themes import built_in_file
from dicepress.themes.theme import THEMES_FOLDER

_FONT_FOLDERS = ("templates/fonts", THEMES_FOLDER)
_SVG_NAME = re.compile(r"data:image/svg|(?!data:).*\.svgz?\Z", re.I | re.S)
_XML_START = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


@dataclass(frozen=True)
class ProjectFiles:
    """Serves only the project's files and the themes', and gives `disk.consult` every path it is asked for.

    An SVG comes with only what is drawn, and a JPEG, PNG, GIF or WebP without its metadata. The pixels of a
    raster reach an output through `assets.rasters`, which cleans the rest.
    """

    root: Path

    def read(self, source: str) -> bytes | None:
        """The file at a path in the project or in a `data:` URL.

        None if there is no such file, and empty if it is an SVG that cannot be parsed.
        """
        data = self._stored(source)
        return data and self._cleaned(source, data)

    def has(self, path: str) -> bool:
        return self._file(path) is not None

    def digest(self, source: str, cache: Cache) -> str:
        """The `digest_of` what `read` gives. The cache saves cleaning a large picture only to learn that."""
        data = self._stored(source)
        if not data:
            return digest_of(data)
        key = cache.key("served", type(self).__name__, source, data)
        if (digest := cache.get(key)) is None:
            cache.put(key, digest := digest_of(self._cleaned(source, data)))
        return str(digest)

    def left_out(self, svg: Element) -> Iterable[Element]:
        """The elements of a picture that are not served, though they are visible."""
        return ()

    def consult(self, source: str) -> None:
        """Notes that the build depends on a file that a worker, or an earlier build, has read."""
        if not is_data_url(source):
            consult(self.root / source)

    def required(self, path: str, span: Span) -> bytes:
        """A file that is no picture. If it cannot be read, raises `ProblemError` at the setting's `span`."""
        data, problems = read_bytes(self.root, path)
        if problems:
            raise ProblemError(*(error(each.code, each.message, span, *each.hints) for each in problems))
        return data

    def style_sheet(self, path: str) -> str:
        """Its text, which is empty if it cannot be read."""
        return read_text(self.root, path)[0]

    def fonts(self) -> dict[str, Path]:
        """Each of the author's font files: its path in the project, and its place on the disk."""
        paths = (
            f"{top}/{file.relative_to(folder).as_posix()}"
            for top in _FONT_FOLDERS
            if (folder := inside(self.root, top))
            for file in sorted(folder.rglob("*"))
            if file.suffix.lower() in SUFFIXES
        )
        return {path: real for path in paths if (real := inside(self.root, path)) and real.is_file()}

    def pictures_in(self, folder: str) -> list[str]:
        """Their paths, in the order of their names."""
        return pictures_in(self.root, folder)

    def is_in_output_folder(self, path: str) -> bool:
        folder = (self.root / path).parent
        return (
            folder.name == "build"
            or (folder / ".dicepress-cache").exists()
            or (folder.parent / ".dicepress").exists()
        )

    def _cleaned(self, source: str, data: bytes) -> bytes:
        """The bytes decide what kind of file it is, as they do for WeasyPrint."""
        if _XML_START.match(data):
            from dicepress.assets.svg.cleaning import cleaned_svg, parse_svg

            if (svg := parse_svg(data)) is not None:
                return cleaned_svg(svg, self.left_out(svg), self._cleaned_data_url)
        elif (raster := without_metadata(data)) is not data:
            return raster
        return b"" if _SVG_NAME.match(source) else data

    def _cleaned_data_url(self, url: str) -> str:
        return encode_data_url(re.split("[;,]", url[5:], maxsplit=1)[0], self.read(url) or b"")

    def _stored(self, source: str) -> bytes | None:
        try:
            if is_data_url(source):
                return decode_data_url(source)
            file = self._file(source)
            return file.read_bytes() if file else None
        except (OSError, ValueError):
            return None

    def _file(self, path: str) -> Path | None:
        real = inside(self.root, path)
        return real if real and os.path.isfile(real) else built_in_file(path)


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()
